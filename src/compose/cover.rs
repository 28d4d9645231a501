//! The wraparound cover, in the theme's colours even when the book is black and white.

use super::canvas::Canvas;
use super::marks::{Marks, fit};

use super::{Composed, Scene, ornament};
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Item, Page, Path, Picture, Shape, Stroke, Text};
use crate::geometry::{Affine, INCH, Point, Rect, band, centre, narrowed, scale_of, tiles};
use crate::maze::{Grid, Look, Maze};
use crate::plan::{FINEST_CORRIDOR, LEAST_TYPE, Wrap};
use crate::spec::{Border, Cover};

/// A maze of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 260.0;

impl<'a> Scene<'a> {
    pub fn cover(&self, cover: &'a Cover, wrap: &Wrap) -> Composed {
        let theme = &self.spec.style.theme;
        let mut canvas = Canvas::new(self.spec);
        (canvas.palette, canvas.black_text, canvas.place) = (theme.colour, false, &cover.place);
        let unit = (wrap.front.area() / (612.0 * 792.0)).sqrt();
        canvas.add(
            Shape::new(Path::rect(wrap.size.to_rect().inflate(2.0, 2.0)))
                .filled(theme.cover.ground),
        );
        self.pattern(&mut canvas, wrap, unit);
        let inset = (40.0 * unit).max(wrap.safe + 4.0);
        self.front(&mut canvas, cover, wrap.front.inflate(-inset, -inset), unit);
        self.back(&mut canvas, cover, wrap, wrap.back.inflate(-inset, -inset), unit);
        wrap.spine_text.inspect(|&zone| self.spine(&mut canvas, zone));
        let (items, faults) = canvas.finish();
        let page = Page { trim: wrap.back.union(wrap.front), ..Page::new(wrap.size, items) };
        Composed { page, placements: Vec::new(), faults }
    }

    /// A tone-on-tone maze on each panel, off the outer edges and clear of the folds.
    fn pattern(&self, canvas: &mut Canvas<'_>, wrap: &Wrap, unit: f64) {
        let (cell, colour) = (34.0 * unit, self.spec.style.theme.cover.pattern);
        let count = |length: f64| (length / cell) as u32 + 3;
        let Some(maze) =
            ornament::maze(Grid::Square, None, count(wrap.front.width()), count(wrap.size.height))
        else {
            return;
        };
        let look = Look::plain(colour, 0.26, cell);
        let reach = maze.figure.bounds.width() * cell / 2.0 + cell;
        for x in [wrap.spine.x0 - reach, wrap.spine.x1 + reach] {
            let at = centre(maze.figure.bounds, Point::new(x, wrap.spine.center().y), cell);
            canvas.extend(maze.figure.paint(at, &look).into_iter().take(1));
        }
    }

    fn card(&self, canvas: &mut Canvas<'_>, rect: Rect, unit: f64) {
        let theme = &self.spec.style.theme;
        let (radius, width) = if theme.border == Border::Double { (0.0, 2.5) } else { (20.0, 7.0) };
        let path = Path::rounded_rect(
            rect.inflate(-width * unit / 2.0, -width * unit / 2.0),
            radius * unit,
        );
        canvas.add(
            Shape::new(path)
                .filled(Colour::WHITE)
                .stroked(theme.cover.accent, (width * unit).max(1.0)),
        );
    }

    fn front(&self, canvas: &mut Canvas<'_>, cover: &Cover, room: Rect, unit: f64) {
        let (spec, colours) = (self.spec, self.spec.style.theme.cover);
        let foot = if spec.subtitle.is_some() { 0.235 } else { 0.29 };
        canvas.text(
            self.title(),
            canvas.heading(96.0 * unit).coloured(colours.title),
            band(room, 0.0, foot),
        );
        if let Some(subtitle) = &spec.subtitle {
            canvas.text(
                subtitle,
                canvas.heading(27.0 * unit).coloured(colours.accent),
                band(room, 0.235, 0.305),
            );
        }
        let art = band(room, 0.32, 0.868);
        match &cover.picture {
            Some(picture) => self.own_art(canvas, picture, art, unit),
            None => self.maze_art(canvas, cover, art, unit),
        }
        let count = spec.words.with("cover_count", &[("count", &self.mazes.len())]);
        let has_solutions = self.plan.spots[0].1.is_some_and(|spot| spot.volume == 0);
        let claim = if has_solutions {
            format!("{count} · {}", spec.words.get("cover_solutions"))
        } else {
            count
        };
        let (row, style) =
            (band(room, 0.88, 0.94), canvas.heading(24.0 * unit).coloured(colours.ground));
        if let Some(block) = style.set(&claim, narrowed(row, 0.85)).filter(|_| self.mazes.len() > 1)
        {
            let pill = narrowed(row, (block.width() + 1.2 * row.height()) / row.width());
            canvas.add(Shape::new(Path::rounded_rect(pill, row.height())).filled(colours.accent));
            let ink = if colours.accent.brightness() > 140 { Colour::BLACK } else { Colour::WHITE };
            canvas.block(&block, style.coloured(ink), row);
        }
        if let Some(author) = &spec.author {
            canvas.text(
                author,
                canvas.heading(22.0 * unit).coloured(colours.title).dropped(1.0),
                band(room, 0.945, 1.0),
            );
        }
    }

