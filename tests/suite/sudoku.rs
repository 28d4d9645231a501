//! Reads sudoku back off their pages and counts their solutions, with nothing from the generator.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use puzzlebook::{Assets, Details, Placement, Puzzle, Role};
use rayon::prelude::*;

use crate::page_text::{Label, cells};
use crate::support::{Built, build, build_with, fingerprints, json, report, try_build};

const SUDOKU: &str = "[book]\nseed = 5\n[[section]]\nkind = \"sudoku\"\n";
const ALL_LEVELS: &str = "level = { from = \"beginner\", to = \"expert\" }\n";
const OWN: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[derive(Clone)]
struct Sheet {
    size: usize,
    digits: Vec<usize>,
    /// Cells whose digits differ, and their sum.
    groups: Vec<(Vec<usize>, usize)>,
}

/// Each cell's digit, and the sum in its corner.
fn numbers(built: &Built, place: &Placement, size: usize) -> Vec<[usize; 2]> {
    let side = (place.bounds[2] - place.bounds[0]) / size as f64;
    let read = |glyphs: &Vec<Label>| {
        let part = |is_digit: bool| {
            glyphs.iter().filter(move |glyph| (glyph.size > 0.4 * side) == is_digit)
        };
        [true, false].map(|is_digit| {
            String::from_iter(part(is_digit).map(|glyph| &*glyph.text)).parse().unwrap_or(0)
        })
    };
    cells(built.document(Role::Book), place.page, place.bounds, size)
        .concat()
        .iter()
        .map(read)
        .collect()
}

/// The cells that no heavy line parts from `start`.
fn region(is_parted: &dyn Fn(usize, usize) -> bool, size: usize, start: usize) -> BTreeSet<usize> {
    let mut found = BTreeSet::from([start]);
    for _ in 0..size {
        let touches = |&cell: &usize| {
            let is_beside = |other: usize| {
                (cell / size).abs_diff(other / size) + (cell % size).abs_diff(other % size) == 1
            };
            found.iter().any(|&other| is_beside(other) && !is_parted(cell, other))
        };
        found.extend(Vec::from_iter((0..size * size).filter(touches)));
    }
    found
}

impl Sheet {
    /// Digits, sums and boxes come from the page. Only the cages' cells come from the report.
    fn read(built: &Built, puzzle: &Puzzle) -> Self {
        let Some(Details::Sudoku { givens, cages, variant, .. }) = &puzzle.details else {
            panic!()
        };
        let size = givens.len();
        let numbers = numbers(built, &puzzle.puzzle, size);
        let page = built.render(Role::Book, puzzle.puzzle.page, 2.0);
        let [left, top, right, _] = puzzle.puzzle.bounds;
        let is_parted = |a: usize, b: usize| {
            let at = |origin: f64, sum: usize| {
                2.0 * (origin + (right - left) / size as f64 * (sum + 1) as f64 / 2.0 + 0.8)
            };
            page.shades[at(top, a / size + b / size) as usize * page.width
                + at(left, a % size + b % size) as usize]
                < 100
        };
        let mut units: BTreeSet<_> =
            (0..size * size).map(|cell| region(&is_parted, size, cell)).collect();
        assert_eq!(units.len(), size);
        let line = |start: usize, step: usize| (0..size).map(|at| start + at * step).collect();
        units.extend((0..size).flat_map(|at| [line(at * size, 1), line(at, size)]));
        if *variant == "x" {
            units.extend([line(0, size + 1), line(size - 1, size - 1)]);
        }
        let mut groups: Vec<_> =
            units.into_iter().map(|unit| (Vec::from_iter(unit), size * (size + 1) / 2)).collect();
        for cage in cages {
            let cells: Vec<_> =
                cage.cells.iter().map(|[row, column]| row * size + column).collect();
            groups.push((cells.clone(), numbers[cells[0]][1]));
        }
        Self { size, digits: numbers.iter().map(|cell| cell[0]).collect(), groups }
    }

