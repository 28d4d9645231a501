//! An outline from a user's drawing, photo or text mask.

use super::mask::{PictureMask, is_faithful};
use super::region::Region;
use super::trace::{self, INSIDE, Samples};
use super::typed::TypedMask;
use super::{FILE_SALT, Outline, Use};
use crate::assets::{Assets, MEGABYTE, extension};
use crate::diagnostic::{Diagnostic, counted};
use crate::draw::{PICTURE_EXTENSIONS, Picture};
use crate::geometry::{area, bounds, distance, sides};

const MAX_PARTS: usize = 200;
const MAX_POINTS: usize = 30_000;
/// A part or a hole is dust if the largest part is this many times its area.
const DUST_RATIO: f64 = 400.0;
/// A shape that has less than this share of its silhouette has left out most of the drawing.
const MIN_SHARE: f64 = 0.45;
/// A shape whose mean width is under this share of its longer side is a tube.
const TUBE_WIDTH: f64 = 0.045;
/// A shape with holes is a tube already if its mean width is under this share.
const OUTLINE_WIDTH: f64 = 0.11;
/// A tube is doubtful if it has less than this share of its silhouette.
const MIN_TUBE_SHARE: f64 = 0.7;

/// The contents of a shape's file.
enum Original {
    Picture(PictureMask),
    Typed(TypedMask),
}

impl Original {
    fn load(
        name: &str,
        assets: &Assets,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let kind = extension(name).unwrap_or_default();
        if kind == "txt" {
            return Ok(Self::Typed(TypedMask::read(name, &assets.read_text(name, MEGABYTE)?)?));
        }
        if !PICTURE_EXTENSIONS.contains(&kind.as_str()) {
            let cause = format!("{name} is not an SVG, PNG, JPEG or text file");
            return Err(Diagnostic::error("bad-shape", cause)
                .advise("save the shape as .svg, .png or .txt"));
        }
        let mut picture = Picture::load(name, assets, warnings)?;
        // Wherever the rough reading shows the right shape, books depend on it to the last bit.
        if kind == "svg"
            && let Ok(rough) = Picture::load_roughly(name, assets)
            && is_faithful(&rough, &picture)
        {
            picture = rough;
        }
        Ok(Self::Picture(PictureMask::of(&picture)?))
    }

    fn samples(&self, wanted: Use) -> Samples {
        match self {
            Self::Picture(mask) => mask.samples(wanted),
            Self::Typed(mask) => mask.samples(wanted),
        }
    }

    /// If the dark parts may not be what the user meant, returns why, and a better value for `use`.
    fn doubt(&self, dark: &Region) -> Option<(&'static str, &'static str)> {
        let is_negative = match self {
            Self::Picture(mask) => mask.is_negative(),
            Self::Typed(mask) => mask.is_negative(),
        };
        if is_negative {
            return Some(("is what lies around the figure", "light"));
        }
        if matches!(self, Self::Typed(mask) if mask.has_diagonals()) {
            return Some(("loses the squares that meet only at their corners", "silhouette"));
        }
        let perimeter: f64 =
            dark.contours().flat_map(|contour| sides(contour)).map(|[a, b]| distance(a, b)).sum();
        let longer_side = bounds(dark.contours().flatten().copied()).size().max_side();
        let mean_width = 2.0 * dark.area() / perimeter;
        let is_tube = mean_width < TUBE_WIDTH * longer_side;
        // An icon's outline is drawn with a broad pen, so it is a tube although it is wider.
        let is_outline = mean_width < OUTLINE_WIDTH * longer_side
            && dark.contours().any(|contour| area(contour) < 0.0);
        let silhouette = self.samples(Use::Silhouette);
        let silhouette_area = silhouette.shades.iter().filter(|&&shade| shade >= INSIDE).count();
        let share = dark.area() / silhouette_area as f64;
        if (is_tube || is_outline) && share < MIN_TUBE_SHARE {
            Some(("is a thin tube, with hardly a choice in it", "silhouette"))
        } else if share < MIN_SHARE {
            Some(("leaves out most of the drawing", "silhouette"))
        } else {
            None
        }
    }
}

/// Traces the samples. Returns the region, and how many specks were too small to keep.
fn traced(name: &str, samples: &Samples) -> Result<(Region, usize), Diagnostic> {
    let intricate = || {
        let limits = format!("{MAX_PARTS} parts and {MAX_POINTS} corners");
        Diagnostic::error("limit", format!("{name} is too intricate: the limits are {limits}"))
            .advise(
                "add use = \"silhouette\", or take a plain drawing and not a photo or a pattern",
            )
    };
    let contours = trace::contours(samples);
    let largest = contours.iter().map(|contour| area(contour)).fold(0.0, f64::max);
    let (kept, dust): (Vec<_>, Vec<_>) =
        contours.into_iter().partition(|contour| area(contour).abs() >= largest / DUST_RATIO);
    if kept.iter().map(Vec::len).sum::<usize>() > MAX_POINTS {
        return Err(intricate());
    }
    let region = Region::filled(&kept);
    if region.0.is_empty() {
        return Err(Diagnostic::error(
            "empty-shape",
            format!("{name} is empty: it shows no shape"),
        )
        .advise("draw the shape dark on a light ground; in a text file, draw it with #"));
    }
    if region.0.len() > MAX_PARTS {
        return Err(intricate());
    }
    Ok((region, dust.iter().filter(|contour| area(contour) > 0.0).count()))
}

impl Outline {
    /// Reads an outline from a file. If no part is `chosen`, it takes the dark parts, and warns if
    /// that looks wrong.
    pub fn from_file(
        name: &str,
        chosen: Option<Use>,
        assets: &Assets,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let original = Original::load(name, assets, warnings)?;
        let wanted = chosen.unwrap_or(Use::Dark);
        let (region, specks) = traced(name, &original.samples(wanted))?;
        if specks > 0 {
            let cause = format!("{} in {name} had to be left out", counted(specks, "speck"));
            warnings.push(
                Diagnostic::warning("specks-dropped", cause).advise("erase them, or enlarge them"),
            );
        }
        if chosen.is_none()
            && let Some((cause, better)) = original.doubt(&region)
        {
            let help = format!(
                "write shape = {{ file = \"{name}\", use = \"{better}\" }}; or use = \"dark\" to keep this"
            );
            let cause = format!("the shape is the dark part of {name}, which {cause}");
            warnings.push(Diagnostic::warning("shape-doubtful", cause).advise(help));
        }
        let digest = if wanted == Use::Dark { FILE_SALT } else { FILE_SALT.with(wanted as u64) };
        let (outline, _) = Self::new(format!("the shape in {name}"), digest, &region);
        Ok(Self { is_own: true, ..outline })
    }
}
