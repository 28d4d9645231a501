//! How lists of words and counts become trails.

use std::collections::HashSet;

use super::Trail;
use crate::puzzles::CommonKeys;
use crate::puzzles::words::{Entry, WordList, sound};
use crate::random::Digest;
use crate::read::WordUse;
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

/// Returns the user's words in their order, each once. Topics give as many as there are mazes.
pub fn chosen_words<'a>(
    lists: &'a [WordList],
    common: &CommonKeys,
    word_use: &WordUse,
) -> Vec<&'a Entry> {
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for entry in lists.iter().flat_map(|list| &list.words) {
        if seen.insert(entry.text.to_lowercase()) {
            entries.push(entry);
        }
    }
    if lists.iter().all(|list| list.topic.is_some()) {
        Digest(0).stream().shuffle(&mut entries);
        if common.format > SpecFormat::FIRST {
            let taken = [&word_use.earlier, &word_use.own];
            entries.order_by_key(|entry| {
                taken.iter().any(|taken| taken.words.contains(&sound(&entry.text)))
            });
        }
        entries.truncate(common.count_or_default());
    }
    entries
}

/// Returns a section's number of mazes. Unless the spec says, each word of a list gets one.
pub fn maze_count(common: &CommonKeys, words: usize) -> usize {
    if common.count.is_none() && words > 1 { words } else { common.count_or_default() }
}

/// Returns a count's first number and its step. With both ends given, it runs towards the last.
pub fn first_and_step(start: Option<i64>, end: Option<i64>, step: i64) -> (i64, i64) {
    match (start, end) {
        (Some(start), Some(end)) if start != end => (start, step.abs() * (end - start).signum()),
        _ => (start.unwrap_or(Trail::usual_first(step)), step),
    }
}
