//! The short way through the seam, for kinds whose puzzles are grids or rows of text.
//!
//! Such a kind implements [`SimpleKind`] for its settings and [`Drawing`] for its puzzle.
//! [`Simple`] then does the rest: dealing words, threads, retries, sorting, legibility, solutions,
//! covers, export, the report and the page of rules. `docs/contributing.md` has the steps.

mod example;
mod generator;
mod kind;
mod plan;
mod puzzle;
mod traits;
mod v1;
mod warnings;

#[cfg(test)]
mod tests;

pub use kind::Simple;
pub use traits::{Drawing, Extent, Info, SimpleKind, VerifyError};
pub use v1::{Games, Novelty, Portion, Slot};
