//! Proves a kakuro from its sums and givens alone.

use std::collections::BTreeSet;

use super::v1::{Puzzle, Runs, Solver};
use crate::puzzles::Level;
use crate::puzzles::logic::{Options, Rule, climb, only_solution};
use crate::puzzles::simple::VerifyError;

const ANY_DIGIT: Options = 0b11_1111_1110;
/// A cell that is not white has only the value 0.
const BLOCK: Options = 1;

struct Sum {
    cells: Vec<usize>,
    total: usize,
}

/// Tries a run's cells one by one. What follows depends only on the set of digits that are used.
struct Trial<'a> {
    options: &'a [Options],
    possible: Vec<Options>,
    works_after: Vec<Option<bool>>,
}

impl Trial<'_> {
    fn works(&mut self, used: Options, left: usize) -> bool {
        let place = used.count_ones() as usize;
        let Some(&own) = self.options.get(place) else { return left == 0 };
        if let Some(works) = self.works_after[usize::from(used)] {
            return works;
        }
        let mut works = false;
        for digit in (1..=left.min(9)).filter(|digit| (own & !used) >> digit & 1 == 1) {
            if self.works(used | 1 << digit, left - digit) {
                self.possible[place] |= 1 << digit;
                works = true;
            }
        }
        self.works_after[usize::from(used)] = Some(works);
        works
    }
}

impl Rule for Sum {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, options: &mut [Options]) {
        let works_after = vec![None; usize::from(ANY_DIGIT) + 1];
        let mut trial = Trial { possible: vec![0; options.len()], options, works_after };
        trial.works(0, self.total);
        let possible = trial.possible;
        options.copy_from_slice(&possible);
    }
}

/// Lists the stretches of white cells that a solver would see, across and down.
fn stretches(puzzle: &Puzzle) -> BTreeSet<Vec<usize>> {
    let cells = Vec::from_iter(0..puzzle.answer.len());
    let rows = cells.chunks(puzzle.columns).map(<[usize]>::to_vec);
    let columns =
        (0..puzzle.columns).map(|first| (first..cells.len()).step_by(puzzle.columns).collect());
    let mut stretches = BTreeSet::new();
    for line in rows.chain(columns) {
        stretches.extend(line.split(|&cell| puzzle.answer[cell] == 0).map(<[usize]>::to_vec));
    }
    stretches.remove(&Vec::new());
    stretches
}

fn check_pattern(puzzle: &Puzzle, sums: &[Sum]) -> Result<(), VerifyError> {
    let is_white: Vec<_> = puzzle.answer.iter().map(|&digit| digit > 0).collect();
    let rows: Vec<_> = is_white.chunks(puzzle.columns).collect();
    if rows[0].contains(&true) || rows.iter().any(|row| row[0]) {
        return Err(VerifyError("a run has no cell for its sum"));
    }
    let inside = rows[1..].iter().flat_map(|row| &row[1..]);
    if !inside.clone().eq(inside.rev()) {
        return Err(VerifyError("it is not symmetric"));
    }
    let runs: BTreeSet<_> = sums.iter().map(|sum| sum.cells.clone()).collect();
    if runs != stretches(puzzle) || runs.iter().any(|run| !(2..=9).contains(&run.len())) {
        return Err(VerifyError("a run has no sum, or is too short or too long"));
    }
    let mut apart = Vec::from_iter(runs);
    let mut joined = BTreeSet::from_iter(apart.pop().unwrap_or_default());
    while let Some(next) = apart.iter().position(|run| run.iter().any(|cell| joined.contains(cell)))
    {
        joined.extend(apart.swap_remove(next));
    }
    if apart.is_empty() { Ok(()) } else { Err(VerifyError("it is in several pieces")) }
}

pub fn verify(puzzle: &Puzzle, level: Level) -> Result<(), VerifyError> {
    let sums: Vec<_> = puzzle
        .runs
        .iter()
        .map(|run| Sum { cells: run.span().cells().collect(), total: run.sum.into() })
        .collect();
    check_pattern(puzzle, &sums)?;
    let start = |(&digit, &given): (&u8, &u8)| match (digit, given) {
        (0, _) => BLOCK,
        (_, 0) => ANY_DIGIT,
        _ => 1 << given,
    };
    let options: Vec<_> = puzzle.answer.iter().zip(&puzzle.givens).map(start).collect();
    if only_solution(options.clone(), &sums)? != puzzle.answer {
        return Err(VerifyError("its answer is not its solution"));
    }

    let runs = Runs::new(puzzle.runs.iter().map(|run| run.span()).collect(), options.len());
    let totals: Vec<_> = puzzle.runs.iter().map(|run| usize::from(run.sum)).collect();
    let mut solver = Solver::new(&runs, &totals, options);
    let is_of_level = climb(&mut solver, level).is_exactly(level) && puzzle.grading.level == level;
    let found = solver.marks.digits.iter().map(|digits| digits.trailing_zeros() as u8);
    if !is_of_level || !found.eq(puzzle.answer.iter().copied()) {
        return Err(VerifyError("the techniques of its level are not just those that solve it"));
    }
    Ok(())
}
