//! A cage, and all the ways of filling it.

use std::rc::Rc;

use crate::puzzles::logic::Digits;

pub const MAX_CAGE: usize = 4;

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Add = 0,
    Subtract = 1,
    Multiply = 2,
    Divide = 3,
    /// A cage of one cell just shows its digit.
    Given = 4,
}

impl Operation {
    /// Returns what these digits make, if the operation can be used on them.
    pub fn target(self, digits: &[usize]) -> Option<usize> {
        match (self, digits) {
            (Self::Given, &[digit]) => Some(digit),
            (Self::Add, [_, _, ..]) => Some(digits.iter().sum()),
            (Self::Multiply, [_, _, ..]) => Some(digits.iter().product()),
            (Self::Subtract, &[a, b]) => Some(a.abs_diff(b)),
            (Self::Divide, &[a, b]) if a.max(b) % a.min(b) == 0 => Some(a.max(b) / a.min(b)),
            _ => None,
        }
    }

    /// Returns the digits that could finish a cage whose other cells make `so_far`, or else 0.
    fn last_digits(self, target: usize, so_far: usize) -> [usize; 2] {
        let quotient = |a: usize, b: usize| if a.is_multiple_of(b) { a / b } else { 0 };
        match self {
            Self::Add | Self::Given => [target.saturating_sub(so_far), 0],
            Self::Multiply => [quotient(target, so_far), 0],
            Self::Subtract => [so_far + target, so_far.saturating_sub(target)],
            Self::Divide => [so_far * target, quotient(so_far, target)],
        }
    }
}

/// Digits for each cell of a cage, side by side, so that one step can test or join them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filling(pub u64);

impl Filling {
    pub fn with(self, place: usize, digits: Digits) -> Self {
        Self(self.0 | u64::from(digits) << (Digits::BITS as usize * place))
    }

    pub fn at(self, place: usize) -> Digits {
        (self.0 >> (Digits::BITS as usize * place)) as Digits
    }

    pub fn is_within(self, marks: Self) -> bool {
        self.0 & !marks.0 == 0
    }

    /// Returns the digits of all its cells together.
    pub fn digits(self) -> Digits {
        (0..MAX_CAGE).fold(0, |digits, place| digits | self.at(place))
    }
}

/// Up to four cells, in reading order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cells {
    cells: [usize; MAX_CAGE],
    count: usize,
}

impl Cells {
    pub fn with(mut self, cell: usize) -> Self {
        self.cells[self.count] = cell;
        self.count += 1;
        self.cells[..self.count].sort_unstable();
        self
    }
}

impl std::ops::Deref for Cells {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.cells[..self.count]
    }
}

#[derive(Debug)]
pub struct Cage {
    pub cells: Cells,
    pub operation: Operation,
    pub target: usize,
    /// Every filling that makes the target, and repeats no digit in a row or a column.
    pub ways: Vec<Filling>,
    /// The rows and columns that it lies in, each with all the marks of its cells there.
    pub lines: Vec<(usize, Filling)>,
}

impl Cage {
    pub fn new(size: usize, cells: Cells, operation: Operation, target: usize) -> Rc<Self> {
        let mut lines: Vec<(usize, Filling)> = Vec::with_capacity(cells.len() + 1);
        for (place, cell) in cells.iter().enumerate() {
            for line in [cell / size, size + cell % size] {
                match lines.iter_mut().find(|(known, _)| *known == line) {
                    Some((_, part)) => *part = part.with(place, Digits::MAX),
                    None => lines.push((line, Filling::default().with(place, Digits::MAX))),
                }
            }
        }
        let mut cage = Self { cells, operation, target, ways: Vec::with_capacity(16), lines };
        cage.add_ways(size, Filling::default(), 0, usize::from(operation == Operation::Multiply));
        Rc::new(cage)
    }

    /// Adds the ways that begin with `start`, whose `filled` cells make `so_far`.
    fn add_ways(&mut self, size: usize, start: Filling, filled: usize, so_far: usize) {
        let own_lines = self.lines.iter().filter(|(_, part)| part.at(filled) != 0);
        let taken = Filling(start.0 & own_lines.fold(0, |all, (_, part)| all | part.0)).digits();
        let is_free = |digit: &usize| (1..=size).contains(digit) && taken & 1 << digit == 0;
        if filled + 1 == self.cells.len() {
            for digit in self.operation.last_digits(self.target, so_far).into_iter().filter(is_free)
            {
                self.ways.push(start.with(filled, 1 << digit));
            }
            return;
        }
        for digit in (1..=size).filter(is_free) {
            let (next, may_go_on) = match self.operation {
                Operation::Multiply => (so_far * digit, self.target.is_multiple_of(so_far * digit)),
                Operation::Add => (so_far + digit, so_far + digit < self.target),
                _ => (digit, true),
            };
            if may_go_on {
                self.add_ways(size, start.with(filled, 1 << digit), filled + 1, next);
            }
        }
    }
}
