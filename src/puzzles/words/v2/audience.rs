//! Which topics and words suit a section's solvers.

use std::collections::BTreeMap;

use super::library::{Group, Topic, TopicWord};
use crate::diagnostic::Location;
use crate::puzzles::words::v1::{Entry, Origin, WordList};
use crate::puzzles::{CommonKeys, Level};
use crate::sorting::Sort;

/// Solvers of this age get the topics for adults.
pub const ADULT_AGE: u32 = 16;
/// Younger children get the words of this age, since few can read.
const FIRST_READING_AGE: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub group: Group,
    /// The age of the youngest solver, if they are children and it is known.
    age: Option<u32>,
}

impl Audience {
    /// Without an age, worksheets and puzzles for beginners are for children, and the rest for adults.
    pub fn of(common: &CommonKeys) -> Self {
        let is_for_beginners = common.levels.is_some_and(|levels| levels.to == Level::Beginner);
        match common.ages {
            Some([youngest, _]) => Self::aged(youngest),
            None if is_for_beginners => Self::aged(FIRST_READING_AGE),
            None if common.is_worksheet => Self { group: Group::Children, age: None },
            None => Self::aged(ADULT_AGE),
        }
    }

    pub fn aged(age: u32) -> Self {
        if age >= ADULT_AGE {
            return Self { group: Group::Adults, age: None };
        }
        Self { group: Group::Children, age: Some(age.max(FIRST_READING_AGE)) }
    }

    /// How many words a topic needs, to fill a puzzle of this age.
    fn min_words(self) -> usize {
        match self.age {
            Some(..=6) => 8,
            Some(7..=9) => 14,
            _ => 20,
        }
    }

    fn knows(self, word: &TopicWord) -> bool {
        self.age.is_none_or(|age| word.age.is_some_and(|needed| needed <= age))
    }

    /// Whether the topic was written for them, and has enough words that they know.
    pub fn suits(self, topic: &Topic) -> bool {
        let known_words = || topic.words().iter().filter(|word| self.knows(word)).count();
        [self.group, Group::Holidays].contains(&topic.group)
            && (self.age.is_none() || known_words() >= self.min_words())
    }

    /// Returns the words that they know, or the topic's easiest if those are too few.
    pub fn words(self, topic: &Topic) -> Vec<TopicWord> {
        let mut words = topic.words();
        if topic.group != Group::Adults {
            let known = words.iter().filter(|word| self.knows(word)).count();
            let mut ages: Vec<_> = words.iter().map(|word| word.age).zip(0..).collect();
            ages.sort_unstable();
            ages.truncate(known.max(self.min_words()));
            let is_kept = |(word, index): &(TopicWord, usize)| ages.contains(&(word.age, *index));
            words = words.into_iter().zip(0..).filter(is_kept).map(|(word, _)| word).collect();
        }
        words
    }

    pub fn list(self, topic: &Topic, origin: Origin, location: &Location) -> WordList {
        let entry = |word: TopicWord| Entry {
            picture: None,
            text: word.text.to_owned(),
            clue: Some(word.clue.to_owned()),
            location: location.clone(),
        };
        WordList {
            name: Some(topic.title().to_owned()),
            words: self.words(topic).into_iter().map(entry).collect(),
            topic: Some(if topic.group == Group::Holidays { topic.set } else { topic.name }),
            origin,
            note: None,
        }
    }

    /// Returns the lists of these topics with their sets spread evenly, so that neighbours differ.
    pub fn drawn(self, topics: &[&Topic], location: &Location) -> Vec<WordList> {
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for &topic in topics {
            sets.entry(topic.set).or_default().push(topic);
        }
        let mut spread = Vec::new();
        for set in sets.values() {
            for (index, &topic) in set.iter().enumerate() {
                spread.push(((index as f64 + 0.5) / set.len() as f64, topic));
            }
        }
        spread.order_by(|a, b| a.0.total_cmp(&b.0));
        spread.iter().map(|(_, topic)| self.list(topic, Origin::Drawn, location)).collect()
    }
}
