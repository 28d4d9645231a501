//! A plan against a print-on-demand service's rules for margins, trims and page counts.

use super::crowding::Crowding;
use super::{Content, Plan, pages};
use crate::diagnostic::{Diagnostic, counted};
use crate::geometry::{INCH, decimal, inches};
use crate::print::Notice;
use crate::spec::{Hand, Margin, RunningOrder, Section, Spec};

/// No page holds more puzzles than this.
const MAX_PER_PAGE: usize = 6;

/// What a printer asks of one side.
struct MarginRule<'a> {
    side: &'a str,
    given: Option<&'a Margin>,
    least: f64,
    when: &'a str,
}

impl MarginRule<'_> {
    fn check(&self, printer: &str) -> Option<Diagnostic> {
        let Self { side, given, least, when } = *self;
        let given = given.filter(|given| given.length < least - 1e-6)?;
        let cause = format!(
            "{printer} needs {side} margin of at least {}{when}, and this is {}",
            inches(least),
            inches(given.length)
        );
        let least = decimal(least / INCH, 3);
        let help = format!("make it \"{least}in\" or more, or remove it to get the default");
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
        least: printer.min_gutter(pages),
        when: &format!(" for {pages} pages"),
    };
    let mut found = Vec::from_iter(inside.check(&printer.name));

    let least = printer.min_margin(spec.print.bleed);
    let when = if spec.print.bleed { " with bleed" } else { "" };
    for (side, given) in
        [("an outside", &given.outside), ("a top", &given.top), ("a bottom", &given.bottom)]
    {
        found.extend(MarginRule { side, given: given.as_ref(), least, when }.check(&printer.name));
    }
    if let Err(fault) = printer.max_pages(spec.page.size, paper) {
        found.push(fault.at(&spec.page.size_location));
    }
    found
}

/// What the printer may hold against this book.
pub fn cautions(spec: &Spec, plan: &Plan) -> Vec<Diagnostic> {
    let Some((printer, paper)) = &spec.print.service else { return Vec::new() };
    let notices = &printer.notices;
    let pages = &plan.volumes[0];
    let blanks = pages.iter().filter(|&page| *page == Content::Blank).count();
    let cases = [
        ("blank-pages", &notices.blank_pages, 10 * blanks > pages.len()),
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
    warnings
}

pub fn page_count(spec: &Spec, plan: &Plan, crowding: &Crowding) -> Option<Diagnostic> {
    let (printer, paper) = spec.print.service.as_ref()?;
    let most = printer.max_pages(spec.page.size, paper).ok()?;
    let least = paper.min_pages;
    let pages = plan.volumes[0].len();
    let name = &printer.name;

    // The least change at the book's end that makes it fit is found by laying it out again.
    let pages_with = |hands: Vec<Hand>| {
        let order = RunningOrder::new(&hands);
        pages::lay_out(spec, &plan.sections, &plan.sheet, &order, crowding)[0].len()
    };
    let fault = if pages < least {
        let more = least_that(MAX_PER_PAGE * least, |more| pages_with(longer(spec, more)) >= least);
        let more = counted(more, spec.noun());
        let cause = format!("{name} needs {least} pages and this has {pages}: add {more}");
        Diagnostic::error("page-count", cause)
            .advise("raise the last section's count, add [matter], or set single_sided = true")
    } else if pages > most {
        let fewer = least_that(plan.jobs.len(), |fewer| pages_with(shorter(spec, fewer)) <= most);
        let cause = format!(
            "{name} allows {most} pages at this size on {} paper and this has {pages}: remove {}",
            paper.name,
            counted(fewer, spec.noun())
        );
        Diagnostic::error("page-count", cause)
            .advise("lower the last section's count, or put more on each page")
    } else {
        return None;
    };
    Some(fault.at(&spec.print.location))
}

fn least_that(most: usize, is_enough: impl Fn(usize) -> bool) -> usize {
    Vec::from_iter(0..=most).partition_point(|&change| !is_enough(change))
}

fn longer(spec: &Spec, more: usize) -> Vec<Hand> {
    let mut hands: Vec<_> = spec.sections.iter().map(Section::hand).collect();
    if let Some((hand, section)) = hands.last_mut().zip(spec.sections.last()) {
        hand.places.extend(section.count()..section.count() + more);
    }
    hands
}

fn shorter(spec: &Spec, mut fewer: usize) -> Vec<Hand> {
    let mut hands: Vec<_> = spec.sections.iter().map(Section::hand).collect();
    for hand in hands.iter_mut().rev() {
        let dropped = fewer.min(hand.places.len());
        hand.places.truncate(hand.places.len() - dropped);
        fewer -= dropped;
    }
    hands
}
