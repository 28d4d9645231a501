//! The size and the shape that a page has room for, when the spec gives a grid none.

use super::MAX_SIDE;
use crate::geometry::Size;
use crate::puzzles::LargePrint;

/// The size of letters in large print, in cells.
pub const LARGE_PRINT_LETTER: f64 = 0.8;
/// An automatic size keeps cells at least this many points wide.
const MIN_CELL: f64 = 13.0;
/// The grid is assumed to take at most this share of the room's longer side.
const GRID_SHARE: f64 = 0.68;
/// No page makes an automatic grid narrower than this, and no large print narrower than that.
const MIN_SIDE: usize = 7;
const MIN_LARGE_PRINT_SIDE: usize = 5;

/// The type of a list in a room of this area, and the least in any, in points.
const LETTER_AREA: f64 = 540.0 * 620.0;
const LIST_TYPE: f64 = 16.5;
const MIN_LIST_TYPE: f64 = 9.5;
/// The width of a list's column and the height of its row, in ems.
const COLUMN: f64 = 7.5;
const ROW: f64 = 1.5;
/// A long word needs a wider column: this much for each letter, and for its box and the gutter.
const LETTER_WIDTH: f64 = 0.57;
const BESIDE_WORD: f64 = 2.2;
/// The share of the room's width that a grid takes above its list.
const WIDTH_SHARE: f64 = 0.9;
/// A grid's long side is at most this many times its short one.
const MAX_RATIO: f64 = 1.5;
/// Large print keeps it squarer, so that a long title or a note still finds room.
const MAX_LARGE_PRINT_RATIO: f64 = 1.3;
/// A shaped grid has between these multiples of its square's cells.
const MIN_GROWTH: f64 = 0.92;
const MAX_GROWTH: f64 = 1.2;

/// The most that any list of a section holds. All its grids get the room that such a list leaves.
#[derive(Clone, Copy, Default)]
pub struct LargestList {
    pub words: usize,
    /// The letters of the longest of the user's own words.
    pub letters: usize,
}

/// Returns the most cells across that the page holds well.
pub fn max_side(room: Size, large_print: Option<LargePrint>) -> usize {
    let Some(print) = large_print else {
        let square = room.min_side().min(GRID_SHARE * room.max_side());
        return ((square / MIN_CELL) as usize).max(MIN_SIDE);
    };
    let cells = print.cells(LARGE_PRINT_LETTER);
    // One cell is kept for a grid that must grow to hold its words.
    let side = (cells.min_side() - 1.0).min(GRID_SHARE * cells.max_side());
    (side as usize).max(MIN_LARGE_PRINT_SIDE)
}

/// Returns the height over the width of what a list leaves of the room.
fn proportion(room: Size, LargestList { words, letters }: LargestList, list_type: f64) -> f64 {
    let column = COLUMN.max(LETTER_WIDTH * letters as f64 + BESIDE_WORD) * list_type;
    // One line says which ways the words run.
    let room = room - Size::new(0.0, ROW * list_type);
    let columns = (room.width / column).floor().max(1.0);
    let below = Size::new(
        WIDTH_SHARE * room.width,
        room.height - (words as f64 / columns).ceil() * ROW * list_type,
    );
    let rows = (room.height / (ROW * list_type)).floor().max(1.0);
    let beside = Size::new(room.width - (words as f64 / rows).ceil() * column, room.height);
    let free = if beside.min_side() > below.min_side() { beside } else { below };
    if free.min_side() <= 0.0 { 1.0 } else { free.height / free.width }
}

/// Returns the width and the height of a grid with about as many cells as a square of `side`, in
/// the shape of the room that the list leaves. The longest word fits it both ways.
pub fn shaped(
    side: usize,
    list: LargestList,
    longest: usize,
    room: Size,
    large_print: Option<LargePrint>,
) -> [usize; 2] {
    let usual_type = (LIST_TYPE * (room.area() / LETTER_AREA).sqrt()).max(MIN_LIST_TYPE);
    let (room, list_type) =
        large_print.map_or((room, usual_type), |print| (print.room, print.type_size));
    let proportion = proportion(room, list, list_type);
    let max_ratio = if large_print.is_some() { MAX_LARGE_PRINT_RATIO } else { MAX_RATIO };
    let ratio = proportion.max(1.0 / proportion).min(max_ratio);
    let cells = (side * side) as f64;
    let short = (cells / ratio).sqrt().round().max(longest as f64).min(side as f64);
    let long = (short * ratio)
        .round()
        .min((MAX_GROWTH * cells / short).floor())
        .max((MIN_GROWTH * cells / short).ceil());
    let sides = if proportion > 1.0 { [short, long] } else { [long, short] };
    let limit = large_print.map(|print| print.cells(LARGE_PRINT_LETTER));
    if limit.is_some_and(|limit| sides[0] >= limit.width || sides[1] >= limit.height) {
        return [side, side];
    }
    sides.map(|length| (length as usize).min(MAX_SIDE))
}
