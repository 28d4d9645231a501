//! Dot-to-dots are joined from their pages.

use puzzlebook::{Assets, Puzzle, Role};
use rayon::prelude::*;
use serde_json::Value;

use super::{ALL_LEVELS, Point, ZOOM, blobs, deep_ink, distance, dot_labels, spec};
use crate::page_text::Label;
use crate::support::{Built, build, build_with, json, png, refusal, report};

const HOUSE: [Point; 7] = [
    [50.0, 5.0],
    [95.0, 45.0],
    [80.0, 45.0],
    [80.0, 95.0],
    [20.0, 95.0],
    [20.0, 45.0],
    [5.0, 45.0],
];

fn svg(body: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 100 100\">{body}</svg>")
}

/// Joins the dots as a child would: each label belongs to the nearest dot, and they are counted up.
fn joined(built: &Built, puzzle: &Puzzle) -> (Vec<String>, Vec<Point>) {
    let mut labels = dot_labels(built.document(Role::Book), puzzle);
    labels.sort_by_key(|label| (label.text.len(), label.text.clone()));
    let page = built.render(Role::Book, puzzle.puzzle.page, ZOOM);
    let dots = blobs(deep_ink(&page, puzzle.puzzle.bounds, 0.16 * labels[0].size));
    let nearest = |label: &Label| {
        let away = |dot: &&Point| (100.0 * distance(**dot, label.centre())) as u64;
        *dots.iter().min_by_key(away).unwrap()
    };
    (labels.iter().map(|label| label.text.clone()).collect(), labels.iter().map(nearest).collect())
}

fn crosses_itself(dots: &[Point]) -> bool {
    let line = |index: usize| [dots[index], dots[(index + 1) % dots.len()]];
    let side = |[a, b]: [Point; 2], c: Point| {
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    let parts = |one: [Point; 2], [c, d]: [Point; 2]| side(one, c) * side(one, d) < 0.0;
    (0..dots.len()).any(|one| {
        (0..one).any(|other| parts(line(one), line(other)) && parts(line(other), line(one)))
    })
}

fn assert_joined(keys: &str, first_two: [&str; 2]) {
    let built = build(&spec("dot-to-dot", keys));
    built.report.puzzles.par_iter().zip(json(&built.report)).for_each(|(puzzle, entry)| {
        let (labels, mut dots) = joined(&built, puzzle);
        assert_eq!(labels[..2], first_two);
        assert_eq!(Value::from(labels), entry["labels"]);
        assert!((10..=100).contains(&dots.len()));
        for (dot, reported) in dots.iter().zip(&puzzle.puzzle.dots) {
            assert!(distance(*dot, *reported) < 1.5, "{}: {dot:?} {reported:?}", entry["picture"]);
        }
        assert!(!crosses_itself(&dots), "{}", entry["picture"]);
        let is_caught = |other: usize| {
            dots.swap(0, other);
            let is_crossed = crosses_itself(&dots);
            dots.swap(0, other);
            is_crossed
        };
        assert!((4..8).any(is_caught), "{}", entry["picture"]);
    });
}

#[test]
fn the_dots_are_joined_from_the_page_and_swapped_labels_are_caught() {
    assert_joined(&format!("count = 10\n{ALL_LEVELS}"), ["1", "2"]);
    assert_joined("count = 2\nlabels = \"letters\"", ["A", "B"]);
    assert_joined("count = 2\nlabels = \"letters\"\nage = 5", ["a", "b"]);
    assert_joined("count = 2\ncount_by = 5", ["5", "10"]);
}

#[test]
#[ignore = "part of `cargo soak`"]
fn soak() {
    assert_joined(&format!("count = 300\n{ALL_LEVELS}"), ["1", "2"]);
    assert_joined("count = 100\nlabels = \"letters\"", ["A", "B"]);
    assert_joined("count = 100\ncount_by = 5", ["5", "10"]);
}

#[test]
fn dots_grow_with_age_from_ten_to_a_hundred() {
    let counts = |keys: &str| {
        let made = report(&spec("dot-to-dot", keys), 1);
        Vec::from_iter(made.puzzles.iter().map(|puzzle| puzzle.puzzle.dots.len()))
    };
    let all = counts("count = 40\nage = \"3-12\"");
    assert_eq!([all[0], all[39]], [10, 100]);
    assert!(all.windows(2).all(|pair| pair[0] <= pair[1] + 3), "{all:?}");
    assert_eq!(counts("count = 3\ndots = 37"), [37; 3]);
}

#[test]
fn the_users_drawing_is_followed_in_lines_in_colour_and_as_a_scan() {
    let corners = Vec::from_iter(HOUSE.map(|[x, y]| format!("{x},{y}"))).join(" ");
    let house = |paint: &str| {
        svg(&format!(
            "<polygon points=\"{corners}\" {paint}/><rect x=\"42\" y=\"60\" width=\"16\" height=\"20\" fill=\"#fff\" stroke=\"#000\"/>"
        ))
    };
    let scan = png(600, 700, |x, y| {
        let point = [x * 160.0 - 30.0, y * 187.0 - 40.0];
        if from_house(point) < 0.8 { [40, 40, 60, 255] } else { [238, 235, 228, 255] }
    });
    let assets = Assets::default()
        .with_file("my_house.svg", house("fill=\"none\" stroke=\"#000\" stroke-width=\"3\""))
        .with_file("red.svg", house("fill=\"#e44\""))
        .with_file("IMG_0042.png", scan);
    let keys = "dots = 24\npicture = [\"my_house.svg\", { file = \"red.svg\", name = \"Home\" }, \"IMG_0042.png\"]";
    let built = build_with(&spec("dot-to-dot", keys), &assets);
    for puzzle in &built.report.puzzles {
        let (_, dots) = joined(&built, puzzle);
        let range = |axis: usize| {
            dots.iter().fold([f64::MAX, f64::MIN], |[low, high], dot| {
                [low.min(dot[axis]), high.max(dot[axis])]
            })
        };
        let scaled = |dot: &Point| {
            [0, 1].map(|axis| {
                5.0 + 90.0 * (dot[axis] - range(axis)[0]) / (range(axis)[1] - range(axis)[0])
            })
        };
        let dots: Vec<_> = dots.iter().map(scaled).collect();
        assert!(dots.iter().all(|&dot| from_house(dot) < 3.5), "{}: {dots:?}", puzzle.number);
        assert!(
            HOUSE.iter().all(|&corner| dots.iter().any(|&dot| distance(dot, corner) < 6.0)),
            "{}: {dots:?}",
            puzzle.number
        );
    }
    let key = built.text(Role::Book, 4);
    assert!(key.contains("my house") && key.contains("Home") && !key.contains("IMG"), "{key}");
    build_with(&spec("colouring", keys.split_once('\n').unwrap().1), &assets);
    build_with(
        &spec("look-and-find", "count = 1\npictures = [\"red.svg\", \"IMG_0042.png\", \"cat\"]"),
        &assets,
    );
}

fn from_house(point: Point) -> f64 {
    let from_side = |index: usize| {
        let [a, b] = [HOUSE[index], HOUSE[(index + 1) % HOUSE.len()]];
        let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
        let share = (along / (distance(a, b) * distance(a, b))).clamp(0.0, 1.0);
        distance(point, [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis])))
    };
    (0..HOUSE.len()).map(from_side).fold(f64::MAX, f64::min)
}

