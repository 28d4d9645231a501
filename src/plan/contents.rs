//! Plans the table of contents: which puzzles it names, and how many rows a page holds.

use std::collections::HashSet;

use super::Frames;
use crate::geometry::{Rect, narrowed, tiles};
use crate::spec::{Naming, RunningOrder, Spec};

/// The height of a row on a letter page, in points, among parts alone and among puzzles.
const PART_ROW: f64 = 34.0;
const PUZZLE_ROW: f64 = 19.0;
/// The type of a puzzle's row on a letter page, in points.
pub const PUZZLE_ROW_TYPE: f64 = 12.0;
/// A column of puzzles is at least this many ems wide.
const MIN_COLUMN: f64 = 19.0;

/// Lists the puzzles that the contents name, by their index in the running order. Those are the ones
/// with a title, in sections whose titles differ, and all the others in a part that has mostly such.
pub fn titled_slots(spec: &Spec, order: &RunningOrder) -> Vec<usize> {
    let mut titles = vec![HashSet::new(); spec.sections.len()];
    let mut titled = Vec::new();
    for (index, slot) in order.slots.iter().enumerate() {
        let naming = Naming { place: slot.place, number: index + 1, pupil: None, level: None };
        let title = spec.sections[slot.section].title_of(&spec.style, naming);
        if !title.is_empty() {
            titles[slot.section].insert(title);
            titled.push(index);
        }
    }
    titled.retain(|&index| titles[order.slots[index].section].len() > 1);
    // A few titles would bury the parts of a variety book.
    if spec.has_rules_by_kind() && order.parts.len() > 1 && 2 * titled.len() < order.slots.len() {
        return Vec::new();
    }
    let mut listed = Vec::new();
    for slots in order.parts.iter().map(|part| part.slots.clone()) {
        let [first, end] =
            [slots.start, slots.end].map(|slot| titled.partition_point(|&index| index < slot));
        if 2 * (end - first) >= slots.len() {
            listed.extend(slots);
        } else {
            listed.extend(&titled[first..end]);
        }
    }
    listed
}

impl Frames {
    /// Returns the rows of a page of contents, down one column and then the next.
    pub fn contents_rows(&self, names_puzzles: bool, count: usize) -> Vec<Rect> {
        let scale = self.scale;
        let room = self.below_heading();
        let size = scale.size(PUZZLE_ROW_TYPE).max(9.0);
        let height = if names_puzzles {
            PUZZLE_ROW / PUZZLE_ROW_TYPE * size
        } else {
            (PART_ROW * scale.text).max(20.0).max(1.8 * scale.least)
        };
        let rows = ((room.height() / height) as usize).max(1);
        let is_wide = names_puzzles && count > rows && room.width() >= 2.0 * MIN_COLUMN * size;
        let columns =
            if is_wide { tiles(room, 2, 1, 2.0 * size) } else { vec![narrowed(room, 0.88)] };
        let row = |column: Rect, row: usize| {
            let top = column.y0 + height * row as f64;
            Rect { y0: top, y1: top + height, ..column }
        };
        columns
            .into_iter()
            .flat_map(|column| (0..rows).map(move |index| row(column, index)))
            .collect()
    }
}
