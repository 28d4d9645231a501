//! Checks that pictures have enough pixels for their size on the page.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, numbered};
use crate::draw::{Image, Item, Page, leaves};
use crate::geometry::{INCH, scale_of};

/// Below this many pixels to the inch a picture looks rough on any printer.
const ROUGH_DPI: f64 = 100.0;
/// The resolution that is advised when no printer asks for more.
const SHARP_DPI: f64 = 300.0;

/// A picture with this share of a printer's resolution is enlarged, with a warning. That covers art
/// which was made for the page without its bleed.
pub const TOLERATED_RESOLUTION: f64 = 0.95;

/// The placements of one picture file that are too coarse.
struct Coarse<'a> {
    pages: Vec<usize>,
    /// The placement with the lowest resolution.
    largest: &'a Image,
}

/// Returns the image's resolution on the page, in pixels to the inch.
fn resolution(image: &Image) -> f64 {
    image.bitmap.detail * INCH / scale_of(image.transform)
}

/// Returns one diagnostic for each picture file that is too coarse. `required_dpi` is the printer's
/// limit, or 0 if it has none.
pub fn check(printer: &str, required_dpi: f64, file: &str, pages: &[Page]) -> Vec<Diagnostic> {
    let min_dpi = required_dpi.max(ROUGH_DPI);
    let mut by_name = BTreeMap::new();
    for (number, page) in (1..).zip(pages) {
        for item in leaves(&page.items) {
            let Item::Image(image) = item else { continue };
            if resolution(image).round() >= min_dpi {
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
    let dpi = resolution(largest);
    let [width, height] = largest.bitmap.size;
    let [min_width, min_height] =
        [width, height].map(|side| (side as f64 * required_dpi.max(SHARP_DPI) / dpi).ceil());
    let start = format!(
        "{} of the {file}: {} has {} dpi",
        numbered("page", pages),
        largest.bitmap.name,
        dpi.round()
    );
    let fault = if required_dpi > 0.0 && dpi.round() >= TOLERATED_RESOLUTION * required_dpi {
        let cause = format!(
            "{start} now that it is enlarged a little, and {printer} asks for {required_dpi}"
        );
        Diagnostic::warning("enlarged", cause)
    } else if required_dpi > 0.0 {
        Diagnostic::error("low-resolution", format!("{start}, and {printer} needs {required_dpi}"))
    } else {
        Diagnostic::warning("low-resolution", format!("{start} and will look rough"))
    };
    if largest.bitmap.detail < 1.0 {
        return fault.advise(
            "the photo within this drawing is too small: put a larger one in, or print it smaller",
        );
    }
    fault.advise(format!(
        "use a copy of at least {min_width} x {min_height} pixels; this has {width} x {height}"
    ))
}
