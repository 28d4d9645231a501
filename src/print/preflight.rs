//! Measures drawn pages against a printer's limits.
//!
//! Transparency needs no rule: the display list cannot hold it.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Limits, resolution};
use crate::diagnostic::{Diagnostic, numbered};
use crate::draw::{Colour, Item, Page, leaves};
use crate::geometry::{Rect, decimal, scale_of};

/// Allows for rounding, in points.
const SLACK: f64 = 0.01;

pub struct Preflight<'a> {
    /// Whose limits these are.
    pub printer: &'a str,
    pub limits: Limits,
    pub grey_only: bool,
    /// Whether links and bookmarks are allowed.
    pub interactive: bool,
}

/// Where things may stand on a cover.
pub struct CoverZones {
    pub text: Vec<Rect>,
    pub barcode: Rect,
    /// False where the book brings its own barcode, or its own art.
    pub keeps_barcode_clear: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Margin,
    ThinLine,
    SmallType,
    PaleTint,
    Colour,
    TintedText,
    MissingGlyph,
    Interactive,
    BlankRun,
    BlankEnd,
    LastPage,
    CoverText,
    Barcode,
}

/// A broken rule, and the measure that broke it.
type Violation = (Rule, f64);

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(SLACK, SLACK).contains_rect(inner)
}

