//! Class sets and their keys.

use std::collections::{BTreeMap, HashSet};

use puzzlebook::{Assets, Role};

use crate::support::{Built, build, build_with, fingerprints, operations};

fn class(roster: impl Into<Vec<u8>>, keys: &str) -> Built {
    build_with(
        &format!("[worksheet]\nroster = \"class.csv\"\n{keys}"),
        &Assets::default().with_file("class.csv", roster),
    )
}

fn by_pupil(built: &Built) -> BTreeMap<String, Vec<String>> {
    let mut sets = BTreeMap::<_, Vec<_>>::new();
    for puzzle in &built.report.puzzles {
        sets.entry(puzzle.pupil.clone().unwrap()).or_default().push(puzzle.fingerprint.clone());
    }
    sets
}

#[test]
fn each_pupil_gets_their_own_mazes_of_one_difficulty() {
    let roster = "Bo\nMia\nMia\nJosé Núñez\nMaximiliane\nAnne-Sophie\nŁukasz\nΣοφία\nIl\nChristopher\nNguyễn";
    let sections = "[[section]]\ncount = 2\nsize = { from = 8, to = 14 }\n[[section]]\nsize = 10\ndifficulty = \"any\"\nalgorithm = \"prim\"\n\
                    [[section]]\nshape = { text = \"{first_name}\" }";
    for seed in 0..6 {
        let built = class(roster, &format!("[book]\nseed = {seed}\n{sections}"));
        assert_eq!(HashSet::<_>::from_iter(fingerprints(&built.report)).len(), 44);
        for place in 0..4 {
            let scores = || {
                built.report.puzzles.iter().skip(place).step_by(4).map(|puzzle| puzzle.difficulty)
            };
            let [least, most] = [f64::min, f64::max].map(|pick| scores().reduce(pick).unwrap());
            assert!(
                most <= 1.1 * least,
                "seed {seed}, maze {place}: {:?}",
                Vec::from_iter(scores())
            );
        }
    }
}

#[test]
fn a_newcomer_or_another_order_changes_nobody_else() {
    let mut after = by_pupil(&class("Tom\nAbe\nMia\nZoë", "[[section]]\ncount = 2"));
    after.remove("Abe");
    assert_eq!(after, by_pupil(&class("Mia\nZoë\nTom", "[[section]]\ncount = 2")));
}

#[test]
fn letter_case_and_punctuation_change_no_pupils_mazes() {
    let mazes = |roster| fingerprints(&class(roster, "").report);
    assert_eq!(mazes("Zoë O'Neil\nAnn-Marie Weiß"), mazes("zoë o’neil\nANN MARIE WEISS"));
    assert_ne!(mazes("Mia"), mazes("Max"));
}

#[test]
fn encodings_and_line_ends_give_the_same_sheets() {
    let clean = class("José\nZoë\n", "").files;
    assert_eq!(class("\u{feff}Name\r\nJose\u{301}\rZoë", "").files, clean);
    assert_eq!(class(b"Jos\xe9\nZo\xeb".as_slice(), "encoding = \"Windows-1252\"").files, clean);
    assert_eq!(
        class(Vec::from_iter("\u{feff}José\nZoë".encode_utf16().flat_map(u16::to_be_bytes)), "")
            .files,
        clean
    );
}

#[test]
fn sheets_and_answers_carry_name_and_code_and_the_metadata_does_not() {
    let keys = "heading = \"Go, {first_name}!\"\n[[section]]\ncount = 3\n[solutions]\nplace = \"separate\"";
    let built = class("Name,Level\nZoe Berg,easier\nAbe {name} Oak,\nTom Wit,harder", keys);
    for (puzzle, (name, page)) in built.report.puzzles.iter().step_by(3).zip([
        ("Zoe Berg", 1),
        ("Abe {name} Oak", 5),
        ("Tom Wit", 9),
    ]) {
        let (code, sheet) = (puzzle.code.as_ref().unwrap(), built.text(Role::Book, page));
        assert_eq!((puzzle.pupil.as_deref(), puzzle.puzzle.page), (Some(name), page));
        assert!(
            [name, code, &format!("Go, {}!", &name[..3])].iter().all(|part| sheet.contains(part)),
            "{sheet}"
        );
        assert!(!sheet.contains("easier") && !sheet.contains("harder"));
        assert!(
            built
                .text(Role::Answers, puzzle.solution.as_ref().unwrap().page)
                .contains(&format!("{name} · 1 · {code}"))
        );
    }
    assert!(
        Vec::from_iter(built.report.puzzles.iter().step_by(3).map(|puzzle| puzzle.cells))
            .is_sorted_by(|a, b| a < b)
    );
    for role in [Role::Book, Role::Answers] {
        let document = built.document(role);
        let info = document
            .get_dictionary(document.trailer.get(b"Info").unwrap().as_reference().unwrap())
            .unwrap();
        assert!(
            ["Title", "Author", "Subject", "Keywords"].iter().all(|key| !info.has(key.as_bytes()))
        );
    }
}

#[test]
fn copies_follow_on_without_duplex_and_hold_no_pale_tint() {
    let built = build(
        "[style]\ntheme = \"kids\"\n[worksheet]\ncopies = 4\nduplex = false\n[[section]]\ngrid = \"weave\"",
    );
    assert_eq!(
        Vec::from_iter(built.report.puzzles.iter().map(|puzzle| puzzle.puzzle.page)),
        [1, 2, 3, 4]
    );
    let greys = operations(built.document(Role::Book))
        .into_iter()
        .filter(|one| one.0.eq_ignore_ascii_case("g"));
    assert!(greys.map(|one| one.1[0]).all(|grey| grey <= 0.5 || grey == 1.0));
}
