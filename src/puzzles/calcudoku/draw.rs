//! A calcudoku on the page and in the report.

use serde::{Serialize, Serializer};

use super::v1::{Clue, Operation, Puzzle};
use crate::draw::Colour;
use crate::geometry::{Affine, Point, Size, scale_of};
use crate::puzzles::Level;
use crate::puzzles::drawing::{
    CellGrid, Figure, Lettering, MIN_CAGED_CELL, View, cage_label_size, digit_text,
};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style};

/// These are in cells: the type of a digit, how far it stands below the middle of a cell that may
/// have a label, and the gap between a label and the cell's corner.
const DIGIT_TYPE: f64 = 0.55;
const DIGIT_DROP: f64 = 0.14;
const LABEL_INSET: f64 = 0.1;
/// A label is at least this many cells high, so that ÷ is not taken for +.
const LABEL_TYPE: f64 = 0.29;
/// The signs of the operations, as printed and in the report.
const SIGNS: [[&str; 2]; 5] = [["+", "+"], ["−", "-"], ["×", "x"], ["÷", "/"], ["", "="]];
/// About this many cells on a side look best on a cover.
const SHOWY_SIZE: f64 = 5.0;

/// The room of a puzzle that is not made yet.
pub struct Outline(pub usize);

fn label_size(cell: f64, style: &Style) -> f64 {
    cage_label_size(cell, style).max(LABEL_TYPE * cell)
}

fn type_size(cell: f64, view: View, style: &Style) -> f64 {
    if view == View::Solution { DIGIT_TYPE * cell } else { label_size(cell, style) }
}

impl Figure for Outline {
    fn size(&self, _: View) -> Size {
        CellGrid::square(self.0).extent()
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        type_size(cell, view, style)
    }
}

/// Draws heavy lines around the cages. Cells that are in none form one region.
pub fn draw_cages(canvas: &mut Canvas<'_>, grid: CellGrid, transform: Affine, cages: &[Clue]) {
    let mut cage_of = vec![cages.len(); grid.columns * grid.rows];
    for (index, cage) in cages.iter().enumerate() {
        cage.cells.iter().for_each(|&cell| cage_of[cell] = index);
    }
    grid.draw_lines(canvas, transform, |cell| cage_of[cell]);
}

/// Writes each cage's target and sign in the corner of its first cell, in type of `size` cells.
pub fn draw_labels(
    canvas: &mut Canvas<'_>,
    grid: CellGrid,
    transform: Affine,
    cages: &[Clue],
    size: f64,
) {
    let face = &canvas.style.figures[1];
    let label = |cage: &Clue| format!("{}{}", cage.target, SIGNS[cage.operation as usize][0]);
    let labels: Vec<_> = cages.iter().map(label).collect();
    let middle = |cage: &Clue, label: &str| -> Point {
        let width = size * face.line(label).ink.unwrap_or_default().width();
        grid.cell(cage.cells[0]).origin() + (LABEL_INSET + width / 2.0, LABEL_INSET + 0.38 * size)
    };
    let placed =
        cages.iter().zip(&labels).map(|(cage, label)| (middle(cage, label), label.as_str()));
    Lettering::new(face, size, "1", placed).draw(canvas, transform, Colour::BLACK);
}

impl Puzzle {
    fn grid(&self) -> CellGrid {
        CellGrid::square(self.size)
    }

    fn rows(&self) -> Vec<&[u8]> {
        self.answer.chunks(self.size).collect()
    }
}

impl Figure for Puzzle {
    fn size(&self, _: View) -> Size {
        self.grid().extent()
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        type_size(cell, view, style)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let grid = self.grid();
        let shown = self.cages.iter().step_by(3).map(|cage| &*cage.cells);
        if view == View::Showpiece {
            grid.tint_regions(canvas, transform, shown.clone().map(|cells| cells.iter().copied()));
        }
        draw_cages(canvas, grid, transform, &self.cages);

        // A solution that is too small for the labels leaves them out.
        let cell = scale_of(transform);
        let label_size = label_size(cell, canvas.style);
        let has_labels = view != View::Solution
            || (cell >= MIN_CAGED_CELL && label_size >= canvas.min_type - 1e-6);
        if has_labels {
            draw_labels(canvas, grid, transform, &self.cages, label_size / cell);
        }
        let cells: Vec<_> = match view {
            View::Puzzle => return,
            View::Solution => (0..self.answer.len()).collect(),
            View::Showpiece => shown.flatten().copied().collect(),
        };
        let drop = (0.0, if has_labels { DIGIT_DROP } else { 0.0 });
        let digits = cells
            .iter()
            .map(|&cell| (grid.cell(cell).center() + drop, digit_text(self.answer[cell])));
        let lettering = Lettering::new(&canvas.style.figures[0], DIGIT_TYPE, "1", digits);
        lettering.draw(canvas, transform, canvas.answer_ink());
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        let row = |digits: &[u8]| digits.iter().map(|&digit| digit_text(digit)).collect::<String>();
        Some(Vec::from_iter(self.rows().into_iter().map(row)).join(" "))
    }

    fn fingerprint(&self) -> Digest {
        let mut digest = Digest(self.size as u64);
        for cage in &self.cages {
            let cells = Digest::of_all(cage.cells.iter().copied());
            digest = digest.with(cells.0).with(cage.operation as u64).with(cage.target as u64);
        }
        digest
    }

    fn score(&self) -> f64 {
        self.grading.score
    }

    fn level(&self) -> Option<Level> {
        Some(self.grading.level)
    }

    fn cover_score(&self) -> Option<f64> {
        Some((self.size as f64 / SHOWY_SIZE - 1.0).abs())
    }
}

#[derive(Serialize)]
struct Report<'a> {
    answer: Vec<&'a [u8]>,
    cages: Vec<CageReport>,
    techniques: &'a [&'static str],
}

#[derive(Serialize)]
struct CageReport {
    target: usize,
    operation: &'static str,
    cells: Vec<[usize; 2]>,
}

impl Operation {
    pub fn sign(self) -> &'static str {
        SIGNS[self as usize][1]
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cage = |cage: &Clue| CageReport {
            target: cage.target,
            operation: cage.operation.sign(),
            cells: cage.cells.iter().map(|&cell| self.grid().row_and_column(cell)).collect(),
        };
        let cages = self.cages.iter().map(cage).collect();
        Report { answer: self.rows(), cages, techniques: &self.grading.techniques }
            .serialize(serializer)
    }
}
