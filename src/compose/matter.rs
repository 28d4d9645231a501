//! Draws the pages before, between and after the puzzles.

use std::ops::Range;

use super::PageContext;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Rect, band, narrowed, tiles};
use crate::plan::{Frames, features, rules_room};
use crate::puzzles::RulesPage;
use crate::spec::Section;
use crate::style::{Canvas, THINNEST};

/// Draws a page's heading with a divider under it, and returns the room below.
pub fn headed(canvas: &mut Canvas<'_>, frames: &Frames, heading: &str) -> Rect {
    let room = frames.below_heading();
    let above = Rect { y1: room.y0, ..frames.body };
    let style = canvas.heading(34.0 * frames.scale.text).dropped(1.0);
    canvas.text(heading, style, band(above, 0.0, 0.62));
    canvas.divider(band(above, 0.7, 0.84).center(), frames.scale.length);
    room
}

/// Draws a line to write a name on, `down` of the way through `room`.
fn name_line(canvas: &mut Canvas<'_>, frames: &Frames, room: Rect, down: f64) {
    let line = narrowed(band(room, down, down), 0.85);
    canvas.rule(line.x0, line.x1, line.y0, Colour::BLACK, 1.2 * frames.scale.length);
}

impl<'a> PageContext<'a> {
    fn all_jobs(&self) -> Range<usize> {
        0..self.plan.jobs.len()
    }

    /// Draws an opener's name above some of its puzzles, and returns its room.
    fn opener(
        &self,
        canvas: &mut Canvas<'a>,
        frames: &Frames,
        name: &str,
        jobs: Range<usize>,
        is_solved: bool,
    ) -> Rect {
        let room = narrowed(frames.whole, 0.9);
        canvas.text(name, canvas.heading(44.0 * frames.scale.text), band(room, 0.17, 0.35));
        canvas.divider(band(room, 0.36, 0.39).center(), frames.scale.length);
        self.vignettes(canvas, jobs, narrowed(band(room, 0.55, 0.95), 0.75), is_solved);
        room
    }

    pub(super) fn title_page(&self, canvas: &mut Canvas<'a>, frames: &Frames) {
        let spec = self.spec;
        let unit = frames.scale.text;
        let room = canvas.border(frames.whole, frames.scale.length);
        let title_bottom = if spec.subtitle.is_some() { 0.26 } else { 0.31 };
        let style = canvas.heading(50.0 * unit).dropped(0.85);
        canvas.text(spec.shown_title(), style, band(room, 0.0, title_bottom));
        if let Some(subtitle) = &spec.subtitle {
            canvas.text(subtitle, canvas.body(20.0 * unit).dropped(0.0), band(room, 0.27, 0.38));
        }
        if let Some(line) = spec.series.line(canvas.words) {
            canvas.text(&line, canvas.body(16.0 * unit), band(room, 0.87, 0.92));
        }
        let frame = narrowed(band(room, 0.39, 0.86), 0.8);
        self.vignettes(canvas, self.all_jobs(), frame, spec.matter.partly_solved);
        if let Some(author) = &spec.author {
            canvas.text(author, canvas.heading(18.0 * unit), band(room, 0.92, 1.0));
        }
    }

    pub(super) fn copyright(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let custom = self.spec.matter.copyright.clone().filter(|text| !text.is_empty());
        let mut notice = custom.unwrap_or_else(|| self.standard_notice());
        if let Some(isbn) = &self.spec.isbn {
            notice = format!("{notice}\n\n{}", isbn.shown);
        }
        let style = canvas.body(11.0 * frames.scale.text).dropped(1.0);
        canvas.text(&notice, style, narrowed(frames.body, 0.85));
    }

    fn standard_notice(&self) -> String {
        let year = self.year.map(|year| format!(" {year}")).unwrap_or_default();
        let owner = self.spec.author.as_deref().unwrap_or("");
        let title = self.spec.title.as_deref().unwrap_or("");
        let rights = self.spec.style.words.get("rights");
        format!("{title}\n©{year} {owner}\n{rights}").trim().to_owned()
    }

    pub(super) fn belongs_to(&self, canvas: &mut Canvas<'a>, frames: &Frames) {
        let room = canvas.border(band(frames.whole, 0.14, 0.82), frames.scale.length);
        let pairs = &self.spec.style.pairs;
        let top = band(room, 0.02, 0.38);
        if pairs.is_empty() {
            self.vignettes(canvas, self.all_jobs(), top, false);
        } else {
            let row = narrowed(band(top, 0.15, 0.9), 0.85);
            let places = tiles(row, pairs.len().min(3), 1, 20.0 * frames.scale.length);
            for (pair, frame) in pairs.iter().zip(places) {
                canvas.picture(&pair.pictures[0], frame);
            }
        }
        let style = canvas.heading(32.0 * frames.scale.text);
        canvas.text(canvas.words.get("belongs_to"), style, band(room, 0.43, 0.68));
        name_line(canvas, frames, room, 0.9);
    }

