//! One crossword, from its words to its cells.

use std::collections::HashSet;
use std::sync::Arc;

use super::givens::givens;
use super::weave::{Layout, weave};
use crate::puzzles::words::Word;
use crate::random::Digest;

/// How many words of a longer list may be changed for others that cross better.
const MAX_CHANGES: usize = 12;

pub struct Task<'a> {
    pub list: &'a [Arc<Word>],
    /// By their numbers in the list.
    pub hand: &'a [usize],
    pub proportion: f64,
    pub is_fill_in: bool,
    pub hints: usize,
}

#[derive(Debug)]
pub struct Draft {
    pub width: usize,
    /// Row by row, and empty where there is no cell.
    pub cells: Vec<String>,
    pub words: Vec<Arc<Word>>,
    pub givens: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum DraftError {
    /// The word with this number in the list found no place.
    LeftOut(usize),
    /// Every layout that was found is taken.
    TooFew,
}

pub fn fingerprint(width: usize, cells: &[String]) -> u64 {
    Digest(width as u64).with_text("crossword").with_text(&cells.join(",")).0
}

fn cells(layout: &Layout, words: &[Arc<Word>]) -> Vec<String> {
    let mut cells = vec![String::new(); layout.width * layout.height];
    for slot in &layout.slots {
        let letters = &words[slot.word].cells;
        for ([row, column], letter) in slot.places(letters.len()).zip(letters) {
            cells[row * layout.width + column].clone_from(letter);
        }
    }
    cells
}

/// Each letter as a number.
fn encoded(words: &[Arc<Word>]) -> Vec<Vec<u16>> {
    let mut alphabet: Vec<_> = words.iter().flat_map(|word| &word.cells).collect();
    alphabet.sort();
    alphabet.dedup();
    let number = |letter: &String| alphabet.partition_point(|known| *known < letter) as u16;
    words.iter().map(|word| word.cells.iter().map(number).collect()).collect()
}

impl Task<'_> {
    pub fn draft(&self, seed: Digest, taken: &HashSet<u64>) -> Result<Draft, DraftError> {
        let mut hand = self.hand.to_vec();
        let mut spare: Vec<_> = (0..self.list.len()).filter(|word| !hand.contains(word)).collect();
        seed.with_text("spare").stream().shuffle(&mut spare);
        spare.truncate(MAX_CHANGES);
        loop {
            // A fixed seed has the last word, so that a spec does not build by luck alone.
            match self
                .draft_of(&hand, seed, taken)
                .or_else(|_| self.draft_of(&hand, Digest(0), taken))
            {
                Err(DraftError::LeftOut(word)) if !spare.is_empty() => {
                    hand.retain(|&other| other != word);
                    hand.extend(spare.pop());
                }
                outcome => return outcome,
            }
        }
    }

    fn draft_of(
        &self,
        hand: &[usize],
        seed: Digest,
        taken: &HashSet<u64>,
    ) -> Result<Draft, DraftError> {
        let words: Vec<_> = hand.iter().map(|&word| self.list[word].clone()).collect();
        let letters = encoded(&words);
        let mut stream = seed.stream();
        let is_free = |layout: &Layout| {
            taken.is_empty() || !taken.contains(&fingerprint(layout.width, &cells(layout, &words)))
        };
        let layout =
            weave(&letters, self.proportion, is_free, &mut stream).ok_or(DraftError::TooFew)?;
        if let Some(missing) =
            (0..words.len()).find(|&word| layout.slots.iter().all(|slot| slot.word != word))
        {
            return Err(if taken.is_empty() || hand.len() < self.list.len() {
                DraftError::LeftOut(hand[missing])
            } else {
                DraftError::TooFew
            });
        }
        let givens = givens(&layout, &letters, self.is_fill_in, self.hints, &mut stream);
        Ok(Draft { width: layout.width, cells: cells(&layout, &words), words, givens })
    }
}
