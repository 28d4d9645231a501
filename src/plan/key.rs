//! A key in words: which answers it lists, and how many lines each takes.

use std::collections::HashMap;

use super::{Entry, Frames, Job};
use crate::puzzles::SectionPlan;

/// In ems: a line, and about how wide a character is.
const LEADING: f64 = 1.4;
const CHARACTER: f64 = 0.53;
/// The share of a line that says whose answer it is.
pub const LABEL_SHARE: f64 = 0.33;

impl Frames {
    pub fn key_type(&self) -> f64 {
        self.scale.size(9.5).max(8.5)
    }

    pub fn key_line(&self) -> f64 {
        LEADING * self.key_type()
    }
}

/// The pages of the list, and the jobs that have no answer in words. Pupils who have the same
/// answer share an entry, and those come first.
pub fn paginate(
    frames: &Frames,
    sections: &[Box<dyn SectionPlan>],
    jobs: &[Job],
) -> (Vec<Vec<Entry>>, Vec<usize>) {
    let per_line = ((1.0 - LABEL_SHARE) * frames.body.width() / (CHARACTER * frames.key_type()))
        .max(1.0) as usize;
    let per_page = ((frames.body.height() / frames.key_line()) as usize).max(1);
    let mut entries: Vec<Entry> = Vec::new();
    let mut pictured = Vec::new();
    let mut shared = HashMap::new();
    for (at, job) in jobs.iter().enumerate() {
        let Some(answer) = sections[job.section].written_answer(job.id) else {
            pictured.push(at);
            continue;
        };
        let known =
            answer.text.map(|text| *shared.entry((job.number, text)).or_insert(entries.len()));
        match known.and_then(|known| entries.get_mut(known)) {
            Some(entry) => entry.jobs.push(at),
            None => entries.push(Entry {
                jobs: vec![at],
                lines: answer.characters.div_ceil(per_line).clamp(1, per_page),
            }),
        }
    }
    entries.sort_by_key(
        |entry| if entry.jobs.len() > 1 { jobs[entry.jobs[0]].number } else { usize::MAX },
    );

    let mut pages: Vec<Vec<Entry>> = Vec::new();
    let mut used = per_page;
    for entry in entries {
        if used + entry.lines > per_page {
            pages.push(Vec::new());
            used = 0;
        }
        used += entry.lines;
        let last = pages.len() - 1;
        pages[last].push(entry);
    }
    (pages, pictured)
}
