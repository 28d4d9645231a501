//! The front of the cover.

use super::CoverContext;
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Path, Picture, Shape};
use crate::geometry::{Rect, band, fit, narrowed};
use crate::read::fill;
use crate::style::Canvas;

/// Black text stands on a ground that is brighter than this, and white on any other.
const BRIGHT: u8 = 140;

impl CoverContext<'_> {
    pub(super) fn front(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let spec = self.book.spec;
        let colours = spec.style.theme.cover;
        let foot = if spec.subtitle.is_some() { 0.235 } else { 0.29 };
        let style = canvas.heading(96.0 * self.unit).coloured(colours.title);
        canvas.text(spec.shown_title(), style, band(room, 0.0, foot));
        if let Some(subtitle) = &spec.subtitle {
            let style = canvas.heading(27.0 * self.unit).coloured(colours.accent);
            canvas.text(subtitle, style, band(room, 0.235, 0.305));
        }

        let art = band(room, 0.32, 0.868);
        match &self.cover.picture {
            Some(picture) => self.own_art(canvas, picture, art),
            None => self.puzzle_art(canvas, art),
        }

        if self.book.puzzles.len() > 1 {
            self.pill(canvas, &self.claim(), band(room, 0.88, 0.94));
        }
        if let Some(author) = &spec.author {
            let style = canvas.heading(22.0 * self.unit).coloured(colours.title).dropped(1.0);
            canvas.text(author, style, band(room, 0.945, 1.0));
        }
    }

    /// How many puzzles the book has, and whether it has their solutions.
    fn claim(&self) -> String {
        let spec = self.book.spec;
        let count = fill(spec.phrase("cover_count"), &[("count", &self.book.puzzles.len())]);
        if self.book.plan.spots[0].solution.is_some_and(|spot| spot.volume == 0) {
            return format!("{count} · {}", spec.style.words.get("cover_solutions"));
        }
        count
    }

    fn pill(&self, canvas: &mut Canvas<'_>, text: &str, row: Rect) {
        let accent = canvas.style.theme.cover.accent;
        let ink = if accent.brightness() > BRIGHT { Colour::BLACK } else { Colour::WHITE };
        let style = canvas.heading(24.0 * self.unit).coloured(ink);
        let Some(block) = style.set(text, narrowed(row, 0.85)) else { return };
        let pill = narrowed(row, (block.width() + 1.2 * row.height()) / row.width());
        canvas.add(Shape::new(Path::rounded_rect(pill, row.height())).filled(accent));
        canvas.block(&block, style, row);
    }

    /// The user's picture, whole. A photo gets a rim, a drawing a card of its own proportions, and
    /// a photo that is cut out stands on the cover's ground.
    fn own_art(&self, canvas: &mut Canvas<'_>, picture: &Picture, art: Rect) {
        let photo = picture.photo();
        let rim = self.unit * if photo.is_some() { 7.0 } else { 24.0 };
        let frame =
            fit(picture.bounds, art.inflate(-rim, -rim)).transform_rect_bbox(picture.bounds);
        let card = frame.inflate(rim, rim);
        match photo.map(|photo| photo.decode().is_ok_and(|pixels| pixels.is_opaque())) {
            Some(false) => return canvas.picture_on_ground(picture, frame),
            Some(true) => {
                canvas.add(Shape::new(Path::rect(card)).filled(canvas.style.theme.cover.accent))
            }
            None => canvas.card(card, self.unit),
        }
        canvas.picture(picture, frame);
    }

    fn puzzle_art(&self, canvas: &mut Canvas<'_>, art: Rect) {
        let spec = self.book.spec;
        let puzzles = self.book.puzzles;
        // Of those that are as good to a thousandth, the first is taken.
        let showiest = || puzzles.iter().min_by_key(|made| (1000.0 * made.dullness()) as u64);
        let chosen = self.cover.puzzle.map_or_else(showiest, |number| puzzles.get(number - 1));
        if chosen.is_some_and(|made| made.draw_on_cover(canvas, art, self.unit)) {
            return;
        }
        if let Some(number) = self.cover.puzzle {
            let noun = spec.noun();
            let cause = format!("{noun} {number} is too fine to print on the cover");
            let fault =
                Diagnostic::error("too-fine", cause).advise(format!("choose a smaller {noun}"));
            canvas.report(fault.at(&self.cover.puzzle_at));
        }
        if let Some(motif) = spec.first_kind().motif(&spec.style) {
            motif.draw_on_cover(canvas, art, self.unit);
        }
    }
}
