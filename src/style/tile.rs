//! The room that a page gives to one puzzle or one solution.

use crate::geometry::Rect;

/// Sizes are given for a letter page, and are multiplied by these on any other.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub length: f64,
    /// The same, with the theme's own scale of type.
    pub text: f64,
}

/// What a section's puzzles need above and below themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strips {
    /// A line that says what to do.
    pub prompt: bool,
    /// Boxes to write an answer in.
    pub boxes: bool,
}

/// From top to bottom. A part that it lacks has no height.
#[derive(Clone, Debug)]
pub struct Tile {
    /// The number and the stars.
    pub header: Rect,
    /// The section's own `heading`.
    pub heading: Rect,
    pub prompt: Rect,
    /// The puzzle with all that stands around it.
    pub stage: Rect,
    pub boxes: Rect,
    /// Where to find the solution, when that is not in the page's foot.
    pub note: Rect,
    pub scale: Scale,
    pub has_pictures: bool,
}
