//! Turns a short TOML spec into a finished book of puzzles: proven, rising in difficulty,
//! drawn as vector pages and checked against a printer's published rules.
//!
//! [`Book::parse`] reads a spec, [`Book::build`] makes an [`Edition`] of it, and that writes
//! PDFs, pictures and a [`Report`]. The library reads no clock, draws no seed and prints nothing,
//! and it opens files only through [`Assets::in_folder`].
//!
//! ```
//! use puzzlebook::{Assets, Book, Options, Role};
//!
//! let spec = r#"
//!     [[section]]
//!     count = 3
//!     size = { from = "6x8", to = "12x16" }
//! "#;
//! let book = Book::parse("book.toml", spec, &Assets::default())?;
//! let edition = book.build(&Options::default().seed(42))?;
//!
//! let mut pdf = Vec::new();
//! edition.write_pdf(Role::Book, &mut pdf)?;
//! assert!(pdf.starts_with(b"%PDF"));
//!
//! let puzzles = edition.report("book.pdf").puzzles;
//! assert!(puzzles[0].difficulty < puzzles[2].difficulty);
//! # Ok::<(), puzzlebook::Error>(())
//! ```

// Layers depend one way; see `docs/architecture.md`.
mod assets;
mod clipart;
mod compose;
mod diagnostic;
mod draw;
mod geometry;
mod locale;
mod needs;
mod output;
mod parallel;
mod pipeline;
mod plan;
mod print;
mod puzzles;
mod random;
mod read;
mod role;
mod shape;
mod sorting;
mod spec;
mod spec_format;
mod style;
mod text;

pub use assets::Assets;
pub use diagnostic::{Diagnostic, Error, Severity};
#[doc(hidden)]
pub use pipeline::editor;
pub use pipeline::{
    Book, Edition, Export, Format, Options, OutputFile, Report, Starter, Topic, TopicWord,
};
pub use puzzles::details::{Cage, Details, PlacedWord, Question};
pub use puzzles::report::{Placement, Puzzle};
pub use read::list::{LeftOut, ListFile, ReadList, ReadRow, Reading};
pub use role::Role;

/// The spec's JSON Schema, with every key's description.
pub fn schema() -> String {
    format!("{:#}", spec::schema::schema())
}
