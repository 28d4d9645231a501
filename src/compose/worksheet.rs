//! What only worksheets have: a head with fields, and a key that names its pupils.

use std::ops::Range;

use super::PageContext;
use crate::draw::Colour;
use crate::geometry::{Rect, cut_top};
use crate::plan::{Frames, field_rows};
use crate::puzzles::Pupil;
use crate::spec::{PrintOrder, Section, Worksheet};
use crate::style::{Canvas, TextStyle};
use crate::text::Align;

/// Where a label is short of room, a longer name of a week is cut before the pupil's is.
const MAX_WHOLE_WEEK: usize = 12;

impl PageContext<'_> {
    pub(super) fn pupil(&self, set: usize) -> Option<&Pupil> {
        self.plan.sets[set].pupil.as_ref()
    }

    /// Returns `text` with the name of this set's pupil in its blanks.
    pub(super) fn personalised(&self, text: &str, set: usize) -> String {
        self.pupil(set).map_or_else(|| text.to_owned(), |pupil| pupil.personalise(text))
    }

    /// Returns the first of these jobs' sections, if they are all of one kind.
    fn typical_section(&self, jobs: Range<usize>) -> Option<&Section> {
        self.kind_of(jobs.clone()).map(|_| self.section(&self.plan.jobs[jobs.start]))
    }

    fn group(&self, set: usize) -> Option<&str> {
        self.spec.worksheet.as_ref()?.masters.get(set)?.as_deref()
    }

    /// Returns a sheet's code, after its group's name if it is a master.
    pub(super) fn sheet_mark(&self, set: usize) -> String {
        self.group(set).map_or_else(
            || self.codes[set].clone(),
            |group| format!("{group} · {}", self.codes[set]),
        )
    }

    /// Returns what a key calls the owner of a set: a pupil, a group or a numbered sheet.
    pub(super) fn owner(&self, set: usize) -> Option<String> {
        let name = Some(self.pupil(set)?.name.as_str())
            .filter(|name| !name.is_empty())
            .or(self.group(set));
        Some(name.map_or_else(|| self.spec.style.words.numbered("sheet", set + 1), str::to_owned))
    }

    pub(super) fn sheet_heading(&self, sheet: &Worksheet, jobs: Range<usize>) -> String {
        let job = &self.plan.jobs[jobs.start];
        let words = &self.spec.style.words;
        let usual = self
            .typical_section(jobs)
            .map_or(words.get("heading"), |section| section.phrase(words, "heading"));
        let heading = sheet.heading.as_deref().or(self.spec.title.as_deref()).unwrap_or(usual);
        let heading = self.personalised(heading, job.id.set);
        if sheet.order != PrintOrder::Section {
            return heading;
        }
        format!("{heading} · {}", self.part_name(self.plan.order.part_of(job.number)))
    }

    /// Heads the back of a sheet, so that it finds its pupil if it is printed on a sheet of its own.
    pub(super) fn back_head(&self, canvas: &mut Canvas<'_>, frames: &Frames, jobs: Range<usize>) {
        let Some(sheet) = &self.spec.worksheet else { return };
        let set = self.plan.jobs[jobs.start].id.set;
        let mut head = frames.head;
        let unit = frames.head_scale();
        if let Some(pupil) = self.pupil(set) {
            let style = canvas.body((11.0 * unit).max(frames.scale.least)).aligned(Align::Right);
            let tail = format!(
                "{}{}",
                if pupil.name.is_empty() { "" } else { " · " },
                self.sheet_mark(set)
            );
            let right = Rect { x0: head.x0 + 0.55 * head.width(), ..head };
            canvas.shortened_before(&pupil.name, &tail, style, right);
            head.x1 = right.x0;
        }
        canvas.shortened(
            &self.sheet_heading(sheet, jobs),
            canvas.heading(24.0 * unit).aligned(Align::Start),
            head,
        );
    }

    pub(super) fn sheet_head(&self, canvas: &mut Canvas<'_>, frames: &Frames, jobs: Range<usize>) {
        let Some(sheet) = &self.spec.worksheet else { return };
        let set = self.plan.jobs[jobs.start].id.set;
        let heading = self.sheet_heading(sheet, jobs.clone());
        let section = self.typical_section(jobs);
        let instructions =
            sheet.instructions.clone().unwrap_or_else(|| self.spec.instructions(section));
        let instructions = self.personalised(&instructions, set);

        let unit = frames.head_scale();
        canvas.blaming(&sheet.location, |canvas| {
            let mut head = frames.head;
            let mut top = cut_top(&mut head, 34.0 * unit);
            if self.pupil(set).is_some() {
                let style =
                    canvas.body((11.0 * unit).max(frames.scale.least)).aligned(Align::Right);
                top.x1 = canvas.text(&self.sheet_mark(set), style, top).x0 - 12.0 * unit;
            }
            canvas.text(&heading, canvas.heading(24.0 * unit).aligned(Align::Start), top);
            for row in field_rows(sheet.fields.len()) {
                let line = cut_top(&mut head, 32.0 * unit);
                draw_fields(canvas, sheet, self.pupil(set), row, line, frames);
            }
            cut_top(&mut head, 8.0 * unit);
            let style = canvas.body(frames.instruction_type()).aligned(Align::Start).dropped(0.2);
            canvas.text(&instructions, style, head);
        });
    }

    pub(super) fn key_heading(&self, canvas: &mut Canvas<'_>, frames: &Frames) {
        if self.spec.worksheet.is_some() {
            let style = canvas.heading(frames.scale.size(20.0)).aligned(Align::Start).dropped(0.0);
            canvas.text(canvas.words.get("answer_key"), style, frames.head);
        }
    }

    /// Returns what a key calls the week or the list that a puzzle belongs to, if anything.
    pub(super) fn week(&self, index: usize) -> String {
        let title = self.title(index);
        match self.section_title(&self.plan.jobs[index]) {
            Some(week)
                if title.is_empty()
                    || self
                        .spec
                        .worksheet
                        .as_ref()
                        .is_some_and(|sheet| sheet.order == PrintOrder::Section) =>
            {
                week.to_owned()
            }
            _ => title,
        }
    }

    /// Labels an answer in a class set with its pupil, its week, its puzzle's number and its sheet's
    /// code. The number and the code are never cut. Returns false if it is nobody's.
    pub(super) fn draw_answer_label(
        &self,
        canvas: &mut Canvas<'_>,
        index: usize,
        style: TextStyle<'_>,
        frame: Rect,
    ) -> bool {
        let job = &self.plan.jobs[index];
        let set = job.id.set;
        let Some(name) = self.owner(set) else { return false };
        let number = if self.plan.order.slots.len() > 1 {
            format!(" · {}", job.number)
        } else {
            String::new()
        };
        let tail = format!("{number} · {}", self.codes[set]);
        let week = self.week(index);
        if week.is_empty() {
            canvas.shortened_before(&name, &tail, style, frame);
        } else if week.chars().count() > MAX_WHOLE_WEEK
            || !canvas.shortened_before(&name, &format!(" · {week}{tail}"), style, frame)
        {
            canvas.shortened_before(&format!("{name} · {week}"), &tail, style, frame);
        }
        true
    }
}

