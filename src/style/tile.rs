//! The room that a page gives to one puzzle or one solution.

use crate::geometry::Rect;

/// Sizes are given for a letter page, and are multiplied by these on any other.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub length: f64,
    /// The same, with the theme's own scale of type.
    pub text: f64,
    /// The least type that the reader wants, in points.
    pub least: f64,
}

impl Scale {
    pub fn aside_type(self) -> f64 {
        self.size(13.0).max(9.0)
    }

    /// A size of type.
    pub fn size(self, on_letter: f64) -> f64 {
        (on_letter * self.text).max(self.least)
    }
}

/// What a section's puzzles need above and below themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strips {
    /// A heading of their own, such as a topic.
    pub heading: bool,
    /// A line that says what to do.
    pub prompt: bool,
    /// Lines of text under each puzzle.
    pub aside_lines: usize,
    /// Boxes to write an answer in.
    pub boxes: bool,
    /// A line of text under each solution.
    pub answer: bool,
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
    pub aside: Rect,
    pub boxes: Rect,
    /// Where to find the solution, when that is not in the page's foot.
    pub note: Rect,
    pub scale: Scale,
    pub has_pictures: bool,
}

impl Tile {
    /// With nothing but a stage.
    pub fn bare(stage: Rect, scale: Scale) -> Self {
        let none = Rect::ZERO;
        Self {
            header: none,
            heading: none,
            prompt: none,
            stage,
            aside: none,
            boxes: none,
            note: none,
            scale,
            has_pictures: false,
        }
    }
}
