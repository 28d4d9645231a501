//! Which letters go missing. No change here may alter a released puzzle.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use crate::geometry::Size;
use crate::puzzles::Level;
use crate::puzzles::simple::Slot;
use crate::puzzles::words::{Blocklist, Word, characters, sound};
use crate::random::Stream;

pub const GAP: &str = "_";
/// With `some`, each level leaves out this share of the letters.
const SOME_BY_LEVEL: [f64; 5] = [0.2, 0.3, 0.4, 0.5, 0.6];
/// These are Latin, Greek and Cyrillic vowels, without their accents.
const VOWELS: &str = "aeiouαεηιουωаеиоуыэюяіє";

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Vowels = 0,
    Some = 1,
    AllButFirst = 2,
}

#[derive(Debug)]
pub struct Settings {
    pub missing: Missing,
    pub has_clues: bool,
    pub word_bank: Option<bool>,
}

#[derive(Debug, Serialize)]
pub struct Puzzle {
    pub items: Vec<Item>,
    /// Other words that its layout leaves room for.
    #[serde(skip)]
    pub rivals: Vec<Item>,
    #[serde(skip)]
    pub score: f64,
    #[serde(skip)]
    pub room: Size,
    #[serde(skip)]
    pub has_bank: bool,
    /// Whether its pupil is given each first letter, which the key must then show as given too.
    #[serde(skip)]
    pub gives_first: bool,
}

#[derive(Debug, Serialize)]
pub struct Item {
    pub text: String,
    pub shown: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

impl Missing {
    pub const ALL: [(&'static str, Self); 3] =
        [("vowels", Self::Vowels), ("some", Self::Some), ("all-but-first", Self::AllButFirst)];

    /// Lists the positions that this rule may leave out. A y is a vowel if the word has no other.
    pub fn positions(self, word: &Word) -> Vec<usize> {
        let among = |letters: &str| {
            let is_one = |cell: &str| sound(cell).starts_with(|first| letters.contains(first));
            (0..word.cells.len())
                .filter(|&position| is_one(&word.cells[position]))
                .collect::<Vec<_>>()
        };
        match self {
            Self::Vowels if among(VOWELS).is_empty() => among("y"),
            Self::Vowels => among(VOWELS),
            Self::Some => letter_positions(word).collect(),
            Self::AllButFirst => letter_positions(word).skip(1).collect(),
        }
    }
}

/// Spaces and signs are always printed.
fn letter_positions(word: &Word) -> impl Iterator<Item = usize> {
    (0..word.cells.len())
        .filter(|&position| word.cells[position].starts_with(char::is_alphanumeric))
}

fn pattern<'a>(cells: &'a [String], gaps: &[usize]) -> Vec<Option<&'a str>> {
    let shown = |position| (!gaps.contains(&position)).then(|| cells[position].as_str());
    (0..cells.len()).map(shown).collect()
}

/// Whether the letters that show spell a blocked word between gaps, or are most of one.
fn looks_rude(word: &Word, gaps: &[usize], blocklist: &Blocklist) -> bool {
    let sounds: Vec<_> = word.cells.iter().map(|cell| sound(cell)).collect();
    let pattern = pattern(&sounds, gaps);
    pattern.split(Option::is_none).any(|run| blocklist.has_match(run))
        || (2 * gaps.len() <= pattern.len() && blocklist.has_match(&pattern))
}

/// Lists, for each word, the positions where one gap could be nothing but that word.
pub fn fair_gaps(list: &[Arc<Word>], blocklist: &Blocklist) -> Vec<Vec<usize>> {
    let mut matches = HashMap::<_, usize>::new();
    for word in list {
        for position in 0..word.cells.len() {
            *matches.entry(pattern(&word.cells, &[position])).or_default() += 1;
        }
    }
    let is_fair = |word: &Word, gap: &[usize]| {
        matches[&pattern(&word.cells, gap)] == 1 && !looks_rude(word, gap, blocklist)
    };
    let fair =
        |word: &Arc<Word>| letter_positions(word).filter(|&gap| is_fair(word, &[gap])).collect();
    list.iter().map(fair).collect()
}

impl Settings {
    /// Young solvers may not know a word by its clue, and nobody knows one that has none.
    pub fn has_bank(&self, words: &[Arc<Word>], level: Level) -> bool {
        let is_unclued = |word: &Arc<Word>| self.hint(word).is_none();
        self.word_bank.unwrap_or(level <= Level::Easy || words.iter().any(is_unclued))
    }

    fn hint(&self, word: &Word) -> Option<String> {
        if self.has_clues { word.hint() } else { None }
    }

    pub fn without_gaps(&self, slot: &Slot<'_>) -> Puzzle {
        let item = |word: &Arc<Word>| Item {
            text: word.entry.hidden(),
            shown: word.entry.hidden(),
            hint: self.hint(word),
        };
        // The score is the letters that are meant to be missing, if each word had five.
        let score = (50.0 * self.share(slot) * slot.words.len() as f64).round() / 10.0;
        let items = slot.words.iter().map(item).collect();
        Puzzle {
            items,
            rivals: slot.rivals.iter().map(item).collect(),
            score,
            room: slot.room,
            gives_first: slot.pupil.is_some_and(|pupil| pupil.needs.has_dyslexia),
            has_bank: self.has_bank(slot.words, slot.grade.level),
        }
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let mut puzzle = self.without_gaps(slot);
        for (item, word) in puzzle.items.iter_mut().zip(slot.words) {
            let mut shown = characters(&item.text);
            for gap in self.gaps(word, slot, stream)? {
                shown[gap] = GAP.to_owned();
            }
            item.shown = shown.concat();
        }
        stream.shuffle(&mut puzzle.items);
        Some(puzzle)
    }

    /// Returns about what share of the letters goes missing.
    fn share(&self, slot: &Slot<'_>) -> f64 {
        match self.missing {
            Missing::Vowels => 0.4,
            Missing::Some => SOME_BY_LEVEL[slot.grade.level as usize],
            Missing::AllButFirst => 0.8,
        }
    }

    fn gaps(&self, word: &Word, slot: &Slot<'_>, stream: &mut Stream) -> Option<Vec<usize>> {
        let is_rival =
            |other: &&Arc<Word>| other.cells.len() == word.cells.len() && other.cells != word.cells;
        let rivals: Vec<_> = slot.listed().iter().filter(is_rival).collect();
        let is_fair = |gaps: &[usize]| {
            let shown = pattern(&word.cells, gaps);
            !rivals.iter().any(|rival| pattern(&rival.cells, gaps) == shown)
                && !looks_rude(word, gaps, slot.lexicon.blocklist())
        };

        let mut candidates = self.missing.positions(word);
        let mut wanted = candidates.len();
        if self.missing == Missing::Some {
            wanted = ((self.share(slot) * wanted as f64).round() as usize).max(1);
            stream.shuffle(&mut candidates);
        } else if wanted > 0 && is_fair(&candidates) {
            return Some(candidates);
        }
        // Gaps are added from the end, so that a word that must show more shows its beginning.
        // A second round adds those that looked rude only while the word had few gaps.
        let mut gaps = Vec::new();
        for &position in candidates.iter().rev().chain(candidates.iter().rev()) {
            if gaps.contains(&position) {
                continue;
            }
            gaps.push(position);
            if gaps.len() > wanted || !is_fair(&gaps) {
                gaps.pop();
            }
        }
        if gaps.is_empty() {
            gaps.push(letter_positions(word).find(|&position| is_fair(&[position]))?);
        }
        Some(gaps)
    }
}
