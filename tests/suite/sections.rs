//! The keys that every kind of section has.

use puzzlebook::{Assets, Book, Options, Report, Role};

use crate::support::{build, fingerprints, report};

/// Two sections of each kind, with more keys for each.
fn books(first: &str, second: &str) -> Vec<Report> {
    let book = |kind: &&str| {
        let section = format!("[[section]]\n{kind}");
        report(&format!("{section}\ncount = 5\n{first}\n{section}\ncount = 3\n{second}"), 4)
    };
    [
        "size = 9",
        "kind = \"sudoku\"\nlevel = \"easy\"",
        "kind = \"wordsearch\"\nlevel = \"beginner\"",
        "kind = \"crossword\"\nlevel = \"beginner\"",
    ]
    .iter()
    .map(book)
    .collect()
}

fn picked(report: &Report, places: &[usize]) -> Vec<String> {
    places.iter().map(|&place| report.puzzles[place].fingerprint.clone()).collect()
}

#[test]
fn mix_changes_the_order_and_never_a_puzzle() {
    for (plain, mixed) in books("", "").iter().zip(books("", "mix = true")) {
        assert_eq!(fingerprints(&mixed), picked(plain, &[0, 5, 1, 6, 2, 7, 3, 4]));
        assert!(mixed.puzzles.iter().map(|puzzle| puzzle.number).eq(1..=8));
    }
    // Sections that cannot share a page take turns page by page.
    for mixed in books("per_page = 2", "mix = true") {
        let sections = mixed.puzzles.iter().map(|puzzle| puzzle.section);
        assert_eq!(Vec::from_iter(sections), [1, 1, 2, 1, 1, 2, 1, 2]);
    }
}

#[test]
fn skip_keeps_every_other_puzzle() {
    for (plain, cut) in books("", "").iter().zip(books("skip = [1, \"3 – 4\"]", "skip = 3")) {
        assert_eq!(fingerprints(&cut), picked(plain, &[1, 4, 5, 6]));
        assert!(cut.puzzles.iter().map(|puzzle| puzzle.number).eq(1..=4));
    }
}

#[test]
fn a_sections_seed_changes_that_section_alone() {
    for (plain, seeded) in books("", "").iter().zip(books("", "seed = 0")) {
        let [plain, seeded] = [plain, &seeded].map(fingerprints);
        assert_eq!(plain[..5], seeded[..5]);
        assert!(seeded[5..].iter().all(|puzzle| !plain.contains(puzzle)));
    }
}

#[test]
fn headings_and_pictures_go_round_and_change_no_puzzle() {
    let keys = "heading = [\"Under the sea\", \"Up\"]\npictures = [\"fish\", \"rocket\"]";
    for (plain, dressed) in books("", "").iter().zip(books(keys, keys)) {
        assert_eq!(fingerprints(plain), fingerprints(&dressed));
    }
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
