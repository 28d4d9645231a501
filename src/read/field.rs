//! One value, read as its key declares it. A fault is reported, and gives `None`.

use toml::Spanned;
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use super::keys::{Key, Type, names};
use super::sheet::looks_like_file;
use super::{Reader, plain, values};
use crate::assets::Assets;
use crate::diagnostic::{Diagnostic, Location, suggest};
use crate::draw::Picture;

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

    /// Returns the same value, to be read as another key declares it.
    pub fn read_as(self, key: &'static Key) -> Self {
        Self { key, ..self }
    }

    pub fn raw(&self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn location(&self) -> Location {
        self.reader.source.at(self.value.span())
    }

    pub fn fail(&self, code: &'static str, cause: impl Into<String>, help: impl Into<String>) {
        self.reader.report(Diagnostic::error(code, cause).advise(help).at(&self.location()));
    }

    pub fn warn(&self, code: &'static str, cause: impl Into<String>, help: impl Into<String>) {
        self.reader.report(Diagnostic::warning(code, cause).advise(help).at(&self.location()));
    }

    /// Returns the value in `result`, or reports its fault at this field.
    pub fn accept<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(fault) => {
                self.reader.report(fault.at(&self.location()));
                None
            }
        }
    }

    /// Loads the file that this field names, and reports its faults and warnings here.
    pub fn load<T>(
        &self,
        load: impl FnOnce(&str, &Assets, &mut Vec<Diagnostic>) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        self.load_named(&self.file_name()?, load)
    }

    pub fn load_named<T>(
        &self,
        name: &str,
        load: impl FnOnce(&str, &Assets, &mut Vec<Diagnostic>) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let mut warnings = Vec::new();
        let loaded = load(name, self.reader.assets, &mut warnings);
        for warning in warnings {
            self.reader.report(warning.at(&self.location()));
        }
        self.accept(loaded)
    }

    /// Fails if `text`, which is to be printed, looks like the name of a file. `key` would take that file.
    pub fn refuse_file_name(&self, text: &str, key: &str) -> Option<()> {
        if !looks_like_file(text) {
            return Some(());
        }
        let help = format!("write {key} = {{ file = \"{text}\" }}");
        self.fail("bad-value", format!("\"{text}\" looks like the name of a file"), help);
        None
    }

    /// Fails with the key's own example as help.
    pub fn refuse<T>(&self, code: &'static str, cause: impl Into<String>) -> Option<T> {
        self.fail(code, cause, format!("for example: {}", self.key.example()));
        None
    }

    pub fn wrong_type<T>(&self, wanted: &str) -> Option<T> {
        let actual = match self.raw() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) => "a whole number",
            DeValue::Float(_) => "a fraction",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        let cause = format!("`{}` must be {wanted}, but this is {actual}", self.name());
        self.refuse("wrong-type", cause)
    }

    /// Returns a list's items, or the value itself if it is not a list.
    pub fn items(self) -> impl Iterator<Item = Field<'a>> {
        let values = self.raw().as_array().map_or(std::slice::from_ref(self.value), |list| list);
        values.iter().map(move |value| Self { value, ..self })
    }

    /// Finds every value of a key at any depth within this one. It reports nothing.
    pub fn all_within(self, key: &'static Key) -> Vec<Field<'a>> {
        let mut found = Vec::new();
        let mut waiting = vec![self.value];
        while let Some(outer) = waiting.pop() {
            waiting.extend(outer.get_ref().as_array().into_iter().flatten());
            for (name, value) in outer.get_ref().as_table().into_iter().flatten() {
                if key.is_called(name.get_ref()) {
                    found.push(Self { value, key, ..self });
                } else {
                    waiting.push(value);
                }
            }
        }
        found
    }

    /// Checks that a list has at most `max` items. If not, the first extra one is reported.
    pub fn has_at_most(self, max: usize, owner: &str, noun: &str, help: &str) -> bool {
        let Some(extra) = self.items().nth(max) else { return true };
        extra.fail("limit", format!("{owner} can have at most {max} {noun}"), help);
        false
    }

    /// Reads each item of a list that may not be empty, going on past faults.
    pub fn each<T>(self, read: impl FnMut(Field<'a>) -> Option<T>) -> Option<Vec<T>> {
        let items: Vec<_> = self.items().map(read).collect();
        if items.is_empty() {
            return self.refuse("bad-value", format!("the list for `{}` is empty", self.name()));
        }
        items.into_iter().collect()
    }

    pub fn flag(&self) -> Option<bool> {
        self.raw().as_bool().or_else(|| self.wrong_type("true or false, without quotes"))
    }

    fn raw_text(&self) -> Option<&'a str> {
        self.raw().as_str().or_else(|| self.wrong_type("text in quotes"))
    }

    /// Reads a file's name without normalising it, since a disk tells apart names that look alike.
    pub fn file_name(&self) -> Option<String> {
        Some(self.raw_text()?.trim_matches(' ').to_owned())
    }

    pub fn text(&self) -> Option<String> {
        Some(self.raw_text()?.replace('\t', " ").trim().nfc().collect())
    }

    /// Reads text for a page, and checks it against its declared length.
    pub fn printed(&self) -> Option<String> {
        let text = self.text()?;
        let max_length = self.key.value.find(|form| match form {
            Type::Printed(max_length) => Some(max_length),
            _ => None,
        });
        #[cfg(dev_build)]
        assert!(max_length.is_some(), "`{}` is not declared as printed", self.name());
        if let Some(max_length) = max_length
            && text.chars().count() > max_length
        {
            let cause = format!("`{}` can have at most {max_length} characters", self.name());
            self.fail("limit", cause, "shorten it");
            return None;
        }
        self.reader.will_print(&text, self.location());
        Some(text)
    }

    pub fn keyword<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let typed = self.text()?;
        let Some((_, value)) = choices.iter().find(|(name, _)| *name == plain(&typed)) else {
            let cause = format!("unknown {} \"{typed}\"", self.name());
            self.fail("unknown-value", cause, suggest(&typed, &names(choices)));
            return None;
        };
        Some(*value)
    }

    /// Reads one of the names that the key declares.
    pub fn listed(&self) -> Option<&'static str> {
        let names = self.key.value.find(|form| match form {
            Type::Word(names) => Some(names()),
            _ => None,
        });
        self.keyword(&Vec::from_iter(names?.into_iter().map(|name| (name, name))))
    }

    /// Reads a whole number, which must be among those that the key declares.
    pub fn whole(&self) -> Option<i64> {
        let typed = self.raw().as_integer().or_else(|| self.wrong_type("a whole number"))?;
        let number = i64::from_str_radix(typed.as_str(), typed.radix()).ok();
        let declared = self.key.value.find(|form| match form {
            Type::Whole(..) | Type::OneOf(_) => Some(form),
            _ => None,
        });
        let is_allowed = match (declared, number) {
            (Some(Type::Whole(min, max)), Some(number)) => (min..=max).contains(&number),
            (Some(Type::OneOf(choices)), Some(number)) => {
                choices.iter().any(|&choice| choice as i64 == number)
            }
            _ => false,
        };
        if is_allowed {
            return number;
        }
        let allowed = match declared {
            Some(Type::OneOf(choices)) => {
                let choices: Vec<_> = choices.iter().map(usize::to_string).collect();
                format!("one of {}", choices.join(", "))
            }
            Some(Type::Whole(min, i64::MAX)) if number.is_some() => format!("at least {min}"),
            Some(Type::Whole(min, max)) => format!("from {min} to {max}"),
            _ => "text in quotes".to_owned(),
        };
        let cause = format!("`{}` must be {allowed}, but this is {}", self.name(), typed.as_str());
        self.refuse("bad-value", cause)
    }

    /// Reads a whole number or text, and returns either as text.
    pub fn text_or_whole(&self) -> Option<String> {
        match self.raw() {
            DeValue::Integer(_) => self.whole().map(|number| number.to_string()),
            DeValue::String(_) => self.text(),
            _ => self.wrong_type("a whole number, or text in quotes"),
        }
    }

    /// Reads a number from 0 to 1.
    pub fn share(&self) -> Option<f64> {
        let typed = match self.raw() {
            DeValue::Float(number) => number.as_str(),
            DeValue::Integer(number) => number.as_str(),
            _ => return self.wrong_type("a number from 0 to 1"),
        };
        match typed.parse::<f64>() {
            // Minus zero would give other seeds than zero.
            Ok(share) if (0.0..=1.0).contains(&share) => Some(share.abs()),
            _ => {
                let cause = format!("`{}` must be from 0 to 1, but this is {typed}", self.name());
                self.refuse("bad-value", cause)
            }
        }
    }

    /// Reads a length with its unit, and returns it in points.
    pub fn length(&self) -> Option<f64> {
        let typed =
            self.raw().as_str().or_else(|| self.wrong_type("a length with its unit, in quotes"))?;
        values::length(typed).or_else(|| {
            self.refuse("bad-value", format!("\"{typed}\" is not a length in in, mm, cm or pt"))
        })
    }

    /// Loads the picture in the file that this field names.
    pub fn picture(&self) -> Option<Picture> {
        self.picture_named(self.file_name()?)
    }

    /// Loads a picture that is named somewhere within this field, such as in its Markdown.
    pub fn picture_named(&self, name: String) -> Option<Picture> {
        let mut pictures = self.reader.pictures.borrow_mut();
        if let Some((known, _)) = pictures.loaded.get(&name) {
            return known.clone();
        }
        if pictures.are_over_limit() {
            return None;
        }
        let picture = self.load_named(&name, |name, assets, warnings| {
            pictures.add_to_totals(Picture::load(name, assets, warnings)?)
        });
        pictures.loaded.insert(name, (picture.clone(), self.location()));
        picture
    }
}
