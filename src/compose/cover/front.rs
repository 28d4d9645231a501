//! The front of the cover, in each layout.

use super::context::CoverContext;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Point, Rect, band, narrowed};
use crate::spec::Layout;
use crate::style::Canvas;
use crate::text::Align;

/// A title with a headline takes at most this share of the front, above a puzzle and without one.
const MAX_TITLE_SHARE: f64 = 0.47;
const MAX_LONE_TITLE_SHARE: f64 = 0.6;
/// The share of the front at which the line that counts the puzzles begins.
const FOOT: f64 = 0.875;
/// The least radius of a sticker, in points.
const MIN_STICKER: f64 = 22.0;

impl<'a> CoverContext<'a> {
    /// Returns the share of `room` that the title takes: what its headline wants, or else `usual`.
    pub(super) fn title_share(&self, room: Rect, usual: f64) -> f64 {
        let max_share = if self.shows_puzzles() { MAX_TITLE_SHARE } else { MAX_LONE_TITLE_SHARE };
        self.headlined_height(room.width())
            .map_or(usual, |height| (height / room.height()).min(max_share))
    }

    /// The user's art takes the place of our puzzles, unless the spec asks for both.
    pub(super) fn shows_puzzles(&self) -> bool {
        self.cover.background.is_none()
            || self.cover.puzzle.is_some()
            || self.cover.picture.is_some()
    }

    pub(super) fn front(&self, canvas: &mut Canvas<'a>, room: Rect) {
        match self.cover.layout {
            Layout::Clear => self.clear(canvas, room),
            _ if self.cover.background.is_some() => self.panel(canvas, room),
            Layout::Panel => self.panel(canvas, room),
            Layout::Bold => self.bold(canvas, room),
            Layout::Full => self.full(canvas, room),
            Layout::Quiet => self.quiet(canvas, room),
            Layout::Modern => self.modern(canvas, room),
        }
    }

    fn foot(&self, canvas: &mut Canvas<'_>, room: Rect) {
        self.pill(canvas, band(room, FOOT, 0.94));
        self.author(canvas, band(room, 0.95, 1.0));
    }

    /// Returns what the stickers leave of `art`, so that they hide no puzzle.
    fn between_stickers(&self, art: Rect) -> Rect {
        if self.has_stickers() { narrowed(art, 0.66) } else { art }
    }

    pub(super) fn has_stickers(&self) -> bool {
        self.cover.badge.is_some() || self.book.spec.series.volume.is_some()
    }

    fn panel(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let share = self.title_share(room, 0.305);
        self.titles(
            canvas,
            band(room, 0.0, share),
            if self.shows_puzzles() { 96.0 } else { 120.0 },
        );
        let art = band(room, share + 0.015, FOOT - 0.012);
        if self.shows_puzzles() {
            self.showcase(canvas, self.between_stickers(art));
        }
        self.stickers(canvas, art, 0.1 * room.width());
        self.foot(canvas, room);
    }

    fn bold(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let share = self.title_share(room, 0.37);
        self.titles(canvas, band(room, 0.0, share), 150.0);
        let art = band(room, share + 0.015, FOOT - 0.012);
        let characters = self.characters();
        let middle =
            if characters.is_empty() { self.between_stickers(art) } else { narrowed(art, 0.6) };
        self.showcase(canvas, middle);
        // They reach into the margin, and stay clear of the puzzles.
        let side = (0.25 * room.width()).min(0.55 * art.height());
        for (picture, left) in characters.into_iter().zip([middle.x0 - side, middle.x1]) {
            canvas.picture_on_ground(
                picture,
                Rect::from_origin_size((left, art.y1 - side), (side, side)),
            );
        }
        self.stickers(canvas, art, 0.1 * room.width());
        self.foot(canvas, room);
    }

    /// Fills a strip of the front from edge to edge.
    fn band_across(&self, canvas: &mut Canvas<'_>, strip: Rect, colour: Colour) {
        let sheet = self.layout.front_with_bleed();
        let y0 = strip.y0.max(sheet.y0 - 2.0);
        let y1 = strip.y1.min(sheet.y1 + 2.0);
        canvas.add(
            Shape::new(Path::rect(Rect::new(sheet.x0, y0, sheet.x1 + 2.0, y1))).filled(colour),
        );
    }

    fn full(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let colours = canvas.style.theme.cover;
        let share = self.banner_share(room);
        let banner = Rect { y0: f64::MIN, ..band(room, 0.0, share) };
        self.band_across(canvas, banner.inflate(0.0, 8.0 * self.unit), colours.accent);
        self.band_across(canvas, banner, colours.ground);
        self.titles(canvas, band(room, 0.0, share - 0.01), 130.0);
        if self.book.spec.author.is_some() {
            self.band_across(
                canvas,
                Rect { y1: f64::MAX, ..band(room, 0.948, 1.0) },
                colours.ground,
            );
        }
        self.foot(canvas, room);
        self.stickers(canvas, band(room, share + 0.03, 0.85), 0.115 * room.width());
    }

