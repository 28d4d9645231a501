//! The pages before, between and after the mazes.

use std::ops::Range;

use super::canvas::Canvas;
use super::marks::Marks;
use super::{Scene, ornament};
use crate::draw::{Colour, Path, Shape, Stroke};
use crate::geometry::{Point, Rect, band, cut_top, narrowed, tiles};
use crate::maze::Grid;
use crate::plan::{Content, Frames, tracker_grid};
use crate::spec::Insert;
use crate::text::Align;

/// A page's heading with a divider under it. Returns the room below.
fn headed(canvas: &mut Canvas<'_>, frames: &Frames, heading: &str) -> Rect {
    let room = frames.below_heading();
    let above = Rect { y1: room.y0, ..frames.body };
    canvas.text(
        heading,
        canvas.heading(34.0 * frames.type_unit).dropped(1.0),
        band(above, 0.0, 0.62),
    );
    canvas.divider(band(above, 0.7, 0.84).center(), frames.unit);
    room
}

impl Scene<'_> {
    fn motif(&self, canvas: &mut Canvas<'_>, frame: Rect, solved: bool) {
        ornament::motif(self.spec).inspect(|motif| canvas.vignette(motif, frame, solved));
    }

    pub(super) fn title_page(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let (spec, unit) = (self.spec, frames.type_unit);
        let room = canvas.border(frames.whole, frames.unit);
        let foot = if spec.subtitle.is_some() { 0.26 } else { 0.31 };
        canvas.text(self.title(), canvas.heading(50.0 * unit).dropped(0.85), band(room, 0.0, foot));
        if let Some(subtitle) = &spec.subtitle {
            canvas.text(subtitle, canvas.body(20.0 * unit).dropped(0.0), band(room, 0.27, 0.38));
        }
        self.motif(canvas, narrowed(band(room, 0.39, 0.87), 0.8), true);
        if let Some(author) = &spec.author {
            canvas.text(author, canvas.heading(18.0 * unit), band(room, 0.9, 1.0));
        }
    }

    pub(super) fn copyright(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let spec = self.spec;
        let notice =
            spec.matter.copyright.clone().filter(|own| !own.is_empty()).unwrap_or_else(|| {
                let year = self.year.map(|year| format!(" {year}")).unwrap_or_default();
                let owner = spec.author.as_deref().unwrap_or("");
                let title = spec.title.as_deref().unwrap_or("");
                format!("{title}\n©{year} {owner}\n{}", spec.words.get("rights")).trim().to_owned()
            });
        canvas.text(
            &notice,
            canvas.body(11.0 * frames.type_unit).dropped(1.0),
            narrowed(frames.body, 0.85),
        );
    }

    pub(super) fn belongs_to(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let room = canvas.border(band(frames.whole, 0.14, 0.82), frames.unit);
        let pairs = &self.spec.style.pairs;
        let top = band(room, 0.02, 0.38);
        if pairs.is_empty() {
            self.motif(canvas, top, false);
        }
        let count = pairs.len().min(3);
        for (pair, frame) in pairs.iter().zip(tiles(
            narrowed(band(top, 0.15, 0.9), 0.85),
            count.max(1),
            1,
            20.0 * frames.unit,
        )) {
            canvas.picture(&pair.pictures[0], frame);
        }
        canvas.text(
            self.spec.words.get("belongs_to"),
            canvas.heading(32.0 * frames.type_unit),
            band(room, 0.43, 0.68),
        );
        let line = narrowed(band(room, 0.9, 0.9), 0.85);
        canvas.rule(line.x0, line.x1, line.y0, Colour::BLACK, 1.2 * frames.unit);
    }

    pub(super) fn how_to_play(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let (spec, unit) = (self.spec, frames.type_unit);
        let room = narrowed(headed(canvas, frames, spec.words.get("how_to_play")), 0.88);
        let weaves = self.plan.jobs.iter().any(|job| job.layout.grid == Grid::Weave);
        let parts = [
            ("how_to_play_text", true),
            ("how_to_weave", weaves),
            ("how_to_stars", spec.style.stars),
        ];
        let text: Vec<_> =
            parts.iter().filter(|part| part.1).map(|part| spec.words.get(part.0)).collect();
        let style = canvas.body(15.0 * unit).dropped(0.0);
        let taken = canvas.text(&text.join("\n\n"), style, band(room, 0.0, 0.52));
        let stage =
            Rect { y0: taken.y1 + 24.0 * frames.unit, y1: room.y1 - 10.0 * frames.unit, ..room };
        let arrow = (16.0 * unit).max(10.0);
        let room = narrowed(stage, 0.75).inflate(0.0, -arrow - 4.0);
        let marks =
            Marks { stage, room, arrow, label: canvas.heading(12.0 * unit), pictures: None };
        if let Some(example) =
            ornament::maze(if weaves { Grid::Weave } else { Grid::Square }, None, 7, 5)
        {
            let at = marks.draw(canvas, &example.figure, &canvas.puzzle_look());
            canvas.add(example.figure.pencil_line(at, canvas.palette.route));
        }
    }

    fn maze_range(&self, jobs: &Range<usize>) -> String {
        match jobs.len() {
            1 => self.spec.words.numbered("maze", jobs.end),
            _ => self
                .spec
                .words
                .with("maze_range", &[("first", &(jobs.start + 1)), ("last", &jobs.end)]),
        }
    }

    pub(super) fn contents(&self, canvas: &mut Canvas<'_>, frames: &Frames, rows: Range<usize>) {
        let (spec, unit, pages) = (self.spec, frames.type_unit, &self.plan.volumes[0]);
        let mut room = narrowed(headed(canvas, frames, spec.words.get("contents")), 0.88);
        for row in rows {
            let line = cut_top(&mut room, frames.row());
            let (name, detail, first) = if row < spec.sections.len() {
                let jobs = self.plan.section_jobs(row);
                (self.section_name(row), self.maze_range(&jobs), self.plan.spots[jobs.start].0.page)
            } else {
                (
                    spec.words.get("solutions").to_owned(),
                    String::new(),
                    self.plan.spots[0].1.map_or(0, |spot| spot.page),
                )
            };
            let is_opener = |&page: &usize| {
                matches!(pages[page], Content::Opener(_) | Content::SolutionsOpener)
            };
            let page = (first.saturating_sub(2)..first).rfind(is_opener).unwrap_or(first);
            let style = canvas.heading(16.0 * unit);
            let number = canvas.text(&(page + 1).to_string(), style.aligned(Align::Right), line);
            let name = canvas.text(
                &name,
                style.aligned(Align::Left),
                Rect { x1: line.x0 + 0.55 * line.width(), ..line },
            );
            let rest = Rect { x0: name.x1 + 9.0 * unit, x1: number.x0 - 8.0 * unit, ..line };
            let detail = canvas.text(&detail, canvas.body(11.5 * unit).aligned(Align::Left), rest);
            let (from, y) = (detail.x1 + 8.0 * unit, line.center().y + 4.5 * unit);
            if from < rest.x1 {
                let stroke = Stroke {
                    dash: Some([0.01, 5.0 * unit]),
                    ..Stroke::new(Colour::BLACK, (1.2 * unit).max(0.9))
                };
                let leader = Path::line(&[Point::new(rest.x1, y), Point::new(from, y)]);
                canvas.add(Shape { stroke: Some(stroke), ..Shape::new(leader) });
            }
            canvas.link(line, page);
        }
    }

    pub(super) fn insert<'a>(&self, canvas: &mut Canvas<'a>, frames: &Frames, insert: &'a Insert) {
        canvas.place = &insert.place;
        let mut room =
            insert.title.as_ref().map_or(frames.body, |title| headed(canvas, frames, title));
        if let Some(text) = &insert.text {
            let align = if text.chars().count() > 300 { Align::Start } else { Align::Centre };
            let is_alone = insert.title.is_none() && insert.picture.is_none();
            let style = canvas.body(14.0 * frames.type_unit).aligned(align).dropped(if is_alone {
                0.35
            } else {
                0.0
            });
            let frame = band(room, 0.0, if insert.picture.is_some() { 0.55 } else { 1.0 });
            room.y0 = canvas.text(text, style, narrowed(frame, 0.88)).y1 + 24.0 * frames.unit;
        }
        insert.picture.as_ref().inspect(|picture| canvas.picture(picture, room));
    }

    /// Opens a section, or with `None` the solutions.
    pub(super) fn opener(&self, canvas: &mut Canvas<'_>, frames: &Frames, section: Option<usize>) {
        let (spec, unit, room) = (self.spec, frames.type_unit, narrowed(frames.whole, 0.9));
        let name = section
            .map_or_else(|| spec.words.get("solutions").to_owned(), |at| self.section_name(at));
        canvas.text(&name, canvas.heading(44.0 * unit), band(room, 0.17, 0.35));
        canvas.divider(band(room, 0.36, 0.39).center(), frames.unit);
        self.motif(canvas, narrowed(band(room, 0.55, 0.88), 0.6), section.is_none());
        let Some(section) = section else { return };
        if spec.sections[section].title.is_some() {
            canvas.text(
                &spec.words.numbered("part", section + 1),
                canvas.body(18.0 * unit).dropped(1.0),
                band(room, 0.05, 0.17),
            );
        }
        let jobs = self.plan.section_jobs(section);
        canvas.text(&self.maze_range(&jobs), canvas.body(18.0 * unit), band(room, 0.4, 0.47));
        if spec.style.stars {
            let row = band(room, 0.475, 0.525);
            let level = self.mazes[(jobs.start + jobs.end) / 2].score.stars();
            let width = (120.0 * frames.unit).min(5.0 * row.height());
            canvas.stars(level, narrowed(row, width / row.width()), canvas.palette.accent);
        }
    }

    pub(super) fn tracker(&self, canvas: &mut Canvas<'_>, frames: &Frames, jobs: Range<usize>) {
        let mut room = headed(canvas, frames, self.spec.words.get("tracker"));
        let (most_columns, _) = tracker_grid(frames);
        let height = room.height();
        let note = cut_top(&mut room, 0.09 * height);
        canvas.text(
            self.spec.words.get("tracker_text"),
            canvas.body(14.0 * frames.type_unit).dropped(0.0),
            note,
        );
        // As few columns as hold them all, so that a short book gets large circles.
        let count = (self.plan.jobs.len()).min(jobs.len().max(jobs.start));
        let pitch = |columns: usize| {
            (room.width() / columns as f64).min(room.height() / count.div_ceil(columns) as f64)
        };
        let best = (1..=most_columns + 2).map(pitch).fold(0.0, f64::max).min(95.0 * frames.unit);
        let roomy = || (1..=most_columns + 2).filter(|&columns| pitch(columns) >= 0.85 * best);
        let wide = || roomy().filter(|columns| 2 * columns * columns >= count);
        let columns = wide()
            .find(|&columns| count.is_multiple_of(columns))
            .or(wide().next())
            .or(roomy().next_back())
            .unwrap_or(1);
        let (pitch, rows) = (pitch(columns).min(best), count.div_ceil(columns));
        let grid = Rect {
            y1: room.y0 + pitch * rows as f64,
            ..narrowed(room, pitch * columns as f64 / room.width())
        };
        for (job, cell) in jobs.zip(tiles(grid, columns, rows, 0.0)) {
            let circle = cell.inflate(-0.08 * pitch, -0.08 * pitch);
            canvas.outline(circle, pitch, canvas.palette.accent, 0.025 * pitch);
            canvas.text(
                &(job + 1).to_string(),
                canvas.body(0.3 * pitch),
                circle.inflate(-0.05 * pitch, -0.2 * pitch),
            );
            canvas.link(circle, self.plan.spots[job].0.page);
        }
    }

    pub(super) fn certificate(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let (words, unit, accent) = (&self.spec.words, frames.type_unit, canvas.palette.accent);
        let room = canvas.border(frames.whole, frames.unit);
        let seal = band(room, 0.02, 0.24);
        let (centre, radius) = (seal.center(), seal.size().min_side() / 2.0);
        canvas.add(Shape::new(Path::star(centre, radius, 24, 0.87)).filled(accent));
        canvas.add(Shape::new(Path::circle(centre, 0.72 * radius)).filled(Colour::WHITE));
        canvas.add(Shape::new(Path::star(centre, 0.58 * radius, 5, 0.48)).filled(accent));
        canvas.text(words.get("certificate"), canvas.heading(52.0 * unit), band(room, 0.27, 0.41));
        canvas.text(words.get("certificate_to"), canvas.body(18.0 * unit), band(room, 0.42, 0.49));
        let line = narrowed(band(room, 0.6, 0.6), 0.85);
        canvas.rule(line.x0, line.x1, line.y0, Colour::BLACK, 1.2 * frames.unit);
        canvas.text(words.get("certificate_for"), canvas.body(18.0 * unit), band(room, 0.62, 0.72));
        if let Some(title) = &self.spec.title {
            canvas.shortened(
                title,
                canvas.heading(22.0 * unit).dropped(0.0),
                band(room, 0.72, 0.82),
            );
        }
        for (phrase, frame) in
            ["date", "signature"].iter().zip(tiles(band(room, 0.93, 1.0), 2, 1, 40.0 * frames.unit))
        {
            canvas.rule(frame.x0, frame.x1, frame.y0 - 2.0, Colour::BLACK, 0.0);
            canvas.text(words.get(phrase), canvas.body(12.0 * unit).dropped(0.0), frame);
        }
    }
}
