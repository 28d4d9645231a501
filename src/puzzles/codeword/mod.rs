//! Codewords: a grid without clues, in which each number stands for a letter.

mod draw;
mod proof;
mod v1;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::newspaper::keys::{BANK, SIZE, read_size};
use super::newspaper::{Bank, Purpose, read_bank, too_small};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::{Accents, Speller, keys};
use super::{CommonKeys, Level};
use crate::diagnostic::{Diagnostic, Noun};
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type};
use draw::Layout;
use v1::{Puzzle, SIZES, Settings};

const KEYS: &[Key] = &[
    Key::new("size", "Grid size", SIZE)
        .default(Absent::Rule("11 to 15, by the level and the page"))
        .unit("cells")
        .sample("13")
        .about("The number of cells on each side of the grid, from 9 to 15."),
    Key::new("hints", "Letters given", Type::Whole(0, 20))
        .default(Absent::Rule("4 for beginners, 3 at easy and medium, and 2 above that"))
        .sample("3")
        .about("How many letters of the code are given. A puzzle gets more if it needs them to have only one key."),
    BANK,
    keys::WITHOUT,
];

#[derive(Debug)]
pub struct Codewords(Settings);

impl SimpleKind for Codewords {
    const INFO: Info = Info {
        name: "codeword",
        noun: Noun::new("codeword", "codewords"),
        keys: KEYS,
        is_english_only: true,
    };
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let speller = Speller::new(common.language, Accents::Custom, false);
        let read = read_bank(table, common, speller, Purpose::Code);
        let has_bank = read.is_some();
        let (bank, speller) =
            read.unwrap_or_else(|| (Arc::new(Bank::new(Vec::new(), Vec::new())), speller));
        let section = Self(Settings {
            size: read_size(table, SIZES, "codewords"),
            hints: table.whole("hints").map(|hints| hints as usize),
            large_print: common.large_print,
            is_english: common.language == "en",
            bank,
            speller,
        });
        if has_bank
            && (table.has("bank") || table.has("without"))
            && let Some(fault) = section.check_bank(common)
        {
            table.reader.report(fault.at(&table.location_of(&["bank", "without"])));
        }
        section
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(self.0.size.unwrap_or(0) as u64)
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let letters = self.0.bank.alphabet.len();
        Extent {
            figure: Box::new(Layout { size: self.0.size_in(slot), letters }),
            answer_length: Some(6 * letters),
        }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.0.generate(slot, stream)
    }

    fn verify(&self, slot: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(puzzle, &self.0, slot.lexicon.blocklist())
    }
}

impl Codewords {
    /// Tries a user's bank once, so that a book does not fail slowly, puzzle by puzzle.
    fn check_bank(&self, common: &CommonKeys) -> Option<Diagnostic> {
        let Self(settings) = self;
        let lacks = |letter: &char| !settings.bank.alphabet.contains(&letter.to_string());
        let lacking = String::from_iter(('a'..='z').filter(lacks)).to_uppercase();
        if settings.is_english && !lacking.is_empty() {
            let cause = format!(
                "a codeword has all 26 letters, but no word of this bank has these: {lacking}"
            );
            return Some(
                Diagnostic::error("bank-too-small", cause)
                    .advise("add a few words with each of them"),
            );
        }
        let levels = common.levels_or(Level::Medium);
        let orders =
            [levels.from, levels.to].map(|level| settings.order(level, settings.usual_size(level)));
        orders.iter().find(|order| order.make_alone().is_none()).map(too_small)
    }
}