    fn options(&self, cell: usize) -> Vec<usize> {
        let mut options = Vec::from_iter(1..=self.size);
        for (cells, sum) in self.groups.iter().filter(|(cells, _)| cells.contains(&cell)) {
            let held = || cells.iter().map(|&cell| self.digits[cell]);
            let more = held().filter(|&digit| digit == 0).count() - 1;
            let least = held().sum::<usize>() + more * (more + 1) / 2;
            let most = held().sum::<usize>() + more * (2 * self.size + 1 - more) / 2;
            options.retain(|digit| {
                !held().any(|own| own == *digit) && (least + digit..=most + digit).contains(sum)
            });
        }
        options
    }

    /// Up to two.
    fn solutions(&mut self) -> Vec<Vec<usize>> {
        let empty = (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.options(cell).len()) else {
            return vec![self.digits.clone()];
        };
        let mut found = Vec::new();
        for digit in self.options(cell) {
            self.digits[cell] = digit;
            if found.len() < 2 {
                found.extend(self.solutions());
            }
        }
        self.digits[cell] = 0;
        found
    }
}

fn solve_all(keys: &str) -> usize {
    let built = build(&format!("{SUDOKU}{keys}"));
    built.report.puzzles.par_iter().for_each(|puzzle| {
        let mut sheet = Sheet::read(&built, puzzle);
        let printed = numbers(&built, puzzle.solution.as_ref().unwrap(), sheet.size);
        assert_eq!(sheet.solutions(), [Vec::from_iter(printed.iter().map(|cell| cell[0]))]);
    });
    built.report.puzzles.len()
}

#[test]
fn each_printed_puzzle_has_just_its_printed_solution() {
    for keys in [
        format!("{ALL_LEVELS}count = 5\nper_page = 4"),
        format!(
            "{ALL_LEVELS}count = 15\nper_page = 6\nsize = 6\nvariant = [\"x\", \"jigsaw\", \"killer\"]"
        ),
        "count = 3\nlevel = \"easy\"\nvariant = [\"x\", \"jigsaw\", \"killer\"]".to_owned(),
        "count = 1\nlevel = \"beginner\"\nsize = 12".to_owned(),
    ] {
        solve_all(&keys);
    }
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    let mut solved = solve_all(&format!("{ALL_LEVELS}count = 500"));
    for size in [6, 9] {
        solved += solve_all(&format!(
            "{ALL_LEVELS}count = 200\nsize = {size}\nvariant = [\"x\", \"jigsaw\"]"
        ));
    }
    solved += solve_all(&format!("{ALL_LEVELS}count = 100\nsize = 6\nvariant = \"killer\""));
    println!("{solved} sudoku were solved from their pages");
    // The larger ones are beyond this file's plain solver, so only the library proves them.
    for keys in ["size = 12", "size = 16", "variant = \"killer\""] {
        assert_eq!(report(&format!("{SUDOKU}{ALL_LEVELS}count = 50\n{keys}"), 1).puzzles.len(), 50);
    }
}

#[test]
fn a_planted_second_solution_and_wrong_cage_are_caught() {
    let built = build(&format!("{SUDOKU}count = 2\nsize = 6\nvariant = [\"classic\", \"killer\"]"));
    let mut classic = Sheet::read(&built, &built.report.puzzles[0]);
    classic.digits.iter_mut().filter(|digit| **digit < 3).for_each(|digit| *digit = 0);
    assert!(classic.solutions().len() > 1);

    let mut killer = Sheet::read(&built, &built.report.puzzles[1]);
    killer.groups.last_mut().unwrap().1 += 1;
    assert!(killer.solutions().is_empty());
}

#[test]
fn a_book_rises_and_beginners_have_many_givens_and_moves() {
    let book = report(&format!("{SUDOKU}{ALL_LEVELS}count = 50"), 1);
    assert!(book.puzzles.is_sorted_by_key(|puzzle| (puzzle.difficulty, puzzle.stars)));
    for puzzle in &book.puzzles[..10] {
        let Some(Details::Sudoku { givens, open_moves, .. }) = &puzzle.details else { panic!() };
        assert!((36..=40).contains(&givens.concat().iter().filter(|&&digit| digit > 0).count()));
        assert!(*open_moves > 14.0);
    }
}

