//! How grids and lists share their pages.

use std::collections::HashSet;

use puzzlebook::{Assets, Book, Options, Role};

use crate::page_text::labels;
use crate::support::{Built, build, json};

const SEARCH: &str = "[[section]]\nkind = \"wordsearch\"";
const WORDS: &str =
    "words = [\"otter\", \"badger\", \"heron\", \"stoat\", \"weasel\", \"Red deer\"]";

fn sides(built: &Built, index: usize) -> [usize; 2] {
    let rows = json(&built.report)[index]["rows"].as_array().unwrap().clone();
    [rows[0].as_array().unwrap().len(), rows.len()]
}

#[test]
fn grids_keep_one_size_and_place_through_a_section() {
    let searches = build(&format!(
        "{SEARCH}\ncount = 12\nsize = 16\nlevel = {{ from = \"easy\", to = \"hard\" }}"
    ));
    let boxes: HashSet<_> = searches
        .report
        .puzzles
        .iter()
        .map(|puzzle| format!("{:?}", puzzle.puzzle.bounds))
        .collect();
    assert_eq!(boxes.len(), 1, "{boxes:?}");

    let crosswords = build("[[section]]\nkind = \"crossword\"\ncount = 6");
    let cell_and_middle = |index: usize| {
        let [x0, y0, x1, y1] = crosswords.report.puzzles[index].puzzle.bounds;
        format!(
            "{:.1} {:.1} {:.1}",
            (x1 - x0) / sides(&crosswords, index)[0] as f64,
            x0 + x1,
            y0 + y1
        )
    };
    assert_eq!(HashSet::<_>::from_iter((0..6).map(cell_and_middle)).len(), 1);
}

#[test]
fn a_facing_list_is_on_the_left_of_a_spread_and_on_the_back_of_a_sheet() {
    let book =
        build(&format!("[book]\ntitle = \"T\"\n{SEARCH}\n{WORDS}\ncount = 3\nfacing = true"));
    for puzzle in &book.report.puzzles {
        let page = puzzle.puzzle.page;
        assert_eq!(page % 2, 1);
        assert!(
            book.text(Role::Book, page - 1).contains("weasel")
                && !book.text(Role::Book, page).contains("weasel")
        );
    }
    let sheets =
        build(&format!("[worksheet]\ncopies = 2\nduplex = true\n{SEARCH}\n{WORDS}\nfacing = true"));
    for puzzle in &sheets.report.puzzles {
        let back = sheets.text(Role::Book, puzzle.puzzle.page + 1);
        assert!(
            puzzle.puzzle.page % 2 == 1
                && back.contains("weasel")
                && back.contains(puzzle.code.as_ref().unwrap())
        );
    }
}

#[test]
fn a_list_takes_the_columns_and_letters_that_are_asked_for() {
    let columns = |keys: &str| {
        let built = build(&format!("{SEARCH}\n{WORDS}\n{keys}"));
        let below = built.report.puzzles[0].puzzle.bounds[3];
        let words = labels(built.document(Role::Book), 1)
            .into_iter()
            .filter(|label| label.baseline > below && label.size > 12.0);
        let words: Vec<_> = words.collect();
        (
            HashSet::<_>::from_iter(words.iter().map(|word| word.left.round() as i64)).len(),
            words[0].text.clone(),
        )
    };
    assert_eq!(columns(""), (6, "badger".to_owned()));
    assert_eq!(columns("list_columns = 2\nlist_letters = \"upper\""), (2, "BADGER".to_owned()));
}

#[test]
fn clues_leave_no_empty_half_beside_them() {
    let built = build(
        "[style]\ntheme = \"large-print\"\n[[section]]\nkind = \"crossword\"\ncount = 1\nlevel = \"easy\"\nfacing = false",
    );
    let below = built.report.puzzles[0].puzzle.bounds[3];
    let clues = labels(built.document(Role::Book), 1)
        .into_iter()
        .filter(|label| label.baseline > below && label.text.ends_with(')'));
    let lefts: Vec<_> = clues.map(|clue| clue.left).collect();
    assert!(
        lefts.iter().any(|&left| left < 200.0) && lefts.iter().any(|&left| left > 306.0),
        "{lefts:?}"
    );
}

#[test]
fn in_format_2_a_grid_that_nobody_sized_has_the_shape_of_its_room() {
    let grid =
        |head: &str, keys: &str| sides(&build(&format!("{head}\n{SEARCH}\ncount = 2\n{keys}")), 1);
    let tall = "[page]\nsize = \"5x9in\"";
    let [width, height] = grid(&format!("format = 2\n{tall}"), "");
    assert!(height > width, "{width} x {height}");
    let [width, height] = grid("format = 2", "per_page = 2");
    assert!(width > height, "{width} x {height}");
    assert_eq!(grid(&format!("format = 2\n{tall}"), "size = 14"), [14, 14]);
    assert_eq!(grid(tall, ""), [15, 15]);
}

