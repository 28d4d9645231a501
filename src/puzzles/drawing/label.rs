//! A word, a clue or a sum that is set in an area of its own. A sum's fractions are stacked.

use super::lettering::add_text;
use crate::draw::{Colour, Item, Path, Shape, Text};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::style::{Canvas, THINNEST};
use crate::text::{Align, Block, Face};

/// Type shrinks to this share of the size that is wanted before any word is broken.
const MIN_SHARE: f64 = 0.1;
/// These are in ems: the gap between a sum's parts, and how far a fraction's bar sticks out.
const GAP: f64 = 0.24;
const OVERHANG: f64 = 0.08;
/// The height of a line with a fraction, and the distance from its bar to its digits' middles.
const STACK_HEIGHT: f64 = 2.15;
const STACK_SHIFT: f64 = 0.56;
const BAR_WIDTH: f64 = 0.06;

fn as_fraction(part: &str) -> Option<(&str, &str)> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    part.split_once('/').filter(|(above, below)| is_number(above) && is_number(below))
}

/// Whether a text is a number or a sum with a fraction in it.
pub fn has_fraction(text: &str) -> bool {
    text.contains('/')
        && !text.contains(char::is_alphabetic)
        && text.split_whitespace().any(|part| as_fraction(part).is_some())
}

fn part_width(face: &Face, part: &str) -> f64 {
    match as_fraction(part) {
        Some((above, below)) => {
            face.line(above).advance.max(face.line(below).advance) + 2.0 * OVERHANG
        }
        None => face.line(part).advance,
    }
}

/// Returns the width of a sum with fractions, in ems.
fn stacked_width(face: &Face, text: &str) -> f64 {
    text.split_whitespace().map(|part| part_width(face, part) + GAP).sum::<f64>() - GAP
}

/// Returns the largest size, up to `max_size`, at which each text fits the room. All are in points.
pub fn common_type<'a>(
    face: &Face,
    texts: impl IntoIterator<Item = &'a str>,
    max_size: f64,
    room: Size,
) -> f64 {
    let mut size = max_size;
    for text in texts {
        if has_fraction(text) {
            size = size.min(room.width / stacked_width(face, text)).min(room.height / STACK_HEIGHT);
        } else {
            let min_size = size.min(MIN_SHARE * max_size);
            size =
                Block::fit(face, text, min_size..=size, room).map_or(min_size, |block| block.size);
        }
    }
    size
}

/// Draws texts at one size, each halfway up its area.
pub struct Labeller<'a> {
    pub face: &'a Face,
    /// In points, as the areas are.
    pub size: f64,
    pub align: Align,
    /// This moves or turns the areas on to the page.
    pub to_page: Affine,
}

impl Labeller<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, text: &str, area: Rect) {
        if has_fraction(text) {
            return self.draw_stacked(canvas, text, area);
        }
        let sizes = MIN_SHARE * self.size..=self.size;
        let Some(block) = Block::fit(self.face, text, sizes, area.size()) else { return };
        let frame = Rect { y0: area.center().y - block.height() / 2.0, ..area };
        for item in block.items(frame, self.align, Colour::BLACK) {
            if let Item::Text(text) = item.transformed(self.to_page) {
                add_text(canvas, text);
            }
        }
    }

    fn draw_stacked(&self, canvas: &mut Canvas<'_>, text: &str, area: Rect) {
        let width = self.size * stacked_width(self.face, text);
        let left = match self.align {
            Align::Left | Align::Start => area.x0,
            Align::Centre => area.center().x - width / 2.0,
            Align::Right => area.x1 - width,
        };
        let in_ems =
            self.to_page * Affine::translate((left, area.center().y)) * Affine::scale(self.size);
        let mut bars = Path::default();
        let mut x = 0.0;
        for part in text.split_whitespace() {
            let end = x + part_width(self.face, part);
            let middle = (x + end) / 2.0;
            if let Some((above, below)) = as_fraction(part) {
                self.draw_part(canvas, above, in_ems * Affine::translate((middle, -STACK_SHIFT)));
                self.draw_part(canvas, below, in_ems * Affine::translate((middle, STACK_SHIFT)));
                bars.add_line(&[Point::new(x, 0.0), Point::new(end, 0.0)]);
            } else {
                self.draw_part(canvas, part, in_ems * Affine::translate((middle, 0.0)));
            }
            x = end + GAP;
        }
        let bar_width = (BAR_WIDTH * scale_of(in_ems)).max(THINNEST);
        canvas.add(Shape::new(bars).placed(in_ems).stroked(Colour::BLACK, bar_width));
    }

    /// Centres a number or a sign on the origin.
    fn draw_part(&self, canvas: &mut Canvas<'_>, part: &str, transform: Affine) {
        let line = self.face.line(part);
        let half_height = self.face.line("0").ink.unwrap_or_default().center().y;
        let transform = transform * Affine::translate((-line.advance / 2.0, -half_height));
        add_text(canvas, Text { line, transform, colour: Colour::BLACK });
    }
}
