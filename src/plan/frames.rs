//! How a page is divided among its head, its puzzles and its foot.

use std::ops::Range;

use crate::geometry::{Rect, Size, cut_bottom, cut_top, tiles};
use crate::spec::{Section, Spec, Worksheet};
use crate::style::{Header, MIN_TYPE, Scale, Tile};

/// Keeps the soft edge of rendered ink out of the margins.
const HAIR: f64 = 0.5;
/// Sizes are given for the room on a letter page, and scale with the room there is, within bounds.
const LETTER_AREA: f64 = 540.0 * 700.0;
const LARGEST_SCALE: f64 = 6.0;
const MIN_PAGE_SCALE: f64 = 0.55;
const MIN_PUZZLE_SCALE: f64 = 0.5;
const MIN_SOLUTION_SCALE: f64 = 0.62;
/// A worksheet's head is written in by hand, so it shrinks less than the rest.
const MIN_HEAD_SCALE: f64 = 0.62;
const CHARACTERS_PER_LINE: usize = 85;

/// For one pupil: the least type in points, and the least that other type is enlarged by.
const LARGE_PRINT: f64 = 18.0;
const LARGE_SCALE: f64 = 1.4;

fn scale_for(spec: &Spec, room: Size, least: f64, is_large: bool) -> Scale {
    let length = (room.area().abs() / LETTER_AREA).sqrt().clamp(least, LARGEST_SCALE);
    let theme = &spec.style.theme;
    // A tile too small for large print gives way, so that its labels do not crowd out its puzzle.
    let wanted = if is_large { LARGE_PRINT } else { theme.min_type() };
    let least = (wanted * (length / MIN_SOLUTION_SCALE).min(1.0)).max(MIN_TYPE);
    let text = if is_large { theme.type_scale().max(LARGE_SCALE) } else { theme.type_scale() };
    Scale { length, text: length * text, least }
}

fn height_if(is_wanted: bool, height: f64) -> f64 {
    if is_wanted { height } else { 0.0 }
}

/// A worksheet's fields, row by row.
pub fn field_rows(count: usize) -> Vec<Range<usize>> {
    // The name needs the room of two, unless that would leave one field alone in a row.
    let first = if count == 3 { 3 } else { 2 };
    let rows = [0..first, first..5, 5..8].into_iter().filter(|row| row.start < count);
    rows.map(|row| row.start..row.end.min(count)).collect()
}

/// Unscaled: the heading, the fields and the longest instructions that any page has.
fn head_height(spec: &Spec, sheet: &Worksheet, for_solutions: bool) -> f64 {
    if for_solutions {
        return 34.0 + 4.0;
    }
    let length = |text: &str| text.chars().count();
    let of_kinds = spec.kinds().into_iter().map(|kind| Some(kind.name()));
    let built_in = of_kinds.map(|kind| length(spec.style.words.about(kind, "instructions"))).max();
    let longest = sheet.instructions.as_deref().map(length).or(built_in).unwrap_or(0);
    let instructions = 18.0 * longest.div_ceil(CHARACTERS_PER_LINE) as f64;
    34.0 + (32.0 * field_rows(sheet.fields.len()).len() as f64 + instructions + 22.0)
}

pub struct Frames {
    /// All that is inside the margins.
    pub whole: Rect,
    /// A worksheet's heading and fields; empty in a book.
    pub head: Rect,
    pub body: Rect,
    pub foot: Rect,
    pub scale: Scale,
    /// Whether it is for a pupil who needs large print, and so holds one puzzle.
    is_large: bool,
}

impl Frames {
    pub fn new(spec: &Spec, live: Rect, for_solutions: bool) -> Self {
        Self::in_print(spec, live, for_solutions, false)
    }

    pub fn in_print(spec: &Spec, live: Rect, for_solutions: bool, is_large: bool) -> Self {
        let whole = live.inflate(-HAIR, -HAIR);
        let scale = scale_for(spec, whole.size(), MIN_PAGE_SCALE, is_large);
        let mut body = whole;
        let foot = cut_bottom(&mut body, 1.3 * scale.size(9.5));
        cut_bottom(&mut body, 7.0 * scale.length);

        let sheet = spec.worksheet.as_ref();
        let more = if is_large { 22.0 } else { 0.0 };
        let height = sheet.map_or(0.0, |sheet| head_height(spec, sheet, for_solutions) + more);
        let head = cut_top(&mut body, scale.text.max(MIN_HEAD_SCALE) * height);
        Self { whole, head, body, foot, scale, is_large }
    }

