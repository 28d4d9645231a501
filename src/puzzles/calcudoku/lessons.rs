//! A worked example of each technique. They only add, so that they suit any choice of operations.

use super::draw::{draw_cages, draw_labels};
use super::v1::{Cells, Clue, Operation};
use crate::geometry::{Affine, Size};
use crate::puzzles::drawing::{CellGrid, Figure, Mark, Pencil, View};
use crate::puzzles::logic::Example;
use crate::style::{Canvas, Style};

/// The marks leave the top of a cell to its label, which is as large as they are.
const PENCIL: Pencil = Pencil { digit: 0.45, mark: 0.28, drops: [0.09, -0.01, 0.27] };

/// The top rows of a grid.
#[derive(Clone, Copy)]
pub struct Fragment {
    name: &'static str,
    pub size: usize,
    /// The total and the cells of each cage.
    cages: &'static [(usize, &'static [usize])],
    /// A token for each cell, as [`Mark::read`] takes them.
    cells: &'static str,
}

const fn fragment(
    name: &'static str,
    size: usize,
    cages: &'static [(usize, &'static [usize])],
    cells: &'static str,
) -> Fragment {
    Fragment { name, size, cages, cells }
}

pub const EXAMPLES: &[Fragment] = &[
    fragment("last-cell", 4, &[(7, &[0, 1])], "3 !4 . ."),
    fragment("no-repeats", 4, &[], "3 1 4 !2"),
    fragment("cage-digits", 4, &[(4, &[0, 1])], "(13/24 (13/24 . ."),
    fragment("only-place", 4, &[], "(12 (13 (23 !4"),
    fragment("cage-ways", 4, &[(5, &[0, 1])], "(12 (34/12 . ."),
    fragment("pair", 4, &[], "*(12 *(12 (34/1 (34/12"),
    fragment("claim", 5, &[(9, &[0, 1, 2])], "* * * (124/3 (245/3"),
    fragment("triple", 5, &[], "*(12 *(23 *(13 (45/1 (45/23"),
    fragment("line-total", 5, &[(6, &[0, 1]), (5, &[2, 3])], ". . . . !4"),
    fragment("x-wing", 5, &[], "(12 *(14 (23 *(45 (35  . (12/4 . (35/4 .  (35 *(24 (15 *(34 (12"),
];

impl Fragment {
    pub fn marks(&self) -> Vec<Mark<'static>> {
        self.cells.split_whitespace().map(Mark::read).collect()
    }

    pub fn clues(&self) -> Vec<Clue> {
        let clue = |&(target, cells): &(usize, &[usize])| Clue {
            cells: cells.iter().copied().fold(Cells::default(), Cells::with),
            operation: Operation::Add,
            target,
        };
        self.cages.iter().map(clue).collect()
    }

    fn grid(&self) -> CellGrid {
        CellGrid { columns: self.size, rows: self.marks().len() / self.size }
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
        let (grid, marks, clues) = (self.grid(), self.marks(), self.clues());
        Pencil::shade(canvas, grid, transform, &marks);
        draw_cages(canvas, grid, transform, &clues);
        draw_labels(canvas, grid, transform, &clues, PENCIL.mark);
        PENCIL.write(canvas, grid, transform, &marks);
    }
}
