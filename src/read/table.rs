//! A table's keys, in any letter case, checked against those that it may have.

use std::ops::Range;

use toml::de::DeTable;

use super::keys::{Absent, Key, TAG, Type, Variant};
use super::{Field, Reader};
use crate::diagnostic::{Diagnostic, Location, suggest};
use crate::sorting::Sort;

/// A table that may be absent, and then has no entries.
pub struct Table<'a> {
    pub reader: &'a Reader<'a>,
    entries: Option<&'a DeTable<'a>>,
    span: Option<Range<usize>>,
    declared: Type,
    /// Which of its variants a tagged table is.
    variant: Option<Variant>,
    /// A value from elsewhere, which stands for the key of its name.
    inherited: Option<Field<'a>>,
}

/// An entry of a table whose keys are not declared.
pub struct Entry<'a> {
    pub name: String,
    pub name_location: Location,
    pub field: Field<'a>,
}

impl<'a> Field<'a> {
    /// Reads this value as a table, and checks its keys.
    pub fn table(&self) -> Option<Table<'a>> {
        Table::of(self, self.raw().as_table().or_else(|| self.wrong_type("a table"))?)
    }
}

impl<'a> Table<'a> {
    /// Returns the whole document as a table, without checking its keys.
    pub fn root(reader: &'a Reader<'a>, document: &'a DeTable<'a>) -> Self {
        Self { entries: Some(document), ..Self::absent(reader, Type::Table(reader.root_keys)) }
    }

    fn absent(reader: &'a Reader<'a>, declared: Type) -> Self {
        let variant = declared.variants().first().copied();
        Self { reader, entries: None, span: None, declared, variant, inherited: None }
    }

    /// Returns `None` if the table's tag is at fault, since its keys cannot be judged then.
    fn of(field: &Field<'a>, entries: &'a DeTable<'a>) -> Option<Self> {
        let mut table = Self::absent(field.reader, field.key.value);
        table.entries = Some(entries);
        table.span = Some(field.value.span());
        if table.variant.is_some()
            && let Some(tag) = table.get(TAG)
        {
            let variants = table.declared.variants();
            let choices: Vec<_> =
                variants.into_iter().map(|variant| (variant.name, variant)).collect();
            table.variant = Some(tag.keyword(&choices)?);
        }
        table.check_keys();
        Some(table)
    }

