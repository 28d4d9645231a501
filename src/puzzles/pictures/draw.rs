//! Draws line art with a pen of one width, whatever the picture's size.

use crate::clipart::LineArt;
use crate::draw::{Colour, Shape};
use crate::geometry::Affine;
use crate::style::{Canvas, THINNEST};

/// The width of a line, in points.
#[derive(Clone, Copy)]
pub struct Pen(pub f64);

pub fn draw_lines(canvas: &mut Canvas<'_>, art: &LineArt, transform: Affine, Pen(width): Pen) {
    if !art.strokes.is_empty() {
        let strokes = Shape::new(art.strokes.clone()).placed(transform);
        canvas.add(strokes.stroked(Colour::BLACK, width.max(THINNEST)));
    }
    if !art.fills.is_empty() {
        canvas.add(Shape::new(art.fills.clone()).placed(transform).filled(Colour::BLACK));
    }
}
