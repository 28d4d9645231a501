//! A table's keys, in any letter case, checked against those that it may have.

use std::ops::Range;

use toml::de::DeTable;

use super::{Field, Reader, plain};
use crate::diagnostic::{Diagnostic, Place, suggest};
use crate::spec::FORMAT;
use crate::spec::keys::{self, Key};

impl<'a> Reader<'a> {
    pub fn root(&'a self, document: &'a DeTable<'a>) -> Option<Table<'a>> {
        let root = Table { reader: self, entries: Some(document), keys: keys::ROOT, span: None };
        if let Some(field) = root.get("format")
            && field.whole(1..=i64::MAX).is_some_and(|format| format > FORMAT)
        {
            let cause =
                format!("this spec's format is newer than {FORMAT}, which this puzzlebook reads");
            field.fail("format", cause, "upgrade puzzlebook");
            return None;
        }
        root.check_keys();
        Some(root)
    }
}

/// A table that may be absent, and then has no keys.
pub struct Table<'a> {
    pub reader: &'a Reader<'a>,
    pub(super) entries: Option<&'a DeTable<'a>>,
    pub(super) keys: &'static [Key],
    pub(super) span: Option<Range<usize>>,
}

impl<'a> Table<'a> {
    pub fn place(&self) -> Place {
        let source = self.reader.source;
        self.span.clone().map_or_else(|| source.whole(), |span| source.place(span))
    }

    /// The key's place if it is there, and else the table's.
    pub fn place_of(&self, name: &str) -> Place {
        self.get(name).map_or_else(|| self.place(), |field| field.place())
    }

    pub fn get(&self, name: &str) -> Option<Field<'a>> {
        let key = self.keys.iter().find(|key| key.name == name);
        debug_assert!(key.is_some(), "`{name}` is not listed in keys.rs");
        let wanted = plain(name);
        let (_, value) =
            self.entries?.iter().find(|(typed, _)| plain(typed.get_ref()) == wanted)?;
        Some(Field { reader: self.reader, value, key: key? })
    }

    /// Each entry as typed, with its key's place. For tables whose keys are not listed.
    pub fn entries(&self, like: &'static Key) -> impl Iterator<Item = (String, Place, Field<'a>)> {
        self.entries.into_iter().flatten().map(move |(name, value)| {
            let place = self.reader.source.place(name.span());
            (name.get_ref().to_string(), place, Field { reader: self.reader, value, key: like })
        })
    }

    pub(super) fn check_keys(&self) {
        let mut typed: Vec<_> = self.entries.into_iter().flatten().map(|(name, _)| name).collect();
        typed.sort_by_key(|name| name.span().start);
        let names: Vec<_> = self.keys.iter().map(|key| key.name).collect();
        let mut seen = Vec::new();
        for name in typed.into_iter().filter(|_| !names.is_empty()) {
            let (word, place) = (name.get_ref(), self.reader.source.place(name.span()));
            let fault = match names.iter().position(|known| plain(known) == plain(word)) {
                Some(at) if !seen.contains(&at) => {
                    seen.push(at);
                    continue;
                }
                Some(_) => Diagnostic::error("syntax", format!("`{word}` is given twice"))
                    .advise("keep one of the two"),
                None => {
                    let moved =
                        keys::home_of(&plain(word)).map(|home| format!("move it under {home}"));
                    let help = moved.unwrap_or_else(|| suggest(word, &names));
                    Diagnostic::error("unknown-key", format!("unknown key `{word}` here"))
                        .advise(help)
                }
            };
            self.reader.report(fault.at(&place));
        }
    }

    /// The table under this name. Ask once: its unknown keys are reported each time.
    pub fn table(&self, name: &str) -> Table<'a> {
        let keys =
            self.keys.iter().find(|key| key.name == name).map_or(&[][..], |key| key.kind.inner());
        let absent = Table { reader: self.reader, entries: None, keys, span: None };
        self.get(name).and_then(|field| field.table()).unwrap_or(absent)
    }

    /// The tables under this name: many, or one alone.
    pub fn tables(&self, name: &str) -> impl Iterator<Item = Table<'a>> {
        self.get(name).into_iter().flat_map(|field| field.items()).filter_map(|item| item.table())
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        let field = self.get(name)?;
        field
            .value
            .get_ref()
            .as_bool()
            .or_else(|| field.wrong_type("true or false, without quotes"))
    }

    pub fn keyword<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Option<T> {
        self.get(name)?.keyword(choices)
    }

    /// Text for a page. `None` if it is empty.
    pub fn printed(&self, name: &str, most: usize) -> Option<String> {
        self.get(name)?.printed(most).filter(|text| !text.is_empty())
    }
}
