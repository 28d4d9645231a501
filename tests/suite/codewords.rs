//! Solves codewords from their pages, with nothing but the dictionary.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use puzzlebook::Role;
use rayon::prelude::*;

use crate::page_text::labels;
use crate::printed_grid::PrintedGrid;
use crate::support::{Built, build, json, root};

pub static DICTIONARY: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let text = std::fs::read_to_string(root().join("templates/dictionary/en.txt")).unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
});

/// The letter for each number, which is 0 until it is known.
type Key = [u8; 27];
/// A run's numbers, and the words that it could be.
type Open<'a> = (&'a [usize], Vec<&'a [u8]>);

fn extended(mut key: Key, numbers: &[usize], word: &[u8]) -> Option<Key> {
    for (&number, &letter) in numbers.iter().zip(word) {
        if key[number] != letter && (key[number] != 0 || key.contains(&letter)) {
            return None;
        }
        key[number] = letter;
    }
    Some(key)
}

fn add_keys(runs: &[Open<'_>], key: Key, keys: &mut Vec<Key>) {
    let mut runs = runs.to_vec();
    for (numbers, words) in &mut runs {
        words.retain(|word| extended(key, numbers, word).is_some());
    }
    runs.sort_by_key(|(_, words)| words.len());
    let Some(((numbers, words), rest)) = runs.split_first() else { return keys.push(key) };
    for word in words {
        if keys.len() < 2 {
            add_keys(rest, extended(key, numbers, word).unwrap(), keys);
        }
    }
}

fn check(grid: &PrintedGrid) -> Result<(), &'static str> {
    grid.check_pattern()?;
    let runs = grid.runs();
    if runs.iter().any(|run| !DICTIONARY.contains(&grid.word(run))) {
        return Err("a run is no word");
    }
    let white: Vec<_> = grid.cells.iter().filter(|cell| !cell.is_black).collect();
    let code = BTreeSet::from_iter(white.iter().map(|cell| (cell.number, cell.solved)));
    let letters = BTreeSet::from_iter(code.iter().map(|&(_, letter)| letter));
    if !code.iter().map(|&(number, _)| number).eq((1..=26).map(Some)) || letters.len() != 26 {
        return Err("the numbers are no code for 26 letters");
    }
    let mut key = Key::default();
    for cell in &white {
        key[cell.number.unwrap()] = cell.given.map_or(0, |letter| letter as u8);
    }
    let numbers =
        |cells: &[usize]| Vec::from_iter(cells.iter().filter_map(|&cell| grid.cells[cell].number));
    let numbers: Vec<_> = runs.iter().map(|run| numbers(&run.cells)).collect();
    let mut open = Vec::new();
    for numbers in &numbers {
        let words = DICTIONARY.iter().filter(|word| word.len() == numbers.len());
        open.push((&numbers[..], words.map(String::as_bytes).collect()));
    }
    let mut keys = Vec::new();
    add_keys(&open, key, &mut keys);
    let is_solution =
        |key: &Key| white.iter().all(|cell| cell.solved == Some(key[cell.number.unwrap()].into()));
    match &keys[..] {
        [key] if is_solution(key) => Ok(()),
        [_, _] => Err("there is a second key"),
        _ => Err("the given letters lead elsewhere"),
    }
}

fn codewords(keys: &str) -> (Built, Vec<PrintedGrid>) {
    let built = build(&format!("[book]\nseed = 4\n[[section]]\nkind = \"codeword\"\n{keys}"));
    let entries = json(&built.report);
    let read = |(puzzle, entry): (_, &serde_json::Value)| {
        PrintedGrid::read(&built, puzzle, entry["rows"].as_array().unwrap().len())
    };
    let grids = built.report.puzzles.par_iter().zip(&entries).map(read).collect();
    (built, grids)
}

#[test]
fn each_page_has_one_key_in_the_dictionary_and_the_report_has_its_code() {
    let (built, grids) = codewords("count = 10\nlevel = { from = \"beginner\", to = \"expert\" }");
    grids.par_iter().zip(json(&built.report)).for_each(|(grid, entry)| {
        assert_eq!(check(grid), Ok(()));
        let mut code = BTreeMap::new();
        let mut given = BTreeSet::new();
        for cell in grid.cells.iter().filter(|cell| !cell.is_black) {
            code.insert(cell.solved.unwrap().to_ascii_uppercase(), cell.number.unwrap());
            given.extend(cell.given.map(|letter| letter.to_ascii_uppercase()));
        }
        assert_eq!(
            [&entry["code"], &entry["given"]],
            [&serde_json::json!(code), &serde_json::json!(given)]
        );
        assert!((2..=5).contains(&given.len()));
    });
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    let (_, grids) = codewords("count = 200\nlevel = { from = \"beginner\", to = \"expert\" }");
    grids.par_iter().for_each(|grid| assert_eq!(check(grid), Ok(())));
}

#[test]
fn the_alphabet_and_a_box_for_each_number_stand_under_the_grid() {
    let (built, _) = codewords("count = 1");
    let bottom = built.report.puzzles[0].puzzle.bounds[3];
    let below =
        labels(built.document(Role::Book), 1).into_iter().filter(|label| label.baseline > bottom);
    let text: String = below.map(|label| label.text).collect();
    assert!(text.contains(&String::from_iter('A'..='Z')), "{text}");
    assert!(text.contains(&String::from_iter((1..=26).map(|number| number.to_string()))), "{text}");
}

#[test]
fn a_planted_stray_run_wrong_number_or_second_key_is_caught() {
    // Without hints, a letter is given only where it is needed.
    let (_, grids) = codewords("count = 40\nhints = 0\nsize = 9");
    let has_given = |grid: &&PrintedGrid| grid.cells.iter().any(|cell| cell.given.is_some());
    let grid = grids.iter().find(has_given).unwrap();
    assert_eq!(check(grid), Ok(()));
    assert_eq!(check(&grid.with_stray_run()), Err("a run is no word"));

    let mut renumbered = grid.clone();
    renumbered.cells.iter_mut().find(|cell| cell.number == Some(5)).unwrap().number = Some(6);
    assert_eq!(check(&renumbered), Err("the numbers are no code for 26 letters"));

    let mut bare = grid.clone();
    bare.cells.iter_mut().for_each(|cell| cell.given = None);
    assert_eq!(check(&bare), Err("there is a second key"));
}
