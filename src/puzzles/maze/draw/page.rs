//! A maze and its solution in their tiles, and alone.

use super::marks::{EndRoom, Marks, fit};
use super::{Look, MazeDrawing, trail};
use crate::geometry::{Affine, Rect, Size, centre, scale_of};
use crate::puzzles::Solved;
use crate::puzzles::maze::made::Maze;
use crate::style::{Canvas, Pair, Tile};

pub fn puzzle(canvas: &mut Canvas<'_>, maze: &Maze, tile: &Tile, pair: Option<&Pair>) -> Affine {
    let prompt = match &maze.exercise {
        Some(exercise) => Some(trail::prompt(canvas.words, &exercise.trail)),
        None => pair.and_then(|pair| pair.prompt.clone()),
    };
    if let Some(prompt) = prompt {
        canvas.prompt(&prompt, tile);
    }

    let ends = EndRoom::in_tile(tile);
    let marks = Marks {
        stage: tile.stage,
        room: ends.walls_within(tile.stage),
        ends,
        label: canvas.heading(12.0 * tile.scale.text),
        pictures: pair.map(|pair| &pair.pictures),
    };
    let look = Look::of_puzzle(canvas);
    let at = marks.draw(canvas, &maze.drawing, &look);

    if let Some(exercise) = &maze.exercise {
        let half_wall = maze.drawing.half_wall(&look, scale_of(at));
        let blame = maze.size_at.as_ref().unwrap_or(&canvas.blame).clone();
        canvas.blaming(&blame, |canvas| trail::tokens(canvas, exercise, at, half_wall));
        trail::answer_boxes(canvas, exercise, tile.boxes, false);
    }
    at
}

pub fn solution(canvas: &mut Canvas<'_>, drawing: &MazeDrawing, stage: Rect) -> Solved {
    let look = Look::of_solution(canvas);
    let at = fit(drawing, stage, &look);
    canvas.extend(drawing.paint(at, &look));

    let [start, finish] = drawing.route_ends();
    let overhang = drawing.route_overhang(scale_of(at));
    let covered = at.transform_rect_bbox(drawing.bounds.union_pt(start).union_pt(finish));
    Solved { at, ink: covered.inflate(overhang, overhang) }
}

/// `scale` is in points to the cell.
pub fn bare(canvas: &mut Canvas<'_>, maze: &Maze, scale: f64, is_solved: bool) -> Size {
    let drawing = &maze.drawing;
    let look = if is_solved { Look::of_solution(canvas) } else { Look::of_puzzle(canvas) };
    // The same for a puzzle and its solution, so that one can be laid over the other.
    let pad = 0.5 * drawing.corridor * scale + drawing.route_overhang(scale) + 1.0;
    let size = (drawing.bounds.size() * scale).to_rect().inflate(pad, pad).size();
    let at = centre(drawing.bounds, size.to_rect().center(), scale);
    canvas.extend(drawing.paint(at, &look));
    if let Some(exercise) = maze.exercise.as_ref().filter(|_| !is_solved) {
        trail::tokens(canvas, exercise, at, drawing.half_wall(&look, scale));
    }
    size
}
