//! What every kind of puzzle must do. A kind in `KINDS` is tested here with no further work.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::overlap::overlaps;
use crate::assets::{Assets, Shelf};
use crate::pipeline::{Book, Edition, Export, Format, Options};
use crate::plan::Content;
use crate::puzzles::{KINDS, Kind, Level};
use crate::role::Role;
use crate::spec::Spec;
use crate::spec::schema::schema;

const PAGES: [&str; 3] = ["letter", "a4", "6x9in"];
const SEEDS: u64 = 20;
/// The youngest and the oldest age of each level and size. The soak tries every age.
const AGES: [&str; 7] = ["3", "6", "7", "9", "10", "18", "\"adult\""];

/// What a user would bring for the kinds that have only English built in.
static OWN_FILES: LazyLock<Assets> = LazyLock::new(|| {
    let lines = Shelf::CLUES.get("words").unwrap().lines();
    let words: Vec<_> = lines.filter_map(|line| Some(line.split_once("|1|")?.0)).collect();
    Assets::default().with_file("bank.txt", words.join("\n"))
});

/// A kind with the name of a case, and what is wrong in it.
type Failure = (&'static str, String, String);

/// Builds a spec in the newest format, or gives the cause of its first error.
fn build(spec: &str, seed: u64) -> Result<Edition<'static>, String> {
    let book = Book::parse("book.toml", format!("format = 2\n{spec}"), &OWN_FILES);
    book.and_then(|book| book.into_edition(&Options::default().seed(seed))).map_err(|error| {
        let first = error.diagnostics().iter().find(|fault| fault.is_error());
        first.unwrap().message().to_owned()
    })
}

fn must_build(spec: &str) -> Edition<'static> {
    build(spec, 1).unwrap_or_else(|error| panic!("{spec}\n{error}"))
}

fn section(kind: &str, keys: &str) -> String {
    format!("[[section]]\nkind = \"{kind}\"\n{keys}\n")
}

/// Returns a section that can be built in this language.
fn section_in(language: &str, kind: &str, keys: &str) -> String {
    let own = match (language, kind) {
        ("en", _) => "",
        (_, "codeword") => "bank.file = \"bank.txt\"",
        (_, "cryptogram") => {
            "texts = [\"Der Hund und die Katze sind die besten Freunde.\", \"Alle Enten lernen leise lesen und reden.\"]"
        }
        _ => "",
    };
    section(kind, &format!("{keys}\n{own}"))
}

fn kinds() -> Vec<&'static str> {
    KINDS.iter().map(|kind| kind.name()).collect()
}

fn named(name: &str) -> &'static dyn Kind {
    *KINDS.iter().find(|kind| kind.name() == name).unwrap()
}

fn has_key(kind: &str) -> bool {
    named(kind).has_solutions() || named(kind).is_game()
}

/// Returns each puzzle's entry in the report, without what says where it stands.
fn puzzles(edition: &Edition<'_>) -> Vec<serde_json::Value> {
    let entry = |puzzle| {
        let mut entry = serde_json::to_value(puzzle).unwrap();
        entry
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["number", "puzzle", "solution"].contains(&name.as_str()));
        entry
    };
    edition.report("book.pdf").puzzles.iter().map(entry).collect()
}

