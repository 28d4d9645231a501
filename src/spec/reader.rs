//! Walks a TOML document and collects all its faults, where serde would stop at the first.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::FORMAT;
use super::keys::{self, Key, Kind};
use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Place, Source, suggest};
use crate::text::Face;

const CURLY: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

pub struct Reader<'a> {
    source: &'a Arc<Source>,
    pub assets: &'a Assets,
    found: RefCell<Vec<Diagnostic>>,
    /// Text that will be printed, kept until the fonts are known.
    printed: RefCell<Vec<(String, Place)>>,
}

/// A key or keyword without its differences of case and of word separators.
pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour")
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, assets: &'a Assets) -> Self {
        Self { source, assets, found: RefCell::default(), printed: RefCell::default() }
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.found.borrow_mut().push(diagnostic);
    }

    pub fn errors(&self) -> usize {
        self.found.borrow().iter().filter(|found| found.is_error()).count()
    }

    pub fn finish(&self) -> Vec<Diagnostic> {
        self.found.take()
    }

    pub fn will_print(&self, text: &str, place: Place) {
        self.printed.borrow_mut().push((text.to_owned(), place));
    }

    pub fn check_printed(&self, face: &Face) {
        for (text, place) in self.printed.take() {
            face.check(&text).unwrap_or_else(|fault| self.report(fault.at(&place)));
        }
    }

    /// Reports each line that is not TOML, and returns the text with those lines blank.
    pub fn mended(&self) -> Option<String> {
        let mut text = self.source.text.clone();
        for _ in 0..50 {
            let Some(fault) = DeTable::parse(&text).err() else { return Some(text) };
            let span = fault.span().unwrap_or(0..0);
            let at = text.floor_char_boundary(span.start);
            let line = text[..at].rfind('\n').map_or(0, |end| end + 1)
                ..text[at..].find('\n').map_or(text.len(), |end| at + end);
            let typed = text[line.clone()].trim().to_owned();
            self.report(syntax_fault(fault.message(), &typed).at(&self.source.place(span)));
            // Past a broken heading, or a value of several lines, other faults would be made up.
            let is_alone = !typed.starts_with('[')
                && !typed.contains("\"\"\"")
                && !typed.ends_with(['[', ',']);
            if typed.is_empty() || !is_alone {
                return None;
            }
            text.replace_range(line.clone(), &" ".repeat(line.len()));
        }
        None
    }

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

fn syntax_fault(message: &str, line: &str) -> Diagnostic {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let (cause, help) = if line.contains(CURLY) && value.matches('"').count() < 2 {
        (
            "this line has curly quotes, as a word processor makes them",
            "type straight quotes (\") instead, in a plain text editor",
        )
    } else if line.contains('\u{a0}') {
        (
            "this line has a no-break space, as web pages have them",
            "delete the spaces and type them again",
        )
    } else if message.contains("duplicate") {
        (
            "this is given twice",
            "keep one of the two; for several sections write [[section]], with two brackets",
        )
    } else if line.contains('\\') {
        (message, "write paths with / instead of \\")
    } else if value.starts_with(|c: char| c.is_ascii_digit()) && value.contains(',') {
        (message, "write a number with a point and no commas, like 0.5")
    } else {
        (
            message,
            "each line is a [heading] or key = value, with text in straight quotes: size = \"10x13\"",
        )
    };
    Diagnostic::error("syntax", cause).advise(help)
}

/// A table that may be absent, and then has no keys.
pub struct Table<'a> {
    pub reader: &'a Reader<'a>,
    entries: Option<&'a DeTable<'a>>,
    keys: &'static [Key],
    span: Option<Range<usize>>,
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

    fn check_keys(&self) {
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

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub reader: &'a Reader<'a>,
    value: &'a Spanned<DeValue<'a>>,
    key: &'static Key,
}

