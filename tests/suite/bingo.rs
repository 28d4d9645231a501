//! Bingo: played from the printed pages, the card that the list names wins first.

use std::collections::HashSet;

use puzzlebook::{Assets, Role};

use crate::page_text::{formula, in_rows, labels, lines};
use crate::support::{Built, build, json, refusal, report, worth};

const KIND: &str = "[[section]]\nkind = \"bingo\"";
const NINE: &str = r#"["cat", "dog", "cow", "hen", "pig", "owl", "fox", "bee", "ant""#;

fn class(size: usize) -> String {
    let names: Vec<_> = ('A'..).take(size).map(|letter| format!("Kim {letter}ay")).collect();
    format!("format = 2\n[worksheet]\npupils = {names:?}\n")
}

/// Reads what each square is worth, row by row.
fn cards(built: &Built, side: usize) -> Vec<Vec<f64>> {
    let card = |puzzle: &puzzlebook::Puzzle| {
        let [x0, y0, x1, y1] = puzzle.puzzle.bounds;
        let edge = |from: f64, to: f64, step: usize| from + (to - from) * step as f64 / side as f64;
        let lines = lines(built.document(Role::Book), puzzle.puzzle.page);
        let square = |index: usize| {
            let (row, column) = (index / side, index % side);
            let area = [
                edge(x0, x1, column),
                edge(y0, y1, row),
                edge(x0, x1, column + 1),
                edge(y0, y1, row + 1),
            ];
            worth(&formula(&lines, area))
        };
        (0..side * side).map(square).collect()
    };
    built.report.puzzles.iter().map(card).collect()
}

/// Works out each call of the list, in the order of their numbers.
fn calls(built: &Built) -> Vec<f64> {
    let mut calls = Vec::new();
    for row in in_rows(labels(built.document(Role::Answers), 1)) {
        for call in row.chunks_exact(3) {
            assert_eq!(worth(&call[1].text), worth(&call[2].text));
            calls.push((
                call[0].text.trim_end_matches('.').parse::<usize>().unwrap(),
                worth(&call[1].text),
            ));
        }
    }
    calls.sort_by_key(|call| call.0);
    calls.into_iter().map(|call| call.1).collect()
}

/// Returns the number of the first call that fills a line, and the cards that have one then.
fn play(cards: &[Vec<f64>], calls: &[f64], side: usize) -> (usize, Vec<usize>) {
    let mut lines: Vec<_> =
        (0..side).flat_map(|index| [(index * side, 1), (index, side)]).collect();
    lines.extend([(0, side + 1), (side - 1, side - 1)]);
    let winners = |number: usize| {
        let is_full = |card: &[f64], (first, step): (usize, usize)| {
            (0..side).all(|index| calls[..number].contains(&card[first + step * index]))
        };
        Vec::from_iter(
            (0..cards.len()).filter(|&card| lines.iter().any(|&line| is_full(&cards[card], line))),
        )
    };
    (1..=calls.len())
        .map(|number| (number, winners(number)))
        .find(|(_, winners)| !winners.is_empty())
        .unwrap()
}

fn assert_named_cards_win(seed: u64) {
    for (side, sums) in [
        (3, "sums = \"+\", up_to = 12"),
        (4, "sums = \"-\", numbers = \"fractions\""),
        (5, "times = [3, 7, 8]"),
    ] {
        let built = build(&format!(
            "{}[book]\nseed = {seed}\n{KIND}\nsize = {side}\nper_page = 4\nquestions = {{ {sums} }}",
            class(26)
        ));
        assert_eq!(built.report.files[0].pages, 7);
        let (mut cards, calls) = (cards(&built, side), calls(&built));
        assert_eq!(HashSet::<_>::from_iter(cards.iter().map(|card| format!("{card:?}"))).len(), 26);
        let (number, winners) = play(&cards, &calls, side);
        let [winner] = winners[..] else { panic!("{winners:?}") };
        let puzzle = &built.report.puzzles[winner];
        let (name, code) = (puzzle.pupil.as_ref().unwrap(), puzzle.code.as_ref().unwrap());
        let sentence = format!("{name} ({code}) completes the first line, on call {number}.");
        assert!(built.text(Role::Answers, 1).contains(&sentence), "{sentence}");
        assert!(built.text(Role::Book, puzzle.puzzle.page).contains(name));

        cards.push(cards[winner].clone());
        assert_eq!(play(&cards, &calls, side).1.len(), 2);
    }
}

