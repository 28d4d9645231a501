//! The kinds of puzzle, and the seam through which the book around them sees them.

mod artwork;
mod bingo;
mod calcudoku;
mod codeword;
mod colouring;
mod crossword;
mod cryptogram;
pub mod details;
mod dot_to_dot;
mod drawing;
mod game;
mod kakuro;
mod legibility;
mod list_keys;
mod logic;
mod look_and_find;
mod matching;
mod maze;
mod missing_letters;
pub mod newspaper;
mod nonogram;
pub mod pictures;
mod questions;
pub mod report;
mod scramble;
mod seam;
mod simple;
mod sudoku;
mod v1;
pub mod words;
mod wordsearch;

#[cfg(test)]
mod test_support;

pub use artwork::{Artwork, Solved};
pub use crossword::no_puzzle_for_apps;
pub use drawing::{Demand, Spread};
pub use game::{Call, CallList, CallsExtent};
pub use list_keys::read_list_look;
pub use seam::{
    Credits, Dealt, GenerateError, GeneratedPuzzle, Generator, Kind, Legibility, Measure, Outcome,
    PuzzleWords, RulesPage, SectionPlan, SectionSpec, WrittenAnswer,
};
use simple::Simple;
use v1::nominal;
pub use v1::nominal::LargePrint;
pub use v1::{
    Ability, CommonKeys, DEFAULT_KIND, Difficulty, Game, Grade, Level, Levels, PlanContext, Pupil,
    PuzzleId, Request, pinned,
};

/// Every kind. The first is the default.
pub const KINDS: &[&dyn Kind] = &[
    &maze::Mazes,
    &wordsearch::WordSearches,
    &crossword::Crosswords,
    &sudoku::Sudokus,
    &Simple::<missing_letters::MissingLetters>::KIND,
    &Simple::<codeword::Codewords>::KIND,
    &Simple::<scramble::Scrambles>::KIND,
    &Simple::<cryptogram::Cryptograms>::KIND,
    &Simple::<matching::Matching>::KIND,
    &Simple::<bingo::Bingo>::KIND,
    &Simple::<dot_to_dot::DotToDot>::KIND,
    &Simple::<look_and_find::LookAndFind>::KIND,
    &Simple::<colouring::Colouring>::KIND,
    &Simple::<nonogram::Nonograms>::KIND,
    &Simple::<kakuro::Kakuro>::KIND,
    &Simple::<calcudoku::Calcudoku>::KIND,
];
