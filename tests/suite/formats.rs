//! Spec formats: what a spec's `format` chooses, and what an old one is warned of.

use puzzlebook::{Assets, Book, Report, Starter};

use crate::support::{fingerprints, json, report, root};

const SEARCHES: &str = "[[section]]\nkind = \"wordsearch\"\nlevel = \"expert\"";

/// Lists the English words that only format 2 blocks, and that older formats are warned of.
fn newly_blocked() -> Vec<String> {
    let list = std::fs::read_to_string(root().join("templates/blocklists/en.txt")).unwrap();
    let lines = list.lines().filter_map(|line| line.strip_suffix(" {since 2}"));
    let words = lines.flat_map(str::split_whitespace).filter(|word| !word.ends_with('?'));
    // A word may lie within one that is listed.
    let topics = std::fs::read_to_string(root().join("templates/topics/en.txt")).unwrap();
    let listed = Vec::from_iter(topics.lines().filter_map(|line| Some(line.split_once('|')?.0)));
    let listed = listed.join("|").replace(' ', "").to_lowercase();
    let backwards = String::from_iter(listed.chars().rev());
    let words = words.filter(|word| !listed.contains(word) && !backwards.contains(word));
    let words = Vec::from_iter(words.map(str::to_uppercase));
    assert!(
        ["KLAN", "HEEB", "YID", "KYS", "FCK"].iter().all(|seen| words.contains(&seen.to_string()))
    );
    words
}

/// Lists the numbers of the puzzles that spell one of those words, read from the report's rows.
fn offending(report: &Report) -> Vec<usize> {
    let words = newly_blocked();
    let spells = |rows: &Vec<Vec<String>>, word: &str| {
        let cells =
            (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| [row, column]));
        cells.flat_map(|start| (0..9).map(move |way| (start, [way / 3 - 1, way % 3 - 1]))).any(
            |([row, column], [down, right])| {
                (0..).zip(word.chars()).all(|(step, letter)| {
                    let row = rows.get(row.wrapping_add_signed(step * down));
                    let cell =
                        row.and_then(|row| row.get(column.wrapping_add_signed(step * right)));
                    cell.is_some_and(|cell| *cell == letter.to_string())
                })
            },
        )
    };
    let mut numbers = Vec::new();
    for (puzzle, entry) in report.puzzles.iter().zip(json(report)) {
        let rows = serde_json::from_value(entry["rows"].clone()).unwrap();
        if words.iter().any(|word| spells(&rows, word)) {
            numbers.push(puzzle.number);
        }
    }
    numbers
}

/// Returns the `reroll` line that the report's warning gives, if it has that warning.
fn advised_reroll(report: &Report) -> Option<String> {
    let warning = report.warnings.iter().find(|warning| warning.code() == "blocked-word")?;
    let (_, advice) = warning.message().split_once("write ").unwrap();
    Some(advice.split_inclusive(']').next().unwrap().to_owned())
}

#[test]
fn an_old_spec_is_told_the_reroll_that_takes_out_a_newly_blocked_word() {
    // Skipped and rerolled places keep numbers and places apart.
    let spec = format!("{SEARCHES}\ncount = 40\nskip = [1, 2]");
    let old = report(&format!("{spec}\nreroll = [5]"), 3);
    let rude = offending(&old);
    assert!(rude.len() >= 2, "{rude:?}");

    let mended = report(&format!("{spec}\n{}", advised_reroll(&old).unwrap()), 3);
    assert_eq!((offending(&mended), advised_reroll(&mended)), (vec![], None));
    let pairs = (1..).zip(fingerprints(&old)).zip(fingerprints(&mended));
    let changed =
        pairs.filter(|((_, before), after)| before != after).map(|((number, _), _)| number);
    assert_eq!(Vec::from_iter(changed), rude);
}

#[test]
fn the_reroll_for_a_class_set_is_clean_for_every_pupil() {
    let spec = format!("[worksheet]\ncopies = 8\n{SEARCHES}\ncount = 3");
    let old = report(&spec, 1);
    assert!(!offending(&old).is_empty());
    let mended = report(&format!("{spec}\n{}", advised_reroll(&old).unwrap()), 1);
    assert_eq!(offending(&mended), [0; 0]);
}

#[test]
fn trails_and_letter_sudoku_are_screened_too() {
    for section in [
        "kind = \"sudoku\"\nsymbols = \"letters\"\nsize = 12\nlevel = \"beginner\"\ncount = 12",
        "trail = { word = \"pipe\" }\nsize = \"7x6\"\ncount = 60\n[book]\nlanguage = \"fr\"",
    ] {
        let spec = format!("[[section]]\n{section}");
        let reroll = advised_reroll(&report(&spec, 1)).expect(section);
        assert_eq!(advised_reroll(&report(&format!("[[section]]\n{reroll}\n{section}"), 1)), None);
    }
}

#[test]
fn format_2_never_spells_those_words_and_keeps_the_users_own() {
    let new = report(&format!("format = 2\n{SEARCHES}\ncount = 40"), 3);
    assert_eq!((offending(&new), advised_reroll(&new)), (vec![], None));
    let listed = report("[[section]]\nkind = \"wordsearch\"\nwords = [\"Yiddish\", \"Hebrew\"]", 1);
    assert_eq!((offending(&listed), advised_reroll(&listed)), (vec![1], None));
}

#[test]
fn a_spec_without_a_format_is_format_1_and_templates_are_format_2() {
    let spec = format!("{SEARCHES}\ncount = 40");
    let with = |format: &str| fingerprints(&report(&format!("{format}\n{spec}"), 3));
    assert_eq!(with(""), with("format = 1"));
    assert_ne!(with(""), with("format = 2"));
    for starter in Starter::books() {
        assert!(starter.text(1).contains("\nformat = 2\n"), "{}", starter.name());
    }
    let error = Book::parse("", "format = 3\nunknown = 1", &Assets::default()).unwrap_err();
    assert_eq!(Vec::from_iter(error.diagnostics().iter().map(|fault| fault.code())), ["format"]);
}
