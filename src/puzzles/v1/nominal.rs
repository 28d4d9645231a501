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

/// Returns how many puzzles stand across a page, and how many down.
fn columns_and_rows(page: Size, per_page: usize) -> (f64, f64) {
    let (short, long) = match per_page {
        1 => (1.0, 1.0),
        2 => (1.0, 2.0),
        4 => (2.0, 2.0),
        _ => (2.0, 3.0),
    };
    if page.width > page.height { (long, short) } else { (short, long) }
}

/// Returns a puzzle's share of the bare paper, which no layout can exceed.
pub fn paper_per_puzzle(page: Size, per_page: usize) -> Size {
    let (columns, rows) = columns_and_rows(page, per_page);
    Size::new(page.width / columns, page.height / rows)
}

/// What `large_print` promises, and the room that a grid has beside type of that size.
#[derive(Clone, Copy, Debug)]
pub struct LargePrint {
    pub type_size: f64,
    pub room: Size,
}

impl LargePrint {
    /// The lines of type that a page takes, in a book and on a worksheet, and that each puzzle takes.
    const BOOK_LINES: f64 = 1.5;
    const WORKSHEET_LINES: f64 = 7.0;
    const PUZZLE_LINES: f64 = 4.0;
    const LINE_HEIGHT: f64 = 1.3;

    /// `live` is what the margins and any frame leave of the page.
    pub fn new(type_size: f64, live: Size, per_page: usize, is_worksheet: bool) -> Self {
        let line = Self::LINE_HEIGHT * type_size;
        let page_lines = if is_worksheet { Self::WORKSHEET_LINES } else { Self::BOOK_LINES };
        let (columns, rows) = columns_and_rows(live, per_page);
        let width = (live.width + GAP) / columns - GAP;
        let height =
            (live.height - page_lines * line + GAP) / rows - GAP - Self::PUZZLE_LINES * line;
        Self { type_size, room: Size::new(width.max(MIN_SIDE), height.max(MIN_SIDE)) }
    }

    /// Returns how many cells fit each way, if the smallest type in a cell is `share` of its side.
    pub fn cells(self, share: f64) -> Size {
        const RIM: f64 = 0.4;
        let count = |length: f64| (length * share / self.type_size - RIM).floor().max(1.0);
        Size::new(count(self.room.width), count(self.room.height))
    }
}

pub fn nominal_room(page: Size, per_page: usize, furniture: Furniture) -> Size {
    let (columns, rows) = columns_and_rows(page, per_page);
    let width = ((page.width - furniture.sides * INCH + GAP) / columns - GAP).max(MIN_SIDE);
    let height = ((page.height - (1.0 + furniture.more_height) * INCH) / rows - GAP).max(MIN_SIDE);
    let scale = (width * height / LETTER_AREA).sqrt().clamp(MIN_SCALE, MAX_SCALE);
    Size::new(width, (height - furniture.headings * scale).max(height / 3.0))
}
