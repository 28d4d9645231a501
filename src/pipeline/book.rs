//! A spec that is ready to be built.

use std::sync::Arc;

use super::planned::{Library, Planned};
use super::{Edition, Options};
use crate::assets::{Assets, decode, within_limit};
use crate::diagnostic::Error;
use crate::spec::SPEC_BYTES;

/// A spec that was read and planned without fault, with its fonts and pictures loaded.
#[derive(Debug)]
pub struct Book(Arc<Planned>);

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
        within_limit(name, spec.as_ref().len(), SPEC_BYTES)?;
        let text = decode(name, spec.as_ref(), encoding_rs::UTF_8)?;
        Ok(Self(Arc::new(Planned::read(name, &text, assets, &mut Library::new(assets))?)))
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
