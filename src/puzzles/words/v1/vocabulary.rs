//! A section's words: how many puzzles they make, and how they enter seeds.

use std::sync::Arc;

use super::{Lexicon, Source, Speller, Word};
use crate::diagnostic::Location;
use crate::puzzles::{Ability, CommonKeys};
use crate::random::Digest;

#[derive(Debug)]
pub struct Vocabulary {
    pub source: Source<Arc<Word>>,
    /// Whether the spec gave the words. If it did not, they are all the built-in topics.
    pub is_given: bool,
    pub speller: Speller,
    pub lexicon: Lexicon,
    pub per_puzzle: Option<usize>,
    pub location: Location,
}

impl Vocabulary {
    /// Returns the number of puzzles. Unless the spec says, each list that it gives makes one.
    pub fn count(&self, common: &CommonKeys) -> usize {
        match (common.count, self.source.lists(Ability::Normal)) {
            (Some(count), _) => count,
            (None, [only]) if self.per_puzzle.is_none() && only.topic.is_none() => 1,
            (None, lists @ [_, _, ..]) if self.is_given => lists.len(),
            (None, _) => common.count_or_default(),
        }
    }

    /// Returns the note of the list that a puzzle takes its words from.
    pub fn note(&self, ability: Ability, place: usize) -> Option<&str> {
        self.source.list(ability, place).note.as_deref()
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        self.source.salt(self.speller.salt(digest)).with(self.per_puzzle.unwrap_or(0) as u64)
    }
}
