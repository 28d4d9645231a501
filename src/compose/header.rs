//! A puzzle's number and stars, in the theme's manner.

use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Rect, cut_bottom};
use crate::style::{Canvas, Header, Pair, TextStyle, Tile};
use crate::text::Align;

/// The label and the room that it has.
struct Label<'a> {
    text: &'a str,
    style: TextStyle<'a>,
    /// The whole header.
    frame: Rect,
    /// The part of it that the stars leave free.
    room: Rect,
    unit: f64,
}

pub fn draw(canvas: &mut Canvas<'_>, tile: &Tile, text: &str, stars: Option<usize>) {
    let frame = tile.header;
    if frame.height() == 0.0 {
        return;
    }
    let unit = tile.scale.text;
    let stars_width = (70.0 * unit).max(38.0).min(0.36 * frame.width());
    let mut stars_row = Rect { x0: frame.x1 - stars_width, ..frame };
    let room = Rect { x1: if stars.is_some() { stars_row.x0 - 4.0 } else { frame.x1 }, ..frame };
    let style = canvas.heading(20.0 * unit).aligned(Align::Left);
    let label = Label { text, style, frame, room, unit };

    let mut stars_colour = canvas.palette.accent;
    match canvas.style.theme.header {
        Header::Left => label.underlined(canvas),
        Header::Badge => label.in_badge(canvas),
        Header::Bar if canvas.medium.for_copier => _ = canvas.text(text, style, room),
        Header::Bar => {
            label.in_bar(canvas);
            stars_row = stars_row.with_origin((stars_row.x0 - label.pad(), stars_row.y0));
            stars_colour = Colour::WHITE;
        }
        Header::Centred => stars_row = label.centred(canvas),
    }
    if let Some(level) = stars {
        canvas.stars(level, stars_row, stars_colour);
    }
}

impl Label<'_> {
    fn pad(&self) -> f64 {
        0.36 * self.frame.height()
    }

    fn underlined(&self, canvas: &mut Canvas<'_>) {
        let Self { frame, unit, .. } = *self;
        canvas.text(self.text, self.style, Rect { y1: frame.y1 - 2.5 * unit, ..self.room });
        canvas.rule(frame.x0, frame.x1, frame.y1 - 0.6 * unit - 0.4, canvas.palette.accent, unit);
    }

    fn in_badge(&self, canvas: &mut Canvas<'_>) {
        let frame = self.frame;
        let ink = canvas.palette.heading;
        let inner = self.room.inflate(-self.pad(), -1.0);
        let width = self.style.set(self.text, inner).map_or(inner.width(), |block| block.width());
        let badge = Rect { x1: frame.x0 + width + 2.0 * self.pad(), ..frame };
        let badge = Path::rounded_rect(badge, frame.height());
        if canvas.medium.for_copier {
            canvas.outline(badge.bounds(), frame.height(), ink, 1.2);
            canvas.text(self.text, self.style.coloured(ink), inner);
        } else {
            canvas.add(Shape::new(badge).filled(ink));
            canvas.text(self.text, self.style.coloured(Colour::WHITE), inner);
        }
    }

    fn in_bar(&self, canvas: &mut Canvas<'_>) {
        canvas.add(Shape::new(Path::rect(self.frame)).filled(canvas.palette.heading));
        let inner = self.room.inflate(-self.pad(), 0.0);
        canvas.text(self.text, self.style.coloured(Colour::WHITE), inner);
    }

    /// Draws the label between two rules. Returns the row under it, for the stars.
    fn centred(&self, canvas: &mut Canvas<'_>) -> Rect {
        let Self { mut frame, unit, .. } = *self;
        let below = cut_bottom(&mut frame, 0.33 * self.frame.height());
        let taken = canvas.text(self.text, self.style.aligned(Align::Centre), frame);
        for (x0, x1) in [(frame.x0, taken.x0 - 12.0 * unit), (taken.x1 + 12.0 * unit, frame.x1)] {
            canvas.rule(x0, x1, taken.center().y + unit, canvas.palette.accent, 0.0);
        }
        let star = below.height().min(9.0 * unit + 2.0);
        Rect::from_center_size(below.center(), (5.0 * star, below.height()))
    }
}

/// Draws a puzzle's own heading, with one picture of `pair` on each side of it.
pub fn draw_heading(canvas: &mut Canvas<'_>, tile: &Tile, text: &str, pair: Option<&Pair>) {
    let strip = tile.heading;
    if strip.height() == 0.0 {
        return;
    }
    let side = if pair.is_some() { 0.9 * strip.height() } else { 0.0 };
    let taken =
        canvas.text(text, canvas.heading(tile.scale.size(22.0)), strip.inflate(-1.4 * side, 0.0));
    let middles = [taken.x0 - 0.85 * side, taken.x1 + 0.85 * side];
    for (picture, x) in pair.iter().flat_map(|pair| &pair.pictures).zip(middles) {
        canvas.picture(picture, Rect::from_center_size((x, strip.center().y), (side, side)));
    }
}
