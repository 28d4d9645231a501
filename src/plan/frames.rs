//! Divides a page among its head, its puzzles and its foot.

use std::ops::Range;

use crate::geometry::{Rect, Size, cut_bottom, cut_top, tiles};
use crate::spec::{Section, Spec, Worksheet};
use crate::style::{Header, MIN_TYPE, Scale, Style, Tile};

/// Keeps the soft edge of rendered ink out of the margins.
const INK_CLEARANCE: f64 = 0.5;
/// Sizes are given for the room on a letter page, and scale with the room there is, within bounds.
const LETTER_AREA: f64 = 540.0 * 700.0;
const MAX_SCALE: f64 = 6.0;
const MIN_PAGE_SCALE: f64 = 0.55;
const MIN_PUZZLE_SCALE: f64 = 0.5;
const MIN_SOLUTION_SCALE: f64 = 0.62;
/// A worksheet's head is written in by hand, so it shrinks less than the rest.
const MIN_HEAD_SCALE: f64 = 0.62;
const CHARACTERS_PER_LINE: usize = 85;
/// About how wide a character of a note is in ems, with the room that the ends of lines waste.
const NOTE_CHARACTER_WIDTH: f64 = 0.58;
/// The height of a line of text, in ems.
const LINE_HEIGHT: f64 = 1.3;

/// The heights of the pieces of a worksheet's head, in points on a letter page.
const HEAD_TITLE_HEIGHT: f64 = 34.0;
const FIELD_ROW_HEIGHT: f64 = 32.0;
const INSTRUCTION_LINE_HEIGHT: f64 = 18.0;
const GAP_BELOW_HEAD: f64 = 22.0;
const GAP_BELOW_KEY_HEAD: f64 = 4.0;
const LARGE_PRINT_EXTRA_HEIGHT: f64 = 22.0;

/// A pupil who needs large print gets type of at least this many points, and all type is enlarged
/// by at least this factor.
const LARGE_PRINT_MIN_TYPE: f64 = 18.0;
const LARGE_PRINT_MIN_SCALE: f64 = 1.4;

fn scale_for(spec: &Spec, room: Size, min_scale: f64, is_large_print: bool) -> Scale {
    let length = (room.area().abs() / LETTER_AREA).sqrt().clamp(min_scale, MAX_SCALE);
    let theme = &spec.style.theme;
    let (wanted_type, type_scale) = if is_large_print {
        (LARGE_PRINT_MIN_TYPE, theme.type_scale().max(LARGE_PRINT_MIN_SCALE))
    } else {
        (theme.min_type(), theme.type_scale())
    };
    // A small tile gets smaller type than is wanted, so that its labels leave room for its puzzle.
    let min_type = (wanted_type * (length / MIN_SOLUTION_SCALE).min(1.0)).max(MIN_TYPE);
    Scale { length, text: length * type_scale, least: min_type }
}

fn height_if(is_wanted: bool, height: f64) -> f64 {
    if is_wanted { height } else { 0.0 }
}

/// Returns the height of a line of the smallest type that the reader wants.
fn min_line_height(scale: Scale) -> f64 {
    LINE_HEIGHT * scale.least
}

/// Returns the height of the strip that holds a puzzle's number and stars.
fn header_height(style: &Style, scale: Scale) -> f64 {
    let on_letter = if style.theme.header == Header::Centred { 38.0 } else { 30.0 };
    (on_letter * scale.text).max(15.0)
}

/// Returns the height of a puzzle's heading, which is taller if pictures stand at its ends.
fn heading_height(has_end_pictures: bool, scale: Scale) -> f64 {
    let on_letter = if has_end_pictures { 46.0 } else { 34.0 };
    (on_letter * scale.text).max(17.0).max(1.4 * scale.least)
}

/// Returns the height of a note of this many characters, with half a line free above it.
fn note_height(characters: usize, width: f64, scale: Scale) -> f64 {
    let size = scale.aside_type();
    let lines = (characters as f64 * NOTE_CHARACTER_WIDTH * size / width.max(size)).ceil();
    height_if(characters > 0, (lines + 0.5) * LINE_HEIGHT * size)
}

/// Divides a worksheet's fields into rows.
pub fn field_rows(count: usize) -> Vec<Range<usize>> {
    // The name needs the room of two, unless that would leave one field alone in a row.
    let first = if count == 3 { 3 } else { 2 };
    let rows = [0..first, first..5, 5..8].into_iter().filter(|row| row.start < count);
    rows.map(|row| row.start..row.end.min(count)).collect()
}

