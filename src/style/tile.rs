//! The room that a page gives to one puzzle or one solution.

use crate::geometry::{Rect, Vec2};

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
    /// Returns the size of the line above a puzzle that says what to do.
    pub fn prompt_type(self) -> f64 {
        self.size(14.0).max(9.5)
    }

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
#[derive(Clone, Debug, Default)]
pub struct Strips {
    /// The lines that may stand above a puzzle to say what to do.
    pub prompts: Vec<String>,
    /// The longest text that may stand under a puzzle, and the fewest lines to keep for it.
    pub aside: String,
    pub aside_lines: usize,
    /// Whether that text may go on the facing page.
    pub may_aside_face: bool,
    /// Whether each puzzle has boxes to write an answer in.
    pub boxes: bool,
}

/// How a section wants its lists of words or clues to be set.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListLook {
    pub columns: Option<usize>,
    pub is_upper: bool,
    /// Whether they go on the facing page. If the spec does not say, they do so when they need it.
    pub is_facing: Option<bool>,
}

/// The room of a list that has pages of its own.
#[derive(Clone, Copy, Debug)]
pub struct Facing {
    pub header: Rect,
    pub room: Rect,
    /// The puzzle's note stands here if it would cramp the grid.
    pub note: Rect,
    pub pages: usize,
    /// Whether it comes before the grid, as in a book, and not on the back of a sheet.
    pub is_before: bool,
}

/// The parts of one puzzle's room, from top to bottom. A part that is missing has no height.
#[derive(Clone, Debug)]
pub struct Tile {
    /// The number, the title and the stars.
    pub header: Rect,
    /// The title, if it is too long for the header.
    pub heading: Rect,
    pub prompt: Rect,
    /// The puzzle with all that stands around it.
    pub stage: Rect,
    pub aside: Rect,
    pub boxes: Rect,
    /// A fact or a verse.
    pub note: Rect,
    /// Where to find the solution, when that is not in the page's foot, or a worksheet's list.
    pub reference: Rect,
    pub facing: Option<Facing>,
    pub scale: Scale,
    pub list: ListLook,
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
            facing: None,
            scale,
            list: ListLook::default(),
            has_pictures: false,
        }
    }

    /// Returns it at another place on its page. The facing page's parts stay where they are.
    pub fn moved(&self, by: Vec2) -> Self {
        Self {
            header: self.header + by,
            heading: self.heading + by,
            prompt: self.prompt + by,
            stage: self.stage + by,
            aside: self.aside + by,
            boxes: self.boxes + by,
            note: self.note + by,
            reference: self.reference + by,
            ..*self
        }
    }
}
