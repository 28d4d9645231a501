//! Fills a pattern with digits, and changes those that the techniques cannot find.

use super::combinations::ALL_DIGITS;
use super::pattern::{Pattern, Runs};
use super::techniques::Solver;
use crate::puzzles::Level;
use crate::puzzles::logic::{Climb, Digits, Draft, climb, digits_in, is_single, tune};
use crate::puzzles::v1::wide_bits;
use crate::random::Stream;

/// For each level: the longest run, and the largest share of white cells inside the grid.
pub const MAX_RUNS: [usize; 5] = [5, 6, 7, 8, 9];
const WHITE_SHARES: [f64; 5] = [0.62, 0.65, 0.66, 0.67, 0.67];
/// A beginner is given one digit in this many.
const CELLS_PER_GIVEN: usize = 9;
/// How many changes may bring no progress before another pattern is tried.
const MIN_PATIENCE: usize = 300;
const PATIENCE_PER_CELL: usize = 3;
/// How often a change moves from the open cell to another in its run, and how often it takes a second.
const BESIDE_SHARE: f64 = 0.25;
const SECOND_SHARE: f64 = 0.6;

pub struct Grid {
    pub pattern: Pattern,
    pub runs: Runs,
    pub is_given: Vec<bool>,
}

#[derive(Clone)]
pub struct Filling<'a> {
    grid: &'a Grid,
    /// A cell that is not white has 0.
    pub answer: Vec<u8>,
    pub sums: Vec<usize>,
}

impl Grid {
    pub fn design(size: [usize; 2], level: Level, stream: &mut Stream) -> Option<Self> {
        let index = level as usize;
        let pattern = Pattern::design(size, MAX_RUNS[index], WHITE_SHARES[index], stream)?;
        let mut is_given = vec![false; pattern.is_white.len()];
        if level == Level::Beginner {
            let white = Vec::from_iter(pattern.white_cells());
            for stretch in white.chunks_exact(CELLS_PER_GIVEN) {
                is_given[*stream.pick(stretch)] = true;
            }
        }
        Some(Self { runs: pattern.runs(), pattern, is_given })
    }

    /// Returns digits that make a puzzle of the level, if they are found soon enough.
    pub fn fill(&self, level: Level, stream: &mut Stream) -> Option<(Filling<'_>, Climb)> {
        let answer = vec![0; self.is_given.len()];
        let mut filling = Filling { grid: self, answer, sums: vec![0; self.runs.spans.len()] };
        let white = Vec::from_iter(self.pattern.white_cells());
        for &cell in &white {
            filling.change(cell, stream)?;
        }
        tune(filling, level, MIN_PATIENCE + PATIENCE_PER_CELL * white.len(), stream)
    }
}

fn pick(digits: Digits, stream: &mut Stream) -> Option<usize> {
    digits_in(digits).nth(stream.below(digits.count_ones() as usize))
}

impl Filling<'_> {
    fn runs_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        wide_bits(self.grid.runs.units_of[cell])
    }

    /// Returns the digits that neither of a cell's runs has yet.
    fn free_digits(&self, cell: usize) -> Digits {
        let cells = self.runs_of(cell).flat_map(|run| self.grid.runs.spans[run].cells());
        cells.fold(ALL_DIGITS, |free, other| free & !(1 << self.answer[other]))
    }

    fn set(&mut self, cell: usize, digit: usize) {
        for run in self.runs_of(cell) {
            self.sums[run] = self.sums[run] + digit - usize::from(self.answer[cell]);
        }
        self.answer[cell] = digit as u8;
    }

    /// Gives a cell another digit, if its runs leave any.
    fn change(&mut self, cell: usize, stream: &mut Stream) -> Option<()> {
        self.set(cell, pick(self.free_digits(cell), stream)?);
        Some(())
    }

    fn in_run_with(&self, cell: usize, stream: &mut Stream) -> Option<usize> {
        let span = self.grid.runs.spans[self.runs_of(cell).nth(stream.below(2))?];
        span.cells().nth(stream.below(span.length))
    }
}

impl Draft for Filling<'_> {
    fn solve(&self, top: Level) -> (Climb, Vec<Digits>) {
        let start = |(&digit, &is_given): (&u8, &bool)| {
            if is_given || digit == 0 { 1 << digit } else { ALL_DIGITS }
        };
        let marks = self.answer.iter().zip(&self.grid.is_given).map(start).collect();
        let mut solver = Solver::new(&self.grid.runs, &self.sums, marks);
        (climb(&mut solver, top), solver.marks.digits)
    }

    fn altered(&self, marks: &[Digits], stream: &mut Stream) -> Option<Self> {
        let mut cells = Vec::from_iter((0..marks.len()).filter(|&cell| !is_single(marks[cell])));
        if cells.is_empty() {
            cells.extend(self.grid.pattern.white_cells());
        }
        let mut cell = *stream.pick(&cells);
        if stream.chance(BESIDE_SHARE) {
            cell = self.in_run_with(cell, stream)?;
        }
        let mut other = self.clone();
        other.change(cell, stream)?;
        if stream.chance(SECOND_SHARE) {
            other.change(self.in_run_with(cell, stream)?, stream)?;
        }
        Some(other)
    }
}
