//! A word search that is made but not yet proven.

use std::sync::Arc;

use super::{Direction, Frame, Params};
use crate::puzzles::words::Word;
use crate::random::Digest;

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
    /// Row by row. A cell that has no letter has a number past the alphabet.
    pub cells: Vec<u16>,
    pub placed: Vec<Placed>,
    /// For each word.
    pub false_starts: f64,
}

impl Draft {
    /// Empty for a cell that has no letter.
    pub fn texts(&self) -> Vec<&str> {
        self.cells
            .iter()
            .map(|&letter| self.alphabet.get(usize::from(letter)).map_or("", |text| text))
            .collect()
    }

    pub fn fingerprint(&self) -> u64 {
        Digest(self.frame.width as u64).with_text("wordsearch").with_text(&self.texts().join(",")).0
    }

    /// The estimated work of finding one word, in tens of glances: at each cell, along each way
    /// from a likely one, and into each false start.
    pub fn score(&self, params: &Params) -> f64 {
        let false_starts =
            (self.false_starts / params.false_start_step + 1e-9).floor() * params.false_start_step;
        let glances =
            params.area as f64 * (0.5 + 0.05 * params.directions.len() as f64) + 6.0 * false_starts;
        (10.0 * glances).round() / 100.0
    }
}
