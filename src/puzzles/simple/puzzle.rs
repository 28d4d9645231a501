//! A proven puzzle of a simple kind, as the book sees it.

use std::sync::Arc;

use super::v1::ATTEMPTS;
use super::{Drawing, SimpleKind, Slot};
use crate::geometry::{Affine, MM, Rect, Size, decimal, scale_of};
use crate::puzzles::details::Details;
use crate::puzzles::drawing::{Demand, Figure, Row, View, Wish};
use crate::puzzles::report::{Placement, Puzzle, rounded_point};
use crate::puzzles::words::{Stock, Word};
use crate::puzzles::{GenerateError, GeneratedPuzzle, Level, Measure, PuzzleWords};
use crate::random::Digest;
use crate::style::{Canvas, Pair, Style, Tile, Words};

/// The code for when a kind's search ran out.
pub const NOT_FOUND: &str = "no-puzzle-found";
/// The usual and the largest type of a panel on a letter page, in points.
const PANEL_TYPES: [f64; 2] = [13.0, 17.0];
/// The smallest type that a figure is expected to have, in cells.
const SMALL_TYPE: f64 = 0.5;
/// A figure of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 100.0;

#[derive(Debug)]
pub struct SimplePuzzle<K: SimpleKind> {
    settings: Arc<K>,
    pub puzzle: K::Puzzle,
    words: Vec<Arc<Word>>,
    topic: Option<&'static str>,
    level: Level,
    fingerprint: u64,
}

impl<K: SimpleKind> SimplePuzzle<K> {
    /// Generates a puzzle and proves it.
    pub fn new(settings: &Arc<K>, slot: &Slot<'_>, seed: Digest) -> Result<Self, GenerateError> {
        let attempt = |attempt| settings.generate(slot, &mut seed.with(attempt).stream());
        let puzzle = (0..ATTEMPTS).find_map(attempt).ok_or(GenerateError::new(NOT_FOUND))?;
        settings.verify(slot, &puzzle).map_err(|error| GenerateError::unproven(error.0))?;
        Ok(Self::of(settings, slot, puzzle))
    }

    pub fn of(settings: &Arc<K>, slot: &Slot<'_>, puzzle: K::Puzzle) -> Self {
        Self {
            settings: settings.clone(),
            words: slot.words.to_vec(),
            topic: slot.list.and_then(|list| list.topic),
            level: puzzle.level().unwrap_or(slot.grade.level),
            fingerprint: puzzle.fingerprint().with_text(K::INFO.name).0,
            puzzle,
        }
    }
}

/// Returns what a figure and its panel ask of their tile.
pub fn demand<K: SimpleKind>(figure: &dyn Figure, rows: Vec<Row>, tile: &Tile) -> Demand {
    let scale = tile.scale;
    let wish = Wish {
        letter: SMALL_TYPE,
        roomy_cell: K::ROOMY_CELL.max(scale.least / SMALL_TYPE),
        max_cell: if K::IS_PICTURE { f64::MAX } else { K::LARGEST_CELL * scale.length },
        max_width: 1.0,
        list_types: Wish::list_types(scale, PANEL_TYPES),
        shares_cell: !K::HAS_POOL,
    };
    Demand { grid: figure.size(View::Puzzle), rows, wish }
}

impl<K: SimpleKind> Figure for SimplePuzzle<K> {
    fn size(&self, view: View) -> Size {
        self.puzzle.size(view)
    }

    fn grid_bounds(&self, view: View) -> Rect {
        self.puzzle.grid_bounds(view)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        self.puzzle.paint(canvas, transform, view);
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.puzzle.type_size(cell, view, style)
    }

    fn may_run_off_cover(&self) -> bool {
        Figure::may_run_off_cover(&self.puzzle)
    }
}

impl<K: SimpleKind> GeneratedPuzzle for SimplePuzzle<K> {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.puzzle.score()
    }

    fn level(&self) -> Option<Level> {
        Some(self.level)
    }

    fn answer(&self, _: &Words) -> Option<String> {
        self.puzzle.answer()
    }

    fn subject(&self) -> Option<&str> {
        self.topic
    }

    fn words(&self) -> Option<PuzzleWords<'_>> {
        // Every card of a game has the same words on purpose.
        self.settings
            .vocabulary()
            .filter(|words| !K::IS_GAME && words.stock != Stock::Questions)?;
        Some(PuzzleWords {
            words: self.words.iter().map(Arc::as_ref).collect(),
            are_built_in: self.topic.is_some(),
            are_secret: !self.settings.lists_words(&self.words, self.level),
        })
    }

    fn demand(&self, style: &Style, tile: &Tile) -> Option<Demand> {
        Some(demand::<K>(self, self.settings.panel(&self.words, self.level, style), tile))
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        if self.settings.has_prompt() && tile.prompt.height() > 0.0 {
            let variant = self.settings.variant();
            canvas.prompt(canvas.words.of_variant(K::INFO.name, variant, "instructions"), tile);
        }
        let transform = self.paint_within(canvas, tile.stage, View::Puzzle).transform;
        canvas.note_type(self.type_size(scale_of(transform), View::Puzzle, canvas.style));
        transform
    }

    fn cover_score(&self) -> f64 {
        let by_size = || libm::log(self.size(View::Showpiece).area() / SHOWY_CELLS).abs();
        self.puzzle.cover_score().unwrap_or_else(by_size) + 1.0
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        let mut measures = Vec::new();
        if self.settings.vocabulary().is_some_and(|words| words.stock == Stock::Words) {
            let value = self.words.len().to_string();
            measures.push(Measure { before: ", ", value, after: " words" });
        }
        if !K::IS_PICTURE {
            measures.push(Measure {
                before: ", cells of ",
                value: decimal(scale / MM, 1),
                after: " mm",
            });
        } else if let dots @ 1.. = self.puzzle.dots().len() {
            measures.push(Measure { before: ", ", value: dots.to_string(), after: " dots" });
        }
        measures
    }

    fn describe_placement(&self, transform: Affine, placement: &mut Placement) {
        placement.dots =
            self.puzzle.dots().into_iter().map(|dot| rounded_point(transform * dot)).collect();
    }

    fn describe(&self, entry: &mut Puzzle) {
        let json =
            serde_json::to_string(&self.puzzle).expect("a puzzle holds only text and numbers");
        entry.details = Some(Details::Other { json });
    }
}
