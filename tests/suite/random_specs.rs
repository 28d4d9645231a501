//! Valid specs with random values for all keys. None may panic, and one may be refused only for
//! what its author wrote, and then on every seed.

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use puzzlebook::{Assets, Book, Diagnostic, Error, Options, Severity};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde_json::Value;

use crate::support::{SCHEMA, pick, root, share_built, try_build};

const TRIES: usize = 70;
const SEEDS: u64 = 5;
const TEXTS: [&str; 4] = ["Zoë", "Well done", "A rather long line that runs on for a while", "7"];
const WORDS: [&str; 8] =
    ["otter", "rabbit", "sea star", "tortoise", "rat", "éléphant", "beetle", "starling"];
const PICTURES: [&str; 8] =
    ["farm", "body", "christmas", "dinosaurs", "cow", "lion", "pencil", "teapot"];
/// A file for each key, by the first extension that the key takes.
const FILES: [(&str, &str); 4] = [
    ("svg", "templates/shapes/cat.svg"),
    ("ttf", "fonts/Quicksand-Bold.ttf"),
    ("csv", "benches/lists/farm.csv"),
    ("md", "tests/frozen/intro.md"),
];
/// These need art of the cover's very size. With any other, their fault would hide all the rest.
const FINISHED_ART: [&str; 2] = ["front", "back"];
/// Faults that nothing in a spec can excuse.
const OUR_FAULTS: [&str; 2] = ["unproven", "ink-in-margin"];

type Tables = BTreeMap<String, Vec<String>>;

fn text(tables: &Tables) -> String {
    let table = |(name, lines): (&String, &Vec<String>)| match name.split_once(' ') {
        Some((list, _)) => format!("[[{list}]]\n{}\n", lines.join("\n")),
        None => format!("[{name}]\n{}\n", lines.join("\n")),
    };
    tables.iter().map(table).collect()
}

/// A value of this type, or the key's example where the type is just text.
fn value(rng: &mut ChaCha8Rng, kind: &Value, example: &str) -> String {
    if let Some(kinds) = kind["anyOf"].as_array() {
        let kind = pick(rng, kinds);
        return value(rng, kind, example);
    }
    if let Some(own) = kind["allOf"].get(0).filter(|_| kind["x-variant"].is_string()) {
        return value(rng, own, example);
    }
    if kind["x-picture"] == true {
        return format!("{:?}", pick(rng, &PICTURES));
    }
    if let Some(choices) = kind["enum"].as_array() {
        return pick(rng, choices).to_string();
    }
    if let Some(file) = FILES.iter().find(|file| kind["x-file"][0] == file.0) {
        return format!("{:?}", file.1);
    }
    match kind["type"].as_str().unwrap() {
        "boolean" => rng.random::<bool>().to_string(),
        "number" => pick(rng, &["0", "0.3", "1"]).to_string(),
        "integer" => {
            let least = kind["minimum"].as_i64().unwrap_or(1).max(-9);
            let reach = *pick(rng, &[3, 9, 24]);
            (least + rng.random_range(0..reach)).to_string()
        }
        "array" => {
            let items = (0..rng.random_range(1..5)).map(|_| value(rng, &kind["items"], example));
            format!("[{}]", Vec::from_iter(items).join(", "))
        }
        "object" => {
            let mut lines: Vec<_> = (0..rng.random_range(1..4)).map(|_| line(rng, kind)).collect();
            lines.sort();
            lines.dedup_by_key(|line| line.split(' ').next().map(str::to_owned));
            format!("{{ {} }}", lines.join(", "))
        }
        _ if kind["maxLength"] == 60 => format!("{:?}", pick(rng, &WORDS)),
        _ if kind["maxLength"].is_number() => format!("{:?}", pick(rng, &TEXTS)),
        _ => example.to_owned(),
    }
}

/// One of a table's keys, with a value.
fn line(rng: &mut ChaCha8Rng, table: &Value) -> String {
    let keys = table["properties"].as_object().unwrap();
    let keys = keys.iter().filter(|(name, _)| !FINISHED_ART.contains(&name.as_str()));
    let keys: Vec<_> = keys.filter(|(_, key)| key["x-example"].is_string()).collect();
    let (name, key) = *pick(rng, &keys);
    let (_, example) = key["x-example"].as_str().unwrap().split_once(" = ").unwrap();
    let value = if rng.random_ratio(1, 4) { example.to_owned() } else { value(rng, key, example) };
    format!("{name} = {value}")
}

