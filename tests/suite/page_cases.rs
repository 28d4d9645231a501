//! The specs in `tests/cases/pages`, whose pages once went wrong, each with its right value.

use puzzlebook::{Book, Options, Puzzle, Report, Role};
use rayon::prelude::*;

use crate::cases::{built, case, refused, warning};
use crate::page_text::{labels, type_range, usual_type};
use crate::support::{Built, build_with, json};

fn report_with_seed(name: &str, seed: u64) -> Report {
    let (spec, assets) = case(&format!("pages/{name}"));
    let edition = Book::parse(name, spec, &assets)
        .and_then(|book| book.into_edition(&Options::default().seed(seed)));
    edition.unwrap_or_else(|error| panic!("{name}, seed {seed}: {error}")).report("out.pdf")
}

fn width(puzzle: &Puzzle) -> f64 {
    puzzle.puzzle.bounds[2] - puzzle.puzzle.bounds[0]
}

fn grid_type(built: &Built, index: usize) -> f64 {
    let place = &built.report.puzzles[index].puzzle;
    usual_type(built.document(Role::Book), place.page, place.bounds)
}

fn cell(built: &Built, index: usize) -> f64 {
    let columns = json(&built.report)[index]["rows"][0].as_array().unwrap().len();
    width(&built.report.puzzles[index]) / columns as f64
}

fn all_text(built: &Built) -> String {
    let pages = 1..=built.report.files[0].pages;
    Vec::from_iter(pages.map(|page| built.text(Role::Book, page))).join("\n")
}

#[test]
fn larger_type_never_gives_a_smaller_grid() {
    let books = ["classic", "large-print", "24pt"].map(|name| built(&format!("pages/grid-{name}")));
    let letters = books.each_ref().map(|book| grid_type(book, 0));
    assert!(letters[0] >= 21.0 && letters[1] >= 22.0 && letters[2] >= 24.0, "{letters:?}");
    for (smaller, larger) in [(0, 1), (1, 2)] {
        assert!(letters[larger] >= letters[smaller], "{letters:?}");
        assert!(cell(&books[larger], 0) >= cell(&books[smaller], 0) - 0.01);
    }
    assert!(books.iter().all(|book| book.report.warnings.is_empty()));
    // Only the largest type needs the facing page.
    assert_eq!(books.each_ref().map(|book| book.report.puzzles[0].puzzle.page), [1, 1, 3]);
    assert!(books[2].text(Role::Book, 2).contains("Percolator"));
}

#[test]
fn nothing_on_a_large_print_sheet_is_smaller() {
    let built = built("pages/large-pupil");
    let document = built.document(Role::Book);
    for (usual, large) in [(0, 2), (1, 3)] {
        assert!(cell(&built, large) >= cell(&built, usual) - 0.01);
        assert!(cell(&built, large) > 35.0);
        let largest =
            |index: usize| type_range(document, built.report.puzzles[index].puzzle.page)[1];
        assert!(largest(large) >= largest(usual));
    }
    assert!(grid_type(&built, 2) > grid_type(&built, 0));
    let clues = built.report.puzzles[3].puzzle.page + 1;
    assert!(
        built.text(Role::Book, clues).contains("Across") && type_range(document, clues)[0] >= 18.0
    );
}

#[test]
fn long_clues_go_on_further_pages_in_each_pupils_type() {
    let built = built("pages/long-clues");
    assert!(built.report.warnings.is_empty());
    let document = built.document(Role::Book);
    let [usual, large] = [0, 1].map(|index| built.report.puzzles[index].puzzle.page);
    assert!(large == usual + 2 && type_range(document, usual + 1)[0] >= 10.0);
    let key = built.report.puzzles[0].solution.as_ref().unwrap().page;
    let mut numbers = 0;
    for page in large + 1..key {
        assert!(type_range(document, page)[0] >= 18.0);
        numbers +=
            labels(document, page).iter().filter(|label| label.text.parse::<u8>().is_ok()).count();
    }
    assert_eq!(numbers, json(&built.report)[1]["words"].as_array().unwrap().len());
}

