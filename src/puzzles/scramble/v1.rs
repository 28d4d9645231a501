//! How words are scrambled, and what settles each. No change here may alter a released puzzle.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use crate::geometry::Size;
use crate::puzzles::simple::Slot;
use crate::puzzles::words::{Lexicon, Speller, Word, anagrams, characters, sound};
use crate::puzzles::{Ability, Level};
use crate::random::{Digest, Stream};

/// This stands for each letter that is not given.
pub const GAP: &str = "_";
/// For each level: of so many fair orders, the one that is least like the word is printed.
const ORDERS_BY_LEVEL: [usize; 5] = [1, 1, 3, 6, 12];
const MAX_SHUFFLES: usize = 60;
/// Beside a longer part, one of at most this many letters stays as it is, like the article in "la mère".
const SHORT_PART: usize = 2;

#[derive(Debug)]
pub struct Settings {
    pub lexicon: Lexicon,
    /// This says whether letters are printed small.
    pub speller: Speller,
    pub clues: Option<bool>,
    pub word_bank: Option<bool>,
    /// The puzzles take these in turn.
    pub messages: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Puzzle {
    pub items: Vec<Item>,
    pub word_bank: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// For each character of the message, the item and the position that it is copied from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Option<[usize; 2]>>,
    /// Other words that its layout leaves room for.
    #[serde(skip)]
    pub rivals: Vec<Item>,
    #[serde(skip)]
    pub speller: Speller,
    #[serde(skip)]
    pub room: Size,
    /// Whether its pupil is given each first letter.
    #[serde(skip)]
    pub gives_first: bool,
}

#[derive(Debug, Serialize)]
pub struct Item {
    pub text: String,
    pub shown: String,
    /// Its clue if that is printed, or else the letters that are given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The word with a gap for each letter that is not given, if any is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    #[serde(skip)]
    pub has_clue: bool,
}

pub fn is_letter(cell: &str) -> bool {
    cell.starts_with(char::is_alphanumeric)
}

/// Lists the runs of letters between spaces and signs. Each is scrambled by itself.
fn parts(cells: &[String]) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for run in cells.chunk_by(|a, b| is_letter(a) == is_letter(b)) {
        if is_letter(&run[0]) {
            parts.push(start..start + run.len());
        }
        start += run.len();
    }
    parts
}

/// Whether no part of a word has two different letters, as in "I'll".
pub fn has_one_order(word: &Word) -> bool {
    let is_one_letter =
        |part: Range<usize>| word.cells[part].windows(2).all(|two| two[0] == two[1]);
    parts(&word.cells).into_iter().all(is_one_letter)
}

/// This is the same for two words that can be scrambled alike.
fn sorted(cells: &[String]) -> Vec<&str> {
    let mut sorted: Vec<_> = cells.iter().map(String::as_str).collect();
    for part in parts(cells) {
        sorted[part].sort_unstable();
    }
    sorted
}

/// Counts the letters that stay in place, and those that keep their neighbour.
fn likeness(order: &[String], word: &[String]) -> usize {
    let in_place = order.iter().zip(word).filter(|(a, b)| a == b).count();
    in_place + order.windows(2).filter(|pair| word.windows(2).any(|other| other == *pair)).count()
}

/// Returns how many first letters tell a word from all its rivals.
fn letters_to_give(word: &[String], rivals: &[Vec<String>]) -> usize {
    let shared = |rival: &Vec<String>| word.iter().zip(rival).take_while(|(a, b)| a == b).count();
    rivals.iter().filter(|rival| *rival != word).map(|rival| shared(rival) + 1).max().unwrap_or(0)
}

impl Settings {
    fn is_english(&self) -> bool {
        self.lexicon.language == "en"
    }

    fn in_dictionary(&self, part: &[String]) -> Vec<Vec<String>> {
        if self.is_english() {
            anagrams(&part.concat()).map(characters).collect()
        } else {
            Vec::new()
        }
    }

