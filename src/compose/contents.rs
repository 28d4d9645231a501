//! The table of contents.

use std::ops::Range;

use super::PageContext;
use super::matter::headed;
use crate::draw::{Colour, Path, Shape, Stroke};
use crate::geometry::{Point, Rect};
use crate::plan::{Content, Frames, PUZZLE_ROW_TYPE, titled_slots};
use crate::read::fill;
use crate::sorting::Sort;
use crate::spec::SolutionPlace;
use crate::style::{Canvas, Scale};
use crate::text::Align;

struct Row {
    name: String,
    detail: String,
    page: usize,
    /// A puzzle's number.
    number: Option<usize>,
}

impl PageContext<'_> {
    /// Names a run of puzzles by their numbers.
    pub(super) fn range_name(&self, jobs: Range<usize>) -> String {
        if jobs.len() == 1 {
            return self.label(jobs.start);
        }
        let phrase = self.spec.style.words.about(self.kind_of(jobs.clone()), "range");
        fill(phrase, &[("first", &(jobs.start + 1)), ("last", &jobs.end)])
    }

    pub(super) fn contents(&self, canvas: &mut Canvas<'_>, frames: &Frames, rows: Range<usize>) {
        headed(canvas, frames, canvas.words.get("contents"));
        let all = self.rows();
        let last_number = all.iter().filter_map(|row| row.number).max();
        let names_puzzles = last_number.is_some();
        for (row, line) in all[rows].iter().zip(frames.contents_rows(names_puzzles, all.len())) {
            row.draw(canvas, line, frames.scale, last_number);
        }
    }

    /// Returns a row for each part, for the solutions, and for each puzzle and insert with a title.
    fn rows(&self) -> Vec<Row> {
        let plain = |name: &str, page| Row {
            name: name.to_owned(),
            detail: String::new(),
            page,
            number: None,
        };
        let mut rows = Vec::new();
        for part in 0..self.plan.order.parts.len() {
            let jobs = self.plan.part_jobs(part);
            let page = self.opener_of(self.plan.spots[jobs.start].puzzle.page);
            let row = if self.plan.order.parts.len() == 1 && self.part_title(part).is_none() {
                plain(&self.range_name(jobs), page)
            } else {
                let (name, mut detail) = (self.part_name(part), self.range_name(jobs.clone()));
                // A part that is named for its kind need not say it twice.
                if detail.to_lowercase().contains(&format!("{} ", name.to_lowercase()))
                    && jobs.len() > 1
                {
                    let phrase = self.spec.style.words.get("range");
                    detail = fill(phrase, &[("first", &(jobs.start + 1)), ("last", &jobs.end)]);
                }
                Row { detail, ..plain(&name, page) }
            };
            rows.push(row);
        }
        for job in titled_slots(self.spec, &self.plan.order) {
            let title = self.title(job);
            let kind = self.spec.style.words.about(self.kind_of(job..job + 1), "heading");
            let row = plain(
                if title.is_empty() { kind } else { &title },
                self.plan.spots[job].puzzle.page,
            );
            rows.push(Row { number: Some(job + 1), ..row });
        }
        if self.spec.solutions.place == SolutionPlace::Back {
            let page = self.opener_of(self.plan.first_solution().map_or(0, |spot| spot.page));
            rows.push(plain(self.spec.style.words.get("solutions"), page));
        }
        for (page, content) in self.plan.volumes[0].iter().enumerate() {
            if let Content::Insert { index, page: 0 } = content
                && let Some(title) = &self.spec.matter.inserts[*index].title
            {
                rows.push(plain(title, page));
            }
        }
        rows.order_by_key(|row| row.page);
        rows
    }

    /// Returns where a part begins whose first puzzle is on this page: at its opener, or else at the
    /// rules before it. The rules of a whole book belong to no part.
    fn opener_of(&self, page: usize) -> usize {
        let has_own_rules = self.spec.has_rules_by_kind();
        let mut first = page;
        for (index, content) in self.plan.volumes[0][..page].iter().enumerate().rev() {
            match content {
                Content::Opener(_) | Content::SolutionsOpener => return index,
                Content::HowToPlay { .. } if has_own_rules => first = index,
                Content::Blank | Content::Jottings | Content::Lists { .. } => {}
                _ => break,
            }
        }
        first
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas<'_>, line: Rect, scale: Scale, last_number: Option<usize>) {
        let is_among_puzzles = last_number.is_some();
        let size =
            if is_among_puzzles { scale.size(PUZZLE_ROW_TYPE).max(9.0) } else { scale.size(16.0) };
        let unit = size / 16.0;
        let style = if self.number.is_some() { canvas.body(size) } else { canvas.heading(size) };
        let number = canvas.text(&(self.page + 1).to_string(), style.aligned(Align::Right), line);
        let mut rest = Rect { x1: number.x0 - 8.0 * unit, ..line };
        if let Some((own, last)) = self.number.zip(last_number) {
            let width = style.face.line(&format!("{last}.")).advance * size + unit;
            let column = Rect { x1: line.x0 + width, ..line };
            canvas.text(&format!("{own}."), style.aligned(Align::Right), column);
            rest.x0 = column.x1 + 8.0 * unit;
        }
        let style = style.aligned(Align::Left).at_least(scale.least.max(0.6 * size));
        let Some(name) = style.set(&self.name, rest) else {
            canvas.shortened(&self.name, style, rest);
            return canvas.link(line, self.page);
        };
        rest.x0 = canvas.block(&name, style, rest).x1 + 8.0 * unit;
        // The numbers of a part's puzzles are left out where there is no room for them.
        let small = canvas.body(0.72 * size).aligned(Align::Left);
        let small = small.at_least(scale.least.max(0.9 * small.size));
        if let Some(detail) = small.set(&self.detail, rest).filter(|_| !self.detail.is_empty()) {
            rest.x0 = canvas.block(&detail, small, rest).x1 + 8.0 * unit;
        }

        let leader_start = rest.x0;
        if leader_start < rest.x1 {
            let y = line.center().y + 4.5 * unit;
            let dots = Stroke::dotted(Colour::BLACK, (1.2 * unit).max(0.9), 5.0 * unit);
            let leader = Path::line(&[Point::new(rest.x1, y), Point::new(leader_start, y)]);
            canvas.add(Shape { stroke: Some(dots), ..Shape::new(leader) });
        }
        canvas.link(line, self.page);
    }
}
