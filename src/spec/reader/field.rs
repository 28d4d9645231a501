//! One value, read as the type that it should be. A fault is reported, and gives `None`.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use super::{Reader, Table, plain};
use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Place, suggest};
use crate::spec::keys::{Key, Kind};

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub reader: &'a Reader<'a>,
    pub(super) value: &'a Spanned<DeValue<'a>>,
    pub(super) key: &'static Key,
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

    /// A whole number or text, as text.
    pub fn text_or_whole(&self) -> Option<String> {
        match self.raw() {
            DeValue::Integer(_) => self.whole(i64::MIN..=i64::MAX).map(|number| number.to_string()),
            DeValue::String(_) => self.text(),
            _ => self.wrong_type("a whole number, or text in quotes"),
        }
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
