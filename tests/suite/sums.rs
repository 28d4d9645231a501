//! Sums and trails in mazes: their numbers, their forks, and what small children meet.

use std::collections::HashSet;

use puzzlebook::{Assets, Role};

use crate::page_text::labels;
use crate::support::{build, build_with, json, report, worth};

fn maze(keys: &str) -> String {
    format!("format = 2\n[worksheet]\n[[section]]\n{keys}")
}

#[test]
fn decimals_fractions_and_missing_numbers_are_right_and_wrong_answers_are_wrong() {
    for numbers in ["whole", "decimals", "fractions"] {
        for missing in [false, true] {
            let trail = format!(
                "count = 3\ntrail = {{ sums = [\"+\", \"-\", \"x\", \"/\"], numbers = \"{numbers}\", missing = {missing} }}"
            );
            for puzzle in json(&report(&maze(&trail), 1)) {
                for question in puzzle["questions"].as_array().unwrap() {
                    let text = question["text"].as_str().unwrap();
                    let is_right = |answer: &serde_json::Value| match text.split_once(" = ") {
                        Some((sum, result)) => {
                            worth(&sum.replace('?', answer.as_str().unwrap())) == worth(result)
                        }
                        None => worth(text) == worth(answer.as_str().unwrap()),
                    };
                    assert!(
                        is_right(&question["answer"]) && !is_right(&question["wrong"][0]),
                        "{question}"
                    );
                    assert_eq!(text.contains('?'), missing);
                }
            }
        }
    }
}

#[test]
fn fractions_are_stacked_and_decimals_follow_the_language() {
    let page = |keys: &str| build(&maze(keys)).text(Role::Book, 1);
    assert!(!page("trail = { sums = \"+\", numbers = \"fractions\" }").contains('/'));
    let german =
        page("trail = { sums = \"+\", numbers = \"decimals\" }\n[book]\nlanguage = \"de\"");
    assert!(german.matches(',').count() > 8, "{german}");
}

#[test]
fn ten_questions_stand_on_the_route() {
    let rows: String =
        (1..=10).map(|number| format!("What is {number} squared?,{}\n", number * number)).collect();
    let assets = Assets::default().with_file("a.csv", format!("Question,Answer\n{rows}"));
    for (format, keys) in [(2, ""), (2, ", forks = 10"), (1, ", forks = 10")] {
        let spec = maze(&format!("count = 4\ntrail = {{ questions.file = \"a.csv\"{keys} }}"))
            .replace("format = 2", &format!("format = {format}"));
        let built = build_with(&spec, &assets);
        assert!(built.report.warnings.is_empty(), "{}", built.report.warnings[0]);
        for puzzle in json(&built.report) {
            let asked = puzzle["questions"]
                .as_array()
                .unwrap()
                .iter()
                .map(|question| question["text"].as_str());
            assert_eq!(HashSet::<_>::from_iter(asked).len(), 10, "{spec}");
        }
    }
    for forks in [2, 15] {
        let puzzles = json(&report(
            &maze(&format!("count = 3\ntrail = {{ times = 7, forks = {forks} }}")),
            1,
        ));
        assert!(
            puzzles.iter().all(|puzzle| puzzle["questions"].as_array().unwrap().len() == forks)
        );
    }
}

#[test]
fn small_children_meet_no_number_beyond_their_range() {
    let trails = [
        "sums = [\"+\", \"-\"]",
        "sums = \"+\", missing = true",
        "count_by = 1",
        "count_by = 2",
        "count_by = -2",
        "follow = \"odd\"",
    ];
    for (age, range) in [(5, 10), (6, 20)] {
        for trail in trails {
            let built = build(&maze(&format!("count = 6\nage = {age}\ntrail = {{ {trail} }}")));
            for puzzle in &built.report.puzzles {
                let labels = labels(built.document(Role::Book), puzzle.puzzle.page);
                let inside = labels.iter().filter(|label| label.is_within(puzzle.puzzle.bounds));
                let numbers = inside
                    .flat_map(|label| label.text.split(|sign: char| !sign.is_ascii_digit()))
                    .flat_map(str::parse::<u32>);
                let largest = numbers.max().unwrap();
                assert!(largest <= range, "{largest} at age {age} in {trail}");
            }
        }
    }
}

#[test]
fn small_children_get_small_letters_unless_the_spec_says_otherwise() {
    let is_small = |format: u8, keys: &str| {
        let puzzle =
            json(&report(&format!("format = {format}\n[[section]]\ncount = 1\n{keys}"), 1))
                .remove(0);
        !puzzle["rows"].to_string().contains(char::is_uppercase)
    };
    for kind in ["kind = \"wordsearch\"", "kind = \"crossword\""] {
        assert!(is_small(2, &format!("{kind}\nage = \"5-7\"")));
        assert!(
            !is_small(2, &format!("{kind}\nage = 8")) && !is_small(1, &format!("{kind}\nage = 6"))
        );
        assert!(!is_small(2, &format!("{kind}\nage = 6\nletters = \"upper\"")));
    }
}

#[test]
fn only_the_route_has_the_letters_to_follow() {
    for letters in ["sh", "ee", "CK", "igh"] {
        let built = build(&maze(&format!("age = 6\ntrail.follow = \"{letters}\"")));
        let labels = labels(built.document(Role::Book), 1);
        let inside: Vec<_> = labels
            .iter()
            .filter(|label| label.is_within(built.report.puzzles[0].puzzle.bounds))
            .collect();
        let right = inside.iter().filter(|label| label.text.contains(letters)).count();
        assert_eq!(json(&built.report)[0]["solution_cells"], right);
        assert!(right < inside.len() && inside.iter().all(|label| label.text.len() > 1));
    }
}
