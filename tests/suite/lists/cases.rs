//! The lists in `tests/cases/lists`, which once were misread, each with its right value.

use puzzlebook::{Book, Details, PlacedWord, Puzzle, Question, Reading, Report, Role};

use super::written;
use crate::cases::{built, case, warning};
use crate::support::{build_with, files_in, root};

fn readings(name: &str) -> Vec<Reading> {
    let (spec, assets) = case(&format!("lists/{name}"));
    Book::lists("book.toml", spec, &assets).remove(0).readings
}

fn report(name: &str) -> Report {
    built(&format!("lists/{name}")).report
}

/// Builds a case with some of its text replaced.
fn changed(name: &str, old: &str, new: &str) -> Report {
    let (spec, assets) = case(&format!("lists/{name}"));
    assert!(spec.contains(old));
    build_with(&spec.replace(old, new), &assets).report
}

pub fn questions(report: &Report) -> Vec<&Question> {
    let details = report.puzzles.iter().filter_map(|puzzle| puzzle.details.as_ref());
    details
        .flat_map(|details| match details {
            Details::Maze { questions, .. } => questions,
            _ => panic!("not a maze"),
        })
        .collect()
}

fn grid(puzzle: &Puzzle) -> (&[Vec<String>], &[PlacedWord]) {
    match puzzle.details.as_ref().unwrap() {
        Details::WordSearch { rows, words, .. } | Details::Crossword { rows, words, .. } => {
            (rows, words)
        }
        _ => panic!("not a grid of words"),
    }
}

/// Reads a word's cells from its grid.
fn cells(rows: &[Vec<String>], word: &PlacedWord) -> Vec<String> {
    let step = |forwards, backwards| {
        isize::from(word.direction.contains(forwards))
            - isize::from(word.direction.contains(backwards))
    };
    let across = step("right", "left") + isize::from(word.direction == "across");
    let cell = |index: isize| {
        let row = word.row.strict_add_signed(index * step("down", "up"));
        rows[row][word.column.strict_add_signed(index * across)].clone()
    };
    (0..word.length as isize).map(cell).collect()
}

/// Lists what a case's first grid hides, sorted, with `between` between the cells.
fn hidden(name: &str, between: &str) -> Vec<String> {
    let report = report(name);
    let (rows, words) = grid(&report.puzzles[0]);
    let mut hidden: Vec<_> = words.iter().map(|word| cells(rows, word).join(between)).collect();
    hidden.sort();
    hidden
}

fn pupils(report: &Report) -> Vec<&str> {
    report.puzzles.iter().filter_map(|puzzle| puzzle.pupil.as_deref()).collect()
}

#[test]
fn every_case_is_tested() {
    let tests = std::fs::read_to_string(root().join("tests/suite/lists/cases.rs")).unwrap();
    for path in files_in("tests/cases/lists", "toml") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(tests.contains(&format!("\"{name}\"")), "{name}");
    }
}

#[test]
fn every_quiz_has_its_right_answers_and_its_own_wrong_ones() {
    let quiz = [
        ("How many legs has an ant?", "six", "four eight ten"),
        ("What is a baby cow?", "calf", "foal lamb kid"),
        ("Which planet is red?", "Mars", "Venus Earth Pluto"),
    ];
    for name in [
        "quiz-key-letter",
        "quiz-key-number",
        "quiz-quizizz",
        "quiz-blooket",
        "quiz-kahoot",
        "quiz-answer-among-options",
        "quiz-list-in-a-cell",
        "quiz-choice-headings",
    ] {
        let report = report(name);
        assert!(report.warnings.is_empty() && !questions(&report).is_empty(), "{name}");
        assert_eq!(readings(name)[0].lists[0].entries.len(), quiz.len(), "{name}");
        for question in questions(&report) {
            let (_, answer, wrong) = quiz.iter().find(|(text, ..)| *text == question.text).unwrap();
            assert_eq!(question.answer, *answer, "{name}");
            assert!(
                question.wrong.iter().all(|one| wrong.split(' ').any(|own| own == one)),
                "{name}"
            );
        }
    }
}

#[test]
fn no_borrowed_answer_is_worth_the_same_as_the_right_one() {
    let value = |answer: &str| match answer.split_once('/') {
        Some((above, below)) => above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap(),
        None => answer.parse().unwrap(),
    };
    for question in questions(&changed("quiz-equal-values", "age=9", "age=9\ncount=12")) {
        let is_other = |wrong: &String| (value(wrong) - value(&question.answer)).abs() > 1e-9;
        assert!(question.wrong.iter().all(is_other), "{question:?}");
    }
}

