//! Nonograms, kakuro and calcudoku, read off their pages and solved with nothing from the generators.

mod calcudoku;
mod kakuro;
mod nonograms;

use puzzlebook::{Assets, Placement, Role};
use serde_json::Value;

use crate::support::{Built, Picture, build, json, refusal, report, try_build};

const KINDS: [&str; 3] = ["nonogram", "kakuro", "calcudoku"];
const ALL_LEVELS: &str = "level = { from = \"beginner\", to = \"expert\" }";

fn spec(kind: &str, keys: &str) -> String {
    format!("format = 2\n[book]\nseed = 3\n[[section]]\nkind = \"{kind}\"\n{keys}\n")
}

fn puzzles(kind: &str, keys: &str) -> Vec<Value> {
    json(&report(&spec(kind, keys), 3))
}

/// Returns all that is said of a spec that is refused.
fn complaint(spec: &str) -> String {
    try_build(spec, &Assets::default()).err().unwrap().to_string()
}

/// A grid as it is printed.
struct Printed {
    page: Picture,
    corner: [f64; 2],
    cell: f64,
}

impl Printed {
    fn new(built: &Built, place: &Placement, columns: usize) -> Self {
        let [left, top, right, _] = place.bounds;
        let page = built.render(Role::Book, place.page, 2.0);
        Self { page, corner: [left, top], cell: (right - left) / columns as f64 }
    }

    /// Returns the shade at a point that is given in cells.
    fn shade(&self, x: f64, y: f64) -> u8 {
        let pixel = |axis: usize, cells: f64| {
            ((self.corner[axis] + cells * self.cell) * self.page.zoom) as usize
        };
        self.page.shades[pixel(1, y) * self.page.width + pixel(0, x)]
    }
}

/// Finds up to two ways of giving each cell one of its `options`, which follow from the cells so far.
fn solutions(
    cells: &mut [Option<usize>],
    options: &impl Fn(&[Option<usize>], usize) -> Vec<usize>,
) -> Vec<Vec<usize>> {
    let empty = (0..cells.len()).filter(|&cell| cells[cell].is_none());
    let Some((cell, choices)) =
        empty.map(|cell| (cell, options(cells, cell))).min_by_key(|(_, own)| own.len())
    else {
        return vec![cells.iter().flatten().copied().collect()];
    };
    let mut found = Vec::new();
    for choice in choices {
        cells[cell] = Some(choice);
        found.extend(solutions(cells, options));
        if found.len() > 1 {
            break;
        }
    }
    cells[cell] = None;
    found
}

#[test]
fn levels_rise_and_scores_order_each_section() {
    for kind in KINDS {
        let size = if kind == "kakuro" { "size = 8" } else { "" };
        let puzzles = puzzles(kind, &format!("count = 30\n{ALL_LEVELS}\n{size}"));
        let scores: Vec<_> =
            puzzles.iter().map(|puzzle| puzzle["difficulty"].as_f64().unwrap()).collect();
        assert!(scores.is_sorted(), "{kind}: {scores:?}");
        for (six, level) in puzzles.chunks(6).zip(["beginner", "easy", "medium", "hard", "expert"])
        {
            assert!(six.iter().all(|puzzle| puzzle["level"] == level), "{kind} {level}");
        }
    }
}

#[test]
fn a_level_that_a_size_cannot_have_is_refused_with_those_that_it_can() {
    for (kind, keys, cause, levels) in [
        (
            "calcudoku",
            "size = 3\nlevel = 'hard'",
            "a 3×3 calcudoku cannot be hard",
            "beginner, easy, medium",
        ),
        (
            "calcudoku",
            "operations = '/'\nlevel = 'medium'",
            "with only / cannot be medium",
            "beginner, easy",
        ),
        ("nonogram", "size = 5\nlevel = 'easy'", "5×5 cannot be easy", "beginner"),
        (
            "nonogram",
            &format!("size = 30\n{ALL_LEVELS}"),
            "cannot be beginner",
            "easy, medium, hard, expert",
        ),
    ] {
        let text = complaint(&spec(kind, keys));
        assert!(text.contains(cause) && text.contains(&format!("it can have: {levels}")), "{text}");
    }
}

#[test]
fn sizes_are_read_as_typed_up_to_their_limits_and_no_further() {
    let sizes = [
        ("calcudoku", ["3", "'9 x 9'", "'4×4'"], [[3, 3], [9, 9], [4, 4]], ["2", "10", "'4x5'"]),
        (
            "kakuro",
            ["5", "'13X17'", "'17 by 6'"],
            [[5, 5], [13, 17], [17, 6]],
            ["4", "14", "'13x18'"],
        ),
        ("nonogram", ["5", "'30'", "'20x15'"], [[5, 5], [30, 30], [20, 15]], ["4", "31", "'5x30'"]),
    ];
    for (kind, typed, meant, refused) in sizes {
        for (typed, meant) in typed.into_iter().zip(meant) {
            let puzzles = puzzles(kind, &format!("count = 1\nsize = {typed}"));
            let rows = puzzles[0]["answer"].as_array().unwrap();
            assert_eq!([rows[0].as_array().unwrap().len(), rows.len()], meant, "{kind} {typed}");
        }
        for size in refused.into_iter().chain(["-1", "'big'", "99999999999999999999"]) {
            let (code, _) = refusal(&spec(kind, &format!("size = {size}")), &Assets::default());
            assert_eq!(code, "bad-value", "{kind} {size}");
        }
    }
}

#[test]
fn the_rules_teach_the_techniques_of_the_books_levels_and_no_others() {
    let rules = |kind: &str, level: &str| {
        let built = build(&spec(
            kind,
            &format!("count = 1\nlevel = '{level}'\n[matter]\nhow_to_play = true"),
        ));
        String::from_iter(
            (1..built.report.puzzles[0].puzzle.page).map(|page| built.text(Role::Book, page)),
        )
    };
    for (kind, plainest, hardest) in [
        ("nonogram", "Overlap", "Either way"),
        ("kakuro", "Table of combinations", "Trying each mark"),
        ("calcudoku", "No repeats", "X-wing"),
    ] {
        let [easy, expert] = ["easy", "expert"].map(|level| rules(kind, level));
        assert!(easy.contains(plainest) && !easy.contains(hardest), "{kind}");
        assert!(expert.contains(plainest) && expert.contains(hardest), "{kind}");
    }
    assert!(rules("kakuro", "expert").contains("123456789"));
}

#[test]
fn a_worksheet_that_mixes_kinds_on_a_page_gives_the_rules_of_each() {
    let keys =
        "per_page = 2\n[[section]]\nkind = 'nonogram'\nper_page = 2\nmix = true\n[worksheet]";
    let text = build(&spec("calcudoku", keys)).text(Role::Book, 1);
    assert!(text.contains("Calcudoku: Use 1, 2, 3") && text.contains("Nonogram:"), "{text}");
}

#[test]
fn the_variety_book_has_at_least_ten_kinds() {
    let report = report(include_str!("../../../templates/books/variety.toml"), 1);
    let kinds = json(&report).into_iter().map(|puzzle| puzzle["kind"].to_string());
    assert!(std::collections::BTreeSet::from_iter(kinds).len() >= 10);
    assert_eq!(report.warnings.len(), 0);
}
