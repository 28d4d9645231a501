use std::collections::BTreeSet;

use puzzlebook::{Assets, Placement, Puzzle, Role};
use rayon::prelude::*;

use super::{ALL_LEVELS, Printed, puzzles, solutions, spec};
use crate::page_text::{Label, cells};
use crate::support::{Built, build, refusal};

#[derive(Clone)]
struct Cage {
    cells: Vec<usize>,
    target: usize,
    sign: String,
}

/// Returns each cell's label, and the digit that is written in it.
fn texts(built: &Built, place: &Placement, size: usize) -> Vec<[String; 2]> {
    let side = (place.bounds[2] - place.bounds[0]) / size as f64;
    let read = |glyphs: &Vec<Label>| {
        [false, true].map(|is_digit| {
            let own = glyphs.iter().filter(|glyph| (glyph.size > 0.45 * side) == is_digit);
            own.map(|glyph| glyph.text.as_str()).collect()
        })
    };
    cells(built.document(Role::Book), place.page, place.bounds, size)
        .concat()
        .iter()
        .map(read)
        .collect()
}

/// The cages are what the heavy lines enclose.
fn read(built: &Built, puzzle: &Puzzle, size: usize) -> Vec<Cage> {
    let printed = Printed::new(built, &puzzle.puzzle, size);
    let beside_line = 1.0 / printed.cell;
    let mut cage_of = Vec::from_iter(0..size * size);
    for cell in 0..size * size {
        let (x, y) = ((cell % size) as f64, (cell / size) as f64);
        let right = (cell % size + 1 < size)
            .then(|| (cell + 1, printed.shade(x + 1.0 - beside_line, y + 0.7)));
        let below = (cell / size + 1 < size)
            .then(|| (cell + size, printed.shade(x + 0.5, y + 1.0 - beside_line)));
        for (other, _) in right.into_iter().chain(below).filter(|(_, shade)| *shade > 128) {
            let (kept, dropped) =
                (cage_of[cell].min(cage_of[other]), cage_of[cell].max(cage_of[other]));
            cage_of.iter_mut().filter(|cage| **cage == dropped).for_each(|cage| *cage = kept);
        }
    }
    let texts = texts(built, &puzzle.puzzle, size);
    let cage = |first: usize| {
        let cells = Vec::from_iter((0..size * size).filter(|&cell| cage_of[cell] == first));
        assert!(cells[1..].iter().all(|&cell| texts[cell] == ["", ""]));
        let (target, sign): (String, String) =
            texts[first][0].chars().partition(char::is_ascii_digit);
        Cage { cells, target: target.parse().unwrap(), sign }
    };
    BTreeSet::from_iter(cage_of.clone()).into_iter().map(cage).collect()
}

/// Whether some more digits could complete the cage.
fn can_make(cage: &Cage, digits: &[usize], size: usize) -> bool {
    if digits.len() < cage.cells.len() {
        return (1..=size).any(|digit| can_make(cage, &[digits, &[digit]].concat(), size));
    }
    let (least, most) = (digits.iter().min().unwrap(), digits.iter().max().unwrap());
    match (cage.sign.as_str(), digits.len()) {
        ("", 1) | ("+", 2..) => digits.iter().sum::<usize>() == cage.target,
        ("×", 2..) => digits.iter().product::<usize>() == cage.target,
        ("−", 2) => most - least == cage.target,
        ("÷", 2) => least * cage.target == *most,
        other => panic!("{other:?}"),
    }
}

fn solve(cages: &[Cage], size: usize) -> Vec<Vec<usize>> {
    let options = |grid: &[Option<usize>], cell: usize| {
        let cage = cages.iter().find(|cage| cage.cells.contains(&cell)).unwrap();
        let held = Vec::from_iter(cage.cells.iter().filter_map(|&cell| grid[cell]));
        let is_in_line = |digit: usize| {
            (0..size).any(|at| {
                [grid[cell / size * size + at], grid[at * size + cell % size]]
                    .contains(&Some(digit))
            })
        };
        (1..=size)
            .filter(|&digit| {
                !is_in_line(digit) && can_make(cage, &[&held[..], &[digit]].concat(), size)
            })
            .collect()
    };
    solutions(&mut vec![None; size * size], &options)
}

fn assert_solved(size: usize, keys: &str) {
    let built = build(&spec("calcudoku", &format!("size = {size}\n{keys}")));
    built.report.puzzles.par_iter().for_each(|puzzle| {
        let texts = texts(&built, puzzle.solution.as_ref().unwrap(), size);
        let printed =
            Vec::from_iter(texts.iter().map(|[_, digit]| digit.parse::<usize>().unwrap()));
        assert_eq!(solve(&read(&built, puzzle, size), size), [printed]);
    });
}

#[test]
fn each_printed_puzzle_has_just_its_printed_solution() {
    assert_solved(3, "count = 2\nper_page = 2");
    assert_solved(5, &format!("count = 5\nper_page = 4\noperations = '+'\n{ALL_LEVELS}"));
    assert_solved(6, &format!("count = 5\nper_page = 2\n{ALL_LEVELS}"));
    assert_solved(9, "count = 1\nlevel = 'beginner'");
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    for size in 5..=7 {
        assert_solved(size, &format!("count = 150\nper_page = 2\n{ALL_LEVELS}"));
    }
    assert_solved(9, "count = 50\nlevel = 'beginner'");
}

#[test]
fn a_planted_second_solution_is_caught() {
    let built = build(&spec("calcudoku", "size = 4\ncount = 1"));
    let cages = read(&built, &built.report.puzzles[0], 4);
    let answer = solve(&cages, 4).remove(0);
    // Two rows can change places if each column's two cells are one cage.
    let sum = |cells: Vec<usize>| Cage {
        target: cells.iter().map(|&cell| answer[cell]).sum(),
        cells,
        sign: "+".into(),
    };
    let planted: Vec<_> = [0, 1, 2, 3, 8, 9, 10, 11].map(|cell| sum(vec![cell, cell + 4])).into();
    assert_eq!(solve(&planted, 4).len(), 2);
}

fn signs(keys: &str) -> String {
    let puzzles = puzzles("calcudoku", &format!("count = 8\n{keys}"));
    let cages = puzzles.iter().flat_map(|puzzle| puzzle["cages"].as_array().unwrap());
    let signs = BTreeSet::from_iter(cages.map(|cage| cage["operation"].as_str().unwrap()));
    signs.into_iter().filter(|&sign| sign != "=").collect()
}

#[test]
fn the_cages_have_the_operations_that_are_chosen_however_they_are_typed() {
    assert_eq!(["", "age = 6", "age = 8", "age = 9"].map(signs), ["+-/x", "+", "+-", "+-/x"]);
    for typed in
        ["['+', 'x']", "['×', '+', '+']", "'+*'", "'Add, Multiply'", "'addition and times'"]
    {
        assert_eq!(signs(&format!("operations = {typed}")), "+x", "{typed}");
    }
    let (code, text) =
        refusal(&spec("calcudoku", "operations = ['+', 'power']"), &Assets::default());
    assert!(code == "unknown-value" && text.contains("\"power\""), "{text}");
}
