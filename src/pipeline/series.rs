//! Finds the puzzles of the other books of a series, which this book must not repeat.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::cache::PuzzleCache;
use super::making;
use super::planned::Planned;
use crate::diagnostic::Error;

/// Returns the fingerprints in the books that `book` avoids, and in those that they avoid.
pub fn avoided_fingerprints(
    book: &Planned,
    cache: Option<&PuzzleCache>,
) -> Result<HashSet<u64>, Error> {
    collect(book, cache, &mut HashMap::new())
}

/// Many books may avoid the same one, so `known` keeps each from being generated twice.
fn collect(
    book: &Planned,
    cache: Option<&PuzzleCache>,
    known: &mut HashMap<*const Planned, HashSet<u64>>,
) -> Result<HashSet<u64>, Error> {
    let mut all = HashSet::new();
    for other in &book.avoided {
        let address = Arc::as_ptr(other);
        if !known.contains_key(&address) {
            let mut fingerprints = collect(other, cache, known)?;
            let seed = other.spec.seed.unwrap_or(0);
            let generated =
                making::make(&other.spec, &other.plan, seed, &fingerprints, cache, &|_, _| ())?;
            fingerprints.extend(generated.puzzles.iter().map(|puzzle| puzzle.fingerprint()));
            known.insert(address, fingerprints);
        }
        all.extend(&known[&address]);
    }
    Ok(all)
}
