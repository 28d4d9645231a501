//! A worked example of each technique: a row of ten cells, before and after one step.

use super::draw::blocks;
use super::v1::Cells;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Size, scale_of};
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, View, digit_text};
use crate::puzzles::logic::Example;
use crate::puzzles::v1::wide_bits;
use crate::style::{Canvas, Style, THINNEST};

const ROW: CellGrid = CellGrid { columns: 10, rows: 1 };
/// These are in cells: a clue's type, the room for each of its numbers and for all, the step from
/// one row to the next, and half a cross.
const CLUE_TYPE: f64 = 0.72;
const CLUE_PITCH: f64 = 0.8;
const CLUE_ROOM: f64 = 3.0 * CLUE_PITCH;
const ROW_PITCH: f64 = 1.5;
const CROSS: f64 = 0.22;

#[derive(Clone, Copy)]
pub struct Step {
    name: &'static str,
    pub clue: &'static [u8],
    /// `#` is a shaded cell, and `x` is a cross.
    pub rows: [&'static str; 2],
}

pub const EXAMPLES: &[Step] = &[
    Step { name: "overlap", clue: &[7], rows: ["..........", "...####..."] },
    Step { name: "finished", clue: &[2, 3], rows: [".##..###..", "x##xx###xx"] },
    Step { name: "edge", clue: &[3, 2], rows: ["#.........", "###x......"] },
    Step { name: "anchor", clue: &[4, 1], rows: [".#........", ".###......"] },
    Step { name: "gaps", clue: &[4], rows: ["..x.x.....", "xxxxx.###."] },
    Step { name: "few-blocks", clue: &[3], rows: [".....#....", "xxx..#..xx"] },
    Step { name: "reach", clue: &[1, 4, 1], rows: ["...#..#...", "..x####x.."] },
    Step { name: "whole-line", clue: &[2, 2], rows: ["....##....", "...x##x..."] },
];

pub fn cells_with(sign: u8, row: &str) -> Cells {
    row.bytes().rfold(0, |cells, own| cells << 1 | Cells::from(own == sign))
}

impl Example for Step {
    fn name(&self) -> &'static str {
        self.name
    }
}

impl Step {
    fn paint_row(&self, canvas: &mut Canvas<'_>, transform: Affine, row: &str) {
        let ink = canvas.palette.wall;
        // The lines show through a tint, so that the cells can be counted.
        let shaded = blocks(&[cells_with(b'#', row)]);
        let pale = canvas.wash(ink).map_or(ink, |_| ink.on_white(0.62));
        canvas.add(Shape::new(shaded).placed(transform).filled(pale));
        ROW.draw_plain_lines(canvas, transform);
        let mut crosses = Path::default();
        for middle in wide_bits(cells_with(b'x', row).into()).map(|cell| ROW.cell(cell).center()) {
            crosses.add_line(&[middle - (CROSS, CROSS), middle + (CROSS, CROSS)]);
            crosses.add_line(&[middle - (CROSS, -CROSS), middle + (CROSS, -CROSS)]);
        }
        let width = (0.07 * scale_of(transform)).max(THINNEST);
        canvas.add(Shape::new(crosses).placed(transform).stroked(ink, width));
        let middle = |index: usize| {
            Point::new((index as f64 + 0.5 - self.clue.len() as f64) * CLUE_PITCH, 0.5)
        };
        let numbers =
            self.clue.iter().enumerate().map(|(index, &block)| (middle(index), digit_text(block)));
        Lettering::new(&canvas.style.figures[1], CLUE_TYPE, "1", numbers).draw(
            canvas,
            transform,
            Colour::BLACK,
        );
    }
}

impl Figure for Step {
    fn size(&self, _: View) -> Size {
        ROW.extent() + Size::new(CLUE_ROOM, ROW_PITCH)
    }

    fn type_size(&self, cell: f64, _: View, _: &Style) -> f64 {
        CLUE_TYPE * cell
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, _: View) {
        for (top, row) in [0.0, ROW_PITCH].into_iter().zip(self.rows) {
            self.paint_row(canvas, transform * Affine::translate((CLUE_ROOM, top)), row);
        }
    }
}
