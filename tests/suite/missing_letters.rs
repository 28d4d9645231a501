//! Missing letters: every gap is fair, and the page shows what the report says.

use puzzlebook::{Assets, Book, Report, Role};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::page_text::labels;
use crate::support::{build, json, pick, report, try_build};

const KIND: &str = "[[section]]\nkind = \"missing-letters\"";
const RULES: [&str; 3] = ["vowels", "some", "all-but-first"];

fn spec(words: &[&str], missing: &str) -> String {
    format!("{KIND}\nwords = {}\nmissing = \"{missing}\"", serde_json::json!(words))
}

/// Returns the first puzzle's words with their rows, in alphabetical order.
fn rows(report: &Report) -> Vec<(String, String)> {
    let items = json(report)[0]["items"].as_array().unwrap().clone();
    let text = |item: &serde_json::Value, name: &str| item[name].as_str().unwrap().to_owned();
    let mut rows: Vec<_> =
        items.iter().map(|item| (text(item, "text"), text(item, "shown"))).collect();
    rows.sort();
    rows
}

fn shown(words: &[&str], missing: &str) -> Vec<String> {
    rows(&report(&spec(words, missing), 1)).into_iter().map(|(_, shown)| shown).collect()
}

fn fits(shown: &str, word: &str) -> bool {
    shown.len() == word.len() && shown.bytes().zip(word.bytes()).all(|(a, b)| a == b'_' || a == b)
}

#[test]
fn each_rule_leaves_out_its_letters_and_keeps_spaces_signs_and_capitals() {
    let words = ["Bär", "T-shirt", "ice cream", "rhythm", "we're", "were", "кошка"];
    assert_eq!(
        shown(&words, "vowels"),
        ["B_r", "T-sh_rt", "_c_ cr__m", "rh_thm", "w_'r_", "w_r_", "к_шк_"]
    );
    assert_eq!(
        shown(&words, "all-but-first"),
        ["B__", "T-_____", "i__ _____", "r_____", "w_'__", "w___", "к____"]
    );
}

#[test]
fn a_word_shows_as_much_as_tells_it_from_the_others() {
    assert_eq!(shown(&["horse", "house", "mouse"], "all-but-first"), ["h_r__", "h_u__", "m____"]);
    assert_eq!(shown(&["bread", "broad"], "vowels"), ["bre_d", "bro_d"]);

    let report = report(&spec(&["pen", "pin", "tiger"], "vowels"), 1);
    assert!(rows(&report).iter().all(|(_, shown)| shown != "p_n" && shown.contains('_')));
    assert!(report.warnings[0].message().ends_with("pen, pin"), "{}", report.warnings[0]);
}

/// Lists from three letters are full of words that differ in only one.
fn assert_no_row_fits_two_words(lists: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..lists {
        let word = |rng: &mut ChaCha8Rng| {
            (0..rng.random_range(3..5)).map(|_| *pick(rng, &['l', 'm', 'e'])).collect::<String>()
        };
        let mut words: Vec<_> = (0..rng.random_range(2..20)).map(|_| word(&mut rng)).collect();
        words.push("trumpet".to_owned());
        words.sort();
        words.dedup();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let report = report(&spec(&words, RULES[seed % 3]), seed as u64);

        let rows = rows(&report);
        for (text, shown) in &rows {
            let fitting: Vec<_> = words.iter().filter(|word| fits(shown, word)).collect();
            assert!(fitting == [text] && shown.contains('_'), "{shown}: {fitting:?}");
        }
        let warning = report.warnings.iter().find(|warning| warning.code() == "ambiguous-words");
        let named = warning.map_or("", |warning| warning.message().rsplit(": ").next().unwrap());
        for word in words {
            let is_printed = rows.iter().any(|(text, _)| text == word);
            assert_ne!(is_printed, named.split(", ").any(|left_out| left_out == word), "{word}");
        }
    }
}

#[test]
fn no_row_fits_two_words_and_no_word_vanishes_unsaid() {
    assert_no_row_fits_two_words(150);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    assert_no_row_fits_two_words(3000);
}

#[test]
fn a_list_with_no_fair_gap_is_refused() {
    let error = Book::parse("", spec(&["ma", "me", "la", "le"], "some"), &Assets::default());
    assert_eq!(error.unwrap_err().diagnostics()[0].code(), "ambiguous-words");
}