    /// The user's picture, whole, on a card of its own proportions.
    fn own_art(&self, canvas: &mut Canvas<'_>, picture: &Picture, art: Rect, unit: f64) {
        let rim = if picture.pixels().is_some() { 7.0 } else { 24.0 } * unit;
        let frame = crate::geometry::fit(picture.bounds, art.inflate(-rim, -rim))
            .transform_rect_bbox(picture.bounds);
        let accent = self.spec.style.theme.cover.accent;
        match picture.pixels() {
            Some(_) => canvas.add(Shape::new(Path::rect(frame.inflate(rim, rim))).filled(accent)),
            None => self.card(canvas, frame.inflate(rim, rim), unit),
        }
        canvas.picture(picture, frame);
    }

    fn maze_art(&self, canvas: &mut Canvas<'_>, cover: &Cover, art: Rect, unit: f64) {
        // Shapes and unusual grids sell better than plain squares.
        let dullness = |&at: &usize| {
            let (maze, layout) = (&self.mazes[at], &self.plan.jobs[at].layout);
            let plain = f64::from(
                2 * u8::from(layout.shape.is_none()) + u8::from(layout.grid != Grid::Circle),
            );
            (1000.0 * (libm::log(maze.cells as f64 / SHOWY_CELLS).abs() + 0.4 * plain)) as u64
        };
        let chosen = cover
            .maze
            .as_ref()
            .map(|(number, _)| number - 1)
            .or((0..self.mazes.len()).min_by_key(dullness));
        let (pairs, look) = (&self.spec.style.pairs, canvas.puzzle_look());
        // Fine lines vanish on a shop's thumbnail.
        let look = Look { weight: look.weight.max(0.14), heaviest: look.heaviest.max(4.0), ..look };
        let (arrow, picture) =
            ((18.0 * unit).max(10.0), if pairs.is_empty() { 0.0 } else { 44.0 * unit });
        let pad = 14.0 * unit;
        let room = art.inflate(-pad - 6.0 * unit, -pad - arrow.max(picture) - 4.0);
        let motif = ornament::motif(self.spec);
        let own = chosen.map(|at| &self.mazes[at]).filter(|maze| is_legible(maze, room, &look));
        if let Some((number, place)) = cover.maze.as_ref().filter(|_| own.is_none()) {
            let fault = Diagnostic::error(
                "too-fine",
                format!("maze {number} is too fine to print on the cover"),
            );
            canvas.report(fault.advise("choose a smaller maze").at(place));
        }
        let Some(maze) = own.or(motif.as_ref()) else { return };
        let walls = fit(&maze.figure, room, &look).transform_rect_bbox(maze.figure.bounds);
        let card = narrowed(art, ((walls.width() + 5.0 * pad) / art.width()).clamp(0.75, 1.0));
        self.card(canvas, card, unit);
        let pictures = pairs.first().map(|pair| (&pair.in_colour, picture));
        let marks = Marks {
            stage: card.inflate(-pad, -pad),
            room,
            arrow,
            label: canvas.heading(14.0 * unit),
            pictures,
        };
        marks.draw(canvas, &maze.figure, &look);
    }

    fn back(&self, canvas: &mut Canvas<'_>, cover: &Cover, wrap: &Wrap, room: Rect, unit: f64) {
        let (spec, colours) = (self.spec, self.spec.style.theme.cover);
        let room = Rect { y1: wrap.barcode.y0 - 18.0 * unit, ..room };
        canvas.text(
            self.title(),
            canvas.heading(40.0 * unit).coloured(colours.title),
            band(room, 0.0, 0.16),
        );
        let blurb = cover.blurb.as_ref().or(spec.subtitle.as_ref());
        if let Some(text) = blurb {
            let (frame, style) = (band(room, 0.19, 0.57), canvas.body(19.0 * unit));
            let (pad, words) = (26.0 * unit, frame.inflate(-26.0 * unit, -26.0 * unit));
            let height = style.set(text, words).map_or(words.height(), |block| block.height());
            self.card(
                canvas,
                Rect::from_center_size(frame.center(), (frame.width(), height + 2.0 * pad)),
                unit,
            );
            canvas.text(text, style, words);
        }
        self.samples(
            canvas,
            if blurb.is_some() { band(room, 0.61, 1.0) } else { band(room, 0.3, 0.8) },
            unit,
        );
        canvas.add(Shape::new(Path::rect(wrap.barcode)).filled(Colour::WHITE));
    }

