//! How often the puzzles around one have used each answer and each clue.

use std::collections::HashSet;
use std::sync::Arc;

use super::bank::{Bank, MAX_CLUES};
use super::design::Style;
use super::fill::{Choice, Filling};

/// Uses are counted over this many puzzles, and a clue keeps that many places from its last use.
/// The promises are for 100 and 10. The rest allows for puzzles that are skipped.
const SPAN: usize = 110;
const CLUE_GAP: usize = 12;
const MAX_CLUE_USES: u8 = 3;
const MAX_ANSWER_USES: u8 = 12;

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub answer: u8,
    clues: [u8; MAX_CLUES],
    /// A bit for each clue that a near puzzle has.
    near_clues: u8,
    /// A bit for each clue that an earlier book of the series has.
    pub earlier_clues: u8,
}

impl Uses {
    /// Returns a bit for each of so many clues that may be used again.
    pub fn free_clues(self, count: usize) -> u8 {
        if self.answer >= MAX_ANSWER_USES {
            return 0;
        }
        let fresh = (0..count).filter(|&clue| self.clues[clue] < MAX_CLUE_USES);
        fresh.fold(0, |set, clue| set | 1 << clue) & !self.near_clues
    }

    /// Returns the least used of these clues. Equal ones take turns, beginning at `first`.
    pub fn freshest_clue(self, clues: u8, first: usize) -> u8 {
        let in_turn = (0..MAX_CLUES).map(|step| (first + step) % MAX_CLUES);
        let uses = |&clue: &usize| self.clues[clue] + (self.earlier_clues >> clue & 1);
        let freshest = in_turn.filter(|clue| clues >> clue & 1 == 1).min_by_key(uses);
        freshest.unwrap_or(0) as u8
    }
}

/// Returns each answer's uses before a book's first grid. `earlier` has the clues of the books that it avoids.
pub fn opening_uses(bank: &Bank, earlier: &HashSet<String>) -> Vec<Uses> {
    let mut uses = vec![Uses::default(); bank.answers.len()];
    for (answer, uses) in bank.answers.iter().zip(&mut uses) {
        for (index, clue) in answer.clues.iter().enumerate() {
            uses.earlier_clues |= u8::from(earlier.contains(clue.as_ref())) << index;
        }
    }
    uses
}

/// Adds each answer's uses in the grids around `place`, which may be one past the last of them.
pub fn count_uses(
    opening: &[Uses],
    style: Style,
    grids: &[Option<Arc<Grid>>],
    place: usize,
) -> Vec<Uses> {
    let mut uses = opening.to_vec();
    let end = (place + SPAN / 2).max(SPAN).min(grids.len());
    for (other, grid) in grids.iter().enumerate().take(end).skip(end.saturating_sub(SPAN)) {
        let Some(grid) = grid else { continue };
        // A section of the other style may be mixed in anywhere.
        let is_near = other.abs_diff(place) <= CLUE_GAP
            || (grid.style, style) == (Style::British, Style::American);
        for (_, choice) in &grid.filling.entries {
            let Choice::Bank { answer, clue } = *choice else { continue };
            let uses = &mut uses[answer];
            uses.answer += 1;
            uses.clues[clue] += 1;
            uses.near_clues |= u8::from(is_near) << clue;
        }
    }
    uses
}

/// How strictly a grid keeps to words that are fresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    /// No grid around it has any of its answers.
    Unused,
    /// Its answers and clues keep within the limits above.
    WithinLimits,
    Any,
}

#[derive(Debug)]
pub struct Grid {
    pub style: Style,
    pub filling: Filling,
    pub freshness: Freshness,
}
