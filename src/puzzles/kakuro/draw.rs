//! A kakuro on the page and in the report.

use serde::{Serialize, Serializer};

use super::v1::{Puzzle, Run};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Size, corners, scale_of};
use crate::puzzles::Level;
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, View, digit_text};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};

/// The type of a sum and of a digit, in cells.
pub const SUM_TYPE: f64 = 0.38;
const DIGIT_TYPE: f64 = 0.66;
/// Where a sum for a run across stands in its cell. One for a run down is mirrored in the diagonal.
const SUM_MIDDLE: (f64, f64) = (0.71, 0.275);
/// How much of the paper a block's ink covers, unless the sheet is for a photocopier.
const BLOCK_TINT: f64 = 0.62;
const MAX_SUMMED_CELLS: usize = 130;
/// About this many cells look best on a cover.
const SHOWY_CELLS: f64 = 64.0;

/// The room of a puzzle that is not made yet.
pub struct Outline(pub CellGrid);

fn type_size(cell: f64, view: View) -> f64 {
    cell * if view == View::Solution { DIGIT_TYPE } else { SUM_TYPE }
}

impl Figure for Outline {
    fn size(&self, _: View) -> Size {
        self.0.extent()
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}

    fn type_size(&self, cell: f64, view: View, _: &Style) -> f64 {
        type_size(cell, view)
    }
}

/// Draws the blocks and the lines. Each sum stands in black on a pale triangle, which stays legible
/// where white on black would fill in.
pub fn draw_grid(
    canvas: &mut Canvas<'_>,
    grid: CellGrid,
    transform: Affine,
    blocks: impl IntoIterator<Item = usize>,
    runs: &[Run],
) {
    let wall = canvas.palette.wall;
    let pale = canvas.wash(wall);
    grid.shade_runs(canvas, transform, blocks, pale.map_or(wall, |_| wall.on_white(BLOCK_TINT)));
    let (mut triangles, mut diagonals) = (Path::default(), Path::default());
    let mut sums = Vec::new();
    for run in runs {
        let cell = grid.cell(run.span().first - run.span().step);
        let [top_left, top_right, bottom_right, bottom_left] = corners(cell);
        let (x, y) = SUM_MIDDLE;
        let (corner, middle) = if run.span().step == 1 {
            (top_right, (x, y))
        } else {
            (bottom_left, (1.0 - x, 1.0 - y))
        };
        triangles.add_polygon(&[top_left, corner, bottom_right]);
        // Only two sums in one cell need a line between them.
        let mut others = runs.iter().filter(|other| other.span().step < run.span().step);
        if others.any(|across| across.span().first - 1 == run.span().first - run.span().step) {
            diagonals.add_line(&[top_left, bottom_right]);
        }
        sums.push((top_left + middle, run.sum.to_string()));
    }
    if !triangles.is_empty() {
        canvas.add(
            Shape::new(triangles.shrunk()).placed(transform).filled(pale.unwrap_or(Colour::WHITE)),
        );
    }
    if !diagonals.is_empty() {
        canvas.add(Shape::new(diagonals.shrunk()).placed(transform).stroked(wall, THINNEST));
    }
    grid.draw_plain_lines(canvas, transform);
    let sums = sums.iter().map(|(middle, sum)| (*middle, sum.as_str()));
    Lettering::new(&canvas.style.figures[1], SUM_TYPE, "1", sums).draw(
        canvas,
        transform,
        Colour::BLACK,
    );
}

impl Puzzle {
    fn grid(&self) -> CellGrid {
        CellGrid { columns: self.columns, rows: self.answer.len() / self.columns }
    }

    fn draw_digits(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        digits: &[u8],
        is_given: bool,
    ) {
        let texts = self.grid().centred(digits.iter().map(|&digit| digit_text(digit)));
        let lettering =
            Lettering::new(&canvas.style.figures[usize::from(is_given)], DIGIT_TYPE, "1", texts);
        lettering.draw(
            canvas,
            transform,
            if is_given { Colour::BLACK } else { canvas.answer_ink() },
        );
    }
}

impl Figure for Puzzle {
    fn size(&self, _: View) -> Size {
        self.grid().extent()
    }

    fn type_size(&self, cell: f64, view: View, _: &Style) -> f64 {
        type_size(cell, view)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let grid = self.grid();
        let shown = self
            .runs
            .iter()
            .filter(|run| run.span().step == 1)
            .step_by(3)
            .map(|run| run.span().cells());
        // A grey tint would look like a block.
        if view == View::Showpiece && !canvas.palette.is_grey() {
            grid.tint_regions(canvas, transform, shown.clone());
        }
        // A solution leaves the sums out if they would be too small, or crowd a large grid.
        let has_room = SUM_TYPE * scale_of(transform) >= canvas.min_type
            && self.answer.len() <= MAX_SUMMED_CELLS;
        let has_sums = view != View::Solution || has_room;
        let blocks = (0..self.answer.len()).filter(|&cell| self.answer[cell] == 0);
        draw_grid(canvas, grid, transform, blocks, if has_sums { &self.runs } else { &[] });
        self.draw_digits(canvas, transform, &self.givens, true);

        let cells: Vec<_> = match view {
            View::Puzzle => return,
            View::Solution => (0..self.answer.len()).collect(),
            View::Showpiece => shown.flatten().collect(),
        };
        let mut found = vec![0; self.answer.len()];
        for cell in cells {
            found[cell] = self.answer[cell] - self.givens[cell];
        }
        self.draw_digits(canvas, transform, &found, false);
    }
}

impl Drawing for Puzzle {
    /// It gives the runs across, row by row.
    fn answer(&self) -> Option<String> {
        let row = |digits: &[u8]| {
            let runs = digits.split(|&digit| digit == 0).filter(|run| !run.is_empty());
            let run = |run: &[u8]| run.iter().map(|&digit| digit_text(digit)).collect::<String>();
            Vec::from_iter(runs.map(run)).join(" ")
        };
        Some(Vec::from_iter(self.answer.chunks(self.columns).skip(1).map(row)).join(" / "))
    }

    fn fingerprint(&self) -> Digest {
        Digest(self.columns as u64).with_bytes(&self.answer)
    }

    fn score(&self) -> f64 {
        self.grading.score
    }

    fn level(&self) -> Option<Level> {
        Some(self.grading.level)
    }

    fn cover_score(&self) -> Option<f64> {
        Some(libm::log(self.answer.len() as f64 / SHOWY_CELLS).abs())
    }
}

#[derive(Serialize)]
struct Report<'a> {
    answer: Vec<&'a [u8]>,
    givens: Vec<&'a [u8]>,
    runs: Vec<RunReport>,
    techniques: &'a [&'static str],
}

#[derive(Serialize)]
struct RunReport {
    sum: u8,
    cells: Vec<[usize; 2]>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let run = |run: &Run| RunReport {
            sum: run.sum,
            cells: run.span().cells().map(|cell| self.grid().row_and_column(cell)).collect(),
        };
        let report = Report {
            answer: self.answer.chunks(self.columns).collect(),
            givens: self.givens.chunks(self.columns).collect(),
            runs: self.runs.iter().map(run).collect(),
            techniques: &self.grading.techniques,
        };
        report.serialize(serializer)
    }
}
