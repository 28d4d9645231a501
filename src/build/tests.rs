//! Checks of composed pages that need the display list.

use rayon::prelude::*;

use super::*;
use crate::assets::Shelf;
use crate::draw::{Item, Page, raster};
use crate::geometry::{Affine, Rect};

const EVERYTHING: &str = r#"
[matter]
copyright = true
belongs_to = true
how_to_play = true
contents = true
section_openers = true
tracker = true
certificate = true
[[insert]]
title = "Thank you for puzzling with us"
text = "We hope that you had fun."
[[section]]
title = "A rather long name for the first section"
count = 4
size = 12
grid = ["square", "circle", "weave", "hex"]
shape = ["none", "none", "none", "star"]
difficulty = "any"
[[section]]
count = 4
per_page = 4
size = 10
grid = ["hex", "circle", "organic", "square"]
shape = ["none", "none", "none", "heart"]
difficulty = "any"
[[section]]
count = 4
per_page = 4
size = "4x4"
trail = { count_by = 3 }
difficulty = "any"
"#;

/// Each text or picture that has anything but a plain ground beneath or over it.
fn overlaps(page: &Page) -> Vec<String> {
    const ZOOM: f64 = 2.0;
    let is_subject = |item: &Item| matches!(item, Item::Text(_) | Item::Group(_));
    let (subjects, rest): (Vec<_>, Vec<_>) = page.items.iter().cloned().partition(is_subject);
    let size = [page.size.width, page.size.height].map(|side| (side * ZOOM) as usize);
    let ground = raster::render(&rest, Affine::scale(ZOOM), size, true);
    let inks: Vec<Rect> = subjects.iter().filter_map(Item::ink).collect();
    let is_hit = |at: usize| {
        let area = inks[at].scale_from_origin(ZOOM).round();
        let rows = (area.y0 as usize..area.y1 as usize)
            .map(|y| &ground.rgba[y * ground.width..][area.x0 as usize..area.x1 as usize]);
        let shades: Vec<_> = rows.flatten().map(|pixel| pixel[1]).collect();
        shades.iter().any(|shade| shade.abs_diff(shades[0]) > 60)
            || inks[..at].iter().any(|other| other.intersect(inks[at]).area() > 0.01)
    };
    let name = |at: usize| {
        if let Item::Text(text) = &subjects[at] {
            text.line.text.clone()
        } else {
            "a picture".to_owned()
        }
    };
    (0..inks.len()).filter(|&at| is_hit(at)).map(name).collect()
}

/// Margins are measured by preflight, which would fail the build.
#[test]
fn nothing_overlaps_in_any_language_or_theme() {
    let mut cases = Vec::new();
    for (row, language) in Shelf::LANGUAGES.names().into_iter().enumerate() {
        for (column, theme) in Shelf::THEMES.names().into_iter().enumerate() {
            // Every wording meets the tightest page; the roomier two take turns.
            cases.extend(
                ["a5", ["letter", "square"][(row + column) % 2]]
                    .map(|size| (language, theme, size)),
            );
        }
    }
    cases.par_iter().for_each(|(language, theme, size)| {
        let spec = format!(
            "[book]\ntitle = \"The Very Long and Winding Book of Mazes\"\nsubtitle = \"Qj\"\nauthor = \"Example Press\"\n\
             language = \"{language}\"\n[page]\nsize = \"{size}\"\n[style]\ntheme = \"{theme}\"\n{EVERYTHING}"
        );
        let fail = |error: Error| -> ! { panic!("{language} {theme} {size}: {error}") };
        let book = Book::parse("spec", spec, &Assets::default()).unwrap_or_else(|error| fail(error));
        let edition = book.build(&Options::default()).unwrap_or_else(|error| fail(error));
        for (number, page) in (1..).zip(&edition.files[0].1) {
            assert_eq!(overlaps(page), [""; 0], "{language} {theme} {size}, page {number}");
        }
    });
}

