//! What a section's puzzles may know of the book, and how one of them is asked for.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Ability, Pupil};
use crate::geometry::Size;
use crate::random::Digest;

/// All that a section's puzzles may know of the book. The margins, the theme and the printer are
/// left out, so that changing those keeps the puzzles.
#[derive(Debug)]
pub struct PlanContext {
    pub page: Size,
    pub per_page: usize,
    /// The pupil of each set. A book, or a sheet that all share, has one set and no pupil.
    pub pupils: Arc<[Option<Pupil>]>,
    /// The printed number of each place, or `None` if it is skipped. Only messages may use this.
    pub numbers: Vec<Option<usize>>,
}

impl PlanContext {
    pub fn pupils(&self) -> impl Iterator<Item = Option<&Pupil>> {
        self.pupils.iter().map(Option::as_ref)
    }

    pub fn ability(&self, set: usize) -> Ability {
        self.pupils[set].as_ref().map_or(Ability::Normal, |pupil| pupil.ability)
    }

    /// Returns the abilities that any set has.
    pub fn abilities(&self) -> BTreeSet<Ability> {
        (0..self.pupils.len()).map(|set| self.ability(set)).collect()
    }

    /// Lists the puzzles that are not skipped, by set and then by place.
    pub fn printed(&self) -> impl Iterator<Item = PuzzleId> {
        let all = PuzzleId::all(self.pupils.len(), self.numbers.len());
        all.filter(|id| self.numbers[id.place].is_some())
    }
}

/// One puzzle of a section. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub set: usize,
    pub place: usize,
}

impl PuzzleId {
    /// Lists a section's puzzles by set and then by place.
    pub fn all(sets: usize, count: usize) -> impl Iterator<Item = Self> {
        (0..sets).flat_map(move |set| (0..count).map(move |place| Self { set, place }))
    }
}

/// A request to generate one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub id: PuzzleId,
    pub seed: Digest,
    /// A seed that all places of a set share, for a kind that makes them together and sorts them.
    pub set_seed: Digest,
    /// Whether it replaces one of so many repeats that a long search for each would take minutes.
    pub is_hurried: bool,
    /// Which of its place's rerolls this is, from 1. It is 0 for any other request.
    pub rerolls: usize,
}

/// One of a section's games, which is known by its first card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Game {
    pub place: usize,
    pub ability: Ability,
}
