//! The front of the cover, in each layout.

use super::context::CoverContext;
use crate::draw::{Colour, Item, Path, Shape, leaves};
use crate::geometry::{Affine, Point, Rect, band, covering, direction, narrowed, squares};
use crate::spec::Layout;
use crate::style::{Canvas, TextStyle};

const RAYS: u32 = 14;
/// The share of the front that the title takes above a puzzle from edge to edge.
const BANNER: f64 = 0.33;
/// The characters of a book that has no pictures of its own.
const DEFAULT_CHARACTERS: [&str; 2] = ["dog", "rocket"];

impl CoverContext<'_> {
    /// Draws what lies under the front's text. It may spill over the back, which is painted later.
    pub(super) fn backdrop(&self, canvas: &mut Canvas<'_>) {
        match self.cover.layout {
            Layout::Bold => self.sunburst(canvas),
            Layout::Full => self.edge_to_edge(canvas),
            Layout::Panel | Layout::Quiet => {}
        }
    }

    pub(super) fn front(&self, canvas: &mut Canvas<'_>, room: Rect) {
        match self.cover.layout {
            Layout::Panel => self.panel(canvas, room),
            Layout::Bold => self.bold(canvas, room),
            Layout::Full => self.full(canvas, room),
            Layout::Quiet => self.quiet(canvas, room),
        }
    }

    fn panel(&self, canvas: &mut Canvas<'_>, room: Rect) {
        self.titles(canvas, band(room, 0.0, 0.305), 96.0);
        let art = band(room, 0.32, 0.868);
        self.showcase(canvas, art);
        self.stickers(canvas, art, 0.1 * room.width());
        self.pill(canvas, band(room, 0.88, 0.94));
        self.author(canvas, band(room, 0.945, 1.0));
    }

    fn bold(&self, canvas: &mut Canvas<'_>, room: Rect) {
        self.titles(canvas, band(room, 0.0, 0.37), 150.0);
        let art = band(room, 0.385, 0.868);
        self.showcase(canvas, narrowed(art, 0.74));
        let side = (0.36 * room.width()).min(0.6 * art.height());
        let corners = [room.x0 - 0.1 * side, room.x1 - 0.9 * side];
        let pairs = &canvas.style.pairs;
        for (index, x) in corners.into_iter().enumerate() {
            let frame = Rect::from_origin_size((x, art.y1 - 0.98 * side), (side, side));
            match pairs.get(index) {
                Some(pair) => canvas.picture_on_ground(&pair.in_colour[0], frame),
                None if pairs.is_empty() => canvas.icon(DEFAULT_CHARACTERS[index], frame),
                None => canvas.picture_on_ground(&pairs[0].in_colour[1], frame),
            }
        }
        self.stickers(canvas, art, 0.125 * room.width());
        self.pill(canvas, band(room, 0.875, 0.945));
        self.author(canvas, band(room, 0.95, 1.0));
    }

    fn full(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let colours = canvas.style.theme.cover;
        let sheet = self.layout.front_with_bleed();
        let across = |rect: Rect| Path::rect(Rect { x0: sheet.x0, x1: sheet.x1 + 2.0, ..rect });
        let banner = Rect { y0: sheet.y0 - 2.0, ..band(room, 0.0, BANNER) };
        canvas.add(Shape::new(across(banner.inflate(0.0, 8.0 * self.unit))).filled(colours.accent));
        canvas.add(Shape::new(across(banner)).filled(colours.ground));
        self.titles(canvas, band(room, 0.0, BANNER - 0.01), 130.0);
        self.pill(canvas, band(room, 0.875, 0.945));
        if self.book.spec.author.is_some() {
            let foot = Rect { y1: sheet.y1 + 2.0, ..band(room, 0.955, 1.0) };
            canvas.add(Shape::new(across(foot)).filled(colours.ground));
        }
        self.author(canvas, band(room, 0.95, 1.0));
        self.stickers(canvas, band(room, BANNER + 0.03, 0.85), 0.115 * room.width());
    }

    fn quiet(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let colours = canvas.style.theme.cover;
        canvas.outline(room, 0.0, colours.accent, 3.0 * self.unit);
        canvas.outline(room.inflate(-8.0 * self.unit, -8.0 * self.unit), 0.0, colours.accent, 0.0);
        let room = room.inflate(-30.0 * self.unit, -26.0 * self.unit);
        self.titles(canvas, band(room, 0.03, 0.55), 112.0);
        let art = narrowed(band(room, 0.58, 0.85), 0.9);
        if self.cover.picture.is_some() || self.cover.puzzle.is_some() {
            self.showcase(canvas, art);
        } else {
            self.cards(canvas, &self.book.spec.kinds(), art);
        }
        let mut phrases = Vec::from_iter(self.cover.badge.clone());
        let claim = self.book.claim();
        if !claim.is_empty() {
            phrases.push(claim);
        }
        canvas.text(
            &phrases.join(" · "),
            self.lettering(canvas, 24.0).coloured(colours.second()),
            band(room, 0.87, 0.93),
        );
        self.author(canvas, band(room, 0.935, 1.0));
    }

    /// Draws the series, the title and the subtitle.
    fn titles(&self, canvas: &mut Canvas<'_>, frame: Rect, size: f64) {
        let spec = self.book.spec;
        let second = self.lettering(canvas, 30.0).coloured(canvas.style.theme.cover.second());
        let row = (0.16 * frame.height()).min(62.0 * self.unit);
        let mut title = frame;
        if let Some(line) = spec.series.line(canvas.words) {
            title.y0 += 0.7 * row;
            canvas.text(&line, second, Rect { y1: title.y0, ..frame });
        }
        if let Some(subtitle) = &spec.subtitle {
            title.y1 -= 1.15 * row;
            canvas.text(subtitle, second, Rect { y0: title.y1, ..frame });
        }
        let style = self.lettering(canvas, size);
        if self.cover.layout == Layout::Bold {
            self.outlined(canvas, spec.shown_title(), style, title);
        } else {
            canvas.text(spec.shown_title(), style, title);
        }
    }

    /// Draws text with a rim and a shadow, which are dark or white to stand out from the letters.
    fn outlined(&self, canvas: &mut Canvas<'_>, text: &str, style: TextStyle<'_>, frame: Rect) {
        let mut letters = canvas.blank();
        let size = style.set(text, frame).map_or(0.0, |block| block.size);
        letters.text(text, style, frame);
        let dark = canvas.style.theme.cover.ground.mixed(Colour::BLACK, 0.68);
        let rim = style.colour.most_legible([dark, Colour::WHITE]);
        for drop in [0.05, 0.0] {
            for shape in as_shapes(letters.items()) {
                let Item::Shape(shape) = shape.transformed(Affine::translate((0.0, drop * size)))
                else {
                    continue;
                };
                canvas.add(shape.filled(rim).stroked(rim, (0.12 * size).max(1.0)));
            }
        }
        canvas.text(text, style, frame);
    }

    fn author(&self, canvas: &mut Canvas<'_>, row: Rect) {
        if let Some(author) = &self.book.spec.author {
            canvas.text(author, self.lettering(canvas, 22.0).dropped(1.0), row);
        }
    }

    /// Draws the book's claim on a rounded strip.
    fn pill(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let accent = canvas.style.theme.cover.accent;
        let style = self.lettering(canvas, 28.0).coloured(accent.ink());
        let claim = self.book.claim();
        if claim.is_empty() {
            return;
        }
        let Some(block) = style.set(&claim, narrowed(row, 0.85)) else { return };
        let pill = narrowed(row, (block.width() + 1.2 * row.height()) / row.width());
        canvas.add(Shape::new(Path::rounded_rect(pill, row.height())).filled(accent));
        canvas.block(&block, style, row);
    }

    /// Draws the volume's number and the badge in the top corners of `art`.
    fn stickers(&self, canvas: &mut Canvas<'_>, art: Rect, radius: f64) {
        let colours = canvas.style.theme.cover;
        let radius = radius.min(0.3 * art.height()).max(22.0);
        let mut sticker = |text: &str, outline: Path, ground: Colour, size: f64| {
            let words =
                Rect::from_center_size(outline.bounds().center(), (1.4 * radius, 1.2 * radius));
            canvas.add(
                Shape::new(outline)
                    .filled(ground)
                    .stroked(ground.ink(), (3.0 * self.unit).max(1.0)),
            );
            let style = self.lettering(canvas, size / self.unit).coloured(ground.ink());
            canvas.text(text, style, words);
        };
        if let Some(volume) = self.book.spec.series.volume {
            let centre = Point::new(art.x0 + 0.7 * radius, art.y0 + 0.8 * radius);
            sticker(&volume.to_string(), Path::circle(centre, 0.8 * radius), colours.title, radius);
        }
        if let Some(badge) = &self.cover.badge {
            let centre = Point::new(art.x1 - 0.85 * radius, art.y0 + radius);
            sticker(
                badge,
                Path::star(centre, 1.1 * radius, 16, 0.86),
                colours.accent,
                0.5 * radius,
            );
        }
    }

    fn sunburst(&self, canvas: &mut Canvas<'_>) {
        let front = self.layout.front;
        let centre = band(front, 0.62, 0.62).center();
        let reach = 2.0 * front.size().max_side();
        let mut rays = Path::default();
        for ray in 0..RAYS {
            let edge =
                |half: f64| centre + direction((f64::from(ray) + half) / f64::from(RAYS)) * reach;
            rays.add_polygon(&[centre, edge(0.25), edge(0.75)]);
        }
        let colours = canvas.style.theme.cover;
        let lighter = colours.ground.mixed(colours.title.ink(), 0.16);
        canvas.add(Shape::new(rays).filled(lighter));
    }

    /// Draws the user's picture, a puzzle so large that it runs off the edges, or one of each kind.
    fn edge_to_edge(&self, canvas: &mut Canvas<'_>) {
        let sheet = band(self.layout.front_with_bleed(), BANNER, 1.0);
        let kinds = self.book.spec.kinds();
        let mut large = canvas.blank();
        large.add(Shape::new(Path::rect(sheet.inflate(2.0, 2.0))).filled(Colour::WHITE));
        if let Some(picture) = &self.cover.picture {
            large.picture_exactly(picture, covering(picture.bounds, sheet));
        } else if (kinds.len() == 1 || self.cover.puzzle.is_some())
            && let Some(puzzle) = self.chosen_puzzle()
        {
            let frame = if puzzle.may_run_off_cover() {
                covering(puzzle.bounds(false), enlarged(sheet, 1.1))
            } else {
                narrowed(band(self.layout.front, BANNER + 0.03, 0.8), 0.86)
            };
            puzzle.draw_vignette(&mut large, frame, true);
        } else {
            let block = covering(Rect::new(0.0, 0.0, 1.0, 1.0), enlarged(sheet, 1.05));
            for (index, square) in squares(4, block, 14.0 * self.unit).into_iter().enumerate() {
                // With two kinds, the second row is the first reversed.
                let shift = if kinds.len() == 2 { index / 2 } else { 0 };
                let kind = kinds[(index + shift) % kinds.len()];
                if let Some(motif) = kind.motif(canvas.style) {
                    motif.draw_vignette(&mut large, square, true);
                }
            }
        }
        // Text becomes shapes, since a printer allows no text to be cut.
        canvas.extend(as_shapes(large.items()));
    }
}

/// Flattens items, and replaces each text by its outline.
fn as_shapes(items: &[Item]) -> Vec<Item> {
    let shaped = |item: &Item| match item {
        Item::Text(text) => {
            Shape::new(text.line.outline()).placed(text.transform).filled(text.colour).into()
        }
        other => other.clone(),
    };
    leaves(items).map(shaped).collect()
}

fn enlarged(rect: Rect, by: f64) -> Rect {
    Rect::from_center_size(rect.center(), rect.size() * by)
}
