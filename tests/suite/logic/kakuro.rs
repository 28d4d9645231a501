use puzzlebook::{Puzzle, Role};
use rayon::prelude::*;

use super::{ALL_LEVELS, Printed, solutions, spec};
use crate::page_text::{Label, cells};
use crate::support::{Built, build};

#[derive(Clone)]
struct Sheet {
    /// A block has 0.
    cells: Vec<Option<usize>>,
    runs: Vec<(usize, Vec<usize>)>,
}

fn number<'a>(glyphs: impl Iterator<Item = &'a Label>) -> Option<usize> {
    String::from_iter(glyphs.map(|glyph| glyph.text.as_str())).parse().ok()
}

fn read(built: &Built, puzzle: &Puzzle, columns: usize) -> Sheet {
    let place = &puzzle.puzzle;
    let printed = Printed::new(built, place, columns);
    let glyphs = cells(built.document(Role::Book), place.page, place.bounds, columns).concat();
    let corner = |cell: usize| ((cell % columns) as f64, (cell / columns) as f64);
    let is_white = |cell: usize| {
        cell < glyphs.len() && printed.shade(corner(cell).0 + 0.12, corner(cell).1 + 0.12) == 255
    };
    let mut sheet = Sheet { cells: Vec::new(), runs: Vec::new() };
    for (cell, glyphs) in glyphs.iter().enumerate() {
        sheet.cells.push(if is_white(cell) { number(glyphs.iter()) } else { Some(0) });
        let middle = place.bounds[1] + (corner(cell).1 + 0.5) * printed.cell;
        for step in [1, columns].into_iter().filter(|_| !is_white(cell)) {
            let run =
                Vec::from_iter((cell + step..).step_by(step).take_while(|&next| is_white(next)));
            let sum =
                number(glyphs.iter().filter(|glyph| (glyph.centre()[1] < middle) == (step == 1)));
            assert_eq!(sum.is_some(), run.len() > 1, "cell {cell}");
            sheet.runs.extend(sum.map(|sum| (sum, run)));
        }
    }
    let blocks =
        sheet.cells.chunks(columns).skip(1).flat_map(|row| &row[1..]).map(|cell| *cell == Some(0));
    assert!(blocks.clone().eq(blocks.rev()), "it is not symmetric");
    sheet
}

fn solve(mut sheet: Sheet) -> Vec<Vec<usize>> {
    let options = |grid: &[Option<usize>], cell: usize| {
        let mut options = Vec::from_iter(1..=9);
        for (sum, run) in sheet.runs.iter().filter(|(_, run)| run.contains(&cell)) {
            let held = Vec::from_iter(run.iter().filter_map(|&cell| grid[cell]));
            options.retain(|digit| {
                let free = (1..=9).filter(|other| other != digit && !held.contains(other));
                let more = run.len() - held.len() - 1;
                let so_far = held.iter().sum::<usize>() + digit;
                let [least, most] =
                    [free.clone().take(more).sum::<usize>(), free.rev().take(more).sum()];
                !held.contains(digit) && (so_far + least..=so_far + most).contains(sum)
            });
        }
        options
    };
    solutions(&mut sheet.cells, &options)
}

fn assert_solved(columns: usize, keys: &str) {
    let built = build(&spec("kakuro", keys));
    built.report.puzzles.par_iter().for_each(|puzzle| {
        let place = puzzle.solution.as_ref().unwrap();
        let side = (place.bounds[2] - place.bounds[0]) / columns as f64;
        let digit = |glyphs: &Vec<Label>| {
            number(glyphs.iter().filter(|glyph| glyph.size > 0.5 * side)).unwrap_or(0)
        };
        let glyphs = cells(built.document(Role::Book), place.page, place.bounds, columns).concat();
        assert_eq!(
            solve(read(&built, puzzle, columns)),
            [Vec::from_iter(glyphs.iter().map(digit))]
        );
    });
}

#[test]
fn each_printed_puzzle_has_just_its_printed_solution() {
    assert_solved(5, "size = 5\ncount = 2\nper_page = 2");
    assert_solved(7, &format!("size = '7x8'\ncount = 5\n{ALL_LEVELS}"));
    assert_solved(13, "size = '13x17'\ncount = 1\nlevel = 'beginner'");
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    assert_solved(7, &format!("size = '7x8'\ncount = 300\n{ALL_LEVELS}"));
    assert_solved(9, &format!("size = 9\ncount = 100\n{ALL_LEVELS}"));
}

#[test]
fn a_planted_second_solution_is_caught() {
    let built = build(&spec("kakuro", "size = 5\ncount = 1"));
    let mut sheet = read(&built, &built.report.puzzles[0], 5);
    assert_eq!(solve(sheet.clone()).len(), 1);
    // These sums have an answer of middling digits, in which any two by two can trade.
    for (sum, run) in &mut sheet.runs {
        *sum = run.iter().map(|cell| cell / 5 + cell % 5).sum();
    }
    assert!(solve(sheet).len() > 1);
}
