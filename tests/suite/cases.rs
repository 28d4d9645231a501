//! Inputs that once went wrong, from `tests/cases`, each with its right value.

use std::collections::{BTreeMap, BTreeSet};

use puzzlebook::{Assets, Book, Diagnostic, Options, Report, Role};

use crate::page_text::labels;
use crate::support::{Built, build, build_with, files_in, root, try_build};

pub fn case(name: &str) -> (String, Assets) {
    let path = root().join("tests/cases").join(name).with_extension("toml");
    (std::fs::read_to_string(&path).unwrap(), Assets::in_folder(path.parent().unwrap()))
}

pub fn built(name: &str) -> Built {
    let (spec, assets) = case(name);
    build_with(&spec, &assets)
}

pub fn refused(name: &str) -> Vec<Diagnostic> {
    let (spec, assets) = case(name);
    try_build(&spec, &assets).err().unwrap().diagnostics().to_vec()
}

pub fn warning<'a>(report: &'a Report, code: &str) -> &'a Diagnostic {
    let found = report.warnings.iter().find(|warning| warning.code() == code);
    found.unwrap_or_else(|| {
        panic!("no {code} in {:?}", Vec::from_iter(report.warnings.iter().map(Diagnostic::message)))
    })
}

#[test]
fn every_roster_gives_the_same_three_pupils() {
    let (spec, assets) = case("rosters/book");
    let lists =
        [files_in("tests/cases/rosters", "csv"), files_in("tests/cases/rosters", "txt")].concat();
    assert_eq!(lists.len(), 12);
    for path in lists {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (leave_out, left_out) = match name {
            "unknown-heading.csv" => ("leave_out = \"imię i nazwisko\"", "first row"),
            "teachers.csv" => ("", "Tess Hill (line 3: a teacher or another adult), Cy Lake"),
            "gradebook.csv" => ("", "Points"),
            "totals.csv" => ("", "Average"),
            _ => ("", ""),
        };
        let built = build_with(
            &spec.replace("role-column.csv\"", &format!("{name}\"\n{leave_out}")),
            &assets,
        );
        let said = String::from_iter(built.report.warnings.iter().map(Diagnostic::message));
        assert!(
            said.contains(left_out) && said.is_empty() == left_out.is_empty(),
            "{name}: {said}"
        );

        assert_eq!(built.report.puzzles.len(), 3, "{name}");
        for (puzzle, whole) in
            built.report.puzzles.iter().zip(["Ada Reed", "Ben Moss", "José García López"])
        {
            assert_eq!(
                puzzle.pupil.as_ref().unwrap().replace(" M.", "").replace(" A.", ""),
                whole,
                "{name}"
            );
            let greeting = format!("For {}!", whole.split(' ').next().unwrap());
            assert!(built.text(Role::Book, puzzle.puzzle.page).contains(&greeting), "{name}");
        }
    }
    let chosen = build_with(&spec.replace("heading", "column = [3, 4]\nheading"), &assets);
    assert_eq!(chosen.report.puzzles[0].pupil.as_deref(), Some("Ada Reed"));
}

#[test]
fn wrong_letters_are_the_languages_own_and_a_space_is_a_gap() {
    let built = built("trails/spanish");
    assert!(!built.text(Role::Book, 1).contains(['à', 'â', 'ä', 'è', 'ê', 'ô', 'ö', 'î']));
    let boxed = labels(
        built.document(Role::Answers),
        built.report.puzzles[4].solution.as_ref().unwrap().page,
    );
    let start = boxed
        .windows(3)
        .rposition(|three| three.iter().map(|one| &one.text).eq(["e", "l", "l"]))
        .unwrap();
    let [e, l, next] = [0, 1, 2].map(|at| boxed[start + at].centre()[0]);
    assert!(next - l > 1.8 * (l - e));
    assert_eq!(built.report.warnings.len(), 0);
}

#[test]
fn a_trail_takes_a_name_and_refuses_what_is_no_word() {
    let faults = refused("trails/not-words");
    assert!(faults[0].help().unwrap().contains("words = { file = \"words.txt\" }"));
    assert!(faults[1].help().unwrap().contains("[\"because\", \"friend\", \"people\"]"));
    let (spec, assets) = case("trails/not-words");
    let first = Vec::from_iter(spec.split("[[section]]").take(2)).join("[[section]]");
    let puzzles = build_with(&first, &assets).report.puzzles;
    assert_eq!(
        Vec::from_iter(puzzles.iter().map(|one| one.trail.as_ref().unwrap().concat())),
        ["Ada", "Ben"]
    );
}

#[test]
fn no_size_is_blamed_that_the_user_did_not_give() {
    for name in ["trails/no-size", "trails/easier-pupil", "trails/rude-word", "books/too-few"] {
        assert!(!built(name).report.puzzles.is_empty());
    }
    for grid in ["square", "hex", "triangle", "circle", "octagon", "organic", "weave"] {
        for (page, per_page) in [("a5", 1), ("a5", 2), ("letter", 6)] {
            for trail in ["count_by = 25", "word = \"necessary\""] {
                build(&format!(
                    "[page]\nsize = \"{page}\"\n[[section]]\ncount = 3\ngrid = \"{grid}\"\n\
                     per_page = {per_page}\ntrail = {{ {trail} }}"
                ));
            }
        }
    }
    build(
        "[page]\nsize = \"2.5x2.5in\"\n[[section]]\ncount = 2\ngrid = \"weave\"\nshape = \"heart\"",
    );
}

