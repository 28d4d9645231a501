//! Lists of words, as a section has them.

use std::sync::Arc;

use super::{Speller, hidden_part, sound};
use crate::diagnostic::Location;
use crate::puzzles::Ability;
use crate::random::Digest;

/// A word or a phrase as the user wrote it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub text: String,
    pub clue: Option<String>,
    pub location: Location,
}

impl Entry {
    /// Returns the part of it that goes into a puzzle.
    pub fn hidden(&self) -> String {
        hidden_part(&self.text)
    }

    /// Returns what tells it from another word with the same cells: its accents, its apostrophes and
    /// any remark. Letter case, spaces and hyphens do not.
    pub fn distinction(&self) -> String {
        let text = self.text.to_lowercase().replace(['’', 'ʼ', '`', '´'], "'").replace('ς', "σ");
        text.chars().filter(|&letter| letter.is_alphanumeric() || letter == '\'').collect()
    }
}

#[derive(Clone, Debug)]
pub struct WordList<T = Entry> {
    /// The list's title, which is its topic or its column's heading.
    pub name: Option<String>,
    pub words: Vec<T>,
    /// The topic's name, if the list is built in. A puzzle then takes only what its level asks.
    pub topic: Option<&'static str>,
    /// What is printed under its puzzles.
    pub note: Option<String>,
}

/// An entry with its cells.
#[derive(Debug)]
pub struct Word {
    pub entry: Entry,
    pub cells: Vec<String>,
}

/// The lists that puzzles take in turn, for each ability.
#[derive(Clone, Debug)]
pub struct Source<T = Entry>(pub [Arc<[WordList<T>]>; 3]);

impl<T> Source<T> {
    pub fn lists(&self, ability: Ability) -> &[WordList<T>] {
        &self.0[ability as usize]
    }

    pub fn list(&self, ability: Ability, place: usize) -> &WordList<T> {
        let lists = self.lists(ability);
        &lists[place % lists.len()]
    }

    /// Returns all the lists, but skips an ability that shares the normal lists.
    pub fn distinct(&self) -> impl Iterator<Item = &WordList<T>> {
        let [easier, normal, harder] = &self.0;
        let others = [easier, harder].into_iter().filter(|lists| !Arc::ptr_eq(lists, normal));
        others.chain([normal]).flat_map(|lists| lists.iter())
    }

    pub fn all(&self) -> impl Iterator<Item = &WordList<T>> {
        self.0.iter().flat_map(|lists| lists.iter())
    }
}

impl WordList {
    /// Splits each word into cells. The result has each word once, in an order that does not depend
    /// on how the list was typed.
    fn spelled(&self, speller: Speller) -> WordList<Arc<Word>> {
        let word = |entry: &Entry| {
            Arc::new(Word { cells: speller.cells(&entry.hidden()), entry: entry.clone() })
        };
        let mut words: Vec<_> = self.words.iter().map(word).collect();
        if self.topic.is_some() {
            // Of two equal words, one with a clue comes first and so is kept.
            words.sort_by(|a, b| {
                a.cells.cmp(&b.cells).then(b.entry.clue.is_some().cmp(&a.entry.clue.is_some()))
            });
            words.dedup_by(|a, b| a.cells == b.cells);
        } else {
            // A user's list has been sifted, but may have twins such as "were" and "we're".
            words.sort_by_cached_key(|word| (word.cells.clone(), word.entry.distinction()));
        }
        WordList { name: self.name.clone(), words, topic: self.topic, note: self.note.clone() }
    }
}

impl Source {
    /// Splits every word into cells. Abilities that share the normal lists still share them.
    pub fn spelled(&self, speller: Speller) -> Source<Arc<Word>> {
        let spell = |lists: &[WordList]| -> Arc<[_]> {
            lists.iter().map(|list| list.spelled(speller)).collect()
        };
        let [easier, normal, harder] = &self.0;
        let spelled_normal = spell(normal);
        let [easier, harder] = [easier, harder].map(|lists| {
            if Arc::ptr_eq(lists, normal) { spelled_normal.clone() } else { spell(lists) }
        });
        Source([easier, spelled_normal, harder])
    }
}

impl Source<Arc<Word>> {
    /// Clues and headings are left out, so that mending one keeps the puzzles.
    pub fn salt(&self, mut digest: Digest) -> Digest {
        for list in self.all() {
            digest = digest.with(list.words.len() as u64);
            for word in &list.words {
                digest = digest.with_text(&word.cells.concat());
            }
        }
        digest
    }
}

impl Word {
    /// Returns what a printed list is sorted by.
    pub fn sort_key(&self) -> String {
        sound(&self.entry.text)
    }
}
