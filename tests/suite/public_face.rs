//! A program written against release 1.0.0, which uses all of its public face. It must compile
//! and pass as it stands: add to it, and never change it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzlebook::{
    Assets, Book, Diagnostic, Edition, Error, Export, Format, Options, OutputFile, Placement,
    Puzzle, Report, Role, Severity, Starter,
};
use serde::Serialize;

const SPEC: &str = r#"
[book]
seed = 3
[worksheet]
roster = "class.csv"
[solutions]
place = "separate"
[[section]]
size = "6x6"
trail = { word = "SUN" }
"#;

fn is_shareable<T: Debug + Send + Sync + Unpin>() {}
fn is_unwind_safe<T: UnwindSafe + RefUnwindSafe>() {}
fn is_keyword<T: Copy + Eq>() {}
fn is_record<T: Clone + Serialize>() {}
fn is_printable<T: Clone + Display>() {}
fn is_error<T: std::error::Error + From<Diagnostic>>() {}
fn is_hashable<T: Hash + Serialize>() {}
fn is_copied<T: Copy>() {}

/// These hold by compiling.
const _: &[fn()] = &[
    is_shareable::<(Assets, Book, Edition<'static>, Options, Starter, Diagnostic, Error)>,
    is_shareable::<(Report, OutputFile, Puzzle, Placement, Role, Export, Format, Severity)>,
    is_unwind_safe::<(Assets, Starter, Diagnostic, Error, Report, Role, Export, Format)>,
    is_keyword::<(Role, Export, Format, Severity)>,
    is_record::<(Report, OutputFile, Puzzle, Placement)>,
    is_printable::<Diagnostic>,
    is_printable::<Error>,
    is_error::<Error>,
    is_hashable::<Role>,
    is_copied::<Starter>,
];

fn book() -> Book {
    let assets: Assets = Assets::default().with_file("class.csv", "Name\nAda Reed\n");
    Book::parse("book.toml", SPEC.as_bytes(), &assets).unwrap()
}

#[test]
fn a_book_is_built_and_written() {
    let book = book();
    let done = Arc::new(AtomicUsize::new(0));
    let seen = done.clone();
    let options: Options = Options::default()
        .seed(Options::MAX_SEED)
        .date(0_i64)
        .progress(move |done: usize, all: usize| seen.store(10 * done + all, Ordering::SeqCst));
    let edition: Edition<'_> = book.build(&options).unwrap();
    let seed: Option<u64> = book.seed();
    assert_eq!((seed, done.load(Ordering::SeqCst)), (Some(3), 11));
    assert_eq!((Book::MAX_SPEC_BYTES, Options::MAX_SEED), (1_usize << 20, (1_u64 << 53) - 1));

    let roles: Vec<Role> = edition.roles();
    assert_eq!(roles, [Role::Book, Role::Answers]);
    let mut pdf = Vec::new();
    let written: Result<(), Error> = edition.write_pdf(Role::Answers, &mut pdf);
    assert!(written.is_ok() && pdf.starts_with(b"%PDF"));
    let lines: [Vec<String>; 2] = [edition.sections(), edition.notes()];
    assert!(lines.iter().all(|lines| !lines.is_empty()));

    let all: &[Role] = Role::ALL;
    assert_eq!(all[..4], [Role::Book, Role::Answers, Role::Cover, Role::Proof]);
    let paths: Vec<PathBuf> = all[..4].iter().map(|role| role.path(Path::new("a.pdf"))).collect();
    let names = ["a.pdf", "a-answers.pdf", "a-cover.pdf", "a-cover-proof.pdf"];
    assert_eq!(paths, names.map(PathBuf::from));
}

#[test]
fn pictures_keep_their_names() {
    let book = book();
    let edition = book.build(&Options::default()).unwrap();
    let names = |what: Export, format: Format| -> Vec<String> {
        let files: Result<Vec<(String, Vec<u8>)>, Error> = edition.export(what, format).collect();
        files.unwrap().into_iter().map(|file| file.0).collect()
    };
    assert_eq!(names(Export::Pages, Format::Svg), ["page-001.svg", "answers-001.svg"]);
    assert_eq!(names(Export::Puzzles, Format::Svg), ["maze-001.svg", "maze-001-solution.svg"]);
    assert_eq!(names(Export::Sheet, Format::Png(10_u32)), ["sheet.png"]);
}

#[test]
fn the_report_keeps_its_fields_and_their_types() {
    let book = book();
    let report: Report = book.build(&Options::default()).unwrap().report("a.pdf");
    let json: String = report.to_json();
    let Report { format, seed, files, warnings, puzzles, .. } = report;
    let head: (u32, u64, Vec<Diagnostic>) = (format, seed, warnings);
    assert!(matches!(head, (1, 3, none) if none.is_empty()) && json.contains("\"box\""));

    let OutputFile { role, path, pages, .. } = files.into_iter().next().unwrap();
    assert_eq!((role, path, pages), (Role::Book, String::from("a.pdf"), 1_usize));

    let one: Puzzle = puzzles.into_iter().next().unwrap();
    let names: [&'static str; 3] = [one.kind, one.grid, one.algorithm];
    assert_eq!(names, ["maze", "square", "auto"]);
    let counts: [usize; 4] = [one.number, one.section, one.cells, one.stars];
    assert_eq!(counts, [1, 1, 36, 1]);
    let facts: (usize, usize, f64, String) =
        (one.solution_cells, one.dead_ends, one.difficulty, one.fingerprint);
    assert!(facts.0 > 5 && facts.1 > 0 && facts.2 > 0.0 && facts.3.len() == 16);
    let own: (Option<String>, Option<String>, Option<Vec<String>>) =
        (one.pupil, one.code, one.trail);
    assert!(own.0.unwrap() == "Ada Reed" && own.1.is_some() && own.2.unwrap() == ["S", "U", "N"]);

    let solution: Option<Placement> = one.solution;
    assert_eq!(solution.unwrap().file, Role::Answers);
    let Placement { file, page, bounds, corridor, start, finish, gates, .. } = one.puzzle;
    let _: ([f64; 4], f64, [[f64; 2]; 2]) = (bounds, corridor, [start, finish]);
    let gates: Vec<[f64; 4]> = gates;
    assert_eq!((file, page, gates.len()), (Role::Book, 1_usize, 2));
    assert!((bounds[2] - bounds[0] - 6.0 * corridor).abs() < 0.01 && start != finish);
}

#[test]
fn faults_keep_their_parts() {
    let assets = Assets::in_folder("nowhere");
    let error: Error =
        Book::parse("b.toml", String::from("[style]\nfont = \"a.ttf\""), &assets).unwrap_err();
    let all: &[Diagnostic] = error.diagnostics();
    let fault = &all[0];
    let texts: (&str, &str, Option<&str>) = (fault.code(), fault.message(), fault.help());
    assert!(texts.0 == "unreadable-file" && texts.1.contains("a.ttf") && texts.2.is_some());
    assert_eq!((fault.file(), fault.line()), (Some("b.toml"), Some(2_usize)));
    assert!(fault.severity() == Severity::Error && fault.severity() != Severity::Warning);
    let asked: Vec<PathBuf> = assets.paths();
    assert_eq!(asked, [Path::new("nowhere").join("a.ttf")]);
}

#[test]
fn starters_and_the_schema_are_there() {
    let books: Vec<Starter> = Starter::books();
    let found: Result<Starter, Error> = Starter::find(&books, "Class-Set");
    let starter = found.unwrap();
    let texts: (&'static str, &'static str, String) =
        (starter.name(), starter.about(), starter.text(5_u64));
    assert!(texts.0 == "class-set" && !texts.1.is_empty() && texts.2.contains("seed = 5"));
    let files: Vec<(String, &'static str)> = starter.files();
    assert_eq!(files[0].0, "class.csv");

    let released = "first activity booklet class-set experts kdp large-print pocket small-children \
                    spelling worksheet";
    assert!(released.split(' ').all(|name| Starter::find(&books, name).is_ok()));
    let themes = ["classic", "elegant", "kids", "large-print"];
    assert!(themes.iter().all(|name| Starter::find(&Starter::themes(), name).is_ok()));

    let schema: String = puzzlebook::schema();
    assert!(schema.contains("\"section\""));
}
