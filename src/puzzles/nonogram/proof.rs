//! Proves a nonogram from its clues alone.

use super::v1::{Bitmap, Solver, Version};
use crate::puzzles::logic::{Options, Rule, climb, only_solution};
use crate::puzzles::simple::VerifyError;

const WHITE: Options = 0b01;
const BLACK: Options = 0b10;

/// A clue as a pattern such as `.##.###.`, which a line is matched against cell by cell. A white
/// step may be stayed on, and a black one may not.
struct Pattern {
    cells: Vec<usize>,
    /// The black steps have their bits set. There are `last + 1` steps.
    black: u64,
    last: u32,
}

impl Pattern {
    fn new(clue: &[u8], cells: Vec<usize>) -> Self {
        let (mut black, mut last) = (0, 0);
        for &block in clue {
            black |= ((1 << block) - 1) << (last + 1);
            last += u32::from(block) + 1;
        }
        Self { cells, black, last }
    }

    fn steps_for(&self, options: Options) -> u64 {
        let white = !self.black & ((2 << self.last) - 1);
        let of = |colour: Options, steps: u64| if options & colour == 0 { 0 } else { steps };
        of(WHITE, white) | of(BLACK, self.black)
    }
}

impl Rule for Pattern {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, options: &mut [Options]) {
        let mut reached = Vec::with_capacity(options.len());
        let mut steps = 1;
        for &own in options.iter() {
            steps = (steps << 1 | (steps & !self.black)) & self.steps_for(own);
            reached.push(steps);
        }
        let mut leading_on = 1 << self.last | (1 << self.last) >> 1;
        for (own, reached) in options.iter_mut().zip(reached).rev() {
            let steps = reached & leading_on;
            let of = |colour: Options| if steps & self.steps_for(colour) == 0 { 0 } else { colour };
            *own = of(WHITE) | of(BLACK);
            leading_on = steps >> 1 | (steps & !self.black);
        }
    }
}

/// Returns the only picture that has these clues, which are those of the rows and then the columns.
fn only_picture(clues: &[Vec<u8>], [columns, rows]: [usize; 2]) -> Result<Bitmap, VerifyError> {
    let cells = |line: usize| match line.checked_sub(rows) {
        None => (line * columns..(line + 1) * columns).collect(),
        Some(column) => (column..rows * columns).step_by(columns).collect(),
    };
    let patterns: Vec<_> =
        clues.iter().enumerate().map(|(line, clue)| Pattern::new(clue, cells(line))).collect();
    let values = only_solution(vec![WHITE | BLACK; columns * rows], &patterns)?;
    let row = |values: &[u8]| {
        values.iter().enumerate().map(|(column, &value)| u64::from(value) << column).sum()
    };
    Ok(Bitmap { columns, rows: values.chunks(columns).map(row).collect() })
}

pub fn verify(Version { bitmap, grading, .. }: &Version) -> Result<(), VerifyError> {
    let clues = bitmap.clues();
    if only_picture(&clues, bitmap.size())? != *bitmap {
        return Err(VerifyError("its picture is not its solution"));
    }
    let mut solver = Solver::new(&clues, bitmap.rows.len());
    let is_of_level = climb(&mut solver, grading.level).is_exactly(grading.level);
    if !is_of_level || !bitmap.rows.iter().zip(&solver.lines).all(|(&row, line)| row == line.filled)
    {
        return Err(VerifyError("the techniques of its level are not just those that solve it"));
    }
    Ok(())
}
