//! The promises about difficulty, repeats and what a maze depends on, over many seeds.

use std::collections::HashSet;

use puzzlebook::{Assets, Report};

use crate::support::{fingerprints, report, root, try_build};

fn scores(report: &Report) -> Vec<f64> {
    report.puzzles.iter().map(|puzzle| puzzle.difficulty).collect()
}

#[test]
fn the_reference_book_rises_in_score_and_in_route() {
    let spec = std::fs::read_to_string(root().join("benches/reference.toml")).unwrap();
    for seed in 0..12 {
        let report = report(&spec, seed);
        let shorter = report
            .puzzles
            .windows(2)
            .filter(|pair| pair[1].solution_cells < pair[0].solution_cells)
            .count();
        assert!(
            scores(&report).is_sorted() && report.warnings.is_empty() && shorter <= 10,
            "seed {seed}: {shorter}"
        );
    }
}

#[test]
fn rising_never_falls_and_really_rises() {
    let sections = [
        "count = 30\nsize = \"16x20\"",
        "count = 120\nsize = 12",
        "count = 21\nsize = 16\ngrid = [\"square\", \"hex\", \"triangle\", \"circle\", \"octagon\", \"organic\", \"weave\"]",
        "count = 12\nsize = { from = 16, to = 26 }\nshape = [\"heart\", \"cat\", \"none\"]",
        "count = 16\nsize = { from = 10, to = 24 }\nalgorithm = \"prim\"",
        "count = 16\nsize = 20\nalgorithm = [\"backtracker\", \"hunt-and-kill\"]",
        "count = 12\nsize = { from = 12, to = 24 }\nbraid = 0.4",
    ];
    for (section, seed) in
        sections.iter().flat_map(|section| (0..10).map(move |seed| (section, seed)))
    {
        let report = report(&format!("[[section]]\n{section}"), seed);
        let scores = scores(&report);
        assert!(
            scores.is_sorted() && scores[scores.len() - 1] > 1.4 * scores[0],
            "{section}\nseed {seed}: {scores:?}"
        );
        assert!(report.warnings.is_empty(), "{section}\nseed {seed}: {}", report.warnings[0]);
    }
}

#[test]
fn even_stays_within_a_tenth() {
    for keys in [
        "size = 14",
        "size = 9\nalgorithm = \"kruskal\"",
        "size = 15\ngrid = [\"hex\", \"circle\"]",
        "size = { from = 12, to = 18 }",
    ] {
        for seed in 0..10 {
            let scores =
                scores(&report(&format!("[[section]]\ndifficulty = \"even\"\n{keys}"), seed));
            let [least, most] =
                [f64::min, f64::max].map(|pick| scores.iter().copied().reduce(pick).unwrap());
            assert!(most <= 1.1 * least, "{keys}\nseed {seed}: {scores:?}");
        }
    }
}

#[test]
fn any_is_unsteered() {
    assert!(
        !scores(&report("[[section]]\nsize = 15\ndifficulty = \"any\"\nalgorithm = \"prim\"", 1))
            .is_sorted()
    );
}

#[test]
fn a_band_out_of_reach_is_said_once_by_number() {
    let report =
        report("[[section]]\ncount = 6\nsize = { from = 40, to = 3 }\nalgorithm = \"prim\"", 1);
    assert_eq!(report.warnings.len(), 1);
    assert!(
        report.warnings[0].code() == "difficulty-missed"
            && report.warnings[0].message().starts_with("mazes 1-")
    );
}

#[test]
fn no_maze_comes_twice() {
    let section = "[[section]]\ncount = 25\nsize = \"3x3\"\n";
    for seed in 0..10 {
        assert_eq!(
            HashSet::<_>::from_iter(fingerprints(&report(&section.repeat(2), seed))).len(),
            50
        );
    }
    // Four ways to leave out one wall, times two starts and two finishes at most.
    let error =
        try_build("[[section]]\ncount = 17\nsize = \"2x2\"", &Assets::default()).err().unwrap();
    assert_eq!(error.diagnostics()[0].code(), "too-few-mazes");
}

#[test]
fn reroll_replaces_only_what_it_names_at_the_same_difficulty() {
    for (size, seed) in ["\"3x4\"", "{ from = 8, to = 16 }"]
        .iter()
        .flat_map(|size| (0..8).map(move |seed| (size, seed)))
    {
        let with = |reroll: &str| {
            report(
                &format!(
                    "[[section]]\ncount = 3\n[[section]]\ncount = 10\nsize = {size}\nreroll = {reroll}"
                ),
                seed,
            )
        };
        let [plain, once, twice] = ["[]", "[7]", "[7, 7]"].map(with);
        for (a, b) in [(&plain, &once), (&once, &twice), (&plain, &twice)] {
            let changed =
                a.puzzles.iter().zip(&b.puzzles).filter(|(a, b)| a.fingerprint != b.fingerprint);
            assert_eq!(Vec::from_iter(changed.map(|(a, _)| a.number)), [10]);
            assert!(
                size.contains('x')
                    || (a.puzzles[9].difficulty / b.puzzles[9].difficulty - 1.0).abs() < 0.08
            );
        }
    }
}

#[test]
fn a_maze_depends_only_on_the_seed_and_its_own_section() {
    let section =
        "[[section]]\ncount = 24\nsize = { from = 8, to = 14 }\ngrid = [\"hex\", \"weave\"]\n";
    let alone = fingerprints(&report(section, 9));
    let others = [
        "[book]\ntitle = \"A\"\nlanguage = \"de\"\n[page]\nmargin = \"1in\"\nsingle_sided = true\n",
        "[style]\ntheme = \"kids\"\nfont = \"garamond\"\n[solutions]\nplace = \"next\"\n",
        "[print]\nprinter = \"kdp\"\nbleed = true\n",
        "[[section]]\ncount = 3\n",
        "[[section]]\ncount = 30\n",
    ];
    for other in others {
        assert!(
            fingerprints(&report(&format!("{other}{section}title = \"B\""), 9)).ends_with(&alone),
            "{other}"
        );
    }
    for threads in [1, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| fingerprints(&report(section, 9))), alone);
    }
    assert!(fingerprints(&report(section, 10)).iter().all(|print| !alone.contains(print)));
}

#[test]
fn small_children_get_half_inch_corridors_in_every_theme() {
    let grids =
        "[\"square\", \"hex\", \"triangle\", \"circle\", \"octagon\", \"organic\", \"weave\"]";
    for theme in ["classic", "kids", "elegant", "large-print"] {
        for (size, per_page) in
            [("letter", 1), ("a4", 2), ("a5", 1), ("square", 1), ("6x9in", 1), ("letter", 4)]
        {
            for age in ["3-4", "5-6"] {
                let spec = format!(
                    "[page]\nsize = \"{size}\"\n[style]\ntheme = \"{theme}\"\n[[section]]\ncount = 7\nage = \"{age}\"\n\
                     grid = {grids}\nper_page = {per_page}\ndifficulty = \"any\""
                );
                assert!(
                    report(&spec, 1).puzzles.iter().all(|puzzle| puzzle.puzzle.corridor >= 36.0),
                    "{spec}"
                );
            }
        }
    }
    let cells =
        |age: &str| report(&format!("[[section]]\ncount = 1\nage = \"{age}\""), 1).puzzles[0].cells;
    assert!(["3-4", "5-6", "7-9", "10-12", "adult"].map(cells).is_sorted_by(|a, b| a < b));
}