    /// Lists the rude words that a solver could make of these letters.
    fn rude_rivals(&self, part: &[String]) -> Vec<Vec<String>> {
        let own = sound(&part.concat());
        let rude = self.lexicon.blocklist().anagrams(&own);
        rude.iter().filter(|word| **word != own).map(|word| characters(word)).collect()
    }

    pub fn has_rude_rival(&self, word: &Word) -> bool {
        parts(&word.cells).into_iter().any(|part| !self.rude_rivals(&word.cells[part]).is_empty())
    }

    /// Returns the most first letters that any part needs, if nothing else settles it.
    fn needed_letters(&self, word: &Word) -> usize {
        let needed = |part: &[String]| letters_to_give(part, &self.in_dictionary(part));
        parts(&word.cells).into_iter().map(|part| needed(&word.cells[part])).max().unwrap_or(0)
    }

    /// Whether neither a clue nor a first letter would settle it.
    pub fn needs_bank(&self, word: &Word) -> bool {
        (self.clues == Some(false) || word.hint().is_none()) && self.needed_letters(word) > 1
    }

    pub fn has_bank(&self, words: &[Arc<Word>], level: Level) -> bool {
        self.word_bank.unwrap_or_else(|| {
            level <= Level::Easy || words.iter().any(|word| self.needs_bank(word))
        })
    }

    /// The hard levels print a clue only where a first letter would not do.
    fn clue(&self, word: &Word, level: Level) -> Option<String> {
        let is_wanted =
            self.clues.unwrap_or_else(|| level <= Level::Medium || self.needed_letters(word) > 1);
        if is_wanted { word.hint() } else { None }
    }

    /// Returns a fair order of a word's letters, or `None` if none was found.
    fn shuffled(&self, word: &Word, wanted: usize, stream: &mut Stream) -> Option<Vec<String>> {
        let mut parts = parts(&word.cells);
        if parts.iter().any(|part| part.len() > SHORT_PART) {
            parts.retain(|part| part.len() > SHORT_PART);
        }
        let own_sound = sound(&word.cells.concat());
        let mut order = word.cells.clone();
        let mut fair = Vec::new();
        let mut choices = 0;
        for _ in 0..MAX_SHUFFLES {
            for part in &parts {
                stream.shuffle(&mut order[part.clone()]);
            }
            // With only its accents moved, a word would look misspelled.
            let new_sound = sound(&order.concat());
            if new_sound == own_sound || self.lexicon.blocklist().occurs_in(&new_sound) {
                continue;
            }
            // An order that is a word itself, or has a part unmoved, is only a last resort.
            let is_word = |part: &Range<usize>| {
                let part = &order[part.clone()];
                part.len() > 1 && self.in_dictionary(part).iter().any(|other| other == part)
            };
            let words = parts.iter().filter(|part| is_word(part)).count();
            fair.push((words, likeness(&order, &word.cells), order.clone()));
            choices += usize::from(words == 0);
            if choices == wanted {
                break;
            }
        }
        fair.into_iter()
            .min_by_key(|(words, likeness, _)| (*words, *likeness))
            .map(|(.., order)| order)
    }

    /// Returns an order that depends on no seed, if the word can be scrambled at all.
    pub fn fixed_order(&self, word: &Word) -> Option<Vec<String>> {
        self.shuffled(word, 1, &mut Digest(0).stream())
    }

    /// Says of each cell whether its letter must be given.
    fn givens(&self, word: &Word, slot: &Slot<'_>, has_clue: bool, has_bank: bool) -> Vec<bool> {
        let letters = sorted(&word.cells);
        let is_twin = |other: &&Arc<Word>| {
            other.cells.len() == letters.len()
                && (!has_clue || other.entry.clue == word.entry.clue)
                && sorted(&other.cells) == letters
        };
        let twins: Vec<_> = slot.listed().iter().filter(is_twin).collect();
        let is_unhelped = !has_clue && !has_bank;
        let mut givens = vec![false; word.cells.len()];
        for part in parts(&word.cells) {
            let own = &word.cells[part.clone()];
            let mut rivals = self.rude_rivals(own);
            rivals.extend(twins.iter().map(|twin| twin.cells[part.clone()].to_vec()));
            if is_unhelped {
                rivals.extend(self.in_dictionary(own));
            }
            // Without a dictionary, any word might have a rival.
            let least = usize::from(is_unhelped && !self.is_english());
            let count = letters_to_give(own, &rivals).clamp(least, own.len());
            givens[part][..count].fill(true);
        }
        givens
    }

