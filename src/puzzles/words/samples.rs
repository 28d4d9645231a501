//! A few of a section's own words, for ornaments and examples.

use std::sync::Arc;

use super::v1::{Vocabulary, Word};
use crate::puzzles::Ability;

/// A shorter word than this makes a poor example.
const MIN_LETTERS: usize = 4;

impl Vocabulary {
    /// Returns the shortest words of its first list.
    pub fn samples(&self, count: usize) -> Vec<Arc<Word>> {
        let mut words = self.source.list(Ability::Normal, 0).words.clone();
        words.sort_by_key(|word| (word.cells.len() < MIN_LETTERS, word.cells.len()));
        words.truncate(count);
        words
    }
}
