//! The outlines that puzzles are cut to: built-in shapes, text and users' files.
//!
//! Puzzles depend on these to the last bit, so nothing here may change what it gives.

mod choice;
mod letters;
mod mask;
pub mod region;
mod trace;

use crate::assets::{Assets, MEGABYTE, Shelf, extension};
use crate::diagnostic::{Diagnostic, counted};
use crate::draw::{Colour, Item, Picture};
use crate::geometry::{Affine, Rect, area, bounds};
use crate::random::Digest;
use region::Region;

pub use choice::{SHAPE, ShapeChoice, Shapes};

const MOST_PARTS: usize = 200;
const MOST_POINTS: usize = 30_000;
/// A part or a hole is dust if the largest part is this many times its area.
const DUST: f64 = 400.0;

/// What an outline adds to a seed. A file's name and contents do not count, so that renaming it
/// or saving it again keeps the puzzles.
const BUILT_IN_SALT: Digest = Digest(1);
const FILE_SALT: Digest = Digest(2);
const TEXT_SALT: Digest = Digest(3);

/// A region one unit wide, with its top left at the origin.
#[derive(Debug)]
pub struct Outline {
    /// What messages call it.
    pub name: String,
    /// What its puzzles' seeds depend on.
    pub digest: Digest,
    pub height: f64,
    pub lettering: Option<Lettering>,
    /// Whether the user drew it, and so wants to hear of parts that are lost.
    pub is_own: bool,
    pub region: Region,
}

#[derive(Debug)]
pub struct Lettering {
    /// Where the first and the last letter stand.
    pub ends: [Rect; 2],
    /// The outline's width in ems.
    pub ems: f64,
}

impl Outline {
    /// Returns also what moved the region into place.
    fn new(name: String, digest: Digest, region: &Region) -> (Self, Affine) {
        let all = bounds(region.contours().flatten().copied());
        let at = Affine::scale(1.0 / all.width()) * Affine::translate(-all.origin().to_vec2());
        let height = all.height() / all.width();
        let region = region.transformed(at);
        (Self { name, digest, height, lettering: None, is_own: false, region }, at)
    }

    pub fn area(&self) -> f64 {
        self.region.area()
    }

    /// A shape from `templates/shapes`: black fills add to it and white fills cut from it.
    pub fn built_in(name: &str) -> Option<Self> {
        let picture = Picture::built_in(Shelf::SHAPES.get(name)?);
        let tolerance = picture.bounds.width() / 3000.0;
        let mut region = Region::default();
        for item in &picture.items {
            let Item::Shape(shape) = item else { continue };
            let part = Region::filled(&shape.path.flattened(tolerance));
            let is_hole = shape.fill == Some(Colour::WHITE);
            region = if is_hole { region.minus(&part) } else { region.plus(&part) };
        }
        Some(Self::new(format!("the shape \"{name}\""), BUILT_IN_SALT.with_text(name), &region).0)
    }

    /// The user's SVG, PNG or text mask.
    pub fn from_file(
        name: &str,
        assets: &Assets,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let samples = match extension(name).as_deref() {
            Some("txt") => mask::from_text(name, &assets.read_text(name, MEGABYTE)?)?,
            Some("svg" | "png") => mask::from_picture(&Picture::load(name, assets, warnings)?),
            _ => {
                let message = format!("{name} is not an SVG, PNG or text file");
                return Err(Diagnostic::error("bad-shape", message)
                    .advise("save the shape as .svg, .png or .txt"));
            }
        };
        let contours = trace::contours(&samples);
        let intricate = || {
            let limits = format!("{MOST_PARTS} parts and {MOST_POINTS} corners");
            Diagnostic::error("limit", format!("{name} is too intricate: the limits are {limits}"))
                .advise("use a plain, solid silhouette, not a photo or a pattern")
        };
        let largest = contours.iter().map(|contour| area(contour)).fold(0.0, f64::max);
        let (kept, dust): (Vec<_>, Vec<_>) =
            contours.into_iter().partition(|contour| area(contour).abs() >= largest / DUST);
        if kept.iter().map(Vec::len).sum::<usize>() > MOST_POINTS {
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
        if region.0.len() > MOST_PARTS {
            return Err(intricate());
        }
        let specks = dust.iter().filter(|contour| area(contour) > 0.0).count();
        if specks > 0 {
            let message = format!("{} in {name} had to be left out", counted(specks, "speck"));
            warnings.push(
                Diagnostic::warning("specks-dropped", message)
                    .advise("erase them, or enlarge them"),
            );
        }
        Ok(Self { is_own: true, ..Self::new(format!("the shape in {name}"), FILE_SALT, &region).0 })
    }
}
