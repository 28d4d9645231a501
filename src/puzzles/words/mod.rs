//! What all puzzles with words share: lists, letters, the blocklist, and lists on the page.

mod file;
pub mod keys;
pub mod panel;
mod source;
mod topics;
mod v1;

#[cfg(test)]
mod tests;

pub use source::{WORDS, Wording, read_source};
pub use topics::sample_words;
pub use v1::{
    Blocklist, Deck, Entry, Prefix, Source, Speller, Word, WordList, filler, is_native, letters,
    sound,
};
