//! The proof against planted faults.

use std::sync::Arc;

use super::proof::verify;
use super::v1::{Puzzle, Settings};
use crate::puzzles::newspaper::{Answer, Bank, encoded};
use crate::puzzles::words::{Accents, Lexicon, Speller};

fn cells(text: &str) -> Vec<String> {
    text.chars().map(|letter| letter.to_string().replace('.', "")).collect()
}

/// Proves a tiny codeword in a language that has only these words, and returns its fault.
fn fault(words: &str, given: &str, change: fn(&mut Puzzle)) -> Option<&'static str> {
    let alphabet = cells("aciotw");
    let answer = |word: &str| {
        Answer::new(word.to_owned().into(), encoded(&cells(word), &alphabet), Vec::new())
    };
    let settings = Settings {
        size: None,
        hints: None,
        large_print: None,
        is_english: false,
        bank: Arc::new(Bank::new(alphabet.clone(), words.split(' ').map(answer).collect())),
        speller: Speller::new("en", Accents::Custom, false),
    };
    let mut puzzle = Puzzle {
        rows: ["CAT", "O.O", "WIT"].map(cells).to_vec(),
        code: cells("TWOCIA").into_iter().zip(1..).collect(),
        given: cells(given),
        score: 0.0,
    };
    change(&mut puzzle);
    verify(&puzzle, &settings, Lexicon::newest("en").blocklist()).err().map(|error| error.0)
}

#[test]
fn planted_faults_are_caught() {
    let words = "cat cow tot wit";
    let with_rivals = "cat cow tot wit cit wat";
    assert_eq!(fault(words, "", |_| ()), None);
    assert_eq!(fault(with_rivals, "T", |_| ()), Some("there is a second key"));
    assert_eq!(fault(with_rivals, "A", |_| ()), None);
    assert_eq!(fault("cat cow tot", "", |_| ()), Some("a run is no word"));
    let shared_number = |puzzle: &mut Puzzle| _ = puzzle.code.insert("A".to_owned(), 1);
    assert_eq!(fault(words, "", shared_number), Some("the numbers are no code"));
    let lost_letter = |puzzle: &mut Puzzle| puzzle.rows[2][1] = "A".to_owned();
    assert_eq!(fault(words, "", lost_letter), Some("a letter is missing"));
}
