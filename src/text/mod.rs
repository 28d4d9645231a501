//! Choosing fonts, shaping lines and fitting text into boxes.

mod face;
mod typeface;
mod wrap;

pub use face::Face;
pub use typeface::Typeface;
pub use wrap::{Align, Block};
