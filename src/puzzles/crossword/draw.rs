//! Draws a crossword's grid.

use std::collections::BTreeSet;

use super::puzzle::Crossword;
use crate::draw::{Colour, Path};
use crate::geometry::{Affine, Point, Rect, Size, corners, scale_of};
use crate::puzzles::drawing::{Figure, Lettering, View, corner_number_size, max_corner_number};
use crate::puzzles::newspaper::draw_grid;
use crate::random::Stream;
use crate::style::{Canvas, Style};

/// The size of letters, in cells.
pub const LETTER: f64 = 0.66;
/// A letter beside a number is smaller, and stands this far to the right and at most that far down.
const NUMBERED_LETTER: f64 = 0.55;
const SHIFT: f64 = 0.08;
const MAX_DROP: f64 = 0.2;
/// A letter begins to move down when the number is larger than this, in cells.
const CLEAR_NUMBER: f64 = 0.3;
/// The smallest cell that holds a printable number and a letter, in points.
pub const MIN_NUMBERED_CELL: f64 = 13.5;
/// A cover fills in at most this many answers, and in a dense grid none that is shorter than that.
const MAX_SHOWN: usize = 5;
const MIN_SHOWN_LENGTH: usize = 5;

/// Returns the smallest type in a grid with cells of this size. Both are in points.
pub fn type_size(cell: f64, has_clues: bool, style: &Style) -> f64 {
    if has_clues && style.promised_type.is_some() { max_corner_number(cell) } else { LETTER * cell }
}

impl Figure for Crossword {
    fn size(&self, _: View) -> Size {
        self.grid().extent()
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        type_size(cell, !self.labels.is_fill_in && !self.is_bare(view, style), style)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let grid = self.grid();
        let shown = self.shown();
        let filled = self.filled_cells(view, canvas.style);
        let shaded = match view {
            View::Showpiece => filled.clone(),
            View::Solution => self.personal_cells(),
            View::Puzzle => Vec::new(),
        };
        if !shaded.is_empty()
            && let Some(wash) = canvas.wash(canvas.palette.accent)
        {
            grid.shade(canvas, transform, shaded, wash);
        }
        if self.labels.newspaper.is_some() {
            draw_grid(canvas, transform, grid, &shown);
        } else {
            let cells = (0..shown.len()).filter(|&cell| !shown[cell].is_empty());
            grid.outline_cells(canvas, transform, cells);
        }

        let cell = scale_of(transform);
        let has_numbers = match view {
            View::Puzzle => true,
            View::Solution => cell >= MIN_NUMBERED_CELL && !self.is_bare(view, canvas.style),
            View::Showpiece => false,
        };
        let mut size = LETTER;
        let mut shift = (0.0, 0.0);
        if has_numbers && !self.labels.is_fill_in {
            let starts = self.answers.iter().map(|(run, _)| (run.number, run.cells[0]));
            for (number, cell) in BTreeSet::from_iter(starts) {
                grid.number_cell(canvas, transform, cell, number);
            }
            let excess = corner_number_size(cell, canvas.style) / cell - CLEAR_NUMBER;
            size = NUMBERED_LETTER;
            shift = (SHIFT, (SHIFT + excess).min(MAX_DROP));
        }
        let text = |cell: usize| {
            if view == View::Solution || filled.contains(&cell) { shown[cell].as_str() } else { "" }
        };
        let texts = grid.centred((0..shown.len()).map(text));
        let typical_letter = self.labels.speller.typical();
        let lettering = Lettering::new(&canvas.style.letters, size, typical_letter, texts);
        lettering.draw(canvas, transform * Affine::translate(shift), Colour::BLACK);
    }
}

impl Crossword {
    /// In large print a dense solution has no numbers, which would crowd its letters. The example
    /// among the rules has them.
    fn is_bare(&self, view: View, style: &Style) -> bool {
        let is_dense = self.labels.newspaper.as_ref().is_some_and(|dense| dense.turn.is_some());
        view == View::Solution && is_dense && style.promised_type.is_some()
    }

    /// Lists the cells of the user's own words in a dense grid.
    fn personal_cells(&self) -> Vec<usize> {
        let mut cells = BTreeSet::new();
        if let Some(dense) = &self.labels.newspaper
            && !dense.are_given_built_in
        {
            for (run, word) in &self.answers {
                if dense.given.iter().any(|given| given.cells == word.cells) {
                    cells.extend(&run.cells);
                }
            }
        }
        cells.into_iter().collect()
    }

    /// Lists the cells that a cover fills in. A puzzle that was made for someone gives nothing away.
    fn cells_on_cover(&self) -> Vec<usize> {
        let is_own_list = self.labels.newspaper.is_none() && self.labels.topic.is_none();
        if is_own_list || !self.personal_cells().is_empty() {
            return Vec::new();
        }
        let min_length = if self.labels.newspaper.is_some() { MIN_SHOWN_LENGTH } else { 0 };
        let runs = self.answers.iter().map(|(run, _)| &run.cells);
        let runs = Vec::from_iter(runs.filter(|cells| cells.len() >= min_length));
        let shown = runs.iter().step_by(runs.len().div_ceil(MAX_SHOWN).max(2));
        shown.flat_map(|cells| cells.iter().copied()).collect()
    }

    /// Lists the cells whose letters show before it is solved.
    fn filled_cells(&self, view: View, style: &Style) -> Vec<usize> {
        if view == View::Showpiece {
            return self.cells_on_cover();
        }
        let mut cells = self.givens.clone();
        if style.needs.has_dyslexia {
            cells.extend(self.answers.iter().map(|(run, _)| run.cells[0]));
        }
        cells
    }
}

/// Returns a row and a column of three squares that cross, for the cover's pattern.
pub fn cover_mark(middle: Point, side: f64, stream: &mut Stream) -> Path {
    let cell = side / 3.8;
    let row = stream.below(3) as f64 - 1.0;
    let column = stream.below(3) as f64 - 1.0;
    let mut path = Path::default();
    for step in [-1.0, 0.0, 1.0] {
        for offset in [(step * cell, row * cell), (column * cell, step * cell)] {
            path.add_polygon(&corners(Rect::from_center_size(middle + offset, (cell, cell))));
        }
    }
    path
}
