//! The table of contents.

use std::ops::Range;

use super::PageContext;
use super::matter::headed;
use crate::draw::{Colour, Path, Shape, Stroke};
use crate::geometry::{Point, Rect, cut_top, narrowed};
use crate::plan::{Content, Frames};
use crate::read::fill;
use crate::spec::SolutionPlace;
use crate::style::Canvas;
use crate::text::Align;

struct Row {
    name: String,
    detail: String,
    page: usize,
}

impl PageContext<'_> {
    /// Names a run of puzzles by their numbers.
    pub(super) fn range_name(&self, jobs: Range<usize>) -> String {
        if jobs.len() == 1 {
            return self.label(&self.plan.jobs[jobs.start]);
        }
        let phrase = self.spec.style.words.about(self.kind_of(jobs.clone()), "range");
        fill(phrase, &[("first", &(jobs.start + 1)), ("last", &jobs.end)])
    }

    pub(super) fn contents(&self, canvas: &mut Canvas<'_>, frames: &Frames, rows: Range<usize>) {
        let mut room = narrowed(headed(canvas, frames, canvas.words.get("contents")), 0.88);
        for row in &self.rows()[rows] {
            row.draw(canvas, cut_top(&mut room, frames.row()), frames.scale.text);
        }
    }

    /// Returns a row for each part, for the solutions and for each insert that has a title.
    fn rows(&self) -> Vec<Row> {
        let plain = |name: &str, page| Row { name: name.to_owned(), detail: String::new(), page };
        let mut rows = Vec::new();
        for part in 0..self.plan.order.parts.len() {
            let jobs = self.plan.part_jobs(part);
            let page = self.opener_of(self.plan.spots[jobs.start].puzzle.page);
            rows.push(Row { name: self.part_name(part), detail: self.range_name(jobs), page });
        }
        if self.spec.solutions.place == SolutionPlace::Back {
            let page = self.opener_of(self.plan.spots[0].solution.map_or(0, |spot| spot.page));
            rows.push(plain(self.spec.style.words.get("solutions"), page));
        }
        for (page, content) in self.plan.volumes[0].iter().enumerate() {
            if let Content::Insert { index, page: 0 } = content
                && let Some(title) = &self.spec.matter.inserts[*index].title
            {
                rows.push(plain(title, page));
            }
        }
        rows.sort_by_key(|row| row.page);
        rows
    }

    /// Returns the opener just before a page, perhaps with a blank between, or else that page.
    fn opener_of(&self, page: usize) -> usize {
        let pages = &self.plan.volumes[0];
        let is_opener =
            |&index: &usize| matches!(pages[index], Content::Opener(_) | Content::SolutionsOpener);
        (page.saturating_sub(2)..page).rfind(is_opener).unwrap_or(page)
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas<'_>, line: Rect, unit: f64) {
        let style = canvas.heading(16.0 * unit);
        let number = canvas.text(&(self.page + 1).to_string(), style.aligned(Align::Right), line);
        let for_name = Rect { x1: line.x0 + 0.55 * line.width(), ..line };
        let name = canvas.text(&self.name, style.aligned(Align::Left), for_name);
        let rest = Rect { x0: name.x1 + 9.0 * unit, x1: number.x0 - 8.0 * unit, ..line };
        let detail = canvas.text(&self.detail, canvas.body(11.5 * unit).aligned(Align::Left), rest);

        let leader_start = detail.x1 + 8.0 * unit;
        if leader_start < rest.x1 {
            let y = line.center().y + 4.5 * unit;
            let dots = Stroke::dotted(Colour::BLACK, (1.2 * unit).max(0.9), 5.0 * unit);
            let leader = Path::line(&[Point::new(rest.x1, y), Point::new(leader_start, y)]);
            canvas.add(Shape { stroke: Some(dots), ..Shape::new(leader) });
        }
        canvas.link(line, self.page);
    }
}