/// Returns the unscaled height of a worksheet's head, which has room for the heading, the fields
/// and the longest instructions of any page.
fn head_height(spec: &Spec, sheet: &Worksheet, for_solutions: bool) -> f64 {
    if for_solutions {
        return HEAD_TITLE_HEIGHT + GAP_BELOW_KEY_HEAD;
    }
    let length = |text: &str| text.chars().count();
    let kinds = spec.kinds().into_iter().map(|kind| Some(kind.name()));
    let built_in = kinds.map(|kind| length(spec.style.words.about(kind, "instructions"))).max();
    let longest = sheet.instructions.as_deref().map(length).or(built_in).unwrap_or(0);
    let instructions = INSTRUCTION_LINE_HEIGHT * longest.div_ceil(CHARACTERS_PER_LINE) as f64;
    let fields = FIELD_ROW_HEIGHT * field_rows(sheet.fields.len()).len() as f64;
    HEAD_TITLE_HEIGHT + (fields + instructions + GAP_BELOW_HEAD)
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
    pub fn new(spec: &Spec, live: Rect, for_solutions: bool) -> Self {
        Self::with_print_size(spec, live, for_solutions, false)
    }

    pub fn with_print_size(
        spec: &Spec,
        live: Rect,
        for_solutions: bool,
        is_large_print: bool,
    ) -> Self {
        let whole = live.inflate(-INK_CLEARANCE, -INK_CLEARANCE);
        let scale = scale_for(spec, whole.size(), MIN_PAGE_SCALE, is_large_print);
        let mut body = whole;
        let foot = cut_bottom(&mut body, LINE_HEIGHT * scale.size(9.5));
        cut_bottom(&mut body, 7.0 * scale.length);

        let sheet = spec.worksheet.as_ref();
        let extra = if is_large_print { LARGE_PRINT_EXTRA_HEIGHT } else { 0.0 };
        let height = sheet.map_or(0.0, |sheet| head_height(spec, sheet, for_solutions) + extra);
        let head = cut_top(&mut body, scale.text.max(MIN_HEAD_SCALE) * height);
        Self { whole, head, body, foot, scale, is_large_print }
    }

    /// Returns the scale of everything in a worksheet's head.
    pub fn head_scale(&self) -> f64 {
        self.scale.text.max(MIN_HEAD_SCALE)
    }

    /// Returns the room under the heading of a page that holds no puzzle.
    pub fn below_heading(&self) -> Rect {
        Rect { y0: self.body.y0 + 120.0 * self.scale.length, ..self.body }
    }

    /// Returns the height of a row of the contents.
    pub fn row(&self) -> f64 {
        (34.0 * self.scale.text).max(20.0)
    }

    /// Returns the columns and rows of circles that a tracker page can hold.
    pub fn tracker_grid(&self) -> (usize, usize) {
        let room = self.below_heading();
        let pitch = (44.0 * self.scale.length).max(34.0);
        (((room.width() / pitch) as usize).max(1), ((room.height() / pitch) as usize).max(1))
    }

    /// Divides `room` into `per_page` equal areas, and returns the one at `index`.
    fn tile_area(&self, room: Rect, per_page: usize, index: usize) -> Rect {
        let (short, long) = match per_page {
            1 => (1, 1),
            2 => (1, 2),
            4 => (2, 2),
            6 => (2, 3),
            9 => (3, 3),
            _ => (3, 4),
        };
        let is_wide = self.whole.width() > self.whole.height();
        let (columns, rows) = if is_wide { (long, short) } else { (short, long) };
        tiles(room, columns, rows, 18.0 * self.scale.length)[index]
    }

    /// Returns the tile at `index` on a page of puzzles. A worksheet's only puzzle is not numbered,
    /// and needs no header.
    pub fn puzzle_tile(
        &self,
        spec: &Spec,
        section: &Section,
        is_numbered: bool,
        index: usize,
    ) -> Tile {
        let style = &spec.style;
        let pairs = section.pairs(style);
        let strips = section.settings.strips(pairs);
        let framed = spec.page.frame.as_ref().map(|frame| frame.room(self.body, self.scale.length));
        let per_page = if self.is_large_print { 1 } else { section.per_page };
        let mut stage = self.tile_area(framed.unwrap_or(self.body), per_page, index);
        let scale = scale_for(spec, stage.size(), MIN_PUZZLE_SCALE, self.is_large_print);

        let has_header = is_numbered || style.stars;
        let header = cut_top(&mut stage, height_if(has_header, header_height(style, scale)));
        cut_top(&mut stage, 5.0 * scale.length);
        let has_heading =
            strips.heading || section.has_heading_pictures() || !section.headings.is_empty();
        let has_end_pictures = !pairs.is_empty() && !section.kind.places_pictures();
        let heading =
            cut_top(&mut stage, height_if(has_heading, heading_height(has_end_pictures, scale)));
        let prompt_height = (22.0 * scale.text).max(19.0).max(min_line_height(scale));
        let prompt = cut_top(&mut stage, height_if(strips.prompt, prompt_height));

        let has_reference = section.per_page > 1 && spec.worksheet.is_none();
        let reference =
            cut_bottom(&mut stage, height_if(has_reference, LINE_HEIGHT * scale.size(9.0)));
        let note_height = note_height(section.note_length, stage.width(), scale);
        let note = cut_bottom(&mut stage, note_height);
        let boxes_height = (46.0 * scale.length).max(24.0);
        let boxes = cut_bottom(&mut stage, height_if(strips.boxes, boxes_height));
        let aside = cut_bottom(&mut stage, 1.35 * scale.aside_type() * strips.aside_lines as f64);
        Tile {
            header,
            heading,
            prompt,
            stage,
            aside,
            boxes,
            note,
            reference,
            scale,
            has_pictures: !pairs.is_empty(),
        }
    }

    pub fn solution_tile(&self, spec: &Spec, per_page: usize, index: usize) -> Tile {
        let mut stage = self.tile_area(self.body, per_page, index);
        let scale = scale_for(spec, stage.size(), MIN_SOLUTION_SCALE, false);
        // A key's labels hold a name and a code, which may need two lines.
        let min_header = if spec.worksheet.is_some() { 18.0 } else { 11.0 };
        let header_height = (22.0 * scale.text).max(min_header).max(min_line_height(scale));
        let header = cut_top(&mut stage, header_height);
        let has_boxes = spec.sections.iter().any(|section| section.settings.strips(&[]).answer);
        let boxes_height = (30.0 * scale.text).max(20.0).max(min_line_height(scale));
        let boxes = cut_bottom(&mut stage, height_if(has_boxes, boxes_height));
        Tile { header, boxes, ..Tile::bare(stage, scale) }
    }
}
