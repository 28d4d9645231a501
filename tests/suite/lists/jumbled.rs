//! Files that are a jumble of what real lists hold. Each is read or refused, and never with a panic.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::Trial;
use crate::support::pick;

const CELLS: &str = "otter|tree|sea star|Ωμέγα|İı|ﬁsh|Week 1|Week 2|Farm|Red|Blue|Word|Clue|Question|Answer|Name|\
    Group|Fact|English|Deutsch|A|B|C|x|1|2|3|1.|2)|a)|b) ewe *|1. b|• cow|- hen|* a note|# Sea|## Sky|**Owl**|\
    Answers:|Answer: b|Q: Why?|Is it? Yes|Fun fact: It is so.|Test: May|cow: It moos and it eats all the grass in the field|\
    It is a big one (ELK)|a, b, cod, dab, eel,|beau, belle|(x)|/|Across|Red Table|Total|é|\"|||||";
const MARKS: [&str; 9] = [",", ",", ", ", "\t", "\t", ";", ",,", "  ", " - "];
const KEYS: [&str; 8] = [
    "",
    "",
    "",
    "header = true",
    "header = false",
    "separator = \"space\"",
    "separator = \",\"",
    "separator = \"gaps\"",
];
const WORD_KEYS: [&str; 9] = [
    "layout = \"table\"",
    "layout = \"columns\"",
    "layout = \"rows\"",
    "layout = \"headings\"",
    "layout = \"in-cell\"",
    "layout = \"cells\"",
    "columns = { word = 2, clue = 1 }",
    "columns = { list = \"Word\" }",
    "lists = 2",
];

fn read(seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let all: Vec<_> = CELLS.split('|').collect();
    // A few cells that come again and again make more of a pattern than all of them.
    let cells: Vec<_> = (0..rng.random_range(2..14)).map(|_| *pick(&mut rng, &all)).collect();
    let (mark, width) = (*pick(&mut rng, &MARKS), *pick(&mut rng, &[1, 1, 2, 3, 5, 9]));
    let mut text = String::new();
    for _ in 0..rng.random_range(0..14) {
        let count = if rng.random_bool(0.7) { width } else { rng.random_range(0..=width) };
        text += &Vec::from_iter((0..count).map(|_| *pick(&mut rng, &cells))).join(mark);
        text.push('\n');
    }
    let (format, keys) = (rng.random_range(1..=2), *pick(&mut rng, &KEYS));
    let mut trial = match seed % 6 {
        0 => Trial::questions(format, keys, &text[..]),
        1 => Trial::new(format, "kind = \"sudoku\"\ngiven", keys, &text[..]),
        2 => Trial::words(format, pick::<&str>(&mut rng, &WORD_KEYS), &text[..]),
        _ => Trial::words(format, keys, &text[..]),
    };
    if rng.random_bool(0.3) {
        trial.spec +=
            "[worksheet]\nroster = \"list\"\ngroups = { easier = \"Red\", normal = \"Blue\" }";
    }
    let is_answered = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        trial.file().is_some() || !trial.errors().is_empty()
    }));
    assert!(is_answered.is_ok_and(|is_answered| is_answered), "{}\n{text:?}", trial.spec);
}

#[test]
fn jumbled_lists_are_read_or_refused() {
    (0..3000).into_par_iter().for_each(read);
}

#[test]
#[ignore = "takes minutes; run with `cargo mangle`"]
fn jumbled_lists_at_length() {
    (3000..100_000).into_par_iter().for_each(read);
}
