//! How the entries of a list are written. A line that stands apart is no remark if it is written so too.

use std::collections::HashMap;

use super::lines::STOPS;
use super::part::is_short;
use crate::puzzles::words::file::layouts::names_a_list;
use crate::read::list::{Case, count_words, has_letters};
use crate::read::sheet::{Row, joint, most};
use crate::spec_format::SpecFormat;

/// An entry may have so many more words than any other, among single words and among phrases.
const MAX_EXTRA_WORDS: [usize; 2] = [1, 2];

/// What follows the first word or phrase of a line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark<'a> {
    Nothing,
    Cell,
    Joint(&'a str),
}

struct Start<'a> {
    word: &'a str,
    mark: Mark<'a>,
    has_clue: bool,
}

impl<'a> Start<'a> {
    fn of(row: &'a Row) -> Self {
        let mut cells = row.filled().filter(|cell| has_letters(cell));
        let word = cells.next().map_or("", String::as_str);
        match (joint(word), cells.next()) {
            (Some(at), _) => {
                Self { word: &word[..at.start], mark: Mark::Joint(word[at].trim()), has_clue: true }
            }
            (None, Some(next)) => {
                Self { word, mark: Mark::Cell, has_clue: count_words(next) > count_words(word) }
            }
            (None, None) => Self { word, mark: Mark::Nothing, has_clue: false },
        }
    }
}

pub struct Style<'a> {
    /// What most entries have, if they agree.
    mark: Option<Mark<'a>>,
    case: Case,
    format: SpecFormat,
    max_words: usize,
    has_stops: bool,
    pub has_clues: bool,
}

fn ends_with(row: &Row, marks: &[char]) -> bool {
    row.filled().last().is_some_and(|cell| cell.ends_with(marks))
}

impl<'a> Style<'a> {
    pub fn of(entries: &[&'a Row], format: SpecFormat) -> Self {
        let starts = Vec::from_iter(entries.iter().map(|row| Start::of(row)));
        let words = Vec::from_iter(starts.iter().map(|start| start.word));
        let mut counts = HashMap::new();
        for start in &starts {
            *counts.entry(start.mark).or_insert(0) += 1;
        }
        let has_phrases = most(&words, |word| count_words(word) > 1);
        let longest = words.iter().map(|word| count_words(word)).max().unwrap_or(0);
        Self {
            mark: counts.into_iter().find(|(_, count)| 2 * count > starts.len()).map(|most| most.0),
            case: Case::usual(&words),
            format,
            max_words: longest + MAX_EXTRA_WORDS[usize::from(has_phrases)],
            has_stops: has_phrases && entries.iter().any(|row| ends_with(row, &STOPS)),
            has_clues: most(&starts, |start| start.has_clue),
        }
    }

    pub fn fits(&self, row: &Row) -> bool {
        let Start { word, mark, .. } = Start::of(row);
        let is_word = count_words(word) <= self.max_words
            && !ends_with(row, &[':'])
            && !word.starts_with('(')
            && !names_a_list(word);
        let ends_alike =
            (self.has_stops || !ends_with(row, &STOPS)) && (mark != Mark::Cell || is_short(row));
        // Format 1 asks no more, since the second release used every such line.
        let is_alike = self.format == SpecFormat::FIRST || self.has_same_tone(row, word);
        Some(mark) == self.mark && is_word && (self.has_clues || ends_alike) && is_alike
    }

    /// Tells "Thanks - have a good week!" and "Thank you, the school" from entries.
    fn has_same_tone(&self, row: &Row, word: &str) -> bool {
        if self.has_clues {
            Case::of(word) == self.case && !ends_with(row, &['!'])
        } else {
            row.filled().all(|cell| Case::of(cell) == self.case)
        }
    }

    /// Whether its clues follow a colon, as the value in "Test: Friday" does too.
    pub fn has_colons(&self) -> bool {
        self.mark == Some(Mark::Joint(":"))
    }
}
