//! The built-in topics, for a person to browse.

use serde::Serialize;

use crate::diagnostic::{Diagnostic, Error, suggest};
use crate::puzzles::words::{Audience, Library, sound};
use crate::read::values;
use crate::spec_format::SpecFormat;
use crate::style::Language;

/// A built-in list of words, as the newest spec format has it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Topic {
    /// What a spec's `topic` calls it.
    pub name: &'static str,
    /// What is printed above its puzzles.
    pub title: &'static str,
    /// The set that it belongs to, such as "nostalgia" or "christmas".
    pub set: &'static str,
    /// The group that it belongs to: "adults", "children" or "holidays".
    pub group: &'static str,
    /// Its words.
    pub words: Vec<TopicWord>,
}

/// One word of a [`Topic`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TopicWord {
    /// The word or phrase.
    pub text: &'static str,
    /// Its clue.
    pub clue: &'static str,
    /// The age at which most children know it. Words for adults have none.
    pub age: Option<u32>,
}

impl Topic {
    /// Lists a language's topics. With an `age`, it lists only the topics and the words that suit it.
    /// Both are written as in a spec, such as "en-GB" and "5-7".
    ///
    /// # Errors
    ///
    /// If the language is unknown, or the age cannot be read.
    pub fn all(language: &str, age: Option<&str>) -> Result<Vec<Self>, Error> {
        let Some(locale) = Language::find(language, SpecFormat::NEWEST) else {
            let fault =
                Diagnostic::error("unknown-value", format!("unknown language \"{language}\""));
            return Err(fault.advise(suggest(language, &Language::codes())).into());
        };
        let audience = age.map(audience).transpose()?;
        let library = Library::new(locale, SpecFormat::NEWEST);
        let mut topics = Vec::new();
        for topic in library.listed() {
            let words = match audience {
                Some(audience) if !audience.suits(topic) => continue,
                Some(audience) => audience.words(topic),
                None => topic.words(),
            };
            let words = words.iter().map(|word| TopicWord {
                text: word.text,
                clue: word.clue,
                age: word.age,
            });
            topics.push(Self {
                name: topic.name,
                title: topic.title(),
                set: topic.set,
                group: topic.group.name(),
                words: words.collect(),
            });
        }
        Ok(topics)
    }

    /// Whether this is its name or its title, in any letter case.
    pub fn is_called(&self, typed: &str) -> bool {
        [self.name, self.title].iter().any(|name| sound(name) == sound(typed))
    }
}

fn audience(age: &str) -> Result<Audience, Diagnostic> {
    let Some([youngest, _]) = values::ages(age) else {
        let fault = Diagnostic::error("bad-value", format!("\"{age}\" is not an age"));
        return Err(fault.advise("write one such as 6, 5-7, 8+ or adult"));
    };
    Ok(Audience::aged(youngest))
}