#[test]
fn no_gap_invites_a_rude_word() {
    let words = ["shot", "duck", "grass", "fig", "pass"];
    for seed in 0..40 {
        for (_, shown) in rows(&report(&spec(&words, RULES[seed % 2]), seed as u64)) {
            let gaps = shown.matches('_').count();
            let invites =
                ["shit", "fuck", "dick", "fag", "piss"].iter().any(|rude| fits(&shown, rude));
            let is_mostly_shown = 2 * gaps <= shown.len();
            assert!(!(invites && is_mostly_shown), "{shown}");
            assert!(!shown.ends_with("_ass"), "{shown}");
        }
    }
}

#[test]
fn higher_levels_leave_out_more_and_scores_rise() {
    let report = report(
        &format!("{KIND}\ncount = 10\nlevel = {{ from = \"beginner\", to = \"expert\" }}"),
        2,
    );
    let gaps = json(&report)
        .iter()
        .map(|puzzle| puzzle["items"].to_string().matches('_').count())
        .collect::<Vec<_>>();
    assert!(gaps.iter().step_by(2).is_sorted_by(|a, b| a < b), "{gaps:?}");
    assert!(report.puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty));
}

#[test]
fn the_page_has_the_clue_or_the_bank_and_only_the_solution_has_the_missing_letters() {
    let page = |keys: &str, page: usize| {
        let built = build(&format!("{KIND}\nmissing = \"vowels\"\n{keys}"));
        let texts = labels(built.document(Role::Book), page).into_iter().map(|label| label.text);
        Vec::from_iter(texts)
    };
    let has = |texts: Vec<String>, text: &str| texts.iter().any(|found| found == text);
    let clued = "words = [{ word = \"zebra\", clue = \"It has stripes\" }]";
    assert!(has(page(clued, 1), "zbr") && has(page(clued, 1), "It has stripes"));
    assert!(!has(page(clued, 1), "zebra") && has(page(clued, 2), "zebra"));
    assert!(has(page(&format!("{clued}\nclues = false"), 1), "zebra"));
    assert!(has(page(&format!("{clued}\nlevel = \"easy\""), 1), "zebra"));
    assert!(!has(page("words = [\"zebra\"]\nword_bank = false", 1), "zebra"));
}

#[test]
fn too_many_words_for_the_page_are_refused_with_what_to_do() {
    let words: Vec<_> = (0..100).map(|number| format!("caterpillar{}", number * 1111)).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let spec = format!("[page]\nsize = \"a5\"\n{}", spec(&words, "some"));
    let error = try_build(&spec, &Assets::default()).err().unwrap().to_string();
    assert!(error.contains("words_per_puzzle"), "{error}");
    build(&format!("{spec}\nwords_per_puzzle = 10"));
}

#[test]
fn a_clue_never_prints_its_own_word() {
    let hint = |word: &str, clue: &str| {
        let spec = format!("{KIND}\nwords = [{{ word = \"{word}\", clue = \"{clue}\" }}]");
        json(&report(&spec, 1))[0]["items"][0]["hint"].as_str().map(str::to_owned)
    };
    assert_eq!(hint("their", "Their dog ate their hats.").unwrap(), "_____ dog ate _____ hats.");
    assert_eq!(hint("we're", "Now we’re late!").unwrap(), "Now _____ late!");
    assert_eq!(hint("ice cream", "I like ice cream").unwrap(), "I like _____");
    assert_eq!(hint("ant", "An antelope is no plant").unwrap(), "An antelope is no plant");
    assert_eq!(hint("Hamster", "hamster"), None);
}

#[test]
fn a_word_that_was_typed_with_gaps_is_refused() {
    let error = Book::parse("", spec(&["fr__nd", "school"], "some"), &Assets::default());
    assert_eq!(error.unwrap_err().diagnostics()[0].code(), "typed-gap");
}

#[test]
fn boxes_too_small_to_write_in_get_a_warning() {
    let spec = spec(&["internationalisation", "school"], "some");
    assert!(report(&spec, 1).warnings.is_empty());
    assert_eq!(report(&format!("{spec}\nper_page = 4"), 1).warnings[0].code(), "small-cells");
}
