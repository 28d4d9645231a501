//! Where the white cells are: symmetric, in one piece, and in runs of two or more.

use crate::puzzles::logic::{Span, Units};
use crate::random::Stream;

const CUTS_PER_CELL: usize = 2;
/// Of this many cells, the one in the thickest white is blocked. Thick areas have many solutions.
const CONTENDERS: usize = 8;
/// This many cells may be white beyond their share, without which small grids would have no pattern.
const SPARE_WHITE: f64 = 3.0;
/// A pattern with less white than this has large dark corners.
const MIN_WHITE_SHARE: f64 = 0.58;

/// The top row and the left column hold only sums.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub columns: usize,
    pub is_white: Vec<bool>,
}

/// A pattern's runs, those across before those down.
pub struct Runs {
    pub spans: Vec<Span>,
    /// For each cell, the runs that it is in.
    pub units_of: Vec<Units>,
}

impl Pattern {
    /// Blocks pairs of cells until no run is too long, and about `white_share` of the cells inside
    /// are white or no more can be blocked.
    pub fn design(
        [columns, rows]: [usize; 2],
        max_run: usize,
        white_share: f64,
        stream: &mut Stream,
    ) -> Option<Self> {
        let is_inside = |cell: usize| cell >= columns && !cell.is_multiple_of(columns);
        let mut pattern = Self { columns, is_white: (0..columns * rows).map(is_inside).collect() };
        let inside = pattern.white_cells().count() as f64;
        let max_white = white_share * inside + SPARE_WHITE;
        for _ in 0..CUTS_PER_CELL * columns * rows {
            let mut spans = pattern.spans();
            let longest = spans.iter().map(|span| span.length).max()?;
            if longest > max_run {
                spans.retain(|span| span.length > max_run);
            } else if pattern.white_cells().count() as f64 <= max_white {
                break;
            }
            let mut any_cell = |_| {
                let span = *stream.pick(&spans);
                span.first + span.step * stream.below(span.length)
            };
            let contenders = if longest > max_run { 1 } else { CONTENDERS };
            let cells = (0..contenders).map(&mut any_cell);
            let other = pattern.blocked(cells.max_by_key(|&cell| pattern.white_around(cell))?);
            // A cut that takes much else with it would leave large black areas.
            let lost = pattern.white_cells().count() - other.white_cells().count();
            if (lost <= 2 || (lost <= 6 && stream.below(lost) == 0)) && other.is_whole() {
                pattern = other;
            }
        }
        let is_open = pattern.white_cells().count() as f64 >= MIN_WHITE_SHARE * inside;
        (is_open && pattern.spans().iter().all(|span| span.length <= max_run)).then_some(pattern)
    }

    pub fn white_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_white.len()).filter(|&cell| self.is_white[cell])
    }

    fn has_white(&self, cell: usize) -> bool {
        self.is_white.get(cell) == Some(&true)
    }

    fn white_around(&self, cell: usize) -> usize {
        let middles = [cell - self.columns, cell, cell + self.columns];
        let around = middles.into_iter().flat_map(|middle| middle - 1..=middle + 1);
        around.filter(|&other| self.has_white(other)).count()
    }

    /// Blocks a cell and its opposite, and every cell that this leaves in a run of one.
    fn blocked(&self, cell: usize) -> Self {
        let mut pattern = self.clone();
        let mut next = Some(cell);
        while let Some(cell) = next {
            pattern.is_white[cell] = false;
            pattern.is_white[self.is_white.len() + self.columns - cell] = false;
            let is_lone = |cell: usize, step: usize| {
                !pattern.has_white(cell - step) && !pattern.has_white(cell + step)
            };
            next =
                pattern.white_cells().find(|&cell| is_lone(cell, 1) || is_lone(cell, self.columns));
        }
        pattern
    }

    /// Whether its white cells are in one piece that reaches every row and column inside.
    fn is_whole(&self) -> bool {
        let mut unseen = self.is_white.clone();
        let mut open = Vec::from_iter(self.white_cells().next());
        let (mut rows, mut columns) = (1u32, 1u32);
        while let Some(cell) = open.pop() {
            if unseen.get_mut(cell).is_some_and(std::mem::take) {
                rows |= 1 << (cell / self.columns);
                columns |= 1 << (cell % self.columns);
                open.extend([cell - 1, cell + 1, cell - self.columns, cell + self.columns]);
            }
        }
        let size = (rows.count_ones() * columns.count_ones()) as usize;
        !unseen.contains(&true) && size == self.is_white.len()
    }

    fn spans(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        for step in [1, self.columns] {
            for first in self.white_cells().filter(|cell| !self.is_white[cell - step]) {
                let length = (0..).take_while(|index| self.has_white(first + index * step)).count();
                spans.push(Span { first, step, length });
            }
        }
        spans
    }

    pub fn runs(&self) -> Runs {
        Runs::new(self.spans(), self.is_white.len())
    }
}

impl Runs {
    pub fn new(spans: Vec<Span>, cells: usize) -> Self {
        let mut units_of = vec![0; cells];
        for (index, span) in spans.iter().enumerate() {
            for cell in span.cells() {
                units_of[cell] |= 1 << index;
            }
        }
        Self { spans, units_of }
    }
}
