//! The line above a puzzle, with its number, title and stars, in the theme's manner.

use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Rect, cut_bottom};
use crate::spec::Caption;
use crate::style::{Canvas, Header, HeaderSizes, Pair, Scale, TextStyle};
use crate::text::Align;

/// The room that the two pictures around a title take, in heights of the line.
const PICTURES_WIDTH: f64 = 2.5;

pub struct HeaderLine<'a> {
    pub frame: Rect,
    /// The line below, which is empty unless some title of the section is too long for the first.
    pub second: Rect,
    pub scale: Scale,
    pub caption: &'a Caption,
    pub is_numbered: bool,
    pub stars: Option<usize>,
    /// The pictures to put around the title.
    pub pair: Option<&'a Pair>,
}

/// The words of a header, each with its size.
struct Fitted<'a> {
    label: &'a str,
    label_size: f64,
    title: &'a str,
    title_size: f64,
    pair: Option<&'a Pair>,
}

impl<'a> HeaderLine<'a> {
    /// Drops the pictures before the words shrink far, and the level before the label does.
    fn fitted(&self, sizes: &HeaderSizes<'_>) -> Fitted<'a> {
        let Caption { label, graded_label, title } = self.caption;
        let label = if self.is_numbered { label.as_str() } else { "" };
        let pictures = PICTURES_WIDTH * self.frame.height();
        let short = sizes.label_beside(label, title);
        let with_pictures = self.pair.zip(sizes.fitting(short, title, pictures));
        let alone = || sizes.fitting(short, title, 0.0).map(|sizes| (None, sizes));
        let fitting = with_pictures.map(|(pair, sizes)| (Some(pair), sizes)).or_else(alone);
        if let Some((pair, [label_size, title_size])) = fitting
            && !title.is_empty()
            && self.second.height() == 0.0
        {
            return Fitted { label: short, label_size, title, title_size, pair };
        }
        let fits = |label: &&String| {
            self.is_numbered && sizes.width_of(label, self.scale.least) <= sizes.width
        };
        let label = graded_label.as_ref().filter(fits).map_or(label, String::as_str);
        let has_room =
            title.is_empty() && sizes.width_of(label, sizes.max_type) + pictures <= sizes.width;
        let pair = self.pair.filter(|_| has_room);
        Fitted { label, label_size: sizes.max_type, title: "", title_size: 0.0, pair }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let frame = self.frame;
        if frame.height() == 0.0 {
            return;
        }
        let sizes = HeaderSizes::new(canvas.style, self.scale, frame);
        let fitted = self.fitted(&sizes);
        if self.second.height() > 0.0 {
            canvas.text(&self.caption.title, canvas.heading(sizes.max_type), self.second);
        }
        let header = canvas.style.theme.header;
        if header == Header::Centred {
            return self.draw_centred(canvas, &fitted);
        }
        let is_reversed = header == Header::Bar && !canvas.medium.for_copier;
        let ink = if is_reversed { Colour::WHITE } else { canvas.palette.heading };
        let unit = self.scale.text;
        let mut room =
            Rect { x0: frame.x0 + sizes.pad, x1: frame.x0 + sizes.pad + sizes.width, ..frame };
        let mut stars_row = Rect { x0: frame.x1 - sizes.stars_width, ..frame };
        if is_reversed {
            canvas.add(Shape::new(Path::rect(frame)).filled(canvas.palette.heading));
            stars_row = stars_row.with_origin((stars_row.x0 - sizes.pad, stars_row.y0));
        } else if header == Header::Left {
            room.y1 -= 2.0 * unit;
            canvas.rule(
                frame.x0,
                frame.x1,
                frame.y1 - 0.6 * unit - 0.4,
                canvas.palette.accent,
                unit,
            );
        } else if header == Header::Bar {
            room.x0 = frame.x0;
        }

        let style = canvas.heading(fitted.label_size).aligned(Align::Left).coloured(ink);
        if header == Header::Badge && !fitted.label.is_empty() {
            room.x0 = draw_badge(canvas, fitted.label, style, room, sizes.pad);
            room.x1 += sizes.pad;
        } else if !fitted.label.is_empty() {
            room.x0 = draw_label(canvas, fitted.label, style, room).x1;
        }
        let pair = fitted.pair.filter(|_| !is_reversed);
        draw_title(
            canvas,
            fitted.title,
            canvas.heading(fitted.title_size).coloured(ink),
            room,
            pair,
            frame.center().x,
        );
        if let Some(level) = self.stars {
            canvas.stars(
                level,
                stars_row,
                if is_reversed { Colour::WHITE } else { canvas.palette.accent },
            );
        }
    }

    /// Draws the words between two rules, with the stars under them.
    fn draw_centred(&self, canvas: &mut Canvas<'_>, fitted: &Fitted<'_>) {
        let unit = self.scale.text;
        let mut frame = self.frame;
        let below = cut_bottom(&mut frame, 0.33 * self.frame.height());
        let (text, size) = match (fitted.label, fitted.title) {
            (label, "") => (label.to_owned(), fitted.label_size),
            ("", title) => (title.to_owned(), fitted.title_size),
            (label, title) => (format!("{label} · {title}"), fitted.title_size),
        };
        let pictures =
            if fitted.pair.is_some() { PICTURES_WIDTH * frame.height() / 2.0 } else { 0.0 };
        let taken = draw_label(canvas, &text, canvas.heading(size), frame.inflate(-pictures, 0.0));
        draw_pictures(canvas, fitted.pair, Rect { x0: taken.x0, x1: taken.x1, ..frame });
        let gap = pictures + 12.0 * unit;
        for (x0, x1) in [(frame.x0, taken.x0 - gap), (taken.x1 + gap, frame.x1)] {
            canvas.rule(x0, x1, taken.center().y + unit, canvas.palette.accent, 0.0);
        }
        if let Some(level) = self.stars {
            let star = below.height().min(9.0 * unit + 2.0);
            canvas.stars(
                level,
                Rect::from_center_size(below.center(), (5.0 * star, below.height())),
                canvas.palette.accent,
            );
        }
    }
}

/// Returns a label, or only its number if the whole does not fit.
fn short_enough<'a>(label: &'a str, style: TextStyle<'_>, room: Rect) -> &'a str {
    if style.set(label, room).is_some() { label } else { HeaderSizes::number_in(label) }
}

fn draw_label(canvas: &mut Canvas<'_>, label: &str, style: TextStyle<'_>, room: Rect) -> Rect {
    canvas.text(short_enough(label, style, room), style, room)
}

/// Draws a label on a badge with round ends, and returns the badge's right edge.
fn draw_badge(
    canvas: &mut Canvas<'_>,
    label: &str,
    style: TextStyle<'_>,
    room: Rect,
    pad: f64,
) -> f64 {
    let room =
        Rect::from_center_size(room.center(), (room.width(), room.height().min(1.55 * style.size)));
    let label = short_enough(label, style, room);
    let width = style.set(label, room).map_or(room.width(), |block| block.width());
    let badge = Rect { x0: room.x0 - pad, x1: room.x0 + width + pad, ..room };
    if canvas.medium.for_copier {
        canvas.outline(badge, badge.height(), style.colour, 1.2);
        canvas.text(label, style, room);
    } else {
        canvas.add(Shape::new(Path::rounded_rect(badge, badge.height())).filled(style.colour));
        canvas.text(label, style.coloured(Colour::WHITE), room);
    }
    badge.x1
}

/// Draws a title between its pictures, as near to `middle` as its room allows.
fn draw_title(
    canvas: &mut Canvas<'_>,
    title: &str,
    style: TextStyle<'_>,
    room: Rect,
    pair: Option<&Pair>,
    middle: f64,
) {
    let width = if title.is_empty() {
        0.0
    } else {
        style.set(title, room).map_or(room.width(), |block| block.width())
    };
    let pictures = if pair.is_some() { PICTURES_WIDTH * room.height() / 2.0 } else { 0.0 };
    // Where the line is full, the gap after the label comes first.
    let reach = width / 2.0 + pictures;
    let centre = middle.min(room.x1 - reach - 0.6 * style.size).max(room.x0 + reach + style.size);
    let centre = centre.min(room.x1 - reach);
    let frame = Rect::from_center_size((centre, room.center().y), (width + 0.01, room.height()));
    canvas.text(title, style, frame);
    draw_pictures(canvas, pair, frame);
}

fn draw_pictures(canvas: &mut Canvas<'_>, pair: Option<&Pair>, title: Rect) {
    let side = 0.9 * title.height();
    let middles = [title.x0 - 0.75 * side, title.x1 + 0.75 * side];
    for (picture, x) in
        pair.iter().flat_map(|pair| pair.ornaments().map(|end| &pair.pictures[end])).zip(middles)
    {
        canvas.picture(picture, Rect::from_center_size((x, title.center().y), (side, side)));
    }
}
