//! The built-in pictures that have a name in every language.

use crate::assets::Shelf;

/// The languages of the file's columns, after the first.
const COLUMNS: [&str; 7] = ["en", "de", "es", "fr", "it", "nl", "pt"];

/// Lists each picture with what it is called in a language.
pub fn named_pictures(language: &str) -> Vec<(&'static str, &'static str)> {
    let column = COLUMNS.iter().position(|code| *code == language).unwrap_or(0);
    let lines = Shelf::PICTURE_NAMES.get("pictures").unwrap_or_default().lines();
    let named = |line: &'static str| {
        let (picture, names) = line.split_once('|')?;
        Some((picture, names.split('|').nth(column)?))
    };
    lines.filter(|line| !line.starts_with('#')).filter_map(named).collect()
}
