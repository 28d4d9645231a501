//! What the other books of a series have, which this book must not repeat.

use std::collections::HashSet;

#[derive(Clone, Default)]
pub struct Avoided {
    pub fingerprints: HashSet<u64>,
    /// Every word that their decks dealt, so that what they skip or reroll changes no later book.
    pub dealt_words: HashSet<String>,
    /// The clues that their banks gave, before any reroll.
    pub dealt_clues: HashSet<String>,
    pub dealt_pictures: HashSet<String>,
    pub printed_words: HashSet<String>,
    pub printed_titles: HashSet<String>,
}

impl Avoided {
    pub fn add(&mut self, other: &Self) {
        self.fingerprints.extend(&other.fingerprints);
        self.dealt_words.extend(other.dealt_words.iter().cloned());
        self.dealt_clues.extend(other.dealt_clues.iter().cloned());
        self.dealt_pictures.extend(other.dealt_pictures.iter().cloned());
        self.printed_words.extend(other.printed_words.iter().cloned());
        self.printed_titles.extend(other.printed_titles.iter().cloned());
    }
}