    fn quiet(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let colours = canvas.style.theme.cover;
        canvas.outline(room, 0.0, colours.accent, 3.0 * self.unit);
        canvas.outline(room.inflate(-8.0 * self.unit, -8.0 * self.unit), 0.0, colours.accent, 0.0);
        let room = room.inflate(-30.0 * self.unit, -26.0 * self.unit);
        let share = self.title_share(room, 0.46);
        self.titles(canvas, band(room, 0.03, 0.03 + share), 112.0);
        let art = narrowed(band(room, share + 0.07, 0.85), 0.9);
        if self.cover.picture.is_some() || self.cover.puzzle.is_some() {
            self.showcase(canvas, art);
        } else {
            self.cards(canvas, art);
        }
        let mut phrases = Vec::from_iter(self.cover.badge.clone());
        phrases.push(self.strip());
        phrases.retain(|phrase| !phrase.is_empty());
        self.lesser_line(canvas, &phrases.join(" · "), 24.0, band(room, 0.87, 0.93));
        self.author(canvas, band(room, 0.94, 1.0));
    }

    /// Plain, large words between two bands, and one puzzle with a pencil beside it.
    fn clear(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let accent = canvas.style.theme.cover.accent;
        let on_band = self.lettering(canvas, 54.0).coloured(accent.ink());
        let promise = canvas.words.get("cover_large_print").to_uppercase();
        let is_promised = canvas.style.is_large_print()
            && !promise.is_empty()
            && !self.book.spec.shown_title().to_uppercase().contains(&promise);
        let top = if is_promised { 0.095 } else { 0.0 };
        self.band_across(canvas, Rect { y0: f64::MIN, ..band(room, 0.0, top - 0.01) }, accent);
        if is_promised {
            canvas.text(&promise, on_band, band(room, 0.0, top - 0.015));
        }
        let bottom = top + self.title_share(room, 0.3).min(0.42);
        self.titles(canvas, band(room, top, bottom), 110.0);

        let art = band(room, bottom + 0.012, FOOT - 0.02);
        let middle = narrowed(art, 0.68);
        if self.shows_puzzles() {
            self.showcase(canvas, middle);
            let top = if self.cover.badge.is_some() { 0.42 } else { 0.1 };
            self.pencil(canvas, Rect { x0: middle.x1, ..band(art, top, 1.0) });
        }
        self.stickers(canvas, art, 0.095 * room.width());

        let foot = band(room, FOOT, 1.0);
        self.band_across(canvas, Rect { y1: f64::MAX, ..foot }, accent);
        let [strip, author] = [band(foot, 0.08, 0.68), band(foot, 0.7, 1.05)];
        canvas.text(&self.strip(), self.lettering(canvas, 38.0).coloured(accent.ink()), strip);
        let name = self.book.spec.author.as_deref().unwrap_or("");
        canvas.text(name, self.lettering(canvas, 22.0).coloured(accent.ink()), author);
    }

    /// Words flush left, above a puzzle that leans off the corner.
    fn modern(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let share = self.title_share(room, 0.36);
        self.author(canvas, band(room, 0.0, 0.045));
        self.titles(canvas, band(room, 0.05, 0.05 + share), 120.0);
        self.pill(canvas, band(room, share + 0.065, share + 0.125));
        // The stickers stand in a column beside the puzzle.
        let radius = 0.1 * room.width();
        let column = Rect { x1: room.x0 + 1.9 * radius, ..band(room, share + 0.17, 1.0) };
        self.volume_sticker(canvas, column, radius);
        let below = if self.book.spec.series.volume.is_some() { 2.0 * radius } else { 0.0 };
        self.badge_sticker(canvas, Rect { y0: column.y0 + below, ..column }, radius);
    }

    /// Draws the volume's number and the badge in the top corners of `art`.
    fn stickers(&self, canvas: &mut Canvas<'_>, art: Rect, radius: f64) {
        let radius = radius.min(0.3 * art.height());
        self.volume_sticker(canvas, art, radius);
        self.badge_sticker(canvas, art, radius);
    }

    fn volume_sticker(&self, canvas: &mut Canvas<'_>, art: Rect, radius: f64) {
        let Some(volume) = self.book.spec.series.volume else { return };
        let radius = radius.max(MIN_STICKER);
        let centre = Point::new(art.x0 + 0.7 * radius, art.y0 + 0.8 * radius);
        let ground = canvas.style.theme.cover.title;
        let outline = Path::circle(centre, 0.8 * radius);
        self.sticker(canvas, &volume.to_string(), (outline, ground), [radius, radius]);
    }

    fn badge_sticker(&self, canvas: &mut Canvas<'_>, art: Rect, radius: f64) {
        let Some(badge) = &self.cover.badge else { return };
        let radius = radius.max(MIN_STICKER);
        let centre = Point::new(art.x1 - 0.85 * radius, art.y0 + radius);
        let ground = canvas.style.theme.cover.accent;
        let outline = Path::star(centre, 1.1 * radius, 16, 0.86);
        self.sticker(canvas, badge, (outline, ground), [radius, 0.5 * radius]);
    }

    fn sticker(
        &self,
        canvas: &mut Canvas<'_>,
        text: &str,
        (outline, ground): (Path, Colour),
        [radius, type_size]: [f64; 2],
    ) {
        let words = Rect::from_center_size(outline.bounds().center(), (1.4 * radius, 1.2 * radius));
        let rim = (3.0 * self.unit).max(1.0);
        canvas.add(Shape::new(outline).filled(ground).stroked(ground.ink(), rim));
        let style = self.lettering(canvas, type_size / self.unit).coloured(ground.ink());
        canvas.text(text, style.aligned(Align::Centre), words);
    }
}
