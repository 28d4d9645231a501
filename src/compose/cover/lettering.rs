//! The words on a front: its title, with a headline that fills the width, and the lesser lines.

use std::sync::Arc;

use super::context::CoverContext;
use crate::draw::{Colour, Item, Line, Path, Shape, Text, leaves};
use crate::geometry::{Affine, Rect, cut_bottom, cut_top, narrowed};
use crate::spec::{Headline, Layout};
use crate::style::{Canvas, TextStyle};
use crate::text::Align;

/// A headline of several words takes two lines if one would be lower than this share of its width.
const MIN_LINE_SHARE: f64 = 0.17;
/// With a headline in two lines, the title takes at most this share of the front.
const TWO_LINE_SHARE: f64 = 0.44;
/// The gap between the lines of a headline and around it, on a letter-sized front, in points.
const HEADLINE_GAP: f64 = 13.0;
/// The height of a row of the title's other words, and of a subtitle, on such a front.
const LESSER_ROW: f64 = 64.0;
const SUBTITLE_ROW: f64 = 38.0;
/// The width of the rim around outlined letters, and the drop of their shadow, in ems.
const RIM: f64 = 0.12;
const SHADOW: f64 = 0.05;

impl CoverContext<'_> {
    fn is_outlined(&self) -> bool {
        self.cover.layout == Layout::Bold || self.cover.background.is_some()
    }

    /// Draws the series, the title and the subtitle in `frame`.
    pub(super) fn titles(&self, canvas: &mut Canvas<'_>, mut frame: Rect, size: f64) {
        let spec = self.book.spec;
        let row = (0.16 * frame.height()).min(62.0 * self.unit);
        if let Some(line) = spec.series.line(canvas.words) {
            self.lesser_line(canvas, &line, 30.0, cut_top(&mut frame, 0.7 * row));
        }
        if let Some(subtitle) = &spec.subtitle {
            let height =
                if self.cover.headline.is_some() { SUBTITLE_ROW * self.unit } else { 1.15 * row };
            let size = if self.cover.headline.is_some() { 26.0 } else { 30.0 };
            self.lesser_line(canvas, subtitle, size, cut_bottom(&mut frame, height));
        }
        match &self.cover.headline {
            Some(headline) => self.headlined_title(canvas, headline, frame),
            None => {
                self.title_text(canvas, spec.shown_title(), self.lettering(canvas, size), frame)
            }
        }
    }

    /// Returns the height of all that stands around a headline.
    fn height_around(&self, headline: &Headline) -> f64 {
        let spec = self.book.spec;
        let rows =
            [&headline.before, &headline.after].iter().filter(|text| !text.is_empty()).count();
        let small = [spec.subtitle.is_some(), spec.series.line(&spec.style.words).is_some()];
        let small = small.into_iter().filter(|&is_there| is_there).count();
        self.unit * (HEADLINE_GAP + LESSER_ROW * rows as f64 + SUBTITLE_ROW * small as f64)
    }

    fn height_of_lines(&self, lines: &[Arc<Line>], width: f64) -> f64 {
        lines.iter().map(|line| height_at(line, width) + HEADLINE_GAP * self.unit).sum()
    }

    /// Returns the height that the title and its lesser lines want, if it has a headline.
    pub(super) fn headlined_height(&self, width: f64) -> Option<f64> {
        let headline = self.cover.headline.as_ref()?;
        Some(
            self.height_of_lines(&self.headline_lines(headline, width), width)
                + self.height_around(headline),
        )
    }

    /// Returns a headline in one line or, if there is room to fill the width with both, in the two
    /// that are most alike.
    fn headline_lines(&self, headline: &Headline, width: f64) -> Vec<Arc<Line>> {
        let text = &headline.text;
        if text.contains('\n') {
            return text.lines().map(|line| self.face.line(line)).collect();
        }
        let whole = self.face.line(text);
        let halves = text
            .match_indices(' ')
            .map(|(at, _)| [&text[..at], &text[at + 1..]].map(|half| self.face.line(half)));
        let unevenness = |[first, second]: &[Arc<Line>; 2]| (first.advance - second.advance).abs();
        let spare = TWO_LINE_SHARE * self.layout.front.height() - self.height_around(headline);
        let gains = |halves: &[Arc<Line>; 2]| {
            height_at(&whole, width) < MIN_LINE_SHARE * width
                && self.height_of_lines(halves, width) <= spare
        };
        halves
            .min_by(|a, b| unevenness(a).total_cmp(&unevenness(b)))
            .filter(gains)
            .map_or(vec![whole], Vec::from)
    }

    fn headlined_title(&self, canvas: &mut Canvas<'_>, headline: &Headline, mut frame: Rect) {
        let style = self.lettering(canvas, 50.0);
        let row = (LESSER_ROW * self.unit).min(0.36 * frame.height());
        if !headline.before.is_empty() {
            self.title_text(canvas, &headline.before, style, cut_top(&mut frame, row));
        }
        if !headline.after.is_empty() {
            self.title_text(canvas, &headline.after, style, cut_bottom(&mut frame, row));
        }
        let gap = HEADLINE_GAP * self.unit;
        let lines = self.headline_lines(headline, frame.width());
        let height_per_width: f64 = lines.iter().map(|line| height_at(line, 1.0)).sum();
        let gaps = gap * (lines.len() + 1) as f64;
        let width = frame.width().min((frame.height() - gaps).max(1.0) / height_per_width);
        let left =
            if style.align == Align::Left { frame.x0 } else { frame.center().x - width / 2.0 };
        let mut top = frame.center().y - (width * height_per_width + gaps) / 2.0 + gap;
        let colours = canvas.style.theme.cover;
        let colour =
            if self.cover.layout == Layout::Clear { colours.title } else { colours.second() };
        for line in lines {
            let Some(ink) = line.ink else { continue };
            let size = width / ink.width();
            let transform = Affine::translate((left, top))
                * Affine::scale(size)
                * Affine::translate(-ink.origin().to_vec2());
            let text = Item::Text(Text { line, transform, colour });
            // A rim in step with such large letters would run them together.
            self.rim(canvas, std::slice::from_ref(&text), colour, size.min(130.0 * self.unit));
            canvas.add(text);
            top += size * ink.height() + gap;
        }
    }

    fn title_text(&self, canvas: &mut Canvas<'_>, text: &str, style: TextStyle<'_>, frame: Rect) {
        let mut letters = canvas.blank();
        let size = style.set(text, frame).map_or(0.0, |block| block.size);
        letters.text(text, style, frame);
        self.rim(canvas, letters.items(), style.colour, size);
        canvas.text(text, style, frame);
    }

    /// Draws a rim and a shadow for letters, where the ground is too busy for them to stand alone.
    fn rim(&self, canvas: &mut Canvas<'_>, letters: &[Item], colour: Colour, size: f64) {
        if !self.is_outlined() {
            return;
        }
        let dark = canvas.style.theme.cover.ground.mixed(Colour::BLACK, 0.75);
        let rim = colour.most_legible([dark, Colour::WHITE]);
        for drop in [SHADOW, 0.0] {
            for shape in as_shapes(letters) {
                if let Item::Shape(shape) = shape.transformed(Affine::translate((0.0, drop * size)))
                {
                    canvas.add(shape.filled(rim).stroked(rim, (RIM * size).max(1.0)));
                }
            }
        }
    }

    /// Draws a small line. Over the user's art it stands on a plate of the cover's own colour.
    pub(super) fn lesser_line(&self, canvas: &mut Canvas<'_>, text: &str, size: f64, frame: Rect) {
        let colours = canvas.style.theme.cover;
        let colour = if self.cover.headline.is_some() { colours.title } else { colours.second() };
        let style = self.lettering(canvas, size).coloured(colour);
        if self.cover.background.is_none() {
            canvas.text(text, style, frame);
            return;
        }
        let inner = frame.inflate(-12.0 * self.unit, -2.0 * self.unit);
        let taken = canvas.blank().text(text, style, inner);
        let plate =
            Path::rounded_rect(taken.inflate(12.0 * self.unit, 2.0 * self.unit), 8.0 * self.unit);
        canvas.add(Shape::new(plate).filled(colours.ground));
        canvas.text(text, style, inner);
    }

    pub(super) fn author(&self, canvas: &mut Canvas<'_>, row: Rect) {
        if let Some(author) = &self.book.spec.author {
            self.lesser_line(canvas, author, 22.0, row);
        }
    }

    /// Returns the line that counts the puzzles, or the user's own in its place.
    pub(super) fn strip(&self) -> String {
        self.cover.strip.clone().unwrap_or_else(|| self.book.claim())
    }

    /// Draws that line on a strip with round ends, or with square ones at the left.
    pub(super) fn pill(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let accent = canvas.style.theme.cover.accent;
        let style = self.lettering(canvas, 28.0).coloured(accent.ink());
        let text = self.strip();
        if text.is_empty() {
            return;
        }
        let inner = row.inflate(-0.6 * row.height(), 0.0);
        let width = style.set(&text, inner).map_or(inner.width(), |block| block.width())
            + 1.2 * row.height();
        let strip = match style.align {
            Align::Left => Path::rect(Rect { x1: row.x0 + width, ..row }),
            _ => Path::rounded_rect(narrowed(row, width / row.width()), row.height()),
        };
        canvas.add(Shape::new(strip).filled(accent));
        canvas.text(&text, style, inner);
    }
}

/// Returns the height of a line's ink when it is `width` wide.
fn height_at(line: &Line, width: f64) -> f64 {
    line.ink.map_or(0.0, |ink| width * ink.height() / ink.width())
}

/// Flattens items, and replaces each text by its outline.
pub(super) fn as_shapes(items: &[Item]) -> Vec<Item> {
    let shaped = |item: &Item| match item {
        Item::Text(text) => {
            Shape::new(text.line.outline()).placed(text.transform).filled(text.colour).into()
        }
        other => other.clone(),
    };
    leaves(items).map(shaped).collect()
}
