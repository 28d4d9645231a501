//! A spec that is ready to be built.

use std::sync::Arc;

use super::planned::{Library, Planned};
use super::{Edition, Options};
use crate::assets::{Assets, decode, within_limit};
use crate::diagnostic::{Diagnostic, Error};
use crate::read::list::ListFile;
use crate::spec::{self, SPEC_BYTES};

/// A spec that was read and planned without fault, with its fonts and pictures loaded.
#[derive(Debug)]
pub struct Book(Arc<Planned>);

fn text_of(name: &str, spec: &[u8]) -> Result<String, Diagnostic> {
    within_limit(name, spec.len(), SPEC_BYTES)?;
    decode(name, spec, encoding_rs::UTF_8)
}

impl Book {
    /// The most bytes that a spec may have.
    pub const MAX_SPEC_BYTES: usize = SPEC_BYTES;

    /// Reads a spec from its text or its bytes. Messages call it `name`.
    ///
    /// # Errors
    ///
    /// Every fault that can be found without making puzzles, each with its location.
    ///
    /// ```
    /// use puzzlebook::{Assets, Book};
    ///
    /// let error = Book::parse("book.toml", "[page]\nsise = \"a4\"", &Assets::default()).unwrap_err();
    /// assert_eq!(error.diagnostics()[0].line(), Some(2));
    /// assert!(error.to_string().contains("did you mean `size`?"));
    /// ```
    pub fn parse(name: &str, spec: impl AsRef<[u8]>, assets: &Assets) -> Result<Self, Error> {
        let text = text_of(name, spec.as_ref())?;
        Ok(Self(Arc::new(Planned::read(name, &text, assets, &mut Library::new(assets))?)))
    }

    /// Says how each file of words, questions, puzzles or pupils that a spec names is read.
    ///
    /// This works for a spec with faults too, such as one whose file could mean two things. A file
    /// that cannot be read at all is missing here, and [`Book::parse`] says why.
    ///
    /// ```
    /// use puzzlebook::{Assets, Book};
    ///
    /// let assets = Assets::default().with_file("a.csv", "French,English\nchat,cat\nchien,dog");
    /// let spec = "format = 2\n[[section]]\ntrail.words.file = \"a.csv\"";
    /// let readings = &Book::lists("book.toml", spec, &assets)[0].readings;
    /// assert_eq!(readings[0].lists[0].entries[1], ["chien", "dog"]);
    /// assert_eq!(readings[1].columns, ["clue", "word"]);
    /// ```
    pub fn lists(name: &str, spec: impl AsRef<[u8]>, assets: &Assets) -> Vec<ListFile> {
        let Ok(text) = text_of(name, spec.as_ref()) else { return Vec::new() };
        let mut files = spec::list_files(name, &text, assets);
        files.retain(ListFile::is_read);
        files
    }

    /// The seed that the spec gives, if it gives one.
    pub fn seed(&self) -> Option<u64> {
        self.0.spec.seed
    }

    /// Makes and proves the puzzles, lays out the pages and runs preflight on them.
    ///
    /// # Errors
    ///
    /// A puzzle that cannot be made, text that does not fit, or a printer's rule that is broken.
    pub fn build(&self, options: &Options) -> Result<Edition<'_>, Error> {
        Edition::new(self.0.clone(), options)
    }

    /// The same as [`Book::build`], but the edition owns the book, so it can be kept on its own.
    ///
    /// # Errors
    ///
    /// As for [`Book::build`].
    pub fn into_edition(self, options: &Options) -> Result<Edition<'static>, Error> {
        Edition::new(self.0, options)
    }
}