    fn printed(&self, cells: &[String]) -> String {
        cells.iter().map(|cell| self.speller.shown(cell)).collect()
    }

    fn unscrambled(&self, word: &Word, clue: Option<String>) -> Item {
        let shown = self.printed(&word.cells);
        Item { text: word.entry.hidden(), shown, has_clue: clue.is_some(), hint: clue, given: None }
    }

    /// Returns the puzzle before its words are scrambled, with every clue that it could have.
    pub fn outline(&self, slot: &Slot<'_>) -> Puzzle {
        let item = |word: &Arc<Word>| {
            self.unscrambled(word, if self.clues == Some(false) { None } else { word.hint() })
        };
        let messages = if slot.is_example { &[] } else { &self.messages[..] };
        let message = messages.get(slot.place % messages.len().max(1));
        Puzzle {
            items: slot.words.iter().map(item).collect(),
            word_bank: self.has_bank(slot.words, slot.grade.level),
            message: message
                .map(|text| slot.pupil.map_or(text.clone(), |pupil| pupil.personalise(text))),
            marks: Vec::new(),
            rivals: slot.rivals.iter().map(item).collect(),
            speller: self.speller,
            room: slot.room,
            gives_first: slot
                .pupil
                .is_some_and(|pupil| pupil.needs.has_dyslexia || pupil.ability == Ability::Easier),
        }
    }

    fn item(
        &self,
        word: &Word,
        slot: &Slot<'_>,
        has_bank: bool,
        stream: &mut Stream,
    ) -> Option<Item> {
        let level = slot.grade.level;
        let order = self.shuffled(word, ORDERS_BY_LEVEL[level as usize], stream);
        let mut item = self.unscrambled(word, self.clue(word, level));
        item.shown = self.printed(&order.or_else(|| self.fixed_order(word))?);
        let givens = self.givens(word, slot, item.has_clue, has_bank);
        if givens.contains(&true) {
            let cell = |(cell, is_given): (&String, bool)| {
                if is_given || !is_letter(cell) { self.speller.shown(cell) } else { GAP.to_owned() }
            };
            let given: String = word.cells.iter().zip(givens).map(cell).collect();
            item.hint.get_or_insert_with(|| given.trim_end_matches(GAP).to_owned());
            item.given = Some(given);
        }
        Some(item)
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let mut puzzle = self.outline(slot);
        let mut words = slot.words.to_vec();
        stream.shuffle(&mut words);
        let items = words.iter().map(|word| self.item(word, slot, puzzle.word_bank, stream));
        puzzle.items = items.collect::<Option<_>>()?;
        if let Some(message) = &puzzle.message {
            puzzle.marks = marks(&self.speller.cells(message), &words, stream);
        }
        Some(puzzle)
    }
}

/// Finds a cell for each letter of the message: a fresh one if it can, in a word with few marks.
fn marks(message: &[String], words: &[Arc<Word>], stream: &mut Stream) -> Vec<Option<[usize; 2]>> {
    let mut cells = Vec::new();
    for (item, word) in words.iter().enumerate() {
        cells.extend((0..word.cells.len()).map(|position| [item, position]));
    }
    stream.shuffle(&mut cells);
    let mut marks: Vec<Option<[usize; 2]>> = Vec::new();
    for letter in message {
        let holds_it = |[item, position]: &[usize; 2]| {
            is_letter(letter) && words[*item].cells[*position] == *letter
        };
        let crowding = |cell: &[usize; 2]| {
            let in_word = marks.iter().flatten().filter(|other| other[0] == cell[0]).count();
            (marks.contains(&Some(*cell)), in_word)
        };
        marks.push(cells.iter().copied().filter(holds_it).min_by_key(crowding));
    }
    marks
}
