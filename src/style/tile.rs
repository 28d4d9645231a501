//! The room that a page gives to one puzzle or one solution.

use crate::geometry::Rect;

/// Sizes are given for a letter page, and are multiplied by these on any other.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// The factor for lengths.
    pub length: f64,
    /// The factor for type, which includes the theme's scale of type.
    pub text: f64,
    /// The smallest type that the reader wants, in points.
    pub least: f64,
}

impl Scale {
    /// Returns the size of the text under a puzzle.
    pub fn aside_type(self) -> f64 {
        self.size(13.0).max(9.0)
    }

    /// Scales a size of type that is given for a letter page, but not below `least`.
    pub fn size(self, on_letter: f64) -> f64 {
        (on_letter * self.text).max(self.least)
    }
}

/// What a section's puzzles need above and below themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strips {
    /// Whether each puzzle has a heading, such as its topic.
    pub heading: bool,
    /// Whether a line above each puzzle says what to do.
    pub prompt: bool,
    /// How many lines of text stand under each puzzle.
    pub aside_lines: usize,
    /// Whether each puzzle has boxes to write an answer in.
    pub boxes: bool,
    /// Whether a line of text stands under each solution.
    pub answer: bool,
}

/// The parts of one puzzle's room, from top to bottom. A part that is missing has no height.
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
    /// A fact or a verse that comes with the puzzle's words.
    pub note: Rect,
    /// Where to find the solution, when that is not in the page's foot.
    pub reference: Rect,
    pub scale: Scale,
    pub has_pictures: bool,
}

impl Tile {
    /// Returns a tile that has only a stage.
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
            reference: none,
            scale,
            has_pictures: false,
        }
    }
}
