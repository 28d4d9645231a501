//! Proves a codeword from what is printed: it solves the numbers one at a time, and counts the keys.

use std::collections::BTreeSet;

use super::v1::{Puzzle, Settings};
use crate::puzzles::newspaper::{self, Claimed, runs_of};
use crate::puzzles::simple::VerifyError;
use crate::puzzles::words::{Blocklist, dictionary};

/// A run's numbers from 0, and the words that it could still be. Each has a letter in each byte.
#[derive(Clone)]
struct Run<'a> {
    numbers: &'a [usize],
    words: Vec<&'a [u8]>,
}

pub fn verify(
    puzzle: &Puzzle,
    settings: &Settings,
    blocklist: &Blocklist,
) -> Result<(), VerifyError> {
    let bank = &settings.bank;
    let alphabet: Vec<_> =
        bank.alphabet.iter().map(|letter| settings.speller.shown(letter)).collect();
    let cells = puzzle.rows.concat();
    let runs = runs_of(puzzle.rows.len(), &cells);
    let letters: Vec<Vec<_>> =
        runs.iter().map(|run| run.iter().map(|&cell| cells[cell].clone()).collect()).collect();
    let texts: Vec<_> = letters.iter().map(|letters| letters.concat()).collect();
    let claims = letters.iter().zip(&texts).map(|(cells, text)| Claimed {
        cells,
        text,
        clue: None,
        is_given: false,
    });
    newspaper::verify(puzzle.rows.len(), &cells, false, &Vec::from_iter(claims), blocklist)
        .map_err(|_| VerifyError("the grid breaks a rule"))?;
    if !alphabet.iter().all(|letter| cells.contains(letter)) {
        return Err(VerifyError("a letter is missing"));
    }
    if !puzzle.code.values().copied().collect::<BTreeSet<_>>().into_iter().eq(1..=alphabet.len()) {
        return Err(VerifyError("the numbers are no code"));
    }

    // English letters stand for themselves, so that the dictionary can be read as it is.
    let byte = |index: usize| match bank.alphabet[index].as_bytes() {
        [letter] => *letter,
        _ => 0x80 + index as u8,
    };
    let number = |letter: &String| {
        puzzle
            .code
            .get(letter)
            .map(|number| number - 1)
            .ok_or(VerifyError("a letter has no number"))
    };
    let mut truth = vec![0; alphabet.len()];
    for (index, letter) in alphabet.iter().enumerate() {
        truth[number(letter)?] = byte(index);
    }
    let numbers: Vec<Vec<_>> =
        letters.iter().map(|run| run.iter().map(number).collect()).collect::<Result<_, _>>()?;
    let bytes = Vec::from_iter((0..alphabet.len()).map(byte));
    let in_bank = |length: usize| {
        let answers = bank.answers.iter().filter(|answer| answer.letters.len() == length);
        Vec::from_iter(
            answers.flat_map(|answer| &answer.letters).map(|&letter| bytes[usize::from(letter)]),
        )
    };
    let by_length: Vec<_> = (0..=puzzle.rows.len())
        .map(|length| {
            if numbers.iter().any(|run| run.len() == length) { in_bank(length) } else { Vec::new() }
        })
        .collect();

    let mut key = vec![None; alphabet.len()];
    for letter in &puzzle.given {
        key[number(letter)?] = Some(truth[number(letter)?]);
    }
    let mut open = Vec::new();
    for numbers in &numbers {
        let known = dictionary(if settings.is_english { numbers.len() } else { 0 })
            .iter()
            .map(|word| word.as_bytes());
        let words = by_length[numbers.len()].chunks(numbers.len()).chain(known);
        open.push(Run {
            numbers,
            words: words.filter(|word| could_be(numbers, word, &key)).collect(),
        });
    }
    let mut keys = Vec::new();
    solve(&open, &mut key, &mut keys);
    match &keys[..] {
        [only] if *only == truth => Ok(()),
        [_, _, ..] => Err(VerifyError("there is a second key")),
        _ => Err(VerifyError("a run is no word")),
    }
}

/// Whether a word has the letters that are known, and equal letters just where the numbers are equal.
fn could_be(numbers: &[usize], word: &[u8], key: &[Option<u8>]) -> bool {
    let agrees = |place: usize| key[numbers[place]].is_none_or(|letter| letter == word[place]);
    let repeats_alike = |place: usize| {
        (0..place).all(|other| (numbers[other] == numbers[place]) == (word[other] == word[place]))
    };
    (0..word.len()).all(agrees) && (0..word.len()).all(repeats_alike)
}

/// Adds the keys that complete `key`, but stops at two.
fn solve(runs: &[Run<'_>], key: &mut Vec<Option<u8>>, keys: &mut Vec<Vec<u8>>) {
    let unknown_in = |run: &Run<'_>| run.numbers.iter().position(|&number| key[number].is_none());
    if runs.iter().any(|run| run.words.is_empty()) {
        return;
    }
    let open = runs.iter().filter_map(|run| Some((run, unknown_in(run)?)));
    let Some((run, place)) = open.min_by_key(|(run, _)| run.words.len()) else {
        keys.push(key.iter().flatten().copied().collect());
        return;
    };
    let number = run.numbers[place];
    for letter in BTreeSet::from_iter(run.words.iter().map(|word| word[place])) {
        if keys.len() > 1 || key.contains(&Some(letter)) {
            continue;
        }
        let mut narrowed = runs.to_vec();
        for run in &mut narrowed {
            match run.numbers.iter().position(|&other| other == number) {
                Some(place) => run.words.retain(|word| word[place] == letter),
                None => run.words.retain(|word| !word.contains(&letter)),
            }
        }
        key[number] = Some(letter);
        solve(&narrowed, key, keys);
        key[number] = None;
    }
}
