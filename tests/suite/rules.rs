//! The pages of rules stand where they are needed, and give no answer away.

use puzzlebook::Role;

use crate::support::{Built, build};

const HEAD: &str = "[book]\ntitle = \"Ours\"\n[matter]\nhow_to_play = true\ncontents = true\n";

fn text_before(built: &Built, page: usize) -> String {
    let text: String = (1..page).map(|page| built.text(Role::Book, page)).collect();
    text.split_whitespace().collect::<String>().to_lowercase()
}

#[test]
fn an_example_has_none_of_the_users_words_or_clues() {
    let words = ["whitby", "derek", "choir", "roses", "leeds", "biscuit"];
    let entries =
        words.map(|word| format!("{{ word = \"{word}\", clue = \"Secret {}\" }}", &word[..2]));
    for kind in ["crossword", "scramble", "missing-letters", "match"] {
        let section = format!("[[section]]\nkind = \"{kind}\"\nwords = [{}]", entries.join(", "));
        let built = build(&format!("format = 2\n{HEAD}{section}"));
        let front = text_before(&built, built.report.puzzles[0].puzzle.page);
        let rules = front.split_once("howtoplay").unwrap().1;
        assert!(rules.contains("abigstripedcat"), "{kind}: {rules}");
        assert!(!rules.contains("secret") && !words.iter().any(|word| rules.contains(word)));
    }
}

#[test]
fn each_kinds_rules_stand_before_its_first_puzzle_from_format_2() {
    let sections =
        "[[section]]\ncount = 3\n[[section]]\nkind = \"sudoku\"\ncount = 3\nlevel = \"beginner\"";
    for (format, are_at_front) in [(1, true), (2, false)] {
        let built = build(&format!("format = {format}\n{HEAD}{sections}"));
        let has_rules = |puzzle: usize| {
            text_before(&built, built.report.puzzles[puzzle].puzzle.page)
                .contains("howtoplay:sudoku")
        };
        assert_eq!([has_rules(0), has_rules(2), has_rules(3)], [are_at_front, are_at_front, true]);
    }
}