fn assert_none(failures: &[Failure]) {
    let lines: Vec<_> =
        failures.iter().map(|(kind, case, fault)| format!("{kind}, {case}: {fault}")).collect();
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

/// Builds each level and age in each theme on each page, with the seeds that `seeds` picks for it.
fn build_failures(ages: &[String], seeds: fn(u64, u64) -> Vec<u64>) -> Vec<Failure> {
    let levels = Level::ALL.iter().map(|(level, _)| format!("level = \"{level}\""));
    let keys: Vec<_> = levels.chain(ages.iter().map(|age| format!("age = {age}"))).collect();
    let looks: Vec<_> = PAGES
        .iter()
        .flat_map(|page| Shelf::THEMES.names().into_iter().map(move |theme| (page, theme)))
        .collect();
    let mut cases = Vec::new();
    for (turn, (page, theme)) in (0..).zip(&looks) {
        for kind in kinds() {
            for key in &keys {
                let head = format!("[page]\nsize = \"{page}\"\n[style]\ntheme = \"{theme}\"\n");
                // Two puzzles are the easiest of their level and the hardest.
                let spec = head + &section(kind, &format!("count = 2\n{key}"));
                for seed in seeds(turn, looks.len() as u64) {
                    cases.push((
                        kind,
                        format!("{theme} {page} {key}, seed {seed}"),
                        spec.clone(),
                        seed,
                    ));
                }
            }
        }
    }
    let failure =
        |(kind, case, spec, seed): (_, _, String, _)| Some((kind, case, build(&spec, seed).err()?));
    cases.into_par_iter().filter_map(failure).collect()
}

/// Here the themes and pages share the seeds out.
#[test]
fn each_level_and_age_builds_in_each_theme_on_each_page_and_on_twenty_seeds() {
    let shared_out = |turn, turns| (turn..SEEDS).step_by(turns as usize).collect();
    assert_none(&build_failures(&AGES.map(str::to_owned), shared_out));
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak_every_age_with_every_seed() {
    let ages: Vec<_> =
        (2..=18).map(|age| age.to_string()).chain(["\"adult\"".to_owned()]).collect();
    assert_none(&build_failures(&ages, |_, _| (0..SEEDS).collect()));
}

fn first_overlap(spec: &str) -> Option<String> {
    let edition = match build(spec, 1) {
        Ok(edition) => edition,
        Err(cause) => return Some(cause),
    };
    let pages = edition.printing.files[0].pages.iter().zip(&edition.book.plan.volumes[0]);
    for (number, (page, content)) in (1..).zip(pages) {
        let mut names =
            overlaps(page, !matches!(content, Content::Puzzles(_) | Content::Lists { .. }));
        // The letters that are given are crossed off an alphabet on purpose.
        names.retain(|name| !name.starts_with("ABCDE"));
        if matches!(content, Content::HowToPlay { .. }) {
            // So are the pencil marks in a lesson.
            names.retain(|name| !name.chars().all(|sign| sign.is_ascii_digit() || sign == ' '));
        }
        if !names.is_empty() {
            return Some(format!("page {number}: {names:?}"));
        }
    }
    None
}

/// Every language meets every theme on the tightest page, as a book and as a worksheet.
#[test]
fn nothing_overlaps_in_any_language() {
    let mut cases = Vec::new();
    for kind in kinds() {
        for theme in Shelf::THEMES.names() {
            for language in Shelf::LANGUAGES.names() {
                let head =
                    format!("[book]\nlanguage = \"{language}\"\n[style]\ntheme = \"{theme}\"\n");
                let body = section_in(
                    language,
                    kind,
                    "count = 2\nlevel = { from = \"beginner\", to = \"medium\" }",
                );
                let book = "[page]\nsize = \"6x9in\"\n[matter]\nhow_to_play = true\n";
                cases.push((
                    kind,
                    format!("{theme} book {language}"),
                    format!("{head}{book}{body}"),
                ));
                let sheet = section_in(language, kind, "level = \"easy\"") + "[worksheet]";
                cases.push((kind, format!("{theme} worksheet {language}"), head + &sheet));
            }
        }
    }
    let failures = cases
        .into_par_iter()
        .filter_map(|(kind, case, spec)| Some((kind, case, first_overlap(&spec)?)));
    assert_none(&failures.collect::<Vec<_>>());
}

fn changes_by_looks(kind: &'static str) -> Vec<Failure> {
    let body = section(kind, "count = 6\nlevel = { from = \"beginner\", to = \"medium\" }");
    let plain = puzzles(&must_build(&body));
    let mut cases = vec![("margins", "[page]\nmargin = \"1in\"\n".to_owned())];
    for theme in Shelf::THEMES.names() {
        cases.push((theme, format!("[style]\ntheme = \"{theme}\"\n")));
    }
    let mut failures = Vec::new();
    for (case, head) in cases {
        match build(&(head + &body), 1) {
            Ok(edition) => assert_eq!(puzzles(&edition), plain, "{kind}: {case}"),
            Err(cause) => failures.push((kind, case.to_owned(), cause)),
        }
    }
    for threads in [1, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| puzzles(&must_build(&body))), plain, "{kind}: {threads}");
    }
    failures
}

#[test]
fn threads_themes_and_margins_change_no_puzzle() {
    let failures = kinds().into_iter().flat_map(changes_by_looks);
    assert_none(&failures.collect::<Vec<_>>());
}

#[test]
fn skip_reroll_mix_and_a_sections_seed_change_no_other_puzzle() {
    kinds().into_par_iter().for_each(|kind| {
        let book = |first: &str, second: &str| {
            let first = section(kind, &format!("count = 5\nlevel = \"easy\"\n{first}"));
            puzzles(&must_build(
                &(first + &section(kind, &format!("count = 3\nlevel = \"easy\"\n{second}"))),
            ))
        };
        let plain = book("", "");
        let picked =
            |indices: &[usize]| Vec::from_iter(indices.iter().map(|&index| plain[index].clone()));
        let changed =
            |other: Vec<_>| Vec::from_iter((0..8).filter(|&index| other[index] != plain[index]));

        assert_eq!(book("skip = [1, \"3-4\"]", "skip = 3"), picked(&[1, 4, 5, 6]), "{kind}");
        assert_eq!(book("", "mix = true"), picked(&[0, 5, 1, 2, 6, 3, 7, 4]), "{kind}");
        assert_eq!(changed(book("reroll = [2]", "reroll = [3, 3]")), [1, 7], "{kind}");
        assert_eq!(changed(book("", "seed = 7")), [5, 6, 7], "{kind}");
        let mut dressed = "heading = [\"Under the sea\", \"Up\"]".to_owned();
        if !named(kind).is_picture() {
            dressed += "\npictures = [\"fish\", \"rocket\"]";
        }
        assert_eq!(book(&dressed, &dressed), plain, "{kind}");
    });
}

