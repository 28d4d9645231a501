//! The size of each puzzle of a section, and the puzzle that is kept.

use super::make::Grid;
use super::techniques::LADDER;
use crate::puzzles::Level;
use crate::puzzles::logic::{Grading, Span};
use crate::puzzles::simple::Slot;
use crate::random::Stream;

/// Sizes count the top row and the left column, which hold only sums.
pub const MIN_SIDE: usize = 5;
/// The shorter side and the longer. The largest grid has at most 124 runs, each a unit on the ladder.
pub const MAX_SIZE: [usize; 2] = [13, 17];
const USUAL_SIZES: [[usize; 2]; 5] = [[7, 7], [8, 9], [10, 11], [11, 14], [13, 17]];
/// Up to this age, the first two levels get the smallest grids.
const CHILD: u32 = 8;
/// A size that nobody gave has cells of at least this many points, or this many times large print's type.
const MIN_CELL: f64 = 27.0;
const LARGE_PRINT_CELL: f64 = 2.7;

/// It is kept in bytes, since a large book holds nearly a million.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    span: [u8; 3],
    pub sum: u8,
}

impl Run {
    pub fn new(Span { first, step, length }: Span, sum: usize) -> Self {
        Self { span: [first, step, length].map(|part| part as u8), sum: sum as u8 }
    }

    pub fn span(self) -> Span {
        let [first, step, length] = self.span.map(usize::from);
        Span { first, step, length }
    }
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub columns: usize,
    /// These have 0 for a cell that is not white, and for one that is not given.
    pub answer: Vec<u8>,
    pub givens: Vec<u8>,
    /// Those across come before those down.
    pub runs: Vec<Run>,
    pub grading: Grading,
}

/// Returns the columns and rows that suit a level, an age and the room.
pub fn usual_size(slot: &Slot<'_>, age: Option<u32>) -> [usize; 2] {
    let level = slot.grade.level;
    let [mut columns, mut rows] = match (level, age) {
        (Level::Beginner, Some(..=CHILD)) => [MIN_SIDE; 2],
        (Level::Easy, Some(..=CHILD)) => [MIN_SIDE, MIN_SIDE + 1],
        _ => USUAL_SIZES[level as usize],
    };
    if slot.room.width > slot.room.height {
        (columns, rows) = (rows, columns);
    }
    let cell = slot.promised_type.map_or(MIN_CELL, |size| MIN_CELL.max(LARGE_PRINT_CELL * size));
    let fitted =
        |cells: usize, length: f64| cells.min((length / cell - 0.4) as usize).max(MIN_SIDE);
    [fitted(columns, slot.room.width), fitted(rows, slot.room.height)]
}

pub fn generate(size: [usize; 2], level: Level, stream: &mut Stream) -> Option<Puzzle> {
    let grid = Grid::design(size, level, stream)?;
    let (filling, climb) = grid.fill(level, stream)?;
    let given = |(&digit, &is_given): (&u8, &bool)| if is_given { digit } else { 0 };
    Some(Puzzle {
        columns: size[0],
        givens: filling.answer.iter().zip(&grid.is_given).map(given).collect(),
        runs: grid
            .runs
            .spans
            .iter()
            .zip(filling.sums)
            .map(|(&span, sum)| Run::new(span, sum))
            .collect(),
        answer: filling.answer,
        grading: climb.grading(LADDER),
    })
}
