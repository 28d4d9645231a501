//! A proven word search.

use std::sync::Arc;

use super::proof::{Claim, Claimed, VerifyError, prove};
use super::v1::{Direction, Draft, Params, Placed, Task};
use crate::puzzles::Level;
use crate::puzzles::drawing::KeptLettering;
use crate::puzzles::words::{Blocklist, Lexicon, Speller, Vocabulary, blocked_word_in, sound};
use crate::random::Digest;
use crate::sorting::Sort;

/// What a word search lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    Words,
    Clues,
    Pictures,
    /// The words with their pictures.
    Both,
    None,
}

/// What is printed with a grid, and how its letters are written.
#[derive(Debug)]
pub struct Labels {
    pub listing: Listing,
    pub topic: Option<&'static str>,
    pub message: Option<String>,
    pub speller: Speller,
}

#[derive(Debug)]
pub struct WordSearch {
    /// The draft's words are in the order of the printed list.
    pub draft: Draft,
    pub labels: Labels,
    /// The ways that its words may run.
    pub directions: Arc<[Direction]>,
    pub lettering: KeptLettering,
    pub level: Level,
    pub score: f64,
    pub fingerprint: u64,
    pub newly_blocked_word: Option<String>,
}

/// Lists the cells of a word in a grid that is `width` cells wide, from its first letter.
pub fn cells_of(placed: &Placed, width: usize) -> Vec<usize> {
    let [down, right] = placed.direction.step();
    let first = placed.row * width + placed.column;
    let stride = down * width as isize + right;
    let steps = 0..placed.word.cells.len() as isize;
    steps.map(|step| first.wrapping_add_signed(step * stride)).collect()
}

impl WordSearch {
    /// Proves a draft, and scores it.
    pub fn new(task: &Task<'_>, mut draft: Draft, labels: Labels) -> Result<Self, VerifyError> {
        draft.placed.order_by_key(|placed| placed.word.sort_key());
        let width = draft.frame.width;
        let mut words = Vec::new();
        for placed in &draft.placed {
            words.push(Claimed { letters: &placed.word.cells, cells: cells_of(placed, width) });
        }
        prove(Claim {
            width,
            cells: &draft.texts(),
            words: &words,
            listed: task.hand.len(),
            message: task.message,
            blocklist: task.lexicon.blocklist(),
        })?;
        Ok(Self {
            directions: task.params.directions.clone(),
            level: task.params.grade.level,
            score: draft.score(task.params),
            fingerprint: draft.fingerprint(),
            newly_blocked_word: task
                .lexicon
                .newly_blocked()
                .and_then(|words| spelled_by_chance(&draft, words)),
            lettering: KeptLettering::default(),
            draft,
            labels,
        })
    }

    /// Makes a small word search of a few of a section's words.
    pub fn example(
        vocabulary: &Vocabulary,
        side: usize,
        words: usize,
        directions: usize,
    ) -> Option<Self> {
        let hand = vocabulary.samples(words);
        let task = Task {
            params: &Params::example(side, hand.len(), directions),
            hand: &hand,
            message: &[],
            lexicon: Lexicon::newest(vocabulary.lexicon.language),
            is_sized: false,
            is_filling: false,
        };
        let labels = Labels {
            listing: Listing::Words,
            topic: None,
            message: None,
            speller: vocabulary.speller,
        };
        Self::new(&task, task.draft(Digest(3)).ok()?, labels).ok()
    }

    /// Returns the share of its cells that neither the words nor the message fill.
    pub fn star_share(&self) -> f64 {
        let letters = self.draft.texts().iter().filter(|text| !text.is_empty()).count();
        1.0 - letters as f64 / self.draft.frame.cells.len() as f64
    }

    /// Returns the cells row by row, as they are printed.
    pub fn shown(&self) -> Vec<String> {
        self.draft.texts().into_iter().map(|cell| self.labels.speller.shown(cell)).collect()
    }
}

/// Finds one of these words in the grid, unless it lies within a listed word.
pub fn spelled_by_chance(draft: &Draft, blocklist: &Blocklist) -> Option<String> {
    let words: Vec<_> =
        draft.placed.iter().map(|placed| cells_of(placed, draft.frame.width)).collect();
    let alphabet: Vec<_> = draft.alphabet.iter().map(|letter| sound(letter)).collect();
    let sound_of = |&letter: &u16| alphabet.get(usize::from(letter)).map_or("", String::as_str);
    let sounds: Vec<_> = draft.cells.iter().map(sound_of).collect();
    let is_in_a_word =
        |run: &[usize]| words.iter().any(|word| run.iter().all(|cell| word.contains(cell)));
    blocked_word_in(draft.frame.width, &sounds, blocklist, is_in_a_word)
}
