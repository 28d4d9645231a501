//! Finds the puzzles of the other books of a series, which this book must not repeat.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::making;
use super::planned::Planned;
use crate::diagnostic::Error;

/// Returns the fingerprints in the books that `book` avoids, and in those that they avoid.
pub fn avoided_fingerprints(book: &Planned) -> Result<HashSet<u64>, Error> {
    collect(book, &mut HashMap::new())
}

/// Many books may avoid the same one, so `cache` keeps each from being generated twice.
fn collect(
    book: &Planned,
    cache: &mut HashMap<*const Planned, HashSet<u64>>,
) -> Result<HashSet<u64>, Error> {
    let mut all = HashSet::new();
    for other in &book.avoided {
        let address = Arc::as_ptr(other);
        if !cache.contains_key(&address) {
            let mut fingerprints = collect(other, cache)?;
            let seed = other.spec.seed.unwrap_or(0);
            let generated =
                making::make(&other.spec, &other.plan, seed, &fingerprints, &|_, _| ())?;
            fingerprints.extend(generated.puzzles.iter().map(|puzzle| puzzle.fingerprint()));
            cache.insert(address, fingerprints);
        }
        all.extend(&cache[&address]);
    }
    Ok(all)
}
