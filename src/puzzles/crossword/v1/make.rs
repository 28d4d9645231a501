//! Makes one crossword: weaves its words, and swaps out those that find no place.

use std::collections::HashSet;
use std::sync::Arc;

use super::givens::givens;
use super::weave::{Layout, weave};
use crate::geometry::Size;
use crate::puzzles::words::Word;
use crate::random::Digest;
use crate::sorting::Sort;

/// How many words of a longer list may be changed for others that cross better.
const MAX_CHANGES: usize = 12;
/// How many more hands are dealt, with the puzzle's seed and then with a fixed one, if its own fails.
const MAX_DEALS: u64 = 40;
/// How many seeds are tried for a grid that is small enough.
const MAX_SIZE_TRIES: u64 = 60;

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub list: &'a [Arc<Word>],
    /// The indices in `list` of the puzzle's words.
    pub hand: &'a [usize],
    /// The height of the grid's room on the page, divided by its width.
    pub proportion: f64,
    /// Whether others have the same words, and each should get another grid.
    pub is_varied: bool,
    pub is_fill_in: bool,
    /// Whether a word that finds no place may be left out, as one of a small set of pictures may.
    pub may_drop_words: bool,
    pub hints: usize,
    /// In large print, the most cells that the grid may have each way.
    pub max_size: Option<Size>,
}

#[derive(Debug)]
pub struct Draft {
    pub width: usize,
    /// Each cell's letter, row by row. It is empty where no word runs.
    pub cells: Vec<String>,
    pub words: Vec<Arc<Word>>,
    pub givens: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum DraftError {
    /// The word with this index in the list found no place.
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

/// Replaces each letter by its index in the sorted alphabet of the words.
fn encoded(words: &[Arc<Word>]) -> Vec<Vec<u16>> {
    let mut alphabet: Vec<_> = words.iter().flat_map(|word| &word.cells).collect();
    alphabet.sort();
    alphabet.dedup();
    let index_of = |letter: &String| alphabet.partition_point(|known| *known < letter) as u16;
    words.iter().map(|word| word.cells.iter().map(index_of).collect()).collect()
}

impl Task<'_> {
    /// Makes a draft from `own`, which has its hand and then its spare words. Only if that fails does
    /// it take words that other puzzles may have.
    pub fn draft_fresh(
        &self,
        own: &[Arc<Word>],
        seed: Digest,
        taken: &HashSet<u64>,
    ) -> Result<Draft, DraftError> {
        if own.len() < self.list.len() {
            let hand = Vec::from_iter(0..self.hand.len());
            if let Ok(draft) = (Task { list: own, hand: &hand, ..*self }).draft(seed, taken)
                && self.has_room_for(&draft)
            {
                return Ok(draft);
            }
        }
        self.draft(seed, taken)
    }

    fn has_room_for(&self, draft: &Draft) -> bool {
        let height = draft.cells.len() / draft.width;
        self.max_size
            .is_none_or(|max| draft.width as f64 <= max.width && height as f64 <= max.height)
    }

    /// Makes a draft whose fingerprint is not in `taken`.
    pub fn draft(&self, seed: Digest, taken: &HashSet<u64>) -> Result<Draft, DraftError> {
        let first = self.draft_of_any_hand(seed, taken)?;
        let fits = |draft: &Draft| self.has_room_for(draft);
        if fits(&first) {
            return Ok(first);
        }
        // The later tries take other words too, where the list has any.
        let attempt = |attempt: u64| {
            let seed = seed.with_text("smaller").with(attempt);
            let hand = if attempt < MAX_SIZE_TRIES / 4 {
                self.hand.to_vec()
            } else {
                self.other_hand(seed)
            };
            Task { hand: &hand, ..*self }.draft_with_changes(seed, taken).ok().filter(fits)
        };
        Ok((0..MAX_SIZE_TRIES).find_map(attempt).unwrap_or(first))
    }

    /// A hand that cannot cross is dealt again, so that a spec does not build by luck alone.
    fn draft_of_any_hand(&self, seed: Digest, taken: &HashSet<u64>) -> Result<Draft, DraftError> {
        let first = self.draft_with_changes(seed, taken);
        if first.is_ok() || self.hand.len() >= self.list.len() {
            return first;
        }
        let deal = |seed: Digest| {
            Task { hand: &self.other_hand(seed), ..*self }.draft_with_changes(seed, taken).ok()
        };
        let seeds = [seed, Digest(0)]
            .into_iter()
            .flat_map(|seed| (0..MAX_DEALS).map(move |deal| seed.with_text("deal").with(deal)));
        seeds.into_iter().find_map(deal).map_or(first, Ok)
    }

    /// Deals as many words as its own hand has. Those that are no longer than its own come first.
    fn other_hand(&self, seed: Digest) -> Vec<usize> {
        let length = |word: usize| self.list[word].cells.len();
        let longest = self.hand.iter().map(|&word| length(word)).max().unwrap_or(0);
        let mut hand = Vec::from_iter(0..self.list.len());
        seed.stream().shuffle(&mut hand);
        hand.order_by_key(|&word| length(word) > longest);
        hand.truncate(self.hand.len().max(2));
        hand
    }

    fn draft_with_changes(&self, seed: Digest, taken: &HashSet<u64>) -> Result<Draft, DraftError> {
        let mut hand = self.hand.to_vec();
        let mut spare: Vec<_> = (0..self.list.len()).filter(|word| !hand.contains(word)).collect();
        seed.with_text("spare").stream().shuffle(&mut spare);
        spare.truncate(MAX_CHANGES);
        loop {
            // A fixed seed is the fallback, so that a spec does not build by luck alone.
            let outcome = self
                .draft_of(&hand, seed, taken)
                .or_else(|_| self.draft_of(&hand, Digest(0), taken));
            match outcome {
                Err(DraftError::LeftOut(word))
                    if !spare.is_empty() || (self.may_drop_words && hand.len() > 2) =>
                {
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
        let layout = weave(&letters, self.proportion, self.is_varied, is_free, &mut stream)
            .ok_or(DraftError::TooFew)?;
        let is_missing = |&word: &usize| layout.slots.iter().all(|slot| slot.word != word);
        if let Some(missing) = (0..words.len()).find(is_missing) {
            // If the hand is the whole list, its complete layouts may all be taken already.
            if !taken.is_empty() && hand.len() >= self.list.len() {
                return Err(DraftError::TooFew);
            }
            return Err(DraftError::LeftOut(hand[missing]));
        }
        let givens = givens(&layout, &letters, self.is_fill_in, self.hints, &mut stream);
        Ok(Draft { width: layout.width, cells: cells(&layout, &words), words, givens })
    }
}
