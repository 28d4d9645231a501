//! The proof against planted faults, and the rules for stems.

use super::proof::{Claimed, Fault, runs_of, verify};
use super::v1::{Answer, Company};
use crate::puzzles::words::Lexicon;

/// Checks a grid whose answers are its own runs, but for `change`, which replaces one by another.
fn check(rows: &str, is_american: bool, clue: &str, change: [&str; 2]) -> Result<(), Fault> {
    let size = rows.split(' ').count();
    let split =
        |text: &str| Vec::from_iter(text.chars().map(|letter| letter.to_string().replace('.', "")));
    let cells = split(&rows.replace(' ', ""));
    let text = |run: &Vec<usize>| {
        let text = String::from_iter(run.iter().map(|&cell| cells[cell].as_str()));
        if text == change[0] { change[1].to_owned() } else { text }
    };
    let texts: Vec<_> = runs_of(size, &cells).iter().map(text).collect();
    let letters: Vec<_> = texts.iter().map(|text| split(text)).collect();
    let claim = |index: usize| Claimed {
        cells: &letters[index],
        text: &texts[index],
        clue: Some(clue),
        is_given: false,
    };
    let answers: Vec<_> = (0..texts.len()).map(claim).collect();
    verify(size, &cells, is_american, &answers, Lexicon::newest("en").blocklist())
}

#[test]
fn planted_faults_are_caught() {
    let plain = |rows| check(rows, false, "A clue", ["", ""]);
    let lattice = "cat o.o wit";
    assert_eq!(plain(lattice), Ok(()));
    assert_eq!(check("sage. plums alibi nosed .were", true, "A clue", ["", ""]), Ok(()));
    assert_eq!(check(lattice, true, "A clue", ["", ""]), Err(Fault::UncrossedLetter));
    assert_eq!(check(lattice, false, "A clue", ["tot", "top"]), Err(Fault::StrayRun));
    assert_eq!(check(lattice, false, "Not a cow!", ["", ""]), Err(Fault::ClueHoldsAnswer));
    assert_eq!(plain("cat o.. wit"), Err(Fault::Lopsided));
    assert_eq!(plain("cat ... wit"), Err(Fault::InPieces));
    assert_eq!(plain("at. hoe .no"), Err(Fault::ShortRun));
    assert_eq!(plain("tot o.o tot"), Err(Fault::SameStem));
    assert_eq!(plain("eater a.... trout ....o swamp"), Err(Fault::SameStem));
    assert_eq!(plain("ass c.e tot"), Err(Fault::BlockedWord));
}

#[test]
fn forms_of_one_word_keep_apart() {
    let admits = |first: &'static str, second: &'static str| {
        let [first, second] =
            [first, second].map(|text| Answer::new(text.into(), text.into(), Vec::new()));
        let mut company = Company::default();
        company.add(first.kinship(), None);
        company.admits(second.kinship())
    };
    let pairs = "tests tested, run running, ran runs, make making, fly flies, happy happily, nation national, \
                 eat ate, man men, act actor, sea at_sea";
    for pair in pairs.split(", ") {
        let (first, second) = pair.split_once(' ').unwrap();
        let second = &*second.replace('_', " ").leak();
        assert!(!admits(first, second) && !admits(second, first), "{pair}");
    }
    assert!(admits("cat", "catalog") && admits("test", "toast"));
}