impl<'a> Field<'a> {
    pub fn name(&self) -> &'static str {
        self.key.name
    }

    pub fn raw(&self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn place(&self) -> Place {
        self.reader.source.place(self.value.span())
    }

    pub fn fail(&self, code: &'static str, cause: impl Into<String>, help: impl Into<String>) {
        self.reader.report(Diagnostic::error(code, cause).advise(help).at(&self.place()));
    }

    pub fn warn(&self, code: &'static str, cause: impl Into<String>, help: impl Into<String>) {
        self.reader.report(Diagnostic::warning(code, cause).advise(help).at(&self.place()));
    }

    /// Reports a fault from elsewhere at this field.
    pub fn accept<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|fault| self.reader.report(fault.at(&self.place()))).ok()
    }

    /// Loads the file that this field names, and reports its faults and warnings here.
    pub fn load<T>(
        &self,
        load: impl FnOnce(&str, &Assets, &mut Vec<Diagnostic>) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let mut warnings = Vec::new();
        let loaded = load(self.raw_text()?.trim(), self.reader.assets, &mut warnings);
        warnings.into_iter().for_each(|warning| self.reader.report(warning.at(&self.place())));
        self.accept(loaded)
    }

    /// Fails with the key's own example as help.
    pub fn refuse<T>(&self, code: &'static str, cause: String) -> Option<T> {
        self.fail(code, cause, format!("for example: {}", self.key.example()));
        None
    }

    pub fn wrong_type<T>(&self, wanted: &str) -> Option<T> {
        let found = match self.raw() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) => "a whole number",
            DeValue::Float(_) => "a fraction",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.refuse(
            "wrong-type",
            format!("`{}` must be {wanted}, but this is {found}", self.name()),
        )
    }

    /// A list's items, or the value itself.
    pub fn items(self) -> impl Iterator<Item = Field<'a>> {
        let values = self.raw().as_array().map_or(std::slice::from_ref(self.value), |list| list);
        values.iter().map(move |value| Self { value, ..self })
    }

    /// Reads each item of a list that may not be empty, going on past faults.
    pub fn each<T>(self, read: impl FnMut(Field<'a>) -> Option<T>) -> Option<Vec<T>> {
        let items: Vec<_> = self.items().map(read).collect();
        if items.is_empty() {
            return self.refuse("bad-value", format!("the list for `{}` is empty", self.name()));
        }
        items.into_iter().collect()
    }

    pub fn table(&self) -> Option<Table<'a>> {
        let entries = Some(self.raw().as_table().or_else(|| self.wrong_type("a table"))?);
        let (keys, span) = (self.key.kind.inner(), Some(self.value.span()));
        let table = Table { reader: self.reader, entries, keys, span };
        table.check_keys();
        Some(table)
    }

    fn raw_text(&self) -> Option<&'a str> {
        self.raw().as_str().or_else(|| self.wrong_type("text in quotes"))
    }

    pub fn text(&self) -> Option<String> {
        Some(self.raw_text()?.replace('\t', " ").trim().nfc().collect())
    }

    pub fn printed(&self, most: usize) -> Option<String> {
        let text = self.text()?;
        if text.chars().count() > most {
            self.fail(
                "limit",
                format!("`{}` can have at most {most} characters", self.name()),
                "shorten it",
            );
            return None;
        }
        self.reader.will_print(&text, self.place());
        Some(text)
    }

    pub fn keyword<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let typed = self.text()?;
        let found = choices.iter().find(|(name, _)| *name == plain(&typed));
        if found.is_none() {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            self.fail(
                "unknown-value",
                format!("unknown {} \"{typed}\"", self.name()),
                suggest(&typed, &names),
            );
        }
        found.map(|(_, value)| *value)
    }

    /// One of the names that the key lists.
    pub fn listed(&self) -> Option<&'static str> {
        let Kind::Word(names) = self.key.kind else { return None };
        self.keyword(&Vec::from_iter(names().into_iter().map(|name| (name, name))))
    }

    pub fn whole(&self, range: RangeInclusive<i64>) -> Option<i64> {
        let typed = self.raw().as_integer().or_else(|| self.wrong_type("a whole number"))?;
        let number = i64::from_str_radix(typed.as_str(), typed.radix()).ok();
        number.filter(|number| range.contains(number)).or_else(|| {
            let (name, least, most) = (self.name(), range.start(), range.end());
            let allowed = if *most == i64::MAX {
                format!("at least {least}")
            } else {
                format!("from {least} to {most}")
            };
            self.refuse(
                "bad-value",
                format!("`{name}` must be {allowed}, but this is {}", typed.as_str()),
            )
        })
    }

    pub fn one_of(&self, choices: &[usize]) -> Option<usize> {
        let number = self.whole(i64::MIN..=i64::MAX)?;
        choices.iter().copied().find(|&choice| choice as i64 == number).or_else(|| {
            let choices = Vec::from_iter(choices.iter().map(usize::to_string)).join(", ");
            self.refuse(
                "bad-value",
                format!("`{}` must be one of {choices}, but this is {number}", self.name()),
            )
        })
    }

    /// A number from 0 to 1.
    pub fn share(&self) -> Option<f64> {
        let typed = match self.raw() {
            DeValue::Float(number) => number.as_str(),
            DeValue::Integer(number) => number.as_str(),
            _ => return self.wrong_type("a number from 0 to 1"),
        };
        let share = typed.parse().ok().filter(|share| (0.0..=1.0).contains(share)).map(f64::abs);
        share.or_else(|| {
            self.refuse(
                "bad-value",
                format!("`{}` must be from 0 to 1, but this is {typed}", self.name()),
            )
        })
    }
}
