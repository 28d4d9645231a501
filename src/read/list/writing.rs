//! How a cell is written, which tells a heading from a word and a word from a clue.

use std::collections::HashSet;

use crate::read::sheet::{Row, unnumbered};

/// A text of this many words is taken for a sentence, even without a full stop.
const SENTENCE_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Lower,
    /// It begins with a capital, and has small letters too.
    Title,
    Upper,
    /// Its script has no capitals.
    Caseless,
    NoLetters,
}

impl Case {
    pub const ALL: [Self; 5] =
        [Self::Lower, Self::Title, Self::Upper, Self::Caseless, Self::NoLetters];

    pub fn of(cell: &str) -> Self {
        let cell = unnumbered(cell);
        match cell.chars().find(|letter| letter.is_alphabetic()) {
            None => Self::NoLetters,
            Some(first) if first.is_lowercase() => Self::Lower,
            Some(first) if !first.is_uppercase() => Self::Caseless,
            Some(_) if cell.contains(char::is_lowercase) => Self::Title,
            Some(_) => Self::Upper,
        }
    }

    /// Returns the case that most of the cells have.
    pub fn usual(cells: &[&str]) -> Self {
        let mut counts = [0; Self::ALL.len()];
        for cell in cells {
            counts[Self::of(cell) as usize] += 1;
        }
        Self::ALL.into_iter().max_by_key(|&case| counts[case as usize]).unwrap_or(Self::NoLetters)
    }

    pub fn is_capital(self) -> bool {
        matches!(self, Self::Title | Self::Upper)
    }
}

pub fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub fn has_digits(cell: &str) -> bool {
    cell.contains(|mark: char| mark.is_ascii_digit())
}

pub fn count_words(cell: &str) -> usize {
    unnumbered(cell).split_whitespace().count()
}

pub fn is_sentence(cell: &str) -> bool {
    let words = count_words(cell);
    words >= SENTENCE_WORDS || cell.ends_with('?') || (words > 1 && cell.ends_with(['.', '!']))
}

/// Whether nothing in the writing of a row sets it apart from another, as it would a heading.
pub fn is_written_like(row: &Row, other: &Row) -> bool {
    row.cells.iter().zip(&other.cells).all(|(cell, below)| {
        let is_alike =
            Case::of(cell) == Case::of(below) && (is_sentence(cell) || !is_sentence(below));
        is_alike || cell.is_empty() || below.is_empty()
    })
}

/// Returns the names that come more than once.
pub fn repeated(names: impl Iterator<Item = String>) -> HashSet<String> {
    let mut seen = HashSet::new();
    names.filter(|name| !seen.insert(name.clone())).collect()
}
