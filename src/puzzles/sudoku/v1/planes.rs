//! Quick verdicts on a grid whose answer is known, with a set of cells for each digit.
//!
//! Making a puzzle asks thousands of times whether two cells can be found again. This spares a
//! [`Board`](super::board::Board) most of that work, in grids of up to 9×9 without cages.

use super::Layout;
use crate::puzzles::v1::wide_bits;

/// A set of cells, with a bit for each.
pub type Cells = u128;

const MAX_SIZE: usize = 9;
/// A box, a row, a column and both diagonals.
const MAX_UNITS_OF_CELL: usize = 5;
/// The search for a second solution is given up after this many guesses.
const RIVAL_GUESSES: usize = 200;

/// The units of one cell, each without the cell itself.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    units: [Cells; MAX_UNITS_OF_CELL],
    unit_count: usize,
    peers: Cells,
}

/// A grid's answer and its units. Digits count from 0 here.
pub struct Planes {
    digits: Vec<usize>,
    around: Vec<Surroundings>,
    /// The cells that hold each digit in the answer.
    holders: Vec<Cells>,
}

/// A partly solved grid.
#[derive(Clone, Copy)]
pub struct Progress {
    pub empty: Cells,
    /// The cells that each digit could go in, if they are empty.
    places: [Cells; MAX_SIZE],
}

impl Progress {
    /// Returns the empty cells with no candidate, those with one, and those with two.
    fn by_candidates(&self) -> [Cells; 3] {
        let [mut once, mut twice, mut thrice] = [0; 3];
        for cells in self.places {
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        [!once & self.empty, once & !twice & self.empty, twice & !thrice & self.empty]
    }
}

impl Planes {
    /// Returns `None` if the grid is too large.
    pub fn new(layout: &Layout, answer: &[u8]) -> Option<Self> {
        if layout.size > MAX_SIZE {
            return None;
        }
        let mut around = vec![Surroundings::default(); answer.len()];
        for unit in &layout.units {
            let members = unit.iter().fold(0, |all: Cells, &cell| all | 1 << cell);
            for &cell in unit {
                let own = &mut around[usize::from(cell)];
                let others = members ^ 1 << cell;
                own.units[own.unit_count] = others;
                own.unit_count += 1;
                own.peers |= others;
            }
        }
        let digits: Vec<_> = answer.iter().map(|&digit| usize::from(digit) - 1).collect();
        let mut holders = vec![0; layout.size];
        for (cell, &digit) in digits.iter().enumerate() {
            holders[digit] |= 1 << cell;
        }
        Some(Self { digits, around, holders })
    }

    /// Returns the grid with every cell given.
    pub fn full(&self) -> Progress {
        let mut places = [0; MAX_SIZE];
        places[..self.holders.len()].copy_from_slice(&self.holders);
        Progress { empty: 0, places }
    }

    pub fn take_out(&self, progress: &mut Progress, cell: usize) {
        let digit = self.digits[cell];
        progress.empty |= 1 << cell;
        progress.places[digit] = !self.peers_of(self.holders[digit] & !progress.empty);
    }

    fn peers_of(&self, cells: Cells) -> Cells {
        wide_bits(cells).fold(0, |all, cell| all | self.around[cell].peers)
    }

    /// Places hidden and naked singles until the `wanted` cells are filled or no single is left.
    pub fn place_singles(&self, progress: &mut Progress, wanted: Cells) {
        let mut looked_at = [0; MAX_SIZE];
        while progress.empty & wanted != 0 {
            let [_, mut found, _] = progress.by_candidates();
            if found & wanted == 0 {
                for (digit, before) in looked_at.iter_mut().enumerate().take(self.holders.len()) {
                    let places = progress.places[digit] & progress.empty;
                    if places != *before {
                        found |= self.hidden_singles(digit, places);
                        *before = places;
                    }
                }
            }
            if found == 0 {
                return;
            }
            progress.empty &= !found;
            for cell in wide_bits(found) {
                progress.places[self.digits[cell]] &= !self.around[cell].peers;
            }
        }
    }

    /// Returns the cells that are a digit's only place in some unit.
    fn hidden_singles(&self, digit: usize, places: Cells) -> Cells {
        let mut singles = 0;
        for cell in wide_bits(self.holders[digit] & places) {
            let Surroundings { units, unit_count, .. } = &self.around[cell];
            let mut is_alone = false;
            for unit in &units[..*unit_count] {
                is_alone |= unit & places == 0;
            }
            singles |= Cells::from(is_alone) << cell;
        }
        singles
    }

    /// Returns whether `cell` and other empty cells could trade two digits, which gives a second solution.
    pub fn has_trade(&self, cell: usize, empty: Cells) -> bool {
        let own = self.holders[self.digits[cell]];
        let could_trade = |other: Cells| {
            let mut traded: Cells = 1 << cell;
            let mut next = self.around[cell].peers & other;
            while next != 0 && next & !empty == 0 {
                traded |= next;
                next = self.peers_of(next) & (own | other) & !traded;
            }
            next == 0
        };
        self.holders.iter().any(|&other| other != own && could_trade(other))
    }

    /// Returns whether a few guesses find a solution that differs from the answer in `cell`.
    pub fn shows_rival(&self, mut progress: Progress, cell: usize) -> bool {
        progress.places[self.digits[cell]] &= !(1 << cell);
        let mut guesses = RIVAL_GUESSES;
        progress.empty >> cell & 1 == 1 && self.can_fill(progress, &mut guesses)
    }

    fn can_fill(&self, mut progress: Progress, guesses: &mut usize) -> bool {
        while let Some(pairs) = self.place_naked_singles(&mut progress) {
            let choices = if pairs == 0 { progress.empty } else { pairs };
            let Some(cell) = wide_bits(choices).next() else { return true };
            let digit = (0..MAX_SIZE).find(|&digit| progress.places[digit] >> cell & 1 == 1);
            let (Some(digit), Some(left)) = (digit, guesses.checked_sub(1)) else { return false };
            *guesses = left;
            let mut guessed = progress;
            guessed.empty &= !(1 << cell);
            guessed.places[digit] &= !self.around[cell].peers;
            if self.can_fill(guessed, guesses) {
                return true;
            }
            progress.places[digit] &= !(1 << cell);
        }
        false
    }

    /// Returns the cells that then have two candidates, or `None` on a contradiction.
    fn place_naked_singles(&self, progress: &mut Progress) -> Option<Cells> {
        loop {
            let [dead, singles, pairs] = progress.by_candidates();
            if dead != 0 {
                return None;
            }
            if singles == 0 {
                return Some(pairs);
            }
            progress.empty &= !singles;
            for places in &mut progress.places {
                let placed = singles & *places;
                let barred = self.peers_of(placed);
                if barred & placed != 0 {
                    return None;
                }
                *places &= !barred;
            }
        }
    }
}
