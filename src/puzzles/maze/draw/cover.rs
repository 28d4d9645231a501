//! Draws mazes on a cover: large on the front, and as samples on the back.

use super::Look;
use super::marks::{MIN_ARROW, Marks, fit};
use crate::geometry::{Rect, narrowed, scale_of};
use crate::puzzles::maze::puzzle::Maze;
use crate::puzzles::maze::v1::{EndRoom, FINEST_CORRIDOR, Grid, MazeDrawing};
use crate::style::Canvas;

/// A maze of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 260.0;
/// What each step of plainness adds to a cover score.
const PLAINNESS_COST: f64 = 0.4;
/// The narrowest corridor on a cover, in points.
const MIN_CORRIDOR: f64 = 1.3 * FINEST_CORRIDOR;
/// The front cover raises a theme's wall weight and its widest wall to these, since fine lines
/// vanish on a shop's thumbnail.
const BOLD_WEIGHT: f64 = 0.14;
const BOLD_WALL: f64 = 4.0;

/// A lower score suits a cover better. Shapes and round mazes sell better than plain squares.
pub fn cover_score(maze: &Maze) -> f64 {
    let plainness = match (maze.drawing.is_shaped, maze.grid) {
        (true, Grid::Circle) => 0.0,
        (true, _) => 1.0,
        (false, Grid::Circle) => 2.0,
        (false, _) => 3.0,
    };
    libm::log(maze.cells as f64 / SHOWY_CELLS).abs() + PLAINNESS_COST * plainness
}

pub fn is_legible(drawing: &MazeDrawing, room: Rect, look: &Look) -> bool {
    drawing.corridor * scale_of(fit(drawing, room, look)) >= MIN_CORRIDOR
}

/// Draws a maze on a card. Returns false, and draws nothing, if it would be too fine.
pub fn on_card(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, art: Rect, unit: f64) -> bool {
    let pair = canvas.pairs.first();
    let look = Look::of_puzzle(canvas);
    let look = Look {
        weight: look.weight.max(BOLD_WEIGHT),
        max_wall: look.max_wall.max(BOLD_WALL),
        ..look
    };
    let ends = EndRoom {
        arrow: (18.0 * unit).max(MIN_ARROW),
        picture: if pair.is_some() { 44.0 * unit } else { 0.0 },
    };
    let pad = 14.0 * unit;
    let room = art.inflate(-pad - 6.0 * unit, -pad - ends.height());
    if !is_legible(drawing, room, &look) {
        return false;
    }

    let walls = fit(drawing, room, &look).transform_rect_bbox(drawing.bounds);
    let card = narrowed(art, ((walls.width() + 5.0 * pad) / art.width()).clamp(0.75, 1.0));
    canvas.card(card, unit);
    let marks = Marks {
        stage: card.inflate(-pad, -pad),
        room,
        ends,
        label: canvas.heading(14.0 * unit),
        pictures: pair.map(|pair| &pair.in_colour),
        is_hub_taken: false,
    };
    marks.draw(canvas, drawing, &look);
    true
}

pub fn sample(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, room: Rect) {
    let look = Look::of_puzzle(canvas);
    canvas.extend(drawing.paint(fit(drawing, room, &look), &look));
}
