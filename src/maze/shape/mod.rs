//! The outlines that mazes are cut to.

mod bridges;
mod letters;
mod mask;
pub(super) mod region;
mod smooth;
mod trace;

use crate::assets::{Assets, MEGABYTE, Shelf, extension};
use crate::diagnostic::{Diagnostic, counted};
use crate::draw::{Colour, Item, Picture};
use crate::geometry::{Affine, Rect, area, bounds};
use crate::random::Key;
use region::Region;

pub(super) use bridges::Rift;

const MOST_PARTS: usize = 200;
const MOST_POINTS: usize = 30_000;

/// A region one unit wide, with its top left at the origin.
#[derive(Debug)]
pub struct Outline {
    /// What messages call it.
    pub name: String,
    /// What its mazes' seeds depend on.
    pub key: Key,
    pub height: f64,
    pub lettering: Option<Lettering>,
    /// Whether the user drew it, and so wants to hear of parts that are lost.
    pub is_own: bool,
    region: Region,
    smoothings: smooth::Smoothings,
}

#[derive(Debug)]
pub struct Lettering {
    /// Where the first and the last letter stand.
    pub(super) ends: [Rect; 2],
    /// The outline's width in ems.
    pub ems: f64,
}

impl Outline {
    /// Returns also what moved the region into place.
    fn new(name: String, key: Key, region: &Region) -> (Self, Affine) {
        let all = bounds(region.contours().flatten().copied());
        let at = Affine::scale(1.0 / all.width()) * Affine::translate(-all.origin().to_vec2());
        let (height, region) = (all.height() / all.width(), region.transformed(at));
        let smoothings = Default::default();
        (Self { name, key, height, lettering: None, is_own: false, region, smoothings }, at)
    }

    pub fn area(&self) -> f64 {
        self.region.area()
    }

    /// A shape from `templates/shapes`: black fills add to it and white fills cut from it.
    pub fn built_in(name: &str) -> Option<Self> {
        let picture = Picture::built_in(Shelf::SHAPES.get(name)?);
        let tolerance = picture.bounds.width() / 3000.0;
        let region = picture.items.iter().fold(Region::default(), |region, item| match item {
            Item::Shape(shape) => {
                let part = Region::filled(&shape.path.flattened(tolerance));
                if shape.fill == Some(Colour::WHITE) {
                    region.minus(&part)
                } else {
                    region.plus(&part)
                }
            }
            _ => region,
        });
        Some(Self::new(format!("the shape \"{name}\""), Key(1).with_text(name), &region).0)
    }

    /// The user's SVG, PNG or text mask.
    pub fn from_file(
        name: &str,
        assets: &Assets,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let field = match extension(name).as_deref() {
            Some("txt") => mask::from_text(name, &assets.read_text(name, MEGABYTE)?)?,
            Some("svg" | "png") => mask::from_picture(&Picture::load(name, assets, warnings)?),
            _ => {
                let message = format!("{name} is not an SVG, PNG or text file");
                return Err(Diagnostic::error("bad-shape", message)
                    .advise("save the shape as .svg, .png or .txt"));
            }
        };
        let contours = trace::contours(&field);
        let intricate = || {
            let limits = format!("{MOST_PARTS} parts and {MOST_POINTS} corners");
            Diagnostic::error("limit", format!("{name} is too intricate: the limits are {limits}"))
                .advise("use a plain, solid silhouette, not a photo or a pattern")
        };
        let largest = contours.iter().map(|contour| area(contour)).fold(0.0, f64::max);
        let (kept, dust): (Vec<_>, Vec<_>) =
            contours.into_iter().partition(|contour| area(contour).abs() >= largest / 400.0);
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
        // Not the file's name or contents: renaming or saving it again keeps the mazes.
        let key = Key(2);
        Ok(Self { is_own: true, ..Self::new(format!("the shape in {name}"), key, &region).0 })
    }
}
