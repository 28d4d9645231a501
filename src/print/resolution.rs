//! Whether pictures have pixels enough for their size on the page.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, numbered};
use crate::draw::{Image, Item, Page, leaves};
use crate::geometry::{INCH, scale_of};

/// Below this many pixels to the inch a picture looks rough on any printer.
const ROUGH: f64 = 100.0;
/// What is advised when no printer asks for more.
const SHARP: f64 = 300.0;

/// One file's placings that are too coarse.
struct Coarse<'a> {
    pages: Vec<usize>,
    largest: &'a Image,
}

fn resolution(image: &Image) -> f64 {
    INCH / scale_of(image.at)
}

/// Returns one diagnostic for each picture file that is too coarse. `required_dpi` is the printer's
/// limit, or 0 if it has none.
pub fn check(printer: &str, required_dpi: f64, file: &str, pages: &[Page]) -> Vec<Diagnostic> {
    let least = required_dpi.max(ROUGH);
    let mut by_name = BTreeMap::new();
    for (number, page) in (1..).zip(pages) {
        for item in leaves(&page.items) {
            let Item::Image(image) = item else { continue };
            if resolution(image).round() >= least {
                continue;
            }
            let new = || Coarse { pages: Vec::new(), largest: image };
            let coarse = by_name.entry(&image.bitmap.name).or_insert_with(new);
            coarse.pages.push(number);
            if resolution(image) < resolution(coarse.largest) {
                coarse.largest = image;
            }
        }
    }
    by_name.into_values().map(|coarse| explain(printer, required_dpi, file, coarse)).collect()
}

fn explain(
    printer: &str,
    required_dpi: f64,
    file: &str,
    Coarse { pages, largest }: Coarse<'_>,
) -> Diagnostic {
    let has = resolution(largest);
    let [width, height] = largest.bitmap.size;
    let [wide, high] =
        [width, height].map(|side| (side as f64 * required_dpi.max(SHARP) / has).ceil());
    let start = format!(
        "{} of the {file}: {} has {} dpi",
        numbered("page", pages),
        largest.bitmap.name,
        has.round()
    );
    let fault = if required_dpi > 0.0 {
        Diagnostic::error("low-resolution", format!("{start}, and {printer} needs {required_dpi}"))
    } else {
        Diagnostic::warning("low-resolution", format!("{start} and will look rough"))
    };
    fault.advise(format!(
        "use a copy of at least {wide} x {high} pixels; this has {width} x {height}"
    ))
}
