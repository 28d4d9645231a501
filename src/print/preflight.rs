//! Measures drawn pages against a printer's limits.
//!
//! Transparency needs no rule: the display list cannot hold it.

use std::collections::BTreeMap;

use super::{Limits, resolution};
use crate::diagnostic::{Diagnostic, numbered};
use crate::draw::{Colour, Item, Page, leaves};
use crate::geometry::{Rect, decimal, scale_of};
use crate::parallel;

/// The allowance for rounding in positions, in points.
const SLACK: f64 = 0.01;
/// The allowance for rounding when a width, a size or a tint is compared with its limit.
const EPSILON: f64 = 1e-6;

pub struct Preflight<'a> {
    /// The name of the printer whose limits these are.
    pub printer: &'a str,
    pub limits: Limits,
    pub grey_only: bool,
    /// Whether links and bookmarks are allowed.
    pub interactive: bool,
}

/// Where things may stand on a cover.
pub struct CoverZones {
    /// Each line of text must lie within one of these areas.
    pub text: Vec<Rect>,
    pub barcode: Rect,
    /// Whether the barcode's area must be clear. It need not be if the book brings its own barcode
    /// or its own art.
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

/// A broken rule, and the measure that broke it. A lower measure is worse, so the depth of ink in a
/// margin is negative. A rule that has no measure gives 0.
type Violation = (Rule, f64);

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(SLACK, SLACK).contains_rect(inner)
}

/// Whether the last thing painted in the barcode's area is one plain fill that covers it, and no
/// text lies in the area.
fn is_barcode_clear(page: &Page, barcode: Rect) -> bool {
    let area = barcode.inflate(-SLACK, -SLACK);
    let in_area = || inked_items(page).filter(|(_, ink)| ink.overlaps(area));
    let is_plain = in_area().last().is_none_or(|(item, ink)| {
        holds(ink, barcode) && matches!(item, Item::Shape(shape) if shape.stroke.is_none())
    });
    let hides_text = in_area().any(|(item, _)| matches!(item, Item::Text(_)));
    is_plain && !hides_text
}

/// Returns each item that leaves ink, with the bounds of that ink.
fn inked_items(page: &Page) -> impl Iterator<Item = (&Item, Rect)> {
    leaves(&page.items).filter_map(|item| Some((item, item.ink()?)))
}