#[test]
fn hundreds_of_the_smallest_all_differ_and_a_missing_level_is_refused() {
    let book = report(&format!("{SUDOKU}size = 4\ncount = 300\nper_page = 6"), 1);
    assert_eq!(BTreeSet::from_iter(fingerprints(&book)).len(), 300);
    let error = try_build(&format!("{SUDOKU}size = 4\nlevel = \"hard\""), &Assets::default())
        .err()
        .unwrap();
    assert!(error.to_string().contains("has the levels beginner"));
}

#[test]
fn own_puzzles_are_proven_graded_and_shared_by_a_class() {
    let spec = format!("{SUDOKU}given = {{ file = \"mine.txt\" }}\n[worksheet]\ncopies = 2");
    let with = |text: String| Assets::default().with_file("mine.txt", text);
    let hardest =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let book = build_with(&spec, &with(format!("{OWN}\n{hardest}"))).report;
    assert_eq!(Vec::from_iter(book.puzzles.iter().map(|puzzle| puzzle.stars)), [1, 5, 1, 5]);
    assert_eq!(
        Vec::from_iter(book.warnings.iter().map(|warning| (warning.code(), warning.line()))),
        [("beyond-expert", Some(2))]
    );

    let faulty = format!("{OWN}\n{}\n{}", OWN.replace("53.", "535"), OWN.replace(['1', '2'], "."));
    let error = try_build(&spec, &with(faulty)).err().unwrap();
    let said: Vec<_> =
        error.diagnostics().iter().map(|fault| (fault.line().unwrap(), fault.message())).collect();
    assert_eq!(
        said,
        [(2, "this sudoku has no solution"), (3, "this sudoku has more than one solution")]
    );
}

#[test]
fn letters_spell_nothing_rude() {
    let blocked = crate::blocked_words::blocked_words("en", 2);
    for puzzle in json(&report(
        &format!("format = 2\n{SUDOKU}size = 16\nsymbols = \"letters\"\ncount = 6"),
        1,
    )) {
        let letter = |row: usize, column: usize| {
            (b'a' - 1 + puzzle["answer"][row][column].as_u64().unwrap() as u8) as char
        };
        for at in 0..16 {
            for line in [
                String::from_iter((0..16).map(|to| letter(at, to))),
                (0..16).map(|to| letter(to, at)).collect(),
            ] {
                let both = format!("{line} {}", String::from_iter(line.chars().rev()));
                assert!(!blocked.iter().any(|word| both.contains(word)), "{line}");
            }
        }
    }
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_agrees_on_uniqueness_and_on_what_singles_can_do() {
    let book = report(&format!("{SUDOKU}{ALL_LEVELS}count = 250"), 2);
    let digits = |puzzle: &serde_json::Value| {
        puzzle["givens"].to_string().replace(['[', ']', ','], "") + "\n"
    };
    // The last has several solutions, to show that qqwing would say so.
    let input =
        String::from_iter(json(&book).iter().map(digits)) + &OWN.replace(['1', '2'], ".") + "\n";
    let options = ["--solve", "--count-solutions", "--stats", "--csv", "--nosolution"];
    let mut qqwing = Command::new("qqwing")
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    qqwing.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = String::from_utf8(qqwing.wait_with_output().unwrap().stdout).unwrap();

    let rows: Vec<_> = output.lines().skip(1).collect();
    assert!(rows.len() == 251 && !rows[250].starts_with("1,"));
    for (puzzle, row) in book.puzzles.iter().zip(rows) {
        assert!(row.starts_with("1,"), "{row}");
        assert_eq!(row.contains("Simple") || row.contains("Easy"), puzzle.stars <= 3, "{row}");
    }
}
