//! A grid in the solving, with its pencil marks, and the singles that fill it.

use super::Layout;
use super::cages::Cages;
use crate::random::Stream;

/// A set of digits or of places in a unit. Bit 0 is the digit 1.
pub type Set = u16;

const MAX_CELLS: usize = 256;
/// A random filling is given up after this many guesses for each cell.
const GUESSES_PER_CELL: usize = 3;
const RIVAL_GUESSES: usize = 24;

/// The numbers of a set's bits.
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub fn only(digit: u8) -> Set {
    1 << (digit - 1)
}

pub fn lowest_digit(set: Set) -> u8 {
    set.trailing_zeros() as u8 + 1
}

#[derive(Clone)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub cages: &'a Cages,
    /// 0 for an empty cell.
    digits: [u8; MAX_CELLS],
    /// None for a filled cell.
    candidates: [Set; MAX_CELLS],
    pub empty: usize,
}

impl<'a> Board<'a> {
    pub fn new(layout: &'a Layout, cages: &'a Cages, givens: &[u8]) -> Self {
        let mut board = Self {
            layout,
            cages,
            digits: [0; MAX_CELLS],
            candidates: [Set::MAX >> (16 - layout.size); MAX_CELLS],
            empty: layout.cells(),
        };
        board.digits[..givens.len()].copy_from_slice(givens);
        for group in layout.units.iter().chain(cages.list.iter().map(|cage| &cage.cells)) {
            // An empty cell's bit falls off the end.
            let held = group.iter().fold(0u32, |all, &cell| all | 1 << board.digit(cell)) >> 1;
            group.iter().for_each(|&cell| board.strike(cell, held as Set));
        }
        for (candidates, &digit) in board.candidates.iter_mut().zip(givens) {
            *candidates = if digit == 0 { *candidates } else { 0 };
            board.empty -= usize::from(digit > 0);
        }
        board
    }

    pub fn cells(&self) -> impl Iterator<Item = u8> + use<> {
        (0..self.layout.cells()).map(|cell| cell as u8)
    }

    pub fn digit(&self, cell: u8) -> u8 {
        self.digits[usize::from(cell)]
    }

    pub fn candidates(&self, cell: u8) -> Set {
        self.candidates[usize::from(cell)]
    }

    pub fn candidates_in(&self, cells: &[u8]) -> Set {
        cells.iter().fold(0, |all, &cell| all | self.candidates(cell))
    }

    pub fn strike(&mut self, cell: u8, digits: Set) {
        self.candidates[usize::from(cell)] &= !digits;
    }

    pub fn place(&mut self, cell: u8, digit: u8) {
        self.digits[usize::from(cell)] = digit;
        self.candidates[usize::from(cell)] = 0;
        self.empty -= 1;
        for &peer in &self.layout.peers[usize::from(cell)] {
            self.strike(peer, only(digit));
        }
        for &mate in self.cages.around(cell) {
            self.strike(mate, only(digit));
        }
    }

    /// The digits that have just one place in a unit.
    pub fn hidden_singles(&self, unit: &[u8]) -> Set {
        let mut once = 0;
        let mut twice = 0;
        for &cell in unit {
            twice |= once & self.candidates(cell);
            once |= self.candidates(cell);
        }
        once & !twice
    }

    /// Places all that one pass finds. Returns the first cell.
    pub fn place_hidden_singles(&mut self, units: &[Vec<u8>]) -> Option<u8> {
        let mut first = None;
        for unit in units {
            let singles = self.hidden_singles(unit);
            if singles == 0 {
                continue;
            }
            for &cell in unit {
                let found = self.candidates(cell) & singles;
                if found != 0 {
                    self.place(cell, lowest_digit(found));
                    first.get_or_insert(cell);
                }
            }
        }
        first
    }

    pub fn place_naked_singles(&mut self) -> Option<u8> {
        let mut first = None;
        for cell in self.cells() {
            if self.candidates(cell).is_power_of_two() {
                self.place(cell, lowest_digit(self.candidates(cell)));
                first.get_or_insert(cell);
            }
        }
        first
    }

    /// The first of the empty cells with the fewest candidates.
    pub fn tightest_cell(&self) -> Option<u8> {
        let empty = self.cells().filter(|&cell| self.digit(cell) == 0);
        empty.min_by_key(|&cell| self.candidates(cell).count_ones())
    }

    /// A whole grid at random. `None` if none is found soon.
    pub fn random_answer(layout: &Layout, stream: &mut Stream) -> Option<Vec<u8>> {
        let mut guesses = GUESSES_PER_CELL * layout.cells();
        let mut pick =
            |_, options: Set| members(options).nth(stream.below(options.count_ones() as usize));
        Board::new(layout, &Cages::default(), &[]).fill(&mut pick, &mut guesses)
    }

    /// Whether a few guesses find a filling other than `answer`. Cages are left out of account.
    pub fn shows_rival(&self, answer: &[u8]) -> bool {
        let mut wrong_first = |cell: u8, options: Set| {
            members(options & !only(answer[usize::from(cell)])).chain(members(options)).next()
        };
        let mut guesses = RIVAL_GUESSES;
        self.clone().fill(&mut wrong_first, &mut guesses).is_some_and(|found| found != answer)
    }

    /// The first filling. `pick` chooses among the options that a cell has left.
    fn fill(
        mut self,
        pick: &mut impl FnMut(u8, Set) -> Option<usize>,
        guesses: &mut usize,
    ) -> Option<Vec<u8>> {
        while self
            .place_naked_singles()
            .or_else(|| self.place_hidden_singles(&self.layout.units))
            .is_some()
        {}
        let Some(cell) = self.tightest_cell() else {
            return Some(self.digits[..self.layout.cells()].to_vec());
        };
        loop {
            let digit = pick(cell, self.candidates(cell))? as u8 + 1;
            *guesses = guesses.checked_sub(1)?;
            self.strike(cell, only(digit));
            let mut next = self.clone();
            next.place(cell, digit);
            if let Some(answer) = next.fill(pick, guesses) {
                return Some(answer);
            }
        }
    }
}
