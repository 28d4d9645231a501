//! A spec as it was read.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cover, Isbn, Matter, PageSetup, PrintSetup, Section, Series, Solutions, Worksheet};
use crate::diagnostic::{Location, Noun};
use crate::needs::Needs;
use crate::puzzles::{KINDS, Kind, Pupil};
use crate::read::Taken;
use crate::spec_format::SpecFormat;
use crate::style::{Canvas, Medium, Style};

#[derive(Debug)]
pub struct Spec {
    /// The spec file as a whole.
    pub location: Location,
    pub format: SpecFormat,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub seed: Option<u64>,
    pub series: Series,
    pub isbn: Option<Isbn>,
    pub page: PageSetup,
    pub print: PrintSetup,
    pub style: Style,
    /// The styles of the pupils who have needs.
    pub(super) pupil_styles: BTreeMap<Needs, Style>,
    pub matter: Matter,
    pub sections: Vec<Section>,
    /// The lists and the single words that its sections took.
    pub taken: Taken,
    pub solutions: Solutions,
    pub worksheet: Option<Worksheet>,
    pub cover: Option<Cover>,
}

/// Returns the kind of these sections, if they all have the same.
pub fn common_kind<'a>(
    sections: impl IntoIterator<Item = &'a Section>,
) -> Option<&'static dyn Kind> {
    let mut kinds = sections.into_iter().map(|section| section.kind);
    let first = kinds.next()?;
    kinds.all(|kind| kind.name() == first.name()).then_some(first)
}

/// Returns each kind of these sections once, in the order of first use.
fn kinds_of(sections: &[Section]) -> Vec<&'static dyn Kind> {
    let mut kinds: Vec<&dyn Kind> = Vec::new();
    for section in sections {
        if kinds.iter().all(|kind| kind.name() != section.kind.name()) {
            kinds.push(section.kind);
        }
    }
    kinds
}

impl Spec {
    /// Returns each of the book's kinds of puzzle once, in the order of first use.
    pub fn kinds(&self) -> Vec<&'static dyn Kind> {
        kinds_of(&self.sections)
    }

    /// Returns the kind that the book's ornaments are modelled on.
    pub fn first_kind(&self) -> &'static dyn Kind {
        self.sections.first().map_or(KINDS[0], |section| section.kind)
    }

    /// Returns the first section of each kind, which speaks for it in rules and ornaments.
    pub fn leading_sections(&self) -> Vec<&Section> {
        let first = |kind: &dyn Kind| {
            self.sections.iter().find(|section| section.kind.name() == kind.name())
        };
        self.kinds().into_iter().filter_map(first).collect()
    }

    /// In a book of several kinds, the rules of each stand before its first puzzle.
    pub fn has_rules_by_kind(&self) -> bool {
        self.format > SpecFormat::FIRST && self.worksheet.is_none() && self.kinds().len() > 1
    }

    /// Returns what messages call one of the book's puzzles.
    pub fn noun(&self) -> Noun {
        common_kind(&self.sections).map_or("puzzle".into(), Kind::noun)
    }

    /// Returns a phrase, worded for the book's kind of puzzle if it has only one.
    pub fn phrase(&self, name: &str) -> &str {
        self.style.words.about(common_kind(&self.sections).map(Kind::name), name)
    }

    pub fn shown_title(&self) -> &str {
        self.title.as_deref().unwrap_or_else(|| self.phrase("title"))
    }

    pub fn pupil(&self, set: usize) -> Option<&Pupil> {
        self.worksheet.as_ref()?.pupils.get(set)
    }

    pub fn needs(&self, set: usize) -> Needs {
        self.pupil(set).map_or(Needs::NONE, |pupil| pupil.needs)
    }

    /// Names the pupils of these sets, unless they are the whole class.
    pub fn names_unless_all(&self, sets: &BTreeSet<usize>) -> String {
        let class_size = self.worksheet.as_ref().map_or(0, |sheet| sheet.pupils.len());
        let pupils =
            sets.iter().filter_map(|&set| self.pupil(set)).filter(|pupil| !pupil.name.is_empty());
        let names: Vec<_> = pupils.map(|pupil| pupil.name.as_str()).collect();
        if names.len() < class_size { names.join(", ") } else { String::new() }
    }

    /// Names the pupils who have these needs, and the needs.
    pub fn names_with(&self, needs: Needs) -> String {
        let pupils = self.worksheet.iter().flat_map(|sheet| &sheet.pupils);
        let names = pupils.filter(|pupil| pupil.needs == needs).map(|pupil| pupil.name.as_str());
        let need = if needs.has_large_print { "large print" } else { "dyslexia" };
        format!("{} ({need})", Vec::from_iter(names).join(", "))
    }

    /// Lists the book's style, and then those of the pupils who have needs.
    pub fn styles(&self) -> impl Iterator<Item = &Style> {
        std::iter::once(&self.style).chain(self.pupil_styles.values())
    }

    pub fn style_for(&self, needs: Needs) -> &Style {
        self.pupil_styles.get(&needs).unwrap_or(&self.style)
    }

    /// Returns the style of the pages of solutions.
    pub fn key_style(&self) -> &Style {
        self.solutions.small_style.as_ref().unwrap_or(&self.style)
    }

    pub fn has_halves(&self) -> bool {
        self.worksheet.as_ref().is_some_and(|sheet| sheet.has_halves)
    }

    /// Returns an empty page of this book.
    pub fn canvas(&self) -> Canvas<'_> {
        self.canvas_in(&self.style)
    }

    pub fn canvas_in<'a>(&self, style: &'a Style) -> Canvas<'a> {
        let limits = self.print.limits();
        let medium = Medium {
            black_text: limits.black_text,
            min_tint: limits.tint,
            for_copier: self.worksheet.is_some(),
            for_screen: self.print.for_screen,
            needs_sharp_photos: limits.resolution > 0.0,
        };
        Canvas::new(style, medium, &self.location)
    }
}
