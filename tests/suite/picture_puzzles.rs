//! Dot-to-dots and look-and-finds, solved from their pages, and what all picture puzzles promise.

use std::collections::{BTreeMap, HashSet};

use lopdf::{Document, Object};
use puzzlebook::editor::picture_library;
use puzzlebook::{Assets, Puzzle, Role};
use rayon::prelude::*;
use serde_json::Value;

use crate::page_text::{Label, labels, lines};
use crate::support::{Built, Picture, build, build_with, json, png, refusal, report};

type Point = [f64; 2];

const ZOOM: f64 = 3.0;
const HOUSE: [Point; 7] = [
    [50.0, 5.0],
    [95.0, 45.0],
    [80.0, 45.0],
    [80.0, 95.0],
    [20.0, 95.0],
    [20.0, 45.0],
    [5.0, 45.0],
];

fn spec(kind: &str, keys: &str) -> String {
    format!("format = 2\n[book]\nseed = 1\n[[section]]\nkind = \"{kind}\"\n{keys}\n")
}

fn svg(body: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 100 100\">{body}</svg>")
}

fn distance(a: Point, b: Point) -> f64 {
    libm::hypot(a[0] - b[0], a[1] - b[1])
}

/// Returns the middle of each connected group of these pixels, in points.
fn blobs(mut pixels: HashSet<[usize; 2]>) -> Vec<Point> {
    let mut middles = Vec::new();
    while let Some(&first) = pixels.iter().next() {
        pixels.remove(&first);
        let mut blob = vec![first];
        let mut next = 0;
        while let Some(&[x, y]) = blob.get(next) {
            let around = (0..9).map(|step| [x + step % 3 - 1, y + step / 3 - 1]);
            blob.extend(around.filter(|pixel| pixels.remove(pixel)));
            next += 1;
        }
        let mean = |axis: usize| {
            blob.iter().map(|pixel| pixel[axis] as f64 + 0.5).sum::<f64>() / blob.len() as f64
        };
        middles.push([mean(0) / ZOOM, mean(1) / ZOOM]);
    }
    middles
}

/// Returns the pixels within `area` that have ink all around them, up to `radius` points away.
fn deep_ink(page: &Picture, area: [f64; 4], radius: f64) -> HashSet<[usize; 2]> {
    let [x0, y0, x1, y1] = area.map(|side| (side * ZOOM) as usize);
    let reach = (radius * ZOOM) as isize;
    let is_ink = |x: usize, y: usize| page.shades[y * page.width + x] < 128;
    let is_deep = |&[x, y]: &[usize; 2]| {
        let mut steps =
            (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (right, down)));
        steps.all(|(right, down)| {
            right * right + down * down > reach * reach
                || is_ink(x.wrapping_add_signed(right), y.wrapping_add_signed(down))
        })
    };
    (y0..y1)
        .flat_map(|y| (x0..x1).map(move |x| [x, y]))
        .filter(|&[x, y]| is_ink(x, y))
        .filter(is_deep)
        .collect()
}

