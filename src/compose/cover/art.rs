//! The user's own art on a cover: finished, or behind our lettering.

use super::context::CoverContext;
use crate::diagnostic::{Diagnostic, Location};
use crate::draw::Picture;
use crate::geometry::{INCH, Rect, Size, covering, size_in_inches};
use crate::print::TOLERATED_RESOLUTION;
use crate::style::{Canvas, THINNEST};

/// Finished art may differ by this share from its panel's proportions: enough for art that was
/// made with no bleed, or with bleed on all four sides.
const PROPORTION_SLACK: f64 = 0.025;
/// The resolution that finished art should have, in dpi.
const ART_RESOLUTION: f64 = 300.0;
/// Cropping more than this share of a background gives a warning.
const MAX_CROPPED: f64 = 0.15;

/// Returns how many pixels finished art needs for a panel with its bleed.
pub fn art_pixels(panel: Rect) -> Size {
    (panel.size() * (ART_RESOLUTION / INCH) - Size::new(1e-6, 1e-6)).ceil()
}

fn size_advice(picture: &Picture, panel: Rect) -> String {
    let needed = art_pixels(panel);
    let pixels = picture.photo().map(|photo| photo.size());
    let actual =
        pixels.map(|[width, height]| format!("; this has {width} x {height}")).unwrap_or_default();
    format!("make it {} x {} pixels{actual}", needed.width, needed.height)
}

impl CoverContext<'_> {
    /// Fills a panel and its bleed with the user's art, or reports why the art will not do. Any
    /// excess hangs over the outer edges, and not over the spine.
    pub(super) fn finished_art(
        &self,
        canvas: &mut Canvas<'_>,
        (picture, location): &(Picture, Location),
        panel: Rect,
    ) {
        let frame = covering(picture.bounds, panel);
        let dpi = picture
            .photo()
            .map_or(f64::MAX, |photo| (photo.size()[0] as f64 * INCH / frame.width()).round());
        let mut report = |fault: fn(&'static str, String) -> Diagnostic, code, problem: &str| {
            let size = size_in_inches(panel.size());
            let cause = format!(
                "{} {problem} this side of the cover, which is {size} with its bleed",
                picture.name
            );
            canvas.report(fault(code, cause).advise(size_advice(picture, panel)).at(location));
        };
        if frame.area() > (1.0 + PROPORTION_SLACK) * panel.area() {
            return report(Diagnostic::error, "proportions", "has other proportions than");
        }
        if dpi < TOLERATED_RESOLUTION * ART_RESOLUTION {
            return report(Diagnostic::error, "low-resolution", "has too few pixels for");
        }
        // Where a printer has a rule, preflight gives this warning.
        if dpi < ART_RESOLUTION && self.book.spec.print.limits().resolution < ART_RESOLUTION {
            report(Diagnostic::warning, "enlarged", "was enlarged a little to fill");
        }
        let left = if panel.x0 > 0.0 { panel.x0 } else { panel.x1 - frame.width() };
        canvas.picture_exactly(picture, frame.with_origin((left, frame.y0)));
    }

    /// Fills the front with the user's art, whatever its proportions.
    pub(super) fn background(
        &self,
        canvas: &mut Canvas<'_>,
        (picture, location): &(Picture, Location),
    ) {
        let panel = self.layout.front_with_bleed();
        let frame = covering(picture.bounds, panel);
        let cropped = 1.0 - panel.area() / frame.area();
        if cropped > MAX_CROPPED {
            let cause = format!(
                "to fill the front, {:.0}% of {} is cut off",
                100.0 * cropped,
                picture.name
            );
            canvas.report(
                Diagnostic::warning("cropped", cause)
                    .advise(size_advice(picture, panel))
                    .at(location),
            );
        }
        canvas.picture_on_ground(picture, frame.inflate(THINNEST / 2.0, THINNEST / 2.0));
    }
}
