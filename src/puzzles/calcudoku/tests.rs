use super::lessons::EXAMPLES;
use super::proof::verify;
use super::v1::{Cage, Cells, Clue, LADDER, Layout, Operation, Puzzle, SIZES, Settings};
use crate::puzzles::Level;
use crate::puzzles::logic::{Board, Example, climb, digits_to};
use crate::puzzles::simple::VerifyError;
use crate::puzzles::v1::wide_bits;
use crate::random::Digest;

fn settings(bits: usize) -> Settings {
    let mut operations = Settings::operations_at(None);
    operations.retain(|&operation| bits >> operation as usize & 1 == 1);
    Settings { size: None, operations, age: None }
}

fn made(settings: &Settings, size: usize, level: Level, seed: u64) -> Puzzle {
    let attempt =
        |attempt| settings.generate(size, level, &mut Digest(seed).with(attempt).stream());
    (0..40).find_map(attempt).unwrap_or_else(|| panic!("{settings:?} {size} {level:?}"))
}

fn layout(size: usize, clues: &[Clue]) -> Layout {
    let cage = |clue: &Clue| Cage::new(size, clue.cells, clue.operation, clue.target);
    Layout::new(size, clues.iter().map(cage).collect())
}

fn check_every_level(seeds: u64) {
    for (bits, size) in (1..16).flat_map(|bits| SIZES.map(move |size| (bits, size))) {
        let settings = settings(bits);
        for &(_, level) in &Level::ALL[..=settings.hardest(size) as usize] {
            for seed in 0..seeds {
                let puzzle = made(&settings, size, level, seed);
                assert_eq!(verify(&puzzle, &settings.operations, level), Ok(()));
                if let Some(easier) = level.easier() {
                    assert!(climb(&mut layout(size, &puzzle.cages).solver(), easier).doubt > 0);
                }
            }
        }
    }
}

#[test]
fn every_size_has_its_levels_with_every_choice_of_operations() {
    check_every_level(1);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak_every_size_level_and_choice_of_operations() {
    check_every_level(100);
}

#[test]
fn planted_faults_are_caught() {
    let all = settings(15);
    let good = made(&all, 5, Level::Medium, 1);
    let fault = |change: fn(&mut Puzzle)| {
        let mut puzzle = good.clone();
        change(&mut puzzle);
        verify(&puzzle, &all.operations, Level::Medium).unwrap_err().0
    };
    assert_eq!(fault(|puzzle| puzzle.answer.swap(0, 1)), "its answer is not its solution");
    assert_eq!(fault(|puzzle| puzzle.cages[0].target = 997), "it has no solution");
    assert_eq!(fault(|puzzle| puzzle.cages.truncate(3)), "a cell is not in exactly one cage");
    let apart = |puzzle: &mut Puzzle| puzzle.cages[0].cells = Cells::default().with(0).with(6);
    assert_eq!(fault(apart), "a cage is in several pieces");
    assert!(verify(&good, &all.operations, Level::Hard).is_err());
    assert!(verify(&good, &all.operations, Level::Easy).is_err());
    assert!(verify(&good, &[], Level::Medium).is_err());

    // With whole rows for cages, any Latin square is a solution.
    let mut loose = made(&all, 3, Level::Easy, 1);
    let row = |first: usize| (first..first + 3).fold(Cells::default(), Cells::with);
    loose.cages = [0, 3, 6]
        .map(|first| Clue { cells: row(first), operation: Operation::Add, target: 6 })
        .into();
    let verdict = verify(&loose, &all.operations, Level::Easy);
    assert_eq!(verdict, Err(VerifyError("it has more than one solution")));
}

#[test]
fn each_technique_finds_what_its_example_shows() {
    assert!(LADDER.iter().map(|rung| rung.name).eq(EXAMPLES.iter().map(Example::name)));
    for (rung, example) in LADDER.iter().zip(EXAMPLES) {
        let all = digits_to(example.size);
        let marks: Vec<_> = example.marks().iter().map(|mark| mark.before_and_after(all)).collect();
        let mut clues = example.clues();
        if rung.name == "line-total" {
            // The last cell's cage goes on in the next row, and allows it any digit.
            let cells = Cells::default().with(4).with(8).with(9);
            clues.push(Clue { cells, operation: Operation::Add, target: 8 });
        }
        let layout = layout(example.size, &clues);
        let mut solver = layout.solver();
        for (cell, [before, _]) in marks.iter().enumerate() {
            solver.marks.digits[cell] = *before;
        }
        let first_unit = wide_bits(solver.units() & rung.units).next().unwrap();
        assert_ne!(solver.apply(rung.technique, first_unit), 0, "{}", rung.name);
        for (cell, &[_, after]) in marks.iter().enumerate().filter(|(_, [_, after])| *after != all)
        {
            assert_eq!(solver.marks.digits[cell], after, "{} in cell {cell}", rung.name);
        }
    }
}
