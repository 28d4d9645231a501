//! What every kind of puzzle provides. Each trait is one stage of a section's life:
//!
//! ```text
//! Kind ─read─▶ SectionSpec ─plan─▶ SectionPlan ─generator─▶ Generator ─make─▶ GeneratedPuzzle
//! ```
//!
//! Most kinds implement none of these, and take the short way in `simple` instead.

mod generator;
mod kind;
mod plan;
mod puzzle;

pub use generator::{Dealt, GenerateError, Generator, Outcome};
pub use kind::{Kind, RulesPage, SectionSpec};
pub use plan::{Legibility, SectionPlan, WrittenAnswer};
pub use puzzle::{Credits, GeneratedPuzzle, Measure, PuzzleWords};
