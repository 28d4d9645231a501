//! The lettering of a front cover, on any ground and over any art.

use puzzlebook::{Assets, Role};
use rayon::prelude::*;

use crate::cases::warning;
use crate::page_text::labels;
use crate::support::{Built, SCHEMA, build, build_with, png};

const FRONT_WIDTH: f64 = 612.0;
const FRONT_HEIGHT: f64 = 792.0;

fn book(title: &str, printer: &str, cover: &str) -> String {
    format!(
        "[book]\ntitle = \"{title}\"\nsubtitle = \"From easy to hard\"\nauthor = \"Example Press\"\n[page]\nsingle_sided = true\n[print]\nprinter = \"{printer}\"\n\
         [[section]]\nkind = \"sudoku\"\nlevel = \"beginner\"\nsize = 6\ncount = 16\n[cover]\n{cover}"
    )
}

fn layouts() -> Vec<String> {
    let layouts = SCHEMA["properties"]["cover"]["properties"]["layout"]["enum"].as_array().unwrap();
    layouts.iter().map(|layout| format!("layout = {layout}")).collect()
}

#[test]
fn a_headline_fills_the_width_in_every_layout() {
    layouts().into_par_iter().for_each(|layout| {
        for (headline, rest) in [("1000", "Sudoku Puzzles"), ("SUDOKU", "Puzzles")] {
            let built = build(&book(
                "1000 Sudoku Puzzles",
                "kdp",
                &format!("{layout}\nheadline = \"{headline}\""),
            ));
            assert!(built.report.warnings.is_empty(), "{}", built.report.warnings[0]);
            let labels = labels(built.document(Role::Cover), 1);
            let huge =
                labels.iter().find(|label| label.text == headline && label.size > 60.0).unwrap();
            assert!(huge.width > 0.72 * FRONT_WIDTH, "{layout}: {headline} is {} wide", huge.width);
            // Capitals are about 0.65 em high, and need 8 pixels to be read.
            assert!(0.65 * huge.size * 100.0 / FRONT_HEIGHT >= 8.0, "{layout}: {}", huge.size);
            assert!(labels.iter().any(|label| label.text == rest));
        }
    });
}

#[test]
fn a_headline_that_is_not_in_the_title_gets_a_warning() {
    warning(&build(&book("Sudokus", "kdp", "headline = \"Sudoku\"")).report, "headline");
}

#[test]
fn any_ground_works_in_every_layout() {
    layouts().into_par_iter().for_each(|layout| {
        for (ground, printer) in [
            ("#ffffff", "kdp"),
            ("#fffdf5", "kdp"),
            ("#f2e6d0", "lulu"),
            ("#808080", "kdp"),
            ("#000000", "kdp"),
        ] {
            let built = build(&book(
                "Sudoku",
                printer,
                &format!("{layout}\ncolours = {{ ground = \"{ground}\" }}"),
            ));
            assert!(
                built
                    .report
                    .warnings
                    .iter()
                    .all(|warning| ["pale-tint", "no-barcode"].contains(&warning.code()))
            );
        }
    });
}

#[test]
fn lettering_stands_out_from_art_of_its_own_colour() {
    for shade in [0, 255] {
        let assets = Assets::default()
            .with_file("art.png", png(690, 900, |_, _| [shade, shade, shade, 255]));
        let spec = book(
            "Sudoku",
            "home",
            "spine = \"0.1in\"\nbackground = \"art.png\"\nheadline = \"Sudoku\"",
        );
        let built = build_with(&spec, &assets);
        let huge = labels(built.document(Role::Cover), 1)
            .into_iter()
            .find(|label| label.size > 100.0)
            .unwrap();
        let picture = built.render(Role::Cover, 1, 1.0);
        let row = (huge.baseline - 0.3 * huge.size) as usize * picture.width;
        let shades = &picture.shades[row + huge.left as usize..][..huge.width as usize];
        let contrasting = shades.iter().filter(|found| found.abs_diff(shade) > 100).count();
        assert!(contrasting > shades.len() / 5, "{shade}");
    }
}

#[test]
fn the_strip_takes_the_users_words() {
    let built = build(&book("Sudoku", "kdp", "strip = \"{count} for the road\""));
    let text = built.text(Role::Cover, 1);
    assert!(text.contains("16 for the road") && !text.contains("With solutions"));
}

#[test]
fn a_book_that_keeps_its_answers_shows_no_puzzle_of_its_own_words() {
    // No sudoku and no word on these pages has a Q.
    let shows_words = |is_solved: bool, others: &str| {
        let built = build(&format!(
            "[book]\ntitle = 'Ours'\n[matter]\npartly_solved = {is_solved}\n[cover]\n\
             [[section]]\nkind = 'wordsearch'\nwords = ['quilts', 'quince', 'Quebec']\ncount = 24\n{others}"
        ));
        [Role::Book, Role::Cover].map(|role| built.text(role, 1).contains('Q'))
    };
    let sudoku = "[[section]]\nkind = 'sudoku'\ncount = 4";
    assert_eq!(shows_words(false, sudoku), [false, false]);
    assert_eq!(shows_words(true, sudoku), [true, true]);
    assert_eq!(shows_words(false, ""), [true, true]);
}

#[test]
fn the_cover_and_the_title_page_can_keep_their_puzzles_unsolved() {
    layouts().into_par_iter().for_each(|layout| {
        let [solved, unsolved] = [true, false].map(|is_solved| {
            build(&format!(
                "[book]\ntitle = 'Ours'\nseed = 1\n[matter]\npartly_solved = {is_solved}\n[print]\nprinter = 'kdp'\n\
                 [[section]]\nkind = 'calcudoku'\ncount = 24\n[cover]\n{layout}"
            ))
        });
        let digits = |built: &Built| built.text(Role::Book, 1).matches(char::is_numeric).count();
        assert!(digits(&unsolved) < digits(&solved), "{layout}");
        let cover = |built: &Built| built.render(Role::Cover, 1, 0.5).shades;
        assert!(cover(&unsolved) != cover(&solved), "{layout}");
    });
}
