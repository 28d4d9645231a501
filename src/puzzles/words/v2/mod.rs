//! The topics of format 2, and the one deck that a book and its earlier volumes share. Puzzles depend
//! on all of it, so it may not change once it is released.
//!
//! Dealing takes two steps. While the spec is read, `turns` gives each puzzle its list. That needs no
//! seed, so pages can be planned. When the book is built, `dealer` gives each puzzle its words.

mod audience;
mod bans;
mod dealer;
mod dictionary;
mod hint;
mod library;

mod pools;
mod turns;

pub use audience::{ADULT_AGE, Audience};
pub use bans::{ban_subjects, mentions, without};
pub use dealer::{Hand, Hands, WordOrder, deal};
pub use dictionary::{anagrams, dictionary};
pub use library::{Group, Library, Topic};

pub use pools::joined;
pub use turns::{list_key, take_turns};
