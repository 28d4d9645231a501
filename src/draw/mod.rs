//! A small display list, which every output is made from, and what goes into it.

mod bitmap;
mod colour;
mod font;
mod jpeg;
mod list;
mod painting;
mod path;
mod photo;
mod picture;
mod pixels;
mod profile;
pub mod raster;
mod svg_input;

pub use bitmap::{Bitmap, BitmapSource};
pub use colour::Colour;
pub use font::{Font, Glyph, Line, Run};
pub use list::{Cap, Image, Item, Join, Page, Shape, Stamp, Stroke, Text, leaves};
pub use path::{Path, Step};
pub use picture::{PICTURE_EXTENSIONS, Picture};
pub use pixels::Pixels;
