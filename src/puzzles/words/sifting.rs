//! Sifts the words of a user's list. One that cannot be used is left out with its reason, and does
//! not refuse the rest.

use std::collections::HashMap;

use super::v1::{Entry, Speller};
use crate::read::sheet::{Omission, Reason};

/// The most characters in a word or a phrase.
pub const LONGEST_TEXT: usize = 60;
/// The most characters in a clue.
pub const LONGEST_CLUE: usize = 300;
pub const MAX_LETTERS: usize = 40;

pub const TOO_SHORT: Reason = Reason::warning(
    "words of fewer than two letters were left out",
    "remove them from the list; if they are a column of their own, name the others with `columns`",
);
pub const TOO_LONG: Reason = Reason::warning(
    "words of more than 40 letters, or 60 characters in all, were left out",
    "shorten them; if one is a word with its clue, or several words, say so with `separator` or `columns`",
);
const LONG_CLUE: Reason = Reason::warning(
    "words with a clue of more than 300 characters were left out",
    "shorten their clues",
);
const NO_CLUE: Reason = Reason::warning(
    "these words have no clue while the others have, so they were left out",
    "give them clues, or set clues = false for a fill-in",
);
const SECOND_CLUE: Reason = Reason::warning(
    "these words come twice, and only their first clue is printed",
    "keep one row for each; or, to have both, tell them apart in brackets, as in bat (animal)",
);
const SAME_LETTERS: Reason = Reason::warning(
    "these have the same letters as an earlier word, and were left out",
    "keep one of the two; or, to have both, add a remark in brackets to one",
);
const REPEATED: Reason = Reason::remark("repeats were left out");

/// What a kind of puzzle prints of a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Words,
    WordsAndClues,
    /// If any word of a list has a clue, all need one.
    ClueForEach,
    /// A word may come again with another clue.
    EveryClue,
    /// Each word gets its picture, which its clue may name.
    Pictures,
}

impl Wording {
    pub fn has_clues(self) -> bool {
        self != Self::Words
    }
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// Without this, words are not put into cells, and may be of one letter.
    pub speller: Option<Speller>,
    pub wording: Wording,
}

/// The words of one list so far.
pub struct Sieve {
    rules: Rules,
    /// Each word with the number of its row.
    words: Vec<(Entry, usize)>,
    /// The index of each word, by its cells and by what tells it from others with the same.
    seen: HashMap<(Vec<String>, String), usize>,
}

impl Sieve {
    pub fn new(rules: Rules) -> Self {
        Self { rules, words: Vec::new(), seen: HashMap::new() }
    }

    /// Adds a word, or returns its text and why it is left out.
    pub fn add(&mut self, entry: Entry, row: usize) -> Option<(String, Reason)> {
        let is_longer = |text: &str, max| text.chars().nth(max).is_some();
        if is_longer(&entry.text, LONGEST_TEXT) {
            return Some((entry.text, TOO_LONG));
        }
        if self.rules.wording.has_clues()
            && entry.clue.as_ref().is_some_and(|clue| is_longer(clue, LONGEST_CLUE))
        {
            return Some((entry.text, LONG_CLUE));
        }
        let key = match self.rules.speller.map(|speller| speller.cells(&entry.hidden())) {
            Some(cells) if cells.len() < 2 => return Some((entry.text, TOO_SHORT)),
            Some(cells) if cells.len() > MAX_LETTERS => return Some((entry.text, TOO_LONG)),
            Some(cells) if self.rules.wording == Wording::EveryClue => {
                (cells, entry.clue.clone().unwrap_or_default())
            }
            Some(cells) => (cells, entry.distinction()),
            None if is_longer(&entry.hidden(), MAX_LETTERS) => return Some((entry.text, TOO_LONG)),
            None => (Vec::new(), entry.text.to_lowercase()),
        };
        let index = *self.seen.entry(key).or_insert(self.words.len());
        if index == self.words.len() {
            self.words.push((entry, row));
            return None;
        }
        Some(self.merge(index, entry))
    }

    /// Of two equal words, the first with a clue is kept.
    fn merge(&mut self, index: usize, mut entry: Entry) -> (String, Reason) {
        let (kept, _) = &mut self.words[index];
        if kept.clue.is_none() && entry.clue.is_some() && self.rules.speller.is_some() {
            std::mem::swap(kept, &mut entry);
        }
        let reason =
            if self.rules.wording.has_clues() && entry.clue.is_some() && entry.clue != kept.clue {
                SECOND_CLUE
            } else if entry.text.to_lowercase() == kept.text.to_lowercase() {
                REPEATED
            } else {
                SAME_LETTERS
            };
        (entry.text, reason)
    }

    pub fn words(self) -> Vec<Entry> {
        self.words.into_iter().map(|(entry, _)| entry).collect()
    }

    /// Returns the words, and leaves out the few that lack a clue which they need.
    pub fn finish(mut self) -> (Vec<Entry>, Vec<Omission>) {
        let unclued = self.words.iter().filter(|(entry, _)| entry.clue.is_none()).count();
        let mut omissions = Vec::new();
        if self.rules.wording == Wording::ClueForEach && 2 * unclued < self.words.len() {
            for (entry, row) in self.words.extract_if(.., |(entry, _)| entry.clue.is_none()) {
                let Entry { text, location, .. } = entry;
                omissions.push(Omission {
                    row: Some(row),
                    column: None,
                    text,
                    reason: NO_CLUE,
                    location,
                });
            }
        }
        (self.words(), omissions)
    }
}
