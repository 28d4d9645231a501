//! Which pairs a puzzle has, and their order. No change here may alter a released puzzle.

use std::sync::Arc;

use serde::Serialize;

use crate::geometry::Size;
use crate::puzzles::LargePrint;
use crate::puzzles::questions::{Pairs, Question};
use crate::puzzles::simple::Slot;
use crate::puzzles::words::{Stock, Word};
use crate::random::Stream;

/// With fewer pairs, the order would give the answer away. There are letters for no more.
pub const MIN_PAIRS: usize = 3;
pub const MAX_PAIRS: usize = 26;
const MAX_SHUFFLES: usize = 50;

/// In large print, these are in ems: all that stands beside the two boxes, and a character.
const BESIDE_BOXES: f64 = 3.6;
const BOX_PADDING: f64 = 1.0;
const CHARACTER: f64 = 0.6;
/// The shares of the rest that the word's box and the clue's have.
const BOX_SHARES: [f64; 2] = [0.28, 0.5];
/// A clue's box has lines for this many characters, of which this share of each line is used.
const USUAL_CLUE: f64 = 25.0;
const LINE_FILL: f64 = 0.72;

/// What a topic may give a puzzle in large print.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub pairs: usize,
    pub letters: usize,
    /// The most characters in a line of a clue, and in all of it.
    line: usize,
    clue: usize,
}

impl Limits {
    pub fn new(print: LargePrint) -> Self {
        let room = print.room / print.type_size;
        let [letters, line] = BOX_SHARES.map(|share| {
            ((share * (room.width - BESIDE_BOXES) - BOX_PADDING) / CHARACTER).max(1.0)
        });
        let lines = (USUAL_CLUE / (LINE_FILL * line)).ceil();
        Self {
            pairs: (room.height / (1.3 * lines + BOX_PADDING)) as usize,
            letters: letters as usize,
            line: line as usize,
            clue: (LINE_FILL * line * lines) as usize,
        }
    }

    pub fn hold(self, clue: &str) -> bool {
        clue.chars().count() <= self.clue
            && clue.split(' ').all(|word| word.chars().count() <= self.line)
    }
}

#[derive(Debug)]
pub struct Settings {
    pub limits: Option<Limits>,
    pub pairs: Pairs,
    /// How many sums a puzzle has, if the spec says.
    pub sums_per_puzzle: Option<usize>,
    /// Whether each clue names a picture.
    pub has_pictures: bool,
}

#[derive(Debug, Serialize)]
pub struct Columns {
    pub left: Vec<String>,
    pub right: Vec<String>,
    /// For each on the left, its place on the right.
    pub pairs: Vec<usize>,
    /// Other pairs that the layout leaves room for.
    #[serde(skip)]
    pub rivals: Vec<[String; 2]>,
    #[serde(skip)]
    pub room: Size,
    #[serde(skip)]
    pub promised_type: Option<f64>,
}

/// Whether an order could be guessed: if a pair stands level, or most lines run alike.
fn is_guessable(pairs: &[usize]) -> bool {
    let count = pairs.len();
    let most_alike = |rule: &dyn Fn(usize) -> usize| {
        let mut rows = vec![0; count];
        for row in 0..count {
            rows[rule(row) % count] += 1;
        }
        rows.into_iter().max().unwrap_or(0)
    };
    let shifted = most_alike(&|row| pairs[row] + count - row);
    let mirrored = most_alike(&|row| pairs[row] + row);
    // Every order of a few pairs has some pattern.
    let max_alike = if count > 4 { count / 2 } else { count - usize::from(count == 4) };
    (0..count).any(|row| pairs[row] == row) || shifted.max(mirrored) > max_alike
}

impl Settings {
    /// Returns what stands on the left and on the right.
    pub fn sides(&self, word: &Word) -> [String; 2] {
        let (text, clue) = (word.entry.text.clone(), word.entry.clue.clone().unwrap_or_default());
        match self.pairs.vocabulary().map(|vocabulary| vocabulary.stock) {
            Some(Stock::Questions) => [clue, text],
            _ if self.has_pictures => [text, clue],
            _ => [text, word.meaning()],
        }
    }

    fn sum_count(&self, slot: &Slot<'_>) -> usize {
        self.sums_per_puzzle.unwrap_or(slot.capacity.max(MIN_PAIRS))
    }

    fn columns(&self, slot: &Slot<'_>, sides: Vec<[String; 2]>) -> Columns {
        let pairs = (0..sides.len()).collect();
        let (left, right) = sides.into_iter().map(<(String, String)>::from).unzip();
        let rivals = match &self.pairs {
            Pairs::Listed(_) => slot.rivals.iter().map(|word| self.sides(word)).collect(),
            Pairs::Sums { samples, .. } => {
                let longest = samples.iter().max_by_key(|sum| sum.text.len());
                samples.first().into_iter().chain(longest).cloned().map(sides_of_sum).collect()
            }
        };
        Columns { left, right, pairs, rivals, room: slot.room, promised_type: slot.promised_type }
    }

    fn sides_of_all(&self, words: &[Arc<Word>]) -> Vec<[String; 2]> {
        words.iter().map(|word| self.sides(word)).collect()
    }

    /// Returns columns that are as large as the slot's can be.
    pub fn outline(&self, slot: &Slot<'_>) -> Columns {
        let sides = match &self.pairs {
            Pairs::Listed(_) => self.sides_of_all(slot.words),
            Pairs::Sums { samples, .. } => {
                samples.iter().take(self.sum_count(slot)).cloned().map(sides_of_sum).collect()
            }
        };
        self.columns(slot, sides)
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Columns> {
        let mut sides = match &self.pairs {
            Pairs::Listed(_) => self.sides_of_all(slot.words),
            Pairs::Sums { sums, .. } => sums
                .with_different_answers(self.sum_count(slot), stream)
                .into_iter()
                .map(sides_of_sum)
                .collect(),
        };
        stream.shuffle(&mut sides);
        let mut columns = self.columns(slot, sides);
        (0..MAX_SHUFFLES).find(|_| {
            stream.shuffle(&mut columns.pairs);
            !is_guessable(&columns.pairs)
        })?;
        for (text, &place) in columns.right.clone().into_iter().zip(&columns.pairs) {
            columns.right[place] = text;
        }
        Some(columns)
    }
}

fn sides_of_sum(sum: Question) -> [String; 2] {
    [sum.text, sum.answer]
}