#[test]
fn a_class_gets_different_puzzles_and_a_key_of_either_style() {
    kinds().into_par_iter().for_each(|kind| {
        let class = |pupils: &str, solutions: &str| {
            let head = format!(
                "[worksheet]\npupils = [{pupils}]\n[solutions]\nplace = \"separate\"\n{solutions}\n"
            );
            must_build(&(head + &section(kind, "count = 2\nlevel = \"easy\"")))
        };
        let pupils = "\"Ada Reed\", \"Ben Moss\", \"Cleo Hart\"";
        for solutions in ["", "style = \"list\""] {
            let report = class(pupils, solutions).report("book.pdf");
            let different: HashSet<_> =
                report.puzzles.iter().map(|puzzle| &puzzle.fingerprint).collect();
            assert_eq!(different.len(), 6, "{kind}");
            for puzzle in &report.puzzles {
                assert_eq!(
                    puzzle.solution.as_ref().map(|place| place.file),
                    has_key(kind).then_some(Role::Answers),
                    "{kind}"
                );
            }
        }
        // A pupil's puzzles do not depend on who else is in the class.
        assert_eq!(
            puzzles(&class("\"Ben Moss\"", "")),
            puzzles(&class(pupils, ""))[2..4],
            "{kind}"
        );
    });
}

#[test]
fn covers_and_exports_work() {
    kinds().into_par_iter().for_each(|kind| {
        let head = "[book]\ntitle = \"Puzzles\"\n[print]\nprinter = \"kdp\"\n[page]\nsingle_sided = true\n";
        let body = section(kind, "count = 12\nlevel = \"beginner\"");
        let schema = schema();
        for layout in schema["properties"]["cover"]["properties"]["layout"]["enum"].as_array().unwrap() {
            let edition = must_build(&format!("{head}{body}[cover]\nlayout = {layout}"));
            edition.write_pdf(Role::Cover, std::io::sink()).unwrap();
        }

        let edition = must_build(&section(kind, "count = 1"));
        edition.write_pdf(Role::Book, std::io::sink()).unwrap();
        let files: Vec<_> = edition.export(Export::Puzzles, Format::Png(40)).map(Result::unwrap).collect();
        let names = [format!("{kind}-001.png"), format!("{kind}-001-solution.png")];
        assert!(files.iter().map(|file| &file.0).eq(&names[..1 + usize::from(has_key(kind))]), "{kind}");
        assert!(files[1..].iter().all(|file| file.1 != files[0].1), "{kind}: the solution looks like the puzzle");
        for what in [Export::Pages, Export::Sheet, Export::Listing] {
            assert!(edition.export(what, Format::Svg).map(Result::unwrap).count() > 0, "{kind}");
        }
    });
}

#[test]
fn each_has_its_phrases_and_an_example_in_every_language() {
    for language in Shelf::LANGUAGES.names() {
        for kind in KINDS {
            let head = format!("[book]\nlanguage = \"{language}\"\n");
            let is_bare_refused =
                build(&(head.clone() + &section(kind.name(), "count = 1")), 1).is_err();
            assert_eq!(is_bare_refused, kind.is_english_only() && language != "en");
            let edition = must_build(&(head + &section_in(language, kind.name(), "count = 1")));
            let Spec { style, sections, .. } = &edition.book.spec;
            for phrase in ["label", "title", "heading", "range", "cover_count", "instructions"] {
                assert!(!style.words.of_kind(kind.name(), phrase).is_empty());
            }
            assert!(sections[0].settings.motif(style).is_some(), "{} in {language}", kind.name());
        }
    }
}

/// The suite checks these specs against their records.
#[test]
fn each_has_hundreds_of_frozen_puzzles() {
    const MIN_FROZEN: i64 = 200;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/many");
    let mut sections = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "toml") {
            let spec: toml::Table = std::fs::read_to_string(path).unwrap().parse().unwrap();
            sections.extend(spec["section"].as_array().unwrap().clone());
        }
    }
    let is_lacking = |kind: &&str| {
        let is_of_kind = |section: &&toml::Value| {
            section.get("kind").and_then(toml::Value::as_str).unwrap_or(KINDS[0].name()) == *kind
        };
        let counts = sections
            .iter()
            .filter(is_of_kind)
            .filter_map(|section| section.get("count")?.as_integer());
        counts.sum::<i64>() < MIN_FROZEN
    };
    let lacking: BTreeSet<_> = kinds().into_iter().filter(is_lacking).collect();
    assert!(lacking.is_empty(), "tests/frozen/many needs {MIN_FROZEN} puzzles of {lacking:?}");
}