#[test]
fn these_build_on_every_seed_without_a_warning() {
    let names = [
        "crossword-large-pupil",
        "dealt-words",
        "question-maze-A",
        "skipped-crossword",
        "sums-by-seed",
    ];
    let cases: Vec<_> =
        names.iter().flat_map(|name| (1..=20).map(move |seed| (name, seed))).collect();
    cases.into_par_iter().chain([(&"crossword-large-print", 1)]).for_each(|(name, seed)| {
        let report = report_with_seed(name, seed);
        // In format 1, two pupils may draw the same crossword, which is no matter of room.
        let warning = report.warnings.iter().find(|warning| warning.code() != "sheet-displaced");
        assert!(warning.is_none(), "{name}, seed {seed}: {warning:?}");
    });
}

#[test]
fn a_crosswords_numbers_grow_with_its_cells() {
    let built = built("pages/large-crossword-7pt");
    assert!(built.report.warnings.is_empty());
    for puzzle in &built.report.puzzles {
        assert!(type_range(built.document(Role::Book), puzzle.puzzle.page)[0] >= 12.0);
    }
}

#[test]
fn lessons_get_the_pages_that_they_need_with_their_sums_and_whole_words() {
    assert!(all_text(&built("pages/a6-killer-rules")).contains("leftover"));
    let built = built("pages/a6-lesson-broken");
    let text = all_text(&built);
    assert!(text.contains("também") && !text.contains("-\n"), "{text}");
    let page = (1..).find(|&page| built.text(Role::Book, page).contains("Sudoku killer")).unwrap();
    let labels = labels(built.document(Role::Book), page);
    let sums =
        labels.iter().filter_map(|label| label.text.parse::<u32>().ok()).filter(|&sum| sum <= 10);
    // The cages of a grid of four add up to 40, and the page has a number too.
    assert!(sums.sum::<u32>() >= 40);
}

#[test]
fn a_long_answer_is_hyphenated() {
    let text = all_text(&built("pages/broken-answer"));
    assert!(text.contains("Shakespeare"), "the key has it whole");
    for line in
        text.lines().filter(|line| line.starts_with("Shak") && !line.contains("Shakespeare"))
    {
        assert!(line.trim_end().ends_with('-'), "{line}");
    }
}

#[test]
fn a_letter_in_the_middle_of_a_round_maze_stands_alone() {
    let built = built("pages/circle-follow");
    for puzzle in &built.report.puzzles {
        let labels = labels(built.document(Role::Book), puzzle.puzzle.page);
        let finish = labels.iter().find(|label| label.text == "Finish").unwrap();
        assert!(!finish.is_within(puzzle.puzzle.bounds));
    }
}

#[test]
fn advice_on_a_level_names_the_pupil_and_a_level_that_builds() {
    let fault = &refused("pages/circular-advice")[0];
    assert!(fault.message().starts_with("for Jo Park (easier), "), "{fault}");
    assert!(fault.help().unwrap().starts_with("write level = \"medium\""), "{fault}");
    let (spec, assets) = case("pages/circular-advice");
    build_with(&spec.replace("\"easy\"", "\"medium\""), &assets);
}

#[test]
fn warnings_name_every_puzzle_that_they_are_about() {
    for (name, code, puzzles) in [
        ("avoid-given", "repeated-puzzle", "sudoku 1-3"),
        ("next-page-spoils", "answers-given-away", "crosswords 1, 3, 5, 7"),
        ("theme-changes-maze", "maze-shrunk", "maze 2"),
    ] {
        let report = report_with_seed(name, 1);
        assert!(warning(&report, code).message().contains(puzzles), "{name}");
    }
    let (spec, assets) = case("pages/next-page-spoils");
    assert!(build_with(&format!("format = 2\n{spec}"), &assets).report.warnings.is_empty());
    let (spec, assets) = case("pages/theme-changes-maze");
    assert!(build_with(&spec.replace("kids", "classic"), &assets).report.warnings.is_empty());
}

#[test]
fn a_key_cuts_a_long_name_and_keeps_its_number_and_code() {
    let built = built("pages/key-loses-code");
    for puzzle in &built.report.puzzles {
        let tail = format!(" · {} · {}", puzzle.number, puzzle.code.as_ref().unwrap());
        assert!(built.text(Role::Book, puzzle.solution.as_ref().unwrap().page).contains(&tail));
    }
    assert!(all_text(&built).contains('…'));
}

