//! The keys that every section has. The test of every kind holds that they change no other puzzle.

use puzzlebook::{Assets, Book, Options, Report, Role};

use crate::support::{build, report};

/// Returns a book of two sections, each with some more keys.
fn book(first: &str, second: &str) -> Report {
    report(
        &format!(
            "[[section]]\nsize = 9\ncount = 5\n{first}\n[[section]]\nsize = 9\ncount = 3\n{second}"
        ),
        4,
    )
}

fn numbers(report: &Report) -> Vec<usize> {
    report.puzzles.iter().map(|puzzle| puzzle.number).collect()
}

#[test]
fn mixed_and_skipped_puzzles_are_numbered_without_a_gap() {
    assert_eq!(numbers(&book("", "mix = true")), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(numbers(&book("skip = [1, \"3 – 4\"]", "skip = 3")), [1, 2, 3, 4]);
}

#[test]
fn mixed_sections_that_cannot_share_a_page_take_turns_page_by_page() {
    let mixed = book("per_page = 2", "mix = true");
    let sections = mixed.puzzles.iter().map(|puzzle| puzzle.section);
    assert_eq!(Vec::from_iter(sections), [1, 1, 2, 1, 1, 2, 1, 2]);
}

#[test]
fn headings_and_pictures_go_round() {
    let keys = "heading = [\"Under the sea\", \"Up\"]\npictures = [\"fish\", \"rocket\"]";
    let built = build(&format!("[[section]]\ncount = 3\n{keys}\n[[section]]\ncount = 1"));
    let has = |page, part| built.text(Role::Book, page).contains(part);
    assert!(has(1, "Under the sea") && has(1, "fish") && has(3, "Under the sea"));
    assert!(has(2, "Up") && has(2, "rocket") && !has(4, "Up") && !has(4, "rocket"));
}

#[test]
fn places_that_a_section_lacks_are_refused() {
    for keys in
        ["skip = 6", "skip = \"1-5\"", "skip = \"4-2\"", "reroll = [4294967297]", "mix = true"]
    {
        let spec = format!("[[section]]\ncount = 5\n{keys}");
        let error = Book::parse("", spec, &Assets::default()).unwrap_err();
        assert_eq!(error.diagnostics()[0].line(), Some(3), "{keys}");
    }
}

#[test]
fn an_edition_can_outlive_the_scope_of_its_book() {
    let edition = {
        let book = Book::parse("", "[[section]]\ncount = 2", &Assets::default()).unwrap();
        book.into_edition(&Options::default()).unwrap()
    };
    assert_eq!(edition.tally(), "2 mazes");
}
