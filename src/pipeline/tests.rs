//! Checks of composed pages that need the display list.

use rayon::prelude::*;

use super::*;
use crate::assets::{Assets, Shelf};
use crate::diagnostic::Error;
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
        for (number, page) in (1..).zip(&edition.printing.files[0].pages) {
            assert_eq!(overlaps(page), [""; 0], "{language} {theme} {size}, page {number}");
        }
    });
}

#[test]
fn the_overlap_check_catches_a_moved_label() {
    let book =
        Book::parse("spec", "[[section]]\ncount = 1\nsize = 30", &Assets::default()).unwrap();
    let mut page = book.build(&Options::default()).unwrap().printing.files[0].pages[0].clone();
    let title = page.items.iter().find(|item| matches!(item, Item::Text(_))).unwrap().clone();
    page.items.extend([200.0, 3.0].map(|down| title.transformed(Affine::translate((0.0, down)))));
    assert_eq!(overlaps(&page).len(), 2);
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
    for code in Shelf::LANGUAGES.names() {
        assert_eq!(blanks(code), blanks("en"), "{code}");
    }
}
