//! The ISBN as an EAN-13 barcode, in the proportions of GS1's General Specifications.

use crate::draw::{Colour, Path, Shape};
use crate::geometry::{MM, Rect, corners};
use crate::spec::Isbn;
use crate::style::Canvas;

/// The nominal width of the narrowest bar and the nominal height of the bars, in points.
const MODULE: f64 = 0.33 * MM;
const BAR_HEIGHT: f64 = 22.85 * MM;
const MODULES: f64 = 95.0;
/// The Book Industry Study Group asks for at least this size of type above the bars.
const CAPTION_TYPE: f64 = 9.0;
/// The heights of the text above the bars and of the digits below them, in points.
const CAPTION_HEIGHT: f64 = 12.6;
const DIGITS_HEIGHT: f64 = 12.0;

pub fn draw(canvas: &mut Canvas<'_>, isbn: &Isbn, area: Rect) {
    // In a low area the bars shrink both ways, which GS1 allows down to 80%.
    let scale = ((area.height() - CAPTION_HEIGHT - DIGITS_HEIGHT) / BAR_HEIGHT).min(1.0);
    let module = scale * MODULE;
    let x = |count: usize| area.center().x + (count as f64 - MODULES / 2.0) * module;
    let top = area.center().y - (scale * BAR_HEIGHT + DIGITS_HEIGHT - CAPTION_HEIGHT) / 2.0;
    let foot = top + scale * BAR_HEIGHT;
    let mut bars = Path::default();
    let mut start = 0;
    for run in isbn.modules().chunk_by(|a, b| a == b) {
        // The guards lie outside the two halves that hold the digits, and their bars are longer.
        let is_guard = !(3..45).contains(&start) && !(50..92).contains(&start);
        let bottom = foot + if is_guard { 5.0 * module } else { 0.0 };
        if run[0] {
            let bar = Rect::new(x(start), top, x(start + run.len()), bottom);
            bars.add_polygon(&corners(bar));
        }
        start += run.len();
    }
    canvas.add(Shape::new(bars).filled(Colour::BLACK));
    canvas.text(
        &isbn.shown,
        canvas.figures(CAPTION_TYPE, false),
        Rect { y0: top - CAPTION_HEIGHT, y1: top, ..area },
    );

    // The first digit has no bars, and stands to the left of them.
    let lead = x(0) - 9.0 * module;
    for (digits, [x0, x1]) in [(0..1, [lead, x(0)]), (1..7, [x(3), x(45)]), (7..13, [x(50), x(92)])]
    {
        let text: String = isbn.digits[digits].iter().map(u8::to_string).collect();
        canvas.text(
            &text,
            canvas.figures(9.0, false),
            Rect::new(x0, foot, x1, foot + DIGITS_HEIGHT),
        );
    }
}
