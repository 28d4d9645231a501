//! The kinds of puzzle, and the seam through which the book around them sees them.

mod crossword;
pub mod details;
mod figure;
mod lettering;
mod level;
mod maze;
mod nominal;
mod pupil;
pub mod report;
mod seam;
mod sudoku;
mod words;
mod wordsearch;

#[cfg(test)]
mod test_support;

pub use level::{Grade, Level, Levels};
pub use pupil::{Ability, Pupil};
pub use seam::{
    CommonKeys, Difficulty, GenerateError, GeneratedPuzzle, Generator, Kind, LARGE_PRINT, Measure,
    Outcome, PlanContext, PuzzleId, Request, SectionPlan, SectionSpec, Solved, WrittenAnswer,
};

/// Every kind, the default first.
pub const KINDS: &[&dyn Kind] =
    &[&maze::Mazes, &wordsearch::WordSearches, &crossword::Crosswords, &sudoku::Sudokus];

/// The name of the default kind, which specs also use for a puzzle of any kind.
pub const DEFAULT_KIND: &str = maze::NAME;
