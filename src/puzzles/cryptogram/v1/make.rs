//! Puts a text into code.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use super::givens::{avoid_rude_gaps, letters_of, needed_letters};
use super::texts::{Quotation, is_letter};
use crate::geometry::Size;
use crate::puzzles::simple::Slot;
use crate::puzzles::words::{Blocklist, Speller, Word, sound};
use crate::random::Stream;
use crate::sorting::Sort;

/// The icons that stand for letters. A child can tell each from all the others.
pub const PICTURES: [&str; 32] = [
    "star", "fish", "house", "car", "moon", "flower", "dog", "balloon", "carrot", "rocket", "bee",
    "cake", "flag", "tree", "bone", "ship", "mouse", "gift", "leaf", "train", "rabbit", "candle",
    "turtle", "plane", "cheese", "bird", "spider", "snowman", "shell", "pumpkin", "volcano", "bat",
];
/// How many letters the easiest puzzle of each level is given, and the hardest.
const GIVEN_BY_LEVEL: [[usize; 2]; 5] = [[11, 9], [8, 7], [6, 5], [4, 3], [0, 0]];
/// Letters are given for the level's sake only while this many stay hidden.
const MIN_HIDDEN: usize = 4;
const MAX_CODES: usize = 200;
/// The further letters are chosen this many times.
const MAX_CHOICES: usize = 8;

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbols {
    Letters = 0,
    Numbers = 1,
    Pictures = 2,
}

