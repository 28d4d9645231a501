//! The promise to readers: a released spec and seed give the same puzzles in every later version.
//!
//! Files in `tests/frozen` may be added, and never changed once they are released. A spec's record
//! is either its whole report, in `.json`, or a checksum for each section, in `.sums`. A new spec
//! gets its `.sums` written on the first run, which fails so that someone looks at its puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use puzzlebook::{Assets, Book, Options, Puzzle, Role};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::page_text::labels;
use crate::support::{Built, build_with, checksum, files_in, record, root};

/// What a checksum leaves out of each puzzle: where it stands on its pages.
const PLACES: [&str; 2] = ["puzzle", "solution"];
/// Another font moves a token's middle by less than this many corridors, and another cell by more.
const TOKEN_DRIFT: f64 = 0.25;

/// Lengths on the page and wording may change; what a puzzle is, and the report's shape, may not.
fn assert_still_holds(then: &Value, now: &Value, path: &str) {
    let is_layout = [".puzzle.", ".solution.", ".pages"].iter().any(|part| path.contains(part));
    let is_wording =
        path.ends_with(".clue") || path.contains(".warnings") && path.ends_with(".message");
    match then {
        Value::Object(fields) => {
            for (name, field) in fields {
                assert_still_holds(field, &now[name], &format!("{path}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(Some(items.len()), now.as_array().map(Vec::len), "{path}");
            for (at, item) in items.iter().enumerate() {
                assert_still_holds(item, &now[at], &format!("{path}[{at}]"));
            }
        }
        Value::Number(_) if is_layout => assert!(now.is_number(), "{path}"),
        Value::String(_) if is_wording => assert!(now.is_string(), "{path}"),
        _ => assert_eq!(then, now, "{path}"),
    }
}

fn assets_beside(spec: &Path) -> Assets {
    Assets::in_folder(spec.parent().unwrap())
}

fn build(spec: &Path) -> Built {
    build_with(&fs::read_to_string(spec).unwrap(), &assets_beside(spec))
}

fn report_of(spec: &Path) -> Value {
    let book = Book::parse("book.toml", fs::read(spec).unwrap(), &assets_beside(spec));
    let edition = book.and_then(|book| book.into_edition(&Options::default()));
    let edition = edition.unwrap_or_else(|error| panic!("{}\n{error}", spec.display()));
    serde_json::to_value(edition.report("out.pdf")).unwrap()
}

fn add_field_names<'a>(value: &'a Value, names: &mut BTreeSet<&'a str>) {
    for (name, field) in value.as_object().into_iter().flatten() {
        if !PLACES.contains(&name.as_str()) {
            names.insert(name);
            add_field_names(field, names);
        }
    }
    for item in value.as_array().into_iter().flatten() {
        add_field_names(item, names);
    }
}

/// Writes the named fields of a value as text. `web/tests/frozen.test.js` does the same.
fn flattened(value: &Value, names: &[&str]) -> String {
    match value {
        Value::Object(fields) => {
            let field =
                |name: &&str| Some(format!("{name}:{}", flattened(fields.get(*name)?, names)));
            format!("{{{}}}", Vec::from_iter(names.iter().filter_map(field)).join(","))
        }
        Value::Array(items) => {
            format!(
                "[{}]",
                Vec::from_iter(items.iter().map(|item| flattened(item, names))).join(",")
            )
        }
        Value::Number(number) => number.as_f64().unwrap().to_string(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}

/// Returns a line that names the fields, and then a line with each section's checksum of them.
fn sums(report: &Value, names: &[&str]) -> String {
    let mut sections = BTreeMap::<u64, Vec<Value>>::new();
    for puzzle in report["puzzles"].as_array().unwrap() {
        sections.entry(puzzle["section"].as_u64().unwrap()).or_default().push(puzzle.clone());
    }
    let mut text = names.join(" ") + "\n";
    for (section, puzzles) in sections {
        let count = puzzles.len();
        let sum = checksum(flattened(&Value::Array(puzzles), names).as_bytes());
        text += &format!("section {section}: {count} puzzles, {sum:08x}\n");
    }
    text
}

fn assert_sums_hold(spec: &Path, report: &Value) {
    let then = record(&spec.with_extension("sums"), || {
        let mut names = BTreeSet::new();
        add_field_names(&report["puzzles"], &mut names);
        sums(report, &Vec::from_iter(names))
    });
    let names: Vec<_> = then.lines().next().unwrap().split(' ').collect();
    assert_eq!(sums(report, &names), then, "{}", spec.display());
}

#[test]
fn released_specs_give_their_released_puzzles() {
    let specs = files_in("tests/frozen", "toml");
    assert!(specs.len() >= 50);
    specs.par_iter().for_each(|spec| {
        let now = report_of(spec);
        match fs::read_to_string(spec.with_extension("json")) {
            Ok(then) => assert_still_holds(
                &serde_json::from_str(&then).unwrap(),
                &now,
                &spec.to_string_lossy(),
            ),
            Err(_) => assert_sums_hold(spec, &now),
        }
    });
}

#[test]
fn a_checksum_notices_one_letter_and_ignores_places_and_new_fields() {
    let report = |letter: &str, page: u32| {
        let mut puzzle =
            json!({ "section": 1, "rows": [["A", letter]], "puzzle": { "page": page } });
        puzzle[format!("new_{page}")] = json!(true);
        sums(&json!({ "puzzles": [puzzle] }), &["rows", "section"])
    };
    assert_eq!(report("B", 1), report("B", 2));
    assert_ne!(report("B", 1), report("C", 1));
}

/// A letter or a number in a maze, in corridors from the maze's top left.
#[derive(Clone, Debug)]
struct Token {
    maze: usize,
    text: String,
    at: [f64; 2],
}

impl Token {
    fn parse(line: &str) -> Self {
        let parts: Vec<_> = line.split(' ').collect();
        let at = [parts[2], parts[3]].map(|part| part.parse().unwrap());
        Self { maze: parts[0].parse().unwrap(), text: parts[1].to_owned(), at }
    }

    fn line(&self) -> String {
        format!("{} {} {:.2} {:.2}\n", self.maze, self.text, self.at[0], self.at[1])
    }

    fn matches(&self, other: &Self) -> bool {
        let is_near = |axis: usize| (self.at[axis] - other.at[axis]).abs() < TOKEN_DRIFT;
        self.maze == other.maze && self.text == other.text && is_near(0) && is_near(1)
    }
}

fn printed_tokens(document: &lopdf::Document, puzzle: &Puzzle) -> Vec<Token> {
    let place = &puzzle.puzzle;
    let mut tokens = Vec::new();
    for label in labels(document, place.page) {
        if label.is_within(place.bounds) && !["Start", "Finish"].contains(&label.text.as_str()) {
            let at =
                [0, 1].map(|axis| (label.centre()[axis] - place.bounds[axis]) / place.corridor);
            tokens.push(Token { maze: puzzle.number, text: label.text, at });
        }
    }
    tokens
}

fn are_the_same(then: &[Token], now: &[Token]) -> bool {
    then.len() == now.len() && then.iter().zip(now).all(|(then, now)| then.matches(now))
}

/// The report has only the right tokens, so all are read off the pages.
#[test]
fn released_trails_keep_their_tokens() {
    ["trails.toml", "rules.toml"].into_par_iter().for_each(assert_tokens_are_kept);
}

fn assert_tokens_are_kept(name: &str) {
    let spec = root().join("tests/frozen").join(name);
    let built = build(&spec);
    let document = built.document(Role::Book);
    let puzzles = built.report.puzzles.iter();
    let now: Vec<_> = puzzles.flat_map(|puzzle| printed_tokens(document, puzzle)).collect();
    let then = record(&spec.with_extension("tokens"), || now.iter().map(Token::line).collect());
    let then: Vec<_> = then.lines().map(Token::parse).collect();
    assert!(then.len() > 100 && are_the_same(&then, &now), "{now:?}");

    let mut moved = now.clone();
    moved[5].at[0] += 1.0;
    let mut changed = now;
    changed[5].text.push('!');
    assert!(!are_the_same(&then, &moved) && !are_the_same(&then, &changed));
}

/// A tight trail's wrong tokens show which cells were judged to have room.
#[test]
fn tight_trails_keep_their_tokens() {
    files_in("tests/frozen/trails", "toml").par_iter().for_each(|spec| {
        let built = build(spec);
        let mut now = String::new();
        for puzzle in built.report.puzzles.iter().filter(|puzzle| puzzle.trail.is_some()) {
            let tokens = printed_tokens(built.document(Role::Book), puzzle);
            let mut texts: Vec<_> = tokens.into_iter().map(|token| token.text).collect();
            texts.retain(|text| text.chars().count() == 1 || text.parse::<i64>().is_ok());
            texts.sort();
            now += &(texts.join(" ") + "\n");
        }
        if !now.is_empty() {
            assert_eq!(
                now,
                record(&spec.with_extension("tokens"), || now.clone()),
                "{}",
                spec.display()
            );
        }
    });
}