    /// Returns the name of a tagged table's variant.
    pub fn variant(&self) -> &'static str {
        self.variant.map_or("", |variant| variant.name)
    }

    pub fn location(&self) -> Location {
        let source = self.reader.source;
        self.span.clone().map_or_else(|| source.whole(), |span| source.at(span))
    }

    /// Returns the location of the first of these keys that is given, or else that of the table.
    pub fn location_of(&self, names: &[&str]) -> Location {
        let given = names.iter().find_map(|name| self.get(name));
        given.map_or_else(|| self.location(), |field| field.location())
    }

    fn keys(&self) -> impl Iterator<Item = &'static Key> + use<> {
        let variant_keys = self.variant.map(|variant| variant.keys).unwrap_or_default();
        // A variant's own key takes the place of a common one of its name.
        let is_replaced = move |key: &Key| variant_keys.iter().any(|own| own.name == key.name);
        self.declared.keys().iter().filter(move |key| !is_replaced(key)).chain(variant_keys)
    }

    fn key(&self, name: &str) -> Option<&'static Key> {
        let key = self.keys().find(|key| key.name == name);
        #[cfg(dev_build)]
        assert!(key.is_some(), "`{name}` is not declared");
        key
    }

    fn default_of(&self, name: &str) -> Absent {
        self.key(name).map_or(Absent::Nothing, |key| key.default)
    }

    pub fn declares(&self, name: &str) -> bool {
        self.keys().any(|key| key.name == name)
    }

    /// Lets a field of another table stand in for a key that this one lacks.
    pub fn inherit(&mut self, field: Option<Field<'a>>) {
        self.inherited = field;
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn get(&self, name: &str) -> Option<Field<'a>> {
        let key = self.key(name)?;
        if let Some(field) = self.inherited.filter(|field| field.name() == name) {
            return Some(field);
        }
        let (_, value) = self.entries?.iter().find(|(typed, _)| key.is_called(typed.get_ref()))?;
        Some(Field { reader: self.reader, value, key })
    }

    /// Returns each entry as typed, to be read as if it were the key `like`.
    pub fn entries(&self, like: &'static Key) -> impl Iterator<Item = Entry<'a>> {
        self.entries.into_iter().flatten().map(move |(name, value)| Entry {
            name: name.get_ref().to_string(),
            name_location: self.reader.source.at(name.span()),
            field: Field { reader: self.reader, value, key: like },
        })
    }

    /// Reports each key that is unknown or given twice.
    pub fn check_keys(&self) {
        if matches!(self.declared, Type::Phrases) {
            return;
        }
        let mut typed: Vec<_> = self.entries.into_iter().flatten().map(|(name, _)| name).collect();
        typed.order_by_key(|name| name.span().start);
        let mut seen = Vec::new();
        for name in typed {
            let word = name.get_ref();
            let fault = match self.keys().find(|key| key.is_called(word)) {
                Some(key) if !seen.contains(&key.name) => {
                    seen.push(key.name);
                    continue;
                }
                Some(_) => Diagnostic::error("syntax", format!("`{word}` is given twice"))
                    .advise("keep one of the two"),
                None => self.unknown(word),
            };
            self.reader.report(fault.at(&self.reader.source.at(name.span())));
        }
    }

    /// Describes an unknown key, and says which variant or table it belongs to, if any.
    fn unknown(&self, word: &str) -> Diagnostic {
        let mut variants = self.declared.variants();
        variants.retain(|variant| variant.keys.iter().any(|key| key.is_called(word)));
        if !variants.is_empty() {
            let owners: Vec<_> =
                variants.iter().map(|variant| format!("{TAG} = \"{}\"", variant.name)).collect();
            let cause = format!("{TAG} = \"{}\" has no key `{word}`", self.variant());
            let help = format!("remove it; it belongs with {}", owners.join(" or "));
            return Diagnostic::error("unknown-key", cause).advise(help);
        }
        let homes = self.reader.root_keys.iter().filter(|table| table.value.holds(word));
        let homes: Vec<_> = homes.map(|table| table.sample).collect();
        let help = if homes.is_empty() {
            suggest(word, &Vec::from_iter(self.keys().map(|key| key.name)))
        } else {
            format!("move it under {}", homes.join(" or "))
        };
        Diagnostic::error("unknown-key", format!("unknown key `{word}` here")).advise(help)
    }

    /// Returns the table under this name. Call it once, as each call reports the unknown keys.
    pub fn table(&self, name: &str) -> Table<'a> {
        let declared = self.key(name).map_or(Type::Table(&[]), |key| key.value);
        let given = self.get(name).and_then(|field| field.table());
        given.unwrap_or_else(|| Table::absent(self.reader, declared))
    }

    /// Reads a flag whose default depends on other keys, and so is left to the caller.
    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.flag()
    }

    /// Reads a flag, or returns its declared default.
    pub fn is_on(&self, name: &str) -> bool {
        self.flag(name).unwrap_or(matches!(self.default_of(name), Absent::Flag(true)))
    }

    /// Reads a whole number, or returns its declared default if it has one.
    pub fn whole(&self, name: &str) -> Option<i64> {
        let given = self.get(name).and_then(|field| field.whole());
        match self.default_of(name) {
            Absent::Whole(default) => given.or(Some(default)),
            _ => given,
        }
    }

    /// Returns the word that stands for an absent key.
    pub fn default_word(&self, name: &str) -> &'static str {
        match self.default_of(name) {
            Absent::Word(word) => word,
            _ => "",
        }
    }

    /// Reads a keyword whose default depends on other keys, and so is left to the caller.
    pub fn keyword<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Option<T> {
        self.get(name)?.keyword(choices)
    }

    /// Reads a keyword, or returns its declared default.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> T {
        self.keyword(name, choices).unwrap_or_else(|| self.default_choice(name, choices))
    }

    /// Reads a list of keywords, or returns the declared default alone.
    pub fn choices<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Vec<T> {
        let given = self.get(name).and_then(|list| list.each(|item| item.keyword(choices)));
        given.unwrap_or_else(|| vec![self.default_choice(name, choices)])
    }

    fn default_choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> T {
        let default = choices.iter().find(|(word, _)| *word == self.default_word(name));
        #[cfg(dev_build)]
        assert!(default.is_some(), "`{name}` has no default among its choices");
        default.unwrap_or(&choices[0]).1
    }

    /// Reads text for a page. Empty text counts as absent.
    pub fn printed(&self, name: &str) -> Option<String> {
        self.get(name)?.printed().filter(|text| !text.is_empty())
    }
}