#[test]
fn small_lists_are_read_whole() {
    let river = "otter=A river hunter./trout=A spotted fish./heron=A tall grey bird./reed=It grows by water.";
    let typed = "Half as a percentage?=50.00%=5.00%/Half past three?=03:30:00 AM=02:30:00 AM/\
                 Two pens at 75 cents?=$1.50=$1.40/One and a third?=1 1/3=1 2/3";
    for (name, wanted) in [
        ("quiz-heading", "Red planet?=Mars/Largest ocean?=Pacific/Capital of France?=Paris"),
        ("quiz-numbered", "Capital of France?=Paris/Red planet?=Mars/Largest ocean?=Pacific"),
        (
            "quiz-marks",
            "# of legs on a dog?=4/3. Oktober: welcher Feiertag?=Einheit/Legs on a hen?=2",
        ),
        ("sheet-typed-xlsx", typed),
        ("sheet-typed-ods", typed),
        ("words-space-then-clue", river),
        (
            "words-pairs-bare",
            "Garten=garden/Fenster=window/Schrank=cupboard/Treppe=stairs/Keller=cellar",
        ),
        (
            "words-other-joints",
            "otter=river hunter/trout=spotted fish/heron=tall bird/reed=water grass",
        ),
        (
            "words-clue-first",
            "OTTER=Who hunts in rivers?/TROUT=Which fish has spots?/HERON=Which bird is tall?/REED=What grows by water?",
        ),
        (
            "words-anki",
            "otter=A river hunter/trout=A spotted fish of streams/heron=A tall bird with long legs/reed=Grass by the water",
        ),
        (
            "words-typed-clues",
            "magma=Molten rock at about 1,000 degrees/eruption=\"Boom!\" goes the mountain/crater=Bowl at the top",
        ),
        ("words-week-headings", "Week 1: friend/school/house|Week 2: water/plant/chair"),
        ("words-spaces", "cat/dog/pig/hen/cow/fox"),
    ] {
        assert_eq!(written(&readings(name)[0]).join("|"), wanted);
        assert!(report(name).warnings.is_empty(), "{name}");
    }
    let answers = readings("sheet-formats").remove(0).lists.remove(0).entries;
    assert_eq!(
        Vec::from_iter(answers.iter().map(|parts| &parts[1])),
        ["50%", "1/3", "15:30", "£2.50"]
    );
}

#[test]
fn what_cannot_be_used_is_named_and_the_rest_is_built() {
    for (name, count, code, said) in [
        ("quiz-one-long-row", 3, "row-skipped", "Why do leaves look green?"),
        ("words-one-letter", 4, "row-skipped", "\"a\" (line 1), \"I\" (line 3)"),
        ("words-two-clues", 3, "row-skipped", "\"bat\" (line 4)"),
        ("words-sheet-junk", 3, "column-unused", "column 2"),
        ("roster-adults", 2, "row-skipped", "Tess Hill (line 4: a teacher or another adult), Owen"),
        ("roster-totals", 2, "row-skipped", "a total"),
        ("sheet-filtered-xlsx", 2, "row-skipped", "Ben Cole (row 3: its row is hidden)"),
        ("sheet-two-sheets-ods", 4, "sheets-ignored", "\"Now\""),
        ("roster-foreign-heading", 4, "row-kept", "may be a heading"),
    ] {
        assert_eq!(readings(name)[0].lists[0].entries.len(), count, "{name}");
        assert!(warning(&report(name), code).message().contains(said), "{name}");
    }
    let headed = changed("roster-foreign-heading", "[worksheet]", "[worksheet]\nheader = true");
    assert_eq!(pupils(&headed), ["Ada Reed", "Ben Moss", "Lola Hill"]);
}

#[test]
fn a_file_that_may_mean_two_things_shows_both() {
    for (name, meant) in [
        ("words-pairs-heading", "perro=dog/caballo=horse/"),
        ("words-first-lost", "answer/appear/"),
        ("words-row-per-puzzle", "Grandma's Kitchen: Apron/Rolling Pin/"),
    ] {
        let readings = readings(name);
        let found = readings.iter().find(|reading| written(reading)[0].starts_with(meant));
        assert!(
            warning(&report(name), "ambiguous-list").to_string().contains(&found.unwrap().keys)
        );
    }
}

