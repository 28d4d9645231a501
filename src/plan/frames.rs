//! Divides a page among its head, its puzzles and its foot.

use std::collections::HashSet;
use std::ops::Range;

use crate::geometry::{INCH, Rect, Size, cut_bottom, cut_top, tiles};
use crate::spec::{Section, Spec, Worksheet};
use crate::style::{Scale, Style, Tile};
use crate::text::Block;

/// The smallest width and height in which a puzzle is printed.
pub const MIN_ROOM: f64 = 1.25 * INCH;
/// Keeps the soft edge of rendered ink out of the margins.
const INK_CLEARANCE: f64 = 0.5;
/// The gap between a card and the line that it is cut along, on a letter page, in points.
const CUT_CLEARANCE: f64 = 11.0;
/// Sizes are given for the room on a letter page, and scale with the room there is, within bounds.
const LETTER_AREA: f64 = 540.0 * 700.0;
const MAX_SCALE: f64 = 6.0;
const MIN_PAGE_SCALE: f64 = 0.55;
pub const MIN_PUZZLE_SCALE: f64 = 0.5;
const MIN_SOLUTION_SCALE: f64 = 0.62;
/// A worksheet's head is written in by hand, so it shrinks less than the rest.
const MIN_HEAD_SCALE: f64 = 0.62;
const CHARACTERS_PER_LINE: usize = 85;
/// The height of a line of text, in ems.
pub const LINE_HEIGHT: f64 = 1.3;

/// The heights of the pieces of a worksheet's head, in points on a letter page.
const HEAD_TITLE_HEIGHT: f64 = 34.0;
const FIELD_ROW_HEIGHT: f64 = 32.0;
const INSTRUCTION_LINE_HEIGHT: f64 = 18.0;
const GAP_BELOW_HEAD: f64 = 22.0;
const GAP_BELOW_KEY_HEAD: f64 = 4.0;
/// The type of a worksheet's instructions on a letter page, in points.
const INSTRUCTION_TYPE: f64 = 12.0;
/// A worksheet's head is laid out for a heading of this many points, which must not be too small.
const HEAD_TYPE: f64 = 20.0;
/// Around a puzzle in large print, headings grow by no more than this, to leave it the room.
const MAX_LARGE_PRINT_SCALE: f64 = 1.25;

pub fn length_scale(room: Size, min_scale: f64) -> f64 {
    (room.area().abs() / LETTER_AREA).sqrt().clamp(min_scale, MAX_SCALE)
}

/// Returns the scale of all that stands around a puzzle or a solution.
pub fn tile_scale(style: &Style, length: f64) -> Scale {
    let scale = page_scale(style, length);
    if style.is_large_print() {
        Scale { text: scale.text.min(MAX_LARGE_PRINT_SCALE * length), ..scale }
    } else {
        scale
    }
}

fn page_scale(style: &Style, length: f64) -> Scale {
    // A small tile gets smaller type than is wanted, so that its labels leave room for its puzzle.
    let min_type =
        (style.min_type * (length / MIN_SOLUTION_SCALE).min(1.0)).max(style.hard_min_type());
    Scale { length, text: length * style.type_scale, least: min_type }
}

pub fn height_if(is_wanted: bool, height: f64) -> f64 {
    if is_wanted { height } else { 0.0 }
}

/// Divides a worksheet's fields into rows.
pub fn field_rows(count: usize) -> Vec<Range<usize>> {
    // The name needs the room of two, unless that would leave one field alone in a row.
    let first = if count == 3 { 3 } else { 2 };
    let rows = [0..first, first..5, 5..8].into_iter().filter(|row| row.start < count);
    rows.map(|row| row.start..row.end.min(count)).collect()
}

pub struct Frames {
    /// All that is inside the margins.
    pub whole: Rect,
    /// A worksheet's heading and fields. This is empty in a book.
    pub head: Rect,
    pub body: Rect,
    pub foot: Rect,
    pub scale: Scale,
    /// Whether it is for a pupil who needs large print, and so holds one puzzle.
    is_large_print: bool,
}

impl Frames {
    /// A worksheet's pages of solutions and of lists have a short head.
    pub fn new(spec: &Spec, live: Rect, has_short_head: bool) -> Self {
        Self::in_style(spec, &spec.style, live, has_short_head)
    }

    pub fn for_key(spec: &Spec, live: Rect) -> Self {
        Self::in_style(spec, spec.key_style(), live, true)
    }

    pub fn in_style(spec: &Spec, style: &Style, live: Rect, has_short_head: bool) -> Self {
        let whole = live.inflate(-INK_CLEARANCE, -INK_CLEARANCE);
        let length = length_scale(whole.size(), MIN_PAGE_SCALE);
        let sheet = spec.worksheet.as_ref();
        let scale =
            if sheet.is_some() { tile_scale(style, length) } else { page_scale(style, length) };
        let is_large_print = style.needs.has_large_print;
        let mut frames =
            Self { whole, head: whole, body: whole, foot: whole, scale, is_large_print };

        // The foot of a worksheet holds nothing but its section's title.
        let has_foot = sheet.is_none()
            || has_short_head
            || spec.sections.iter().any(|section| section.title.is_some());
        frames.foot =
            cut_bottom(&mut frames.body, height_if(has_foot, LINE_HEIGHT * scale.size(9.5)));
        cut_bottom(&mut frames.body, height_if(has_foot, 6.0 * scale.length));
        let height = match sheet {
            None => 0.0,
            Some(_) if has_short_head => {
                (HEAD_TITLE_HEIGHT + GAP_BELOW_KEY_HEAD) * frames.head_scale()
            }
            Some(sheet) => frames.head_height(spec, style, sheet),
        };
        frames.head = cut_top(&mut frames.body, height);
        frames
    }

