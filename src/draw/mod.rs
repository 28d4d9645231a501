//! A small display list, which every output is made from, and what goes into it.

mod colour;
mod font;
mod list;
mod path;
mod picture;
pub mod raster;
mod svg_input;

pub use colour::Colour;
pub use font::{Font, Glyph, Line, Run};
pub use list::{Image, Item, Page, Shape, Stroke, Text, leaves};
pub use path::{Path, Step};
pub use picture::{Picture, Pixels};
