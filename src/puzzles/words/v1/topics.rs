//! The topics of format 1, of which each language has one file.

use super::{Entry, Origin, WordList, sound};
use crate::assets::Shelf;
use crate::diagnostic::Location;

pub struct FirstTopic {
    pub name: &'static str,
    title: &'static str,
    lines: &'static str,
}

impl FirstTopic {
    pub fn all(language: &str) -> Vec<Self> {
        let topic = |part: &'static str| {
            let (name, rest) = part.split_once("] ")?;
            let (title, lines) = rest.split_once('\n')?;
            Some(Self { name, title: title.trim(), lines })
        };
        Shelf::TOPICS.get(language).unwrap_or("").split("\n[").skip(1).filter_map(topic).collect()
    }

    /// Finds a topic by the `sound` of its name or its title.
    pub fn find(language: &str, wanted: &str) -> Option<Self> {
        let is_meant = |topic: &Self| sound(topic.name) == wanted || sound(topic.title) == wanted;
        Self::all(language).into_iter().find(is_meant)
    }

    pub fn list(&self, location: &Location) -> WordList {
        let mut words = Vec::new();
        for (text, clue) in self.lines.lines().filter_map(|line| line.split_once('|')) {
            let clue = Some(clue.to_owned());
            words.push(Entry {
                picture: None,
                text: text.to_owned(),
                clue,
                location: location.clone(),
            });
        }
        let name = Some(self.title.to_owned());
        WordList { name, words, topic: Some(self.name), origin: Origin::Given, note: None }
    }
}