#[test]
fn the_named_card_wins_first_and_a_planted_twin_is_caught() {
    assert_named_cards_win(1);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    (2..50).for_each(assert_named_cards_win);
}

#[test]
fn a_crowded_game_has_a_winner_on_every_seed_or_is_refused_on_all() {
    let spec = |count: usize| format!("{KIND}\ncount = {count}\nwords = {NINE}]");
    for seed in 0..100 {
        report(&spec(33), seed);
    }
    let (code, message) = refusal(&spec(60), &Assets::default());
    assert_eq!(
        (code.as_str(), message.as_str()),
        ("too-few-words", "9 calls are too few for one of 60 cards to win alone")
    );
}

#[test]
fn a_short_list_is_refused_with_its_words() {
    let message = refusal(&format!("{KIND}\nsize = 4\nwords = {NINE}]"), &Assets::default()).1;
    assert!(
        message
            .starts_with("a card of 4 by 4 needs 16 words, and this list has 9: \"ant\", \"bee\""),
        "{message}"
    );
    let message = refusal(&format!("{KIND}\nsize = 5\nquestions.times = 2"), &Assets::default()).1;
    assert!(message.contains("only 12: 2, 4, 6"), "{message}");
}

#[test]
fn a_reprint_keeps_the_card_and_the_list() {
    let spec = |only: &str| {
        format!("{}{only}\n{KIND}\nper_page = 2\nwords = {NINE}, \"rat\", \"yak\"]", class(8))
    };
    let [whole, one] = ["", "only = \"Kim Cay\""].map(|only| build(&spec(only)));
    assert_eq!(json(&whole.report)[2]["rows"], json(&one.report)[0]["rows"]);
    assert_eq!(whole.text(Role::Answers, 1), one.text(Role::Answers, 1));
}

#[test]
fn each_list_is_a_game_of_its_own_and_a_free_square_is_empty() {
    let spec = format!(
        "format = 2\n{KIND}\nwords.topic = [\"farm\", \"ocean\"]\ncards = 6\nsize = 5\nfree_square = true"
    );
    let built = build(&spec);
    let lists: Vec<_> =
        built.report.puzzles.iter().map(|puzzle| puzzle.solution.as_ref().unwrap().page).collect();
    assert!(lists[..6] == [lists[0]; 6] && lists[6..] == [lists[6]; 6] && lists[0] < lists[6]);
    assert!(json(&built.report).iter().all(|card| card["rows"][2][2] == ""));
    assert_eq!(
        report(&format!("{spec}\n[solutions]\nplace = \"none\""), 1).warnings[0].code(),
        "no-callers-list"
    );
}

#[test]
fn a_winner_without_a_name_is_known_by_the_code_on_the_card() {
    let built = build(
        "format = 2\n[worksheet]\ncopies = 3\n[solutions]\nplace = \"separate\"\n[[section]]\nkind = \"bingo\"",
    );
    let list = built.text(Role::Answers, 1);
    let is_named = |puzzle: &puzzlebook::Puzzle| {
        list.contains(&format!("Card {} completes", puzzle.code.as_ref().unwrap()))
    };
    assert!(built.report.puzzles.iter().any(is_named), "{list}");
}

#[test]
fn a_topic_gives_calls_enough_for_a_large_game() {
    build(
        "format = 2\n[[section]]\nkind = \"bingo\"\nlevel = \"beginner\"\ncount = 500\nper_page = 4",
    );
}