#[test]
fn whether_a_spec_builds_does_not_hang_on_its_seed() {
    let (spec, assets) = case("trails/check-then-build");
    for size in [16, 19, 22, 26] {
        let book = Book::parse("", spec.replace("16", &size.to_string()), &assets).unwrap();
        let outcomes = BTreeSet::from_iter(
            (0..40).map(|seed| book.build(&Options::default().seed(seed)).is_ok()),
        );
        assert!(outcomes.len() == 1 && (size > 16 || outcomes.contains(&true)), "{size}");
    }
}

#[test]
fn an_advised_size_builds_and_each_section_hears_of_its_fault() {
    let cases = [
        ("\"3x3\"", "count = 3\ntrail = { words = [\"cat\", \"necessary\", \"extraordinary\"] }"),
        ("9", "count = 2\nshape = [\"heart\", { text = \"ELEPHANT\" }]"),
        ("70", "count = 2\ntrail = { count_by = 25 }"),
        ("400", "count = 2"),
    ];
    for (size, keys) in cases {
        let section = |size: &str| format!("[[section]]\nsize = {size}\n{keys}\n");
        let error = try_build(&section(size).repeat(2), &Assets::default()).err().unwrap();
        let lines = BTreeSet::from_iter(error.diagnostics().iter().map(Diagnostic::line));
        assert_eq!(lines.len(), 2, "{error}");
        let help = error.diagnostics()[0].help().unwrap();
        assert!(!help.contains("per_page"), "{help}");
        build(&section(help.strip_prefix("write size = ").unwrap().split(';').next().unwrap()));
    }
    let twice = Book::parse("", "[[section]]\nshape = \"hart\"\n".repeat(2), &Assets::default());
    assert_eq!(twice.unwrap_err().diagnostics().len(), 2);
}

#[test]
fn a_displaced_pupil_gets_another_code_and_is_named() {
    let [before, after] =
        ["before", "after"].map(|name| built(&format!("books/newcomer/{name}")).report);
    let sheets = |report: &Report| {
        let mut sheets = BTreeMap::<_, (String, Vec<_>)>::new();
        for puzzle in &report.puzzles {
            let sheet = sheets.entry(puzzle.pupil.clone().unwrap()).or_default();
            sheet.0 = puzzle.code.clone().unwrap();
            sheet.1.push(puzzle.fingerprint.clone());
        }
        sheets
    };
    let now = sheets(&after);
    let mut changed = 0;
    for (name, (code, mazes)) in sheets(&before) {
        let is_changed = now[&name].1 != mazes;
        assert_eq!(now[&name].0 != code, is_changed, "{name}");
        assert!(!is_changed || warning(&after, "sheet-displaced").message().contains(&name));
        changed += usize::from(is_changed);
    }
    assert!(changed > 0);
}

#[test]
fn books_are_laid_out_in_as_few_pages_as_stay_legible() {
    let long = built("books/long-tracker");
    let is_tracker = |&page: &usize| long.text(Role::Book, page).contains("My progress");
    assert_eq!((366..370).filter(is_tracker).count(), 3);

    let (spec, assets) = case("books/hard-6x9");
    let report = build_with(&spec.replace("100", "12"), &assets).report;
    let page = |at: usize| report.puzzles[at].solution.as_ref().unwrap().page;
    assert!(page(0) == page(1) && page(22) != page(23));

    let inserts =
        build("[page]\nsingle_sided = true\n[[insert]]\ntext = \"A\"\n[[insert]]\ntext = \"B\"");
    assert_eq!(
        [1, 2, 3, 4].map(|page| inserts.text(Role::Book, page).is_empty()),
        [false, true, false, true]
    );
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    assert!(refused("books/backslash")[0].help().unwrap().contains("backslash"));
    assert!(refused("books/big-cover")[0].message().contains("PDF allows"));
    assert_eq!(refused("books/ingram-colour-groundwood")[0].code(), "paper");
}

#[test]
fn what_may_disappoint_gets_a_short_warning_with_its_cure() {
    let cases = [
        ("two-up", "difficulty-missed", "per_page"),
        ("ingram-single-sided", "blank-pages", "single_sided"),
        ("lulu-barcode", "no-barcode", "isbn"),
        ("harder-is-easier", "section-easier", "`level`"),
        ("age8-trivial", "flat-stars", "`level`"),
    ];
    for (name, code, cure) in cases {
        assert!(
            warning(&built(&format!("books/{name}")).report, code).help().unwrap().contains(cure)
        );
    }
    let tiny = build(&case("books/many-tiny").0.replace("20000", "400"));
    assert!(warning(&tiny.report, "difficulty-missed").message().len() < 250);
}

#[test]
fn a_shape_gets_its_own_pictures() {
    let built = built("books/wrong-prompt");
    assert!(
        built.text(Role::Book, 1).contains("fish") && built.text(Role::Book, 3).contains("rocket")
    );
}

#[test]
fn no_array_is_longer_than_pdf_allows() {
    let built = build(
        "[worksheet]\ncopies = 2000\n[page]\nsingle_sided = true\n[[section]]\ncount = 3\nsize = 7\n[solutions]\nplace = \"none\"",
    );
    let document = built.document(Role::Book);
    assert_eq!(document.get_pages().len(), 12_000);
    let kids = document
        .objects
        .values()
        .filter_map(|object| object.as_dict().ok()?.get(b"Kids").ok()?.as_array().ok());
    assert!(kids.map(Vec::len).max() <= Some(8191));
}

#[test]
fn a_glyph_that_stands_only_in_a_cluster_has_a_character() {
    let text = build("[book]\ntitle = \"q\u{30c}\"\n[[section]]\ncount = 1").text(Role::Book, 1);
    assert!(text.contains("q\u{30c}"), "{text:?}");
}