/// Reads the labels within a puzzle. A label's characters follow each other closely.
fn dot_labels(document: &Document, puzzle: &Puzzle) -> Vec<Label> {
    let mut found: Vec<Label> = Vec::new();
    let glyphs = lines(document, puzzle.puzzle.page).into_iter().flatten();
    for glyph in glyphs.filter(|glyph| glyph.is_within(puzzle.puzzle.bounds)) {
        let follows = |last: &&mut Label| {
            distance([last.left + last.width, last.baseline], [glyph.left, glyph.baseline])
                < 0.1 * glyph.size
        };
        match found.last_mut().filter(follows) {
            Some(last) => {
                (last.text, last.width) =
                    (format!("{}{}", last.text, glyph.text), last.width + glyph.width)
            }
            None => found.push(glyph),
        }
    }
    found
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

#[test]
fn the_dots_are_joined_from_the_page_and_swapped_labels_are_caught() {
    let cases = [
        ("count = 10\nlevel = { from = \"beginner\", to = \"expert\" }", ["1", "2"]),
        ("count = 2\nlabels = \"letters\"", ["A", "B"]),
        ("count = 2\nlabels = \"letters\"\nage = 5", ["a", "b"]),
        ("count = 2\ncount_by = 5", ["5", "10"]),
    ];
    cases.into_par_iter().for_each(|(keys, first_two)| {
        let built = build(&spec("dot-to-dot", keys));
        for (puzzle, entry) in built.report.puzzles.iter().zip(json(&built.report)) {
            let (labels, mut dots) = joined(&built, puzzle);
            assert_eq!(labels[..2], first_two);
            assert_eq!(Value::from(labels), entry["labels"]);
            assert!((10..=100).contains(&dots.len()));
            for (dot, reported) in dots.iter().zip(&puzzle.puzzle.dots) {
                assert!(
                    distance(*dot, *reported) < 1.5,
                    "{}: {dot:?} {reported:?}",
                    entry["picture"]
                );
            }
            assert!(!crosses_itself(&dots), "{}", entry["picture"]);
            let opposite = dots.len() / 2;
            dots.swap(0, opposite);
            assert!(crosses_itself(&dots), "{}", entry["picture"]);
        }
    });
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

/// Lists each picture that a page shows: the name of its form, and where its own middle lands.
fn stamps(document: &Document, page: usize) -> Vec<(Vec<u8>, Point)> {
    let id = document.get_pages()[&(page as u32)];
    let operations = document.get_and_decode_page_content(id).unwrap().operations;
    let mut found = Vec::new();
    for pair in
        operations.windows(2).filter(|pair| pair[0].operator == "cm" && pair[1].operator == "Do")
    {
        let matrix = Vec::from_iter(
            pair[0].operands.iter().map(|number| f64::from(number.as_float().unwrap())),
        );
        let middle =
            [0, 1].map(|axis| 400.0 * (matrix[axis] + matrix[2 + axis]) + matrix[4 + axis]);
        found.push((pair[1].operands[0].as_name().unwrap().to_vec(), middle));
    }
    found
}

/// Counts the pictures of the field that are like each one under it, and compares that with the key.
fn agrees_with_key(built: &Built, puzzle: &Puzzle, shown: &[(Vec<u8>, Point)]) -> bool {
    let (field, boxes): (Vec<_>, Vec<_>) =
        shown.iter().partition(|(_, [_, y])| *y < puzzle.puzzle.bounds[3]);
    let count = |name: &Vec<u8>| field.iter().filter(|(other, _)| other == name).count();
    let counted: BTreeMap<_, _> =
        boxes.iter().map(|(name, _)| (name.clone(), count(name).to_string())).collect();

    let solution = puzzle.solution.as_ref().unwrap();
    let document = built.document(Role::Book);
    let numbers = dot_labels(document, &{
        let mut solved = puzzle.clone();
        solved.puzzle = solution.clone();
        solved
    });
    let is_here = |[x, y]: Point| {
        Label { left: x, baseline: y, ..Label::default() }.is_within(solution.bounds)
    };
    let mut key = BTreeMap::new();
    for (name, middle) in
        stamps(document, solution.page).into_iter().filter(|(_, middle)| is_here(*middle))
    {
        let to_the_right = numbers.iter().filter(|number| number.left > middle[0]);
        key.insert(
            name,
            to_the_right
                .min_by_key(|number| distance(number.centre(), middle) as u64)
                .unwrap()
                .text
                .clone(),
        );
    }
    counted == key && field.iter().all(|(name, _)| key.contains_key(name))
}

#[test]
fn the_pictures_are_counted_from_the_page_and_a_missing_one_is_caught() {
    let built = build(&spec(
        "look-and-find",
        "count = 15\nlevel = { from = \"beginner\", to = \"expert\" }",
    ));
    for (puzzle, entry) in built.report.puzzles.iter().zip(json(&built.report)) {
        let shown = stamps(built.document(Role::Book), puzzle.puzzle.page);
        let counts = entry["counts"].as_object().unwrap();
        let total: u64 = counts.values().filter_map(Value::as_u64).sum();
        assert_eq!(shown.len(), total as usize + counts.len());
        assert!(agrees_with_key(&built, puzzle, &shown), "{}", puzzle.number);
        assert!(!agrees_with_key(&built, puzzle, &shown[1..]));
    }
}

#[test]
fn no_two_pictures_touch_on_the_page() {
    // Each of these is one piece of ink, so any two that touched would count as one.
    let keys = "count = 5\nlevel = { from = \"beginner\", to = \"expert\" }\n\
                pictures = [\"star\", \"heart\", \"moon\", \"bone\", \"lightning\", \"puzzle-piece\", \"leaf\", \"envelope\"]";
    let built = build(&spec("look-and-find", keys));
    for puzzle in &built.report.puzzles {
        let page = built.render(Role::Book, puzzle.puzzle.page, ZOOM);
        let [x0, y0, x1, y1] = puzzle.puzzle.bounds;
        let pieces = blobs(deep_ink(&page, [x0 - 2.0, y0 - 2.0, x1 + 2.0, y1 + 2.0], 0.0)).len();
        // The field's frame is one more.
        assert_eq!(pieces, puzzle.difficulty as usize + 1, "{}", puzzle.number);
    }
}

fn forms(document: &Document) -> usize {
    let is_form = |object: &&Object| {
        let subtype = object.as_stream().and_then(|stream| stream.dict.get(b"Subtype"));
        subtype.and_then(Object::as_name).is_ok_and(|name| name == b"Form")
    };
    document.objects.values().filter(is_form).count()
}

#[test]
fn a_picture_is_stored_once() {
    let book = |kind: &str, keys: &str, count: usize| {
        build(&spec(kind, &format!("{keys}\ncount = {count}")))
    };
    let three = book(
        "look-and-find",
        "pictures = [\"cow\", \"owl\", \"bus\"]\nlevel = { from = \"beginner\", to = \"hard\" }",
        12,
    );
    assert_eq!(forms(three.document(Role::Book)), 3);
    for kind in ["dot-to-dot", "colouring"] {
        let keys = "picture = \"castle\"\nlevel = \"beginner\"";
        assert_eq!(forms(book(kind, keys, 12).document(Role::Book)), 1, "{kind}");
    }
}

fn pictures(entries: &[Value]) -> Vec<String> {
    let of_one = |entry: &Value| match entry["counts"].as_object() {
        Some(counts) => counts.keys().cloned().collect(),
        None => vec![entry["picture"].as_str().unwrap().to_owned()],
    };
    entries.iter().flat_map(of_one).collect()
}

#[test]
fn no_picture_comes_twice_in_a_kind_while_fresh_ones_remain() {
    for (kind, key, count) in [
        ("dot-to-dot", "picture", 45),
        ("colouring", "picture", 45),
        ("look-and-find", "pictures", 8),
    ] {
        let section = |keys: &str| {
            format!("[[section]]\nkind = \"{kind}\"\ncount = {count}\nlevel = \"medium\"\n{keys}\n")
        };
        let named =
            format!("[[section]]\nkind = \"{kind}\"\ncount = 1\n{key} = [\"owl\", \"cow\"]\n");
        let volume = |book: &str, first: &str| {
            format!(
                "format = 2\n[book]\nseed = 1\n{book}\n{}{}",
                section(first),
                section("seed = 2")
            )
        };
        let assets = Assets::default().with_file("1.toml", volume("", "") + &named);
        let made = |spec: String| pictures(&json(&build_with(&spec, &assets).report));

        let first = made(volume("", "") + &named);
        let rerolled = made(volume("", "reroll = [2, 3, 3]") + &named);
        let second = made(volume("avoid = \"1.toml\"", ""));
        let all: Vec<_> = first.iter().chain(&second).collect();
        assert_eq!(HashSet::<&&String>::from_iter(&all).len(), all.len(), "{kind}");
        let new = rerolled.iter().filter(|picture| !first.contains(picture));
        let changed = rerolled.iter().zip(&first).filter(|(now, then)| now != then);
        assert!(changed.count() >= 2 && new.count() >= 2, "{kind}");
        assert_eq!(HashSet::<&String>::from_iter(&rerolled).len(), rerolled.len(), "{kind}");
    }
}

#[test]
fn the_pictures_that_a_spec_names_come_in_its_order() {
    for kind in ["dot-to-dot", "colouring"] {
        let made = report(
            &spec(kind, "picture = [\"lion\", \"star\", \"owl\", \"heart\"]\nreroll = [2]"),
            1,
        );
        assert_eq!(pictures(&json(&made)), ["lion", "star", "owl", "heart"]);
    }
}

#[test]
fn a_small_set_is_used_up_before_it_comes_again_and_that_is_said() {
    let made = report(&spec("colouring", "picture = \"dinosaurs\""), 1);
    assert!(made.warnings.is_empty());
    let size = made.puzzles.len();
    let twice =
        report(&spec("colouring", &format!("picture = \"dinosaurs\"\ncount = {}", 2 * size)), 1);
    assert_eq!(twice.warnings[0].code(), "pictures-repeated");
    for half in pictures(&json(&twice)).chunks(size) {
        assert_eq!(HashSet::<&String>::from_iter(half).len(), size);
    }
}

#[test]
fn look_alikes_come_only_at_the_higher_levels() {
    let catalogue =
        std::fs::read_to_string(crate::support::root().join("templates/pictures/catalogue.txt"))
            .unwrap();
    let family = |id: &String| {
        let line = catalogue.lines().find(|line| line.starts_with(&format!("{id}|")))?;
        line.split('|').nth(3).filter(|family| !family.is_empty())
    };
    for (level, pairs) in [("beginner", 0), ("easy", 0), ("medium", 1), ("hard", 2), ("expert", 4)]
    {
        for entry in
            json(&report(&spec("look-and-find", &format!("count = 12\nlevel = \"{level}\"")), 1))
        {
            let families: Vec<_> = pictures(&[entry]).iter().filter_map(family).collect();
            assert_eq!(
                families.len() - HashSet::<&&str>::from_iter(&families).len(),
                pairs,
                "{level}"
            );
        }
    }
}

#[test]
fn colouring_pages_have_their_names_no_solutions_and_blank_backs_on_request() {
    let keys = "picture = [\"Igel\", \"owl\"]\nblank_back = true";
    let built = build(&spec("colouring", keys).replace("seed = 1", "seed = 1\nlanguage = \"de\""));
    let document = built.document(Role::Book);
    assert_eq!(document.get_pages().len(), 4);
    assert!(
        built.text(Role::Book, 1).contains("Igel") && built.text(Role::Book, 3).contains("Eule")
    );
    assert!(
        labels(document, 2).is_empty()
            && built.report.puzzles.iter().all(|page| page.solution.is_none())
    );

    let mixed = build(
        &(spec("colouring", "count = 1") + "[[section]]\ncount = 1\n[matter]\ncontents = true"),
    );
    let solutions =
        Vec::from_iter(mixed.report.puzzles.iter().map(|puzzle| puzzle.solution.is_some()));
    assert_eq!(solutions, [false, true]);
}

#[test]
fn every_set_serves_wherever_it_has_pictures_for_a_use() {
    let library = picture_library("en").unwrap();
    library.sets.par_iter().for_each(|set| {
        let count = |usage: &str| {
            library.pictures.iter().filter(|picture| picture.sets.contains(&set.id) && picture.uses.contains(&usage)).count()
        };
        let id = set.id;
        let mut text = format!("format = 2\n[page]\nframe = \"{id}\"\n[[section]]\ncount = 1\nsize = 6\npictures = \"{id}\"\n");
        for (usage, needed, keys) in [
            ("dots", 1, "kind = \"dot-to-dot\"\nage = 4\npicture"),
            ("colouring", 1, "kind = \"colouring\"\npicture"),
            ("counting", 2, "kind = \"look-and-find\"\nlevel = \"expert\"\npictures"),
            ("word", 4, "kind = \"match\"\npicture"),
            ("word", 4, "kind = \"wordsearch\"\nage = 6\npicture"),
            ("word", 4, "kind = \"crossword\"\nage = 7\npicture"),
            ("word", 9, "kind = \"bingo\"\npicture"),
            ("word", 4, "kind = \"sudoku\"\nsize = 4\nsymbols = \"pictures\"\npictures"),
            ("shape", 1, "size = 18\nshape"),
        ] {
            if count(usage) >= needed {
                text += &format!("[[section]]\ncount = 1\n{keys} = \"{id}\"\n");
            }
        }
        report(&text, 1);
    });
}

#[test]
fn every_shape_of_the_library_holds_a_maze() {
    let library = picture_library("en").unwrap();
    let shapes = library.pictures.iter().filter(|picture| picture.uses.contains(&"shape"));
    let ids: Vec<_> = shapes.map(|picture| picture.id).collect();
    let made = report(
        &format!("format = 2\n[[section]]\nsize = 20\ncount = {}\nshape = {ids:?}", ids.len()),
        1,
    );
    assert!(ids.len() >= 80 && made.puzzles.iter().all(|maze| maze.cells >= 40));
}

#[test]
fn words_get_their_pictures_and_those_without_one_are_named() {
    let words = "words = [\"cats\", \"Ice cream\", \"rocket\", { word = \"Rex\", clue = \"dog\" }, \"justice\"]";
    let built = build(&spec("wordsearch", &format!("{words}\nlist = \"pictures\"")));
    assert_eq!(stamps(built.document(Role::Book), 1).len(), 4);
    let text = built.text(Role::Book, 1);
    assert!(
        text.contains("justice") && !text.contains("rocket") && text.contains("(3,5)"),
        "{text}"
    );
    assert!(built.report.warnings[0].message().ends_with("printed as words: justice"));
    for keys in ["match\"\nmatch_to", "crossword\"\nclues"] {
        let spec = spec(&format!("{keys} = \"pictures"), words);
        assert_eq!(refusal(&spec, &Assets::default()).1, "these words have no picture: justice");
    }

    let crossword = build(&spec("crossword", "count = 1\nage = 7\npicture = \"zoo\""));
    let answers = json(&crossword.report)[0]["words"].as_array().unwrap().len();
    assert_eq!(stamps(crossword.document(Role::Book), 1).len(), answers);
    let card =
        build(&spec("bingo", "count = 1\nsize = 3\npicture = \"farm\"\nsquares = \"pictures\""));
    assert_eq!(stamps(card.document(Role::Book), 1).len(), 9);
}

#[test]
fn banned_words_leave_their_pictures_out() {
    let made = report(&spec("colouring", "picture = \"farm\"\nwithout = \"pig\""), 1);
    let all = pictures(&json(&made));
    assert!(all.len() == 20 && !all.iter().any(|id| id.starts_with("pig")), "{all:?}");
}

#[test]
fn pictures_may_be_chosen_in_the_plural_and_a_folder_is_explained() {
    for kind in ["dot-to-dot", "colouring"] {
        let made = report(&spec(kind, "pictures = [\"owl\", \"tractor\"]"), 1);
        assert_eq!(pictures(&json(&made)), ["owl", "tractor"]);
        for name in ["art/*.png", "art/"] {
            let (_, cause) =
                refusal(&spec(kind, &format!("picture = '{name}'")), &Assets::default());
            assert_eq!(cause, "this names a folder or a pattern, and not a picture");
        }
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
fn one_line_of_a_list_may_name_its_picture() {
    let assets =
        Assets::default().with_file("farm.txt", "cow\npig\nfarmer: tractor\nduck\nhorse\nsheep\n");
    let keys = "words = { file = \"farm.txt\" }\nlist = \"both\"";
    let built = build_with(&spec("wordsearch", keys), &assets);
    assert_eq!(stamps(built.document(Role::Book), 1).len(), 6);
    assert!(!built.text(Role::Book, 1).to_lowercase().contains("tractor"));
    assert!(built.report.warnings.is_empty(), "{:?}", built.report.warnings);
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
fn the_big_activity_book_has_the_hundred_pages_that_it_promises() {
    let built = build(include_str!("../../templates/books/big-activity.toml"));
    assert_eq!(built.document(Role::Book).get_pages().len(), 100);
}

#[test]
fn a_mistyped_ban_is_pointed_out_and_other_words_are_not() {
    let warnings = |word: &str| {
        let made = report(&spec("colouring", &format!("count = 1\nwithout = \"{word}\"")), 1);
        Vec::from_iter(made.warnings.iter().map(|warning| warning.message().to_owned()))
    };
    assert_eq!(warnings("shrak"), ["\"shrak\" does not leave out the picture \"shark\""]);
    assert_eq!(warnings("shark, sharks, witch, grave, beer"), [""; 0]);
}

#[test]
fn letters_reach_z_from_the_age_of_five() {
    let made =
        report(&spec("dot-to-dot", "age = 5\nlabels = \"letters\"\npicture = \"dolphin\""), 1);
    assert_eq!(json(&made)[0]["labels"].as_array().unwrap().last().unwrap(), "z");
}
