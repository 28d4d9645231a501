//! Scrambles: each row can be solved from its page in only one way.

use puzzlebook::{Assets, Role};

use crate::page_text::{Label, in_rows, joined, lines};
use crate::support::{DICTIONARY, build, json, refusal, report};

const KIND: &str = "format = 2\n[[section]]\nkind = \"scramble\"";
/// Each of these has an anagram in the dictionary.
const RIVALLED: &str =
    r#"["lemon", "heart", "form", "from", "stone", "angel", "night", "horse", "spare", "listen"]"#;

fn sorted(word: &str) -> Vec<char> {
    let mut letters = Vec::from_iter(word.to_lowercase().chars());
    letters.sort_unstable();
    letters
}

/// One row as it is printed: its scrambled letters, and those at the start of its boxes.
#[derive(Clone)]
struct Row {
    shown: String,
    given: String,
}

impl Row {
    fn answers(&self) -> Vec<&'static String> {
        let fits = |word: &&String| {
            word.len() == self.shown.len()
                && word.starts_with(&self.given)
                && sorted(word) == sorted(&self.shown)
        };
        DICTIONARY.iter().filter(fits).collect()
    }
}

fn assert_solved_from_the_page(seed: u64) {
    let keys = format!("words = {RIVALLED}\nword_bank = false\n[book]\nseed = {seed}");
    let built = build(&format!("{KIND}\n{keys}"));
    let area = built.report.puzzles[0].puzzle.bounds;
    let glyphs = lines(built.document(Role::Book), 1).concat().into_iter();
    let letters: Vec<_> = glyphs
        .filter(|glyph| glyph.is_within(area) && glyph.text.starts_with(char::is_uppercase))
        .collect();
    // The letters in boxes are the larger ones.
    let small = letters.iter().map(|glyph| glyph.size).fold(f64::MAX, f64::min);
    let read = |glyphs: Vec<_>| {
        let (shown, given): (Vec<Label>, _) =
            glyphs.into_iter().partition(|glyph: &Label| glyph.size < small + 0.1);
        Row { shown: joined(&shown).to_lowercase(), given: joined(&given).to_lowercase() }
    };
    let rows: Vec<_> = in_rows(letters).into_iter().map(read).collect();
    let items = json(&built.report)[0]["items"].as_array().unwrap().clone();
    assert_eq!(rows.len(), 10);
    for (row, item) in rows.iter().zip(&items) {
        assert_eq!(row.answers(), [item["text"].as_str().unwrap()]);
        assert_ne!(row.shown, item["text"]);
        assert!(
            Row { given: String::new(), ..row.clone() }.answers().len() > 1,
            "a lost hint goes unseen"
        );
    }
}

#[test]
fn every_row_is_solved_from_the_page_and_a_planted_fault_is_caught() {
    assert_solved_from_the_page(1);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    (2..200).for_each(assert_solved_from_the_page);
}

#[test]
fn a_bank_or_a_clue_is_used_where_one_letter_would_not_do() {
    let first =
        |keys: &str| json(&report(&format!("{KIND}\nlevel = \"expert\"\n{keys}"), 1)).remove(0);
    assert_eq!(first("words = [\"angel\", \"frog\"]")["word_bank"], true);
    let plain = first("words = [\"lemon\"]");
    assert!(plain["word_bank"] == false && plain["items"][0]["hint"] == "L");
    assert_eq!(
        first("words = [{ word = \"angel\", clue = \"It has wings\" }]")["items"][0]["hint"],
        "It has wings"
    );
    assert!(first("words = [\"frog\"]")["items"][0]["hint"].is_null());
}

#[test]
fn other_languages_always_get_help() {
    let spec = "format = 2\n[book]\nlanguage = \"de\"\n[[section]]\nkind = \"scramble\"\nlevel = \"expert\"\nwords = [\"Größe\", \"Frosch\"]";
    let puzzle = json(&report(spec, 1)).remove(0);
    let mut hints: Vec<_> = puzzle["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item["hint"].as_str().unwrap())
        .collect();
    hints.sort_unstable();
    assert_eq!(hints, ["F", "G"]);
}

#[test]
fn nothing_rude_shows_and_a_rude_anagram_is_ruled_out() {
    let spec = format!(
        "{KIND}\ncount = 200\nwords = [\"this\", \"grass\", \"carp\", \"title\", \"flag\"]\nword_bank = true"
    );
    for puzzle in json(&report(&spec, 1)) {
        for item in puzzle["items"].as_array().unwrap() {
            let shown = item["shown"].as_str().unwrap();
            assert!(
                !["SHIT", "ASS", "CRAP", "TIT", "FAG"].iter().any(|rude| shown.contains(rude)),
                "{shown}"
            );
            assert!(item["text"] != "this" || item["given"] == "T___");
        }
    }
}

#[test]
fn the_marked_letters_spell_the_message_and_lacking_ones_are_filled_in() {
    let built = build(&format!(
        "{KIND}\nwords = [\"whale\", \"lion\", \"deer\"]\nmessage = \"Well done, Zo!\""
    ));
    let puzzle = json(&built.report).remove(0);
    let letter = |mark: &serde_json::Value| {
        let text = puzzle["items"][mark[0].as_u64()? as usize]["text"].as_str()?;
        text.chars().nth(mark[1].as_u64()? as usize)
    };
    let spelled: String = puzzle["marks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mark| letter(mark).unwrap_or('.'))
        .collect();
    assert_eq!(spelled, "well.done...o.");
    assert!(built.report.warnings[0].message().ends_with("filled in: Z"));
    assert!(
        built.text(Role::Book, 1).contains("Z") && built.text(Role::Book, 2).contains("WELLDONE")
    );
}

#[test]
fn a_word_with_one_order_is_named() {
    let warnings = report(&format!("{KIND}\nwords = [\"zzz\", \"frog\"]"), 1).warnings;
    assert!(warnings[0].message().ends_with("\"zzz\""), "{}", warnings[0]);
    assert_eq!(
        refusal(&format!("{KIND}\nwords = [\"zzz\"]"), &Assets::default()).0,
        "ambiguous-words"
    );
}

#[test]
fn an_article_stays_and_more_than_accents_move() {
    let spec = format!("{KIND}\nwords = [\"le père\"]\nlevel = \"beginner\"");
    for seed in 0..60 {
        let shown = json(&report(&spec, seed))[0]["items"][0]["shown"].to_string();
        assert!(shown.starts_with("\"LE ") && !shown.contains("PERÈ"), "{shown}");
    }
}

#[test]
fn a_book_is_told_of_one_message_for_all() {
    let spec = "format = 2\n[[section]]\nkind = \"scramble\"\ncount = 3\nmessage = ";
    let warnings = |message: &str| report(&format!("{spec}{message}"), 1).warnings;
    assert!(warnings("\"Neat\"")[0].message().contains("the same message"));
    assert!(warnings("[\"Neat\", \"Great\"]").is_empty());
}
