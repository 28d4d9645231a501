//! Whether pictures have pixels enough for their size on the page.

use std::collections::BTreeMap;

use super::Preflight;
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

/// One message for each file.
pub fn check(preflight: &Preflight<'_>, file: &str, pages: &[Page]) -> Vec<Diagnostic> {
    let least = preflight.limits.resolution.max(ROUGH);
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
    by_name.into_values().map(|coarse| explain(preflight, file, coarse)).collect()
}

fn explain(
    preflight: &Preflight<'_>,
    file: &str,
    Coarse { pages, largest }: Coarse<'_>,
) -> Diagnostic {
    let least = preflight.limits.resolution;
    let has = resolution(largest);
    let [width, height] = largest.bitmap.size;
    let [wide, high] = [width, height].map(|side| (side as f64 * least.max(SHARP) / has).ceil());
    let start = format!(
        "{} of the {file}: {} has {} dpi",
        numbered("page", pages),
        largest.bitmap.name,
        has.round()
    );
    let fault = if least > 0.0 {
        Diagnostic::error(
            "low-resolution",
            format!("{start}, and {} needs {least}", preflight.printer),
        )
    } else {
        Diagnostic::warning("low-resolution", format!("{start} and will look rough"))
    };
    fault.advise(format!(
        "use a copy of at least {wide} x {high} pixels; this has {width} x {height}"
    ))
}
