//! Checks a plan against a print-on-demand service's rules for margins, trims and page counts.

use super::crowding::Crowding;
use super::{Content, Plan, pages};
use crate::diagnostic::{Diagnostic, counted};
use crate::geometry::{INCH, decimal, inches};
use crate::print::Notice;
use crate::spec::{Hand, Margin, RunningOrder, Section, Spec};

/// No page holds more puzzles than this.
const MAX_PUZZLES_PER_PAGE: usize = 6;
/// A margin may fall short by this many points, which allows for rounding between units.
const MARGIN_TOLERANCE: f64 = 1e-6;

/// A spine that is copied from a printer's calculator may be rounded to a hundredth of an inch.
const SPINE_TOLERANCE: f64 = 0.01 * INCH;

/// What a printer asks of the margin on one side of the page.
struct MarginRule<'a> {
    side: &'a str,
    given: Option<&'a Margin>,
    min_length: f64,
    /// The words that say when the rule applies, such as " with bleed".
    when: &'a str,
}

impl MarginRule<'_> {
    fn check(&self, printer: &str) -> Option<Diagnostic> {
        let Self { side, given, min_length, when } = *self;
        let given = given.filter(|given| given.length < min_length - MARGIN_TOLERANCE)?;
        let cause = format!(
            "{printer} needs {side} margin of at least {}{when}, and this is {}",
            inches(min_length),
            inches(given.length)
        );
        let min_inches = decimal(min_length / INCH, 3);
        let help = format!("make it \"{min_inches}in\" or more, or remove it to get the default");
        Some(Diagnostic::error("margin", cause).advise(help).at(&given.location))
    }
}

pub fn margins_and_trim(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    let Some((printer, paper)) = &spec.print.service else { return Vec::new() };
    let given = &spec.page.margins;
    let pages = plan.volumes[0].len();
    let inside = MarginRule {
        side: "an inside",
        given: given.inside.as_ref(),
        min_length: printer.min_gutter(pages),
        when: &format!(" for {pages} pages"),
    };
    let mut found = Vec::from_iter(inside.check(&printer.name));

    let min_length = printer.min_margin(spec.print.bleed);
    let when = if spec.print.bleed { " with bleed" } else { "" };
    for (side, given) in
        [("an outside", &given.outside), ("a top", &given.top), ("a bottom", &given.bottom)]
    {
        found.extend(
            MarginRule { side, given: given.as_ref(), min_length, when }.check(&printer.name),
        );
    }
    if let Err(fault) = printer.max_pages(spec.page.size, paper) {
        found.push(fault.at(&spec.page.size_location));
    }
    found
}

/// Warns of what may make the printer query or reject this book.
pub fn warnings(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    let Some((printer, paper)) = &spec.print.service else { return Vec::new() };
    let notices = &printer.notices;
    let pages = &plan.volumes[0];
    let blanks = pages.iter().filter(|&page| *page == Content::Blank).count();
    let is_over_a_tenth_blank = 10 * blanks > pages.len();
    let cases = [
        ("blank-pages", &notices.blank_pages, is_over_a_tenth_blank),
        ("no-barcode", &notices.cover, spec.cover.is_some() && spec.isbn.is_none()),
        ("model-written", &notices.translation, spec.style.words.language != "en"),
        ("paper", &paper.colour_notice, spec.style.colour),
    ];
    let mut warnings = Vec::new();
    for (code, notice, applies) in cases {
        if applies && let Some(Notice { cause, help }) = notice {
            warnings.push(Diagnostic::warning(code, cause).advise(help).at(&spec.print.location));
        }
    }
    warnings.extend(check_spine(spec, plan));
    warnings
}

/// Warns of a spine that the spec gives, if the printer's own formula gives another.
fn check_spine(spec: &Spec, plan: &Plan) -> Option<Diagnostic> {
    let (printer, paper) = spec.print.service.as_ref()?;
    let cover = spec.cover.as_ref()?;
    let pages = plan.volumes[0].len();
    let (given, expected) = (cover.spine?, printer.spine(paper, pages)?);
    if (given - expected).abs() <= SPINE_TOLERANCE {
        return None;
    }
    let cause = format!(
        "the spine is set to {}, but by {}'s formula it is {} for {pages} pages, so this cover may be refused",
        inches(given),
        printer.name,
        inches(expected)
    );
    Some(Diagnostic::warning("spine", cause).advise("remove `spine`").at(&cover.spine_location))
}

pub fn page_count(spec: &Spec, plan: &Plan, crowding: &Crowding) -> Option<Diagnostic> {
    let (printer, paper) = spec.print.service.as_ref()?;
    let max_pages = printer.max_pages(spec.page.size, paper).ok()?;
    let min_pages = paper.min_pages;
    let pages = plan.volumes[0].len();
    let name = &printer.name;

    // The smallest change at the book's end that makes it fit is found by laying it out again.
    let pages_with = |hands: Vec<Hand>| {
        let order = RunningOrder::new(&hands);
        pages::lay_out(spec, &plan.sections, &plan.sheet, &plan.tiles, &order, crowding)[0].len()
    };
    let last_count = spec.sections.last()?.count();
    let count_key = format!("section.{}.count", spec.sections.len() - 1);
    let fault = if pages < min_pages {
        let is_enough = |more| pages_with(with_more_puzzles(spec, more)) >= min_pages;
        let more = smallest_change(MAX_PUZZLES_PER_PAGE * min_pages, is_enough);
        let puzzles = counted(more, spec.noun());
        let cause = format!(
            "{name} needs {min_pages} pages and this has {pages} when bound: add {puzzles}"
        );
        Diagnostic::error("page-count", cause)
            .advise("raise the last section's count, add [matter], or set single_sided = true")
            .offering(count_key, (last_count + more).to_string())
    } else if pages > max_pages {
        let is_enough = |fewer| pages_with(with_fewer_puzzles(spec, fewer)) <= max_pages;
        let fewer = smallest_change(plan.jobs.len(), is_enough);
        let puzzles = counted(fewer, spec.noun());
        let cause = format!(
            "{name} allows {max_pages} pages at this size on {} paper and this has {pages}: \
             remove {puzzles}",
            paper.name
        );
        Diagnostic::error("page-count", cause)
            .advise("lower the last section's count, or put more on each page")
            .offering(count_key, last_count.saturating_sub(fewer).to_string())
    } else {
        return None;
    };
    Some(fault.at(&spec.print.location))
}

/// Finds the smallest change that is enough, by binary search.
fn smallest_change(max_change: usize, is_enough: impl Fn(usize) -> bool) -> usize {
    Vec::from_iter(0..=max_change).partition_point(|&change| !is_enough(change))
}

fn with_more_puzzles(spec: &Spec, more: usize) -> Vec<Hand> {
    let mut hands: Vec<_> = spec.sections.iter().map(Section::hand).collect();
    if let Some((hand, section)) = hands.last_mut().zip(spec.sections.last()) {
        hand.places.extend(section.count()..section.count() + more);
    }
    hands
}

fn with_fewer_puzzles(spec: &Spec, mut fewer: usize) -> Vec<Hand> {
    let mut hands: Vec<_> = spec.sections.iter().map(Section::hand).collect();
    for hand in hands.iter_mut().rev() {
        let dropped = fewer.min(hand.places.len());
        hand.places.truncate(hand.places.len() - dropped);
        fewer -= dropped;
    }
    hands
}