    /// What all in a worksheet's head scales by.
    pub fn head_scale(&self) -> f64 {
        self.scale.text.max(MIN_HEAD_SCALE)
    }

    /// The room under the heading of a page that holds no puzzle.
    pub fn below_heading(&self) -> Rect {
        Rect { y0: self.body.y0 + 120.0 * self.scale.length, ..self.body }
    }

    /// The height of a row of the contents.
    pub fn row(&self) -> f64 {
        (34.0 * self.scale.text).max(20.0)
    }

    /// The columns and rows of circles that a tracker page can hold.
    pub fn tracker_grid(&self) -> (usize, usize) {
        let room = self.below_heading();
        let pitch = (44.0 * self.scale.length).max(34.0);
        (((room.width() / pitch) as usize).max(1), ((room.height() / pitch) as usize).max(1))
    }

    /// One of `per_page` equal shares of `room`.
    fn share(&self, room: Rect, per_page: usize, at: usize) -> Rect {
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
        tiles(room, columns, rows, 18.0 * self.scale.length)[at]
    }

    /// The tile `at` on its page. A worksheet's only puzzle is not numbered, and needs no header.
    pub fn puzzle_tile(
        &self,
        spec: &Spec,
        section: &Section,
        is_numbered: bool,
        at: usize,
    ) -> Tile {
        let style = &spec.style;
        let pairs = section.pairs(style);
        let strips = section.settings.strips(pairs);
        let framed = spec.page.frame.as_ref().map(|frame| frame.room(self.body, self.scale.length));
        let per_page = if self.is_large { 1 } else { section.per_page };
        let mut stage = self.share(framed.unwrap_or(self.body), per_page, at);
        let scale = scale_for(spec, stage.size(), MIN_PUZZLE_SCALE, self.is_large);

        let tall = if style.theme.header == Header::Centred { 38.0 } else { 30.0 };
        let has_header = is_numbered || style.stars;
        let header = cut_top(&mut stage, height_if(has_header, (tall * scale.text).max(15.0)));
        cut_top(&mut stage, 5.0 * scale.length);
        let heading_height =
            if pairs.is_empty() || section.kind.places_pictures() { 34.0 } else { 46.0 };
        let has_heading =
            strips.heading || section.has_heading_pictures() || !section.headings.is_empty();
        let heading = cut_top(
            &mut stage,
            height_if(has_heading, (heading_height * scale.text).max(17.0).max(1.4 * scale.least)),
        );
        let prompt = cut_top(
            &mut stage,
            height_if(strips.prompt, (22.0 * scale.text).max(19.0).max(1.3 * scale.least)),
        );

        let has_note = section.per_page > 1 && spec.worksheet.is_none();
        let note_height = 1.3 * scale.size(9.0);
        let note = cut_bottom(&mut stage, height_if(has_note, note_height));
        let boxes =
            cut_bottom(&mut stage, height_if(strips.boxes, (46.0 * scale.length).max(24.0)));
        let aside = cut_bottom(&mut stage, 1.35 * scale.aside_type() * strips.aside_lines as f64);
        Tile {
            header,
            heading,
            prompt,
            stage,
            aside,
            boxes,
            note,
            scale,
            has_pictures: !pairs.is_empty(),
        }
    }

    pub fn solution_tile(&self, spec: &Spec, per_page: usize, at: usize) -> Tile {
        let mut stage = self.share(self.body, per_page, at);
        let scale = scale_for(spec, stage.size(), MIN_SOLUTION_SCALE, false);
        // A key's labels hold a name and a code, which may need two lines.
        let min_header = if spec.worksheet.is_some() { 18.0 } else { 11.0 };
        let header =
            cut_top(&mut stage, (22.0 * scale.text).max(min_header).max(1.3 * scale.least));
        let has_boxes = spec.sections.iter().any(|section| section.settings.strips(&[]).answer);
        let boxes = cut_bottom(
            &mut stage,
            height_if(has_boxes, (30.0 * scale.text).max(20.0).max(1.3 * scale.least)),
        );
        Tile { header, boxes, ..Tile::bare(stage, scale) }
    }
}
