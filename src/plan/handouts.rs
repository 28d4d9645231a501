//! The pages of worksheets: whose come when, and which share a sheet.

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

/// In the order of printing. A book is one.
pub fn handouts(spec: &Spec, order: &RunningOrder) -> Vec<Handout> {
    let parts = order.parts.len();
    let sheet = spec.worksheet.as_ref();
    let sets = sheet.map_or(vec![0], |sheet| sheet.printed.clone());
    let step = if sheet.is_some_and(|sheet| sheet.is_by_section) { 1 } else { parts.max(1) };
    let starts = (0..parts).step_by(step);
    starts
        .flat_map(|first| sets.iter().map(move |&set| Handout { set, parts: first..first + step }))
        .collect()
}

/// Every printed puzzle.
pub fn jobs(spec: &Spec, order: &RunningOrder) -> Vec<Job> {
    let mut jobs = Vec::new();
    for Handout { set, parts } in handouts(spec, order) {
        for at in order.parts[parts].iter().flat_map(|part| part.slots.clone()) {
            let slot = order.slots[at];
            // Advice on the page count tries longer sections, whose new puzzles are like the last.
            let place = slot.place.min(spec.sections[slot.section].count() - 1);
            jobs.push(Job { section: slot.section, id: PuzzleId { set, place }, number: at + 1 });
        }
    }
    jobs
}

/// Two pupils' pages side by side, so that a cut stack keeps each one's together. On the back of a
/// sheet they change sides. A handout that all share fills both halves.
pub fn side_by_side(handouts: &[Vec<Content>], is_duplex: bool, is_shared: bool) -> Vec<Content> {
    let mut pages = Vec::new();
    for two in handouts.chunks(if is_shared { 1 } else { 2 }) {
        let longest = two.iter().map(Vec::len).max().unwrap_or(0);
        for at in 0..longest.next_multiple_of(1 + usize::from(is_duplex)) {
            let of = |side: usize| two.get(if is_shared { 0 } else { side })?.get(at).cloned();
            let sides = if is_duplex && at % 2 == 1 { [1, 0] } else { [0, 1] };
            pages.extend(sides.map(|side| of(side).unwrap_or(Content::Blank)));
        }
    }
    pages
}
