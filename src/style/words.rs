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

/// The other numbered phrases name a puzzle, and may name its level and its title too.
const NOT_OF_A_PUZZLE: [&str; 3] = ["part", "sheet", "volume"];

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

#[derive(Clone, Debug)]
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
fn read_phrase(field: Field<'_>, name: &str, built_in: &str) -> Option<String> {
    let mut allowed: Vec<_> = blanks(built_in).collect();
    let is_numbered = allowed == ["number"];
    if is_numbered && !NOT_OF_A_PUZZLE.contains(&name) {
        allowed.extend(["level", "title"]);
    }
    let text = field.printed()?;
    if !field.allows_blanks(&text, &allowed) {
        return None;
    }
    // "Puzzle" in place of "Maze {number}" must not lose the numbers.
    let has_lost_number =
        is_numbered && !blanks(&text).any(|blank| blank.eq_ignore_ascii_case("number"));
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
            if let Some(text) = read_phrase(entry.field, &name, phrase) {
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

    /// Returns the label of a kind's puzzles, such as "Killer sudoku {number}", and whether it is
    /// the user's own. Theirs holds for each variant that they have not worded too.
    pub fn label(&self, kind: &str, variant: Option<&str>) -> (&str, bool) {
        let plain = kind_phrase(kind, "label");
        let name = variant.map_or_else(|| plain.clone(), |variant| kind_phrase(kind, variant));
        match self.changed(&name).or(self.changed(&plain)) {
            Some(own) => (own, true),
            None => (self.get(&name), false),
        }
    }

    /// Returns a phrase with its blanks filled in.
    pub fn with(&self, name: &str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(name), values)
    }

    pub fn numbered(&self, name: &str, number: usize) -> String {
        self.with(name, &[("number", &number)])
    }
}
