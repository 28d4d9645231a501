//! The ISBN as an EAN-13 barcode, at its nominal size.

use crate::draw::{Colour, Path, Shape};
use crate::geometry::{MM, Rect, corners};
use crate::spec::Isbn;
use crate::style::Canvas;

/// The width of the narrowest bar, in points.
const MODULE: f64 = 0.33 * MM;
const MODULES: f64 = 95.0;
/// The height of the line of text above the bars, in points.
const CAPTION_HEIGHT: f64 = 15.0;
/// The height of the digits below the bars, in points.
const DIGITS_HEIGHT: f64 = 14.0;

pub fn draw(canvas: &mut Canvas<'_>, isbn: &Isbn, area: Rect) {
    let x = |module: usize| area.center().x + (module as f64 - MODULES / 2.0) * MODULE;
    let foot = area.y1 - DIGITS_HEIGHT - 3.0;
    let mut bars = Path::default();
    let mut start = 0;
    for run in isbn.modules().chunk_by(|a, b| a == b) {
        // The guards lie outside the two halves that hold the digits, and their bars are longer.
        let is_guard = !(3..45).contains(&start) && !(50..92).contains(&start);
        let bottom = foot + if is_guard { 5.0 * MODULE } else { 0.0 };
        if run[0] {
            let bar = Rect::new(x(start), area.y0 + CAPTION_HEIGHT, x(start + run.len()), bottom);
            bars.add_polygon(&corners(bar));
        }
        start += run.len();
    }
    canvas.add(Shape::new(bars).filled(Colour::BLACK));
    canvas.text(
        &isbn.shown,
        canvas.figures(8.0, false),
        Rect { y0: area.y0 + 3.0, y1: area.y0 + CAPTION_HEIGHT, ..area },
    );

    // The first digit has no bars, and stands to the left of them.
    let lead = x(0) - 9.0 * MODULE;
    for (digits, [x0, x1]) in [(0..1, [lead, x(0)]), (1..7, [x(3), x(45)]), (7..13, [x(50), x(92)])]
    {
        let text: String = isbn.digits[digits].iter().map(u8::to_string).collect();
        canvas.text(
            &text,
            canvas.figures(10.0, false),
            Rect::new(x0, foot, x1, foot + DIGITS_HEIGHT),
        );
    }
}
