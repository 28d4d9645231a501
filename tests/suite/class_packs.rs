//! Ability, large print, and the ways to print a class on less paper.

use puzzlebook::{Assets, Role};

use crate::page_text::labels;
use crate::support::{Built, build_with, fingerprints, page_box};

const WEEKS: &str = "[[section]]\ntitle = \"Week 1\"\nsize = 7\n\
    trail = { words = { easier = [\"cat\", \"dog\"], normal = { file = \"words.txt\" } } }\n\
    [[section]]\ntitle = \"Week 2\"\ntrail = { times = 7 }\n";

fn class(keys: &str, list: &str) -> Built {
    let assets =
        Assets::default().with_file("class.csv", list).with_file("words.txt", "because\nfriend");
    build_with(
        &format!(
            "[book]\nseed = 1\n[worksheet]\nroster = \"class.csv\"\nduplex = false\n{keys}\n{WEEKS}"
        ),
        &assets,
    )
}

fn three(keys: &str) -> Built {
    class(keys, "Name,Level,Print\nAda Reed,,\nJo Park,easier,\nTess Hill,,large")
}

fn sorted(built: &Built) -> Vec<String> {
    let mut all = fingerprints(&built.report);
    all.sort();
    all
}

#[test]
fn ability_picks_the_words_and_large_print_keeps_the_puzzles() {
    let built = three("");
    let word = |at: usize| built.report.puzzles[at].trail.clone().unwrap().concat();
    assert_eq!([word(0), word(3)], ["because", "cat"]);
    assert_eq!(
        sorted(&built),
        sorted(&class("", "Name,Level\nAda Reed,\nJo Park,easier\nTess Hill,"))
    );
    let prompt = |page| {
        labels(built.document(Role::Book), page)
            .into_iter()
            .find(|line| line.text.contains("spells"))
            .unwrap()
            .size
    };
    assert!(prompt(1) < 16.0 && prompt(7) >= 17.0, "{}", prompt(7));
}

#[test]
fn a_pack_goes_week_by_week_and_only_reprints_one_pupil_exactly() {
    let whole = three("");
    let pack = three("order = \"section\"");
    assert_eq!(sorted(&pack), sorted(&whole));
    assert!(pack.report.puzzles.is_sorted_by_key(|puzzle| (puzzle.section, puzzle.puzzle.page)));
    assert!(
        pack.text(Role::Book, 7).contains("Ada Reed")
            && pack.text(Role::Book, 7).contains("· Week 2")
    );

    let again = three("only = \"jo park\"");
    assert_eq!(again.report.puzzles.len(), 3);
    for page in 1..=3 {
        assert!(
            again.render(Role::Book, page, 1.0).shades
                == whole.render(Role::Book, page + 3, 1.0).shades
        );
    }
}

#[test]
fn half_sheets_hold_two_pupils_side_by_side() {
    let built = three("per_sheet = 2");
    assert_eq!(page_box(built.document(Role::Book), 1, "MediaBox"), [0.0, 0.0, 792.0, 612.0]);
    let place = |at: usize| &built.report.puzzles[at].puzzle;
    assert_eq!([0, 3, 1, 4, 6].map(|at| place(at).page), [1, 1, 2, 2, 4]);
    assert!(place(0).bounds[2] < 396.0 && place(3).bounds[0] > 396.0);
}

#[test]
fn a_listed_key_for_a_whole_class_is_one_page() {
    let names: String = ('A'..='Z').map(|letter| format!("{letter}nna Reed\n")).collect();
    let built =
        class("[solutions]\nstyle = \"list\"\nplace = \"separate\"", &format!("Name\n{names}"));
    assert_eq!(built.report.files[1].pages, 1);
    let key = built.text(Role::Answers, 1);
    assert_eq!(key.matches("because").count(), 1);
    for puzzle in built.report.puzzles.iter().filter(|puzzle| puzzle.section == 2) {
        assert!(
            key.contains(puzzle.code.as_ref().unwrap())
                && key.contains(&puzzle.trail.clone().unwrap().join(", "))
        );
    }
}

#[test]
fn advice_on_too_few_pages_allows_for_a_listed_key() {
    let spec = "[print]\nprinter = \"kdp\"\n[solutions]\nstyle = \"list\"\n[[section]]\nkind = \"crossword\"\ncount = 3";
    let fault = crate::support::try_build(spec, &Default::default()).err().unwrap();
    assert!(fault.to_string().contains("count"), "{fault}");
}
