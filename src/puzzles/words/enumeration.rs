//! The lengths of an answer, as they follow its clue.

use super::{Speller, Word};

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
