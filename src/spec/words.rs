//! The book's built-in wording, in its language and with the user's changes.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;

use super::keys::{Key, Kind};
use super::reader::{Field, Table, plain};
use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, suggest};

const PHRASE: Key =
    Key { name: "a phrase", kind: Kind::Text, sample: "\"Puzzle {number}\"", about: "" };

/// A file in `templates/languages`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    name: String,
    pub words: BTreeMap<String, String>,
    pub roster: BTreeMap<String, Vec<String>>,
}

impl Language {
    pub fn named(code: &str) -> Self {
        let text = Shelf::LANGUAGES.get(code).unwrap_or_default();
        toml::from_str(text).expect("language files are tested")
    }
}

#[derive(Debug)]
pub struct Words {
    pub language: &'static str,
    phrases: BTreeMap<String, String>,
}

/// The names in braces in a phrase.
pub fn blanks(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// Fills the blanks in one pass, so that a value that holds braces stays as it is.
pub fn fill(phrase: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = phrase.split('{');
    let first = parts.next().unwrap_or("").to_owned();
    parts.fold(first, |text, part| {
        let known = part.split_once('}').and_then(|(name, rest)| {
            Some((values.iter().find(|value| value.0.eq_ignore_ascii_case(name))?.1, rest))
        });
        known.map_or_else(
            || format!("{text}{{{part}"),
            |(value, rest)| format!("{text}{value}{rest}"),
        )
    })
}

impl Field<'_> {
    /// Whether all blanks in `text` are among `allowed`. If not, that is reported.
    pub fn allows_blanks(&self, text: &str, allowed: &[&str]) -> bool {
        let unknown = blanks(text).find(|blank| !allowed.contains(&blank.to_lowercase().as_str()));
        if let Some(blank) = unknown {
            let help = match allowed {
                [] if blank.to_lowercase().ends_with("name") => {
                    "names need a `roster` under [worksheet]".to_owned()
                }
                [] => "remove the braces".to_owned(),
                _ => suggest(blank, allowed),
            };
            self.fail(
                "unknown-value",
                format!("nothing can be filled in for {{{blank}}} here"),
                help,
            );
        }
        unknown.is_none()
    }
}

impl Words {
    pub(super) fn read(book: &Table<'_>, changes: &Table<'_>) -> Self {
        let language = book.get("language").and_then(|field| {
            // "pt-BR" and "Portuguese" are both `pt`.
            let typed = plain(&field.text()?);
            let is_meant = |code: &&str| {
                typed.split('-').next() == Some(code) || Language::named(code).name == typed
            };
            Shelf::LANGUAGES.names().into_iter().find(is_meant).or_else(|| field.listed())
        });
        let language = language.unwrap_or("en");
        let mut phrases = Language::named(language).words;
        for (name, place, field) in changes.entries(&PHRASE) {
            let Some(phrase) = phrases.get_mut(&plain(&name).replace('-', "_")) else {
                let help = suggest(&name, &Vec::from_iter(phrases.keys().map(String::as_str)));
                let fault =
                    Diagnostic::error("unknown-key", format!("there is no phrase `{name}`"));
                changes.reader.report(fault.advise(help).at(&place));
                continue;
            };
            let allowed: Vec<_> = blanks(phrase).collect();
            if let Some(text) =
                field.printed(1000).filter(|text| field.allows_blanks(text, &allowed))
            {
                // "Puzzle" in place of "Maze {number}" must not lose the numbers.
                let lost_number = allowed == ["number"] && blanks(&text).next().is_none();
                *phrase =
                    if lost_number { format!("{text} {{number}}").trim().to_owned() } else { text };
            }
        }
        Self { language, phrases }
    }

    pub fn get(&self, name: &str) -> &str {
        debug_assert!(self.phrases.contains_key(name), "no phrase `{name}`");
        self.phrases.get(name).map_or("", String::as_str)
    }

    pub fn with(&self, name: &str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(name), values)
    }

    pub fn numbered(&self, name: &str, number: usize) -> String {
        self.with(name, &[("number", &number)])
    }
}
