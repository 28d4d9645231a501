//! A few words for ornaments and examples.

use std::sync::Arc;

use super::v1::{Entry, Stock, Vocabulary, Word};
use crate::puzzles::Ability;
use crate::sorting::Sort;
use crate::style::Words;

/// A shorter word than this makes a poor example.
const MIN_LETTERS: usize = 4;

impl Vocabulary {
    /// Returns the shortest words of its first list.
    pub fn samples(&self, count: usize) -> Vec<Arc<Word>> {
        let mut words = self.source.list(Ability::Normal, 0).words.clone();
        words.order_by_key(|word| (word.cells.len() < MIN_LETTERS, word.cells.len()));
        words.truncate(count);
        words
    }

    /// Returns words that may be shown solved, since they are not the section's own answers. They
    /// have clues if its words do. Pictures cannot be replaced, and give nothing away.
    pub fn stand_ins(&self, phrases: &Words, count: usize) -> Vec<Arc<Word>> {
        let own = &self.source.list(Ability::Normal, 0).words;
        if self.stock != Stock::Words || own.iter().any(|word| word.entry.picture.is_some()) {
            return self.samples(count);
        }
        let has_clues = own.iter().any(|word| word.entry.clue.is_some());
        let word = |(text, clue): (&str, &str)| {
            let entry = Entry {
                picture: None,
                text: text.to_owned(),
                clue: has_clues.then(|| clue.to_owned()),
                location: self.location.clone(),
            };
            Arc::new(Word { cells: self.speller.cells(text), entry })
        };
        let pairs = phrases.get("example_words").split('|');
        pairs.filter_map(|pair| pair.split_once(": ")).take(count).map(word).collect()
    }
}
