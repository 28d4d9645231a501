//! The library's files, whose lines have fields between bars.

use std::collections::HashMap;

use kurbo::{BezPath, PathEl};

use crate::assets::Shelf;
use crate::draw::{Path, Step};
use crate::locale::Locale;

/// The order in which a line gives its translations. British English is empty where it is the same.
const LANGUAGES: [&str; 8] = ["en", "en-GB", "de", "es", "fr", "it", "nl", "pt"];
const BRITISH: usize = 1;

/// A file's lines, each as its first field and the rest.
pub type Index = HashMap<&'static str, &'static str>;

/// Returns each line of a file as its first field and the rest.
pub fn rows(file: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let lines = Shelf::PICTURES.get(file).unwrap_or_default().lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('|'))
}

/// Returns the first fields of a line. The last of them holds all the rest.
pub fn fields<const COUNT: usize>(line: &'static str) -> [&'static str; COUNT] {
    let mut fields = line.splitn(COUNT, '|');
    std::array::from_fn(|_| fields.next().unwrap_or(""))
}

pub fn translation(texts: &'static str, locale: Locale) -> &'static str {
    let texts = fields::<{ LANGUAGES.len() }>(texts);
    if locale.is_british && !texts[BRITISH].is_empty() {
        return texts[BRITISH];
    }
    texts[LANGUAGES.iter().position(|code| *code == locale.language).unwrap_or(0)]
}

/// Reads built-in SVG path data.
pub fn path_of(data: &str) -> Path {
    let mut path = Path::default();
    for element in BezPath::from_svg(data).expect("built-in paths are tested") {
        match element {
            PathEl::MoveTo(to) => path.push(Step::Move(to)),
            PathEl::LineTo(to) => path.push(Step::Line(to)),
            PathEl::QuadTo(control, to) => path.bend(control, to),
            PathEl::CurveTo(first, second, to) => path.push(Step::Curve(first, second, to)),
            PathEl::ClosePath => path.push(Step::Close),
        }
    }
    path
}
