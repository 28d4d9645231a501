//! The pipeline: a spec to a plan, to mazes, to checked pages.

mod edition;
mod export;
mod mazes;
mod notes;
mod options;
mod report;
mod starter;

#[cfg(test)]
mod tests;

use crate::assets::{Assets, decode, within_limit};
use crate::diagnostic::{Diagnostic, Error, sort_by_place};
use crate::plan::Plan;
use crate::spec::{self, SPEC_BYTES, Spec};

pub use edition::{Edition, Role};
pub use export::{Export, Format};
pub use options::Options;
pub use report::{OutputFile, Placement, Puzzle, Report};
pub use starter::Starter;

/// A spec that was read and planned without fault, with its fonts and pictures loaded.
#[derive(Debug)]
pub struct Book {
    spec: Spec,
    plan: Plan,
    warnings: Vec<Diagnostic>,
}

impl Book {
    /// The most bytes that a spec may have.
    pub const MAX_SPEC_BYTES: usize = SPEC_BYTES;

    /// Reads a spec from its text or its bytes. Messages call it `name`.
    ///
    /// # Errors
    ///
    /// Every fault that can be found without making mazes, each with its place.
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
        let (spec, mut found) =
            spec::read(name, &decode(name, spec.as_ref(), encoding_rs::UTF_8)?, assets);
        let plan = spec.as_ref().and_then(|spec| Plan::new(spec, &mut found));
        sort_by_place(&mut found);
        let warnings = Error::unless_clean(found)?;
        let (spec, plan) = spec
            .zip(plan)
            .ok_or_else(|| Diagnostic::error("syntax", format!("{name} cannot be read")))?;
        Ok(Self { spec, plan, warnings })
    }

    /// The seed that the spec gives, if it gives one.
    pub fn seed(&self) -> Option<u64> {
        self.spec.seed
    }

    /// Makes and proves the mazes, lays out the pages and runs preflight on them.
    ///
    /// # Errors
    ///
    /// A maze that cannot be made, text that does not fit, or a printer's rule that is broken.
    pub fn build(&self, options: &Options) -> Result<Edition<'_>, Error> {
        Edition::new(self, options)
    }
}
