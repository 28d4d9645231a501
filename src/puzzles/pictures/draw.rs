//! Draws line art with a pen of one width, whatever the picture's size.

use crate::clipart::{ClipArt, LineArt, PictureSet};
use crate::draw::{Colour, Shape};
use crate::geometry::Affine;
use crate::style::{Canvas, THINNEST};

/// Rates a picture for a cover, from 0 to 1. A tinted animal or a holiday's own picture is best.
pub fn cover_score(art: Option<&ClipArt>) -> f64 {
    let is_tinted = art.is_some_and(|art| art.tint() != Colour::WHITE && art.sketch().is_some());
    let own_set = art.and_then(|art| PictureSet::with_id(art.sets().next()?));
    let is_loved = art.is_some_and(|art| art.sets().any(|set| set == "animals"))
        || own_set.is_some_and(PictureSet::is_holiday);
    match (is_tinted, is_loved) {
        (true, true) => 0.0,
        (true, false) => 0.4,
        (false, _) => 0.8,
    }
}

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
