//! What a simple kind provides.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;

use super::Slot;
use crate::diagnostic::Noun;
use crate::geometry::MM;
use crate::puzzles::drawing::{Figure, Row};
use crate::puzzles::words::{Vocabulary, Word};
use crate::puzzles::{CommonKeys, Level};
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::Key;
use crate::style::Style;

/// The facts about a kind that no section changes.
pub struct Info {
    /// Its name in specs, reports and file names, and that of its file in `templates/phrases`.
    pub name: &'static str,
    /// What messages call its puzzles.
    pub noun: Noun,
    /// Its own keys, beside those that every section has.
    pub keys: &'static [Key],
    /// Whether a book in any language but English needs words or texts of the user's own.
    pub is_english_only: bool,
}

/// What is known of a puzzle before it is made, which is enough to plan its pages.
pub struct Extent {
    /// A figure that is as large as the puzzle can be, such as an empty `CellGrid`.
    pub figure: Box<dyn Figure>,
    /// About how many characters its answer in words will have, or `None` if it has no such answer.
    pub answer_length: Option<usize>,
}

/// Says which rule a puzzle breaks. A user sees this only if a generator has a fault.
#[derive(Debug, PartialEq, Eq)]
pub struct VerifyError(pub &'static str);

/// A section's settings, which know how to make and to check one puzzle.
pub trait SimpleKind: Debug + Send + Sync + Sized + 'static {
    const INFO: Info;
    /// A cell that is smaller than this is hard to write in, and gets a warning.
    const ROOMY_CELL: f64 = 5.0 * MM;

    /// The fields that it serialises are its part of the report.
    type Puzzle: Drawing + Serialize + Debug + Send + Sync;

    /// Reads the kind's own keys. Faults are reported through the table.
    fn read(table: &Table<'_>, common: &CommonKeys) -> Self;

    /// Mixes in the kind's own keys that change its puzzles. The common keys and the vocabulary are
    /// in the digest already.
    fn salt(&self, digest: Digest) -> Digest;

    /// A kind that has words gets some of them in each slot.
    fn vocabulary(&self) -> Option<&Vocabulary> {
        None
    }

    /// Says of each word in a list whether it may be dealt.
    fn usable(&self, list: &[Arc<Word>]) -> Vec<bool> {
        vec![true; list.len()]
    }

    /// Here the slot holds the longest words that its puzzle could be dealt.
    fn size(&self, slot: &Slot<'_>) -> Extent;

    /// Lists what is printed beside or below a puzzle with these words, such as a word bank.
    fn panel(&self, _words: &[Arc<Word>], _level: Level, _style: &Style) -> Vec<Row> {
        Vec::new()
    }

    /// Whether a puzzle with these words prints them whole, so that it could give away another's.
    fn lists_words(&self, _words: &[Arc<Word>], _level: Level) -> bool {
        false
    }

    /// Makes a puzzle from the slot and the stream alone. After `None`, it gets another stream.
    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Self::Puzzle>;

    /// Proves a puzzle with code that shares nothing with `generate`.
    fn verify(&self, slot: &Slot<'_>, puzzle: &Self::Puzzle) -> Result<(), VerifyError>;
}

/// A puzzle as the book sees it, beside its figure.
pub trait Drawing: Figure {
    /// Its answer in a line of text, for a key in words.
    fn answer(&self) -> Option<String>;

    /// This is the same for two puzzles exactly when a solver would call them the same.
    fn fingerprint(&self) -> Digest;

    /// How hard it is, on the kind's own scale.
    fn score(&self) -> f64;
}
