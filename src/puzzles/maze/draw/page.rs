//! A maze and its solution in their tiles, and alone.

use super::marks::{Marks, fit};
use super::{Look, quiz, trail};
use crate::geometry::{Affine, Rect, Size, centre, scale_of};
use crate::puzzles::Solved;
use crate::puzzles::maze::puzzle::Maze;
use crate::style::{Canvas, Pair, Tile};
use crate::text::Align;

pub fn puzzle(canvas: &mut Canvas<'_>, maze: &Maze, tile: &Tile, pair: Option<&Pair>) -> Affine {
    let prompt = match &maze.exercise {
        Some(exercise) => Some(trail::prompt(canvas.words, &exercise.trail)),
        None if maze.drawing.shading.is_some() => Some(canvas.words.get("reveal").to_owned()),
        None => pair.and_then(|pair| pair.prompt.clone()),
    };
    if let Some(prompt) = prompt {
        canvas.prompt(&prompt, tile);
    }

    let mut marks = Marks::in_tile(canvas, tile, pair.map(|pair| &pair.pictures));
    let look = Look::of_puzzle(canvas);
    if maze.exercise.is_none() {
        marks.enlarge_pictures(&maze.drawing, &look);
    }
    let at = marks.draw(canvas, &maze.drawing, &look);

    if let Some(exercise) = &maze.exercise {
        let half_wall = maze.drawing.half_wall(&look, scale_of(at));
        trail::tokens(canvas, exercise, at, half_wall);
        trail::answer_boxes(canvas, exercise, tile.boxes, false);
        let align = if exercise.has_own_questions() { Align::Start } else { Align::Centre };
        let aside = quiz::list(exercise) + &maze.help;
        canvas.text(&aside, canvas.body(tile.scale.aside_type()).aligned(align), tile.aside);
    }
    at
}

pub fn solution(canvas: &mut Canvas<'_>, maze: &Maze, stage: Rect) -> Solved {
    let drawing = &maze.drawing;
    let look = Look::of_solution(canvas);
    let at = fit(drawing, stage, &look);
    canvas.extend(drawing.paint(at, &look));
    if let Some(exercise) = &maze.exercise {
        trail::right_tokens(canvas, exercise, at);
    }

    let [start, finish] = drawing.route_ends();
    let overhang = drawing.route_overhang(scale_of(at));
    let covered = at.transform_rect_bbox(drawing.bounds.union_pt(start).union_pt(finish));
    Solved { transform: at, ink: covered.inflate(overhang, overhang) }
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