/// Adds keys one by one, and drops those that reading refuses.
fn spec(rng: &mut ChaCha8Rng, assets: &Assets) -> String {
    let mut tables = Tables::new();
    let mut choices = Vec::new();
    for name in ["book", "page", "print", "style", "matter", "solutions", "cover"] {
        choices.push((name.to_owned(), &SCHEMA["properties"][name]));
    }
    if rng.random_ratio(1, 3) {
        choices.insert(0, ("worksheet".to_owned(), &SCHEMA["properties"]["worksheet"]));
        tables.insert("worksheet".to_owned(), Vec::new());
    }
    choices.push(("insert 0".to_owned(), &SCHEMA["properties"]["insert"]["items"]));
    let section = &SCHEMA["properties"]["section"]["items"];
    for at in 0..rng.random_range(1..3) {
        let kind = pick(rng, section["allOf"].as_array().unwrap());
        let lines = vec![
            format!("kind = {}", kind["if"]["properties"]["kind"]["const"]),
            format!("count = {}", rng.random_range(1..5)),
        ];
        let name = format!("section {at}");
        choices.extend([section, &kind["then"], &kind["then"]].map(|keys| (name.clone(), keys)));
        tables.insert(name, lines);
    }
    for _ in 0..rng.random_range(5..TRIES) {
        let (name, keys) = pick(rng, &choices);
        let line = line(rng, keys);
        let mut tried = tables.clone();
        tried.entry(name.clone()).or_default().push(line);
        match catch_unwind(|| Book::parse("", text(&tried), assets).is_ok()) {
            Ok(true) => tables = tried,
            Ok(false) => {}
            Err(_) => return text(&tried),
        }
    }
    text(&tables)
}

/// The fault must stand at a key, or in a file, that the author wrote.
fn is_the_authors(fault: &Diagnostic, spec: &str) -> bool {
    let line = fault.line().and_then(|line| spec.lines().nth(line - 1));
    !OUR_FAULTS.contains(&fault.code())
        && fault.help().is_some()
        && (fault.file() != Some("book.toml") || line.is_some_and(|line| line.contains(" = ")))
}

fn errors_by_seed(spec: &str, assets: &Assets) -> Vec<Option<Error>> {
    let book = match Book::parse("book.toml", spec, assets) {
        Ok(book) => book,
        Err(error) => return vec![Some(error)],
    };
    (1..=SEEDS).map(|seed| book.build(&Options::default().seed(1000 + seed)).err()).collect()
}

fn run(seeds: std::ops::Range<u64>) {
    let assets = Assets::in_folder(root());
    let outcome = |seed: u64| {
        let spec = spec(&mut ChaCha8Rng::seed_from_u64(seed), &assets);
        let verdicts =
            catch_unwind(|| (try_build(&spec, &assets).err(), errors_by_seed(&spec, &assets)));
        let (error, by_seed) = verdicts.map_err(|_| format!("seed {seed} panics:\n{spec}"))?;
        if by_seed.iter().any(|other| other.is_some() != error.is_some()) {
            let cause = by_seed.into_iter().flatten().chain(error).next().unwrap();
            return Err(format!("seed {seed} builds only by luck: {cause}\n{spec}"));
        }
        let Some(error) = error else { return Ok(true) };
        let fault =
            error.diagnostics().iter().find(|one| one.severity() == Severity::Error).unwrap();
        println!("seed {seed} is refused: {}\n{spec}", fault.message());
        is_the_authors(fault, &spec).then_some(false).ok_or(format!("seed {seed}: {fault}\n{spec}"))
    };
    assert!(share_built(seeds.into_par_iter().map(outcome).collect()) > 0.75);
}

#[test]
fn random_specs_are_built_or_refused_for_what_they_say() {
    run(0..24);
}

#[test]
#[ignore = "takes minutes; run with `cargo mangle`"]
fn random_specs_at_length() {
    run(24..1024);
}
