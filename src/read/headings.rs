//! What the headings of lists mean. The words are in `templates/data/headings.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::assets::Shelf;
use crate::spec_format::{Marked, SpecFormat};

/// A longer cell is not a heading.
const MAX_HEADING_BYTES: usize = 80;
/// What stands between a note and its source.
pub const NOTE_JOINT: &str = " — ";
/// These change no puzzle, so they need not be in the data that each format keeps.
#[rustfmt::skip]
const SOURCE_HEADINGS: [&str; 17] = [
    "reference", "ref", "source", "citation", "author", "quelle", "autor", "fuente", "referencia",
    "référence", "auteur", "fonte", "riferimento", "autore", "referência", "bron", "bibelstelle",
];

/// Each is a section of the data, whose notes say what it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Word,
    PlainWord,
    Clue,
    List,
    Group,
    Level,
    Note,
    Language,
    Series,
    Direction,
    Question,
    Answer,
    AnswerKey,
    Option,
    Wrong,
    QuizProgram,
    AllOptions,
    Number,
    Aside,
    Picture,
    Placeholder,
    Easier,
    Normal,
    Harder,
    Adult,
    Summary,
    Seating,
}

const SECTIONS: [(&str, Meaning); 27] = [
    ("[word]", Meaning::Word),
    ("[plain-word]", Meaning::PlainWord),
    ("[clue]", Meaning::Clue),
    ("[list]", Meaning::List),
    ("[group]", Meaning::Group),
    ("[level]", Meaning::Level),
    ("[note]", Meaning::Note),
    ("[language]", Meaning::Language),
    ("[series]", Meaning::Series),
    ("[direction]", Meaning::Direction),
    ("[question]", Meaning::Question),
    ("[answer]", Meaning::Answer),
    ("[answer-key]", Meaning::AnswerKey),
    ("[option]", Meaning::Option),
    ("[wrong]", Meaning::Wrong),
    ("[quiz-program]", Meaning::QuizProgram),
    ("[all-options]", Meaning::AllOptions),
    ("[number]", Meaning::Number),
    ("[aside]", Meaning::Aside),
    ("[picture]", Meaning::Picture),
    ("[placeholder]", Meaning::Placeholder),
    ("[easier]", Meaning::Easier),
    ("[normal]", Meaning::Normal),
    ("[harder]", Meaning::Harder),
    ("[adult]", Meaning::Adult),
    ("[summary]", Meaning::Summary),
    ("[seating]", Meaning::Seating),
];

/// The meanings of each heading, each with the line that gives it.
type Dictionary = HashMap<String, Vec<(Meaning, Marked<'static>)>>;

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    let mut dictionary = Dictionary::new();
    let mut meaning = Meaning::Word;
    let text = Shelf::HEADINGS.get("headings").unwrap_or_default();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            let section = SECTIONS.iter().find(|(name, _)| *name == line);
            meaning = section.expect("the sections are tested").1;
            continue;
        }
        let marked = Marked::read(line);
        for heading in marked.text.split(", ") {
            dictionary.entry(simplified(heading)).or_default().push((meaning, marked));
        }
    }
    dictionary
});

/// The headings that one spec format knows.
#[derive(Clone, Copy, PartialEq)]
pub struct Headings(SpecFormat);

impl Headings {
    /// Those that decided how the second release read a file.
    pub const RELEASED: Self = Self(SpecFormat::FIRST);
    /// Those of format 2, which also serve format 1 wherever the release misread a file.
    pub const KNOWN: Self = Self(SpecFormat(2));

    pub fn means(self, cell: &str, meaning: Meaning) -> bool {
        let is_it = |(known, line): &(Meaning, Marked<'_>)| *known == meaning && line.is_in(self.0);
        cell.len() <= MAX_HEADING_BYTES
            && DICTIONARY.get(&simplified(cell)).is_some_and(|found| found.iter().any(is_it))
    }
}

impl Meaning {
    pub fn fits(self, cell: &str) -> bool {
        Headings::KNOWN.means(cell, self)
    }
}

/// Whether a column with this heading says where a note comes from, and so is printed after it.
pub fn heads_source(cell: &str) -> bool {
    let heading = without_remark(cell).to_lowercase();
    SOURCE_HEADINGS.iter().any(|word| heading.trim().trim_end_matches(['s', '.']) == *word)
}

/// Whether a cell is a known heading of a table of words or of questions.
pub fn is_heading(cell: &str) -> bool {
    use Meaning::{Answer, Clue, List, Option, Question, Word, Wrong};
    let stem = without_number(without_remark(cell));
    [Word, Clue, List, Question, Answer, Option, Wrong].iter().any(|meaning| meaning.fits(stem))
}

/// Returns a text's letters and digits, in lower case and without accents.
pub fn simplified(text: &str) -> String {
    let text = text.to_lowercase().replace('#', "number").replace('ß', "ss");
    text.nfkd().filter(|&letter| letter.is_alphanumeric() && !is_combining_mark(letter)).collect()
}

/// Turns "Answer 1 - max 75 characters" and "Answer 1 (optional)" into "Answer 1".
pub fn without_remark(cell: &str) -> &str {
    let starts = ["(", " - ", " – "].iter().filter_map(|mark| cell.find(mark));
    cell[..starts.min().unwrap_or(cell.len())].trim()
}

/// Turns "Option 2", "Option2" and "Option B" into "Option".
pub fn without_number(cell: &str) -> &str {
    let stem = cell.trim_end_matches(|last: char| last.is_ascii_digit());
    if stem.len() < cell.len() {
        return stem.trim_end_matches([' ', '_', '-', '#', '.', ':']);
    }
    match cell.rsplit_once([' ', '_']) {
        Some((stem, letter)) if letter.len() == 1 && letter != "#" => stem,
        _ => cell,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_section_has_words_and_new_ones_wait_for_their_format() {
        for (name, meaning) in SECTIONS {
            assert!(DICTIONARY.values().flatten().any(|(known, _)| *known == meaning), "{name}");
        }
        assert!(Headings::RELEASED.means("WÖRTER:", Meaning::Word));
        assert!(Meaning::Clue.fits("Translation"));
        assert!(!Headings::RELEASED.means("Translation", Meaning::Clue));
    }
}
