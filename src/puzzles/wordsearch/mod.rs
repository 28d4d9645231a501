//! Word searches. All that decides which grid comes out is in `v1`, and is frozen.

mod draw;
mod generator;
mod page;
mod plan;
mod proof;
mod puzzle;
mod report;
mod spec;
mod v1;

use std::sync::Arc;

use super::drawing::{Demand, pattern};
use super::report::Puzzle;
use super::{CommonKeys, GeneratedPuzzle, Kind, Level, Measure, PuzzleWords, SectionSpec};
use crate::diagnostic::Noun;
use crate::geometry::{Affine, Rect, Size};
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Style, Tile, Words};
use puzzle::{Listing, WordSearch};

/// A grid of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 100.0;
/// This is added to every cover score, to rank word searches among the other kinds.
const BASE_COVER_SCORE: f64 = 0.5;
/// A cover shows words found, which would give a hidden message away.
const SPOILER_PENALTY: f64 = 5.0;

#[derive(Debug)]
pub struct WordSearches;

impl Kind for WordSearches {
    fn name(&self) -> &'static str {
        v1::NAME
    }

    fn noun(&self) -> Noun {
        spec::NOUN
    }

    fn max_solutions(&self) -> usize {
        6
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(
        &self,
        table: &Table<'_>,
        common: &CommonKeys,
        shapes: &mut Shapes,
    ) -> Arc<dyn SectionSpec> {
        Arc::new(spec::SearchSpec::read(table, common, shapes))
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 96.0 * unit, draw::cover_mark);
    }
}

impl GeneratedPuzzle for WordSearch {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.score
    }

    fn level(&self) -> Option<Level> {
        Some(self.level)
    }

    fn answer(&self, words: &Words) -> Option<String> {
        Some(report::answer(self, words))
    }

    fn subject(&self) -> Option<&str> {
        self.draft.frame.shape.as_ref().and_then(|shape| shape.built_in).or(self.labels.topic)
    }

    fn newly_blocked_word(&self) -> Option<String> {
        self.newly_blocked_word.clone()
    }

    fn words(&self) -> Option<PuzzleWords<'_>> {
        let words = self.draft.placed.iter().map(|placed| &*placed.word).collect();
        Some(PuzzleWords {
            words,
            are_built_in: self.labels.topic.is_some(),
            are_secret: !matches!(self.labels.listing, Listing::Words | Listing::Both),
        })
    }

    fn demand(&self, style: &Style, tile: &Tile) -> Option<Demand> {
        Some(page::demand_of(self, style, tile))
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        page::puzzle(canvas, self, tile)
    }

    fn draw_answer(&self, canvas: &mut Canvas<'_>, boxes: Rect) {
        if let Some(message) = &self.labels.message {
            canvas.shortened(message, canvas.body(0.6 * boxes.height()), boxes);
        }
    }

    fn cover_score(&self) -> f64 {
        let spoiler = if self.labels.message.is_some() { SPOILER_PENALTY } else { 0.0 };
        libm::log(self.draft.cells.len() as f64 / SHOWY_CELLS).abs() + BASE_COVER_SCORE + spoiler
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, entry: &mut Puzzle) {
        entry.details = Some(report::details(self));
    }
}