impl Preflight<'_> {
    /// Checks a book's pages. `live` gives each page's area inside its margins.
    pub fn interior(
        &self,
        file: &str,
        pages: &[Page],
        live: impl Fn(usize) -> Rect + Sync,
    ) -> Vec<Diagnostic> {
        let each = pages.par_iter().enumerate().map(|(index, page)| {
            let mut found = self.measure(page);
            let ink = page.items.iter().filter_map(Item::ink).reduce(|a, b| a.union(b));
            if let Some(ink) = ink.filter(|&ink| !holds(live(index), ink)) {
                let over = ink - live(index);
                found.push((Rule::Margin, -over.x0.max(over.y0).max(over.x1).max(over.y1)));
            }
            found
        });
        let mut found: Vec<_> = each.collect();
        let mut first = 0;
        for run in pages.chunk_by(|a, b| a.items.is_empty() == b.items.is_empty()) {
            let (rule, most) = match first + run.len() == pages.len() {
                true => (Rule::BlankEnd, self.limits.blank_end),
                false => (Rule::BlankRun, self.limits.blank_run),
            };
            if run[0].items.is_empty() && most.is_some_and(|most| run.len() > most) {
                for page in found[first..][..run.len()].iter_mut() {
                    page.push((rule, 0.0));
                }
            }
            first += run.len();
        }
        if self.limits.last_page_blank && pages.last().is_some_and(|page| !page.items.is_empty()) {
            found[pages.len() - 1].push((Rule::LastPage, 0.0));
        }
        [self.report(file, found), self.check_resolution(file, pages)].concat()
    }

    pub fn cover(&self, page: &Page, zones: &CoverZones) -> Vec<Diagnostic> {
        let mut found = self.measure(page);
        let inks = || leaves(&page.items).filter_map(|item| Some((item, item.ink()?)));
        let mut texts = inks().filter(|(item, _)| matches!(item, Item::Text(_)));
        if texts.any(|(_, ink)| !zones.text.iter().any(|&zone| holds(zone, ink))) {
            found.push((Rule::CoverText, 0.0));
        }
        // Whatever is painted last there must be one plain fill, and hide no text.
        let there =
            || inks().filter(|(_, ink)| ink.overlaps(zones.barcode.inflate(-SLACK, -SLACK)));
        let is_plain = there().last().is_none_or(|(item, ink)| {
            holds(ink, zones.barcode)
                && matches!(item, Item::Shape(shape) if shape.stroke.is_none())
        });
        let hides_text = there().any(|(item, _)| matches!(item, Item::Text(_)));
        if zones.keeps_barcode_clear && (!is_plain || hides_text) {
            found.push((Rule::Barcode, 0.0));
        }
        let rough = self.check_resolution("cover", std::slice::from_ref(page));
        [self.report("cover", vec![found]), rough].concat()
    }

    fn check_resolution(&self, file: &str, pages: &[Page]) -> Vec<Diagnostic> {
        resolution::check(self.printer, self.limits.resolution, file, pages)
    }

    fn measure(&self, page: &Page) -> Vec<Violation> {
        let limits = &self.limits;
        let mut found = Vec::new();
        let mut check =
            |is_broken: bool, rule, measure| found.extend(is_broken.then_some((rule, measure)));
        check(page.bookmark.is_some() && !self.interactive, Rule::Interactive, 0.0);
        for item in leaves(&page.items) {
            let colours = match item {
                Item::Shape(shape) => {
                    let width = shape.stroke.map_or(f64::MAX, |stroke| stroke.width);
                    check(width < limits.line - 1e-6, Rule::ThinLine, width);
                    [shape.fill, shape.stroke.map(|stroke| stroke.colour)]
                }
                Item::Text(text) => {
                    let size = scale_of(text.at);
                    check(size < limits.type_size - 1e-6, Rule::SmallType, size);
                    let is_plain = [Colour::BLACK, Colour::WHITE].contains(&text.colour);
                    check(limits.black_text && !is_plain, Rule::TintedText, 0.0);
                    let mut glyphs = text.line.runs.iter().flat_map(|run| &run.glyphs);
                    check(glyphs.any(|glyph| glyph.id == 0), Rule::MissingGlyph, 0.0);
                    [Some(text.colour), None]
                }
                Item::Image(image) => {
                    check(self.grey_only && !image.bitmap.is_grey, Rule::Colour, 0.0);
                    [None; 2]
                }
                Item::Link(..) | Item::Group(_) => {
                    check(!self.interactive, Rule::Interactive, 0.0);
                    [None; 2]
                }
            };
            for colour in colours.into_iter().flatten() {
                let tint = colour.coverage();
                check(tint > 0.0 && tint < limits.tint - 1e-6, Rule::PaleTint, tint * 100.0);
                check(self.grey_only && !colour.is_grey(), Rule::Colour, 0.0);
            }
        }
        found
    }

    /// One message for each rule, with all its pages and the worst measure.
    fn report(&self, file: &str, found: Vec<Vec<Violation>>) -> Vec<Diagnostic> {
        let mut rules: BTreeMap<Rule, (Vec<usize>, f64)> = BTreeMap::new();
        for (number, page) in (1..).zip(found) {
            for (rule, measure) in page {
                let (pages, least) = rules.entry(rule).or_insert((Vec::new(), measure));
                pages.push(number);
                *least = least.min(measure);
            }
        }
        let describe = |(rule, (pages, least)): (Rule, (Vec<usize>, f64))| {
            let (code, cause, help) = self.explain(rule, &decimal(least.abs(), 2));
            let message = format!("{} of the {file}: {cause}", numbered("page", pages));
            Diagnostic::error(code, message).advise(help)
        };
        rules.into_iter().map(describe).collect()
    }

    fn explain(&self, rule: Rule, measure: &str) -> (&'static str, String, &'static str) {
        let who = self.printer;
        let limits = &self.limits;
        let needs = |what: &str, least: f64, unit: &str| {
            format!("{what} {measure}{unit}, and {who} needs at least {}{unit}", decimal(least, 3))
        };
        let blanks = |most: Option<usize>, place: &str| {
            format!("{who} allows at most {} blank pages {place}", most.unwrap_or(0))
        };
        let roomier = "use a larger page, smaller margins or fewer puzzles to a page";
        let shorten = "shorten the cover's text";
        let fill = "remove blank pages, or put something on them";
        match rule {
            Rule::Margin => {
                ("ink-in-margin", format!("ink reaches {measure} pt into the margin"), roomier)
            }
            Rule::ThinLine => {
                ("thin-line", needs("a line is", limits.line, " pt"), "use heavier lines")
            }
            Rule::SmallType => ("small-type", needs("type is", limits.type_size, " pt"), roomier),
            Rule::PaleTint => (
                "pale-tint",
                needs("a tint is", limits.tint * 100.0, "%"),
                "darken the theme's palest colour",
            ),
            Rule::Colour => (
                "colour-ink",
                "there is colour in a black-and-white book".to_owned(),
                "use only greys in the theme's [grey] table, or set colour = true",
            ),
            Rule::TintedText => {
                ("tinted-text", format!("{who} needs text in solid black"), "make it black")
            }
            Rule::MissingGlyph => (
                "missing-character",
                "the font has no glyph for some of the text".to_owned(),
                "set `font` to a .ttf or .otf file that has it",
            ),
            Rule::Interactive => (
                "interactive",
                format!("{who} allows no links or bookmarks"),
                "set printer = \"screen\"",
            ),
            Rule::BlankRun => ("blank-pages", blanks(limits.blank_run, "in a row"), fill),
            Rule::BlankEnd => ("blank-pages", blanks(limits.blank_end, "at the end"), fill),
            Rule::LastPage => {
                ("last-page", format!("{who} needs a blank last page"), "add a blank page")
            }
            Rule::CoverText => {
                ("cover-text", "text is too near a cut or a fold".to_owned(), shorten)
            }
            Rule::Barcode => ("barcode", "the barcode's area is not clear".to_owned(), shorten),
        }
    }
}