#[test]
fn the_overlap_check_catches_a_moved_label() {
    let book =
        Book::parse("spec", "[[section]]\ncount = 1\nsize = 30", &Assets::default()).unwrap();
    let mut page = book.build(&Options::default()).unwrap().files[0].1[0].clone();
    let title = page.items.iter().find(|item| matches!(item, Item::Text(_))).unwrap().clone();
    page.items.extend([200.0, 3.0].map(|down| title.transformed(Affine::translate((0.0, down)))));
    assert_eq!(overlaps(&page).len(), 2);
}

/// Reads the tokens that lie under the drawn route of each solution, in the route's order.
#[test]
fn each_trail_reads_back_off_the_drawn_route() {
    use crate::geometry::{distance, distance_squared_to};
    let trails = [
        ("word = \"ÉLÉPHANT\"", "É L É P H A N T"),
        ("count_by = 3, start = 12", "12 15 18 21 24 27 30 33 36 39"),
    ];
    for ((grid, _), (trail, answer)) in
        crate::maze::Grid::ALL.into_iter().flat_map(|grid| trails.map(|trail| (grid, trail)))
    {
        let spec = format!(
            "[[section]]\ncount = 3\nsize = 14\ngrid = \"{grid}\"\nshape = [\"none\", \"heart\"]\ndifficulty = \"any\"\ntrail = {{ {trail} }}"
        );
        let book = Book::parse("spec", spec, &Assets::default()).unwrap();
        let edition = book.build(&Options::default().seed(5)).unwrap();
        for ((maze, puzzle), solution) in
            edition.mazes.iter().zip(&edition.puzzles).zip(&edition.solutions)
        {
            let texts = |page: usize| {
                edition.files[0].1[page].items.iter().filter_map(|item| match item {
                    Item::Text(text) => Some((text.line.text.as_str(), item.ink()?.center())),
                    _ => None,
                })
            };
            let route = maze.figure.route.transformed(puzzle.at).flattened(1.0).concat();
            let area = puzzle.at.transform_rect_bbox(maze.figure.bounds);
            let tokens: Vec<_> = texts(puzzle.page)
                .filter(|(text, at)| area.contains(*at) && text.chars().count() < 4)
                .collect();
            let mut read: Vec<&(&str, _)> = Vec::new();
            for pair in route.windows(2) {
                let mut passed: Vec<_> = tokens
                    .iter()
                    .filter(|(_, at)| distance_squared_to([pair[0], pair[1]], *at) < 1.0)
                    .collect();
                passed.sort_by(|a, b| distance(pair[0], a.1).total_cmp(&distance(pair[0], b.1)));
                read.extend(passed);
            }
            read.dedup();
            assert_eq!(
                Vec::from_iter(read.iter().map(|token| token.0)).join(" "),
                answer,
                "{grid}"
            );
            assert!(tokens.len() >= read.len() + 3, "{grid}: too few wrong tokens");
            assert!(
                Vec::from_iter(texts(solution.page).map(|text| text.0)).join(" ").contains(answer),
                "{grid}"
            );
        }
    }
}

#[test]
fn every_language_has_every_phrase_with_the_same_blanks() {
    let blanks = |code: &str| {
        let file: toml::Table = Shelf::LANGUAGES.get(code).unwrap().parse().unwrap();
        let phrase = |(name, text): (&String, &toml::Value)| {
            let names = text
                .as_str()
                .unwrap()
                .split('{')
                .skip(1)
                .map(|rest| rest.split('}').next().unwrap().to_owned());
            (name.clone(), std::collections::BTreeSet::from_iter(names))
        };
        Vec::from_iter(file["words"].as_table().unwrap().iter().map(phrase))
    };
    assert_eq!(Shelf::LANGUAGES.names(), ["de", "en", "es", "fr", "it", "nl", "pt"]);
    Shelf::LANGUAGES
        .names()
        .into_iter()
        .for_each(|code| assert_eq!(blanks(code), blanks("en"), "{code}"));
}
