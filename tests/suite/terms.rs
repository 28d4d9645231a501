//! A term from one spreadsheet: its weeks, its groups, and a file for each pupil.

use std::collections::BTreeSet;

use puzzlebook::{Assets, Book, Export, Format, Options, Role};

use crate::support::{Built, build_with, fingerprints, json, refusal, root};

const CLASS: &str = "roster = \"class.csv\"\n";

fn files() -> Assets {
    let term = std::fs::read(root().join("templates/books/term.csv")).unwrap();
    let class = "Name,Group\nAda Reed,Red\nBen O'Moss,Blue\nZoë Hart,Green\n../Jo/Park,Blue";
    Assets::default().with_file("term.csv", term).with_file("class.csv", class)
}

fn term(keys: &str, kinds: &[&str]) -> String {
    let sections: String =
        kinds.iter().map(|kind| format!("[[section]]\nkind = {kind}\n")).collect();
    let groups = "groups = { easier = \"Red\", normal = \"Blue\", harder = \"Green\" }";
    format!(
        "format = 2\n[worksheet]\nwords = {{ file = \"term.csv\", lists = [1, 2, 3] }}\n{groups}\n{keys}\n{sections}"
    )
}

/// Lists each puzzle's week, pupil and kind, in the order of the pages.
fn order(built: &Built) -> Vec<String> {
    let describe = |puzzle: &puzzlebook::Puzzle| {
        format!(
            "{} {} {}",
            puzzle.place,
            puzzle.pupil.as_deref().unwrap_or("").split(' ').next().unwrap(),
            puzzle.kind
        )
    };
    assert!(built.report.puzzles.is_sorted_by_key(|puzzle| puzzle.puzzle.page));
    built.report.puzzles.iter().map(describe).collect()
}

#[test]
fn activities_take_turns_and_are_printed_week_by_week() {
    let spec = term(
        &format!("{CLASS}activities = 2\nonly = [\"Ada\", \"Ben\"]"),
        &["\"wordsearch\"", "\"scramble\"", "\"sudoku\""],
    );
    let built = build_with(&spec, &files());
    let weeks = [["wordsearch", "scramble"], ["wordsearch", "sudoku"], ["scramble", "sudoku"]];
    let mut expected = Vec::new();
    for (week, kinds) in (1..).zip(weeks) {
        for pupil in ["Ada", "Ben"] {
            expected.extend(kinds.map(|kind| format!("{week} {pupil} {kind}")));
        }
    }
    assert_eq!(order(&built), expected);
    let warnings = &built.report.warnings;
    assert!(warnings.iter().all(|warning| warning.message().ends_with("as one: ../Jo/Park")));
    for (page, word) in [(1, "snail"), (3, "crayon"), (5, "dream"), (7, "cheese")] {
        assert!(built.text(Role::Book, page).contains(word), "{word}");
    }
}

#[test]
fn without_a_class_each_group_gets_one_master() {
    let built = build_with(&term("", &["\"scramble\""]), &files());
    assert!(built.report.warnings.is_empty() && built.report.files[0].pages == 9);
    for (page, group, word) in
        [(1, "Red", "snail"), (2, "Blue", "crayon"), (3, "Green", "campaign"), (4, "Red", "dream")]
    {
        let text = built.text(Role::Book, page);
        assert!(text.contains(group) && text.contains(word), "{text}");
    }
    assert!(built.text(Role::Answers, 1).contains("Green · Week 1"));
}

#[test]
fn format_1_still_gives_one_sheet_for_all() {
    let spec = "[worksheet]\n[[section]]\nkind = \"wordsearch\"\nwords = { easier = [\"cat\", \"dog\"], normal = [\"otter\", \"heron\"] }";
    assert_eq!(build_with(spec, &files()).report.puzzles.len(), 1);
    assert_eq!(build_with(&format!("format = 2\n{spec}"), &files()).report.puzzles.len(), 2);
}

#[test]
fn each_group_plays_its_own_game_each_week() {
    let built = build_with(&term(CLASS, &["\"bingo\"\nper_page = 4"]), &files());
    let lists = BTreeSet::from_iter(
        built.report.puzzles.iter().map(|puzzle| puzzle.solution.as_ref().unwrap().page),
    );
    assert_eq!((built.report.files[0].pages, lists.len()), (3, 9));
    assert!(built.text(Role::Answers, 2).contains("Ben O'Moss, "));
}

#[test]
fn a_fault_in_the_shared_file_is_reported_once_with_its_week() {
    let spec = term("", &["\"bingo\"\nsize = 4", "\"scramble\""]);
    assert!(refusal(&spec, &files()).1.starts_with("in \"Week 1\", a card of 4 by 4"));
    let error = Book::parse("", spec.replace("term.csv", "lost.csv"), &files()).unwrap_err();
    assert_eq!(error.diagnostics().len(), 1, "{error}");
}

