//! Proves a calcudoku from its cages alone.

use super::v1::{Cage, Clue, Layout, Operation, Puzzle};
use crate::puzzles::Level;
use crate::puzzles::logic::{Options, Rule, climb, only_solution};
use crate::puzzles::simple::VerifyError;

/// A cage with every choice of digits that makes its target, or without those a row or a column.
struct Group {
    cells: Vec<usize>,
    choices: Option<Vec<[Options; 4]>>,
}

fn makes(clue: &Clue, digits: &[usize]) -> bool {
    let target = clue.target;
    match (clue.operation, digits) {
        (Operation::Given, &[digit]) => digit == target,
        (Operation::Add, [_, _, ..]) => digits.iter().sum::<usize>() == target,
        (Operation::Multiply, [_, _, ..]) => digits.iter().product::<usize>() == target,
        (Operation::Subtract, &[a, b]) => a + target == b || b + target == a,
        (Operation::Divide, &[a, b]) => a * target == b || b * target == a,
        _ => false,
    }
}

/// Adds each choice of digits that begins with `digits`, and makes the target.
fn add_choices(clue: &Clue, size: usize, digits: &mut Vec<usize>, choices: &mut Vec<[Options; 4]>) {
    let is_last = digits.len() + 1 == clue.cells.len();
    for digit in 1..=size {
        digits.push(digit);
        if !is_last && (clue.operation != Operation::Multiply || clue.target.is_multiple_of(digit))
        {
            add_choices(clue, size, digits, choices);
        } else if is_last && makes(clue, digits) {
            choices
                .push(std::array::from_fn(|place| digits.get(place).map_or(0, |digit| 1 << digit)));
        }
        digits.pop();
    }
}

fn cage_group(clue: &Clue, size: usize) -> Group {
    let mut choices = Vec::new();
    add_choices(clue, size, &mut Vec::new(), &mut choices);
    for (second, b) in clue.cells.iter().enumerate() {
        for (first, a) in clue.cells[..second].iter().enumerate() {
            if a / size == b / size || a % size == b % size {
                choices.retain(|choice| choice[first] != choice[second]);
            }
        }
    }
    Group { cells: clue.cells.to_vec(), choices: Some(choices) }
}

/// A line has each digit exactly once.
fn narrow_line(options: &mut [Options]) {
    let (mut anywhere, mut twice, mut placed) = (0, 0, 0);
    for &own in options.iter() {
        twice |= anywhere & own;
        anywhere |= own;
        placed |= if own.is_power_of_two() { own } else { 0 };
    }
    if anywhere.count_ones() as usize != options.len() {
        return options.fill(0);
    }
    for own in options.iter_mut().filter(|own| !own.is_power_of_two()) {
        *own &= if *own & !twice != 0 { !twice } else { !placed };
    }
}

impl Rule for Group {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, options: &mut [Options]) {
        let Some(choices) = &self.choices else { return narrow_line(options) };
        let barred: [Options; 4] =
            std::array::from_fn(|place| options.get(place).map_or(0, |own| !own));
        let mut possible = [0; 4];
        for choice in choices {
            let is_open = (0..4).fold(0, |clash, place| clash | choice[place] & barred[place]) == 0;
            possible = std::array::from_fn(|place| {
                possible[place] | (choice[place] * Options::from(is_open))
            });
        }
        options.copy_from_slice(&possible[..options.len()]);
    }
}

/// Cells are in one piece if no part of them is apart from all the rest.
fn is_one_piece(cells: &[usize], size: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let mut joined = cells[..1].to_vec();
    while let Some(&next) = cells
        .iter()
        .find(|cell| !joined.contains(cell) && joined.iter().any(|&own| touch(own, **cell)))
    {
        joined.push(next);
    }
    joined.len() == cells.len()
}

fn check_cages(puzzle: &Puzzle, operations: &[Operation]) -> Result<(), VerifyError> {
    let mut cages_of = vec![0; puzzle.size * puzzle.size];
    for cage in &puzzle.cages {
        if !is_one_piece(&cage.cells, puzzle.size) {
            return Err(VerifyError("a cage is in several pieces"));
        }
        if cage.operation != Operation::Given && !operations.contains(&cage.operation) {
            return Err(VerifyError("a cage has an operation that was not chosen"));
        }
        cage.cells.iter().for_each(|&cell| cages_of[cell] += 1);
    }
    if cages_of.iter().any(|&cages| cages != 1) {
        return Err(VerifyError("a cell is not in exactly one cage"));
    }
    Ok(())
}

pub fn verify(puzzle: &Puzzle, operations: &[Operation], level: Level) -> Result<(), VerifyError> {
    check_cages(puzzle, operations)?;
    let size = puzzle.size;
    let mut groups = Vec::from_iter(puzzle.cages.iter().map(|cage| cage_group(cage, size)));
    for line in 0..size {
        groups.push(Group { cells: (line * size..(line + 1) * size).collect(), choices: None });
        groups.push(Group { cells: (line..size * size).step_by(size).collect(), choices: None });
    }
    let any_digit = (1..=size).map(|digit| 1 << digit).sum();
    if only_solution(vec![any_digit; size * size], &groups)? != puzzle.answer {
        return Err(VerifyError("its answer is not its solution"));
    }

    let cage = |clue: &Clue| Cage::new(size, clue.cells, clue.operation, clue.target);
    let layout = Layout::new(size, puzzle.cages.iter().map(cage).collect());
    let mut solver = layout.solver();
    let is_of_level = climb(&mut solver, level).is_exactly(level) && puzzle.grading.level == level;
    let found = solver.marks.digits.iter().map(|digits| digits.trailing_zeros() as u8);
    if !is_of_level || !found.eq(puzzle.answer.iter().copied()) {
        return Err(VerifyError("the techniques of its level are not just those that solve it"));
    }
    Ok(())
}
