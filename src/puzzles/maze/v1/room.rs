//! Works out how large a maze and its trail's tokens come out on a pinned page.
//!
//! The figures repeat those in `draw` on purpose. Those may change, but these may not.

use std::sync::Arc;

use super::arrange::{Arranger, EndRoom};
use super::lines::{MazeDrawing, walls};
use super::stage::{MIN_TYPE, Stage};
use super::{Board, Carving, Exercise, Layout, Settings, Trail};
use crate::geometry::{Rect, Size, length, scale_of};
use crate::puzzles::Ability;
use crate::puzzles::pinned::{PinnedBook, PinnedPage};
use crate::text::Block;

/// What the outer wall adds to a maze, in cells.
pub const OUTER_WALL: Size = Size::new(0.2, 0.2);
/// The thinnest line, and the heaviest wall on a sheet for the photocopier, in points.
const THINNEST: f64 = 0.75;
const MAX_COPIED_WALL: f64 = 3.0;
/// The widths of a weave's wall, a hollow wall and the widest outline, as shares of a corridor.
const WEAVE_WALL: f64 = 0.28;
const HOLLOW_WALL: f64 = 0.24;
const MAX_OUTLINE: f64 = 0.25;
/// A hollow wall may be this many times as wide as the widest solid one.
const MAX_HOLLOW_FACTOR: f64 = 2.2;
/// Narrower corridors than this, in points, get solid walls in any theme.
const MIN_HOLLOW_CORRIDOR: f64 = 13.0;
/// A shape's outline is this much heavier than the walls inside.
const OUTLINE_FACTOR: f64 = 1.7;
/// The length of an arrow, the side of a picture and the type of a label, in points before scaling.
const ARROW: f64 = 16.0;
const PICTURE: f64 = 54.0;
const LABEL_TYPE: f64 = 12.0;
/// The shortest that scaling makes an arrow, in points.
const MIN_ARROW: f64 = 10.0;
/// Every token counts as reaching at least this many ems from its middle.
const MIN_REACH: f64 = 0.45;
/// The gap between a token and a wall, in points.
const CLEARANCE: f64 = 0.5;
/// In large print, larger signs take this many ems more, and tokens get this much room to spare.
const LARGE_PRINT_LINES: f64 = 2.0;
const LARGE_PRINT_MARGIN: f64 = 1.08;

/// Returns the width of a layout's corridors, in points, when it and `beyond` more cells fill `room`.
pub fn corridor_in(layout: &Layout, room: Rect, beyond: Size) -> f64 {
    let extent = layout.extent() + beyond;
    (room.width() / extent.width).min(room.height() / extent.height) * layout.grid.corridor()
}

#[derive(Debug)]
pub struct PinnedRoom {
    book: Arc<PinnedBook>,
    stage: Stage,
    ends: EndRoom,
    /// The smallest type of a token, in points.
    token_type: f64,
}

impl PinnedRoom {
    pub fn new(page: &PinnedPage, settings: &Settings) -> Self {
        let mut stage = Stage::new(page, settings);
        let mut token_type = MIN_TYPE;
        if let Some(print) = settings.large_print {
            let has_boxes = settings.trail(0, Ability::Normal).is_some_and(Trail::has_boxes);
            let lines = LARGE_PRINT_LINES + 2.0 * f64::from(u8::from(has_boxes));
            let size = print.room - Size::new(0.0, lines * print.type_size);
            stage.area = Rect::from_origin_size(stage.area.origin(), size.min(stage.area.size()));
            token_type = LARGE_PRINT_MARGIN * print.type_size;
        }
        let ends = EndRoom {
            arrow: (ARROW * stage.text_scale).max(MIN_ARROW),
            picture: if page.has_pictures { PICTURE * stage.length_scale } else { 0.0 },
        };
        Self { book: page.book.clone(), stage, ends, token_type }
    }

    pub fn corridor(&self, layout: &Layout) -> f64 {
        corridor_in(layout, self.ends.walls_within(self.stage.area), OUTER_WALL)
    }

    /// Returns how far from its walls each token must be, in cells, to be printed.
    pub fn token_room(&self, board: &Board, carving: &Carving, exercise: &Exercise) -> f64 {
        let drawing = MazeDrawing::new(board, carving, &walls(board, carving));
        let Some(scale) = self.scale(&drawing) else { return 0.0 };
        let inks =
            exercise.tokens.iter().filter_map(|token| self.book.body_face.line(&token.text).ink);
        let reach = inks.map(|ink| length(ink.size().to_vec2()) / 2.0).fold(MIN_REACH, f64::max);
        (self.token_type * reach + self.half_wall(&drawing, scale) + CLEARANCE) / scale
    }

    /// Returns the scale in points per cell, or `None` if the signs find no room.
    fn scale(&self, drawing: &MazeDrawing) -> Option<f64> {
        let stage = self.stage.area;
        let sizes = MIN_TYPE..=(LABEL_TYPE * self.stage.text_scale).max(MIN_TYPE);
        let [start, finish] = self.book.end_labels.each_ref().map(|label| {
            Block::fit(&self.book.heading_face, label, sizes.clone(), self.ends.label_room(stage))
        });
        let arranger = Arranger {
            drawing,
            half_wall: &|scale| self.half_wall(drawing, scale),
            stage,
            room: self.ends.walls_within(stage),
            ends: self.ends,
        };
        Some(scale_of(arranger.arrange(&[start?, finish?])?.transform))
    }

    /// Returns how far the outer wall's ink reaches from its centre line, in points.
    fn half_wall(&self, drawing: &MazeDrawing, scale: f64) -> f64 {
        let theme = &self.book.theme;
        let is_worksheet = self.book.head.is_some();
        let max_wall =
            if is_worksheet { theme.max_wall.min(MAX_COPIED_WALL) } else { theme.max_wall };
        let corridor = drawing.corridor * scale;
        let solid = (corridor * theme.wall_weight).min(max_wall).max(THINNEST);
        let width = if drawing.crossings.is_some() {
            (corridor * WEAVE_WALL).max(THINNEST)
        } else if theme.has_hollow_walls && corridor >= MIN_HOLLOW_CORRIDOR {
            (corridor * HOLLOW_WALL).min(MAX_HOLLOW_FACTOR * max_wall)
        } else if drawing.is_shaped {
            (solid * OUTLINE_FACTOR).min(MAX_OUTLINE * corridor).max(solid)
        } else {
            solid
        };
        width / 2.0
    }
}