#[test]
fn each_pupils_file_has_all_their_pages_and_nothing_else() {
    let kinds = ["\"bingo\"\nper_page = 4", "\"scramble\"\nword_bank = false"];
    for keys in [
        "[solutions]\nplace = \"next\"",
        "duplex = true\n[solutions]\nplace = \"back\"",
        "order = \"pupil\"",
    ] {
        let spec = term(&format!("{CLASS}{keys}"), &kinds);
        let edition =
            Book::parse("", &spec, &files()).unwrap().into_edition(&Options::default()).unwrap();
        let exported: Vec<_> =
            edition.export(Export::Pupils, Format::Pdf).map(Result::unwrap).collect();
        let names: Vec<_> = exported.iter().map(|file| file.0.as_str()).collect();
        assert_eq!(
            names,
            [
                "pupil-001-ada-reed.pdf",
                "pupil-002-ben-omoss.pdf",
                "pupil-003-zoë-hart.pdf",
                "pupil-004-jo-park.pdf"
            ]
        );

        let document = lopdf::Document::load_mem(&exported[0].1).unwrap();
        let text = document.extract_text(&[1, 2, 3, 4, 5, 6]).unwrap();
        assert_eq!((document.get_pages().len(), text.matches("Ada Reed").count()), (6, 6));
        assert!(
            !["Ben", "Zoë", "Answer", "Caller", "SNAIL"].iter().any(|other| text.contains(other)),
            "{text}"
        );
        let scramble = json(&edition.report(""))
            .into_iter()
            .find(|puzzle| puzzle["kind"] == "scramble")
            .unwrap();
        assert!(text.contains(scramble["items"][0]["shown"].as_str().unwrap()));
    }
}

#[test]
fn a_book_has_no_files_for_pupils() {
    let edition = Book::parse("", "", &files()).unwrap().into_edition(&Options::default()).unwrap();
    let error = edition.export(Export::Pupils, Format::Pdf).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("has no pupils"));
}

#[test]
fn lists_in_cells_belong_to_the_groups_that_head_them() {
    let file = "Week\tFocus\tOwls\tFoxes\n1\tai and ei\teight, sleigh, weigh\train, tail, wait\n2\tverbs\tgoing, doing, being\trun, hop, sit";
    let class = "Name,Group\nAda Reed,Owls\nJo Park,Foxs";
    let assets = Assets::default().with_file("a.txt", file).with_file("class.csv", class);
    let spec = |keys: &str| {
        format!(
            "format = 2\n[worksheet]\nwords.file = \"a.txt\"\n{keys}\n[[section]]\nkind = \"scramble\""
        )
    };
    let warning =
        |keys: &str| build_with(&spec(keys), &assets).report.warnings[0].message().to_owned();
    assert!(warning("").ends_with("all these groups: \"Foxes\", \"Owls\""));
    let groups = "groups = { harder = \"Owls\", normal = \"Foxes\" }";
    assert!(warning(&format!("{CLASS}{groups}")).ends_with("normal puzzles: Jo Park (Foxs)"));
    let message = refusal(&spec("groups.normal = [\"Owls\", \"Foxes\"]"), &assets).1;
    assert!(message.ends_with("the other's words too"), "{message}");
}

#[test]
fn a_group_keeps_its_words_when_columns_names_other_levels() {
    let columns = "columns = { list = 1, easier = 3, normal = 2, harder = 4 }";
    let spec = term(CLASS, &["\"scramble\""]).replace("lists = [1, 2, 3]", columns);
    let page = build_with(&spec, &files()).text(Role::Book, 1);
    assert!(page.contains("Ada") && page.contains("snail"), "{page}");
}

#[test]
fn a_page_of_a_class_s_answers_holds_one_week() {
    let built = build_with(&term(CLASS, &["\"wordsearch\"", "\"scramble\""]), &files());
    let page_and_week =
        |puzzle: &puzzlebook::Puzzle| (puzzle.solution.as_ref().unwrap().page, puzzle.place);
    let pairs = BTreeSet::from_iter(built.report.puzzles.iter().map(page_and_week));
    let pages = BTreeSet::from_iter(pairs.iter().map(|(page, _)| page));
    assert_eq!(pages.len(), pairs.len());
    assert!(Vec::from_iter(pairs).is_sorted_by_key(|(_, week)| *week));
}

#[test]
fn pupils_get_the_same_puzzles_whether_a_column_or_the_spec_sets_them_apart() {
    let built = |keys: &str, class: &str| {
        let spec = format!(
            "format = 2\n[worksheet]\n{CLASS}{keys}\n[[section]]\nkind = \"wordsearch\"\ncount = 1"
        );
        let report =
            build_with(&spec, &Assets::default().with_file("class.csv", class.to_owned())).report;
        (fingerprints(&report), report.warnings.len())
    };
    let plain = "Name\nAda Reed\nBen Moss\nJo Park";
    let by_level = built("", "Name,Level\nAda Reed,easier\nBen Moss,\nJo Park,harder");
    assert_ne!(built("", plain), by_level);
    assert_eq!(built("easier_for = \"ada\"\nharder_for = [\"Jo Park\"]", plain), by_level);
    // The rest need no group, unless the normal pupils have one.
    let grouped = "Name,Group\nAda Reed,support\nBen Moss,\nJo Park,stretch";
    let groups = "groups = { easier = \"support\", harder = \"stretch\"";
    assert_eq!(built(&format!("{groups} }}"), grouped), by_level);
    assert_eq!(built(&format!("{groups}, normal = \"core\" }}"), grouped).1, 1);
    assert_eq!(built("easier_for = \"Tess\"", plain), (built("", plain).0, 1));
    let both =
        term(&format!("{CLASS}easier_for = \"Ada\"\nharder_for = \"Ada Reed\""), &["\"scramble\""]);
    assert_eq!(refusal(&both, &files()).0, "conflict");
}
