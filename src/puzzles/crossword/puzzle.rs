//! A proven crossword.

use std::collections::HashSet;
use std::sync::Arc;

use super::proof::{Claim, Run, VerifyError, prove};
use super::spec::CrosswordSpec;
use super::v1::{Draft, Task, fingerprint};
use crate::puzzles::drawing::CellGrid;
use crate::puzzles::newspaper::Turn;
use crate::puzzles::words::{Speller, Word};
use crate::puzzles::{Ability, Level};
use crate::random::Digest;
use crate::style::Words;

/// All that a crossword has besides its grid and its words.
#[derive(Debug)]
pub struct Labels {
    pub topic: Option<&'static str>,
    pub speller: Speller,
    pub is_fill_in: bool,
    pub has_bank: bool,
    pub level: Level,
    pub score: f64,
    /// A criss-cross has none.
    pub newspaper: Option<Newspaper>,
}

/// What only a British or an American crossword has.
#[derive(Debug)]
pub struct Newspaper {
    pub is_american: bool,
    /// The answers that came from the section's `words`.
    pub given: Vec<Arc<Word>>,
    pub are_given_built_in: bool,
    /// Whether it had to take answers or clues more often than it should.
    pub has_repeats: bool,
    /// The series that it was made in. An example has none.
    pub turn: Option<Turn>,
}

#[derive(Debug)]
pub struct Crossword {
    pub width: usize,
    pub height: usize,
    /// The cells whose letters are printed in the puzzle.
    pub givens: Vec<usize>,
    /// The answers across come before those down, each in the order of their numbers.
    pub answers: Vec<(Run, Arc<Word>)>,
    pub labels: Labels,
    pub fingerprint: u64,
}

impl Crossword {
    /// Proves a draft. The clues get the numbers that the proof reads off the grid.
    pub fn new(draft: Draft, labels: Labels) -> Result<Self, VerifyError> {
        let words: Vec<_> = draft.words.iter().map(|word| word.cells.as_slice()).collect();
        let givens = labels.is_fill_in.then_some(draft.givens.as_slice());
        let runs = prove(Claim { width: draft.width, cells: &draft.cells, words: &words, givens })?;
        // Twins such as "mange" and "mangé" each take one of their runs.
        let mut unplaced = draft.words.clone();
        let mut answers = Vec::new();
        for run in runs {
            let fills_run =
                |word: &Arc<Word>| run.cells.iter().map(|&cell| &draft.cells[cell]).eq(&word.cells);
            let index = unplaced.iter().position(fills_run).ok_or(VerifyError::WrongRuns)?;
            answers.push((run, unplaced.remove(index)));
        }
        // The answers say what each cell holds, in far less memory than the draft's cells.
        let Draft { width, cells, givens, .. } = draft;
        let fingerprint = fingerprint(width, &cells);
        Ok(Self { width, height: cells.len() / width, givens, answers, labels, fingerprint })
    }

    /// Returns the cells row by row, as they are printed.
    pub fn shown(&self) -> Vec<String> {
        let mut shown = vec![String::new(); self.width * self.height];
        for (run, word) in &self.answers {
            for (&cell, letter) in run.cells.iter().zip(&word.cells) {
                shown[cell] = self.labels.speller.shown(letter);
            }
        }
        shown
    }

    pub fn grid(&self) -> CellGrid {
        CellGrid { columns: self.width, rows: self.height }
    }

    /// Makes a small crossword that gives none of a section's answers away.
    pub fn example(spec: &CrosswordSpec, phrases: &Words, words: usize) -> Option<Self> {
        let list = spec.vocabulary.stand_ins(phrases, 3 * words);
        let is_fill_in = !spec.settings.has_clues(spec.settings.source.list(Ability::Normal, 0));
        let hand = Vec::from_iter(0..words.min(list.len()));
        let task = Task {
            list: &list,
            hand: &hand,
            proportion: 1.0,
            is_varied: false,
            is_fill_in,
            may_drop_words: false,
            hints: 0,
            max_size: None,
        };
        let labels = Labels {
            topic: None,
            speller: spec.vocabulary.speller,
            is_fill_in,
            has_bank: false,
            level: Level::Easy,
            score: 0.0,
            newspaper: None,
        };
        Self::new(task.draft(Digest(1), &HashSet::new()).ok()?, labels).ok()
    }
}
