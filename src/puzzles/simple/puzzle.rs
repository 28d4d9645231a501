//! A proven puzzle of a simple kind, as the book sees it.

use std::sync::Arc;

use super::v1::ATTEMPTS;
use super::{Drawing, SimpleKind, Slot};
use crate::diagnostic::Diagnostic;
use crate::geometry::{Affine, MM, Size, centre, decimal};
use crate::puzzles::details::Details;
use crate::puzzles::drawing::{Figure, Row, Spread, View, Wish, cell_in};
use crate::puzzles::legibility::PrintedSize;
use crate::puzzles::report::Puzzle;
use crate::puzzles::words::Word;
use crate::puzzles::{GenerateError, GeneratedPuzzle, Level, Measure};
use crate::random::Digest;
use crate::style::{Canvas, Pair, Style, Tile, Words};

/// The code for when a kind's search ran out.
pub const NOT_FOUND: &str = "no-puzzle-found";
/// The largest cell and the largest type of a panel on a letter page, in points.
const LARGEST_CELL: f64 = 56.0;
const PANEL_TYPE: f64 = 17.0;
/// A panel's type shrinks until a cell is this many times its size.
const CELL_TO_PANEL_TYPE: f64 = 1.5;
/// A figure of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 100.0;

#[derive(Debug)]
pub struct SimplePuzzle<K: SimpleKind> {
    settings: Arc<K>,
    puzzle: K::Puzzle,
    words: Vec<Arc<Word>>,
    title: Option<String>,
    topic: Option<&'static str>,
    level: Level,
    fingerprint: u64,
}

impl<K: SimpleKind> SimplePuzzle<K> {
    /// Generates a puzzle and proves it.
    pub fn new(settings: &Arc<K>, slot: &Slot<'_>, seed: Digest) -> Result<Self, GenerateError> {
        let attempt = |attempt| settings.generate(slot, &mut seed.with(attempt).stream());
        let puzzle = (0..ATTEMPTS).find_map(attempt).ok_or(GenerateError::new(NOT_FOUND))?;
        K::verify(slot, &puzzle).map_err(|error| GenerateError::unproven(error.0))?;
        Ok(Self {
            settings: settings.clone(),
            words: slot.words.to_vec(),
            title: slot.list.and_then(|list| list.name.clone()),
            topic: slot.list.and_then(|list| list.topic),
            level: slot.grade.level,
            fingerprint: puzzle.fingerprint().with_text(K::INFO.name).0,
            puzzle,
        })
    }
}

/// A figure on its tile's stage, with its panel if it has one.
pub struct Staged<'a> {
    transform: Affine,
    spread: Option<Spread<'a>>,
    pub size: PrintedSize,
}

impl<'a> Staged<'a> {
    /// Returns `None` if the panel leaves no room for the figure.
    pub fn new(
        figure: &dyn Figure,
        panel: &'a [Row],
        canvas: &Canvas<'_>,
        tile: &Tile,
    ) -> Option<Self> {
        let Tile { stage, scale, .. } = *tile;
        let grid = figure.size(View::Puzzle);
        let largest_cell = (LARGEST_CELL * scale.length).max(2.0 * scale.least);
        let mut spread = None;
        let mut cell = cell_in(grid, stage.size()).min(largest_cell);
        // A figure stays near its heading, and leaves most of its slack below.
        let slack = stage.height() - cell * (grid.height + 1.0);
        let mut transform =
            centre(grid.to_rect(), stage.center() - (0.0, 0.3 * slack.max(0.0)), cell);
        if !panel.is_empty() {
            let largest_type = (PANEL_TYPE * scale.text).min(24.0 * scale.length).max(10.0);
            let wish = Wish { grid, cell_to_type: CELL_TO_PANEL_TYPE, largest_cell, largest_type };
            let shared = spread.insert(Spread::new(canvas, panel, stage, scale, wish)?);
            (cell, transform) = (shared.cell, shared.transform);
        }
        if cell <= 0.0 {
            return None;
        }
        let figure_type = figure.type_size(cell, View::Puzzle, canvas.style);
        let type_size =
            spread.as_ref().map_or(figure_type, |spread| spread.type_size().min(figure_type));
        Some(Self {
            transform,
            spread,
            size: PrintedSize { type_size, cell, ..PrintedSize::default() },
        })
    }
}

impl<K: SimpleKind> Figure for SimplePuzzle<K> {
    fn size(&self, view: View) -> Size {
        self.puzzle.size(view)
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

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn answer(&self, _: &Words) -> Option<String> {
        self.puzzle.answer()
    }

    fn subject(&self) -> Option<&str> {
        self.topic
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, _: Option<&Pair>) -> Affine {
        let panel = self.settings.panel(&self.words, self.level, canvas.words);
        let Some(staged) = Staged::new(self, &panel, canvas, tile) else {
            let cause = format!("there is no room for a {} with its words", K::INFO.noun);
            let help = "use a larger page, or fewer words";
            canvas.report(Diagnostic::error("no-room", cause).advise(help));
            return Affine::IDENTITY;
        };
        self.paint(canvas, staged.transform, View::Puzzle);
        if let Some(spread) = staged.spread {
            spread.draw_panel(canvas);
        }
        staged.transform
    }

    fn cover_score(&self) -> f64 {
        libm::log(self.size(View::Showpiece).area() / SHOWY_CELLS).abs() + 1.0
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        let mut measures = Vec::new();
        if !self.words.is_empty() {
            let value = self.words.len().to_string();
            measures.push(Measure { before: ", ", value, after: " words" });
        }
        measures.push(Measure {
            before: ", cells of ",
            value: decimal(scale / MM, 1),
            after: " mm",
        });
        measures
    }

    fn describe(&self, entry: &mut Puzzle) {
        let json =
            serde_json::to_string(&self.puzzle).expect("a puzzle holds only text and numbers");
        entry.details = Some(Details::Other { json });
    }
}
