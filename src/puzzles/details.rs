//! Each kind's own part of the report. Rows and columns count from 0.

use serde::ser::Error;
use serde::{Serialize, Serializer};

/// What only one kind of puzzle has.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Details {
    /// The details of a maze that asks questions.
    #[non_exhaustive]
    Maze {
        /// The questions on the route, in order from its start.
        questions: Vec<Question>,
    },
    /// The details of a word search.
    #[non_exhaustive]
    WordSearch {
        /// Each cell's text, which is empty outside a shape.
        rows: Vec<Vec<String>>,
        /// The hidden words, in the order of the printed list.
        words: Vec<PlacedWord>,
        /// What the unused letters spell.
        message: Option<String>,
    },
    /// The details of a crossword.
    #[non_exhaustive]
    Crossword {
        /// Each cell's letter in the solution, which is empty where no word runs.
        rows: Vec<Vec<String>>,
        /// The words across and then the words down, each in the order of their numbers.
        words: Vec<PlacedWord>,
        /// The row and the column of each letter that is written in.
        hints: Vec<[usize; 2]>,
    },
    /// The details of a sudoku.
    #[non_exhaustive]
    Sudoku {
        /// Its variant, as a spec names it.
        variant: &'static str,
        /// The digits that are printed, row by row, with 0 for an empty cell.
        givens: Vec<Vec<u8>>,
        /// Its one solution.
        answer: Vec<Vec<u8>>,
        /// The number of each cell's box.
        regions: Vec<Vec<u8>>,
        /// Its cages, if it is a killer.
        cages: Vec<Cage>,
        /// The techniques that it needs, plainest first.
        techniques: Vec<&'static str>,
        /// The rating of its hardest technique, from 1.2 to 5.
        rating: f64,
        /// How many cells have a hidden single, on average over its first moves.
        open_moves: f64,
    },
    /// The details of any other kind. The page on commands lists the fields that each has.
    #[non_exhaustive]
    Other {
        /// Its fields, as the text of a JSON object.
        #[serde(flatten, serialize_with = "as_fields")]
        json: String,
    },
}

fn as_fields<S: Serializer>(json: &str, serializer: S) -> Result<S::Ok, S::Error> {
    let fields: serde_json::Value = serde_json::from_str(json).map_err(S::Error::custom)?;
    fields.serialize(serializer)
}

/// A question at a fork.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// What is asked.
    pub text: String,
    /// What stands on the right way.
    pub answer: String,
    /// What stands on the other ways.
    pub wrong: Vec<String>,
}

/// Cells of a killer sudoku that hold different digits.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cage {
    /// The sum of its digits.
    pub sum: usize,
    /// The row and the column of each of its cells.
    pub cells: Vec<[usize; 2]>,
}

/// A word in a grid.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlacedWord {
    /// The word as it is listed.
    pub text: String,
    /// The row of its first letter.
    pub row: usize,
    /// The column of its first letter.
    pub column: usize,
    /// The way that it reads, as a spec names it.
    pub direction: &'static str,
    /// Its length, in cells.
    pub length: usize,
    /// In a crossword, the number in its first cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// Its clue, in a crossword that has clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}
