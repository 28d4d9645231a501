//! Makes a book's grids one after another, so that each can avoid the words of those before it.
//!
//! Every place gets its first grid, even one that is skipped or rerolled, and only first grids are
//! counted. So `skip` and `reroll` change no other puzzle.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::fill::Choice;
use super::ledger::{Freshness, Grid, Uses, count_uses, opening_uses};
use super::order::Order;
use crate::puzzles::PuzzleId;
use crate::random::Digest;

/// One section's orders. Each set has one for each place.
pub struct Course {
    pub seed: Digest,
    pub orders: Vec<Arc<[Order]>>,
}

/// The first grids of one set so far. One that could not be made is `None`.
type Log = Vec<Option<Arc<Grid>>>;

/// The sections of a book that have one bank.
struct Series {
    courses: Vec<Course>,
    opening: Vec<Uses>,
    /// What each set adds to seeds, and its grids, which are made when they are first needed.
    sets: Vec<(Digest, Mutex<Log>)>,
    /// This covers all that its grids depend on.
    digest: Digest,
}

/// One section's part of a series.
#[derive(Clone)]
pub struct Turn {
    series: Arc<Series>,
    course: usize,
}

impl fmt::Debug for Turn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Turn({:?}, {})", self.series.digest, self.course)
    }
}

/// Gives a turn to each section that has a course. `sets` has what each set adds to seeds, and
/// `earlier` the clues of the books that this one avoids.
pub fn turns(
    sections: Vec<Option<Course>>,
    sets: &[Digest],
    earlier: &HashSet<String>,
) -> Vec<Option<Turn>> {
    let mut turns = vec![None; sections.len()];
    let mut by_bank = BTreeMap::<_, Vec<_>>::new();
    for (section, course) in sections.into_iter().enumerate() {
        let Some(course) = course else { continue };
        by_bank.entry(course.orders[0][0].bank.digest).or_default().push((section, course));
    }
    for (mut digest, members) in by_bank {
        let (sections, courses): (Vec<_>, Vec<Course>) = members.into_iter().unzip();
        for course in &courses {
            let orders = course.orders.iter().flat_map(|orders| orders.iter());
            digest = orders.fold(digest.with(course.seed.0), |digest, order| order.salt(digest));
        }
        let opening = opening_uses(&courses[0].orders[0][0].bank, earlier);
        digest =
            digest.with(Digest::of_all(opening.iter().map(|uses| uses.earlier_clues.into())).0);
        let sets = sets.iter().map(|&set| (set, Mutex::default())).collect();
        let series = Arc::new(Series { courses, opening, sets, digest });
        for (course, section) in sections.into_iter().enumerate() {
            turns[section] = Some(Turn { series: series.clone(), course });
        }
    }
    turns
}

impl Series {
    /// Returns a set's log, with at least `count` grids in it.
    fn log(&self, set: usize, count: usize) -> MutexGuard<'_, Log> {
        let (set_seed, log) = &self.sets[set];
        let mut log = log.lock().unwrap_or_else(PoisonError::into_inner);
        let mut first = 0;
        for Course { seed, orders } in &self.courses {
            while log.len() < count.min(first + orders[set].len()) {
                let place = log.len() - first;
                let has_failed = place > 0 && log[log.len() - 1].is_none();
                let seed = seed.with(set_seed.0).with(place as u64);
                let grid = if has_failed {
                    None
                } else {
                    self.first_grid(&orders[set][place], &log, seed)
                };
                log.push(grid.map(Arc::new));
            }
            first += orders[set].len();
        }
        log
    }

    fn first_grid(&self, order: &Order, log: &Log, seed: Digest) -> Option<Grid> {
        let uses = count_uses(&self.opening, order.style, log, log.len());
        order.make(&uses, seed).or_else(|| {
            let freshness = if log.is_empty() { Freshness::Unused } else { Freshness::Any };
            Some(Grid { freshness, ..order.make_alone()? })
        })
    }
}

impl Turn {
    pub fn order(&self, id: PuzzleId) -> &Order {
        &self.series.courses[self.course].orders[id.set][id.place]
    }

    fn index(&self, id: PuzzleId) -> usize {
        let earlier = &self.series.courses[..self.course];
        earlier.iter().map(|course| course.orders[id.set].len()).sum::<usize>() + id.place
    }

    /// Returns `None` if this grid, or an earlier one of its section, could not be made.
    pub fn first(&self, id: PuzzleId) -> Option<Arc<Grid>> {
        let index = self.index(id);
        self.series.log(id.set, index + 1)[index].clone()
    }

    /// Lists the bank's clues in this place's first grid, which later books of a series avoid.
    pub fn first_clues(&self, id: PuzzleId) -> Vec<String> {
        let Some(grid) = self.first(id) else { return Vec::new() };
        let mut clues = Vec::new();
        for (_, choice) in &grid.filling.entries {
            if let Choice::Bank { answer, clue } = *choice {
                clues.push(self.order(id).bank.answers[answer].clues[clue].to_string());
            }
        }
        clues
    }

    /// Makes another grid for a place, which avoids the words of the first grids on both sides of it.
    pub fn another(&self, id: PuzzleId, seed: Digest) -> Option<Grid> {
        let order = self.order(id);
        let uses = count_uses(
            &self.series.opening,
            order.style,
            &self.series.log(id.set, usize::MAX),
            self.index(id),
        );
        order.make(&uses, seed)
    }
}
