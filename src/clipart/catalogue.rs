//! Each picture of the library, and what it is good for.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, OnceLock};

use super::drawings::{self, LineArt, Sketch};
use super::text::{Index, fields, rows, translation};
use crate::draw::{Colour, Picture};
use crate::locale::Locale;

/// What a picture may be drawn for, besides standing as a small picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// A child would give it one name, so it can stand for a word.
    Word,
    /// It is one thing, and is still known when it is turned.
    Counting,
    Colouring,
    Dots,
    /// Its outline alone is known, and is fat enough to hold a puzzle.
    Shape,
    /// It has been drawn in black and white cells.
    Nonogram,
}

impl Usage {
    pub const ALL: [Self; 6] =
        [Self::Word, Self::Counting, Self::Colouring, Self::Dots, Self::Shape, Self::Nonogram];

    /// Its name in the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Counting => "counting",
            Self::Colouring => "colouring",
            Self::Dots => "dots",
            Self::Shape => "shape",
            Self::Nonogram => "nonogram",
        }
    }
}

/// One picture. Its drawings have 1000 units on their longer side, and are read when first needed.
pub struct ClipArt {
    /// What a spec calls it.
    pub id: &'static str,
    /// Pictures that are easily taken for each other share this. It is empty for the others.
    pub family: &'static str,
    sets: &'static str,
    usages: &'static str,
    dots: &'static str,
    tint: &'static str,
    names: &'static str,
    picture: OnceLock<Picture>,
    line_art: OnceLock<Option<LineArt>>,
    sketch: OnceLock<Option<Arc<Sketch>>>,
}

impl std::fmt::Debug for ClipArt {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.id)
    }
}

static ALL: LazyLock<Vec<ClipArt>> = LazyLock::new(|| {
    let names = Index::from_iter(rows("names"));
    let read = |(id, rest)| {
        let [tint, sets, family, usages, dots] = fields(rest);
        ClipArt {
            id,
            family,
            sets,
            usages,
            dots,
            tint,
            names: names.get(id).copied().unwrap_or(""),
            picture: OnceLock::new(),
            line_art: OnceLock::new(),
            sketch: OnceLock::new(),
        }
    };
    rows("catalogue").map(read).collect()
});

impl ClipArt {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        static BY_ID: LazyLock<HashMap<&str, &ClipArt>> =
            LazyLock::new(|| ALL.iter().map(|art| (art.id, art)).collect());
        BY_ID.get(id).copied()
    }

    /// Finds a picture by its id, or else by its name in the book's language. `spelled` gives the
    /// form in which names are compared.
    pub fn find(typed: &str, locale: Locale, spelled: fn(&str) -> String) -> Option<&'static Self> {
        let typed = spelled(typed);
        let by_name = || ALL.iter().find(|art| spelled(art.name(locale)) == typed);
        Self::with_id(&typed).or_else(by_name)
    }

    pub fn name(&self, locale: Locale) -> &'static str {
        translation(self.names, locale)
    }

    /// The sets that it is in. The first is its own.
    pub fn sets(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.sets.split(' ')
    }

    pub fn suits(&self, usage: Usage) -> bool {
        self.usages.split(' ').any(|name| name == usage.name())
    }

    /// The fewest dots that still show it, and the most that its outline has room for.
    pub fn dots(&self) -> Option<RangeInclusive<usize>> {
        let (fewest, most) = self.dots.split_once('-')?;
        Some(fewest.parse().ok()?..=most.parse().ok()?)
    }

    pub fn tint(&self) -> Colour {
        let [_, red, green, blue] =
            u32::from_str_radix(self.tint, 16).unwrap_or(u32::MAX).to_be_bytes();
        Colour([red, green, blue])
    }

    /// Returns it as a small picture: black ink, on its tint or in grey books on white.
    pub fn picture(&self) -> &Picture {
        self.picture.get_or_init(|| drawings::picture(self.id, self.tint()))
    }

    /// Returns it in even lines with no solid black, if it suits colouring.
    pub fn line_art(&self) -> Option<&LineArt> {
        self.line_art.get_or_init(|| drawings::line_art(self.id)).as_ref()
    }

    /// Lists its drawings in cells, each as its longer side and its rows.
    pub fn pixels(&self) -> impl Iterator<Item = (usize, &'static str)> + use<> {
        drawings::pixels(self.id)
    }

    /// Returns its outline apart from its details, if it suits dots or a shape.
    pub fn sketch(&self) -> Option<&Arc<Sketch>> {
        self.sketch.get_or_init(|| drawings::sketch(self.id).map(Arc::new)).as_ref()
    }
}
