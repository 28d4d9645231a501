//! A square of white and black cells that looks the same upside down.

use super::bank::MAX_LENGTH;

pub const MAX_SIZE: usize = MAX_LENGTH;

/// A run of two or more white cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Cells are numbered row by row.
    pub first: usize,
    /// What is added to a cell's number to get the next one's.
    pub step: usize,
    pub length: usize,
}

impl Run {
    #[inline]
    pub fn cell(self, position: usize) -> usize {
        self.first + position * self.step
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |position| self.cell(position))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub size: usize,
    /// The rows and then the columns. Each has a bit for each of its white cells.
    pub lines: [[u16; MAX_SIZE]; 2],
}

/// Lists the start and the length of each stretch of white cells in a line.
#[inline]
pub fn stretches(line: u16) -> impl Iterator<Item = (usize, usize)> {
    let mut rest = u32::from(line);
    std::iter::from_fn(move || {
        if rest == 0 {
            return None;
        }
        let start = rest.trailing_zeros();
        let carried = rest + (1 << start);
        rest &= carried;
        Some((start as usize, (carried.trailing_zeros() - start) as usize))
    })
}

impl Pattern {
    /// `is_white` gets a row and a column.
    pub fn new(size: usize, is_white: impl Fn(usize, usize) -> bool) -> Self {
        let mut lines = [[0; MAX_SIZE]; 2];
        for row in 0..size {
            for column in (0..size).filter(|&column| is_white(row, column)) {
                lines[0][row] |= 1 << column;
                lines[1][column] |= 1 << row;
            }
        }
        Self { size, lines }
    }

    pub fn is_white(&self, row: usize, column: usize) -> bool {
        self.lines[0][row] >> column & 1 == 1
    }

    /// Changes the colour of a cell, and of the one opposite.
    pub fn flip(&mut self, row: usize, column: usize) {
        let opposite = [self.size - 1 - row, self.size - 1 - column];
        let count = if opposite == [row, column] { 1 } else { 2 };
        for [row, column] in [[row, column], opposite].into_iter().take(count) {
            self.lines[0][row] ^= 1 << column;
            self.lines[1][column] ^= 1 << row;
        }
    }

    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (lines, [across, step]) in self.lines.iter().zip([[self.size, 1], [1, self.size]]) {
            for (index, &line) in lines.iter().enumerate() {
                for (start, length) in stretches(line).filter(|&(_, length)| length > 1) {
                    runs.push(Run { first: index * across + start * step, step, length });
                }
            }
        }
        runs
    }

    /// Whether its white cells are one piece that reaches all four edges.
    pub fn is_whole(&self) -> bool {
        let rows = &self.lines[0];
        let mut reached = [0; MAX_SIZE];
        reached[0] = rows[0] & rows[0].wrapping_neg();
        loop {
            let before = reached;
            for row in 0..self.size {
                let beside = reached[row] << 1 | reached[row] >> 1;
                let above = reached[row.saturating_sub(1)];
                let below = reached[(row + 1).min(self.size - 1)];
                reached[row] |= (beside | above | below) & rows[row];
            }
            if reached == before {
                return reached == *rows && rows[0] != 0 && self.lines[1][0] != 0;
            }
        }
    }
}
