//! The other books of a series, whose puzzles this one must not have.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::making;
use super::planned::Planned;
use crate::diagnostic::Error;

/// The fingerprints in the books that one avoids, and in those that they avoid.
pub fn taken(book: &Planned) -> Result<HashSet<u64>, Error> {
    taken_with(book, &mut HashMap::new())
}

fn taken_with(
    book: &Planned,
    known: &mut HashMap<*const Planned, HashSet<u64>>,
) -> Result<HashSet<u64>, Error> {
    let mut all = HashSet::new();
    for other in &book.avoided {
        if !known.contains_key(&Arc::as_ptr(other)) {
            let mut own = taken_with(other, known)?;
            let puzzles = making::make(
                &other.spec,
                &other.plan,
                other.spec.seed.unwrap_or(0),
                &own,
                &|_, _| (),
            )?;
            own.extend(puzzles.made.iter().map(|made| made.fingerprint()));
            known.insert(Arc::as_ptr(other), own);
        }
        all.extend(&known[&Arc::as_ptr(other)]);
    }
    Ok(all)
}
