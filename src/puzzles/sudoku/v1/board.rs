//! A partly solved grid with its pencil marks, and the singles and guesses that fill it.

use super::Layout;
use super::cages::Cages;
use crate::puzzles::v1::bits;
use crate::random::Stream;

/// A bit set of digits, or of positions in a unit. Bit 0 is the digit 1, or the first position.
pub type Set = u16;

pub const MAX_CELLS: usize = 256;
/// A random filling is given up after this many guesses for each cell.
const GUESSES_PER_CELL: usize = 3;
/// The search for a second solution is given up after this many guesses.
const RIVAL_GUESSES: usize = 24;

/// Returns the set that holds just `digit`.
pub fn only(digit: u8) -> Set {
    1 << (digit - 1)
}

fn is_single(set: Set) -> bool {
    (set != 0) & (set & set.wrapping_sub(1) == 0)
}

pub fn lowest_digit(set: Set) -> u8 {
    set.trailing_zeros() as u8 + 1
}

#[derive(Clone)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub cages: &'a Cages,
    /// Each cell's digit, or 0 if the cell is empty.
    digits: [u8; MAX_CELLS],
    /// The digits that each cell could still hold. A filled cell has none.
    candidates: [Set; MAX_CELLS],
    /// The number of empty cells.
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
            // An empty cell sets bit 0, which the final shift drops.
            let held = group.iter().fold(0u32, |all, &cell| all | 1 << board.digit(cell)) >> 1;
            for &cell in group {
                board.strike(cell, held as Set);
            }
        }
        for (candidates, &digit) in board.candidates.iter_mut().zip(givens) {
            // Givens fall unpredictably, so this does not branch on them.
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

    /// Removes `digits` from a cell's candidates.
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

    /// Returns the digits that have just one possible cell in a unit.
    pub fn hidden_singles(&self, unit: &[u8]) -> Set {
        // A loop of fixed length is much quicker, and most grids have this size.
        match <&[u8; 9]>::try_from(unit) {
            Ok(nine) => self.digits_with_one_place(nine),
            Err(_) => self.digits_with_one_place(unit),
        }
    }

    #[inline(always)]
    fn digits_with_one_place(&self, unit: &[u8]) -> Set {
        let mut once = 0;
        let mut twice = 0;
        for &cell in unit {
            twice |= once & self.candidates(cell);
            once |= self.candidates(cell);
        }
        once & !twice
    }

    /// Places every hidden single that one pass over `units` finds. Returns the first cell filled.
    pub fn place_hidden_singles(&mut self, units: &[Vec<u8>]) -> Option<u8> {
        let mut first = None;
        for unit in units {
            let singles = self.hidden_singles(unit);
            if singles == 0 {
                continue;
            }
            for &cell in unit {
                let singles_here = self.candidates(cell) & singles;
                if singles_here != 0 {
                    self.place(cell, lowest_digit(singles_here));
                    first.get_or_insert(cell);
                }
            }
        }
        first
    }

    /// Fills, in one pass, each cell that has just one candidate. Returns the first cell filled.
    pub fn place_naked_singles(&mut self) -> Option<u8> {
        // Most passes find none, which a loop without branches shows sooner.
        let all = self.candidates[..self.layout.cells()].iter();
        if !all.fold(false, |any, &set| any | is_single(set)) {
            return None;
        }
        let mut first = None;
        for cell in self.cells() {
            if is_single(self.candidates(cell)) {
                self.place(cell, lowest_digit(self.candidates(cell)));
                first.get_or_insert(cell);
            }
        }
        first
    }

    /// Returns the first of the empty cells with the fewest candidates.
    pub fn tightest_cell(&self) -> Option<u8> {
        // Each cell gets a rank with its count in the high byte, so that this needs no branch.
        let mut best = u16::MAX;
        for cell in 0..self.layout.cells().min(MAX_CELLS) {
            let rank = (self.candidates[cell].count_ones() as u16) << 8 | cell as u16;
            best = best.min(if self.digits[cell] == 0 { rank } else { u16::MAX });
        }
        (best != u16::MAX).then_some(best as u8)
    }

    /// Fills a whole grid at random. Returns `None` if the guesses run out.
    pub fn random_answer(layout: &Layout, stream: &mut Stream) -> Option<Vec<u8>> {
        let mut guesses = GUESSES_PER_CELL * layout.cells();
        let mut pick =
            |_, options: Set| bits(options).nth(stream.below(options.count_ones() as usize));
        Board::new(layout, &Cages::default(), &[]).fill(&mut pick, &mut guesses)
    }

    /// Returns whether a few guesses find a filling other than `answer`. Cage sums are ignored.
    pub fn shows_rival(&self, answer: &[u8]) -> bool {
        let mut wrong_first = |cell: u8, options: Set| {
            bits(options & !only(answer[usize::from(cell)])).chain(bits(options)).next()
        };
        let mut guesses = RIVAL_GUESSES;
        let filling = self.clone().fill(&mut wrong_first, &mut guesses);
        filling.is_some_and(|filling| filling != answer)
    }

    /// Places singles until there are no more.
    fn place_all_singles(&mut self) {
        loop {
            let is_stuck = self.place_naked_singles().is_none()
                && self.place_hidden_singles(&self.layout.units).is_none();
            if is_stuck {
                return;
            }
        }
    }

    /// Returns the first filling that backtracking finds before `guesses` counts down to zero.
    /// `pick` chooses among the candidates that a cell has left, and returns the index of its bit.
    fn fill(
        mut self,
        pick: &mut impl FnMut(u8, Set) -> Option<usize>,
        guesses: &mut usize,
    ) -> Option<Vec<u8>> {
        self.place_all_singles();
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
