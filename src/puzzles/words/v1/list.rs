//! Lists of words, as a section has them.

use std::sync::Arc;

use super::{Speller, hidden_part, sound};
use crate::diagnostic::Location;
use crate::draw::Picture;
use crate::puzzles::Ability;
use crate::random::Digest;
use crate::sorting::Sort;

/// A word or a phrase as the user wrote it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub text: String,
    pub clue: Option<String>,
    /// If it has this, its clue is the picture's name.
    pub picture: Option<Arc<Picture>>,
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

/// How a list came to be in a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is the user's own, or a topic of format 1.
    Given,
    /// The spec names this topic.
    Named,
    /// The topic was drawn from a set, or from all that there are.
    Drawn,
}

#[derive(Clone, Debug)]
pub struct WordList<T = Entry> {
    /// The list's title, which is its topic or its column's heading.
    pub name: Option<String>,
    pub words: Vec<T>,
    /// The name of its topic or its holiday, if the list is built in. A puzzle then takes only what
    /// its level asks.
    pub topic: Option<&'static str>,
    pub origin: Origin,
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

    /// Returns one for all abilities.
    pub fn shared(lists: Vec<WordList<T>>) -> Self {
        let lists: Arc<[_]> = lists.into();
        Self([lists.clone(), lists.clone(), lists])
    }

    /// Whether an ability has other lists than the normal ones.
    pub fn has_own(&self, ability: Ability) -> bool {
        !Arc::ptr_eq(&self.0[ability as usize], &self.0[Ability::Normal as usize])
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
    pub fn own(name: Option<String>, words: Vec<Entry>, note: Option<String>) -> Self {
        Self { name, words, topic: None, origin: Origin::Given, note }
    }

    /// Splits each word into cells. The result has each word once, in an order that does not depend
    /// on how the list was typed.
    fn spelled(&self, speller: Speller) -> WordList<Arc<Word>> {
        let word = |entry: &Entry| {
            Arc::new(Word { cells: speller.cells(&entry.hidden()), entry: entry.clone() })
        };
        let mut words: Vec<_> = self.words.iter().map(word).collect();
        if self.topic.is_some() {
            // Of two equal words, one with a clue comes first and so is kept.
            words.order_by(|a, b| {
                a.cells.cmp(&b.cells).then(b.entry.clue.is_some().cmp(&a.entry.clue.is_some()))
            });
            words.dedup_by(|a, b| a.cells == b.cells);
        } else {
            // A user's list has been sifted, but may have twins such as "were" and "we're".
            words.order_by_key(|word| (word.cells.clone(), word.entry.distinction()));
        }
        WordList {
            name: self.name.clone(),
            words,
            topic: self.topic,
            origin: self.origin,
            note: self.note.clone(),
        }
    }
}

impl Source {
    /// Changes the lists of each ability. Those that share the normal lists still share them.
    pub fn map<T>(&self, mut change: impl FnMut(&[WordList]) -> Arc<[WordList<T>]>) -> Source<T> {
        let [easier, normal, harder] = &self.0;
        let changed_normal = change(normal);
        let [easier, harder] = [easier, harder].map(|lists| {
            if Arc::ptr_eq(lists, normal) { changed_normal.clone() } else { change(lists) }
        });
        Source([easier, changed_normal, harder])
    }

    /// Splits every word into cells.
    pub fn spelled(&self, speller: Speller) -> Source<Arc<Word>> {
        self.map(|lists| lists.iter().map(|list| list.spelled(speller)).collect())
    }
}

impl Source<Arc<Word>> {
    /// Clues and headings are left out, so that mending one keeps the puzzles.
    pub fn salt(&self, mut digest: Digest) -> Digest {
        for list in self.all() {
            // A topic enters by its title, so that banning one of its words keeps the other puzzles.
            if list.origin != Origin::Given {
                digest = digest.with_text(list.name.as_deref().unwrap_or(""));
                continue;
            }
            digest = digest.with(list.words.len() as u64);
            for word in &list.words {
                digest = digest.with_text(&word.cells.concat());
            }
        }
        digest
    }
}

/// Whether one word lies within the other, forwards or backwards.
pub fn nest(word: &Word, other: &Word) -> bool {
    let contains = |long: &[String], short: &[String]| {
        long.windows(short.len()).any(|part| part == short || part.iter().rev().eq(short))
    };
    contains(&word.cells, &other.cells) || contains(&other.cells, &word.cells)
}

pub fn can_cross(word: &Word, other: &Word) -> bool {
    word.cells.iter().any(|cell| other.cells.contains(cell))
}

impl Word {
    /// Returns what a reader would know it by, however a grid spells it.
    pub fn key(&self) -> String {
        sound(&self.entry.hidden())
    }

    /// Returns what a printed list is sorted by.
    pub fn sort_key(&self) -> String {
        sound(&self.entry.text)
    }
}
