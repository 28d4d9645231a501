//! The answers that a grid may be filled with, indexed by their lengths and letters.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::kinship::Kinship;
use crate::puzzles::v1::bits;
use crate::random::Digest;

pub const MIN_LENGTH: usize = 3;
pub const MAX_LENGTH: usize = 15;
/// A set of letters is one `u64`. Its last bit stands for any letter that the bank lacks.
pub const MAX_LETTERS: usize = 63;
/// An answer's clues are one `u8`.
pub const MAX_CLUES: usize = 8;
pub const BLOCK: usize = u64::BITS as usize;

const RAREST: u8 = 2;

/// What the built-in bank knows of an answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// It is an abbreviation, part of a phrase or the like.
    pub is_glue: bool,
    pub is_name: bool,
    /// It would be unwelcome at a celebration.
    pub is_sour: bool,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub text: Cow<'static, str>,
    /// Each letter is an index into the bank's alphabet.
    pub letters: Vec<u8>,
    /// This is 0 if a child of twelve knows it, 1 if any adult does, and 2 if few use it.
    pub rarity: u8,
    pub marks: Marks,
    pub clues: Vec<Cow<'static, str>>,
    kinship: OnceLock<Kinship>,
}

impl Answer {
    pub fn new(text: Cow<'static, str>, letters: Vec<u8>, clues: Vec<Cow<'static, str>>) -> Self {
        Self { text, letters, rarity: 0, marks: Marks::default(), clues, kinship: OnceLock::new() }
    }

    pub fn with_clues(&self, clues: Vec<Cow<'static, str>>) -> Self {
        Self {
            rarity: self.rarity,
            marks: self.marks,
            ..Self::new(self.text.clone(), self.letters.clone(), clues)
        }
    }

    /// Whether it is fair only where every letter is crossed.
    pub fn needs_crossings(&self) -> bool {
        self.marks.is_glue || (self.marks.is_name && self.rarity == RAREST)
    }

    pub fn kinship(&self) -> &Kinship {
        self.kinship.get_or_init(|| Kinship::new(&self.text, &self.letters, &self.clues))
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        let digest = digest.with_text(&self.text).with_bytes(&self.letters);
        self.clues.iter().fold(digest, |digest, clue| digest.with_text(clue))
    }

    pub fn letter_set(&self) -> u64 {
        self.letters.iter().fold(0, |set, letter| set | 1 << letter)
    }
}

/// The answers of one length.
pub struct Shelf {
    /// Their indices in the bank.
    pub answers: Range<usize>,
    /// Their letters, one answer after another.
    letters: Vec<u8>,
    length: usize,
    /// For each position and letter, a bit for each answer that has that letter there.
    index: Vec<u64>,
    blocks: usize,
    alphabet: usize,
}

impl Shelf {
    fn new(all: &[Answer], length: usize, alphabet: usize) -> Self {
        let first = all.partition_point(|answer| answer.letters.len() < length);
        let answers = first..all.partition_point(|answer| answer.letters.len() <= length);
        let blocks = answers.len().div_ceil(BLOCK);
        let mut index = vec![0; length * alphabet * blocks];
        let mut letters = Vec::with_capacity(length * answers.len());
        for (number, answer) in all[answers.clone()].iter().enumerate() {
            letters.extend(&answer.letters);
            for (position, &letter) in answer.letters.iter().enumerate() {
                let row = position * alphabet + usize::from(letter);
                index[row * blocks + number / BLOCK] |= 1 << (number % BLOCK);
            }
        }
        Self { answers, letters, length, index, blocks, alphabet }
    }

    #[inline]
    pub fn letters_of(&self, number: usize) -> &[u8] {
        &self.letters[number * self.length..][..self.length]
    }

    #[inline]
    pub fn having(&self, position: usize, letter: usize) -> &[u64] {
        &self.index[(position * self.alphabet + letter) * self.blocks..][..self.blocks]
    }
}

pub struct Bank {
    /// The letters as cells hold them, in order.
    pub alphabet: Vec<String>,
    /// These are sorted by length, and then by their letters.
    pub answers: Vec<Answer>,
    /// There is one for each length from 0.
    pub shelves: Vec<Shelf>,
    /// For each letter, how often the answers must be halved to leave only those that have it.
    pub scarcity: Vec<i32>,
    /// This tells it from any other bank.
    pub digest: Digest,
}

impl fmt::Debug for Bank {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Bank({:?})", self.digest)
    }
}

impl Bank {
    pub fn new(alphabet: Vec<String>, mut answers: Vec<Answer>) -> Self {
        answers.sort_by(|a, b| (a.letters.len(), &a.letters).cmp(&(b.letters.len(), &b.letters)));
        let shelves = (0..=MAX_LENGTH).map(|length| Shelf::new(&answers, length, alphabet.len()));
        let mut counts = vec![1; alphabet.len()];
        for letter in answers.iter().flat_map(|answer| bits(answer.letter_set())) {
            counts[letter] += 1;
        }
        let scarcity =
            counts.iter().map(|count| (1 + answers.len() / count).ilog2() as i32).collect();
        let digest = answers
            .iter()
            .fold(Digest(0).with_text(&alphabet.concat()), |digest, answer| answer.salt(digest));
        Self { shelves: shelves.collect(), scarcity, digest, alphabet, answers }
    }

    pub fn cells(&self, answer: usize) -> Vec<String> {
        let letters = self.answers[answer].letters.iter();
        letters.map(|&letter| self.alphabet[usize::from(letter)].clone()).collect()
    }

    pub fn all_letters(&self) -> u64 {
        (1 << self.alphabet.len()) - 1
    }
}

/// Returns the index of each cell's letter in a sorted alphabet, or `MAX_LETTERS` if it is not there.
pub fn encoded(cells: &[String], alphabet: &[String]) -> Vec<u8> {
    cells.iter().map(|cell| alphabet.binary_search(cell).unwrap_or(MAX_LETTERS) as u8).collect()
}
