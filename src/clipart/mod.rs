//! The built-in library of pictures, with their names and sets. `templates/pictures` has the data.
//!
//! Puzzles depend on these, so nothing here may change what it gives.

mod catalogue;
mod drawings;
mod sets;
#[cfg(test)]
mod tests;
mod text;

pub use catalogue::{ClipArt, Usage};
pub use drawings::{LineArt, Sketch};
pub use sets::{PictureSet, Quest};
pub use text::{path_of, rows};