impl Symbols {
    pub const ALL: [(&'static str, Self); 3] =
        [("letters", Self::Letters), ("numbers", Self::Numbers), ("pictures", Self::Pictures)];
}

#[derive(Debug)]
pub struct Settings {
    /// Each quotation by its text.
    pub quotations: BTreeMap<String, Quotation>,
    pub speller: Speller,
    pub symbols: Symbols,
    pub has_key: bool,
    pub hints: Option<usize>,
    /// The length of the longest text that has a clue, with that clue.
    pub longest_riddle: usize,
}

#[derive(Debug, Serialize)]
pub struct Puzzle {
    pub text: String,
    /// The text in code. Numbers and pictures have a slash between them.
    pub shown: String,
    /// The letters that are filled in, or all those of the key.
    pub given: Vec<String>,
    /// Each letter's symbol.
    pub code: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    #[serde(skip)]
    pub look: Look,
}

/// All else that its drawing depends on.
#[derive(Debug)]
pub struct Look {
    pub speller: Speller,
    pub symbols: Symbols,
    pub has_key: bool,
    pub room: Size,
    pub is_large_print: bool,
    /// The longest text that could have stood in its place. All of them get its width.
    pub longest: Option<Quotation>,
    /// The length of the longest answer that could have stood in its place, or 0 for the user's own text.
    pub longest_answer: usize,
}

/// Returns the letters that a code has: a to z if the text has any of them, and the text's others.
pub fn alphabet_of(words: &[Vec<String>]) -> Vec<String> {
    let mut letters = letters_of(words);
    if letters.iter().any(|letter| letter.is_ascii()) {
        letters.extend(('a'..='z').map(String::from));
    }
    letters.into_iter().collect()
}

impl Puzzle {
    /// Lists the letters with their symbols. A child looks up numbers, so those are in order.
    pub fn key(&self) -> Vec<(&String, &String)> {
        let mut key = Vec::from_iter(&self.code);
        if self.look.symbols != Symbols::Pictures {
            key.order_by_key(|(_, symbol)| (symbol.len(), *symbol));
        }
        key
    }

    /// Splits its text into words, and those into cells as they are printed.
    pub fn words(&self) -> Vec<Vec<String>> {
        printed_words(&self.text, self.look.speller)
    }
}

pub fn printed_words(text: &str, speller: Speller) -> Vec<Vec<String>> {
    let mut words = Quotation { text: text.to_owned(), ..Quotation::default() }.words(speller);
    for cell in words.iter_mut().flatten() {
        *cell = speller.shown(cell);
    }
    words
}

impl Settings {
    fn quotation(&self, words: &[Arc<Word>]) -> Option<Quotation> {
        let text = &words.first()?.entry.text;
        let bare = || Quotation { text: text.clone(), ..Quotation::default() };
        Some(self.quotations.get(text).cloned().unwrap_or_else(bare))
    }

    /// Returns the puzzle before it is put into code.
    pub fn outline(&self, slot: &Slot<'_>) -> Puzzle {
        let quotation = self.quotation(slot.words).unwrap_or_default();
        let alphabet = alphabet_of(&quotation.words(self.speller));
        let blank = |letter: &String| (self.speller.shown(letter), String::new());
        let is_built_in = slot.list.is_some_and(|list| list.topic.is_some());
        let longest = self.quotation(slot.largest).filter(|_| is_built_in);
        let longest_answer =
            longest.as_ref().map_or(0, |longest| longest.text.len().max(self.longest_riddle));
        let look = Look {
            speller: self.speller,
            symbols: self.symbols,
            has_key: self.has_key,
            room: slot.room,
            is_large_print: slot.promised_type.is_some(),
            longest,
            longest_answer,
        };
        let Quotation { text, author, clue } = quotation;
        Puzzle {
            text,
            shown: String::new(),
            given: Vec::new(),
            code: alphabet.iter().map(blank).collect(),
            author,
            clue,
            look,
        }
    }

    /// Returns the symbol of each letter of the alphabet. Nothing has the place of its own letter.
    fn symbols(&self, alphabet: &[String], stream: &mut Stream) -> Option<Vec<String>> {
        let mut order = Vec::from_iter(0..alphabet.len());
        (0..MAX_CODES).find(|_| {
            stream.shuffle(&mut order);
            order.iter().enumerate().all(|(place, &other)| place != other)
        })?;

        let symbol = |place: usize| match self.symbols {
            Symbols::Letters => Some(self.speller.shown(&alphabet[place])),
            Symbols::Numbers => Some((place + 1).to_string()),
            Symbols::Pictures => PICTURES.get(place).map(|&picture| picture.to_owned()),
        };
        order.into_iter().map(symbol).collect()
    }

    fn encoded(&self, puzzle: &Puzzle) -> String {
        let joint = if self.symbols == Symbols::Letters { "" } else { "/" };
        let word = |cells: Vec<String>| {
            let symbols = cells.iter().map(|cell| puzzle.code.get(cell).unwrap_or(cell).as_str());
            Vec::from_iter(symbols).join(joint)
        };
        Vec::from_iter(puzzle.words().into_iter().map(word)).join(" ")
    }

    fn given(
        &self,
        words: &[Vec<String>],
        slot: &Slot<'_>,
        stream: &mut Stream,
    ) -> BTreeSet<String> {
        let needed = needed_letters(words, slot.lexicon.language == "en");
        let [easiest, hardest] = GIVEN_BY_LEVEL[slot.grade.level as usize];
        let mut others = Vec::from_iter(letters_of(words));
        let by_level = (easiest - slot.grade.between([0, easiest - hardest]))
            .min(others.len().saturating_sub(MIN_HIDDEN));
        let wanted = self.hints.unwrap_or(by_level).min(others.len() - 1);
        others.retain(|letter| !needed.contains(letter));
        let choice = |_| {
            stream.shuffle(&mut others);
            let more = &others[..wanted.saturating_sub(needed.len())];
            let mut given = needed.iter().chain(more).cloned().collect();
            avoid_rude_gaps(words, &mut given, slot.lexicon.blocklist());
            given
        };
        // One letter may fill in far more than another, so the choice that fills in a usual share is taken.
        let usual_share = wanted as f64 / letters_of(words).len() as f64;
        let cells: Vec<_> = words.iter().flatten().filter(|cell| is_letter(cell)).collect();
        let usual = (usual_share * cells.len() as f64) as usize;
        let oddness = |given: &BTreeSet<String>| {
            (
                given.len(),
                cells.iter().filter(|cell| given.contains(**cell)).count().abs_diff(usual),
            )
        };
        (0..MAX_CHOICES).map(choice).min_by_key(oddness).unwrap_or_default()
    }

    /// Whether a word in code, or the letters along the key, spell a blocked word.
    fn is_rude(&self, puzzle: &Puzzle, blocklist: &Blocklist) -> bool {
        let is_blocked = |letters: &str| blocklist.occurs_in(&sound(letters));
        let along_key: String =
            puzzle.key().into_iter().map(|(letter, _)| letter.as_str()).collect();
        let has_shuffled_key = self.has_key && self.symbols != Symbols::Pictures;
        (has_shuffled_key && is_blocked(&along_key))
            || (self.symbols == Symbols::Letters && puzzle.shown.split(' ').any(is_blocked))
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let mut puzzle = self.outline(slot);
        let words = self.quotation(slot.words)?.words(self.speller);
        let alphabet = alphabet_of(&words);
        let printed = alphabet.iter().map(|letter| self.speller.shown(letter));
        puzzle.code = printed.zip(self.symbols(&alphabet, stream)?).collect();
        puzzle.shown = self.encoded(&puzzle);
        if self.is_rude(&puzzle, slot.lexicon.blocklist()) {
            return None;
        }
        let given = if self.has_key {
            alphabet.into_iter().collect()
        } else {
            self.given(&words, slot, stream)
        };
        puzzle.given = given.iter().map(|letter| self.speller.shown(letter)).collect();
        Some(puzzle)
    }
}
