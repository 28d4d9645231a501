//! The outlines that puzzles are cut to: built-in shapes, text and users' files.
//!
//! Puzzles depend on these to the last bit, so nothing here may change what it gives.

mod choice;
mod file;
mod file_part;
mod filling;
mod letters;
mod mask;
mod mosaic;
pub mod region;
mod sets;
mod silhouette;
mod sketch;
mod stencil;
mod trace;
mod typed;

use crate::assets::Shelf;
use crate::draw::{Colour, Item, Picture};
use crate::geometry::{Affine, Rect, bounds};
use crate::random::Digest;
use region::Region;

use crate::clipart::ClipArt;
pub use choice::{ONE_SHAPE, SHAPE, ShapeChoice, Shapes};
pub use file_part::Use;
pub use mosaic::{Mosaic, Tiles};
pub use sketch::{Scan, Unfit};

/// What a built-in shape adds to a seed, with its name.
const BUILT_IN_SALT: Digest = Digest(1);
/// What a file adds to a seed. Its name and contents do not count, so that renaming it or saving it
/// again keeps the puzzles.
const FILE_SALT: Digest = Digest(2);
/// What a text shape adds to a seed, with its text.
const TEXT_SALT: Digest = Digest(3);

/// A region one unit wide, with its top left at the origin.
#[derive(Debug)]
pub struct Outline {
    /// The name that messages call it by.
    pub name: String,
    /// The digest that its puzzles' seeds depend on.
    pub digest: Digest,
    /// Its name, if it is a built-in shape.
    pub built_in: Option<&'static str>,
    pub height: f64,
    /// The details of its text, if it is cut from text.
    pub lettering: Option<Lettering>,
    /// Whether the user drew it, and so wants to hear of parts that are lost.
    pub is_own: bool,
    pub region: Region,
}

#[derive(Debug)]
pub struct Lettering {
    /// The bounds of the first and the last letter.
    pub ends: [Rect; 2],
    /// The outline's width in ems.
    pub ems: f64,
    /// Whether it is stretched and stacked to fill a page.
    pub fills: bool,
}

impl Outline {
    /// Scales and moves `region` into place. Returns the outline and the transform that did so.
    fn new(name: String, digest: Digest, region: &Region) -> (Self, Affine) {
        let extent = bounds(region.contours().flatten().copied());
        let transform =
            Affine::scale(1.0 / extent.width()) * Affine::translate(-extent.origin().to_vec2());
        let height = extent.height() / extent.width();
        let region = region.transformed(transform);
        let outline =
            Self { name, digest, built_in: None, height, lettering: None, is_own: false, region };
        (outline, transform)
    }

    pub fn area(&self) -> f64 {
        self.region.area()
    }

    /// Takes the outline of a picture in the library, if it has one.
    pub fn of_clip_art(art: &'static ClipArt) -> Option<Self> {
        let region = Region::filled(std::slice::from_ref(&art.sketch()?.outline));
        let digest = BUILT_IN_SALT.with_text("picture").with_text(art.id);
        let (outline, _) = Self::new(format!("the shape \"{}\"", art.id), digest, &region);
        Some(Self { built_in: Some(art.id), ..outline })
    }

    /// Reads a shape from `templates/shapes`. Black fills add to it, and white fills cut from it.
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
