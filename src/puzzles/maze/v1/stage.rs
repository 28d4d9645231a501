//! What a pinned page leaves to one maze, once its head, foot, headings and boxes have their room.
//!
//! This repeats the second release's layout on purpose. `plan/frames.rs` lays out the real page and
//! may change, but no figure here may.

use super::{Settings, Trail};
use crate::geometry::{Rect, Size, cut_bottom, cut_top, fit, tiles};
use crate::puzzles::Ability;
use crate::puzzles::pinned::{PinnedFrame, PinnedHead, PinnedPage, PinnedTheme};

/// The smallest type, in points.
pub const MIN_TYPE: f64 = 7.0;
/// Sizes are given for the room on a letter page, and scale with the room that there is.
const LETTER_AREA: f64 = 540.0 * 700.0;
const MAX_SCALE: f64 = 6.0;
const MIN_PAGE_SCALE: f64 = 0.55;
const MIN_TILE_SCALE: f64 = 0.5;
/// Below this scale, large print shrinks too, and a worksheet's head stops shrinking.
const SMALL_SCALE: f64 = 0.62;

/// The area for a maze and its marks, with the scales of lengths and of type there.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub area: Rect,
    pub length_scale: f64,
    pub text_scale: f64,
    /// The smallest type that the theme wants there, in points.
    min_type: f64,
}

impl Stage {
    pub fn new(page: &PinnedPage, settings: &Settings) -> Self {
        let mut stage = Self::scaled(first_tile(page), MIN_TILE_SCALE, &page.book.theme);
        stage.cut_headings(page);
        stage.cut_exercise(page, settings);
        stage
    }

    fn scaled(area: Rect, min_scale: f64, theme: &PinnedTheme) -> Self {
        let room: Size = area.size();
        let length_scale = (room.area().abs() / LETTER_AREA).sqrt().clamp(min_scale, MAX_SCALE);
        let min_type = (theme.min_type * (length_scale / SMALL_SCALE).min(1.0)).max(MIN_TYPE);
        Self { area, length_scale, text_scale: length_scale * theme.type_scale, min_type }
    }

    /// Scales a type size that is given for a letter page.
    fn type_size(&self, on_letter: f64) -> f64 {
        (on_letter * self.text_scale).max(self.min_type)
    }

    fn cut_headings(&mut self, page: &PinnedPage) {
        if page.book.has_headers {
            let height = if page.book.theme.has_centred_header { 38.0 } else { 30.0 };
            cut_top(&mut self.area, (height * self.text_scale).max(15.0));
        }
        cut_top(&mut self.area, 5.0 * self.length_scale);
        if page.has_headings {
            cut_top(&mut self.area, (34.0 * self.text_scale).max(17.0).max(1.4 * self.min_type));
        }
    }

    /// Takes off the prompt, the note on the solution, the answer boxes and the lines of help.
    fn cut_exercise(&mut self, page: &PinnedPage, settings: &Settings) {
        let trail = settings.trail(0, Ability::Normal);
        if trail.is_some() || !settings.reveals.is_empty() || page.has_picture_prompts {
            cut_top(&mut self.area, (22.0 * self.text_scale).max(19.0).max(1.3 * self.min_type));
        }
        if page.per_page > 1 && page.book.head.is_none() {
            let note = 1.3 * self.type_size(9.0);
            cut_bottom(&mut self.area, note);
        }
        if trail.is_some_and(Trail::has_boxes) {
            cut_bottom(&mut self.area, (46.0 * self.length_scale).max(24.0));
        }
        let questions = match trail {
            Some(Trail::Quiz(quiz)) => quiz.listed(),
            _ => 0,
        };
        let bank = if settings.has_bank { 2 } else { 0 };
        let clue = if settings.has_clues { 1 } else { 0 };
        let lines = questions + bank + clue;
        let line_height = 1.35 * self.type_size(13.0).max(9.0);
        cut_bottom(&mut self.area, line_height * lines as f64);
    }
}

/// Returns the first of the tiles into which a page is divided.
fn first_tile(page: &PinnedPage) -> Rect {
    let whole = Stage::scaled(page.live.inflate(-0.5, -0.5), MIN_PAGE_SCALE, &page.book.theme);
    let unit = whole.length_scale;
    let mut body = whole.area;
    // The foot takes a line of type and a gap above it.
    cut_bottom(&mut body, 1.3 * whole.type_size(9.5));
    cut_bottom(&mut body, 7.0 * unit);
    if let Some(head) = page.book.head {
        cut_top(&mut body, whole.text_scale.max(SMALL_SCALE) * head_height(head));
    }
    if let Some(frame) = page.book.frame {
        let within = match frame {
            PinnedFrame::Picture { bounds, middle } => {
                fit(bounds, body).transform_rect_bbox(middle)
            }
            PinnedFrame::BuiltIn => body.inflate(-36.0 * unit, -36.0 * unit),
        };
        body = within.inflate(-8.0 * unit, -8.0 * unit);
    }

    let (short, long) = match page.per_page {
        1 => (1, 1),
        2 => (1, 2),
        4 => (2, 2),
        _ => (2, 3),
    };
    let is_wide = whole.area.width() > whole.area.height();
    let (columns, rows) = if is_wide { (long, short) } else { (short, long) };
    tiles(body, columns, rows, 18.0 * unit)[0]
}

/// Returns the height of a worksheet's heading, fields and instructions, before scaling.
fn head_height(head: PinnedHead) -> f64 {
    let field_rows = match head.fields {
        0 => 0.0,
        1..=3 => 1.0,
        4..=5 => 2.0,
        _ => 3.0,
    };
    34.0 + (32.0 * field_rows + 18.0 * head.instruction_lines as f64 + 22.0)
}
