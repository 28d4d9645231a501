//! What is printed around a puzzle: its name, its note, and what a key says of it.

use puzzlebook::{Assets, Role};

use crate::cases::warning;
use crate::page_text::labels;
use crate::support::{build, build_with, json, png, try_build};

const SEARCH: &str = "[[section]]\nkind = \"wordsearch\"";

#[test]
fn a_puzzle_is_named_with_its_variant_and_level() {
    let killer = "[[section]]\nkind = \"sudoku\"\nsize = 6\nvariant = \"killer\"\nlevel = \"medium\"\ncount = 1\n";
    let first_line = |more: &str| {
        labels(build(&format!("{killer}{more}")).document(Role::Book), 1)[0].text.clone()
    };
    assert_eq!(first_line(""), "Killer sudoku 1, Medium");
    assert_eq!(first_line("[book]\nlanguage = \"de\""), "Killer-Sudoku 1, Mittel");
    assert_eq!(first_line("[style]\nstars = false"), "Killer sudoku 1");
    assert_eq!(first_line("[words]\nsudoku = \"{level} no. {number}\""), "Medium no. 1");
    // A worksheet does not tell a pupil that theirs is the easier one.
    assert!(!build(&format!("{killer}[worksheet]")).text(Role::Book, 1).contains("Medium"));
}

#[test]
fn a_title_shares_the_heading_line_and_is_in_the_contents_and_the_solution() {
    let spec = format!(
        "[matter]\ncontents = true\n{SEARCH}\nwords = {{ topic = [\"ocean\", \"farm\"] }}\nlevel = \"easy\"\nheading = \"{{title}} ({{level}})\""
    );
    let built = build(&spec);
    let puzzle = &built.report.puzzles[1];
    let labels = labels(built.document(Role::Book), puzzle.puzzle.page);
    assert_eq!([&labels[0].text, &labels[1].text], ["Word search 2", "On the Farm (Easy)"]);
    assert!((labels[0].baseline - labels[1].baseline).abs() < 4.0);
    assert!(built.text(Role::Book, 1).contains("On the Farm (Easy)"));
    assert!(
        built
            .text(Role::Book, puzzle.solution.as_ref().unwrap().page)
            .contains("Solution 2 · On the Farm (Easy)")
    );
}

#[test]
fn a_word_search_says_which_ways_its_words_run() {
    let page = |keys: &str| build(&format!("{SEARCH}\ncount = 1\n{keys}")).text(Role::Book, 1);
    assert!(page("level = \"easy\"").contains("Words run across or down."));
    assert!(page("level = \"hard\"").contains("diagonally or backwards"));
    // No sentence is true of these, so arrows show them.
    assert!(page("directions = [\"down\", \"up\"]").contains("Words run:"));
}

#[test]
fn a_word_search_lists_clues_or_nothing_and_keeps_its_grid() {
    let words = "words = [{ word = \"otter\", clue = \"A river hunter\" }, { word = \"heron\", clue = \"A tall bird\" }]";
    let [plain, clued, bare] = ["words", "clues", "none"]
        .map(|list| build(&format!("{SEARCH}\n{words}\nlist = \"{list}\"")));
    for (built, printed) in [(&clued, "A river hunter"), (&bare, "Find 2 hidden words.")] {
        let text = built.text(Role::Book, 1);
        assert!(text.contains(printed) && !text.contains("otter"), "{text}");
        assert_eq!(json(&built.report)[0]["rows"], json(&plain.report)[0]["rows"]);
    }
    let error = try_build(
        &format!("{SEARCH}\nwords = [\"otter\", \"heron\"]\nlist = \"clues\""),
        &Assets::default(),
    );
    assert_eq!(error.err().unwrap().diagnostics()[0].code(), "no-clue");
}

#[test]
fn notes_are_typed_or_come_from_a_file_as_people_save_it() {
    let wanted = ["Be still, and know.", "Love is patient."];
    let notes_of = |note: &str, name: &str, file: &str| {
        let spec = format!("[[section]]\nkind = \"sudoku\"\ncount = 2\nnote = {note}");
        let built = build_with(&spec, &Assets::default().with_file(name, file));
        let note = |page: usize| {
            let below = built.report.puzzles[page - 1].puzzle.bounds[3];
            labels(built.document(Role::Book), page)
                .into_iter()
                .find(|label| label.baseline > below + 5.0)
                .unwrap()
                .text
        };
        assert!(built.report.warnings.is_empty(), "{file}: {}", built.report.warnings[0]);
        [note(1), note(2)]
    };
    assert_eq!(notes_of(&format!("{wanted:?}"), "none.txt", ""), wanted);
    for (name, file) in [
        ("a.txt", "Be still, and know.\n\nLove is patient.\n"),
        ("a.txt", "1. Be still, and know.\r\n2. Love is patient.\r\n"),
        ("a.csv", "Verse\n\"Be still, and know.\"\nLove is patient.\n"),
        ("a.csv", "Be still, and know.\nLove is patient.\n"),
        ("a.csv", "No;Fact\n1;Be still, and know.\n2;Love is patient.\n"),
    ] {
        assert_eq!(notes_of(&format!("{{ file = \"{name}\" }}"), name, file), wanted, "{file}");
    }
    let two_columns = "Verse,Reference\n\"Be still, and know.\",Psalm 46:10\nLove is patient.,1 Corinthians 13:4\n";
    assert_eq!(
        notes_of("{ file = \"a.csv\" }", "a.csv", two_columns)[0],
        "Be still, and know. — Psalm 46:10"
    );
    assert_eq!(notes_of("{ file = \"a.csv\", column = \"verse\" }", "a.csv", two_columns), wanted);

    let with_more = "Reference,Verse,Status\nPsalm 46:10,Be still.,checked\n";
    let spec = "[[section]]\ncount = 1\nnote = { file = \"a.csv\" }";
    let built = build_with(spec, &Assets::default().with_file("a.csv", with_more));
    let text = built.text(Role::Book, 1);
    assert!(text.contains("Be still. — Psalm 46:10") && !text.contains("checked"), "{text}");
    assert_eq!(built.report.warnings[0].message(), "these columns are not printed: \"Status\"");

    let few = build_with(
        "[[section]]\ncount = 3\nnote = { file = \"a.csv\" }",
        &Assets::default().with_file("a.csv", two_columns),
    );
    warning(&few.report, "notes-repeated");
}

