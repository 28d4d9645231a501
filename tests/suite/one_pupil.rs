//! What concerns one pupil changes that pupil's sheets alone, and a code follows its sheet.

use puzzlebook::{Assets, Book, Role};

use crate::support::{Built, build};

const CLASS: &str = "pupils = [\"Jose\", \"Mia\", \"José\", \"Mia\"]";

fn class(format: u32, sheet: &str, section: &str) -> Built {
    build(&format!("format = {format}\n[worksheet]\n{sheet}\n[[section]]\n{section}"))
}

/// Returns the sheets whose puzzles differ, and those whose codes do.
fn changed(before: &Built, after: &Built) -> [Vec<usize>; 2] {
    let mut changed = [Vec::new(), Vec::new()];
    for (sheet, (old, new)) in before.report.puzzles.iter().zip(&after.report.puzzles).enumerate() {
        if old.fingerprint != new.fingerprint {
            changed[0].push(sheet);
        }
        if old.code != new.code {
            changed[1].push(sheet);
        }
    }
    changed
}

#[test]
fn one_pupil_gets_another_puzzle_and_another_code() {
    for format in [1, 2] {
        for (sheet, pupil, meant) in
            [(CLASS, "\"José\"", 2), (CLASS, "\"Mia #2\"", 3), ("copies = 4", "2", 1)]
        {
            let reroll = format!("reroll = [{{ place = 1, pupil = {pupil} }}]");
            let [before, after] = ["", &reroll].map(|section| class(format, sheet, section));
            assert_eq!(changed(&before, &after), [[meant], [meant]], "{format} {pupil}");
        }
    }
}

#[test]
fn a_reroll_for_nobody_is_a_warning_and_one_for_namesakes_an_error() {
    let built = class(2, CLASS, "reroll = [{ place = 1, pupil = \"Bo\" }]");
    assert_eq!(built.report.warnings[0].code(), "unused-key");
    let spec =
        format!("[worksheet]\n{CLASS}\n[[section]]\nreroll = [{{ place = 1, pupil = \"Mia\" }}]");
    let error = Book::parse("book.toml", spec, &Assets::default()).unwrap_err();
    assert!(error.to_string().contains("write \"Mia #1\""), "{error}");
}

#[test]
fn new_words_give_new_codes_in_format_2_only() {
    let words = ["words = [\"otter\", \"trout\"]", "words = [\"badger\", \"rabbit\"]"];
    for (format, codes) in [(1, vec![]), (2, vec![0, 1, 2, 3])] {
        let [before, after] =
            words.map(|words| class(format, CLASS, &format!("kind = \"wordsearch\"\n{words}")));
        assert_eq!(changed(&before, &after), [vec![0, 1, 2, 3], codes]);
    }
}

#[test]
fn a_reprint_is_for_one_pupil_and_keeps_the_code() {
    let all = class(2, CLASS, "").report.puzzles;
    for (name, meant) in [("Jose", 0), ("José", 2), ("Mia #2", 3)] {
        let one = class(2, &format!("{CLASS}\nonly = \"{name}\""), "").report.puzzles;
        assert_eq!(one.len(), 1);
        assert_eq!(
            (&one[0].fingerprint, &one[0].code),
            (&all[meant].fingerprint, &all[meant].code)
        );
    }
    let rest = class(2, &format!("{CLASS}\nleave_out = [\"Jose\", \"Mia #1\"]"), "").report.puzzles;
    assert_eq!(Vec::from_iter(rest.iter().flat_map(|puzzle| &puzzle.pupil)), ["José", "Mia"]);
}

#[test]
fn a_class_set_in_format_2_has_no_blank_pages_and_its_key_apart() {
    let files = |format| {
        let files = class(format, CLASS, "").report.files;
        Vec::from_iter(files.iter().map(|file| (file.role, file.pages)))
    };
    assert_eq!(files(1), [(Role::Book, 9)]);
    assert_eq!(files(2), [(Role::Book, 4), (Role::Answers, 1)]);
}

#[test]
fn a_name_that_fits_nobody_is_told_from_one_that_fits_two() {
    for (name, cause) in [("Zed", "has nobody called"), ("Mia", "more than one pupil called")] {
        let keys = format!("pupils = ['Mia Reed', 'Mia Park']\neasier_for = '{name}'");
        assert!(class(2, &keys, "").report.warnings[0].message().contains(cause), "{name}");
    }
}
