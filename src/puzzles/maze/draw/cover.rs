//! Mazes on a cover: large on the front, and as samples on the back.

use super::Look;
use super::marks::{Marks, fit};
use crate::geometry::{Rect, narrowed, scale_of};
use crate::puzzles::maze::puzzle::Maze;
use crate::puzzles::maze::v1::{EndRoom, FINEST_CORRIDOR, Grid, MazeDrawing};
use crate::style::Canvas;

/// A maze of about this many cells looks best on a thumbnail.
const SHOWY_CELLS: f64 = 260.0;

/// Shapes and round mazes sell better than plain squares.
pub fn cover_score(maze: &Maze) -> f64 {
    let plainness = 2 * u8::from(!maze.drawing.is_shaped) + u8::from(maze.grid != Grid::Circle);
    libm::log(maze.cells as f64 / SHOWY_CELLS).abs() + 0.4 * f64::from(plainness)
}

pub fn is_legible(drawing: &MazeDrawing, room: Rect, look: &Look) -> bool {
    drawing.corridor * scale_of(fit(drawing, room, look)) >= 1.3 * FINEST_CORRIDOR
}

/// False, with nothing drawn, if it would be too fine.
pub fn on_card(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, art: Rect, unit: f64) -> bool {
    let pair = canvas.style.pairs.first();
    // Fine lines vanish on a shop's thumbnail.
    let look = Look::of_puzzle(canvas);
    let look = Look { weight: look.weight.max(0.14), heaviest: look.heaviest.max(4.0), ..look };
    let ends = EndRoom {
        arrow: (18.0 * unit).max(10.0),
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
    };
    marks.draw(canvas, drawing, &look);
    true
}

pub fn sample(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, room: Rect) {
    let look = Look::of_puzzle(canvas);
    canvas.extend(drawing.paint(fit(drawing, room, &look), &look));
}
