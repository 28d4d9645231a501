//! Draws a page of the written answer key.

use super::PageContext;
use crate::draw::Colour;
use crate::geometry::{Affine, Rect, cut_top, fit};
use crate::plan::{Entry, Frames, LABEL_SHARE};
use crate::style::Canvas;
use crate::text::Align;

/// The gap between a label and its answer, in points.
const LABEL_GAP: f64 = 6.0;

impl PageContext<'_> {
    /// Returns a transform for each job of each entry, which places it in that entry's row.
    pub(super) fn key(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        entries: &[Entry],
    ) -> Vec<Affine> {
        self.key_heading(canvas, frames);
        let mut room = frames.body;
        let mut placements = Vec::new();
        let mut previous_owner = None;
        for entry in entries {
            let row = cut_top(&mut room, frames.key_line_height() * entry.lines as f64);
            // A rule sets off each pupil's entries. Shared entries have no owner.
            let owner = (entry.jobs.len() == 1).then(|| self.plan.jobs[entry.jobs[0]].id.set);
            if previous_owner != Some(owner) {
                canvas.rule(row.x0, row.x1, row.y0, Colour::tint(0.5), 0.0);
            }
            previous_owner = Some(owner);
            self.key_entry(canvas, frames, entry, row);
            for &job in &entry.jobs {
                placements.push(fit(self.puzzles[job].bounds(true), row));
            }
        }
        placements
    }

    fn key_entry(&self, canvas: &mut Canvas<'_>, frames: &Frames, entry: &Entry, row: Rect) {
        let answer_left = row.x0 + LABEL_SHARE * row.width();
        let style = canvas.body(frames.key_type_size()).aligned(Align::Left);
        let label =
            Rect { x1: answer_left - LABEL_GAP, y1: row.y0 + frames.key_line_height(), ..row };
        if entry.jobs.len() > 1 || !self.draw_answer_label(canvas, entry.jobs[0], style, label) {
            canvas.shortened(&self.entry_label(entry), style, label);
        }

        let answer = self.puzzles[entry.jobs[0]].answer(canvas.words).unwrap_or_default();
        let drop = if entry.lines > 1 { 0.0 } else { 0.5 };
        canvas.text(&answer, style.dropped(drop), Rect { x0: answer_left, ..row });
    }

    fn entry_label(&self, entry: &Entry) -> String {
        let mut parts = vec![self.label(entry.jobs[0]), self.week(entry.jobs[0])];
        let pupil = |&job: &usize| self.plan.sets[self.plan.jobs[job].id.set].pupil.as_ref();
        let names: Vec<_> =
            entry.jobs.iter().filter_map(pupil).map(|pupil| pupil.first_name.as_str()).collect();
        let class_size = self.plan.jobs.len() / self.plan.order.slots.len();
        // An answer that most of the class shares needs no names.
        if 2 * names.len() <= class_size {
            parts.push(names.join(", "));
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }
}
