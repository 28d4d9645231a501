//! A large English dictionary, which says what else a solver might take for a word.

use std::sync::LazyLock;

use crate::assets::Shelf;

/// Lists the words of one length, in small letters.
pub fn dictionary(length: usize) -> &'static [&'static str] {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let lines = Shelf::DICTIONARY.get("en").unwrap_or_default().lines();
        lines.filter(|line| !line.starts_with('#')).collect()
    });
    let first = WORDS.partition_point(|word| word.len() < length);
    &WORDS[first..WORDS.partition_point(|word| word.len() <= length)]
}
