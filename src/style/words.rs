//! The book's built-in wording, in its language and with the user's changes.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;

use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, suggest};
use crate::read::keys::{Key, Type};
use crate::read::{Field, Table, blanks, fill, plain};

const PHRASE: Key =
    Key::new("a phrase", "Phrase", Type::Printed(1000)).sample("\"Puzzle {number}\"");

/// A file in `templates/languages`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    name: String,
    words: BTreeMap<String, String>,
}

impl Language {
    pub fn named(code: &str) -> Self {
        let text = Shelf::LANGUAGES.get(code).unwrap_or_default();
        toml::from_str(text).expect("language files are tested")
    }

    /// Returns all of a language's phrases, with those that kinds have in `templates/phrases`.
    pub fn phrases(code: &str) -> BTreeMap<String, String> {
        let mut phrases = Self::named(code).words;
        for kind in Shelf::PHRASES.names() {
            let text = Shelf::PHRASES.get(kind).unwrap_or_default();
            let mut by_language: BTreeMap<String, BTreeMap<String, String>> =
                toml::from_str(text).expect("files of phrases are tested");
            for (name, phrase) in by_language.remove(code).unwrap_or_default() {
                phrases.insert(kind_phrase(kind, &name), phrase);
            }
        }
        phrases
    }
}

/// Returns the full name of a kind's phrase, such as `maze_title`. Its label has the kind's name.
fn kind_phrase(kind: &str, name: &str) -> String {
    let kind = kind.replace('-', "_");
    if name == "label" { kind } else { format!("{kind}_{name}") }
}

#[derive(Debug)]
pub struct Words {
    pub language: &'static str,
    built_in: BTreeMap<String, String>,
    changed: BTreeMap<String, String>,
}

/// Reads a language by its code or its name, so that "pt-BR" and "Portuguese" are both `pt`.
fn read_language(field: Field<'_>) -> Option<&'static str> {
    let typed = plain(&field.text()?);
    let is_meant =
        |code: &&str| typed.split('-').next() == Some(code) || Language::named(code).name == typed;
    Shelf::LANGUAGES.names().into_iter().find(is_meant).or_else(|| field.listed())
}

/// Reads the user's wording for a phrase, which may use the blanks that the built-in one has.
fn read_phrase(field: Field<'_>, built_in: &str) -> Option<String> {
    let allowed: Vec<_> = blanks(built_in).collect();
    let text = field.printed()?;
    if !field.allows_blanks(&text, &allowed) {
        return None;
    }
    // "Puzzle" in place of "Maze {number}" must not lose the numbers.
    let has_lost_number = allowed == ["number"] && blanks(&text).next().is_none();
    Some(if has_lost_number { format!("{text} {{number}}").trim().to_owned() } else { text })
}

impl Words {
    pub fn read(book: &Table<'_>, changes: &Table<'_>) -> Self {
        let language = book.get("language").and_then(read_language);
        let language = language.unwrap_or(book.default_word("language"));
        let built_in = Language::phrases(language);
        let mut changed = BTreeMap::new();
        for entry in changes.entries(&PHRASE) {
            let name = plain(&entry.name).replace('-', "_");
            let Some(phrase) = built_in.get(&name) else {
                let known: Vec<_> = built_in.keys().map(String::as_str).collect();
                let cause = format!("there is no phrase `{}`", entry.name);
                let help = suggest(&entry.name, &known);
                let fault = Diagnostic::error("unknown-key", cause).advise(help);
                changes.reader.report(fault.at(&entry.name_location));
                continue;
            };
            if let Some(text) = read_phrase(entry.field, phrase) {
                changed.insert(name, text);
            }
        }
        Self { language, built_in, changed }
    }

    pub fn get(&self, name: &str) -> &str {
        #[cfg(dev_build)]
        assert!(self.built_in.contains_key(name), "no phrase `{name}`");
        self.changed.get(name).or(self.built_in.get(name)).map_or("", String::as_str)
    }

    /// Returns a phrase as it is said of one kind of puzzle, such as `maze_title` for `title`. The
    /// plain name holds the wording for mixed kinds, and a user's change to it holds for all.
    pub fn about(&self, kind: Option<&str>, name: &str) -> &str {
        let Some(kind) = kind else { return self.get(name) };
        let built_in = self.built_in.get(&kind_phrase(kind, name)).map(String::as_str);
        self.changed_for(kind, name).or(built_in).unwrap_or_else(|| self.get(name))
    }

    /// Returns a phrase that only one kind has, such as its `label` or its `rules`.
    pub fn of_kind(&self, kind: &str, name: &str) -> &str {
        self.get(&kind_phrase(kind, name))
    }

    /// Returns the user's own wording of a phrase, if they gave any.
    pub fn changed(&self, name: &str) -> Option<&str> {
        self.changed.get(name).map(String::as_str)
    }

    /// Returns the user's own wording of a phrase for one kind, or else for all kinds.
    pub fn changed_for(&self, kind: &str, name: &str) -> Option<&str> {
        self.changed(&kind_phrase(kind, name)).or(self.changed(name))
    }

    /// Returns a phrase with its blanks filled in.
    pub fn with(&self, name: &str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(name), values)
    }

    pub fn numbered(&self, name: &str, number: usize) -> String {
        self.with(name, &[("number", &number)])
    }
}
