//! A proven crossword, as the book sees it.

use std::sync::Arc;

use super::proof::{Claim, Run, VerifyError, prove};
use super::v1::{Draft, fingerprint};
use super::{draw, report};
use crate::geometry::{Affine, Rect, Size};
use crate::puzzles::figure::{Figure, View};
use crate::puzzles::report::Puzzle;
use crate::puzzles::words::{Speller, Word};
use crate::puzzles::{GeneratedPuzzle, Level, Measure, Solved};
use crate::style::{Canvas, Pair, Tile, Words};

/// A grid of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 110.0;

#[derive(Debug)]
pub struct Labels {
    pub title: Option<String>,
    pub topic: Option<&'static str>,
    pub speller: Speller,
    pub is_fill_in: bool,
    pub has_bank: bool,
    pub level: Level,
    pub score: f64,
}

#[derive(Debug)]
pub struct Crossword {
    pub width: usize,
    pub height: usize,
    /// The cells whose letters are printed in the puzzle.
    pub givens: Vec<usize>,
    /// Those across and then those down, by their numbers.
    pub answers: Vec<(Run, Arc<Word>)>,
    pub labels: Labels,
    fingerprint: u64,
}

impl Crossword {
    /// Its numbers are those that the proof reads off the grid.
    pub fn new(draft: Draft, labels: Labels) -> Result<Self, VerifyError> {
        let words: Vec<_> = draft.words.iter().map(|word| word.cells.as_slice()).collect();
        let givens = labels.is_fill_in.then_some(draft.givens.as_slice());
        let mut answers = Vec::new();
        for run in prove(Claim { width: draft.width, cells: &draft.cells, words: &words, givens })?
        {
            let is_here = |word: &&Arc<Word>| {
                run.cells.iter().map(|&cell| &draft.cells[cell]).eq(&word.cells)
            };
            let word = draft.words.iter().find(is_here).ok_or(VerifyError::WrongRuns)?;
            answers.push((run, word.clone()));
        }
        // The answers say what each cell holds, in far less memory than the draft's cells.
        let Draft { width, cells, givens, .. } = draft;
        let fingerprint = fingerprint(width, &cells);
        Ok(Self { width, height: cells.len() / width, givens, answers, labels, fingerprint })
    }

    /// Row by row, as they are printed.
    pub fn shown(&self) -> Vec<String> {
        let mut shown = vec![String::new(); self.width * self.height];
        for (run, word) in &self.answers {
            for (&cell, letter) in run.cells.iter().zip(&word.cells) {
                shown[cell] = self.labels.speller.shown(letter);
            }
        }
        shown
    }

    /// A cell's row and column.
    pub fn place(&self, cell: usize) -> [usize; 2] {
        [cell / self.width, cell % self.width]
    }
}

impl GeneratedPuzzle for Crossword {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.labels.score
    }

    fn stars(&self) -> usize {
        self.labels.level.stars()
    }

    fn level(&self) -> Option<Level> {
        Some(self.labels.level)
    }

    fn title(&self) -> Option<&str> {
        self.labels.title.as_deref()
    }

    fn answer(&self, words: &Words) -> Option<String> {
        Some(report::answer(self, words))
    }

    fn subject(&self) -> Option<&str> {
        self.labels.topic
    }

    fn bounds(&self) -> Rect {
        self.size().to_rect()
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        draw::puzzle(canvas, self, tile)
    }

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved {
        self.paint_within(canvas, stage, View::Solution)
    }

    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        self.paint_alone(canvas, scale, is_solved)
    }

    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool) {
        self.paint_within(canvas, frame, if is_solved { View::Showpiece } else { View::Puzzle });
    }

    fn cover_score(&self) -> f64 {
        libm::log(self.size().area() / SHOWY_CELLS).abs() + 0.7
    }

    fn draw_on_cover(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64) -> bool {
        self.paint_on_card(canvas, art, unit)
    }

    fn fits_sample(&self, _: &Canvas<'_>, room: Rect) -> bool {
        self.shows_in(room)
    }

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect) {
        self.paint_within(canvas, room, View::Puzzle);
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, puzzle: &mut Puzzle) {
        puzzle.details = Some(report::details(self));
    }
}