impl Preflight<'_> {
    /// Checks a book's pages. `live` gives each page's area inside its margins.
    pub fn interior(
        &self,
        file: &str,
        pages: &[Page],
        live: impl Fn(usize) -> Rect + Sync,
    ) -> Vec<Diagnostic> {
        let check_page = |index: usize| {
            let page = &pages[index];
            let mut violations = self.measure(page);
            let ink = page.items.iter().filter_map(Item::ink).reduce(|a, b| a.union(b));
            if let Some(ink) = ink
                && !holds(live(index), ink)
            {
                let over = ink - live(index);
                violations.push((Rule::Margin, -over.x0.max(over.y0).max(over.x1).max(over.y1)));
            }
            violations
        };
        let mut by_page = parallel::map_indices(pages.len(), &check_page);
        self.check_blank_pages(pages, &mut by_page);
        [self.report(file, by_page), self.check_resolution(file, pages)].concat()
    }

    /// Adds the violations of the rules on blank pages to each page's list in `by_page`.
    fn check_blank_pages(&self, pages: &[Page], by_page: &mut [Vec<Violation>]) {
        let mut start = 0;
        for run in pages.chunk_by(|a, b| a.items.is_empty() == b.items.is_empty()) {
            let end = start + run.len();
            let (rule, max_blanks) = if end == pages.len() {
                (Rule::BlankEnd, self.limits.blank_end)
            } else {
                (Rule::BlankRun, self.limits.blank_run)
            };
            if run[0].items.is_empty() && max_blanks.is_some_and(|max| run.len() > max) {
                for violations in &mut by_page[start..end] {
                    violations.push((rule, 0.0));
                }
            }
            start = end;
        }
        if self.limits.last_page_blank && pages.last().is_some_and(|page| !page.items.is_empty()) {
            by_page[pages.len() - 1].push((Rule::LastPage, 0.0));
        }
    }

    pub fn cover(&self, page: &Page, zones: &CoverZones) -> Vec<Diagnostic> {
        let mut violations = self.measure(page);
        let mut texts = inked_items(page).filter(|(item, _)| matches!(item, Item::Text(_)));
        if texts.any(|(_, ink)| !zones.text.iter().any(|&zone| holds(zone, ink))) {
            violations.push((Rule::CoverText, 0.0));
        }
        if zones.keeps_barcode_clear && !is_barcode_clear(page, zones.barcode) {
            violations.push((Rule::Barcode, 0.0));
        }
        let coarse_pictures = self.check_resolution("cover", std::slice::from_ref(page));
        [self.report("cover", vec![violations]), coarse_pictures].concat()
    }

    fn check_resolution(&self, file: &str, pages: &[Page]) -> Vec<Diagnostic> {
        resolution::check(self.printer, self.limits.resolution, file, pages)
    }

    /// Checks the rules that apply to a cover and to a book's pages alike.
    fn measure(&self, page: &Page) -> Vec<Violation> {
        let mut violations = Vec::new();
        let mut check = |is_broken: bool, rule, measure| {
            if is_broken {
                violations.push((rule, measure));
            }
        };
        check(page.bookmark.is_some() && !self.interactive, Rule::Interactive, 0.0);
        self.measure_items(&page.items, &mut check);
        violations
    }

    fn measure_items(&self, items: &[Item], check: &mut impl FnMut(bool, Rule, f64)) {
        let limits = &self.limits;
        for item in leaves(items) {
            let colours = match item {
                Item::Shape(shape) => {
                    let width = shape.stroke.map_or(f64::MAX, |stroke| stroke.width);
                    check(width < limits.line - EPSILON, Rule::ThinLine, width);
                    [shape.fill, shape.stroke.map(|stroke| stroke.colour)]
                }
                Item::Text(text) => {
                    let size = scale_of(text.transform);
                    check(size < limits.type_size - EPSILON, Rule::SmallType, size);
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
                Item::Stamp(stamp) => {
                    self.measure_items(&stamp.placed(), check);
                    [None; 2]
                }
                Item::Link(..) | Item::Group(_) => {
                    check(!self.interactive, Rule::Interactive, 0.0);
                    [None; 2]
                }
            };
            for colour in colours.into_iter().flatten() {
                let tint = colour.coverage();
                check(tint > 0.0 && tint < limits.tint - EPSILON, Rule::PaleTint, tint * 100.0);
                check(self.grey_only && !colour.is_grey(), Rule::Colour, 0.0);
            }
        }
    }

    /// Returns one diagnostic for each broken rule, with all its pages and the worst measure.
    fn report(&self, file: &str, by_page: Vec<Vec<Violation>>) -> Vec<Diagnostic> {
        let mut rules: BTreeMap<Rule, (Vec<usize>, f64)> = BTreeMap::new();
        for (number, violations) in (1..).zip(by_page) {
            for (rule, measure) in violations {
                let (pages, worst) = rules.entry(rule).or_insert((Vec::new(), measure));
                pages.push(number);
                *worst = worst.min(measure);
            }
        }
        let describe = |(rule, (pages, worst)): (Rule, (Vec<usize>, f64))| {
            let (code, cause, help) = self.explain(rule, &decimal(worst.abs(), 2));
            let message = format!("{} of the {file}: {cause}", numbered("page", pages));
            Diagnostic::error(code, message).advise(help)
        };
        rules.into_iter().map(describe).collect()
    }

    /// Returns the code, the cause and the advice for a broken rule.
    fn explain(&self, rule: Rule, measure: &str) -> (&'static str, String, &'static str) {
        let printer = self.printer;
        let limits = &self.limits;
        let needs = |what: &str, min: f64, unit: &str| {
            format!(
                "{what} {measure}{unit}, and {printer} needs at least {}{unit}",
                decimal(min, 3)
            )
        };
        let blanks = |max: Option<usize>, place: &str| {
            format!("{printer} allows at most {} blank pages {place}", max.unwrap_or(0))
        };
        let make_room = "use a larger page, smaller margins or fewer puzzles to a page";
        let shorten = "shorten the cover's text";
        let fill = "remove blank pages, or put something on them";
        match rule {
            Rule::Margin => {
                ("ink-in-margin", format!("ink reaches {measure} pt into the margin"), make_room)
            }
            Rule::ThinLine => {
                ("thin-line", needs("a line is", limits.line, " pt"), "use heavier lines")
            }
            Rule::SmallType => ("small-type", needs("type is", limits.type_size, " pt"), make_room),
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
                ("tinted-text", format!("{printer} needs text in solid black"), "make it black")
            }
            Rule::MissingGlyph => (
                "missing-character",
                "the font has no glyph for some of the text".to_owned(),
                "set `font` to a .ttf or .otf file that has it",
            ),
            Rule::Interactive => (
                "interactive",
                format!("{printer} allows no links or bookmarks"),
                "set printer = \"screen\"",
            ),
            Rule::BlankRun => ("blank-pages", blanks(limits.blank_run, "in a row"), fill),
            Rule::BlankEnd => ("blank-pages", blanks(limits.blank_end, "at the end"), fill),
            Rule::LastPage => {
                ("last-page", format!("{printer} needs a blank last page"), "add a blank page")
            }
            Rule::CoverText => {
                ("cover-text", "text is too near a cut or a fold".to_owned(), shorten)
            }
            Rule::Barcode => ("barcode", "the barcode's area is not clear".to_owned(), shorten),
        }
    }
}
