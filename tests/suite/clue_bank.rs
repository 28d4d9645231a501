//! The rules that the built-in bank keeps, and banks of a user's own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use puzzlebook::{Assets, Diagnostic};

use crate::blocked_words::{blocked_words, plain};
use crate::codewords::DICTIONARY;
use crate::newspaper::{answers, section};
use crate::support::{build_with, fingerprints, json, root, try_build};

/// A longer word would not fit a narrow column of clues.
const MAX_CLUE_WORD: usize = 13;

type Bank = BTreeMap<String, Vec<String>>;

fn read(file: &str, is_british: bool) -> Bank {
    let text = std::fs::read_to_string(root().join(format!("templates/clues/{file}.txt"))).unwrap();
    let [own, other] = if is_british { [" {GB}", " {US}"] } else { [" {US}", " {GB}"] };
    let mut bank = Bank::new();
    for line in text.lines().filter(|line| line.contains('|') && !line.ends_with(other)) {
        let parts: Vec<_> = line.trim_end_matches(own).split('|').map(str::to_owned).collect();
        let familiarity = parts[1].trim_end_matches('-');
        assert!(
            ["1", "2", "3"].contains(&familiarity) && (3..=10).contains(&parts.len()),
            "{line}"
        );
        assert!(bank.insert(plain(&parts[0]), parts[2..].to_vec()).is_none(), "{line}");
    }
    bank
}

/// Each answer of one region, in small letters, has its clues here.
pub fn clues_by_answer(is_british: bool) -> &'static Bank {
    static BANKS: LazyLock<[Bank; 2]> = LazyLock::new(|| {
        [false, true].map(|is_british| {
            let mut bank = Bank::new();
            for (answer, clues) in
                ["words", "names", "glue"].iter().flat_map(|file| read(file, is_british))
            {
                assert!(bank.insert(answer.clone(), clues).is_none(), "{answer} is in two files");
            }
            bank
        })
    });
    &BANKS[usize::from(is_british)]
}

#[test]
fn each_region_has_over_twelve_thousand_words_from_the_dictionary() {
    for is_british in [false, true] {
        let words = read("words", is_british);
        let unknown: Vec<_> = words.keys().filter(|word| !DICTIONARY.contains(*word)).collect();
        assert!(words.len() >= 12_000 && unknown.is_empty(), "{unknown:?}");
        assert_eq!([words.contains_key("colour"), !words.contains_key("color")], [is_british; 2]);
    }
}

#[test]
fn no_clue_serves_two_answers_or_holds_its_own_or_a_blocked_word() {
    let blocked = blocked_words("en", 2);
    let mut faults = Vec::new();
    for is_british in [false, true] {
        let mut seen = BTreeSet::new();
        for (answer, clues) in clues_by_answer(is_british) {
            assert!(!blocked.contains(answer) && (3..=15).contains(&answer.len()), "{answer}");
            for clue in clues {
                let is_bad = |word: &str| {
                    let word = plain(word);
                    word == *answer || blocked.contains(&word) || word.len() > MAX_CLUE_WORD
                };
                if !seen.insert(clue) || clue.split([' ', '-']).any(is_bad) {
                    faults.push(format!("{answer}: {clue}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Returns every so many of the bank's words, each with a clue that is just a number.
fn own_rows(step: usize) -> Vec<[String; 2]> {
    let words = read("words", false).into_keys().step_by(step);
    (1..).zip(words).map(|(number, word)| [word, format!("Nr. {number}, bitte")]).collect()
}

fn file(rows: &[[String; 2]], write: fn(&[String; 2]) -> String) -> String {
    rows.iter().map(write).collect()
}

fn tabbed([word, clue]: &[String; 2]) -> String {
    format!("{word}\t{clue}\n")
}

fn with_bank(text: String) -> Assets {
    Assets::default().with_file("bank.csv", text)
}

fn own_spec(style: &str) -> String {
    let keys = "count = 3\nsize = 9\nbank = { file = \"bank.csv\" }";
    format!("format = 2\n[book]\nlanguage = \"de\"\n{}", section(style, keys))
}

fn first_fault(spec: &str, assets: &Assets) -> Diagnostic {
    try_build(spec, assets).err().unwrap().diagnostics()[0].clone()
}

#[test]
fn a_users_bank_replaces_ours_however_it_was_saved() {
    let rows = own_rows(3);
    let clean = build_with(&own_spec("british"), &with_bank(file(&rows, tabbed))).report;
    for (answer, clue) in clean.puzzles.iter().flat_map(answers) {
        assert!(rows.contains(&[answer, clue]));
    }
    let quoted = file(&rows, |[word, clue]| format!("{word},\"{clue}\"\r\n"));
    let swapped = file(&rows, |[word, clue]| format!("{clue};{word}\n\n"));
    for text in
        [format!("\u{feff}Word,Clue\r\n{quoted}"), format!("Meine Liste\nClue;Answer\n{swapped}")]
    {
        let report = build_with(&own_spec("british"), &with_bank(text)).report;
        assert_eq!(fingerprints(&report), fingerprints(&clean));
    }
}

#[test]
fn rows_of_a_bank_that_cannot_serve_are_named() {
    let text = file(&own_rows(3), tabbed) + "ox\tBeast\nzyzzyva\t\nquokka\tA quokka, say\n";
    let warnings = build_with(&own_spec("british"), &with_bank(text)).report.warnings;
    let said = String::from_iter(warnings.iter().map(Diagnostic::message));
    assert!(["ox", "zyzzyva", "quokka"].iter().all(|word| said.contains(word)), "{said}");
}

#[test]
fn a_bank_that_is_too_small_is_refused_with_what_it_lacks() {
    for (style, step) in [("british", 200), ("american", 5)] {
        let fault = first_fault(&own_spec(style), &with_bank(file(&own_rows(step), tabbed)));
        assert_eq!(fault.code(), "bank-too-small");
        assert!(fault.message().contains("of 4 letters, and needs about"), "{fault}");
    }
    let codeword = "[[section]]\nkind = \"codeword\"\nbank.file = \"bank.csv\"";
    let mut rows = own_rows(3);
    rows.retain(|[word, _]| !word.contains(['q', 'z']));
    assert!(first_fault(codeword, &with_bank(file(&rows, tabbed))).message().ends_with("QZ"));
}

#[test]
fn a_codeword_takes_the_alphabet_of_its_bank_and_other_languages_need_one() {
    let greek = |[word, _]: &[String; 2]| {
        let letter =
            |letter: char| "αβγδεζηθικλμνξοπρτυφχψωαβγ".chars().nth(letter as usize - 97).unwrap();
        word.chars().map(letter).chain(['\n']).collect()
    };
    let head = "format = 2\n[book]\nlanguage = \"de\"\n";
    let codeword = format!("{head}[[section]]\nkind = \"codeword\"\ncount = 1\n");
    let built = build_with(
        &format!("{codeword}bank.file = \"bank.csv\""),
        &with_bank(file(&own_rows(2), greek)),
    );
    let code = json(&built.report)[0]["code"].as_object().unwrap().clone();
    assert!(code.len() == 23 && code.contains_key("Ω"), "{code:?}");

    for spec in [codeword, head.to_owned() + &section("american", "")] {
        assert_eq!(first_fault(&spec, &Assets::default()).code(), "no-bank");
    }
}
