//! `large_print` is a promise, and a pupil's needs change their pages but never their puzzles.

use puzzlebook::{Assets, Role};
use rayon::prelude::*;

use crate::cases::warning;
use crate::page_text::{labels, type_range};
use crate::support::{Built, build, build_with, fingerprints, json, kinds, try_build};

const MATTER: &str = "[matter]\nhow_to_play = true\ncontents = true\ntracker = true\n";

fn smallest_type(built: &Built) -> f64 {
    let pages = 1..=built.report.files[0].pages;
    pages.map(|page| type_range(built.document(Role::Book), page)[0]).fold(f64::MAX, f64::min)
}

fn sections() -> Vec<String> {
    let mut sections: Vec<_> = kinds().iter().map(|kind| format!("kind = \"{kind}\"")).collect();
    sections.extend([
        "kind = \"sudoku\"\nvariant = \"killer\"",
        "kind = \"wordsearch\"\nmessage = \"Well done\"",
        "kind = \"wordsearch\"\nlist = \"clues\"\nlevel = \"expert\"",
        "kind = \"crossword\"\nclues = false\nnote = \"A stitch in time saves nine, as they say.\"",
        "kind = \"crossword\"\nstyle = \"british\"\nlevel = \"expert\"",
        "kind = \"crossword\"\nstyle = \"american\"\nlevel = \"expert\"",
        "trail = { word = \"garden\" }",
        "trail = { follow = \"even\" }",
        "trail = { sums = [\"+\"], up_to = 100 }",
    ].map(str::to_owned));
    sections
}

#[test]
fn nothing_that_a_solver_reads_is_smaller_than_promised() {
    let mut cases = Vec::new();
    for section in sections() {
        for (page, size, more) in
            [("letter", 18, MATTER), ("6x9in", 16, MATTER), ("a4", 20, "[worksheet]\ncopies = 2\n")]
        {
            let spec = format!(
                "[page]\nsize = \"{page}\"\nlarge_print = {size}\n{more}[[section]]\ncount = 3\n{section}"
            );
            cases.push((spec, f64::from(size)));
        }
    }
    cases.into_par_iter().for_each(|(spec, size)| {
        let smallest = smallest_type(&build(&spec));
        assert!(smallest > size - 0.01, "{smallest} pt in\n{spec}");
    });
}

#[test]
fn a_broken_promise_stops_the_book_and_says_where() {
    let refusal = |rest: &str| {
        let error = try_build(&format!("[page]\nlarge_print = true\n{rest}"), &Assets::default())
            .err()
            .unwrap();
        let fault = &error.diagnostics()[0];
        assert_eq!(fault.code(), "large-print", "{fault}");
        fault.message().to_owned()
    };
    let too_large = refusal("[[section]]\nkind = \"wordsearch\"\ncount = 3\nsize = 30");
    assert!(too_large.starts_with("word searches 1-3 would have type of 14 pt"), "{too_large}");
    let crowded = refusal("[[section]]\nkind = \"sudoku\"\ncount = 2\n[solutions]\nper_page = 12");
    assert!(crowded.starts_with("the solution of sudoku 1-2"), "{crowded}");
    // Only preflight can see this, on the finished page.
    let long_line = refusal(&format!("[worksheet]\nheading = \"{}\"", "Spelling ".repeat(12)));
    assert!(long_line.starts_with("page 1 of the book: \"Spelling"), "{long_line}");
}

#[test]
fn a_phrase_that_is_too_long_for_large_print_is_named() {
    let spec = "[page]\nlarge_print = 18\nsize = \"6x9in\"\n[[section]]\nkind = \"wordsearch\"\n\
                words = [\"It all comes out in the wash\", \"Chin up\"]";
    let error = try_build(spec, &Assets::default()).err().unwrap();
    assert!(error.to_string().contains("such as \"It all comes out in the wash\""), "{error}");
}

#[test]
fn a_theme_that_gets_smaller_type_than_it_wants_names_every_such_puzzle() {
    let built = build(
        "[style]\ntheme = \"large-print\"\n[[section]]\nkind = \"wordsearch\"\ncount = 4\nsize = 30",
    );
    assert!(warning(&built.report, "small-type").message().contains("word searches 1-4"));
}

fn class(print: &str, section: &str) -> Built {
    let assets = Assets::default()
        .with_file("class.csv", format!("Name,Print\nAda Reed,\nBen Moss,{print}"));
    let spec = format!("format = 2\n[worksheet]\nroster = \"class.csv\"\n[[section]]\n{section}");
    build_with(&spec, &assets)
}

#[test]
fn a_pupils_large_print_is_never_smaller_in_any_kind() {
    sections().into_par_iter().for_each(|section| {
        let [usual, large] = ["", "large"].map(|print| class(print, &section));
        assert_eq!(fingerprints(&usual.report), fingerprints(&large.report));
        let size = |index: usize| {
            let [x0, _, x1, _] = large.report.puzzles[index].puzzle.bounds;
            let columns = json(&large.report)[index]["rows"][0].as_array().map(Vec::len);
            let corridor = large.report.puzzles[index].puzzle.corridor;
            if corridor > 0.0 { corridor } else { (x1 - x0) / columns.unwrap_or(1) as f64 }
        };
        // A dot-to-dot is as wide as the picture that its pupil was dealt.
        let is_comparable = !section.contains("dot-to-dot");
        assert!(
            !is_comparable || size(1) >= size(0) - 0.01,
            "{section}: {} < {}",
            size(1),
            size(0)
        );
        let [first, second] = [0, 1].map(|index| {
            type_range(large.document(Role::Book), large.report.puzzles[index].puzzle.page)
        });
        assert!(
            second[0] >= first[0] && second[1] >= first[1] - 0.01,
            "{section}: {first:?} {second:?}"
        );
    });
}

