//! Letters in a line, some of them in boxes for the solver to fill.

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

/// Boxes that are filled in get a pale ground, and marked ones round ends.
fn paint_boxes(canvas: &mut Canvas<'_>, transform: Affine, cells: &[PlacedCell<'_>]) {
    let mut empty = Path::default();
    let mut filled = Path::default();
    for placed in cells.iter().filter(|placed| placed.cell.is_blank || placed.cell.is_boxed) {
        // The box is centred on tall letters, while `middle` is that of small ones.
        let area = Rect::from_center_size(placed.middle - (0.0, 0.06), BLANK_SIZE);
        let radius = if placed.cell.mark.is_some() { BLANK_SIZE.width / 2.0 } else { 0.14 };
        let path = if placed.is_solved && placed.cell.is_blank { &mut filled } else { &mut empty };
        path.append(&Path::rounded_rect(area, radius), Affine::IDENTITY);
    }
    let width = (0.035 * scale_of(transform)).clamp(THINNEST, 1.6);
    let ink = canvas.palette.wall;
    for (path, fill) in [(empty, None), (filled, canvas.wash(canvas.palette.route))] {
        if !path.is_empty() {
            let boxes = Shape::new(path.shrunk()).placed(transform).stroked(ink, width);
            canvas.add(Shape { fill, ..boxes });
        }
    }
}
