//! Checks of composed pages that need the display list.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::overlap::overlaps;
use crate::assets::{Assets, Shelf};
use crate::diagnostic::Error;
use crate::draw::Item;
use crate::geometry::Affine;
use crate::pipeline::{Book, Options};
use crate::read::blanks;
use crate::spec_format::SpecFormat;
use crate::style::Language;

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
            assert_eq!(overlaps(page, false), [""; 0], "{language} {theme} {size}, page {number}");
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
    assert_eq!(overlaps(&page, false).len(), 2);
}

#[test]
fn every_language_has_every_phrase_with_the_same_blanks() {
    let phrases = |code: &str, is_formal: bool| {
        let locale = Language::find(code, SpecFormat::NEWEST).unwrap();
        let phrase = |(name, text): (String, String)| {
            (name, BTreeSet::from_iter(blanks(&text).map(str::to_owned)))
        };
        Vec::from_iter(Language::phrases(locale, is_formal).into_iter().map(phrase))
    };
    assert_eq!(Shelf::LANGUAGES.names(), ["de", "en", "es", "fr", "it", "nl", "pt"]);
    for code in Language::codes() {
        for is_formal in [false, true] {
            assert_eq!(phrases(code, is_formal), phrases("en", false), "{code}");
        }
    }
}
