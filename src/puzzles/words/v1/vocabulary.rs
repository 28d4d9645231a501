//! A section's words: how many puzzles they make, and how they enter seeds.

use std::sync::Arc;

use super::{Blocklist, Lexicon, Origin, Source, Speller, Word, WordList};
use crate::diagnostic::Location;
use crate::puzzles::{Ability, CommonKeys};
use crate::random::Digest;
use crate::spec_format::SpecFormat;

/// What the entries of a vocabulary are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Words,
    /// Each is an answer, with its question as the clue.
    Questions,
    Texts,
}

impl Stock {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Words => "word",
            Self::Questions => "question",
            Self::Texts => "text",
        }
    }
}

#[derive(Debug)]
pub struct Vocabulary {
    pub stock: Stock,
    pub source: Source<Arc<Word>>,
    pub speller: Speller,
    pub lexicon: Lexicon,
    /// The words that `without` bans, if there are any.
    pub banned: Option<Blocklist>,
    /// The number of puzzles.
    pub count: usize,
    pub per_puzzle: Option<usize>,
    /// This many puzzles in a row have one list, as the cards of a game do.
    pub puzzles_per_list: usize,
    pub location: Location,
}

/// Returns a section's number of puzzles. Unless the spec says, each list that it gives makes one.
/// From format 2, one list that is shared out makes no more puzzles than its words need.
pub fn puzzle_count(
    common: &CommonKeys,
    given: Option<&Source>,
    per_puzzle: Option<usize>,
) -> usize {
    let lists = given.map_or(&[][..], |source| source.lists(Ability::Normal));
    let has_set = lists.iter().any(|list| list.origin == Origin::Drawn);
    if let Some(count) = common.count {
        return count;
    }
    let usual = common.count_or_default();
    match (lists, per_puzzle) {
        _ if has_set && common.is_worksheet => usual,
        ([_], _) if has_set => 1,
        ([only], None) if only.topic.is_none() => 1,
        ([only], Some(share)) if only.topic.is_none() && common.format > SpecFormat::FIRST => {
            only.words.len().div_ceil(share).clamp(1, usual)
        }
        ([_, _, ..], _) => lists.len(),
        _ => usual,
    }
}

impl Vocabulary {
    /// Returns the index of the list that a puzzle takes its words from.
    pub fn list_index(&self, ability: Ability, place: usize) -> usize {
        place / self.puzzles_per_list % self.source.lists(ability).len()
    }

    /// Counts the lists that can each stand for a week.
    pub fn weekly_lists(&self) -> usize {
        let lists = self.source.lists(Ability::Normal);
        let is_weekly =
            self.stock == Stock::Words && lists.iter().all(|list| list.origin != Origin::Drawn);
        if is_weekly { lists.len() } else { 0 }
    }

    pub fn list(&self, ability: Ability, place: usize) -> &WordList<Arc<Word>> {
        &self.source.lists(ability)[self.list_index(ability, place)]
    }

    /// Returns the note of the list that a puzzle takes its words from.
    pub fn note(&self, ability: Ability, place: usize) -> Option<&str> {
        self.list(ability, place).note.as_deref()
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        self.source.salt(self.speller.salt(digest)).with(self.per_puzzle.unwrap_or(0) as u64)
    }
}
