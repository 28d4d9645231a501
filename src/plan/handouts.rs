//! Orders the pupils' pages of a worksheet, and pairs those that share a sheet.

use std::ops::Range;

use super::Content;
use crate::puzzles::PuzzleId;
use crate::spec::{RunningOrder, Spec};

/// One printed puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub section: usize,
    pub id: PuzzleId,
    pub number: usize,
}

/// What one pupil is handed at one time: all the parts, or one of them.
pub struct Handout {
    pub set: usize,
    pub parts: Range<usize>,
}

/// Returns the handouts in the order of printing. A book is a single handout.
pub fn handouts(spec: &Spec, order: &RunningOrder) -> Vec<Handout> {
    let part_count = order.parts.len();
    let sheet = spec.worksheet.as_ref();
    let sets = sheet.map_or(vec![0], |sheet| sheet.printed.clone());
    let is_by_section = sheet.is_some_and(|sheet| sheet.is_by_section);
    let parts_each = if is_by_section { 1 } else { part_count.max(1) };
    let mut handouts = Vec::new();
    for first in (0..part_count).step_by(parts_each) {
        for &set in &sets {
            handouts.push(Handout { set, parts: first..first + parts_each });
        }
    }
    handouts
}

/// Returns every printed puzzle, in the order of the pages.
pub fn jobs(spec: &Spec, order: &RunningOrder) -> Vec<Job> {
    let mut jobs = Vec::new();
    for Handout { set, parts } in handouts(spec, order) {
        for index in order.parts[parts].iter().flat_map(|part| part.slots.clone()) {
            let slot = order.slots[index];
            // Advice on the page count tries longer sections, whose new puzzles are like the last.
            let place = slot.place.min(spec.sections[slot.section].count() - 1);
            jobs.push(Job {
                section: slot.section,
                id: PuzzleId { set, place },
                number: index + 1,
            });
        }
    }
    jobs
}

/// Puts two pupils' pages side by side, so that a cut stack keeps each pupil's together. On the
/// back of a sheet they change sides. A handout that all share fills both halves.
pub fn side_by_side(handouts: &[Vec<Content>], is_duplex: bool, is_shared: bool) -> Vec<Content> {
    let printed_sides = if is_duplex { 2 } else { 1 };
    let mut pages = Vec::new();
    for pair in handouts.chunks(if is_shared { 1 } else { 2 }) {
        let left = pair.first();
        let right = if is_shared { left } else { pair.get(1) };
        let longest = pair.iter().map(Vec::len).max().unwrap_or(0);
        for page in 0..longest.next_multiple_of(printed_sides) {
            let is_back = is_duplex && page % 2 == 1;
            for handout in if is_back { [right, left] } else { [left, right] } {
                let content = handout.and_then(|handout| handout.get(page));
                pages.push(content.cloned().unwrap_or(Content::Blank));
            }
        }
    }
    pages
}
