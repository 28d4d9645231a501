//! Crosswords and fill-ins. All that decides which criss-cross comes out is in `v1`, and is frozen.
//! British and American grids are in `newspaper`.

mod draw;
mod generator;
mod ipuz;
mod newspaper;
mod page;
mod plan;
mod proof;
mod puzzle;
mod report;
mod spec;
mod v1;

use std::sync::Arc;

use super::drawing::{Demand, pattern};
use super::newspaper::Turn;
use super::report::Puzzle;
use super::{CommonKeys, Credits, GeneratedPuzzle, Kind, Level, Measure, PuzzleWords, SectionSpec};
use crate::diagnostic::Noun;
use crate::geometry::{Affine, Rect, Size};
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Style, Tile, Words};
pub use ipuz::no_puzzle_for_apps;
use puzzle::{Crossword, Newspaper};

/// A grid of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 110.0;
/// This is added to every cover score, to rank crosswords among the other kinds.
const BASE_COVER_SCORE: f64 = 0.7;

#[derive(Debug)]
pub struct Crosswords;

impl Kind for Crosswords {
    fn name(&self) -> &'static str {
        v1::NAME
    }

    fn noun(&self) -> Noun {
        spec::NOUN
    }

    fn keys(&self) -> &'static [Key] {
        spec::KEYS
    }

    fn read(&self, table: &Table<'_>, common: &CommonKeys, _: &mut Shapes) -> Arc<dyn SectionSpec> {
        match table.choice("style", &spec::STYLES) {
            Some(style) => Arc::new(newspaper::NewspaperSpec::read(table, common, style)),
            None => Arc::new(spec::CrosswordSpec::read(table, common)),
        }
    }

    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64) {
        pattern(canvas, spine, panel, 72.0 * unit, draw::cover_mark);
    }
}

impl GeneratedPuzzle for Crossword {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.labels.score
    }

    fn level(&self) -> Option<Level> {
        Some(self.labels.level)
    }

    fn answer(&self, words: &Words) -> Option<String> {
        Some(report::answer(self, words))
    }

    fn subject(&self) -> Option<&str> {
        self.labels.topic
    }

    fn words(&self) -> Option<PuzzleWords<'_>> {
        if let Some(Newspaper { given, are_given_built_in, .. }) = &self.labels.newspaper {
            let words = given.iter().map(Arc::as_ref).collect();
            return Some(PuzzleWords {
                words,
                are_built_in: *are_given_built_in,
                are_secret: !self.labels.has_bank,
            });
        }
        let words = self.answers.iter().map(|(_, word)| &**word).collect();
        Some(PuzzleWords {
            words,
            are_built_in: self.labels.topic.is_some(),
            are_secret: !self.labels.is_fill_in && !self.labels.has_bank,
        })
    }

    fn demand(&self, style: &Style, tile: &Tile) -> Option<Demand> {
        Some(page::demand_of(self, style, tile))
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        page::puzzle(canvas, self, tile)
    }

    fn cover_score(&self) -> f64 {
        libm::log(self.grid().extent().area() / SHOWY_CELLS).abs() + BASE_COVER_SCORE
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, entry: &mut Puzzle) {
        entry.details = Some(report::details(self));
    }

    fn turn(&self) -> Option<&Turn> {
        self.labels.newspaper.as_ref()?.turn.as_ref()
    }

    fn ipuz(&self, credits: &Credits, words: &Words) -> Option<serde_json::Value> {
        ipuz::ipuz(self, credits, words)
    }
}
