//! A proven word search, as the book sees it.

use std::sync::OnceLock;

use super::proof::{Claim, Claimed, VerifyError, prove};
use super::v1::{Draft, Placed, Task};
use super::{draw, report};
use crate::geometry::{Affine, Rect, Size};
use crate::puzzles::figure::{Figure, View};
use crate::puzzles::lettering::Lettering;
use crate::puzzles::report::Puzzle;
use crate::puzzles::words::{Blocklist, Speller};
use crate::puzzles::{GeneratedPuzzle, Level, Measure, Solved};
use crate::style::{Canvas, Pair, Tile, Words};

/// A grid of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 100.0;

#[derive(Debug)]
pub struct Labels {
    pub title: Option<String>,
    pub topic: Option<&'static str>,
    pub message: Option<String>,
    pub speller: Speller,
}

#[derive(Debug)]
pub struct WordSearch {
    /// Its words are in the order of the printed list.
    pub draft: Draft,
    pub labels: Labels,
    /// Set once, for the puzzle and its solution alike.
    pub lettering: OnceLock<Lettering>,
    level: Level,
    score: f64,
    fingerprint: u64,
}

/// A word's row and column at each of its letters.
pub fn places(placed: &Placed) -> impl Iterator<Item = [usize; 2]> {
    let [down, right] = placed.direction.step();
    let steps = 0..placed.word.cells.len() as isize;
    steps.map(move |at| {
        [placed.row.wrapping_add_signed(at * down), placed.column.wrapping_add_signed(at * right)]
    })
}

impl WordSearch {
    pub fn new(task: &Task<'_>, mut draft: Draft, labels: Labels) -> Result<Self, VerifyError> {
        draft.placed.sort_by_cached_key(|placed| placed.word.sort_key());
        let width = draft.frame.width;
        let mut words = Vec::new();
        for placed in &draft.placed {
            let cells = places(placed).map(|[row, column]| row * width + column).collect();
            words.push(Claimed { letters: &placed.word.cells, cells });
        }
        let blocklist = Blocklist::of(task.language);
        prove(Claim {
            width,
            cells: &draft.texts(),
            words: &words,
            listed: task.hand.len(),
            message: task.message,
            blocklist,
        })?;
        Ok(Self {
            level: task.order.grade.level,
            score: draft.score(task.order),
            fingerprint: draft.fingerprint(),
            lettering: OnceLock::new(),
            draft,
            labels,
        })
    }

    /// Row by row, as they are printed.
    pub fn shown(&self) -> Vec<String> {
        self.draft.texts().into_iter().map(|cell| self.labels.speller.shown(cell)).collect()
    }
}

impl GeneratedPuzzle for WordSearch {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.score
    }

    fn stars(&self) -> usize {
        self.level.stars()
    }

    fn level(&self) -> Option<Level> {
        Some(self.level)
    }

    fn title(&self) -> Option<&str> {
        self.labels.title.as_deref()
    }

    fn answer(&self, words: &Words) -> Option<String> {
        Some(report::answer(self, words))
    }

    fn subject(&self) -> Option<&str> {
        self.draft.frame.shape.as_ref().and_then(|shape| shape.built_in).or(self.labels.topic)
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

    fn draw_answer(&self, canvas: &mut Canvas<'_>, boxes: Rect) {
        if let Some(message) = &self.labels.message {
            canvas.text(message, canvas.body(0.6 * boxes.height()), boxes);
        }
    }

    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        self.paint_alone(canvas, scale, is_solved)
    }

    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool) {
        self.paint_within(canvas, frame, if is_solved { View::Showpiece } else { View::Puzzle });
    }

    fn cover_score(&self) -> f64 {
        // A cover shows words found, which would give a message away.
        let spoiler = if self.labels.message.is_some() { 5.0 } else { 0.0 };
        libm::log(self.draft.cells.len() as f64 / SHOWY_CELLS).abs() + 0.5 + spoiler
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