#[test]
fn solutions_stand_sixteen_or_twenty_to_a_page_and_none_is_left_alone() {
    for (per_page, count, wanted) in [(16, 34, vec![16, 16, 2]), (20, 41, vec![20, 11, 10])] {
        let built = build(&format!(
            "[[section]]\nkind = \"sudoku\"\nlevel = \"beginner\"\ncount = {count}\nper_page = 6\n[solutions]\nper_page = {per_page}"
        ));
        let pages: Vec<_> = built
            .report
            .puzzles
            .iter()
            .map(|puzzle| puzzle.solution.as_ref().unwrap().page)
            .collect();
        assert_eq!(Vec::from_iter(pages.chunk_by(|a, b| a == b).map(<[_]>::len)), wanted);
    }
}

#[test]
fn in_format_2_a_short_section_is_spread_through_a_long_one() {
    let order = |format: u8| {
        let built = build(&format!(
            "format = {format}\n[[section]]\ncount = 8\nsize = 6\n[[section]]\ncount = 2\nsize = 7\nmix = true"
        ));
        String::from_iter(built.report.puzzles.iter().map(|puzzle| puzzle.section.to_string()))
    };
    assert_eq!([order(1), order(2)], ["1212111111", "1121111211"]);
}

#[test]
fn what_is_dealt_never_decides_whether_a_book_builds() {
    let tight_shape = "[book]\nlanguage = \"de\"\n[[section]]\nkind = \"wordsearch\"\ncount = 3\n\
        size = 15\nshape = \"cat\"\nwords_per_puzzle = 13\ndirections = \"left\"";
    let short_message = "[[section]]\nkind = \"wordsearch\"\ncount = 3\nsize = 9\n\
        words_per_puzzle = 10\nmessage = \"Well done\"";
    let long_clues = "[book]\nlanguage = \"fr\"\n[page]\nsize = \"6x9in\"\nsized_for = \"letter\"\n\
        large_print = 13\nframe = \"laurel\"\n[[section]]\nkind = \"missing-letters\"\ncount = 3\n\
        words_per_puzzle = 8\nword_bank = false";
    let few_to_spare = "[book]\nlanguage = \"pt\"\n[[section]]\nkind = \"wordsearch\"\ncount = 3\n\
        size = 15\nshape = \"heart\"\nwords_per_puzzle = 20\nlevel = \"easy\"";
    let narrow_columns = "[book]\nlanguage = \"de\"\n[[section]]\nkind = \"crossword\"\ncount = 1\n\
        words_per_puzzle = 6\nlist_columns = 8\nlist_letters = \"upper\"";
    let huge_clues = "[page]\nlarge_print = 32\n[worksheet]\n[[section]]\nkind = \"wordsearch\"\n\
        count = 4\nlist = \"clues\"\nlist_columns = 3";
    for spec in [tight_shape, short_message, long_clues, few_to_spare, narrow_columns, huge_clues] {
        // A spec that is refused before it has a seed is refused on all.
        let Ok(book) = Book::parse("book.toml", spec, &Assets::default()) else { continue };
        let builds = |seed| book.build(&Options::default().seed(seed)).is_ok();
        let verdicts: Vec<_> = (1..=12).map(builds).collect();
        assert!(verdicts.iter().all(|&verdict| verdict == verdicts[0]), "{spec}\n{verdicts:?}");
    }
}

#[test]
fn a_page_that_a_spread_leaves_over_is_ruled_for_notes() {
    let built =
        build(&format!("{SEARCH}\ncount = 2\nfacing = true\n[[section]]\ncount = 2\nmix = true"));
    let pages: Vec<_> = built.report.puzzles.iter().map(|puzzle| puzzle.puzzle.page).collect();
    assert_eq!(pages, [3, 4, 7, 8]);
    assert!(built.text(Role::Book, 5).contains("Notes"));
}

#[test]
fn small_solutions_of_killers_take_no_more_room_than_others_and_advice_names_a_number_that_fits() {
    let spec = |per_page| {
        format!(
            "[page]\nsize = \"6x9in\"\n[solutions]\nper_page = {per_page}\n\
             [[section]]\nkind = \"sudoku\"\nvariant = \"killer\"\nlevel = \"easy\"\ncount = 2"
        )
    };
    let error = Book::parse("book.toml", spec(20), &Assets::default()).unwrap_err();
    assert!(error.to_string().contains("write per_page = 12 "), "{error}");
    build(&spec(12));
}

#[test]
fn a_worksheet_says_that_its_list_is_on_the_next_page() {
    let built = build(&format!("[worksheet]\n{SEARCH}\n{WORDS}\nfacing = true"));
    assert!(built.text(Role::Book, 1).contains("Continued on the next page"));
}
