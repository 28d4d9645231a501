//! Look and find: pictures strewn over a page, to be counted.

mod draw;
mod proof;
mod v1;

use std::collections::HashSet;

use super::CommonKeys;
use super::pictures::{ONE_OR_MORE, Pool, Purpose, Wanted, read_pool};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::keys;
use crate::clipart::Usage;
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::MM;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type};
use v1::{MAX_KINDS, MIN_KINDS, Puzzle, Settings};

const PURPOSE: Purpose = Purpose {
    key: "pictures",
    usage: Usage::Counting,
    verb: "be counted, since it shows several things or is hard to know when it is turned",
};
/// About how many characters a picture's name and its count take.
const ENTRY_LENGTH: usize = 16;

const KEYS: &[Key] = &[
    Key::new(PURPOSE.key, "Pictures to find", ONE_OR_MORE)
        .alias("picture")
        .default(Absent::Rule("new built-in pictures for each puzzle"))
        .sample("\"farm\"")
        .about(
            "Choose a set of built-in pictures such as farm, single pictures, or files of your own. \
             If you list up to 12 pictures, every puzzle has all of them.",
        ),
    Key::new("pictures_per_puzzle", "Different pictures in each puzzle", Type::Whole(MIN_KINDS as i64, MAX_KINDS as i64))
        .default(Absent::Rule("from 3 to 10, to suit the age or the level"))
        .sample("5")
        .about("How many different pictures there are to count. Each has a box of its own."),
    keys::WITHOUT.about("Built-in pictures whose names have these words in them are left out."),
];

#[derive(Debug)]
pub struct LookAndFind(Settings);

impl SimpleKind for LookAndFind {
    const INFO: Info = Info {
        name: "look-and-find",
        noun: Noun::new("look-and-find", "look-and-finds"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 9.0 * MM;
    const IS_PICTURE: bool = true;
    const MAX_SOLUTIONS: usize = 12;
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let mut pool = read_pool(table, common, PURPOSE);
        let mut seen = HashSet::new();
        pool.subjects.retain(|subject| seen.insert(subject.key.clone()));
        let kinds = table.whole("pictures_per_puzzle").map(|count| count as usize);
        let needed = kinds.unwrap_or(MIN_KINDS);
        if pool.subjects.len() < needed {
            let cause = format!(
                "each puzzle needs {needed} different pictures, and only {} can be used",
                pool.subjects.len()
            );
            let fault = Diagnostic::error("too-few-pictures", cause);
            table.reader.report(
                fault.advise("add pictures, or choose a set such as farm").at(&pool.location),
            );
        }
        Self(Settings { pool, kinds })
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(self.0.kinds.unwrap_or(0) as u64)
    }

    fn pool(&self) -> Option<&Pool> {
        Some(&self.0.pool)
    }

    fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        self.0.wanted(slot)
    }

    fn less(&self) -> Option<&'static str> {
        Some("use fewer different pictures, with `pictures_per_puzzle`")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let layout = self.0.layout(slot);
        Extent { figure: Box::new(layout), answer_length: Some(ENTRY_LENGTH * layout.kinds) }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.0.generate(slot, stream)
    }

    fn verify(&self, _: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(puzzle)
    }
}
