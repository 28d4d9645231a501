//! The rules for letters and for dealing words. Puzzles depend on them, so they may not change.

mod alphabet;
mod blocklist;
mod deck;
mod hidden;
mod list;
mod speller;
mod topics;
mod vocabulary;

pub use alphabet::{filler, is_native, letters, sound};
pub use blocklist::{Blocklist, Lexicon, Prefix};
pub use deck::Deck;
pub use hidden::hidden_part;
pub use list::{Entry, Origin, Source, Word, WordList, can_cross, nest};
pub use speller::{Accents, Speller, characters};
pub use topics::FirstTopic;
pub use vocabulary::{Stock, Vocabulary, puzzle_count};