#[test]
fn dyslexia_adds_a_word_bank_first_letters_and_a_plain_spaced_face() {
    let section = "kind = \"crossword\"\nlevel = \"easy\"\nfacing = false";
    let [usual, helped] = ["", "Dyslexia"].map(|print| class(print, section));
    assert_eq!(fingerprints(&usual.report), fingerprints(&helped.report));
    assert!(helped.report.warnings.is_empty(), "{}", helped.report.warnings[0]);
    assert!(
        !helped.text(Role::Book, 1).contains("Word bank")
            && helped.text(Role::Book, 2).contains("Word bank")
    );

    let puzzle = &json(&helped.report)[1];
    let document = helped.document(Role::Book);
    let columns = puzzle["rows"][0].as_array().unwrap().len();
    let cells =
        crate::page_text::cells(document, 2, helped.report.puzzles[1].puzzle.bounds, columns);
    let letters = cells
        .iter()
        .flatten()
        .flatten()
        .filter(|glyph| glyph.text.starts_with(char::is_alphabetic))
        .count();
    let starts: std::collections::BTreeSet<_> = puzzle["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word["number"].as_u64().unwrap())
        .collect();
    assert_eq!(letters, starts.len());

    let ems = |page: usize| {
        let line = labels(document, page)
            .into_iter()
            .find(|label| label.text.starts_with("Fill in"))
            .unwrap();
        line.width / line.size
    };
    assert!(ems(2) > 1.1 * ems(1));
}

#[test]
fn a_cover_that_names_larger_type_than_is_promised_earns_a_warning() {
    let warnings = |badge| {
        let spec = format!(
            "[page]\nlarge_print = 16\n[[section]]\ncount = 1\n[cover]\nbadge = \"{badge}\""
        );
        Vec::from_iter(build(&spec).report.warnings.iter().map(|warning| warning.code().to_owned()))
    };
    assert!(warnings("18-point type").contains(&"size-claimed".to_owned()));
    assert!(!warnings("16 pt, 500 points").contains(&"size-claimed".to_owned()));
}

#[test]
fn a_teachers_own_words_for_both_needs_give_both_and_the_rest_is_named() {
    let section = "kind = \"wordsearch\"\nlevel = \"easy\"";
    let wanted = class("large; dyslexia", section);
    assert!(
        wanted
            .text(Role::Book, 2)
            .replace([' ', '\n'], "")
            .contains("Eachwordstartswithacircledletter.")
    );
    for print in ["VI and dyslexia", "Partially sighted & dyslexic", "both"] {
        let built = class(print, section);
        assert!(built.report.warnings.is_empty(), "{print}");
        assert_eq!(
            built.document(Role::Book).get_pages().len(),
            wanted.document(Role::Book).get_pages().len()
        );
        assert_eq!(
            type_range(built.document(Role::Book), 2),
            type_range(wanted.document(Role::Book), 2)
        );
    }
    assert_eq!(class("dyslexia and EAL", section).report.warnings[0].code(), "print-ignored");
}

#[test]
fn a_long_note_moves_to_the_facing_page_before_the_promise_breaks() {
    let note = "And God shall wipe away all tears from their eyes; and there shall be no more death, \
        neither sorrow, nor crying, neither shall there be any more pain.";
    let built = build(&format!(
        "[page]\nsize = \"6x9in\"\nlarge_print = true\n[[section]]\nkind = \"wordsearch\"\n\
         size = \"14x18\"\nwords = [\"gold\", \"pearl\", \"river\"]\nnote = \"{note}\""
    ));
    let page = built.report.puzzles[0].puzzle.page;
    assert!(built.text(Role::Book, page - 1).contains("And God"));
    assert!(!built.text(Role::Book, page).contains("And God"));
}

#[test]
fn an_accent_in_the_covers_promise_stays_clear_of_the_cut() {
    let head =
        "format = 2\n[book]\nlanguage = \"fr\"\n[page]\nsize = \"9x7in\"\nlarge_print = 18\n";
    let rest = "[print]\nprinter = \"lulu\"\n[cover]\nlayout = \"clear\"\n[[section]]\ncount = 40\nlevel = \"beginner\"";
    assert!(build(&format!("{head}{rest}")).text(Role::Cover, 1).contains('È'));
}

#[test]
fn scrambles_from_topics_keep_the_promise_on_wide_pages() {
    for page in ["letter", "8.5x8.5in", "9x7in"] {
        let spec = format!(
            "format = 2\n[book]\nseed = 1\n[page]\nsize = \"{page}\"\nlarge_print = 16\n[style]\ntheme = \"seniors\"\n\
             [[section]]\nkind = \"scramble\"\ncount = 5\nlevel = {{ from = \"easy\", to = \"medium\" }}"
        );
        assert!(smallest_type(&build(&spec)) > 15.99, "{page}");
    }
}

#[test]
fn answers_in_ordinary_type_save_pages_and_change_no_puzzle() {
    let book = |keys: &str| {
        let section = "[[section]]\nkind = \"wordsearch\"\ncount = 12\nlevel = \"medium\"";
        let head = "format = 2\n[book]\nseed = 1\n[page]\nlarge_print = 18";
        crate::support::build(&format!("{head}\n{section}\n[solutions]\n{keys}")).report
    };
    let (large, small) = (book(""), book("large_print = false"));
    assert_eq!(crate::support::fingerprints(&large), crate::support::fingerprints(&small));
    assert!(large.files[0].pages >= 18 && small.files[0].pages <= 15);
    assert!(small.warnings.is_empty());
}
