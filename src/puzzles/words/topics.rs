//! The built-in lists, from `templates/topics`.

use std::sync::Arc;

use super::v1::{Entry, Source, Speller, Word, WordList, sound};
use crate::assets::Shelf;
use crate::diagnostic::{Location, Source as Text, suggest};
use crate::read::Field;

/// A line `[name] Title`, and then a line `word|clue` for each word.
struct Topic {
    name: &'static str,
    title: &'static str,
    lines: &'static str,
}

fn topics(language: &str) -> Vec<Topic> {
    let topic = |part: &'static str| {
        let (name, rest) = part.split_once("] ")?;
        let (title, lines) = rest.split_once('\n')?;
        Some(Topic { name, title: title.trim(), lines })
    };
    Shelf::TOPICS.get(language).unwrap_or("").split("\n[").skip(1).filter_map(topic).collect()
}

impl Topic {
    fn list(&self, at: &Location) -> WordList {
        let entry = |(text, clue): (&str, &str)| Entry {
            text: text.to_owned(),
            clue: Some(clue.to_owned()),
            at: at.clone(),
        };
        let words = self.lines.lines().filter_map(|line| line.split_once('|')).map(entry).collect();
        WordList { name: Some(self.title.to_owned()), words, topic: Some(self.name) }
    }
}

pub fn names() -> Vec<&'static str> {
    topics("en").iter().map(|topic| topic.name).collect()
}

pub fn all(language: &str, at: &Location) -> Source {
    let lists: Arc<[_]> = topics(language).iter().map(|topic| topic.list(at)).collect();
    Source([lists.clone(), lists.clone(), lists])
}

/// By its name, or by its title in the book's language.
pub fn read(field: Field<'_>, language: &str) -> Option<WordList> {
    let typed = field.text()?;
    let all = topics(language);
    let is_meant = |topic: &&Topic| [topic.name, topic.title].map(sound).contains(&sound(&typed));
    if let Some(topic) = all.iter().find(is_meant) {
        return Some(topic.list(&field.location()));
    }
    let cause = if names().contains(&sound(&typed).as_str()) {
        format!("the topic \"{typed}\" is built in only in English")
    } else {
        format!("unknown topic \"{typed}\"")
    };
    field.fail(
        "unknown-value",
        cause,
        suggest(&typed, &Vec::from_iter(all.iter().map(|topic| topic.name))),
    );
    None
}

/// A few short words of the language, for ornaments and examples.
pub fn sample_words(language: &'static str, count: usize) -> (Speller, Vec<Arc<Word>>) {
    let speller = Speller { language, accents: super::v1::Accents::Custom, is_lower: false };
    let entries =
        topics(language).first().map(|topic| topic.list(&Text::new("", "").whole()).words);
    let spelled = entries
        .into_iter()
        .flatten()
        .map(|entry| Word { cells: speller.cells(&entry.text), entry });
    (
        speller,
        spelled
            .filter(|word| (4..=6).contains(&word.cells.len()))
            .take(count)
            .map(Arc::new)
            .collect(),
    )
}
