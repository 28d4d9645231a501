//! Sudoku. All that decides which puzzle comes out is in `v1`, and is frozen.

mod draw;
mod generator;
mod given;
mod lessons;
mod page;
mod plan;
mod proof;
mod puzzle;
mod report;
mod spec;
mod tiles;
mod v1;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::drawing::pattern;
use super::report::Puzzle;
use super::words::blocked_word_in;
use super::{CommonKeys, GeneratedPuzzle, Kind, Level, Measure, SectionSpec};
use crate::diagnostic::Noun;
use crate::geometry::{Affine, Rect, Size};
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Tile, Words};
use puzzle::Sudoku;
use v1::Symbols;

#[derive(Debug)]
pub struct Sudokus;

impl Kind for Sudokus {
    fn name(&self) -> &'static str {
        v1::NAME
    }

    fn noun(&self) -> Noun {
        spec::NOUN
    }

    fn max_solutions(&self) -> usize {
        12
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(&self, table: &Table<'_>, common: &CommonKeys, _: &mut Shapes) -> Arc<dyn SectionSpec> {
        Arc::new(spec::SudokuSpec::read(table, common))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 96.0 * unit, draw::cover_mark);
    }
}

impl GeneratedPuzzle for Sudoku {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.grading.score
    }

    fn level(&self) -> Option<Level> {
        Some(self.grading.level)
    }

    fn answer(&self, _: &Words) -> Option<String> {
        report::answer(self)
    }

    fn newly_blocked_word(&self) -> Option<String> {
        let blocklist = self.lexicon?.newly_blocked()?;
        let letter = |&digit: &u8| draw::symbol(digit, Symbols::Letters).to_lowercase();
        let letters: Vec<_> = self.grid.answer.iter().map(letter).collect();
        let sounds: Vec<_> = letters.iter().map(String::as_str).collect();
        blocked_word_in(self.grid.size(), &sounds, blocklist, |_| false)
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        page::puzzle(canvas, self, tile)
    }

    fn draw_answer(&self, canvas: &mut Canvas<'_>, boxes: Rect) {
        page::hint(canvas, self, boxes);
    }

    fn cover_score(&self) -> f64 {
        let emptiness = 1.0 - self.grid.given_count() as f64 / self.grid.answer.len() as f64;
        emptiness + libm::log(self.grid.size() as f64 / 9.0).max(0.0)
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, entry: &mut Puzzle) {
        entry.details = Some(report::details(self));
    }
}
