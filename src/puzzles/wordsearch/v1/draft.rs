//! A word search that is made but not yet proven.

use std::sync::Arc;

use super::{Direction, Frame, Params};
use crate::puzzles::words::Word;
use crate::random::Digest;

/// The score counts these glances: for each cell, for each cell and direction, and for each false
/// start.
const GLANCES_PER_CELL: f64 = 0.5;
const GLANCES_PER_DIRECTION: f64 = 0.05;
const GLANCES_PER_FALSE_START: f64 = 6.0;
/// A quotient that lies this little below a whole number is not rounded down.
const ROUNDING_ERROR: f64 = 1e-9;

/// A word, with the row and the column of its first letter.
#[derive(Clone, Debug)]
pub struct Placed {
    pub word: Arc<Word>,
    pub row: usize,
    pub column: usize,
    pub direction: Direction,
}

#[derive(Debug)]
pub struct Draft {
    pub frame: Arc<Frame>,
    /// The texts of its letters.
    pub alphabet: Vec<Box<str>>,
    /// Each cell's index in the alphabet, row by row. A cell without a letter has one past its end.
    pub cells: Vec<u16>,
    pub placed: Vec<Placed>,
    /// The mean number of false starts for each word.
    pub false_starts: f64,
}

impl Draft {
    /// Returns each cell's text, which is empty if the cell has no letter.
    pub fn texts(&self) -> Vec<&str> {
        self.cells
            .iter()
            .map(|&letter| self.alphabet.get(usize::from(letter)).map_or("", |text| text))
            .collect()
    }

    pub fn fingerprint(&self) -> u64 {
        Digest(self.frame.width as u64).with_text("wordsearch").with_text(&self.texts().join(",")).0
    }

    /// Estimates the work of finding one word, in tens of glances, to two decimal places.
    pub fn score(&self, params: &Params) -> f64 {
        let step = params.false_start_step;
        let false_starts = (self.false_starts / step + ROUNDING_ERROR).floor() * step;
        let per_cell = GLANCES_PER_CELL + GLANCES_PER_DIRECTION * params.directions.len() as f64;
        let glances = params.area as f64 * per_cell + GLANCES_PER_FALSE_START * false_starts;
        (10.0 * glances).round() / 100.0
    }
}
