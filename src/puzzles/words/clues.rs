//! What a printed list of clues needs to know of its words.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Speller, Word};
use crate::sorting::Sort;

/// Returns "3,5" for "ice cream", and "1-5" for "T-shirt".
pub fn enumeration(word: &Word, speller: Speller) -> String {
    let hyphenated_lengths = |phrase: &str| {
        let counts = phrase.split(['-', '‐', '–']).map(|part| speller.cells(part).len());
        Vec::from_iter(counts.filter(|&count| count > 0).map(|count| count.to_string())).join("-")
    };
    Vec::from_iter(
        word.entry
            .hidden()
            .split_whitespace()
            .map(hyphenated_lengths)
            .filter(|part| !part.is_empty()),
    )
    .join(",")
}

/// Keeps the `count` words whose rows take the most room. Where columns cannot widen, it also keeps the
/// clue with the longest word in it.
pub fn keep_bulkiest(
    words: &mut Vec<Arc<Word>>,
    count: usize,
    has_clues: bool,
    has_fixed_columns: bool,
) {
    fn printed(word: &Word, has_clues: bool) -> &str {
        word.entry.clue.as_deref().filter(|_| has_clues).unwrap_or(&word.entry.text)
    }
    // The answer's length clings to the last word.
    let widest_part = |word: &&Arc<Word>| {
        format!("{}_(10)", printed(word, true)).split(' ').map(|part| part.chars().count()).max()
    };
    words.order_by_key(|word| Reverse(printed(word, has_clues).len()));
    let spare = words.split_off(count.min(words.len()));
    if has_clues && has_fixed_columns {
        words.extend(spare.iter().max_by_key(widest_part).cloned());
    }
}
