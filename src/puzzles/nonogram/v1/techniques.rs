//! The ladder of techniques for nonograms. Each looks at one line, and sees more of it than the last.

use super::bitmap::Bitmap;
use super::line::{Cells, Line};
use crate::puzzles::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::puzzles::logic::{Board, Climb, Rung, Units, climb};
use crate::puzzles::v1::wide_bits;

/// With this few blocks left to place, it is plain which one a filled cell belongs to.
const FEW_BLOCKS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Overlap,
    Finished,
    Edge,
    Anchor,
    Gaps,
    FewBlocks,
    Reach,
    WholeLine,
}

pub const LADDER: &[Rung<Technique>] = &[
    Rung::new(Technique::Finished, "finished", Beginner, 1),
    Rung::new(Technique::Overlap, "overlap", Beginner, 2),
    Rung::new(Technique::Edge, "edge", Easy, 3),
    Rung::new(Technique::Anchor, "anchor", Easy, 4),
    Rung::new(Technique::Gaps, "gaps", Medium, 5),
    Rung::new(Technique::FewBlocks, "few-blocks", Hard, 8),
    Rung::new(Technique::Reach, "reach", Expert, 12),
    Rung::new(Technique::WholeLine, "whole-line", Expert, 20),
];

impl Technique {
    /// Returns the cells that it can fill, and those that it can cross out.
    pub fn deduce(self, clue: &[u8], line: Line) -> [Cells; 2] {
        let settled = line.at_ends(line.filled | line.crossed);
        let seen = match self {
            Self::Finished => return counted(clue, line),
            Self::Overlap => line.seen(0, line.at_ends(line.crossed)),
            Self::Edge => line.seen(settled, settled),
            Self::Anchor => line.seen(line.near_ends(clue), settled),
            Self::Gaps => line.seen(settled, Cells::MAX),
            Self::FewBlocks if line.blocks_left(clue) > FEW_BLOCKS => return [0, 0],
            Self::FewBlocks => line,
            Self::Reach | Self::WholeLine => line,
        };
        let starts = seen.starts(clue);
        match self {
            Self::Gaps => [starts.overlap(), starts.never_filled()],
            Self::WholeLine => [starts.never_empty(), starts.never_filled()],
            _ => [starts.overlap(), starts.out_of_reach()],
        }
    }
}

/// Finishes a line that has all its filled cells, or all its empty ones.
fn counted(clue: &[u8], line: Line) -> [Cells; 2] {
    let missing =
        clue.iter().map(|&block| u32::from(block)).sum::<u32>() - line.filled.count_ones();
    match missing {
        0 => [0, line.open()],
        _ if missing == line.open().count_ones() => [line.open(), 0],
        _ => [0, 0],
    }
}

/// The units are the rows, and then the columns.
pub struct Solver<'a> {
    clues: &'a [Vec<u8>],
    rows: usize,
    pub lines: Vec<Line>,
}

impl<'a> Solver<'a> {
    pub fn new(clues: &'a [Vec<u8>], rows: usize) -> Self {
        let length = |unit: usize| if unit < rows { clues.len() - rows } else { rows };
        let lines = (0..clues.len()).map(|unit| Line { length: length(unit), ..Line::default() });
        Self { clues, rows, lines: lines.collect() }
    }
}

/// Climbs the ladder from a picture's clues, and returns the cells of each row that stay open.
pub fn solve(bitmap: &Bitmap, top: Level) -> (Climb, Vec<Cells>) {
    let clues = bitmap.clues();
    let mut solver = Solver::new(&clues, bitmap.rows.len());
    let climb = climb(&mut solver, top);
    (climb, solver.lines[..solver.rows].iter().map(|line| line.open()).collect())
}

impl Board for Solver<'_> {
    type Technique = Technique;
    const LADDER: &'static [Rung<Technique>] = LADDER;

    fn units(&self) -> Units {
        (1 << self.lines.len()) - 1
    }

    fn apply(&mut self, technique: Technique, unit: usize) -> Units {
        let line = self.lines[unit];
        if line.open() == 0 {
            return 0;
        }
        let [filled, crossed] =
            technique.deduce(&self.clues[unit], line).map(|cells| cells & line.open());
        if filled | crossed == 0 {
            return 0;
        }
        self.lines[unit].filled |= filled;
        self.lines[unit].crossed |= crossed;
        let (first_crossing, place) =
            if unit < self.rows { (self.rows, unit) } else { (0, unit - self.rows) };
        for cell in wide_bits((filled | crossed).into()) {
            let crossing = &mut self.lines[first_crossing + cell];
            crossing.filled |= (filled >> cell & 1) << place;
            crossing.crossed |= (crossed >> cell & 1) << place;
        }
        Units::from(filled | crossed) << first_crossing | 1 << unit
    }

    fn doubt(&self) -> usize {
        self.lines[..self.rows].iter().map(|line| line.open().count_ones() as usize).sum()
    }
}
