//! What all puzzles with words share: lists, letters, topics and the blocklist.

mod bank_file;
mod clues;
mod coverage;
mod file;
pub mod keys;
mod pictured;
mod samples;
mod screening;
mod scripts;
mod sifting;
mod source;
mod topics;
mod v1;
mod v2;

#[cfg(test)]
mod tests;

pub use bank_file::{BANK_FILE, read_bank_file};
pub use clues::{enumeration, keep_bulkiest};
pub use pictured::Gallery;
pub use screening::blocked_word_in;
pub use scripts::is_right_to_left;
pub use sifting::{Rules, Wording};
pub use source::{WORDS, bans_of, read_source};
pub use topics::{TOPIC, WITHOUT, read_bans};
pub use v1::{
    Accents, Blocklist, Deck, Entry, Lexicon, Origin, Prefix, Source, Speller, Stock, Vocabulary,
    Word, WordList, can_cross, characters, filler, hidden_part, is_native, letters, nest, sound,
};
pub use v2::{
    ADULT_AGE, Audience, Hand, Hands, Library, WordOrder, anagrams, deal, dictionary, list_key,
    mentions, take_turns, without,
};
