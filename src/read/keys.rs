//! How a key of the spec is declared. Its reading, its limits, suggestions, examples in errors,
//! the JSON Schema and the reference all come from that one declaration.

use super::plain;
use crate::draw::PICTURE_EXTENSIONS;

/// A list of choices, which may come from built-in files.
pub type Names = fn() -> Vec<&'static str>;

/// The key that says which variant a [`Type::Tagged`] table is.
pub const TAG: &str = "kind";

#[derive(Clone, Copy)]
pub enum Type {
    Flag,
    /// An integer between a minimum and a maximum, inclusive.
    Whole(i64, i64),
    OneOf(&'static [usize]),
    /// A number from 0 to 1.
    Share,
    /// Text that is read for its meaning, such as "10x13".
    Text,
    /// Text for a page, of at most this many characters.
    Printed(usize),
    /// A number with its unit, such as "0.5in".
    Length,
    /// The name of a file with one of these extensions.
    File(&'static [&'static str]),
    Word(Names),
    /// The name of a picture in the library, or of a set of them.
    ClipArt,
    Table(&'static [Key]),
    /// A table with these keys, and those of the variant that its [`TAG`] names.
    Tagged(&'static [Key], fn() -> Vec<Variant>),
    /// The book's own phrases.
    Phrases,
    /// One value of this type, or a list of them.
    Many(&'static Type),
    Either(&'static [Type]),
}

pub const ANY_WHOLE: Type = Type::Whole(i64::MIN, i64::MAX);
pub const PICTURE_FILE: Type = Type::File(PICTURE_EXTENSIONS);
pub const FONT_FILE: Type = Type::File(&["ttf", "otf"]);

/// One form of a tagged table. The first is the default.
#[derive(Clone, Copy)]
pub struct Variant {
    pub name: &'static str,
    pub keys: &'static [Key],
}

/// What holds when a key is absent.
#[derive(Clone, Copy)]
pub enum Absent {
    Nothing,
    Flag(bool),
    Whole(i64),
    Word(&'static str),
    /// It depends on other keys, as these words say.
    Rule(&'static str),
}

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    /// Another name that is read as this one.
    pub alias: Option<&'static str>,
    /// What a form calls it.
    pub label: &'static str,
    pub value: Type,
    pub default: Absent,
    pub unit: Option<&'static str>,
    /// A value as it would be typed, or a table's heading.
    pub sample: &'static str,
    pub about: &'static str,
}

impl Key {
    pub const fn new(name: &'static str, label: &'static str, value: Type) -> Self {
        Self {
            name,
            alias: None,
            label,
            value,
            default: Absent::Nothing,
            unit: None,
            sample: "",
            about: "",
        }
    }

    /// Declares a key that is true or false. Its sample is the value that changes something.
    pub const fn flag(name: &'static str, label: &'static str, default: bool) -> Self {
        let sample = if default { "false" } else { "true" };
        Self::new(name, label, Type::Flag).default(Absent::Flag(default)).sample(sample)
    }

    pub const fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub const fn default(self, default: Absent) -> Self {
        Self { default, ..self }
    }

    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit: Some(unit), ..self }
    }

    pub const fn sample(self, sample: &'static str) -> Self {
        Self { sample, ..self }
    }

    pub const fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    /// Whether `typed` names this key, in any letter case.
    pub fn is_called(&self, typed: &str) -> bool {
        let typed = plain(typed);
        plain(self.name) == typed || self.alias.is_some_and(|alias| plain(alias) == typed)
    }

    /// Returns a line of a spec that uses this key.
    pub fn example(&self) -> String {
        match (self.sample, self.default) {
            ("", Absent::Word(word)) => format!("{} = \"{word}\"", self.name),
            (heading, _) if heading.trim_matches(['[', ']']) == self.name => heading.to_owned(),
            (value, _) => format!("{} = {value}", self.name),
        }
    }
}

impl Type {
    /// Tries `pick` on each form that a value may take, and returns its first answer.
    pub fn find<T>(self, pick: fn(Self) -> Option<T>) -> Option<T> {
        match self {
            Self::Many(item) => item.find(pick),
            Self::Either(forms) => forms.iter().find_map(|form| form.find(pick)),
            form => pick(form),
        }
    }

    /// Returns the keys of the table that this may be. For a tagged table, these are the keys that
    /// all variants have.
    pub fn keys(self) -> &'static [Key] {
        let keys = self.find(|form| match form {
            Self::Table(keys) | Self::Tagged(keys, _) => Some(keys),
            _ => None,
        });
        keys.unwrap_or_default()
    }

    pub fn variants(self) -> Vec<Variant> {
        let variants = self.find(|form| match form {
            Self::Tagged(_, variants) => Some(variants()),
            _ => None,
        });
        variants.unwrap_or_default()
    }

    /// Whether it is a table that may hold this key.
    pub fn holds(self, typed: &str) -> bool {
        let variant_keys = self.variants().into_iter().flat_map(|variant| variant.keys);
        self.keys().iter().chain(variant_keys).any(|key| key.is_called(typed))
    }
}

/// Returns the names in a table of keywords.
pub fn names<'a, T>(choices: &[(&'a str, T)]) -> Vec<&'a str> {
    choices.iter().map(|(name, _)| *name).collect()
}