#[test]
fn tiles_to_cut_out_have_nothing_on_their_back_and_use_the_books_pictures() {
    let built = built("pages/cut-out-ruins-page");
    let cut_up: Vec<_> =
        built.report.puzzles.iter().filter(|puzzle| puzzle.kind == "sudoku").collect();
    for puzzle in &cut_up {
        assert_eq!(puzzle.puzzle.page % 2, 1);
        assert_eq!(built.text(Role::Book, puzzle.puzzle.page + 1).trim(), "");
    }
    let tiles = |pictures: &str| {
        let spec = format!(
            "[style]\npictures = {pictures}\n[[section]]\nkind = \"sudoku\"\ncount = 1\nsize = 4\nsymbols = \"pictures\""
        );
        crate::support::build(&spec).render(Role::Book, 1, 0.5).shades
    };
    assert!(
        tiles("\"christmas\"") != tiles("false") && tiles("\"christmas\"") != tiles("\"space\"")
    );
}

#[test]
fn a_small_photo_is_printed_at_the_size_that_stays_sharp() {
    assert!(built("pages/old-photo").report.warnings.is_empty());
}

#[test]
fn art_of_the_trim_size_is_enlarged_with_a_warning() {
    let built = built("pages/canva-front");
    assert!(warning(&built.report, "enlarged").message().contains("293 dpi"));
    let (spec, assets) = case("pages/canva-front");
    let at_home = build_with(
        &spec.replace("\"kdp\"", "\"home\"").replace("[cover]", "[cover]\nspine = \"0.1in\""),
        &assets,
    );
    warning(&at_home.report, "enlarged");
}

#[test]
fn a_cover_with_nothing_to_count_has_no_strip() {
    let without_words = built("pages/cover-pill");
    let (spec, assets) = case("pages/cover-pill");
    let turned_off =
        spec.replace("cover_count = \"\"\ncover_solutions = \"\"", "") + "strip = false";
    let render = |built: &Built| built.render(Role::Cover, 1, 0.3).shades;
    assert!(render(&without_words) == render(&build_with(&turned_off, &assets)));
    assert!(!without_words.text(Role::Cover, 1).contains('·'));
}

#[test]
fn a_ground_that_is_too_pale_gets_the_nearest_that_prints() {
    let built = built("pages/cream-cover");
    let notice = warning(&built.report, "pale-tint");
    assert_eq!(notice.help(), Some("write \"#fff7e4\" here"));
    let (spec, assets) = case("pages/cream-cover");
    for ground in ["#fff7e4", "#ffffff"] {
        assert!(
            build_with(&spec.replacen("#fff8e7", ground, 1), &assets).report.warnings.is_empty()
        );
    }
}

#[test]
fn characters_appear_only_when_asked_for() {
    let (spec, assets) = case("pages/dog-and-rocket");
    let shapes = |pictures: &str| {
        let built = build_with(&spec.replace("pictures = false", pictures), &assets);
        crate::support::operations(built.document(Role::Cover)).len()
    };
    assert_eq!(shapes("pictures = false"), shapes(""));
    assert!(shapes("pictures = [\"dog\"]") > shapes("") + 50);
}

#[test]
fn covers_title_pages_and_rules_show_the_books_own_words_and_sizes() {
    let (spec, assets) = case("pages/stock-samples");
    let built = build_with(&format!("{spec}\n[matter]\nhow_to_play = true"), &assets);
    let own: Vec<_> = json(&built.report)
        .iter()
        .filter(|puzzle| puzzle["kind"] == "wordsearch")
        .map(|puzzle| {
            let cells =
                puzzle["rows"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
            String::from_iter(cells.map(|cell| cell.as_str().unwrap()))
        })
        .collect();
    let title_page = built.text(Role::Book, 1).replace(char::is_whitespace, "");
    assert!(own.iter().any(|grid| title_page.contains(grid)), "{title_page}");
    let first_puzzle = built.report.puzzles[0].puzzle.page;
    let front: String = (1..first_puzzle).map(|page| built.text(Role::Book, page)).collect();
    assert!(front.contains("snow") && !front.contains("Hidden single"), "{front}");
    assert!(["zebra", "tiger"].iter().all(|stock| !front.to_lowercase().contains(stock)));
}

#[test]
fn a_hidden_message_fills_most_grids_exactly_in_both_formats() {
    let (spec, assets) = case("pages/message-time");
    for format in [1, 2] {
        let spec = format!("format = {format}\n{}", spec.replace("count = 100", "count = 24"));
        let puzzles = json(&build_with(&spec, &assets).report);
        let is_full = |puzzle: &&serde_json::Value| !puzzle["rows"].to_string().contains("\"\"");
        assert!(puzzles.iter().filter(is_full).count() >= 16, "format {format}");
    }
}