#[test]
fn every_word_has_its_own_place_and_remarks_stay_out_of_the_grid() {
    assert_eq!(hidden("words-notes", ""), ["BARN", "GREY", "HARVEST", "MEADOW", "PLOUGH"]);
    assert!(built("lists/words-notes").text(Role::Book, 1).to_lowercase().contains("harvest (n.)"));
    assert_eq!(hidden("words-letter-case", ""), ["BALIK", "KAPI", "KEDİ", "ÇİÇEK"]);
    for (name, count) in [("words-apostrophes", 8), ("words-accent-pairs", 7)] {
        let report = report(name);
        let (_, words) = grid(&report.puzzles[0]);
        let places = words.iter().map(|word| (word.row, word.column, word.direction));
        assert_eq!(std::collections::HashSet::<_>::from_iter(places).len(), count, "{name}");
    }
}

#[test]
#[ignore = "needs Debian's fonts-noto-core"]
fn scripts_that_join_or_run_leftwards_are_hidden_as_they_are_read() {
    assert_eq!(hidden("words-conjuncts", "·"), ["क·क्षा", "पु·स्त·क", "ब·च्चा", "मि·त्र"]);
    let report = report("words-right-to-left");
    let (rows, words) = grid(&report.puzzles[0]);
    assert!(words.iter().any(|word| word.direction == "left"));
    for word in words {
        assert!(
            !word.direction.contains("right")
                && cells(rows, word).len() == word.text.chars().count()
        );
    }
}

#[test]
fn a_publishers_lists_have_their_titles_and_notes() {
    for name in ["words-in-one-cell", "words-fact-column"] {
        let lists = readings(name).remove(0).lists;
        assert_eq!(lists.len(), 100);
        assert_eq!(lists[0].name.as_deref(), Some("Grandma's Kitchen"));
        assert!(lists.iter().all(|list| list.entries.len() == 20 && list.note.is_some()), "{name}");
    }
}

#[test]
fn a_terms_lists_reach_each_group_week_by_week() {
    let weeks = changed("term-rows", "[book]", "format = 2\n[book]");
    assert!(weeks.puzzles.iter().map(|puzzle| grid(puzzle).1.len()).eq([10; 12]));

    let class = "[worksheet]\nroster = \"class-groups.csv\"\n\
                 groups = { easier = \"Red\", normal = \"Blue\", harder = \"Green\" }";
    for name in ["term-long", "term-groups", "term-tabs"] {
        let report = changed(name, "[worksheet]", class);
        assert!(report.puzzles.len() == 36, "{name}");
        let wanted = [["said", "have"], ["accident", "build"], ["accommodate", "available"]];
        for (puzzles, weeks) in report.puzzles.chunks(12).zip(wanted) {
            for (puzzle, word) in puzzles.iter().zip(weeks) {
                assert!(grid(puzzle).1.iter().any(|placed| placed.text == word), "{name}: {word}");
            }
        }
    }
}

#[test]
fn groups_and_merged_levels_give_each_pupil_their_own() {
    assert!(
        warning(&report("roster-groups"), "groups-unknown").help().unwrap().contains("groups = {")
    );
    let groups =
        "[worksheet]\ngroups = { easier = \"red\", normal = \"Blue\", harder = \"Green\" }";
    let grouped = changed("roster-groups", "[worksheet]", groups);
    for (puzzle, word) in grouped.puzzles.iter().zip(["said", "because", "although"]) {
        assert!(grid(puzzle).1.iter().any(|placed| placed.text == word), "{word}");
    }
    let merged = report("sheet-merged-level-xlsx").puzzles;
    let cells = |index: usize| merged[index].cells;
    assert!(cells(0) == cells(1) && cells(1) < cells(2) && cells(2) == cells(3));
}

#[test]
fn every_sudoku_has_its_givens_and_none_is_full() {
    for (name, wanted) in [
        ("sudoku-with-solutions", &[31, 32][..]),
        ("sudoku-hex-from-zero", &[154]),
        ("sudoku-list-in-a-cell", &[32, 32]),
        ("sudoku-column-heading", &[31]),
        ("sudoku-other-marks", &[32]),
        ("sudoku-xml", &[32, 32]),
        ("sudoku-solved", &[30]),
    ] {
        let count = |puzzle: &Puzzle| match puzzle.details.as_ref().unwrap() {
            Details::Sudoku { givens, .. } => {
                givens.iter().flatten().filter(|&&digit| digit > 0).count()
            }
            _ => 0,
        };
        assert_eq!(Vec::from_iter(report(name).puzzles.iter().map(count)), wanted, "{name}");
    }
}
