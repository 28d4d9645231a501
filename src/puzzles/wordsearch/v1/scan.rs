//! A grid in the making, and the search for words that stand where they should not.

use super::{Direction, Frame};
use crate::puzzles::words::{Blocklist, Prefix};

/// A place in a puzzle's own alphabet.
pub type Letter = u16;
pub const OUTSIDE: Letter = Letter::MAX;
pub const EMPTY: Letter = Letter::MAX - 1;
pub const NOBODY: u8 = u8::MAX;

#[derive(Clone)]
pub struct Board {
    pub letters: Vec<Letter>,
    /// For each cell and axis, the word that runs through it.
    pub owners: Vec<[u8; 4]>,
}

impl Board {
    pub fn new(frame: &Frame) -> Self {
        let mut letters = vec![OUTSIDE; frame.all_cells()];
        for &cell in &frame.cells {
            letters[cell] = EMPTY;
        }
        Self { letters, owners: vec![[NOBODY; 4]; frame.all_cells()] }
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.owners[cell] == [NOBODY; 4]
    }

    pub fn owners_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.owners[cell].into_iter().filter(|&owner| owner != NOBODY).map(usize::from)
    }

    /// Into the free cells, in reading order. Any to spare are those furthest from the middle.
    pub fn write(&mut self, frame: &Frame, message: &[Letter]) {
        let mut free: Vec<_> =
            frame.cells.iter().copied().filter(|&cell| self.is_free(cell)).collect();
        free.sort_by_key(|&cell| {
            let [row, column] = frame.place(cell);
            (2 * row + 1).abs_diff(frame.height) + (2 * column + 1).abs_diff(frame.width)
        });
        free.truncate(message.len());
        free.sort_unstable();
        for (cell, &letter) in free.into_iter().zip(message) {
            self.letters[cell] = letter;
        }
    }
}

pub struct Scanner<'a> {
    frame: &'a Frame,
    blocklist: &'a Blocklist,
    /// For each letter: how it sounds, and the words that begin with it.
    sounds: &'a [String],
    beginning: Vec<Vec<&'a [Letter]>>,
}

impl<'a> Scanner<'a> {
    pub fn new(
        frame: &'a Frame,
        words: &'a [Vec<Letter>],
        sounds: &'a [String],
        blocklist: &'a Blocklist,
    ) -> Self {
        let mut beginning = vec![Vec::new(); sounds.len()];
        for word in words {
            beginning[usize::from(word[0])].push(word.as_slice());
        }
        Self { frame, blocklist, sounds, beginning }
    }

    /// The cells of each listed or blocked word that does not lie within one that was placed.
    pub fn strays(&self, board: &Board) -> Vec<Vec<usize>> {
        let mut strays = Vec::new();
        for &start in &self.frame.cells {
            let first = usize::from(board.letters[start]);
            let Some(sound) = self.sounds.get(first) else { continue };
            let begun = self.blocklist.after(Prefix::EMPTY, sound);
            for direction in Direction::all() {
                let stride = self.frame.stride(direction);
                let line = || (0..).map(move |at| start.wrapping_add_signed(at * stride));
                let is_here = |word: &&&[Letter]| {
                    line().zip(**word).all(|(cell, &letter)| board.letters[cell] == letter)
                };
                let listed = self.beginning[first].iter().filter(is_here).map(|word| word.len());
                let blocked =
                    begun.and_then(|begun| self.longest_blocked(board, begun, line().skip(1)));

                let owner = |cell: usize| board.owners[cell][direction.axis()];
                for length in listed.chain(blocked) {
                    if owner(start) == NOBODY
                        || line().take(length).any(|cell| owner(cell) != owner(start))
                    {
                        strays.push(line().take(length).collect());
                    }
                }
            }
        }
        strays
    }

    /// In cells. `prefix` is that of the cell before `rest`.
    fn longest_blocked(
        &self,
        board: &Board,
        mut prefix: Prefix,
        rest: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let mut longest = None;
        for (length, cell) in (2..).zip(rest) {
            let sound = self.sounds.get(usize::from(board.letters[cell]));
            let Some(longer) = sound.and_then(|sound| self.blocklist.after(prefix, sound)) else {
                break;
            };
            prefix = longer;
            if self.blocklist.is_word(prefix) {
                longest = Some(length);
            }
        }
        longest
    }
}
