//! Fills the free cells, with as many false starts as are wanted and no word by accident.

use super::scan::{Board, EMPTY, Letter, Scanner};
use super::{Direction, Frame};
use crate::random::Stream;

/// How often stray words are broken up, and in how many of those rounds the false starts are tuned.
const ROUNDS: usize = 60;
const TUNED_ROUNDS: usize = 30;
/// Tuning tries this many changes for each free cell.
const TRIES_PER_CELL: usize = 12;
/// How many spots a word's beginning is tried in.
const PLANTINGS: usize = 40;
/// Each letter that the usual filler lacks is put in this often, so that it gives no word away.
const EACH_SPECIAL: usize = 2;

pub struct Filler<'a> {
    pub frame: &'a Frame,
    pub words: &'a [Vec<Letter>],
    pub directions: &'a [Direction],
    /// What free cells are drawn from, with each letter as often as it should come.
    pub pool: &'a [Letter],
    pub specials: &'a [Letter],
    /// For each two letters, how many words begin with them.
    pub beginnings: &'a [Vec<u8>],
}

impl Filler<'_> {
    /// Whether the grid came clean. `wanted` is the number of false starts.
    pub fn fill(
        &self,
        board: &mut Board,
        scanner: &Scanner<'_>,
        wanted: Option<usize>,
        plants: bool,
        stream: &mut Stream,
    ) -> bool {
        if plants {
            for word in self.words.iter().filter(|word| word.len() > 4) {
                self.plant(board, &word[..3 + stream.below((word.len() - 4).min(2))], stream);
            }
        }
        let mut loose: Vec<_> =
            self.frame.cells.iter().copied().filter(|&cell| board.letters[cell] == EMPTY).collect();
        stream.shuffle(&mut loose);
        for &special in self
            .specials
            .iter()
            .cycle()
            .take((EACH_SPECIAL * self.specials.len()).min(loose.len() / 2))
        {
            if let Some(cell) = loose.pop() {
                board.letters[cell] = special;
            }
        }
        for &cell in &loose {
            board.letters[cell] = *stream.pick(self.pool);
        }

        for round in 0..ROUNDS {
            if let Some(wanted) = wanted.filter(|_| round < TUNED_ROUNDS && !loose.is_empty()) {
                self.tune(board, &loose, wanted, stream);
            }
            let strays = scanner.strays(board);
            if strays.is_empty() {
                return true;
            }
            for mut stray in strays {
                stray.retain(|&cell| board.is_free(cell));
                if stray.iter().any(|cell| loose.contains(cell)) {
                    stray.retain(|cell| loose.contains(cell));
                }
                board.letters[*stream.pick(&stray)] = *stream.pick(self.pool);
            }
        }
        false
    }

    /// Writes a word's beginning where it leads nowhere.
    fn plant(&self, board: &mut Board, beginning: &[Letter], stream: &mut Stream) {
        for _ in 0..PLANTINGS {
            let start = *stream.pick(&self.frame.cells);
            let stride = self.frame.stride(*stream.pick(self.directions));
            let line = || (0..).map(|at| start.wrapping_add_signed(at * stride)).zip(beginning);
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

    fn begins(&self, board: &Board, first: usize, second: usize) -> usize {
        let [first, second] = [first, second].map(|cell| usize::from(board.letters[cell]));
        self.beginnings.get(first).and_then(|row| row.get(second)).map_or(0, |&count| count.into())
    }

    /// The places where a word's first two letters stand in an allowed direction, with at least one
    /// of them in a free cell.
    pub fn false_starts(&self, board: &Board) -> usize {
        let mut count = 0;
        for &direction in self.directions {
            for &cell in &self.frame.cells {
                let next = cell.wrapping_add_signed(self.frame.stride(direction));
                if board.is_free(cell) || board.is_free(next) {
                    count += self.begins(board, cell, next);
                }
            }
        }
        count
    }

    fn false_starts_at(&self, board: &Board, cell: usize) -> usize {
        let both_ways = |&direction: &Direction| {
            let stride = self.frame.stride(direction);
            self.begins(board, cell, cell.wrapping_add_signed(stride))
                + self.begins(board, cell.wrapping_add_signed(-stride), cell)
        };
        self.directions.iter().map(both_ways).sum()
    }

    /// Changes one letter at a time, whenever that comes nearer.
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
