//! What all puzzles with words share: lists, letters, topics and the blocklist.

mod clues;
mod file;
pub mod keys;
mod samples;
mod screening;
mod scripts;
mod sifting;
mod source;
mod topics;
mod v1;

#[cfg(test)]
mod tests;

pub use clues::{enumeration, keep_bulkiest};
pub use screening::blocked_word_in;
pub use scripts::is_right_to_left;
pub use sifting::{Rules, Wording};
pub use source::{WORDS, read_source};
pub use topics::titles as topic_titles;
pub use v1::{
    Blocklist, Deck, Entry, Lexicon, Prefix, Source, Speller, Vocabulary, Word, WordList,
    characters, filler, hidden_part, is_native, letters, sound,
};
