//! Finds the options that a question's key says are right.

use crate::puzzles::questions::v1::Value;
use crate::read::list::{Meaning, has_digits, without_number};

/// What the cells of a column of answers are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Text,
    Letter,
    Number,
    /// The first option has the number 0.
    Index,
    /// There is no such column. The options are headings, and the right one has a mark under it.
    Tick,
}

impl Form {
    pub const ALL: [(&str, Self); 5] = [
        ("text", Self::Text),
        ("letter", Self::Letter),
        ("number", Self::Number),
        ("index", Self::Index),
        ("tick", Self::Tick),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Text => "its answer",
            Self::Letter => "the letter of its answer",
            Self::Number => "the number of its answer",
            Self::Index => "the number of its answer, from 0",
            Self::Tick => "a tick under its answer",
        }
    }

    /// Whether a text could be a key of this form, whatever the options are.
    pub fn could_be(self, text: &str) -> bool {
        match self {
            Self::Text | Self::Tick => true,
            Self::Letter => text.chars().count() == 1 && text.starts_with(char::is_alphabetic),
            Self::Number | Self::Index => has_digits(text),
        }
    }

    /// Returns the indices of the options that a key names, or `None` if any part of it names none.
    /// An option that is left empty keeps its letter and its number.
    pub fn resolve(self, key: &str, options: &[String]) -> Option<Vec<usize>> {
        if let Some(index) = self.one(key, options) {
            return Some(vec![index]);
        }
        let mut marks = vec![',', ';', '|', '&'];
        if self != Self::Text {
            marks.extend([' ', '/', '+']);
        }
        // Where the decimal sign is a comma, Excel stores "1,3" as 1.3.
        if self == Self::Number && !options.iter().any(|option| self.could_be(option)) {
            marks.push('.');
        }
        let key = key.replace(" and ", ",").replace(" or ", ",");
        let parts = key.split(&marks[..]).map(str::trim).filter(|part| !part.is_empty());
        let indices: Vec<_> = parts.map(|part| self.one(part, options)).collect::<Option<_>>()?;
        (!indices.is_empty()).then_some(indices)
    }

    fn one(self, key: &str, options: &[String]) -> Option<usize> {
        let index = match (self, label(key)) {
            (Self::Text | Self::Tick, _) => by_text(key, options)?,
            (Self::Letter, label) => match label.to_ascii_lowercase().as_bytes() {
                [letter @ b'a'..=b'z'] => usize::from(letter - b'a'),
                _ => return None,
            },
            (Self::Number, label) => label.parse::<usize>().ok()?.checked_sub(1)?,
            (Self::Index, label) => label.parse().ok()?,
        };
        options.get(index).filter(|option| !option.is_empty()).map(|_| index)
    }
}

/// Turns "(b)", "B." and "Option B" into the letter alone, and "2.0" into "2".
fn label(key: &str) -> &str {
    let stem = without_number(key);
    let is_named = Meaning::Option.fits(stem) || Meaning::Answer.fits(stem);
    let key = if is_named && stem.len() < key.len() { &key[stem.len()..] } else { key };
    key.trim_end_matches(".0").trim_matches(['(', ')', '.', ' ', '_', '#'])
}

/// Takes the option that is the key exactly, or else the only one that is worth the same.
fn by_text(key: &str, options: &[String]) -> Option<usize> {
    let exact = options
        .iter()
        .position(|option| option == key || without_letter(option) == without_letter(key));
    exact.or_else(|| {
        let value = Value::of(without_letter(key));
        let is_equal = |&index: &usize| Value::of(without_letter(&options[index])).equals(&value);
        match Vec::from_iter((0..options.len()).filter(is_equal))[..] {
            [only] => Some(only),
            _ => None,
        }
    })
}

/// Strips the "b)" or "B." before an option.
pub fn without_letter(option: &str) -> &str {
    match option.trim_start_matches('(').as_bytes() {
        [b'a'..=b'h' | b'A'..=b'H', b')' | b'.' | b':', b' ', _, ..] => {
            &option.trim_start_matches('(')[3..]
        }
        _ => option,
    }
}
