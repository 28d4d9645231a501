//! Makes a codeword. No change here may alter a released one.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use crate::puzzles::newspaper::{Bank, Choice, GridStyle, MAX_LENGTH, Order, Purpose};
use crate::puzzles::simple::Slot;
use crate::puzzles::words::{Speller, dictionary};
use crate::puzzles::{LargePrint, Level};
use crate::random::{Digest, Stream};

pub const SIZES: RangeInclusive<usize> = 9..=15;
/// For each level: the size of its grids, and the letters that it gives. No study backs these.
const BY_LEVEL: [(usize, usize); 5] = [(11, 4), (11, 3), (13, 3), (13, 2), (15, 2)];
/// The key has this many boxes to a row, unless the grid is much narrower.
pub const KEY_COLUMNS: usize = 13;
/// The rows of cells that the alphabet and the key take under a grid.
const ROWS_BELOW: f64 = 3.9;
/// A size that nobody gave keeps cells of this many points, or in large print their numbers at this share.
const MIN_CELL: f64 = 18.0;
const NUMBER_SHARE: f64 = 0.52;
/// The search for a second key gives up after this many steps, and the grid is then dropped.
const MAX_STEPS: u32 = 20_000;
const UNKNOWN: u8 = u8::MAX;

/// A word's letters, and then zeros.
type Letters = [u8; MAX_LENGTH + 1];

fn padded(letters: impl Iterator<Item = u8>) -> Letters {
    let mut padded = Letters::default();
    for (place, letter) in padded.iter_mut().zip(letters) {
        *place = letter;
    }
    padded
}

#[derive(Debug)]
pub struct Settings {
    pub size: Option<usize>,
    pub hints: Option<usize>,
    pub large_print: Option<LargePrint>,
    /// In English, the key must be the only one in the dictionary too, and not just in the bank.
    pub is_english: bool,
    pub bank: Arc<Bank>,
    pub speller: Speller,
}

#[derive(Debug, Serialize)]
pub struct Puzzle {
    /// Each cell's letter, which is empty in a black one.
    pub rows: Vec<Vec<String>>,
    /// Each letter's number, from 1.
    pub code: BTreeMap<String, usize>,
    pub given: Vec<String>,
    #[serde(skip)]
    pub score: f64,
}

impl Settings {
    pub fn usual_size(&self, level: Level) -> usize {
        self.size.unwrap_or(BY_LEVEL[level as usize].0)
    }

    pub fn size_in(&self, slot: &Slot<'_>) -> usize {
        let cell = self.large_print.map_or(MIN_CELL, |print| print.type_size / NUMBER_SHARE);
        let cells = slot.room / cell;
        let fits = |&size: &usize| {
            size.max(KEY_COLUMNS) as f64 + 0.4 <= cells.width
                && size as f64 + ROWS_BELOW <= cells.height
        };
        let usual = self.usual_size(slot.grade.level);
        let sizes = (*SIZES.start()..=usual).step_by(2);
        self.size.unwrap_or_else(|| sizes.filter(fits).last().unwrap_or(*SIZES.start()))
    }

    pub fn order(&self, level: Level, size: usize) -> Order {
        Order::new(&self.bank, GridStyle::British, size, level, Purpose::Code)
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let (level, size) = (slot.grade.level, self.size_in(slot));
        let seed = Digest(stream.below(u32::MAX as usize) as u64)
            .with(stream.below(u32::MAX as usize) as u64);
        let filling = self.order(level, size).make(&[], seed)?.filling;
        let from_bank = |&(_, choice): &(_, Choice)| match choice {
            Choice::Bank { answer, .. } => Some(answer),
            Choice::Given(_) => None,
        };
        let answers: Vec<_> = filling.entries.iter().filter_map(from_bank).collect();
        let runs: Vec<_> =
            answers.iter().map(|&answer| &self.bank.answers[answer].letters[..]).collect();
        let given =
            self.given_letters(&runs, self.hints.unwrap_or(BY_LEVEL[level as usize].1), stream)?;

        let shown = |letter: &String| self.speller.shown(letter);
        let spelled: Vec<_> = answers.iter().map(|&answer| self.bank.cells(answer)).collect();
        let cells: Vec<_> =
            filling.cells(spelled.iter().map(Vec::as_slice)).iter().map(shown).collect();
        let mut numbers = Vec::from_iter(1..=self.bank.alphabet.len());
        stream.shuffle(&mut numbers);
        let given: Vec<_> =
            given.iter().map(|&letter| shown(&self.bank.alphabet[usize::from(letter)])).collect();
        let rarity: usize =
            answers.iter().map(|&answer| usize::from(self.bank.answers[answer].rarity)).sum();
        let blanks = cells.iter().filter(|cell| !cell.is_empty() && !given.contains(cell)).count();
        Some(Puzzle {
            rows: cells.chunks(size).map(<[_]>::to_vec).collect(),
            code: self.bank.alphabet.iter().map(shown).zip(numbers).collect(),
            given,
            score: (blanks + 2 * rarity) as f64 / 10.0,
        })
    }

