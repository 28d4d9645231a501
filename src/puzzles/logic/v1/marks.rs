//! Pencil marks, and the techniques for any cells whose digits must differ.

use super::ladder::Units;
use crate::puzzles::v1::wide_bits;

/// A set of digits, in which digit `d` is bit `d`.
pub type Digits = u16;

const MAX_SPAN: usize = 9;

pub const fn digits_to(highest: usize) -> Digits {
    (2 << highest) - 2
}

pub fn digits_in(digits: Digits) -> impl Iterator<Item = usize> {
    wide_bits(digits.into())
}

pub fn is_single(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// Cells in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: usize,
    pub step: usize,
    pub length: usize,
}

impl Span {
    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |index| self.first + index * self.step)
    }
}

/// The digits that each cell may still hold. A cell with one mark counts as filled in.
pub struct Marks<'a> {
    pub digits: Vec<Digits>,
    /// For each cell, the units that are worth another look when it changes.
    units_of: &'a [Units],
    touched: Units,
}

impl<'a> Marks<'a> {
    pub fn new(digits: Vec<Digits>, units_of: &'a [Units]) -> Self {
        Self { digits, units_of, touched: 0 }
    }

    pub fn keep(&mut self, cell: usize, digits: Digits) {
        if self.digits[cell] & !digits != 0 {
            self.digits[cell] &= digits;
            self.touched |= self.units_of[cell];
        }
    }

    /// Returns the units that were touched since the last call.
    pub fn take_touched(&mut self) -> Units {
        std::mem::take(&mut self.touched)
    }

    /// Counts the marks beyond one in each cell.
    pub fn doubt(&self) -> usize {
        self.digits.iter().map(|digits| digits.count_ones().saturating_sub(1) as usize).sum()
    }

    /// Returns the digits that are filled in.
    pub fn placed(&self, span: Span) -> Digits {
        let own = |digits: Digits| if is_single(digits) { digits } else { 0 };
        span.cells().fold(0, |placed, cell| placed | own(self.digits[cell]))
    }

    /// Lists the cells that are not filled in, and says how many those are.
    pub fn open(&self, span: Span) -> ([usize; MAX_SPAN], usize) {
        let mut open = [0; MAX_SPAN];
        let mut count = 0;
        for cell in span.cells().filter(|&cell| !is_single(self.digits[cell])) {
            open[count] = cell;
            count += 1;
        }
        (open, count)
    }

    /// Keeps only these digits in the cells that are not filled in.
    pub fn keep_in_open(&mut self, span: Span, digits: Digits) {
        for cell in span.cells() {
            if !is_single(self.digits[cell]) {
                self.keep(cell, digits);
            }
        }
    }

    pub fn strike_repeats(&mut self, span: Span) {
        self.keep_in_open(span, !self.placed(span));
    }

    /// Fills in each of the `required` digits that only one cell can hold.
    pub fn place_hidden(&mut self, span: Span, required: Digits) {
        let (mut once, mut twice) = (0, 0);
        for cell in span.cells() {
            twice |= once & self.digits[cell];
            once |= self.digits[cell];
        }
        for cell in span.cells() {
            let hidden = self.digits[cell] & required & !twice;
            if hidden != 0 {
                self.keep(cell, hidden);
            }
        }
    }

    /// Finds `size` cells that share only that many digits, and strikes those from the other cells.
    pub fn strike_by_set(&mut self, span: Span, size: u32) {
        let (open, count) = self.open(span);
        let open = &open[..count];
        if count <= size as usize {
            return;
        }
        // In a pair or a triple, two of the cells show all its digits between them.
        for (index, &first) in open.iter().enumerate() {
            for &second in &open[..index] {
                let set = self.digits[first] | self.digits[second];
                if set.count_ones() == size {
                    self.strike_if_filled(open, set);
                }
            }
        }
    }

    fn strike_if_filled(&mut self, cells: &[usize], set: Digits) {
        let within = cells.iter().filter(|&&cell| self.digits[cell] & !set == 0).count();
        if within == set.count_ones() as usize {
            for &cell in cells {
                if self.digits[cell] & !set != 0 {
                    self.keep(cell, !set);
                }
            }
        }
    }
}
