//! A partly filled grid, and the search for words that stand where they should not.

use super::{Direction, Frame};
use crate::puzzles::words::{Blocklist, Prefix};

/// An index into a puzzle's own alphabet.
pub type Letter = u16;
/// The letter of a cell that is not part of the grid.
pub const OUTSIDE: Letter = Letter::MAX;
/// The letter of a cell that has not been filled.
pub const EMPTY: Letter = Letter::MAX - 1;
/// The owner of a cell on an axis along which no word runs through it.
pub const NOBODY: u8 = u8::MAX;

#[derive(Clone)]
pub struct Board {
    pub letters: Vec<Letter>,
    /// The word that runs through each cell along each axis, or `NOBODY`.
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

    /// Returns whether no placed word runs through a cell. It may still hold a letter.
    pub fn is_free(&self, cell: usize) -> bool {
        self.owners[cell] == [NOBODY; 4]
    }

    pub fn owners_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.owners[cell].into_iter().filter(|&owner| owner != NOBODY).map(usize::from)
    }

    /// Writes a message into the free cells, in reading order. If there are too many, those
    /// furthest from the middle are left out.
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
    /// How each letter of the alphabet sounds.
    sounds: &'a [String],
    /// The words that begin with each letter of the alphabet.
    words_by_initial: Vec<Vec<&'a [Letter]>>,
}

impl<'a> Scanner<'a> {
    pub fn new(
        frame: &'a Frame,
        words: &'a [Vec<Letter>],
        sounds: &'a [String],
        blocklist: &'a Blocklist,
    ) -> Self {
        let mut words_by_initial = vec![Vec::new(); sounds.len()];
        for word in words {
            words_by_initial[usize::from(word[0])].push(word.as_slice());
        }
        Self { frame, blocklist, sounds, words_by_initial }
    }

    /// Returns the cells of each listed or blocked word that does not lie within a placed word.
    pub fn strays(&self, board: &Board) -> Vec<Vec<usize>> {
        let mut strays = Vec::new();
        for &start in &self.frame.cells {
            self.add_strays_from(board, start, &mut strays);
        }
        strays
    }

    pub fn first_stray(&self, board: &Board) -> Option<Vec<usize>> {
        let mut strays = Vec::new();
        for &start in &self.frame.cells {
            self.add_strays_from(board, start, &mut strays);
            if !strays.is_empty() {
                break;
            }
        }
        strays.into_iter().next()
    }

    fn add_strays_from(&self, board: &Board, start: usize, strays: &mut Vec<Vec<usize>>) {
        let first = usize::from(board.letters[start]);
        let Some(sound) = self.sounds.get(first) else { return };
        let prefix = self.blocklist.after(Prefix::EMPTY, sound);
        for direction in Direction::all() {
            let stride = self.frame.stride(direction);
            let line = || (0..).map(move |offset| start.wrapping_add_signed(offset * stride));
            let is_here = |word: &&&[Letter]| {
                line().zip(**word).all(|(cell, &letter)| board.letters[cell] == letter)
            };
            let listed = self.words_by_initial[first].iter().filter(is_here).map(|word| word.len());
            let blocked =
                prefix.and_then(|prefix| self.longest_blocked(board, prefix, line().skip(1)));

            let owner = |cell: usize| board.owners[cell][direction.axis()];
            for length in listed.chain(blocked) {
                let is_within_placed_word = owner(start) != NOBODY
                    && line().take(length).all(|cell| owner(cell) == owner(start));
                if !is_within_placed_word {
                    strays.push(line().take(length).collect());
                }
            }
        }
    }

    /// Returns the length, in cells, of the longest blocked word that starts a line. `prefix` is
    /// that of the line's first cell, and `rest` has the cells after it.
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
