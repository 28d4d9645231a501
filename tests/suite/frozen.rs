//! The promise to readers: a released spec and seed give the same puzzles in every later version.
//!
//! Files in `tests/frozen` may be added, and never changed. A new spec gets its record written
//! on the first run, which fails so that someone looks at it.

use std::fs;
use std::path::Path;

use puzzlebook::{Assets, Puzzle, Role};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::page_text::labels;
use crate::support::{Built, build_with, files_in, root};

/// What a new record leaves out of each puzzle: where it stands on its pages.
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

/// The text of a record. A missing one is written, and fails.
fn record(path: &Path, now: impl FnOnce() -> String) -> String {
    fs::read_to_string(path).unwrap_or_else(|_| {
        fs::write(path, now()).unwrap();
        panic!("wrote {}: read it, and run the tests again", path.display())
    })
}

fn new_record(report: &Value) -> String {
    let mut lines = Vec::new();
    for puzzle in report["puzzles"].as_array().unwrap() {
        let mut fields = puzzle.as_object().unwrap().clone();
        fields.retain(|name, _| !PLACES.contains(&name.as_str()));
        lines.push(json!(fields).to_string());
    }
    format!("{{\"puzzles\": [\n{}\n]}}\n", lines.join(",\n"))
}

fn build(spec: &Path) -> Built {
    build_with(&fs::read_to_string(spec).unwrap(), &Assets::in_folder(root().join("tests/frozen")))
}

#[test]
fn released_specs_give_their_released_puzzles() {
    let specs = files_in("tests/frozen", "toml");
    assert!(specs.len() >= 20);
    specs.par_iter().for_each(|spec| {
        let now = serde_json::from_str(&build(spec).report.to_json()).unwrap();
        let then = record(&spec.with_extension("json"), || new_record(&now));
        assert_still_holds(&serde_json::from_str(&then).unwrap(), &now, &spec.to_string_lossy());
    });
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

/// Of a list, the words without their clues, titles and comments.
fn digest(path: &Path) -> u32 {
    let mut digest = flate2::Crc::new();
    if path.extension().is_some_and(|kind| kind == "txt") {
        for line in fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            digest.update(line.split(['|', ']']).next().unwrap().as_bytes());
            digest.update(b"\n");
        }
    } else {
        digest.update(&fs::read(path).unwrap());
    }
    digest.sum()
}

/// No few specs could meet every word, outline and glyph, so the files themselves are held.
#[test]
fn data_that_decides_puzzles_is_unchanged() {
    let line = |path: &Path| {
        let name = path.strip_prefix(root()).unwrap().to_string_lossy().replace('\\', "/");
        format!("{name} {:08x}\n", digest(path))
    };
    let folders = [
        ("templates/blocklists", "txt"),
        ("templates/topics", "txt"),
        ("templates/shapes", "svg"),
        ("templates/data", "toml"),
        ("fonts", "ttf"),
        ("fonts", "otf"),
    ];
    let files = folders.iter().flat_map(|(folder, kind)| files_in(folder, kind));
    let now: String = files.map(|path| line(&path)).collect();
    for then in record(&root().join("tests/frozen/data.txt"), || now.clone()).lines() {
        assert!(now.lines().any(|line| line == then), "{then}");
    }
}

/// An SVG reader makes arcs, circles and turns with the platform's own trigonometry.
#[test]
fn built_in_shapes_hold_only_lines_and_curves() {
    let is_plain = |svg: &str| {
        let mut tags = svg.split('<').skip(1);
        let mut outlines = svg.split(" d=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        tags.all(|tag| ["svg ", "path ", "/svg>"].iter().any(|name| tag.starts_with(name)))
            && !svg.contains("transform")
            && !outlines.any(|outline| outline.contains(['a', 'A']))
    };
    for path in files_in("templates/shapes", "svg") {
        assert!(is_plain(&fs::read_to_string(&path).unwrap()), "{}", path.display());
    }
    assert!(!is_plain("<svg ><circle r=\"1\"/></svg>") && !is_plain("<path d=\"M0 0A1 1\"/>"));
}

/// A library user's lock file is their own, so only a pin holds a crate still for them.
#[test]
fn crates_that_decide_puzzles_are_pinned() {
    let manifest: toml::Table =
        fs::read_to_string(root().join("Cargo.toml")).unwrap().parse().unwrap();
    let deciding = "font-types harfrust i_float i_key_sort i_overlay i_shape i_tree kurbo libm \
                    read-fonts resvg skrifa svgtypes tiny-skia tiny-skia-path unicode-bidi \
                    unicode-normalization unicode-script usvg zune-jpeg";
    for name in deciding.split(' ') {
        let entry = &manifest["dependencies"][name];
        let version = entry.get("version").unwrap_or(entry).as_str().unwrap();
        assert!(version.starts_with('='), "{name}");
    }
}
