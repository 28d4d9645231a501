//! The book's built-in wording, in its language and with the user's changes.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;

use crate::assets::Shelf;
use crate::diagnostic::{Diagnostic, suggest};
use crate::locale::Locale;
use crate::read::keys::{Key, Type};
use crate::read::{Field, Table, blanks, fill, plain};
use crate::spec_format::SpecFormat;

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
    /// The phrases that differ in British English.
    #[serde(default)]
    british: BTreeMap<String, String>,
    /// The phrases that differ for adults.
    #[serde(default)]
    formal: BTreeMap<String, String>,
}

impl Language {
    pub fn named(code: &str) -> Self {
        let text = Shelf::LANGUAGES.get(code).unwrap_or_default();
        toml::from_str(text).expect("language files are tested")
    }

    /// Returns all of a language's phrases, with those that kinds have in `templates/phrases`.
    pub fn phrases(locale: Locale, is_formal: bool) -> BTreeMap<String, String> {
        let code = locale.language;
        let Self { words: mut phrases, british, formal, .. } = Self::named(code);
        let mut tables = vec![code.to_owned()];
        if locale.is_british {
            phrases.extend(british);
            tables.push(format!("{code}-british"));
        }
        if is_formal {
            phrases.extend(formal);
            tables.push(format!("{code}-formal"));
        }
        for kind in Shelf::PHRASES.names() {
            let text = Shelf::PHRASES.get(kind).unwrap_or_default();
            for (name, phrase) in tables.iter().flat_map(|table| table_in(text, table)) {
                phrases.insert(kind_phrase(kind, &name), phrase);
            }
        }
        phrases
    }

    /// Lists the codes that a spec may give.
    pub fn codes() -> Vec<&'static str> {
        let mut codes = [Shelf::LANGUAGES.names(), vec!["en-GB", "en-US"]].concat();
        codes.sort_unstable();
        codes
    }

    /// Finds a language by its code or its name, so that "pt-BR" and "Portuguese" are both `pt`.
    pub fn find(typed: &str, format: SpecFormat) -> Option<Locale> {
        let typed = plain(typed);
        let (code, region) = match typed.as_str() {
            "british" | "british-english" => ("en", Some("gb")),
            "american" | "american-english" => ("en", Some("us")),
            _ => typed.split_once('-').map_or((&*typed, None), |(code, rest)| (code, Some(rest))),
        };
        let codes = Shelf::LANGUAGES.names();
        let by_code = codes.iter().find(|known| **known == code);
        let language =
            by_code.or_else(|| codes.iter().find(|known| Self::named(known).name == typed))?;
        Some(Locale::new(language, region, format))
    }
}

/// Parses one table of a file of phrases. Parsing all languages would slow every build.
fn table_in(text: &str, name: &str) -> BTreeMap<String, String> {
    let body = text.split("\n[").find_map(|table| table.strip_prefix(name)?.strip_prefix(']'));
    toml::from_str(body.unwrap_or("")).expect("files of phrases are tested")
}

/// Returns the full name of a kind's phrase, such as `maze_title`. Its label has the kind's name.
fn kind_phrase(kind: &str, name: &str) -> String {
    let kind = kind.replace('-', "_");
    if name == "label" { kind } else { format!("{kind}_{name}") }
}

#[derive(Clone, Debug)]
pub struct Words {
    pub language: &'static str,
    pub is_british: bool,
    built_in: BTreeMap<String, String>,
    changed: BTreeMap<String, String>,
}

fn read_locale(book: &Table<'_>) -> Locale {
    let format = book.reader.format.get();
    let usual = Locale::new(book.default_word("language"), None, format);
    let Some(field) = book.get("language") else { return usual };
    let Some(typed) = field.text() else { return usual };
    Language::find(&typed, format).unwrap_or_else(|| {
        // This reports the choices.
        field.listed();
        usual
    })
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
    pub fn read(book: &Table<'_>, changes: &Table<'_>, is_formal: bool) -> Self {
        let locale = read_locale(book);
        let built_in = Language::phrases(locale, is_formal);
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
        Self { language: locale.language, is_british: locale.is_british, built_in, changed }
    }

    pub fn locale(&self) -> Locale {
        Locale { language: self.language, is_british: self.is_british }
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

    /// Returns a phrase as `about` does, or else a variant's own, such as `secret_rules` for `rules`.
    pub fn of_variant(&self, kind: &str, variant: Option<&str>, name: &str) -> &str {
        let own = variant.map(|variant| kind_phrase(kind, &format!("{variant}_{name}")));
        match own.filter(|own| self.built_in.contains_key(own)) {
            Some(own) => {
                self.changed(&own).or(self.changed_for(kind, name)).unwrap_or(self.get(&own))
            }
            None => self.about(Some(kind), name),
        }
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

    /// Returns the language's note on letters that a grid spells its own way, if it `is_needed`.
    pub fn grid_spelling(&self, is_needed: bool) -> Option<&str> {
        let note = self.get("grid_spelling");
        (is_needed && !note.is_empty()).then_some(note)
    }

    pub fn numbered(&self, name: &str, number: usize) -> String {
        self.with(name, &[("number", &number)])
    }
}
