//! The built-in lists of words. `templates/topics/README.md` describes their files.

use std::sync::Arc;

use super::Wording;
use super::v1::{Entry, Lexicon, Source, WordList, sound};
use crate::assets::Shelf;
use crate::diagnostic::{Location, Source as Text, suggest};
use crate::read::Field;
use crate::spec_format::{Marked, SpecFormat};

/// A line that begins with this gives its topic a new title.
const RETITLE: &str = "title: ";

struct Topic {
    name: &'static str,
    /// Its first title, with the formats that have the topic.
    heading: Marked<'static>,
    lines: &'static str,
}

fn parse(file: &'static str) -> Vec<Topic> {
    let topic = |part: &'static str| {
        let (name, rest) = part.split_once("] ")?;
        let (heading, lines) = rest.split_once('\n')?;
        Some(Topic { name, heading: Marked::read(heading.trim()), lines })
    };
    file.split("\n[").skip(1).filter_map(topic).collect()
}

fn topics(language: &str) -> Vec<Topic> {
    parse(Shelf::TOPICS.get(language).unwrap_or(""))
}

impl Topic {
    /// A spec may name a topic that its own format lacks. It then gets the topic as the nearest
    /// format has it, which never changes either.
    fn list(&self, format: SpecFormat, location: &Location) -> WordList {
        let mut title = self.heading.text;
        let mut words = Vec::new();
        for line in self.heading.nearest(format).lines(self.lines) {
            if let Some(new_title) = line.strip_prefix(RETITLE) {
                title = new_title;
            } else if let Some((text, clue)) = line.split_once('|') {
                let clue = Some(clue.to_owned());
                words.push(Entry { text: text.to_owned(), clue, location: location.clone() });
            }
        }
        WordList { name: Some(title.to_owned()), words, topic: Some(self.name), note: None }
    }

    /// A topic answers to its name and to every title that it ever had.
    fn is_called(&self, typed: &str) -> bool {
        let later_titles = self.lines.lines().filter_map(|line| line.strip_prefix(RETITLE));
        let later_titles = later_titles.map(|title| Marked::read(title).text);
        let mut names = [self.name, self.heading.text].into_iter().chain(later_titles);
        names.any(|name| sound(name) == sound(typed))
    }
}

pub fn names() -> Vec<&'static str> {
    topics("en").iter().map(|topic| topic.name).collect()
}

/// Returns the name and the newest title of each of a language's topics.
pub fn titles(language: &str) -> Vec<(&'static str, Option<String>)> {
    let location = Text::new("", "").whole();
    let title = |topic: &Topic| (topic.name, topic.list(SpecFormat::NEWEST, &location).name);
    topics(language).iter().map(title).collect()
}

fn lists_in(format: SpecFormat, topics: &[Topic], location: &Location) -> Arc<[WordList]> {
    let present = topics.iter().filter(|topic| topic.heading.is_in(format));
    present.map(|topic| topic.list(format, location)).collect()
}

/// Returns every topic that the lexicon's format has.
pub fn all(lexicon: Lexicon, wording: Wording, location: &Location) -> Source {
    let mut lists = lists_in(lexicon.format, &topics(lexicon.language), location).to_vec();
    // Kinds begin at different topics, so that a list of words is not the next puzzle's answers.
    if lexicon.format > SpecFormat::FIRST {
        let thirds = match wording {
            Wording::Words => 0,
            Wording::ClueForEach => 1,
            Wording::WordsAndClues => 2,
        };
        let first = lists.len() * thirds / 3;
        lists.rotate_left(first);
    }
    let lists: Arc<[_]> = lists.into();
    Source([lists.clone(), lists.clone(), lists])
}

/// Reads a topic by its name, or by its title in the book's language.
pub fn read(field: Field<'_>, lexicon: Lexicon) -> Option<WordList> {
    let typed = field.text()?;
    let all = topics(lexicon.language);
    if let Some(topic) = all.iter().find(|topic| topic.is_called(&typed)) {
        return Some(topic.list(lexicon.format, &field.location()));
    }
    let cause = if names().contains(&sound(&typed).as_str()) {
        format!("the topic \"{typed}\" is built in only in English")
    } else {
        format!("unknown topic \"{typed}\"")
    };
    let known: Vec<_> = all.iter().map(|topic| topic.name).collect();
    field.fail("unknown-value", cause, suggest(&typed, &known));
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "# A comment.
[pets] Pets
title: Furry Friends {since 2}
cat|It purrs
budgie|A small parrot {until 1}
parakeet|A small parrot {since 2}

[soccer] Soccer {since 2}
goal|It wins games
pitch|A field {since 3}
";

    fn shown(list: &WordList) -> String {
        let words: Vec<_> = list.words.iter().map(|entry| entry.text.as_str()).collect();
        format!("{}: {}", list.name.as_ref().unwrap(), words.join(" "))
    }

    #[test]
    fn a_format_keeps_its_topics_words_and_titles() {
        let location = Text::new("", "").whole();
        let topics = parse(FILE);
        let all = |format| {
            Vec::from_iter(lists_in(SpecFormat(format), &topics, &location).iter().map(shown))
        };
        assert_eq!(all(1), ["Pets: cat budgie"]);
        assert_eq!(all(2), ["Furry Friends: cat parakeet", "Soccer: goal"]);
        assert_eq!(shown(&topics[1].list(SpecFormat::FIRST, &location)), "Soccer: goal");
        assert!(["pets", "PETS", "furry friends"].iter().all(|name| topics[0].is_called(name)));
        assert!(!topics[0].is_called("soccer"));
    }
}