#[test]
fn a_drawing_that_cannot_make_one_is_refused_with_the_reason() {
    let spikes: String = (0..120)
        .map(|step| {
            let (sin, cos) = libm::sincos(f64::from(step) * std::f64::consts::TAU / 120.0);
            let reach = if step % 2 == 0 { 48.0 } else { 43.0 };
            format!("{},{} ", 50.0 + reach * cos, 50.0 + reach * sin)
        })
        .collect();
    let photo = png(200, 200, |x, y| [(255.0 * x) as u8, (200.0 * y) as u8, 90, 255]);
    for (name, file, reason) in [
        ("a.png", png(50, 50, |_, _| [255; 4]), "blank"),
        ("a.png", photo, "no plain ground"),
        (
            "a.svg",
            svg("<path d=\"M10 10C90 10 10 90 90 90\" fill=\"none\" stroke=\"#000\"/>").into(),
            "do not enclose",
        ),
        (
            "a.svg",
            svg("<circle cx=\"22\" cy=\"50\" r=\"20\"/><circle cx=\"78\" cy=\"50\" r=\"20\"/>")
                .into(),
            "several separate",
        ),
        ("a.svg", svg(&format!("<polygon points=\"{spikes}\"/>")).into(), "too much fine detail"),
    ] {
        let keys = format!("picture = \"{name}\"\ndots = 100");
        let (code, message) =
            refusal(&spec("dot-to-dot", &keys), &Assets::default().with_file(name, file));
        assert!(
            code == "unsuitable-picture" && message.contains(name) && message.contains(reason),
            "{message}"
        );
    }
    for (keys, words) in [
        ("picture = \"lion\"\ndots = 12", "needs from"),
        ("picture = \"lion\"\nlabels = \"letters\"", "needs from"),
        ("picture = \"bicycle\"", "cannot make a dot-to-dot"),
        ("picture = \"tutrle\"", "no picture called"),
        ("labels = \"letters\"\ndots = 27", "only 26"),
    ] {
        let (_, message) = refusal(&spec("dot-to-dot", keys), &Assets::default());
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_instruction_suits_the_labels() {
    let cases = [
        ("", "dots in order"),
        ("labels = \"letters\"", "ABC order"),
        ("count_by = 5", "in steps"),
    ];
    for (keys, words) in cases {
        let built = build(&spec("dot-to-dot", &format!("count = 1\n{keys}")));
        let text = built.text(Role::Book, built.report.puzzles[0].puzzle.page);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_coarse_line_drawing_is_traced_without_the_shadow_on_its_paper() {
    let scan = png(500, 500, |x, y| {
        let is_ink = from_house([x * 160.0 - 30.0, y * 160.0 - 30.0]) < 0.8;
        let shade = if is_ink { 30 } else { (255.0 - 300.0 * (x + y - 1.65).max(0.0)) as u8 };
        [shade, shade, shade, 255]
    });
    let assets = Assets::default().with_file("house-scan.png", scan);
    let built = build_with(&spec("colouring", "picture = \"house-scan.png\""), &assets);
    assert!(built.report.warnings.is_empty(), "{:?}", built.report.warnings);
    assert!(!built.text(Role::Book, 1).contains("scan"));
    let built = build_with(&spec("dot-to-dot", "dots = 20\npicture = \"house-scan.png\""), &assets);
    let (_, dots) = joined(&built, &built.report.puzzles[0]);
    let [left, top, right, bottom] = built.report.puzzles[0].puzzle.bounds;
    let middle = dots.iter().map(|dot| dot[0]).sum::<f64>() / dots.len() as f64;
    // A shadow that was taken for a part of the drawing would push the house aside.
    assert!((middle - (left + right) / 2.0).abs() < 0.06 * (bottom - top), "{dots:?}");
}

#[test]
fn letters_reach_z_from_the_age_of_five() {
    let made =
        report(&spec("dot-to-dot", "age = 5\nlabels = \"letters\"\npicture = \"dolphin\""), 1);
    assert_eq!(json(&made)[0]["labels"].as_array().unwrap().last().unwrap(), "z");
}
