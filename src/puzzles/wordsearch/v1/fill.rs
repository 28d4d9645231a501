//! Fills the free cells, with as many false starts as are wanted and no word by accident.

use super::scan::{Board, EMPTY, Letter, Scanner};
use super::{Direction, Frame};
use crate::random::Stream;

/// Stray words are broken up for at most this many rounds.
const ROUNDS: usize = 60;
/// The false starts are tuned in this many of the first rounds.
const TUNED_ROUNDS: usize = 30;
/// Tuning tries this many changes for each free cell.
const TRIES_PER_CELL: usize = 12;
/// A word's beginning is tried in this many random spots.
const PLANTINGS: usize = 40;
/// Each letter that the usual filler lacks is put in this often, so that it gives no word away.
const EACH_SPECIAL: usize = 2;

pub struct Filler<'a> {
    pub frame: &'a Frame,
    pub words: &'a [Vec<Letter>],
    pub directions: &'a [Direction],
    /// The letters that free cells are drawn from. Each is repeated as often as it should come.
    pub pool: &'a [Letter],
    /// The words' letters that the usual filler lacks, such as those with accents.
    pub specials: &'a [Letter],
    /// How many words begin with each pair of letters, indexed by the first and then the second.
    pub beginnings: &'a [Vec<u8>],
}

impl Filler<'_> {
    /// Fills the empty cells, and returns whether the grid ends up free of stray words. `wanted` is
    /// the number of false starts. With `plants`, longer beginnings of words are planted first.
    pub fn fill(
        &self,
        board: &mut Board,
        scanner: &Scanner<'_>,
        wanted: Option<usize>,
        plants: bool,
        stream: &mut Stream,
    ) -> bool {
        if plants {
            self.plant_beginnings(board, stream);
        }
        let loose = self.fill_at_random(board, stream);
        for round in 0..ROUNDS {
            if let Some(wanted) = wanted
                && round < TUNED_ROUNDS
                && !loose.is_empty()
            {
                self.tune(board, &loose, wanted, stream);
            }
            let strays = scanner.strays(board);
            if strays.is_empty() {
                return true;
            }
            for stray in strays {
                self.break_up(board, stray, &loose, stream);
            }
        }
        false
    }

    /// Plants the first three or four letters of each long word, always leaving off two or more.
    fn plant_beginnings(&self, board: &mut Board, stream: &mut Stream) {
        for word in self.words.iter().filter(|word| word.len() > 4) {
            let length = 3 + stream.below((word.len() - 4).min(2));
            self.plant(board, &word[..length], stream);
        }
    }

    /// Fills the empty cells with special letters and then from the pool. Returns the loose cells,
    /// which are those that were filled from the pool and can be changed at will.
    fn fill_at_random(&self, board: &mut Board, stream: &mut Stream) -> Vec<usize> {
        let mut loose: Vec<_> =
            self.frame.cells.iter().copied().filter(|&cell| board.letters[cell] == EMPTY).collect();
        stream.shuffle(&mut loose);
        let special_count = (EACH_SPECIAL * self.specials.len()).min(loose.len() / 2);
        for &special in self.specials.iter().cycle().take(special_count) {
            if let Some(cell) = loose.pop() {
                board.letters[cell] = special;
            }
        }
        for &cell in &loose {
            board.letters[cell] = *stream.pick(self.pool);
        }
        loose
    }

    /// Draws a new letter for one free cell of a stray word, and for a loose one if it has any.
    fn break_up(
        &self,
        board: &mut Board,
        mut stray: Vec<usize>,
        loose: &[usize],
        stream: &mut Stream,
    ) {
        stray.retain(|&cell| board.is_free(cell));
        if stray.iter().any(|cell| loose.contains(cell)) {
            stray.retain(|cell| loose.contains(cell));
        }
        board.letters[*stream.pick(&stray)] = *stream.pick(self.pool);
    }

    /// Writes a word's beginning in a random spot that it fits, as a decoy.
    fn plant(&self, board: &mut Board, beginning: &[Letter], stream: &mut Stream) {
        for _ in 0..PLANTINGS {
            let start = *stream.pick(&self.frame.cells);
            let stride = self.frame.stride(*stream.pick(self.directions));
            let line =
                || (0..).map(|offset| start.wrapping_add_signed(offset * stride)).zip(beginning);
            if line().all(|(cell, letter)| [EMPTY, *letter].contains(&board.letters[cell]))
                && line().any(|(cell, _)| board.letters[cell] == EMPTY)
            {
                for (cell, &letter) in line() {
                    board.letters[cell] = letter;
                }
                return;
            }
        }
    }

    /// Returns how many words begin with the letters in the cells `first` and `second`.
    fn words_beginning(&self, board: &Board, first: usize, second: usize) -> usize {
        let [first, second] = [first, second].map(|cell| usize::from(board.letters[cell]));
        self.beginnings.get(first).and_then(|row| row.get(second)).map_or(0, |&count| count.into())
    }

    /// Counts the places where a word's first two letters stand in an allowed direction, with at
    /// least one of them in a free cell.
    pub fn false_starts(&self, board: &Board) -> usize {
        let mut count = 0;
        for &direction in self.directions {
            for &cell in &self.frame.cells {
                let next = cell.wrapping_add_signed(self.frame.stride(direction));
                if board.is_free(cell) || board.is_free(next) {
                    count += self.words_beginning(board, cell, next);
                }
            }
        }
        count
    }

    /// Counts the false starts that a free cell is part of.
    fn false_starts_at(&self, board: &Board, cell: usize) -> usize {
        let both_ways = |&direction: &Direction| {
            let stride = self.frame.stride(direction);
            self.words_beginning(board, cell, cell.wrapping_add_signed(stride))
                + self.words_beginning(board, cell.wrapping_add_signed(-stride), cell)
        };
        self.directions.iter().map(both_ways).sum()
    }

    /// Changes one loose letter at a time, and keeps each change that brings the number of false
    /// starts nearer to `wanted`.
    fn tune(&self, board: &mut Board, loose: &[usize], wanted: usize, stream: &mut Stream) {
        let mut count = self.false_starts(board);
        for _ in 0..TRIES_PER_CELL * loose.len() {
            if count == wanted {
                return;
            }
            let cell = *stream.pick(loose);
            let without = count - self.false_starts_at(board, cell);
            let before = std::mem::replace(&mut board.letters[cell], *stream.pick(self.pool));
            let changed = without + self.false_starts_at(board, cell);
            if changed.abs_diff(wanted) < count.abs_diff(wanted) {
                count = changed;
            } else {
                board.letters[cell] = before;
            }
        }
    }
}
