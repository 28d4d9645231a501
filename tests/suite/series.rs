//! Edits after the proof, and books of a series.

use puzzlebook::{Assets, Role};

use crate::support::{build, build_with, fingerprints, try_build};

const SECTIONS: &str = "[[section]]\ncount = 3\nlevel = \"easy\"\n[[section]]\nkind = \"wordsearch\"\ncount = 2\nlevel = \"easy\"\n\
    [[section]]\nkind = \"crossword\"\ncount = 2\nlevel = \"easy\"\n[[section]]\nkind = \"sudoku\"\ncount = 3\n";

fn spec(keys: &str) -> String {
    format!("[book]\nseed = 1\n{keys}\n{SECTIONS}")
}

#[test]
fn sized_for_keeps_every_puzzle_on_another_trim() {
    let on = |page: &str| fingerprints(&build(&spec(&format!("[page]\n{page}"))).report);
    assert_eq!(on("size = \"6x9in\"\nsized_for = \"letter\""), on(""));
    assert_ne!(on("size = \"6x9in\""), on(""));
}

#[test]
fn no_volume_repeats_a_puzzle_of_those_that_it_avoids() {
    let assets = Assets::default()
        .with_file("old/1.toml", spec(""))
        .with_file("old/2.toml", spec("avoid = \"1.toml\""));
    let books = ["", "avoid = \"old/1.toml\"", "avoid = [\"old/2.toml\"]", "volume = 2"];
    let mut all = books.map(|keys| fingerprints(&build_with(&spec(keys), &assets).report)).concat();
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 40);
}

#[test]
fn a_ring_and_a_book_without_a_seed_are_errors() {
    let assets = Assets::default()
        .with_file("a.toml", spec("avoid = \"b.toml\""))
        .with_file("b.toml", spec("avoid = \"./x/../a.toml\""))
        .with_file("c.toml", SECTIONS);
    for (other, said) in [("a", "a.toml avoids b.toml avoids a.toml"), ("c", "has no seed")] {
        let error = try_build(&spec(&format!("avoid = \"{other}.toml\"")), &assets).err().unwrap();
        assert!(error.to_string().contains(said), "{error}");
    }
}

#[test]
fn another_sections_count_does_not_move_pictures() {
    let prompt = |count: usize| {
        let built = build(&format!(
            "[style]\npictures = true\n[[section]]\ncount = {count}\n[[section]]\ncount = 1"
        ));
        let text = built.text(Role::Book, count + 1);
        text.lines().find(|line| line.contains(" the ")).unwrap().to_owned()
    };
    assert_eq!(prompt(2), prompt(3));
}
