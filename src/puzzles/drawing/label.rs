//! A word, a clue or a sum that is set in an area of its own. A sum's fractions are stacked.

use super::lettering::{Lettering, add_text};
use crate::draw::{Colour, Item, Path, Shape};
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
        self.draw_all(canvas, [(text, area)]);
    }

    /// All the stacked fractions become one piece of text, which keeps a large book's memory small.
    pub fn draw_all<'t>(
        &self,
        canvas: &mut Canvas<'_>,
        labels: impl IntoIterator<Item = (&'t str, Rect)>,
    ) {
        let mut stacks = Stacks::default();
        for (text, area) in labels {
            if has_fraction(text) {
                stacks.add(self.face, text, self.start_of_stack(text, area));
            } else {
                self.draw_plain(canvas, text, area);
            }
        }
        if !stacks.parts.is_empty() {
            let in_ems = self.to_page * Affine::scale(self.size);
            Lettering::new(self.face, 1.0, "0", stacks.parts).draw(canvas, in_ems, Colour::BLACK);
            let width = (BAR_WIDTH * scale_of(in_ems)).max(THINNEST);
            canvas
                .add(Shape::new(stacks.bars.shrunk()).placed(in_ems).stroked(Colour::BLACK, width));
        }
    }

    fn draw_plain(&self, canvas: &mut Canvas<'_>, text: &str, area: Rect) {
        let sizes = MIN_SHARE * self.size..=self.size;
        let Some(block) = Block::fit(self.face, text, sizes, area.size()) else { return };
        let frame = Rect { y0: area.center().y - block.height() / 2.0, ..area };
        for item in block.items(frame, self.align, Colour::BLACK) {
            if let Item::Text(text) = item.transformed(self.to_page) {
                add_text(canvas, text);
            }
        }
    }

    /// Returns the left end of a sum with fractions, in ems.
    fn start_of_stack(&self, text: &str, area: Rect) -> Point {
        let width = self.size * stacked_width(self.face, text);
        let left = match self.align {
            Align::Left | Align::Start => area.x0,
            Align::Centre => area.center().x - width / 2.0,
            Align::Right => area.x1 - width,
        };
        Point::new(left / self.size, area.center().y / self.size)
    }
}

/// Numbers and signs with their middles, and the bars of fractions. All are in ems.
#[derive(Default)]
struct Stacks<'t> {
    parts: Vec<(Point, &'t str)>,
    bars: Path,
}

impl<'t> Stacks<'t> {
    fn add(&mut self, face: &Face, text: &'t str, mut start: Point) {
        for part in text.split_whitespace() {
            let end = start + (part_width(face, part), 0.0);
            let middle = start.midpoint(end);
            if let Some((above, below)) = as_fraction(part) {
                self.parts.push((middle - (0.0, STACK_SHIFT), above));
                self.parts.push((middle + (0.0, STACK_SHIFT), below));
                self.bars.add_line(&[start, end]);
            } else {
                self.parts.push((middle, part));
            }
            start = end + (GAP, 0.0);
        }
    }
}
