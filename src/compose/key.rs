//! A page of answers in words.

use super::PageContext;
use crate::draw::Colour;
use crate::geometry::{Affine, Rect, cut_top, fit};
use crate::plan::{Entry, Frames, LABEL_SHARE};
use crate::style::Canvas;
use crate::text::Align;

impl PageContext<'_> {
    /// Returns a placing for each job of each entry, which is that entry's row.
    pub(super) fn key(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        entries: &[Entry],
    ) -> Vec<Affine> {
        self.key_heading(canvas, frames);
        let mut room = frames.body;
        let mut placements = Vec::new();
        let mut last_set = None;
        for entry in entries {
            let row = cut_top(&mut room, frames.key_line() * entry.lines as f64);
            let job = &self.plan.jobs[entry.jobs[0]];
            let set = Some(if entry.jobs.len() == 1 { job.id.set } else { usize::MAX });
            if std::mem::replace(&mut last_set, set) != set {
                canvas.rule(row.x0, row.x1, row.y0, Colour::tint(0.5), 0.0);
            }
            let divide = row.x0 + LABEL_SHARE * row.width();
            let style = canvas.body(frames.key_type()).aligned(Align::Left);
            let label = Rect { x1: divide - 6.0, y1: row.y0 + frames.key_line(), ..row };
            canvas.shortened(&self.entry_label(entry), style, label);
            let answer = self.puzzles[entry.jobs[0]].answer(canvas.words).unwrap_or_default();
            canvas.text(
                &answer,
                style.dropped(if entry.lines > 1 { 0.0 } else { 0.5 }),
                Rect { x0: divide, ..row },
            );
            placements
                .extend(entry.jobs.iter().map(|&job| fit(self.puzzles[job].bounds(true), row)));
        }
        placements
    }

    fn entry_label(&self, entry: &Entry) -> String {
        let job = &self.plan.jobs[entry.jobs[0]];
        if entry.jobs.len() == 1 {
            return self.answer_label(job).unwrap_or_else(|| self.label(job));
        }
        let pupil = |&job: &usize| self.plan.sets[self.plan.jobs[job].id.set].pupil.as_ref();
        let names: Vec<_> =
            entry.jobs.iter().filter_map(pupil).map(|pupil| pupil.first_name.as_str()).collect();
        let class = self.plan.jobs.len() / self.plan.order.slots.len();
        // The few are named, and the many go without saying.
        if 2 * names.len() > class {
            self.label(job)
        } else {
            format!("{} · {}", self.label(job), names.join(", "))
        }
    }
}
