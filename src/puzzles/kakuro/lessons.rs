//! A worked example of each technique.

use super::draw::draw_grid;
use super::v1::Run;
use crate::geometry::{Affine, Size};
use crate::puzzles::drawing::{CellGrid, Figure, Mark, Pencil, View};
use crate::puzzles::logic::{Example, Span};
use crate::style::{Canvas, Style};

const PENCIL: Pencil = Pencil { mark: 0.36, ..Pencil::PLAIN };

/// A few runs of a grid.
#[derive(Clone, Copy)]
pub struct Fragment {
    name: &'static str,
    /// Each row has a token for each cell. `>7` and `v7` are the sums of runs across and down, `#` is
    /// a block, and [`Mark::read`] takes the rest.
    rows: &'static [&'static str],
}

pub const EXAMPLES: &[Fragment] = &[
    Fragment { name: "crossing", rows: &["# v3 #", ">4 !1 .", "# . #"] },
    Fragment { name: "last-cell", rows: &[">9 3 !6"] },
    Fragment { name: "no-repeats", rows: &[">7 2 (14/2 (14/2"] },
    Fragment { name: "remainder", rows: &[">20 3 *!(89 *!(89"] },
    Fragment { name: "partner", rows: &[">10 (13 (79/8"] },
    Fragment { name: "only-place", rows: &[">7 (12 (12 !4"] },
    Fragment { name: "fit", rows: &[">9 (12 (126/3 (126/3"] },
    Fragment { name: "pair", rows: &[">20 *(12 *(12 (89/1 (89/2"] },
    Fragment { name: "try-out", rows: &[">10 (25 (13 (257/3"] },
];

fn is_block(token: &str) -> bool {
    token.starts_with(['#', '>', 'v'])
}

impl Fragment {
    fn tokens(&self) -> Vec<&'static str> {
        self.rows.iter().flat_map(|row| row.split(' ')).collect()
    }

    fn grid(&self) -> CellGrid {
        CellGrid { columns: self.rows[0].split(' ').count(), rows: self.rows.len() }
    }

    pub fn marks(&self) -> Vec<Mark<'static>> {
        let mark = |token| if is_block(token) { Mark::default() } else { Mark::read(token) };
        self.tokens().into_iter().map(mark).collect()
    }

    pub fn runs(&self) -> Vec<Run> {
        let tokens = self.tokens();
        let mut runs = Vec::new();
        for (cell, token) in tokens.iter().enumerate().filter(|(_, token)| is_block(token)) {
            let Ok(sum) = token[1..].parse() else { continue };
            let step = if token.starts_with('>') { 1 } else { self.grid().columns };
            let after = tokens[cell + step..].iter().step_by(step);
            let length = after.take_while(|token| !is_block(token)).count();
            runs.push(Run::new(Span { first: cell + step, step, length }, sum));
        }
        runs
    }
}

impl Example for Fragment {
    fn name(&self) -> &'static str {
        self.name
    }
}

impl Figure for Fragment {
    fn size(&self, _: View) -> Size {
        self.grid().extent()
    }

    fn type_size(&self, cell: f64, _: View, _: &Style) -> f64 {
        PENCIL.mark * cell
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, _: View) {
        let (grid, marks, tokens) = (self.grid(), self.marks(), self.tokens());
        Pencil::shade(canvas, grid, transform, &marks);
        let blocks = (0..tokens.len()).filter(|&cell| is_block(tokens[cell]));
        draw_grid(canvas, grid, transform, blocks, &self.runs());
        PENCIL.write(canvas, grid, transform, &marks);
    }
}
