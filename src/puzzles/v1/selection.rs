//! Which of several generated puzzles goes where: sorting a set, and choosing a replacement.

use super::{PuzzleId, Request};
use crate::parallel;
use crate::random::Digest;
use crate::sorting::Sort;

/// A replacement is the nearest in score of this many puzzles, so that its section still rises.
const CANDIDATES: usize = 12;

/// Makes whole sets, so that each can be sorted before its puzzles are handed out.
pub struct SortedSets<'a, T, Group> {
    /// The number of places in a set.
    pub count: usize,
    pub make: &'a (dyn Fn(PuzzleId, Digest) -> T + Sync),
    /// Puzzles change places only within a group, such as a level.
    pub group: &'a (dyn Fn(PuzzleId) -> Group + Sync),
    pub score: fn(&T) -> f64,
}

impl<T: Send, Group: Ord> SortedSets<'_, T, Group> {
    /// Returns a puzzle for each request, and calls `done` after making each.
    pub fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<T> {
        let make_part = |requests: &&[Request]| {
            // A set that is asked for in two parts is made twice, but counted only once.
            let is_first_part = requests[0].id.place == 0;
            let mut set = self.make_set(&requests[0], if is_first_part { done } else { &|| {} });
            Vec::from_iter(requests.iter().filter_map(|request| set[request.id.place].take()))
        };
        let parts = Vec::from_iter(requests.chunk_by(|a, b| a.id.set == b.id.set));
        parallel::map(&parts, make_part).into_iter().flatten().collect()
    }

    fn make_set(&self, first: &Request, done: &(dyn Fn() + Sync)) -> Vec<Option<T>> {
        let ids: Vec<_> = (0..self.count).map(|place| PuzzleId { place, ..first.id }).collect();
        let make = |&id: &PuzzleId| {
            let puzzle = (self.make)(id, first.set_seed.with(id.place as u64));
            done();
            Some(puzzle)
        };
        let mut puzzles = parallel::map(&ids, make);

        let groups: Vec<_> = ids.iter().map(|&id| (self.group)(id)).collect();
        let scores: Vec<_> = puzzles.iter().flatten().map(self.score).collect();
        rising_order(&groups, &scores).into_iter().map(|source| puzzles[source].take()).collect()
    }
}

/// Returns, for each place, the place whose puzzle it gets, so that scores rise within each group.
fn rising_order<Group: Ord>(groups: &[Group], scores: &[f64]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..groups.len());
    places.order_by_key(|&place| &groups[place]);
    let mut by_score = places.clone();
    by_score.order_by(|&a, &b| groups[a].cmp(&groups[b]).then(scores[a].total_cmp(&scores[b])));
    let mut sources = vec![0; groups.len()];
    for (place, source) in places.into_iter().zip(by_score) {
        sources[place] = source;
    }
    sources
}

/// Looks for a puzzle that the book does not have yet.
pub struct Replacement<'a, T, Error> {
    pub attempts: u64,
    pub make: &'a dyn Fn(Digest) -> Result<T, Error>,
    pub is_taken: &'a dyn Fn(&T) -> bool,
    pub score: fn(&T) -> f64,
}

impl<T, Error> Replacement<'_, T, Error> {
    /// Returns the first that is found, or one near the `wanted` score if that is given. Returns
    /// `None` if every attempt gave a puzzle that is taken.
    pub fn find(&self, seed: Digest, wanted: Option<f64>) -> Result<Option<T>, Error> {
        let enough = if wanted.is_some() { CANDIDATES } else { 1 };
        let mut candidates = Vec::new();
        for attempt in 0..self.attempts {
            let puzzle = (self.make)(seed.with(attempt))?;
            if !(self.is_taken)(&puzzle) {
                candidates.push(puzzle);
            }
            if candidates.len() == enough {
                break;
            }
        }
        let miss = |puzzle: &T| wanted.map_or(0.0, |wanted| ((self.score)(puzzle) - wanted).abs());
        Ok(candidates.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b))))
    }
}
