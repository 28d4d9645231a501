//! What a book's sections need to know of each other's words while they are read.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostic::Diagnostic;
use crate::random::Digest;

/// The words and the topics that a spec's `without` bans, each in lower case and without accents.
#[derive(Clone, Debug, Default)]
pub struct Bans {
    pub words: BTreeSet<String>,
    /// The words of the subjects that are among `words`. Filler may spell these, since they are many.
    pub of_subjects: BTreeSet<String>,
    pub topics: BTreeSet<String>,
}

impl Bans {
    pub fn has(&self, word: &str) -> bool {
        self.words.contains(word) || self.of_subjects.contains(word)
    }
}

/// The lists and the words that puzzles have taken before any seed is known.
#[derive(Clone, Debug, Default)]
pub struct Taken {
    /// How many puzzles have each list.
    pub lists: BTreeMap<Digest, usize>,
    /// The words that puzzles of a single word have.
    pub words: BTreeSet<String>,
}

impl Taken {
    pub fn uses(&self, list: Digest) -> usize {
        self.lists.get(&list).copied().unwrap_or(0)
    }

    pub fn add(&mut self, other: &Self) {
        for (&list, uses) in &other.lists {
            *self.lists.entry(list).or_default() += uses;
        }
        self.words.extend(other.words.iter().cloned());
    }
}

/// What the lists say of the pupils of one ability.
#[derive(Debug, Default)]
pub struct GroupUse {
    /// Whether any section has words for them that others do not get.
    pub has_words: bool,
    /// What a file calls them, such as Red.
    pub name: Option<String>,
}

#[derive(Debug, Default)]
pub struct WordUse {
    /// By ability. This is filled in only if groups may get masters.
    pub groups: [GroupUse; 3],
    /// What the books that this one avoids have taken.
    pub earlier: Taken,
    /// What the sections that were read so far have taken.
    pub own: Taken,
    /// The topics and the sets that any section names.
    pub named: BTreeSet<String>,
    /// The lists of the latest section that had any, in their order.
    pub latest: Vec<Digest>,
    pub bans: Bans,
    /// Whether the book has the children's look, or a section for children.
    pub seems_for_children: bool,
    /// The book's number in its series, counted from 0.
    pub volume: usize,
    /// What shuffles the topics of each set.
    pub topic_order: Option<u64>,
    /// Each of these warnings holds if no puzzle at all takes one of its lists.
    pub unless_taken: Vec<(Vec<Digest>, Diagnostic)>,
}

impl WordUse {
    /// Counts the puzzles that have a list, in this book and in those that it avoids.
    pub fn uses(&self, list: Digest) -> usize {
        self.earlier.uses(list) + self.own.uses(list)
    }

    /// Returns the warnings about lists that no puzzle took.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let is_left_over = |lists: &[Digest]| lists.iter().any(|&list| self.uses(list) == 0);
        let left_over = self.unless_taken.iter().filter(|(lists, _)| is_left_over(lists));
        left_over.map(|(_, warning)| warning.clone()).collect()
    }
}
