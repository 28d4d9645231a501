//! Reads crosswords back off their solution pages, and fills fill-ins by trial.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::{Assets, Details, Placement, Puzzle, Role};
use rayon::prelude::*;

use crate::blocked_words::plain;
use crate::page_text::cells;
use crate::support::{Built, build, build_with, files_in, fingerprints, try_build, with_list};

const CROSSWORD: &str = "[book]\nseed = 3\n[[section]]\nkind = \"crossword\"\n";

type Place = [usize; 2];
/// A cell may hold two letters, as with ß and the Dutch IJ.
type Grid = BTreeMap<Place, String>;

fn letters(text: &str) -> String {
    plain(&text.to_lowercase().replace('œ', "oe"))
        .chars()
        .filter(|letter| letter.is_alphabetic())
        .collect()
}

fn read(built: &Built, place: &Placement, columns: usize) -> Grid {
    let mut grid = Grid::new();
    let rows = cells(built.document(Role::Book), place.page, place.bounds, columns);
    for (row, own) in rows.iter().enumerate() {
        for (column, glyphs) in own.iter().enumerate() {
            let text = letters(&String::from_iter(glyphs.iter().map(|glyph| glyph.text.as_str())));
            if !text.is_empty() {
                grid.insert([row, column], text);
            }
        }
    }
    grid
}

/// Every run of two cells or more, in the order of their first cells.
fn runs(grid: &Grid) -> Vec<Vec<Place>> {
    let mut runs = Vec::new();
    for (&[row, column], [down, right]) in grid.keys().flat_map(|at| [(at, [0, 1]), (at, [1, 0])]) {
        let ahead = (0..).map(|step| [row + step * down, column + step * right]);
        let run: Vec<_> = ahead.take_while(|at| grid.contains_key(at)).collect();
        if run.len() > 1
            && !grid.contains_key(&[row.wrapping_sub(down), column.wrapping_sub(right)])
        {
            runs.push(run);
        }
    }
    runs
}

fn is_one_piece(mut runs: Vec<Vec<Place>>) -> bool {
    let mut reached = BTreeSet::from_iter(runs.pop().unwrap());
    while let Some(at) = runs.iter().position(|run| run.iter().any(|at| reached.contains(at))) {
        reached.extend(runs.remove(at));
    }
    runs.is_empty()
}

/// Returns the share of its box that the crossword fills.
fn check(built: &Built, puzzle: &Puzzle) -> f64 {
    let Some(Details::Crossword { rows, words, .. }) = &puzzle.details else { panic!() };
    let grid = read(built, puzzle.solution.as_ref().unwrap(), rows[0].len());
    let runs = runs(&grid);
    let mut starts: Vec<_> = runs.iter().map(|run| run[0]).collect();
    starts.dedup();
    let entry = |run: &Vec<Place>| {
        (
            starts.binary_search(&run[0]).unwrap() + 1,
            String::from_iter(run.iter().map(|at| grid[at].as_str())),
        )
    };
    let listed = words.iter().map(|word| (word.number.unwrap(), letters(&word.text)));
    assert_eq!(BTreeSet::from_iter(runs.iter().map(entry)), listed.collect());
    assert!(is_one_piece(runs));
    grid.len() as f64 / rows.concat().len() as f64
}

#[test]
fn every_list_makes_one_dense_piece_with_standard_numbers_and_no_stray_run() {
    let mut shares = Vec::new();
    for list in files_in("benches/lists", "csv") {
        let assets = with_list(list.file_name().unwrap().to_str().unwrap());
        let built = build_with(
            &format!("{CROSSWORD}words = {{ file = \"words.csv\" }}\ncount = 3"),
            &assets,
        );
        for puzzle in &built.report.puzzles {
            shares.push(check(&built, puzzle));
        }
    }
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    assert!(mean >= 0.4, "{mean}");
}

fn fillings(runs: &[Vec<Place>], words: &[String], written: &Grid) -> usize {
    let fits = |run: &Vec<Place>, word: &String| {
        word.len() == run.len()
            && run
                .iter()
                .zip(word.chars())
                .all(|(at, letter)| written.get(at).is_none_or(|own| own.starts_with(letter)))
    };
    let options = |run: &Vec<Place>| words.iter().filter(|word| fits(run, word)).count();
    let Some(run) = runs.iter().min_by_key(|run| options(run)) else { return 1 };
    let rest: Vec<_> = runs.iter().filter(|other| *other != run).cloned().collect();
    let mut count = 0;
    for word in words.iter().filter(|word| fits(run, word)) {
        let mut more = written.clone();
        more.extend(run.iter().copied().zip(word.chars().map(String::from)));
        count += fillings(
            &rest,
            &Vec::from_iter(words.iter().filter(|other| *other != word).cloned()),
            &more,
        );
    }
    count
}

#[test]
fn a_fill_in_has_one_filling_and_no_letter_to_spare() {
    let words = ["cat", "cot", "cut", "hat", "hot", "tan", "tin", "ten", "ant", "act"];
    let built = build(&format!("{CROSSWORD}words = {words:?}\ncount = 8"));
    let mut all_given = 0;
    for puzzle in &built.report.puzzles {
        let Some(Details::Crossword { rows, .. }) = &puzzle.details else { panic!() };
        let runs = runs(&read(&built, puzzle.solution.as_ref().unwrap(), rows[0].len()));
        let given = read(&built, &puzzle.puzzle, rows[0].len());
        assert_eq!(fillings(&runs, &words.map(String::from), &given), 1);
        for place in given.keys() {
            let mut fewer = given.clone();
            fewer.remove(place);
            assert!(fillings(&runs, &words.map(String::from), &fewer) > 1);
        }
        all_given += given.len();
    }
    assert!(all_given > 0);
}

#[test]
fn a_word_that_crosses_no_other_is_named() {
    let spec = format!("{CROSSWORD}words = [\"horse\", \"sheep\", \"goose\", \"yak\"]");
    assert!(try_build(&spec, &Default::default()).err().unwrap().to_string().contains("\"yak\""));
}

#[test]
#[ignore = "takes minutes; run with `cargo soak`"]
fn soak() {
    let mut checked = 0;
    for language in ["en", "de", "fr", "es", "it", "nl", "pt"] {
        for clues in [true, false] {
            let spec = CROSSWORD.replace("seed", &format!("language = \"{language}\"\nseed"));
            let levels = "level = { from = \"beginner\", to = \"expert\" }\ncount = 100";
            let built = build(&format!("{spec}{levels}\nclues = {clues}\naccents = \"keep\""));
            let shares = built.report.puzzles.par_iter().map(|puzzle| check(&built, puzzle));
            checked += shares.filter(|share| *share > 0.0).count();
        }
    }
    println!("{checked} crosswords were read from their pages");
    assert_eq!(checked, 1400);
}

#[test]
fn a_class_shares_the_few_grids_of_a_short_list_and_a_book_does_not() {
    let spec = format!("{CROSSWORD}words = [\"said\", \"they\", \"were\", \"have\", \"like\"]\n");
    let report = build(&format!("{spec}[worksheet]\ncopies = 32")).report;
    assert!((4..32).contains(&BTreeSet::from_iter(fingerprints(&report)).len()));
    assert!(report.warnings.iter().any(|warning| warning.code() == "puzzle-shared"));
    let fault = try_build(&format!("{spec}count = 32"), &Assets::default()).err().unwrap();
    assert_eq!(fault.diagnostics()[0].code(), "too-few-puzzles");
}
