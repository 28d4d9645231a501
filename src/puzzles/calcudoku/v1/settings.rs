//! The size and the level of each puzzle of a section.

use std::ops::RangeInclusive;

use super::cage::{Cells, Operation};
use super::make::Cutter;
use super::techniques::LADDER;
use crate::puzzles::Level;
use crate::puzzles::logic::Grading;
use crate::puzzles::simple::Slot;
use crate::random::Stream;
use crate::sorting::Sort;

pub const SIZES: RangeInclusive<usize> = 3..=9;
const USUAL_SIZES: [usize; 5] = [4, 5, 6, 7, 9];
/// Up to these ages, the first two levels get a grid that is one size smaller.
const CHILD: [u32; 2] = [5, 8];
/// A size that nobody gave has cells of at least this many points, or this many times large print's type.
const MIN_CELL: f64 = 34.0;
const LARGE_PRINT_CELL: f64 = 3.1;

/// How many levels each size from 3 has. The rows go by the operations, as the bits of a number from
/// 1. Of these, at least a quarter of all tries succeed; any harder level is rare or impossible.
const LEVEL_COUNTS: [[usize; 7]; 15] = [
    [2, 4, 5, 5, 5, 5, 5], // +
    [2, 2, 4, 4, 4, 4, 4], // -
    [3, 5, 5, 5, 5, 5, 5], // + -
    [2, 3, 3, 4, 4, 4, 4], // x
    [2, 4, 4, 5, 5, 5, 5], // + x
    [3, 4, 4, 5, 5, 5, 5], // - x
    [3, 5, 5, 5, 5, 5, 5], // + - x
    [1, 2, 2, 2, 2, 2, 2], // /
    [2, 4, 5, 5, 5, 5, 5], // + /
    [2, 4, 4, 5, 5, 5, 5], // - /
    [3, 5, 5, 5, 5, 5, 5], // + - /
    [2, 3, 3, 4, 4, 4, 4], // x /
    [2, 4, 4, 5, 5, 5, 5], // + x /
    [3, 4, 4, 5, 5, 5, 5], // - x /
    [3, 5, 5, 5, 5, 5, 5], // + - x /
];

#[derive(Debug)]
pub struct Settings {
    pub size: Option<usize>,
    /// These are sorted, and differ.
    pub operations: Vec<Operation>,
    pub age: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub cells: Cells,
    pub operation: Operation,
    pub target: usize,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub size: usize,
    pub answer: Vec<u8>,
    /// These are in the order of their first cells.
    pub cages: Vec<Clue>,
    pub grading: Grading,
}

impl Settings {
    /// Returns the operations that a child of this age knows. No study backs these steps.
    pub fn operations_at(age: Option<u32>) -> Vec<Operation> {
        let all = [Operation::Add, Operation::Subtract, Operation::Multiply, Operation::Divide];
        match age {
            Some(..=6) => all[..1].to_vec(),
            Some(7..=8) => all[..2].to_vec(),
            _ => all.to_vec(),
        }
    }

    pub fn operation_bits(&self) -> usize {
        self.operations.iter().map(|&operation| 1 << operation as usize).sum()
    }

    pub fn hardest(&self, size: usize) -> Level {
        Level::ALL[LEVEL_COUNTS[self.operation_bits() - 1][size - SIZES.start()] - 1].1
    }

    pub fn hardest_of_any_size(&self) -> Level {
        SIZES.map(|size| self.hardest(size)).fold(Level::Beginner, Level::max)
    }

    /// A size that nobody gave is the nearest to the usual one that has the level.
    pub fn size_in(&self, slot: &Slot<'_>) -> usize {
        let level = slot.grade.level.min(self.hardest_of_any_size());
        let is_young = |&oldest: &u32| self.age.is_some_and(|age| age <= oldest);
        let usual = USUAL_SIZES[level as usize]
            - usize::from(CHILD.get(level as usize).is_some_and(is_young));
        let cell =
            slot.promised_type.map_or(MIN_CELL, |size| MIN_CELL.max(LARGE_PRINT_CELL * size));
        let wanted = usual.min((slot.room.min_side() / cell - 0.4) as usize);
        let sizes = SIZES.filter(|&size| self.hardest(size) >= level);
        self.size.or(sizes.min_by_key(|size| size.abs_diff(wanted))).unwrap_or(usual)
    }

    pub fn level_in(&self, slot: &Slot<'_>) -> Level {
        slot.grade.level.min(self.hardest(self.size_in(slot)))
    }

    pub fn generate(&self, size: usize, level: Level, stream: &mut Stream) -> Option<Puzzle> {
        let cutter = Cutter::new(size, level, &self.operations, stream);
        let (layout, climb) = cutter.cages(stream)?;
        let mut cages = Vec::with_capacity(layout.cages.len());
        for cage in &layout.cages {
            cages.push(Clue { cells: cage.cells, operation: cage.operation, target: cage.target });
        }
        cages.order_by_key(|cage| cage.cells[0]);
        let answer = cutter.answer.iter().map(|&digit| digit as u8).collect();
        Some(Puzzle { size, answer, cages, grading: climb.grading(LADDER) })
    }
}
