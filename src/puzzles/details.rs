//! Each kind's own part of the report. Rows and columns count from 0.

use serde::ser::Error;
use serde::{Serialize, Serializer};

/// What only one kind of puzzle has.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Details {
    /// Of a maze that asks questions.
    #[non_exhaustive]
    Maze {
        /// Those on the route, from its start.
        questions: Vec<Question>,
    },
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
    /// Of a sudoku.
    #[non_exhaustive]
    Sudoku {
        /// As a spec names it.
        variant: &'static str,
        /// With 0 for an empty cell.
        givens: Vec<Vec<u8>>,
        /// Its one solution.
        answer: Vec<Vec<u8>>,
        /// The number of each cell's box.
        regions: Vec<Vec<u8>>,
        /// Of a killer.
        cages: Vec<Cage>,
        /// Those that it needs, from the plainest.
        techniques: Vec<&'static str>,
        /// Of its hardest technique, from 1.2 to 5.
        rating: f64,
        /// How many cells have a hidden single, on average over its first moves.
        open_moves: f64,
    },
    /// Of any other kind. The page on commands lists the fields that each has.
    #[non_exhaustive]
    Other {
        /// Its fields, as the text of a JSON object.
        #[serde(flatten, serialize_with = "as_fields")]
        json: String,
    },
}

fn as_fields<S: Serializer>(json: &str, out: S) -> Result<S::Ok, S::Error> {
    let fields: serde_json::Value = serde_json::from_str(json).map_err(S::Error::custom)?;
    fields.serialize(out)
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
    /// Of its digits.
    pub sum: usize,
    /// Each as its row and its column.
    pub cells: Vec<[usize; 2]>,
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