/// Draws one row of labelled lines, with the pupil's name on the line for it.
fn draw_fields(
    canvas: &mut Canvas<'_>,
    sheet: &Worksheet,
    pupil: Option<&Pupil>,
    row: Range<usize>,
    line: Rect,
    frames: &Frames,
) {
    let unit = frames.head_scale();
    // A name needs twice the room of a date.
    let weight = |field: usize| if field == sheet.name_field.unwrap_or(0) { 2.0 } else { 1.0 };
    let gap = 14.0 * unit;
    let width_per_weight = (line.width() + gap) / row.clone().map(weight).sum::<f64>();
    let mut left = line.x0;
    for field in row {
        let frame =
            Rect::new(left, line.y0, left + width_per_weight * weight(field) - gap, line.y1);
        let style = canvas.body(frames.instruction_type()).aligned(Align::Left).dropped(1.0);
        let for_label = Rect { x1: frame.x1 - 0.3 * frame.width(), ..frame };
        let label = canvas.text(&sheet.fields[field], style, for_label);

        let blank = Rect { x0: label.x1 + 5.0 * unit, y1: frame.y1 - 2.0 * unit, ..frame };
        canvas.rule(blank.x0, blank.x1, blank.y1, Colour::BLACK, 0.0);
        if sheet.name_field == Some(field)
            && let Some(pupil) = pupil
        {
            let style = canvas
                .heading((15.0 * unit).max(frames.scale.least))
                .aligned(Align::Left)
                .dropped(1.0);
            let on_line = Rect { x0: blank.x0 + 3.0, y1: blank.y1 - 1.0, ..blank };
            canvas.shortened(&pupil.name, style, on_line);
        }
        left = frame.x1 + gap;
    }
}
