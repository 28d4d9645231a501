//! Letters in a line, some of them in boxes for the solver to fill.

use std::array;
use std::sync::{Arc, LazyLock};

use super::lettering::Lettering;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::style::{Canvas, THINNEST};

// These sizes of type and lengths are all in cells.
pub const LETTER_TYPE: f64 = 0.84;
const BLANK_SIZE: Size = Size::new(0.88, 1.16);
/// The number under a marked box has this type, unless the reader needs more, and stands this far down.
const MARK_TYPE: f64 = 0.5;
const MAX_MARK_TYPE: f64 = 0.7;
const MARK_DROP: f64 = 0.86;
/// A line with marks needs this height.
pub const MARKED_PITCH: f64 = 1.92;

const LONGEST_RUN: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct TextCell {
    pub text: String,
    /// Whether the solver writes it in.
    pub is_blank: bool,
    /// Whether it has a box although it is given.
    pub is_boxed: bool,
    /// The number under it, if it is copied into a message.
    pub mark: Option<usize>,
}

/// A cell where it stands, and whether it is shown as solved.
pub struct PlacedCell<'a> {
    pub middle: Point,
    pub cell: &'a TextCell,
    pub is_solved: bool,
}

/// Returns the type of the marks, if a cell is `cell` wide. All are in points.
pub fn mark_type(cell: f64, min_type: f64) -> f64 {
    min_type.clamp(MARK_TYPE * cell, MAX_MARK_TYPE * cell)
}

pub fn paint_cells(canvas: &mut Canvas<'_>, transform: Affine, cells: &[PlacedCell<'_>]) {
    paint_boxes(canvas, transform, cells);
    let shown = cells.iter().filter(|placed| !placed.cell.is_blank || placed.is_solved);
    let letters = shown.map(|placed| (placed.middle, placed.cell.text.as_str()));
    Lettering::new(&canvas.style.letters, LETTER_TYPE, "x", letters).draw(
        canvas,
        transform,
        Colour::BLACK,
    );
}

pub fn paint_marks(canvas: &mut Canvas<'_>, transform: Affine, cells: &[PlacedCell<'_>]) {
    let mark = |placed: &PlacedCell<'_>| {
        Some((placed.middle + (0.0, MARK_DROP), placed.cell.mark?.to_string()))
    };
    let marks: Vec<_> = cells.iter().filter_map(mark).collect();
    let cell = scale_of(transform);
    let size = mark_type(cell, canvas.style.min_type) / cell;
    let placed = marks.iter().map(|(middle, number)| (*middle, number.as_str()));
    Lettering::new(&canvas.style.figures[0], size, "1", placed).draw(
        canvas,
        transform,
        Colour::BLACK,
    );
}

/// Returns a run of boxes from the origin. Runs are shared, which keeps a large book's memory small.
fn run_of_boxes(count: usize, is_marked: bool) -> Arc<Path> {
    static RUNS: LazyLock<[[Arc<Path>; LONGEST_RUN]; 2]> = LazyLock::new(|| {
        let run = |radius: f64, last: usize| {
            // The box is centred on tall letters, while a cell's middle is that of small ones.
            let shape =
                Path::rounded_rect(Rect::from_center_size((0.0, -0.06), BLANK_SIZE), radius);
            let mut path = Path::default();
            for index in 0..=last {
                path.append(&shape, Affine::translate((index as f64, 0.0)));
            }
            Arc::new(path)
        };
        [0.14, BLANK_SIZE.width / 2.0].map(|radius| array::from_fn(|last| run(radius, last)))
    });
    RUNS[usize::from(is_marked)][count - 1].clone()
}

/// Boxes that are filled in get a pale ground, and marked ones round ends.
fn paint_boxes(canvas: &mut Canvas<'_>, transform: Affine, cells: &[PlacedCell<'_>]) {
    let look = |placed: &PlacedCell<'_>| {
        (placed.cell.mark.is_some(), placed.is_solved && placed.cell.is_blank)
    };
    let boxed: Vec<_> =
        cells.iter().filter(|placed| placed.cell.is_blank || placed.cell.is_boxed).collect();
    let runs = boxed.chunk_by(|a, b| {
        look(a) == look(b) && b.middle.distance_squared(a.middle + (1.0, 0.0)) < 1e-9
    });
    let width = (0.035 * scale_of(transform)).clamp(THINNEST, 1.6);
    for run in runs.flat_map(|run| run.chunks(LONGEST_RUN)) {
        let (is_marked, is_filled) = look(run[0]);
        let boxes = Shape::new(run_of_boxes(run.len(), is_marked))
            .placed(transform * Affine::translate(run[0].middle.to_vec2()))
            .stroked(canvas.palette.wall, width);
        let fill = canvas.wash(canvas.palette.route).filter(|_| is_filled);
        canvas.add(Shape { fill, ..boxes });
    }
}