    pub(super) fn how_to_play(
        &self,
        canvas: &mut Canvas<'a>,
        frames: &Frames,
        section: &'a Section,
        index: usize,
    ) {
        let kind = section.kind;
        let mut heading = canvas.words.get("how_to_play").to_owned();
        if self.spec.kinds().len() > 1 {
            heading = format!("{heading}: {}", canvas.words.about(Some(kind.name()), "title"));
        }
        headed(canvas, frames, &heading);
        let features = &features(self.spec, &self.plan.sections, kind);
        canvas.pairs = section.chosen_pairs(&self.spec.style);
        section.settings.draw_rules(
            canvas,
            RulesPage { room: rules_room(frames), scale: frames.scale, features, index },
        );
    }

    pub(super) fn solutions_opener(&self, canvas: &mut Canvas<'a>, frames: &Frames) {
        self.opener(canvas, frames, canvas.words.get("solutions"), self.all_jobs(), true);
    }

    pub(super) fn jottings(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        const LINE_PITCH: f64 = 32.0;
        let room = headed(canvas, frames, canvas.words.get("notes"));
        for line in 1..=(room.height() / LINE_PITCH - 0.5) as u32 {
            let y = room.y0 + LINE_PITCH * f64::from(line);
            canvas.rule(room.x0, room.x1, y, Colour::BLACK, THINNEST);
        }
    }

    pub(super) fn part_opener(&self, canvas: &mut Canvas<'a>, frames: &Frames, part: usize) {
        let jobs = self.plan.part_jobs(part);
        let room = self.opener(canvas, frames, &self.part_name(part), jobs.clone(), false);
        let style = canvas.body(18.0 * frames.scale.text);
        if self.part_title(part).is_some() {
            let number = canvas.words.numbered("part", part + 1);
            canvas.text(&number, style.dropped(1.0), band(room, 0.05, 0.17));
        }
        canvas.text(&self.range_name(jobs.clone()), style, band(room, 0.4, 0.47));
        if self.spec.style.stars {
            let row = band(room, 0.475, 0.525);
            let middle_stars = self.stars[(jobs.start + jobs.end) / 2];
            let width = (120.0 * frames.scale.length).min(5.0 * row.height());
            canvas.stars(middle_stars, narrowed(row, width / row.width()), canvas.palette.accent);
        }
    }

    pub(super) fn certificate(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        let words = canvas.words;
        let unit = frames.scale.text;
        let room = canvas.border(frames.whole, frames.scale.length);
        seal(canvas, band(room, 0.02, 0.24));

        let plain = canvas.body(18.0 * unit);
        canvas.text(words.get("certificate"), canvas.heading(52.0 * unit), band(room, 0.27, 0.41));
        canvas.text(words.get("certificate_to"), plain, band(room, 0.42, 0.49));
        name_line(canvas, frames, room, 0.6);
        canvas.text(self.spec.phrase("certificate_for"), plain, band(room, 0.62, 0.72));
        if let Some(title) = &self.spec.title {
            let style = canvas.heading(22.0 * unit).dropped(0.0);
            canvas.shortened(title, style, band(room, 0.72, 0.82));
        }

        let places = tiles(band(room, 0.93, 1.0), 2, 1, 40.0 * frames.scale.length);
        for (phrase, frame) in ["date", "signature"].iter().zip(places) {
            canvas.rule(frame.x0, frame.x1, frame.y0 - 2.0, Colour::BLACK, 0.0);
            canvas.text(words.get(phrase), canvas.body(12.0 * unit).dropped(0.0), frame);
        }
    }
}

/// Draws the certificate's rosette, with a star in its middle.
fn seal(canvas: &mut Canvas<'_>, frame: Rect) {
    let accent = canvas.palette.accent;
    let centre = frame.center();
    let radius = frame.size().min_side() / 2.0;
    canvas.add(Shape::new(Path::star(centre, radius, 24, 0.87)).filled(accent));
    canvas.add(Shape::new(Path::circle(centre, 0.72 * radius)).filled(Colour::WHITE));
    canvas.add(Shape::new(Path::star(centre, 0.58 * radius, 5, 0.48)).filled(accent));
}
