//! A worksheet's page of cards, which is cut apart.

use std::ops::Range;

use super::PageContext;
use crate::draw::{Colour, Path, Shape, Stroke};
use crate::geometry::{Point, Rect};
use crate::plan::Frames;
use crate::style::{Canvas, THINNEST, Tile};
use crate::text::Align;

/// The lengths of a cutting line's dashes and of their gaps, in points.
const DASH: [f64; 2] = [5.0, 4.0];
/// The share of a card's header that its title may take.
const TITLE_SHARE: f64 = 0.68;

impl PageContext<'_> {
    pub(super) fn is_cut_apart(&self, frames: &Frames, job: usize) -> bool {
        frames.is_cut_apart(self.spec, self.section(&self.plan.jobs[job]))
    }

    /// Draws the sides of each card's share that are not at the page's edge, each once.
    pub(super) fn cutting_lines(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        jobs: Range<usize>,
    ) {
        let section = self.section(&self.plan.jobs[jobs.start]);
        let inner = frames.whole.inflate(-THINNEST, -THINNEST);
        let mut lines = Path::default();
        for position in 0..jobs.len() {
            let share = frames.card_share(section, position);
            let Rect { x0, y0, x1, y1 } = share.intersect(inner);
            if share.x1 < inner.x1 {
                lines.add_line(&[Point::new(x1, y0), Point::new(x1, y1)]);
            }
            if share.y1 < inner.y1 {
                lines.add_line(&[Point::new(x0, y1), Point::new(x1, y1)]);
            }
        }
        let stroke = Stroke { dash: Some(DASH), ..Stroke::new(Colour::BLACK, THINNEST) };
        canvas.add(Shape { stroke: Some(stroke), ..Shape::new(lines) });
    }

    /// Gives a card what a sheet's head would: a title, its number or code, and its player's name.
    pub(super) fn card_head(&self, canvas: &mut Canvas<'_>, index: usize, tile: &Tile) {
        let Some(sheet) = &self.spec.worksheet else { return };
        let set = self.plan.jobs[index].id.set;
        let mut names = vec![self.sheet_heading(sheet, index..index + 1), self.title(index)];
        // The card says what game it is, so the kind's own heading would only repeat that.
        if sheet.heading.is_none() && self.spec.title.is_none() && !names[1].is_empty() {
            names.remove(0);
        }
        names.retain(|name| !name.is_empty());
        let split = tile.header.x0 + TITLE_SHARE * tile.header.width();
        let heading = canvas.heading(tile.scale.size(26.0)).aligned(Align::Start);
        canvas.shortened(&names.join(" · "), heading, Rect { x1: split, ..tile.header });
        let text = canvas.body(tile.scale.prompt_type());
        canvas.shortened(
            &self.card_mark(index),
            text.aligned(Align::Right),
            Rect { x0: split, ..tile.header },
        );

        let line = Rect { y1: tile.prompt.y0 + 0.72 * tile.prompt.height(), ..tile.prompt };
        let Some(field) = sheet.fields.get(sheet.name_field.unwrap_or(0)) else { return };
        let label = canvas.text(field, text.aligned(Align::Left).dropped(1.0), line);
        let blank = Rect { x0: label.x1 + 0.5 * text.size, y1: line.y1 - 0.15 * text.size, ..line };
        canvas.rule(blank.x0, blank.x1, blank.y1, Colour::BLACK, 0.0);
        if let Some(pupil) = self.pupil(set) {
            let style = canvas.heading(1.3 * text.size).aligned(Align::Left).dropped(1.0);
            canvas.shortened(
                &pupil.name,
                style,
                Rect { x0: blank.x0 + 3.0, y1: blank.y1 - 1.0, ..blank },
            );
        }
    }

    /// A pupil's card has their sheet's code, and any other its number.
    fn card_mark(&self, index: usize) -> String {
        let set = self.plan.jobs[index].id.set;
        match (&self.spec.worksheet, self.owner(set)) {
            (Some(sheet), _) if sheet.has_class() => self.sheet_mark(set),
            (_, Some(group)) => format!("{group} · {}", self.plan.jobs[index].number),
            (_, None) => self.label(index),
        }
    }
}
