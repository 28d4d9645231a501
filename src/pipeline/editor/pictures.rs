//! The library of pictures, for choosing among them.

use serde::Serialize;

use crate::clipart::{ClipArt, PictureSet, Usage};
use crate::draw::Page;
use crate::geometry::Size;
use crate::locale::Locale;
use crate::output::svg;
use crate::read::Named;
use crate::spec_format::SpecFormat;
use crate::style::Language;

const THUMBNAIL: Size = Size::new(100.0, 100.0);

/// All that there is to choose from.
#[derive(Serialize)]
pub struct PictureLibrary {
    /// The sets, in the order in which to show them.
    pub sets: Vec<SetEntry>,
    /// The pictures, set by set.
    pub pictures: Vec<PictureEntry>,
}

/// A set of pictures.
#[derive(Serialize)]
pub struct SetEntry {
    /// What a spec calls it.
    pub id: &'static str,
    /// What a book calls it.
    pub title: &'static str,
}

/// A picture.
#[derive(Serialize)]
pub struct PictureEntry {
    /// What a spec calls it.
    pub id: &'static str,
    /// What a child calls it.
    pub name: &'static str,
    /// The sets that it is in, with its own first.
    pub sets: Vec<&'static str>,
    /// What it suits.
    pub uses: Vec<&'static str>,
    /// The fewest dots that it can have, and the most.
    pub dots: Option<[usize; 2]>,
}

fn locale(language: &str) -> Option<Locale> {
    Language::find(language, SpecFormat::NEWEST)
}

/// Returns the library with its names in a language, unless there is no such language.
pub fn picture_library(language: &str) -> Option<PictureLibrary> {
    let locale = locale(language)?;
    let set = |set: &PictureSet| SetEntry { id: set.id, title: set.title(locale) };
    let picture = |art: &ClipArt| PictureEntry {
        id: art.id,
        name: art.name(locale),
        sets: art.sets().collect(),
        uses: Usage::ALL.into_iter().filter(|&usage| art.suits(usage)).map(Usage::name).collect(),
        dots: art.dots().map(|dots| [*dots.start(), *dots.end()]),
    };
    Some(PictureLibrary {
        sets: PictureSet::all().iter().map(set).collect(),
        pictures: ClipArt::all().iter().map(picture).collect(),
    })
}

/// Returns the id of the picture or the set that a spec means by a name.
pub fn picture_id(typed: &str, language: &str) -> Option<&'static str> {
    Some(match Named::find(typed, locale(language)?)? {
        Named::One(art) => art.id,
        Named::Set(set) => set.id,
    })
}

/// Draws a picture of the library in a square, in colour.
pub fn picture_svg(id: &str) -> Option<String> {
    let picture = ClipArt::with_id(id)?.picture().placed(THUMBNAIL.to_rect().inflate(-3.0, -3.0));
    String::from_utf8(svg::page(&Page::new(THUMBNAIL, vec![picture])).ok()?).ok()
}
