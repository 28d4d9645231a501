//! Plans a written answer key: which answers it lists, and how many lines each takes.

use std::collections::HashMap;
use std::ops::Range;

use super::{Entry, Frames, Job};
use crate::puzzles::SectionPlan;
use crate::sorting::Sort;

/// The height of a line and the average width of a character, in ems.
const LINE_HEIGHT: f64 = 1.4;
const CHARACTER_WIDTH: f64 = 0.53;
/// Type that may not shrink must allow for a wide font, and for what wrapping leaves unused.
const WIDE_CHARACTER_WIDTH: f64 = 0.7;
/// The share of a line that says whose answer it is.
pub const LABEL_SHARE: f64 = 0.36;

impl Frames {
    /// Returns the key's type size, in points.
    pub fn key_type_size(&self) -> f64 {
        self.scale.size(9.5).max(8.5)
    }

    pub fn key_line_height(&self) -> f64 {
        LINE_HEIGHT * self.key_type_size()
    }
}

/// Returns the key to the `wanted` jobs, and those that have no answer in words. Pupils who have the
/// same answer share an entry, and those entries come first.
pub fn paginate(
    frames: &Frames,
    sections: &[Box<dyn SectionPlan>],
    jobs: &[Job],
    wanted: Range<usize>,
) -> (Vec<Vec<Entry>>, Vec<usize>) {
    let answer_width = (1.0 - LABEL_SHARE) * frames.body.width();
    let can_shrink = frames.key_type_size() > frames.scale.least;
    let character_width = if can_shrink { CHARACTER_WIDTH } else { WIDE_CHARACTER_WIDTH };
    let characters_per_line =
        (answer_width / (character_width * frames.key_type_size())).max(1.0) as usize;
    let lines_per_page = ((frames.body.height() / frames.key_line_height()) as usize).max(1);

    let mut entries: Vec<Entry> = Vec::new();
    let mut pictured = Vec::new();
    let mut entry_of_answer = HashMap::new();
    for index in wanted {
        let job = &jobs[index];
        let Some(answer) = sections[job.section].written_answer(job.id) else {
            pictured.push(index);
            continue;
        };
        let entry_index = match answer.text {
            Some(text) => *entry_of_answer.entry((job.number, text)).or_insert(entries.len()),
            None => entries.len(),
        };
        if let Some(entry) = entries.get_mut(entry_index) {
            entry.jobs.push(index);
        } else {
            let lines = answer.characters.div_ceil(characters_per_line).clamp(1, lines_per_page);
            entries.push(Entry { jobs: vec![index], lines });
        }
    }
    entries.order_by_key(|entry| {
        if entry.jobs.len() > 1 { jobs[entry.jobs[0]].number } else { usize::MAX }
    });
    (fill_pages(entries, lines_per_page), pictured)
}

fn fill_pages(entries: Vec<Entry>, lines_per_page: usize) -> Vec<Vec<Entry>> {
    let mut pages: Vec<Vec<Entry>> = Vec::new();
    let mut lines_left = 0;
    for entry in entries {
        if entry.lines > lines_left {
            pages.push(Vec::new());
            lines_left = lines_per_page;
        }
        lines_left -= entry.lines;
        let last = pages.len() - 1;
        pages[last].push(entry);
    }
    pages
}
