//! Turns the texts of a word search into numbers, which are quick to compare.

use std::sync::Arc;

use crate::puzzles::Level;
use crate::puzzles::words::{Word, filler, letters, sound};
use crate::puzzles::wordsearch::v1::scan::Letter;

/// The words, the message and the filler of one puzzle, as indices into one alphabet.
pub struct Encoded {
    pub alphabet: Vec<String>,
    /// Each letter of the alphabet as the blocklist reads it.
    pub sounds: Vec<String>,
    /// The words to hide. Of two that mirror each other, only the first is here.
    pub words: Vec<Vec<Letter>>,
    /// Each word of the hand has its index in `words`, and whether it is that word backwards.
    pub hidden_as: Vec<(usize, bool)>,
    pub message: Vec<Letter>,
    /// The letters that free cells are drawn from.
    pub pool: Vec<Letter>,
    /// The words' letters that the usual filler lacks, such as those with accents.
    pub specials: Vec<Letter>,
    /// How many words begin with each pair of letters.
    pub beginnings: Vec<Vec<u8>>,
}

/// Returns each cell's index in the alphabet, and adds the letters that the alphabet lacks.
fn encode(alphabet: &mut Vec<String>, cells: &[String]) -> Vec<Letter> {
    let mut encoded = Vec::with_capacity(cells.len());
    for cell in cells {
        let index = alphabet.iter().position(|letter| letter == cell).unwrap_or(alphabet.len());
        if index == alphabet.len() {
            alphabet.push(cell.clone());
        }
        encoded.push(index as Letter);
    }
    encoded
}

/// Returns the letters after the filler's that are not plain letters from a to z. A script that
/// has no filler has none.
fn special_letters(alphabet: &[String], filler_letters: usize) -> Vec<Letter> {
    if filler_letters == 0 {
        return Vec::new();
    }
    let is_special = |&index: &usize| {
        let letter = &alphabet[index];
        letter.len() > 1 || !letter.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    (filler_letters..alphabet.len()).filter(is_special).map(|index| index as Letter).collect()
}

fn count_beginnings(words: &[Vec<Letter>], alphabet_size: usize) -> Vec<Vec<u8>> {
    let mut beginnings = vec![vec![0; alphabet_size]; alphabet_size];
    for word in words {
        beginnings[usize::from(word[0])][usize::from(word[1])] += 1;
    }
    beginnings
}

impl Encoded {
    pub fn new(
        hand: &[Arc<Word>],
        message: &[String],
        language: &'static str,
        level: Level,
    ) -> Self {
        let mut alphabet = Vec::new();
        let sample: String = hand.iter().map(|word| word.cells.concat()).collect();
        let mut pool = encode(&mut alphabet, &letters(filler(&sample, language)));
        let filler_letters = alphabet.len();

        let mut words: Vec<Vec<Letter>> = Vec::new();
        let mut hidden_as = Vec::new();
        for word in hand {
            let encoded = encode(&mut alphabet, &word.cells);
            // Twins such as "were" and "we're" each get a place, even if they read alike both ways.
            let is_mirror =
                |other: &Vec<Letter>| *other != encoded && other.iter().rev().eq(&encoded);
            let is_taken = |&index: &usize| hidden_as.contains(&(index, true));
            match (0..words.len()).find(|index| is_mirror(&words[*index]) && !is_taken(index)) {
                Some(mirror) => hidden_as.push((mirror, true)),
                None => {
                    hidden_as.push((words.len(), false));
                    words.push(encoded);
                }
            }
        }
        let specials = special_letters(&alphabet, filler_letters);
        // The words' own letters hide them best, and are all that some scripts have.
        if level >= Level::Medium || filler_letters == 0 {
            pool.extend(words.concat());
        }
        let message = encode(&mut alphabet, message);

        let beginnings = count_beginnings(&words, alphabet.len());
        let sounds = alphabet.iter().map(|letter| sound(letter)).collect();
        Self { alphabet, sounds, words, hidden_as, message, pool, specials, beginnings }
    }

    /// Counts the letters of the words and the message together.
    pub fn letter_count(&self) -> usize {
        self.words.iter().map(Vec::len).sum::<usize>() + self.message.len()
    }

    pub fn longest(&self) -> usize {
        self.words.iter().map(Vec::len).max().unwrap_or(0)
    }
}
