use rayon::prelude::*;

use super::is_allowed;
use super::lessons::EXAMPLES;
use super::proof::verify;
use super::v1::{ALL_DIGITS, LADDER, MAX_SUM, Puzzle, Runs, Solver, combinations, generate};
use crate::puzzles::Level;
use crate::puzzles::logic::{Board, Example};
use crate::random::Digest;

fn made(size: [usize; 2], level: Level, seed: u64) -> Puzzle {
    let attempt = |attempt| generate(size, level, &mut Digest(seed).with(attempt).stream());
    (0..50).find_map(attempt).unwrap_or_else(|| panic!("{size:?} {level:?}"))
}

/// `levels` picks the levels that a size is tried at.
fn check_every_size(seeds: u64, levels: fn([usize; 2]) -> Vec<Level>) {
    let sizes = (1..20).flat_map(|columns| (1..20).map(move |rows| [columns, rows]));
    Vec::from_iter(sizes.filter(|&size| is_allowed(size))).into_par_iter().for_each(|size| {
        for (level, seed) in
            levels(size).into_iter().flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
        {
            let puzzle = made(size, level, seed);
            assert_eq!(puzzle.answer.len(), size[0] * size[1]);
            assert_eq!(verify(&puzzle, level), Ok(()));
            assert!(level.easier().is_none_or(|easier| verify(&puzzle, easier).is_err()));
        }
    });
}

#[test]
fn every_size_makes_a_proven_puzzle() {
    check_every_size(1, |[columns, rows]| vec![Level::ALL[(columns + 2 * rows) % 5].1]);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak_every_size_at_every_level() {
    check_every_size(10, |_| Level::ALL.map(|(_, level)| level).into());
}

/// Changes the answer, and gives the runs the sums of the new one.
fn refilled(puzzle: &Puzzle, digit: impl Fn(usize, usize) -> u8) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for (cell, own) in puzzle.answer.iter_mut().enumerate().filter(|(_, own)| **own > 0) {
        *own = digit(cell / puzzle.columns, cell % puzzle.columns);
    }
    for run in &mut puzzle.runs {
        run.sum = run.span().cells().map(|cell| puzzle.answer[cell]).sum();
    }
    puzzle
}

#[test]
fn planted_faults_are_caught() {
    let good = made([5, 5], Level::Medium, 1);
    let fault = |change: &dyn Fn(&mut Puzzle)| {
        let mut puzzle = good.clone();
        change(&mut puzzle);
        verify(&puzzle, Level::Medium).unwrap_err().0
    };
    let white = good.runs[0].span().first;
    let middling = refilled(&good, |row, column| (row + column) as u8);
    assert_eq!(fault(&|puzzle| *puzzle = middling.clone()), "it has more than one solution");
    assert_eq!(fault(&|puzzle| puzzle.runs[0].sum += 1), "it has no solution");
    assert_eq!(
        fault(&|puzzle| puzzle.answer.swap(white, white + 1)),
        "its answer is not its solution"
    );
    assert_eq!(fault(&|puzzle| puzzle.answer[white] = 0), "it is not symmetric");
    assert_eq!(fault(&|puzzle| puzzle.answer[1] = 5), "a run has no cell for its sum");
    assert_eq!(
        fault(&|puzzle| puzzle.runs.truncate(3)),
        "a run has no sum, or is too short or too long"
    );
    assert!(verify(&good, Level::Hard).is_err());
}

#[test]
fn the_table_has_every_set_of_two_or_more_digits() {
    let sets =
        (2..=9).flat_map(|length| (0..=MAX_SUM).map(move |sum| combinations(length, sum).len()));
    assert_eq!(sets.clone().sum::<usize>(), 502);
    assert_eq!(sets.filter(|&count| count == 1).count(), 34);
}

#[test]
fn each_technique_finds_what_its_example_shows() {
    assert!(LADDER.iter().map(|rung| rung.name).eq(EXAMPLES.iter().map(Example::name)));
    for (rung, example) in LADDER.iter().zip(EXAMPLES) {
        let marks: Vec<_> =
            example.marks().iter().map(|mark| mark.before_and_after(ALL_DIGITS)).collect();
        let runs = Runs::new(example.runs().iter().map(|run| run.span()).collect(), marks.len());
        let sums: Vec<_> = example.runs().iter().map(|run| usize::from(run.sum)).collect();
        let mut solver =
            Solver::new(&runs, &sums, marks.iter().map(|[before, _]| *before).collect());
        for run in 0..sums.len() {
            assert_ne!(solver.apply(rung.technique, run), 0, "{}", rung.name);
        }
        for (cell, &[_, after]) in
            marks.iter().enumerate().filter(|(_, [_, after])| *after != ALL_DIGITS)
        {
            assert_eq!(solver.marks.digits[cell], after, "{} in cell {cell}", rung.name);
        }
    }
}
