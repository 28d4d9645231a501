//! The outlines that puzzles are cut to: built-in shapes, text and users' files.
//!
//! Puzzles depend on these to the last bit, so nothing here may change what it gives.

mod choice;
mod file;
mod file_part;
mod filling;
mod letters;
mod mask;
pub mod region;
mod sets;
mod silhouette;
mod trace;
mod typed;

use crate::assets::Shelf;
use crate::draw::{Colour, Item, Picture};
use crate::geometry::{Affine, Rect, bounds};
use crate::random::Digest;
use region::Region;

pub use choice::{ONE_SHAPE, SHAPE, ShapeChoice, Shapes};
pub use file_part::Use;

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
    /// Its name, if it is a built-in shape.
    pub built_in: Option<&'static str>,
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
    /// Whether it is stretched and stacked to fill a page.
    pub fills: bool,
}

impl Outline {
    /// Returns also what moved the region into place.
    fn new(name: String, digest: Digest, region: &Region) -> (Self, Affine) {
        let all = bounds(region.contours().flatten().copied());
        let at = Affine::scale(1.0 / all.width()) * Affine::translate(-all.origin().to_vec2());
        let height = all.height() / all.width();
        let region = region.transformed(at);
        (Self { name, digest, built_in: None, height, lettering: None, is_own: false, region }, at)
    }

    pub fn area(&self) -> f64 {
        self.region.area()
    }

    /// A shape from `templates/shapes`: black fills add to it and white fills cut from it.
    pub fn built_in(name: &str) -> Option<Self> {
        let picture = Picture::built_in(Shelf::SHAPES.get(name)?);
        let tolerance = picture.bounds.width() / 3000.0;
        let mut region = Region::default();
        for item in picture.vectors()? {
            let Item::Shape(shape) = item else { continue };
            let part = Region::filled(&shape.path.flattened(tolerance));
            let is_hole = shape.fill == Some(Colour::WHITE);
            region = if is_hole { region.minus(&part) } else { region.plus(&part) };
        }
        let (outline, _) =
            Self::new(format!("the shape \"{name}\""), BUILT_IN_SALT.with_text(name), &region);
        Some(Self {
            built_in: Shelf::SHAPES.names().into_iter().find(|known| *known == name),
            ..outline
        })
    }
}
