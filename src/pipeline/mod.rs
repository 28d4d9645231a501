//! The pipeline: a spec to a plan, to puzzles, to checked pages.

mod codes;
mod edition;
mod export;
mod making;
mod notes;
mod options;
mod pacing;
mod printing;
mod report;
mod series;
mod starter;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::assets::{Assets, decode, within_limit};
use crate::diagnostic::{Diagnostic, Error, sort_by_location};
use crate::plan::Plan;
use crate::spec::{self, SPEC_BYTES, Spec};
use series::Library;

pub use edition::Edition;
pub use export::{Export, Format};
pub use options::Options;
pub use report::{OutputFile, Report};
pub use starter::Starter;

/// A spec that was read and planned without fault, with its fonts and pictures loaded.
#[derive(Debug)]
pub struct Book(Arc<Planned>);

#[derive(Debug)]
struct Planned {
    spec: Spec,
    plan: Plan,
    avoided: Vec<Arc<Planned>>,
    warnings: Vec<Diagnostic>,
}

impl Planned {
    fn read(
        name: &str,
        text: &str,
        assets: &Assets,
        library: &mut Library<'_>,
    ) -> Result<Self, Error> {
        let (spec, mut found) = spec::read(name, text, assets);
        let plan = spec.as_ref().and_then(|spec| Plan::new(spec, &mut found));
        sort_by_location(&mut found);
        let warnings = Error::unless_clean(found)?;
        let (spec, plan) = spec
            .zip(plan)
            .ok_or_else(|| Diagnostic::error("syntax", format!("{name} cannot be read")))?;
        let avoided = spec.series.avoid.iter().map(|(other, at)| library.avoided(other, at));
        Ok(Self { avoided: avoided.collect::<Result<_, _>>()?, spec, plan, warnings })
    }
}

impl Book {
    /// The most bytes that a spec may have.
    pub const MAX_SPEC_BYTES: usize = SPEC_BYTES;

    /// Reads a spec from its text or its bytes. Messages call it `name`.
    ///
    /// # Errors
    ///
    /// Every fault that can be found without making puzzles, each with its place.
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