    /// Returns the height of a worksheet's head, which has room for the heading, the fields and the
    /// longest instructions of any page.
    fn head_height(&self, spec: &Spec, style: &Style, sheet: &Worksheet) -> f64 {
        let unit = self.head_scale();
        let mut sorts = HashSet::new();
        let is_new_sort =
            |section: &&Section| sorts.insert((section.kind.name(), section.settings.variant(0)));
        let built_in = spec
            .sections
            .iter()
            .filter(is_new_sort)
            .map(|section| spec.instructions(Some(section)));
        let built_in = built_in.chain([spec.instructions(None)]).max_by_key(String::len);
        let longest = sheet.instructions.as_deref().or(built_in.as_deref()).unwrap_or("");
        let lines = longest.chars().count().div_ceil(CHARACTERS_PER_LINE);
        let usual = unit * (INSTRUCTION_LINE_HEIGHT * lines as f64 + GAP_BELOW_HEAD);
        let in_least_type =
            Block::height_of(&style.body, longest, self.scale.least, self.whole.width());
        let fields = FIELD_ROW_HEIGHT * field_rows(sheet.fields.len()).len() as f64;
        unit * (HEAD_TITLE_HEIGHT + fields)
            + usual.max(in_least_type + 0.75 * unit * GAP_BELOW_HEAD)
    }

    /// Returns the scale of everything in a worksheet's head.
    pub fn head_scale(&self) -> f64 {
        self.scale.text.max(MIN_HEAD_SCALE).max(self.scale.least / HEAD_TYPE)
    }

    pub fn instruction_type(&self) -> f64 {
        (INSTRUCTION_TYPE * self.head_scale()).max(self.scale.least)
    }

    /// Returns the room under the heading of a page that holds no puzzle.
    pub fn below_heading(&self) -> Rect {
        Rect { y0: self.body.y0 + 120.0 * self.scale.length, ..self.body }
    }

    /// Returns the columns and rows of circles that a tracker page can hold.
    pub fn tracker_grid(&self) -> (usize, usize) {
        let room = self.below_heading();
        let pitch = (44.0 * self.scale.length).max(34.0).max(3.2 * self.scale.least);
        (((room.width() / pitch) as usize).max(1), ((room.height() / pitch) as usize).max(1))
    }

    fn columns_and_rows(&self, per_page: usize) -> (usize, usize) {
        let (short, long) = match per_page {
            1 => (1, 1),
            2 => (1, 2),
            4 => (2, 2),
            6 => (2, 3),
            9 => (3, 3),
            12 => (3, 4),
            16 => (4, 4),
            _ => (4, 5),
        };
        let is_wide = self.whole.width() > self.whole.height();
        if is_wide { (long, short) } else { (short, long) }
    }

    /// Divides `room` into `per_page` equal areas, and returns the one at `index`.
    fn tile_area(&self, room: Rect, per_page: usize, index: usize) -> Rect {
        let (columns, rows) = self.columns_and_rows(per_page);
        let gap = if per_page > 12 { 11.0 } else { 18.0 };
        tiles(room, columns, rows, gap * self.scale.length)[index]
    }

    pub fn per_page(&self, section: &Section) -> usize {
        if self.is_large_print { 1 } else { section.per_page }
    }

    /// Whether the page is all cards, with no head, foot or frame.
    pub fn is_cut_apart(&self, spec: &Spec, section: &Section) -> bool {
        spec.worksheet.is_some() && section.is_cut_apart() && !self.is_large_print
    }

    /// Returns what is left of such a page around one card, once it is cut.
    pub fn card_share(&self, section: &Section, index: usize) -> Rect {
        let (columns, rows) = self.columns_and_rows(section.per_page);
        tiles(self.whole, columns, rows, 0.0)[index]
    }

    /// Returns the area of the puzzle at `index` on its page.
    pub fn puzzle_area(&self, spec: &Spec, section: &Section, index: usize) -> Rect {
        if self.is_cut_apart(spec, section) {
            let share = self.card_share(section, index);
            return share
                .inflate(-CUT_CLEARANCE * self.scale.length, -CUT_CLEARANCE * self.scale.length);
        }
        let framed = spec.page.frame.as_ref().map(|frame| frame.room(self.body, self.scale.length));
        self.tile_area(framed.unwrap_or(self.body), self.per_page(section), index)
    }

    pub fn solution_tile(&self, spec: &Spec, per_page: usize, index: usize) -> Tile {
        let mut stage = self.tile_area(self.body, per_page, index);
        let scale = tile_scale(spec.key_style(), length_scale(stage.size(), MIN_SOLUTION_SCALE));
        let line_height = LINE_HEIGHT * scale.least;
        // A key's labels hold a name and a code, which may need two lines.
        let min_header = if spec.worksheet.is_some() { 18.0 } else { 11.0 };
        let header =
            cut_top(&mut stage, (22.0 * scale.text).max(min_header).max(1.15 * line_height));
        let has_boxes = spec.sections.iter().any(|section| section.settings.has_answer_line());
        let boxes_height = (30.0 * scale.text).max(20.0).max(1.3 * line_height);
        let boxes = cut_bottom(&mut stage, height_if(has_boxes, boxes_height));
        Tile { header, boxes, ..Tile::bare(stage, scale) }
    }
}