    /// Three pages from the book in small: its first maze, one from the middle and its last.
    fn samples(&self, canvas: &mut Canvas<'_>, row: Rect, unit: f64) {
        let (look, page) = (canvas.puzzle_look(), self.plan.sheet.trim.to_rect());
        let frames = tiles(row, 3, 1, 14.0 * unit);
        let sheet = |frame: Rect| crate::geometry::fit(page, frame).transform_rect_bbox(page);
        let (pad, label) = (8.0 * unit, (17.0 * unit).max(1.4 * LEAST_TYPE));
        let room = |sheet: Rect| Rect { y0: sheet.y0 + label + pad, ..sheet.inflate(-pad, -pad) };
        let legible = (0..self.mazes.len())
            .filter(|&at| is_legible(&self.mazes[at], room(sheet(frames[0])), &look));
        let legible: Vec<_> = legible.collect();
        let count = legible.len().min(3);
        for (at, frame) in frames.iter().take(count).enumerate() {
            let job = legible[at * (legible.len() - 1) / (count - 1).max(1)];
            let shift = (3 - count) as f64 * (frames[1].x0 - frames[0].x0) / 2.0;
            let sheet = sheet(frame.with_origin((frame.x0 + shift, frame.y0)));
            canvas.add(Shape::new(Path::rounded_rect(sheet, 3.0 * unit)).filled(Colour::WHITE));
            let top = Rect { y1: room(sheet).y0, ..sheet.inflate(-pad, 0.0) };
            canvas.shortened(
                &self.spec.words.numbered("maze", job + 1),
                canvas.heading(11.0 * unit),
                top,
            );
            let figure = &self.mazes[job].figure;
            canvas.extend(figure.paint(fit(figure, room(sheet), &look), &look));
        }
    }

    /// The title from top to bottom, and the author if there is room.
    fn spine(&self, canvas: &mut Canvas<'_>, zone: Rect) {
        let title = self.title().replace('\n', " ");
        let with_author = self
            .spec
            .author
            .as_ref()
            .map(|author| format!("{title}  ·  {}", author.replace('\n', " ")));
        let fitting = with_author.into_iter().chain([title]).find_map(|text| {
            let line = self.spec.style.heading.line(&text);
            let ink = line.ink?;
            let size = (zone.width() / ink.height())
                .min(0.85 * zone.height() / ink.width())
                .min(0.3 * INCH);
            let turn = Affine::new([0.0, size, -size, 0.0, zone.center().x, zone.center().y]);
            let at = turn * Affine::translate(-ink.center().to_vec2());
            (size >= LEAST_TYPE).then_some(Text {
                line,
                at,
                colour: self.spec.style.theme.cover.title,
            })
        });
        match fitting {
            Some(text) => canvas.add(Item::Text(text)),
            None => canvas.report(
                Diagnostic::warning(
                    "no-spine-text",
                    format!(
                        "the spine is left plain: the title does not fit it at {LEAST_TYPE} pt"
                    ),
                )
                .advise("add pages, or shorten the title"),
            ),
        }
    }
}

fn is_legible(maze: &Maze, room: Rect, look: &Look) -> bool {
    maze.figure.corridor * scale_of(fit(&maze.figure, room, look)) >= 1.3 * FINEST_CORRIDOR
}

/// The cover with its trim in red, its folds in blue and its safe areas in green.
pub fn with_guides(cover: &Page, wrap: &Wrap) -> Page {
    let mut proof = cover.clone();
    let zones = wrap.zones();
    let safe =
        zones.text.into_iter().chain([zones.barcode]).map(|zone| (zone, Colour([0, 200, 0])));
    for (rect, colour) in
        safe.chain([(wrap.spine, Colour([0, 60, 255])), (cover.trim, Colour([255, 0, 0]))])
    {
        let line = Shape::new(Path::rect(rect)).stroked(Colour::WHITE, 1.0);
        let stroke = Some(Stroke { dash: Some([6.0, 4.0]), ..Stroke::new(colour, 1.0) });
        proof.items.extend([line.clone().into(), Shape { stroke, ..line }.into()]);
    }
    proof
}
