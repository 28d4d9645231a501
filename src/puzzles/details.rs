//! Each kind's own part of the report. Rows and columns count from 0.

use serde::Serialize;

/// What only one kind of puzzle has.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Details {
    /// Of a word search.
    #[non_exhaustive]
    WordSearch {
        /// Each cell's text, which is empty outside a shape.
        rows: Vec<Vec<String>>,
        /// In the order of the printed list.
        words: Vec<PlacedWord>,
        /// What the unused letters spell.
        message: Option<String>,
    },
    /// Of a crossword.
    #[non_exhaustive]
    Crossword {
        /// Filled in, and empty where there is no cell.
        rows: Vec<Vec<String>>,
        /// Those across and then those down, by their numbers.
        words: Vec<PlacedWord>,
        /// The row and the column of each letter that is written in.
        hints: Vec<[usize; 2]>,
    },
}

/// A word in a grid.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlacedWord {
    /// As it is listed.
    pub text: String,
    /// The row of its first letter.
    pub row: usize,
    /// The column of its first letter.
    pub column: usize,
    /// The way that it reads, as a spec names it.
    pub direction: &'static str,
    /// In cells.
    pub length: usize,
    /// In a crossword, the number in its first cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// In a crossword that has clues, its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}
