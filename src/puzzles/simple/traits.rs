//! What a simple kind provides.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;

use super::{Games, Portion, Slot};
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::{MM, Point, Size};
use crate::puzzles::drawing::{Figure, Row, Sheet};
use crate::puzzles::pictures::{Pool, Wanted};
use crate::puzzles::words::{Vocabulary, Word, WordList};
use crate::puzzles::{CallList, CallsExtent, CommonKeys, Grade, Level, RulesPage};
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::Key;
use crate::style::{Style, Words};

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
    /// No cell is larger than this on a letter page, in points.
    const LARGEST_CELL: f64 = 56.0;
    /// The most solutions that share a page, unless the spec gives a number.
    const MAX_SOLUTIONS: usize = 9;
    /// Whether its puzzles are cards for a game. It must then implement the last four methods.
    const IS_GAME: bool = false;
    const HAS_SOLUTIONS: bool = !Self::IS_GAME;
    /// Whether it is a picture for children who cannot read yet. It then fills its room, has its
    /// instructions above it for whoever helps, and reaches each level at a younger age.
    const IS_PICTURE: bool = false;
    /// Whether a worksheet gives its instructions even on a page of mixed kinds.
    const NEEDS_RULES: bool = false;
    /// Whether it has a `pool` of pictures, which the key `pictures` then chooses too.
    const HAS_POOL: bool = Self::IS_PICTURE;

    /// The fields that it serialises are its part of the report.
    type Puzzle: Drawing + Serialize + Debug + Send + Sync;

    /// Reads the kind's own keys. Faults are reported through the table.
    fn read(table: &Table<'_>, common: &CommonKeys) -> Self;

    /// Mixes in the kind's own keys that change its puzzles. The common keys, the vocabulary and the
    /// pool are in the digest already.
    fn salt(&self, digest: Digest) -> Digest;

    /// A kind that has words gets some of them in each slot.
    fn vocabulary(&self) -> Option<&Vocabulary> {
        None
    }

    /// Its number of puzzles, if that follows from its own keys.
    fn count(&self) -> Option<usize> {
        None
    }

    /// A kind that has pictures gets some of them in each slot.
    fn pool(&self) -> Option<&Pool> {
        None
    }

    /// Says which of those a puzzle wants. The slot has none yet.
    fn wanted(&self, _slot: &Slot<'_>) -> Wanted {
        Wanted { count: 1, look_alikes: 0, misfits: None }
    }

    fn has_blank_backs(&self) -> bool {
        false
    }

    /// Says of each word in a list whether it may be dealt.
    fn usable(&self, list: &WordList<Arc<Word>>) -> Vec<bool> {
        vec![true; list.words.len()]
    }

    /// Changes how much of a built-in list a puzzle takes.
    fn portion(&self, usual: Portion, _grade: Grade, _room: Size) -> Portion {
        usual
    }

    /// Whether a line above each puzzle of a book says what to do.
    fn has_prompt(&self) -> bool {
        Self::IS_PICTURE && Self::HAS_SOLUTIONS
    }

    /// Names the phrase that labels its puzzles, if that is not `label`. Phrases that begin with this
    /// name, as `secret_rules` does, then take the place of the plain ones.
    fn variant(&self) -> Option<&'static str> {
        None
    }

    /// Returns words for the example among the rules, if the section's own would be given away there.
    fn example_words(&self, _phrases: &Words) -> Option<Vec<Arc<Word>>> {
        None
    }

    /// Returns other settings for the example, if its own would give a puzzle away.
    fn example_settings(&self) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// Returns the example among the rules, if one of the section's own size would be too large.
    fn example(&self) -> Option<Self::Puzzle> {
        None
    }

    /// The hardest level that the rules must explain for a puzzle. It reaches them among the `features`.
    fn top_level(&self, slot: &Slot<'_>) -> Level {
        slot.grade.level
    }

    /// Returns the pages that follow the first page of rules, such as lessons.
    fn more_rules(&self, _style: &Style, _page: RulesPage<'_>) -> Vec<Sheet> {
        Vec::new()
    }

    /// Says what to do if its puzzles are too large for their page, besides giving them more room.
    fn less(&self) -> Option<&'static str> {
        self.vocabulary().map(|_| "use fewer words, with `words_per_puzzle`")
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

    /// Says how its cards are shared among games.
    fn games(&self) -> Option<Games> {
        None
    }

    /// Refuses a game that has too many cards for one of them to win alone.
    fn check_game(&self, _slot: &Slot<'_>, _cards: usize) -> Result<(), Diagnostic> {
        Ok(())
    }

    fn calls(&self, _slot: &Slot<'_>) -> CallsExtent {
        CallsExtent::default()
    }

    /// Orders a game's calls so that one card wins first, and proves that it does.
    fn call(&self, _slot: &Slot<'_>, _cards: &[&Self::Puzzle]) -> Result<CallList, VerifyError> {
        Err(VerifyError("it is no card of a game"))
    }
}

/// A puzzle as the book sees it, beside its figure.
pub trait Drawing: Figure {
    /// Its answer in a line of text, for a key in words.
    fn answer(&self) -> Option<String>;

    /// This is the same for two puzzles exactly when a solver would call them the same.
    fn fingerprint(&self) -> Digest;

    /// How hard it is, on the kind's own scale.
    fn score(&self) -> f64;

    /// Its level, if that can differ from its slot's.
    fn level(&self) -> Option<Level> {
        None
    }

    /// How ill it would look on a cover, from 0 to 1, if that does not follow from its size.
    fn cover_score(&self) -> Option<f64> {
        None
    }

    /// The dots that a solver joins, in cells.
    fn dots(&self) -> Vec<Point> {
        Vec::new()
    }
}
