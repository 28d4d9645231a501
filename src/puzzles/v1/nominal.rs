//! The room that a puzzle is sized for. It follows from the page's size alone, and never from the
//! real layout, which may improve. Puzzles depend on every figure here, so none may change.

use crate::geometry::{INCH, Size};

/// In points: between two puzzles, and the least room for one.
const GAP: f64 = 18.0;
const MIN_SIDE: f64 = 20.0;
/// Furniture is given for a room of this area, and scales within these bounds.
const LETTER_AREA: f64 = 540.0 * 690.0;
const MIN_SCALE: f64 = 0.55;
const MAX_SCALE: f64 = 3.0;

/// All on a page that is not the puzzle.
#[derive(Clone, Copy)]
pub struct Furniture {
    /// Both side margins together, in inches.
    sides: f64,
    /// What the top and the bottom take beyond an inch, in inches.
    more_height: f64,
    /// Headings and labels, in points.
    headings: f64,
}

impl Furniture {
    /// Half-inch margins and a plain header.
    pub const USUAL: Self = Self { sides: 1.0, more_height: 0.0, headings: 85.0 };
    /// The most that a built-in theme and a printer's gutter take.
    pub const MOST: Self = Self { sides: 1.9, more_height: 0.45, headings: 215.0 };
}

pub fn nominal_room(page: Size, per_page: usize, furniture: Furniture) -> Size {
    let (short, long) = match per_page {
        1 => (1.0, 1.0),
        2 => (1.0, 2.0),
        4 => (2.0, 2.0),
        _ => (2.0, 3.0),
    };
    let (columns, rows) = if page.width > page.height { (long, short) } else { (short, long) };

    let width = ((page.width - furniture.sides * INCH + GAP) / columns - GAP).max(MIN_SIDE);
    let height = ((page.height - (1.0 + furniture.more_height) * INCH) / rows - GAP).max(MIN_SIDE);
    let scale = (width * height / LETTER_AREA).sqrt().clamp(MIN_SCALE, MAX_SCALE);
    Size::new(width, (height - furniture.headings * scale).max(height / 3.0))
}