    /// Picks `wanted` letters that leave only one key, or as few more as it takes.
    fn given_letters(&self, runs: &[&[u8]], wanted: usize, stream: &mut Stream) -> Option<Vec<u8>> {
        // A letter is as likely to be given as it is common in the grid.
        let mut letters = runs.concat();
        stream.shuffle(&mut letters);
        let mut by_chance = Vec::new();
        for letter in letters {
            if !by_chance.contains(&letter) {
                by_chance.push(letter);
            }
        }
        let rivals: Vec<_> = runs.iter().map(|run| self.words_like(run)).collect();
        // Letters that rule out a second key take the places of those that were picked by chance.
        let mut needed = Vec::new();
        loop {
            let others = by_chance.iter().filter(|letter| !needed.contains(*letter));
            let mut given = needed.clone();
            given.extend(others.take(wanted.saturating_sub(needed.len())));
            let mut search =
                KeySearch { runs, key: vec![UNKNOWN; self.bank.alphabet.len()], steps: 0 };
            for &letter in &given {
                search.key[usize::from(letter)] = letter;
            }
            if !search.finds_other(&rivals) {
                given.sort_unstable();
                return (search.steps <= MAX_STEPS).then_some(given);
            }
            needed.push(
                *by_chance.iter().find(|&&letter| search.key[usize::from(letter)] != letter)?,
            );
        }
    }

    /// Lists the words that repeat their letters in the same places as a run does.
    fn words_like(&self, run: &[u8]) -> Vec<Letters> {
        let firsts: Vec<_> = run
            .iter()
            .map(|letter| run.iter().position(|other| other == letter).unwrap_or(0))
            .collect();
        let different = (0..run.len()).filter(|&position| firsts[position] == position).count();
        let is_like = |word: &[u8]| {
            word.iter().zip(&firsts).all(|(letter, &first)| *letter == word[first])
                && word.iter().fold(0_u128, |set, letter| set | 1 << letter).count_ones() as usize
                    == different
        };
        let shelf = &self.bank.answers[self.bank.shelves[run.len()].answers.clone()];
        let mut words: Vec<_> = shelf
            .iter()
            .filter(|answer| is_like(&answer.letters))
            .map(|answer| padded(answer.letters.iter().copied()))
            .collect();
        if self.is_english {
            let codes = Vec::from_iter(('a'..='z').map(|letter| {
                self.bank.alphabet.iter().position(|cell| cell.chars().eq([letter])).unwrap_or(0)
                    as u8
            }));
            let known = dictionary(run.len())
                .iter()
                .map(|word| word.as_bytes())
                .filter(|word| is_like(word));
            words.extend(
                known.map(|word| {
                    padded(word.iter().map(|letter| codes[usize::from(letter - b'a')]))
                }),
            );
        }
        words.sort();
        words.dedup();
        words
    }
}

/// Looks for a key, other than the true one, that turns every run into a word.
struct KeySearch<'a> {
    runs: &'a [&'a [u8]],
    /// What each true letter is read as so far.
    key: Vec<u8>,
    steps: u32,
}

impl KeySearch<'_> {
    /// `rivals` has the words that each run could be. If this finds a key, it leaves it in `key`.
    fn finds_other(&mut self, rivals: &[Vec<Letters>]) -> bool {
        self.steps += 1;
        let used = self
            .key
            .iter()
            .filter(|&&letter| letter != UNKNOWN)
            .fold(0_u64, |set, letter| set | 1 << letter);
        let mut left = Vec::new();
        for (run, words) in self.runs.iter().zip(rivals) {
            let agrees = |word: &Letters| {
                run.iter().zip(word).all(|(&truth, &letter)| match self.key[usize::from(truth)] {
                    UNKNOWN => used >> letter & 1 == 0,
                    known => known == letter,
                })
            };
            let words: Vec<_> = words.iter().copied().filter(agrees).collect();
            if words.is_empty() || self.steps > MAX_STEPS {
                return false;
            }
            left.push(words);
        }
        let is_open = |&run: &usize| {
            self.runs[run].iter().any(|&truth| self.key[usize::from(truth)] == UNKNOWN)
        };
        let Some(next) = (0..self.runs.len()).filter(is_open).min_by_key(|&run| left[run].len())
        else {
            return (0..).zip(&self.key).any(|(truth, &letter)| truth != letter);
        };
        let before = self.key.clone();
        for word in &left[next] {
            for (&truth, &letter) in self.runs[next].iter().zip(word) {
                self.key[usize::from(truth)] = letter;
            }
            if self.finds_other(&left) {
                return true;
            }
            self.key.clone_from(&before);
        }
        false
    }
}
