//! A large English dictionary, which says what else a solver might take for a word.

use std::sync::{LazyLock, OnceLock};

use crate::assets::Shelf;
use crate::random::Digest;

/// The file has words from three letters to this many.
const MAX_LETTERS: usize = 15;
const SHORT_WORDS: &str = "a i o ad ah am an as at aw ax be by do eh ex go ha he hi ho id if in is it \
    lo ma me my no of oh ok on or ow ox pa pi so to uh um up us we ye";

/// Lists the words of one length, in small letters.
pub fn dictionary(length: usize) -> &'static [&'static str] {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let lines = Shelf::DICTIONARY.get("en").unwrap_or_default().lines();
        SHORT_WORDS.split(' ').chain(lines.filter(|line| !line.starts_with('#'))).collect()
    });
    let first = WORDS.partition_point(|word| word.len() < length);
    &WORDS[first..WORDS.partition_point(|word| word.len() <= length)]
}

/// This is the same for two words with the same letters, and almost never for others.
fn letter_sum(word: &str) -> u64 {
    word.bytes().map(|byte| Digest(0).with(byte.into()).0).fold(0, u64::wrapping_add)
}

/// Lists the dictionary's words that have exactly these small letters.
pub fn anagrams(word: &str) -> impl Iterator<Item = &'static str> {
    type Index = Vec<(u64, &'static str)>;
    static BY_LENGTH: [OnceLock<Index>; MAX_LETTERS + 1] =
        [const { OnceLock::new() }; MAX_LETTERS + 1];
    let make_index = || {
        let mut index =
            Index::from_iter(dictionary(word.len()).iter().map(|&word| (letter_sum(word), word)));
        index.sort_unstable_by_key(|entry| entry.0);
        index
    };
    let index = BY_LENGTH.get(word.len()).map_or(&[][..], |index| index.get_or_init(make_index));
    let sum = letter_sum(word);
    let from_first = &index[index.partition_point(|entry| entry.0 < sum)..];
    from_first.iter().take_while(move |entry| entry.0 == sum).map(|entry| entry.1)
}
