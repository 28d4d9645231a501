//! Matching: one pairing is right, and the order says nothing of it.

use puzzlebook::{Assets, Role};

use crate::page_text::{formula, labels, lines};
use crate::support::{Built, build, build_with, json, png, refusal, report, worth};

const KIND: &str = "format = 2\n[solutions]\nstyle = \"list\"\n[[section]]\nkind = \"match\"";

/// Reads the two columns of sums, row by row.
fn columns(built: &Built, rows: usize) -> [Vec<String>; 2] {
    let [x0, y0, x1, y1] = built.report.puzzles[0].puzzle.bounds;
    let (pitch, label) = ((y1 - y0) / rows as f64, 0.08 * (x1 - x0));
    let lines = lines(built.document(Role::Book), 1);
    let split = x0 + 0.62 * (x1 - x0);
    [[x0 + label, split], [split, x1 - label]].map(|[left, right]| {
        let cell =
            |row: usize| [left, y0 + pitch * row as f64, right, y0 + pitch * (row + 1) as f64];
        (0..rows).map(|row| formula(&lines, cell(row))).collect()
    })
}

/// Returns the key as it is printed, if each sum has exactly one answer.
fn solved([sums, answers]: &[Vec<String>; 2]) -> Option<String> {
    let mut key = Vec::new();
    for (number, sum) in (1..).zip(sums) {
        let partners: Vec<_> =
            ('A'..).zip(answers).filter(|(_, answer)| worth(answer) == worth(sum)).collect();
        let [(letter, _)] = partners[..] else { return None };
        key.push(format!("{number}\u{a0}{letter}"));
    }
    Some(key.join(", "))
}

fn assert_sums_are_paired(seed: u64) {
    for numbers in ["whole", "decimals", "fractions"] {
        let built = build(&format!(
            "{KIND}\ncount = 1\nwords_per_puzzle = 8\nquestions = {{ sums = [\"+\", \"-\", \"x\", \"/\"], numbers = \"{numbers}\" }}\n[book]\nseed = {seed}"
        ));
        let mut columns = columns(&built, 8);
        let key = solved(&columns).unwrap().replace('\u{a0}', " ");
        let printed = labels(built.document(Role::Book), 2);
        assert!(
            printed.iter().any(|label| label.text.replace('\u{a0}', " ") == key),
            "{key}: {printed:?}"
        );
        assert_eq!(columns[1].iter().all(|answer| answer.contains('/')), numbers == "fractions");

        columns[1][0] = columns[1][1].clone();
        assert_eq!(solved(&columns), None);
    }
}

#[test]
fn sums_are_paired_from_the_page_and_a_planted_fault_is_caught() {
    assert_sums_are_paired(1);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    (2..200).for_each(assert_sums_are_paired);
}

#[test]
fn no_pair_stands_level_and_every_other_place_is_about_as_likely() {
    let spec = format!("{KIND}\ncount = 600\nwords_per_puzzle = 7\nquestions.times = [6, 7]");
    let mut places = [0; 7];
    for puzzle in json(&report(&spec, 1)) {
        let pairs: Vec<usize> = serde_json::from_value(puzzle["pairs"].clone()).unwrap();
        assert!(pairs.iter().enumerate().all(|(row, &place)| row != place));
        places[pairs[0]] += 1;
    }
    assert!(places[1..].iter().all(|count| (65..135).contains(count)), "{places:?}");
}

#[test]
fn lists_that_cannot_serve_are_refused_with_their_entries() {
    let message = |key: &str, text: &str| {
        refusal(
            &format!("{KIND}\n{key}.file = \"a.csv\""),
            &Assets::default().with_file("a.csv", text),
        )
        .1
    };
    let words = |rows: &str| message("words", &format!("word,clue\n{rows}"));
    assert!(
        words("content,happy\ntriste,sad\nheureux,Happy").ends_with("\"content\" and \"heureux\"")
    );
    assert!(
        words("content,glad / happy\ntriste,sad\nheureux,happy")
            .ends_with("\"content\" and \"heureux\"")
    );
    assert!(words("chat,cat\nchien,dog\nlapin,\nours,bear").ends_with("no clue: \"lapin\""));
    assert!(words("chat,cat\nchien,dog").ends_with("has 2 words: \"chat\", \"chien\""));
    let questions = message(
        "questions",
        "Question,Answer\nHalf of 1?,0.5\nTwo and two?,4\nOne of two parts?,1/2",
    );
    assert!(questions.ends_with("\"Half of 1?\" and \"One of two parts?\""), "{questions}");
}

#[test]
fn a_sentence_hides_its_word_but_a_translation_does_not() {
    let list = "word,clue\ntaxi,le taxi\nriver,A river runs to the sea\ncat,le chat";
    let built = build_with(
        &format!("{KIND}\nwords.file = \"a.csv\""),
        &Assets::default().with_file("a.csv", list),
    );
    let page = built.text(Role::Book, 1);
    assert!(page.contains("le taxi") && page.contains("A _____ runs"), "{page}");
}

#[test]
fn words_find_built_in_pictures_and_the_users_own() {
    let words = "words = [\"Hund\", { word = \"Möhre\", clue = \"carrot\" }, { word = \"Oma\", clue = \"oma.png\" }]";
    let spec = format!("{KIND}\nmatch_to = \"pictures\"\n{words}\n[book]\nlanguage = \"de\"");
    let built = build_with(
        &spec,
        &Assets::default().with_file("oma.png", png(400, 400, |_, _| [90, 90, 90, 255])),
    );
    let mut right: Vec<String> =
        serde_json::from_value(json(&built.report)[0]["right"].clone()).unwrap();
    right.sort();
    assert_eq!(right, ["carrot", "dog", "oma.png"]);
    assert!(!built.text(Role::Book, 1).contains("dog"));
    let message =
        refusal(&spec.replace("Hund", "Mut").replace("oma.png", "star"), &Assets::default()).1;
    assert!(message.ends_with("no picture: Mut"), "{message}");
}
