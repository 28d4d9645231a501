//! Makes the other books of a series, to learn what this book must not repeat.

use std::collections::HashMap;
use std::sync::Arc;

use super::avoided::Avoided;
use super::cache::PuzzleCache;
use super::planned::Planned;
use super::word_count::printed_lists;
use super::{dealing, making};
use crate::diagnostic::Error;

/// Returns what is in the books that `book` avoids, and in those that they avoid.
pub fn avoided(book: &Planned, cache: Option<&PuzzleCache>) -> Result<Avoided, Error> {
    collect(book, cache, &mut HashMap::new())
}

/// Many books may avoid the same one, so `known` keeps each from being generated twice.
fn collect(
    book: &Planned,
    cache: Option<&PuzzleCache>,
    known: &mut HashMap<*const Planned, Avoided>,
) -> Result<Avoided, Error> {
    let mut all = Avoided::default();
    for other in &book.avoided {
        let address = Arc::as_ptr(other);
        if !known.contains_key(&address) {
            let earlier = collect(other, cache, known)?;
            known.insert(address, with_own(other, earlier, cache)?);
        }
        all.add(&known[&address]);
    }
    Ok(all)
}

/// Adds a book's own puzzles and words to those that it avoids.
fn with_own(
    book: &Planned,
    mut all: Avoided,
    cache: Option<&PuzzleCache>,
) -> Result<Avoided, Error> {
    let Planned { spec, plan, .. } = book;
    let generated = making::make(spec, plan, spec.seed.unwrap_or(0), &all, cache, &|_, _| ())?;
    all.fingerprints.extend(generated.puzzles.iter().map(|puzzle| puzzle.fingerprint()));
    all.dealt_words.extend(dealing::dealt_words(spec, plan, &generated.dealt));
    all.dealt_pictures.extend(dealing::dealt_pictures(spec, plan, &generated.dealt));
    for (job, puzzle) in plan.jobs.iter().zip(&generated.puzzles) {
        if let Some(turn) = puzzle.turn() {
            all.dealt_clues.extend(turn.first_clues(job.id));
        }
    }
    for printed in printed_lists(spec, plan, &generated.puzzles) {
        all.printed_titles.extend(printed.list.name.clone());
        for word in printed.words {
            all.dealt_words.insert(word.key());
            all.printed_words.insert(word.key());
        }
    }
    Ok(all)
}