#[test]
fn pictures_have_captions() {
    let assets = Assets::default().with_file("a.png", png(900, 600, |_, _| [90, 90, 90, 255]));
    let spec = "[[insert]]\nmarkdown = \"![Gran in 1974](a.png) ![a.png](a.png)\"\n[[insert]]\npicture = \"a.png\"\ncaption = \"The garden\"\n[[section]]\ncount = 1";
    let built = build_with(spec, &assets);
    let first = built.text(Role::Book, 1);
    assert!(first.contains("Gran in 1974") && !first.contains("a.png"), "{first}");
    assert!(built.text(Role::Book, 2).contains("The garden"));
}

#[test]
fn a_key_shows_clue_numbers_the_week_and_the_whole_code() {
    let assets = Assets::default()
        .with_file("a.csv", "Week 1,Week 2\notter,table\nheron,chair\ntrout,lamp\n");
    let class = "format = 2\n[worksheet]\npupils = [\"Maria Fernanda Gonzalez Lopez de la Vega\", \"Jo\"]\n";
    let built = build_with(&format!("{class}{SEARCH}\nwords = {{ file = \"a.csv\" }}"), &assets);
    for puzzle in &built.report.puzzles {
        let tail = format!("Week {0} · {0} · {1}", puzzle.number, puzzle.code.as_ref().unwrap());
        let key = built.text(Role::Answers, puzzle.solution.as_ref().unwrap().page);
        assert!(key.replace('\n', " ").contains(&tail), "{key}");
    }

    let built = build("[[section]]\nkind = \"crossword\"\ncount = 7");
    for (puzzle, entry) in built.report.puzzles.iter().zip(json(&built.report)) {
        let solution = puzzle.solution.as_ref().unwrap();
        let labels = labels(built.document(Role::Book), solution.page);
        for word in entry["words"].as_array().unwrap() {
            let number = word["number"].to_string();
            assert!(
                labels.iter().any(|label| label.text == number && label.is_within(solution.bounds))
            );
        }
    }
}

#[test]
fn mixed_sections_keep_their_own_titles_and_go_through_shared_notes_together() {
    let section = |title, more| {
        format!(
            "[[section]]\ntitle = \"{title}\"\ncount = 2\nnote = {{ file = \"a.csv\" }}\n{more}\n"
        )
    };
    let spec = format!(
        "[matter]\ncontents = true\n{}{}",
        section("Paths", ""),
        section("Grids", "kind = \"sudoku\"\nmix = true")
    );
    let facts = "1913,It began.\n1924,It grew.\n1930,It spread.\n1942,It stayed.\n";
    let built = build_with(&spec, &Assets::default().with_file("a.csv", facts));
    assert!(built.report.warnings.is_empty(), "{}", built.report.warnings[0]);
    assert!(built.text(Role::Book, 1).contains("Paths · Grids"));
    for (index, fact) in facts.lines().enumerate() {
        let text = built.text(Role::Book, index + 2);
        assert!(text.contains(&fact.replace(',', " — ")), "{text}");
        assert!(text.contains(["Paths", "Grids"][index % 2]), "{text}");
    }
}

#[test]
fn a_verse_in_a_file_of_words_is_printed_with_its_reference() {
    let file = "Title,Verse,Reference,Word 1,Word 2,Word 3\n\
        Light,Let there be light.,Genesis 1:3,day,night,evening\n\
        Rest,He rested on the seventh day.,Genesis 2:2,work,holy,blessed\n";
    let spec = "format = 2\n[[section]]\nkind = \"wordsearch\"\nwords = { file = \"a.csv\" }";
    let built = build_with(spec, &Assets::default().with_file("a.csv", file));
    assert!(built.report.warnings.is_empty(), "{}", built.report.warnings[0]);
    assert!(built.text(Role::Book, 1).contains("Let there be light. — Genesis 1:3"));
}
