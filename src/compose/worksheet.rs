//! What only worksheets have: a head with fields, and a key that names its pupils.

use std::ops::Range;

use super::PageContext;
use crate::draw::Colour;
use crate::geometry::{Rect, cut_top};
use crate::plan::{Frames, Job, field_rows};
use crate::puzzles::Pupil;
use crate::spec::Worksheet;
use crate::style::Canvas;
use crate::text::Align;

impl PageContext<'_> {
    fn pupil(&self, set: usize) -> Option<&Pupil> {
        self.plan.sets[set].pupil.as_ref()
    }

    /// Returns `text` with the name of this set's pupil in its blanks.
    pub(super) fn personalised(&self, text: &str, set: usize) -> String {
        self.pupil(set).map_or_else(|| text.to_owned(), |pupil| pupil.personalise(text))
    }

    pub(super) fn sheet_head(&self, canvas: &mut Canvas<'_>, frames: &Frames, jobs: Range<usize>) {
        let Some(sheet) = &self.spec.worksheet else { return };
        let set = self.plan.jobs[jobs.start].id.set;
        let part = self.plan.order.part_of(self.plan.jobs[jobs.start].section);
        let kind = self.kind_of(jobs);
        let words = canvas.words;
        let heading = sheet.heading.as_deref().or(self.spec.title.as_deref());
        let mut heading = self.personalised(heading.unwrap_or(words.about(kind, "heading")), set);
        if sheet.is_by_section {
            heading = format!("{heading} · {}", self.part_name(part));
        }
        let instructions =
            sheet.instructions.as_deref().unwrap_or(words.about(kind, "instructions"));
        let instructions = self.personalised(instructions, set);

        let unit = frames.head_scale();
        canvas.blaming(&sheet.location, |canvas| {
            let mut head = frames.head;
            let mut top = cut_top(&mut head, 34.0 * unit);
            if self.pupil(set).is_some() {
                let style = canvas.body(11.0 * unit).aligned(Align::Right);
                top.x1 = canvas.text(&self.codes[set], style, top).x0 - 12.0 * unit;
            }
            canvas.text(&heading, canvas.heading(24.0 * unit).aligned(Align::Start), top);
            for row in field_rows(sheet.fields.len()) {
                let line = cut_top(&mut head, 32.0 * unit);
                draw_fields(canvas, sheet, self.pupil(set), row, line, unit);
            }
            cut_top(&mut head, 8.0 * unit);
            let style = canvas
                .body((12.0 * unit).max(frames.scale.least))
                .aligned(Align::Start)
                .dropped(0.2);
            canvas.text(&instructions, style, head);
        });
    }

    pub(super) fn key_heading(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        if self.spec.worksheet.is_some() {
            let style = canvas.heading(20.0 * frames.scale.text).aligned(Align::Start).dropped(0.0);
            canvas.text(canvas.words.get("answer_key"), style, frames.head);
        }
    }

    /// Labels an answer in a class set with its pupil, its puzzle's number and its sheet's code.
    pub(super) fn answer_label(&self, job: &Job) -> Option<String> {
        let set = job.id.set;
        let mut label = self.pupil(set)?.name.clone();
        if label.is_empty() {
            label = self.spec.style.words.numbered("sheet", set + 1);
        }
        if self.plan.order.slots.len() > 1 {
            label += &format!(" · {}", job.number);
        }
        Some(format!("{label} · {}", self.codes[set]))
    }
}

/// Draws one row of labelled lines, with the pupil's name on the line for it.
fn draw_fields(
    canvas: &mut Canvas<'_>,
    sheet: &Worksheet,
    pupil: Option<&Pupil>,
    row: Range<usize>,
    line: Rect,
    unit: f64,
) {
    // A name needs twice the room of a date.
    let weight = |field: usize| if field == sheet.name_field.unwrap_or(0) { 2.0 } else { 1.0 };
    let gap = 14.0 * unit;
    let width_per_weight = (line.width() + gap) / row.clone().map(weight).sum::<f64>();
    let mut left = line.x0;
    for field in row {
        let frame =
            Rect::new(left, line.y0, left + width_per_weight * weight(field) - gap, line.y1);
        let style = canvas.body(12.0 * unit).aligned(Align::Left).dropped(1.0);
        let for_label = Rect { x1: frame.x1 - 0.3 * frame.width(), ..frame };
        let label = canvas.text(&sheet.fields[field], style, for_label);

        let blank = Rect { x0: label.x1 + 5.0 * unit, y1: frame.y1 - 2.0 * unit, ..frame };
        canvas.rule(blank.x0, blank.x1, blank.y1, Colour::BLACK, 0.0);
        if sheet.name_field == Some(field)
            && let Some(pupil) = pupil
        {
            let style = canvas.heading(15.0 * unit).aligned(Align::Left).dropped(1.0);
            let on_line = Rect { x0: blank.x0 + 3.0, y1: blank.y1 - 1.0, ..blank };
            canvas.text(&pupil.name, style, on_line);
        }
        left = frame.x1 + gap;
    }
}
