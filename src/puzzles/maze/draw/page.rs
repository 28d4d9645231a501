//! Draws a maze and its solution, in their tiles or alone.

use super::marks::{Marks, fit};
use super::{Look, quiz, trail};
use crate::geometry::{Affine, Rect, Size, centre, distance, scale_of, tiles};
use crate::puzzles::Solved;
use crate::puzzles::maze::puzzle::Maze;
use crate::puzzles::maze::v1::{Token, Trail};
use crate::style::{Canvas, Pair, Scale, TextStyle, Tile};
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
    match &maze.exercise {
        Some(exercise) => {
            let is_at_finish = |token: &Token| {
                distance(token.centre, maze.drawing.finish.centre) < maze.drawing.finish.room
            };
            marks.is_hub_taken = exercise.tokens.iter().any(is_at_finish);
        }
        None => marks.enlarge_pictures(&maze.drawing, &look),
    }
    let transform = marks.draw(canvas, &maze.drawing, &look);

    if let Some(exercise) = &maze.exercise {
        let half_wall = maze.drawing.half_wall(&look, scale_of(transform));
        trail::tokens(canvas, exercise, transform, half_wall);
        trail::answer_boxes(canvas, exercise, tile.boxes, false);
    }
    if tile.facing.is_none() {
        aside(canvas, maze, tile.aside, tile.scale, false);
    }
    transform
}

/// Draws the questions, the clue and the word bank.
pub fn aside(canvas: &mut Canvas<'_>, maze: &Maze, frame: Rect, scale: Scale, has_own_page: bool) {
    let Some(exercise) = &maze.exercise else { return };
    let help = &maze.help;
    let mut lines = quiz::list(exercise);
    lines.extend(help.clue.clone());
    if help.has_bank || canvas.style.needs.has_dyslexia {
        lines.extend(help.bank.clone());
    }
    let align = if exercise.has_user_questions() { Align::Start } else { Align::Centre };
    let style = canvas.body(scale.aside_type()).aligned(align);
    if has_own_page {
        let spaced = lines.join("\n\n");
        let style = TextStyle { size: style.size.max(scale.size(16.0)), ..style }.dropped(0.0);
        let has_room = style.at_least(style.size).set(&spaced, frame).is_some();
        canvas.text(&if has_room { spaced } else { lines.join("\n") }, style, frame);
    } else if matches!(&exercise.trail, Trail::Quiz(asked) if quiz::has_two_columns(asked)) {
        let columns = tiles(frame, 2, 1, style.size);
        for (lines, column) in lines.chunks(lines.len().div_ceil(2).max(1)).zip(columns) {
            canvas.text(&lines.join("\n"), style.dropped(0.0), column);
        }
    } else {
        canvas.text(&lines.join("\n"), style, frame);
    }
}

pub fn solution(canvas: &mut Canvas<'_>, maze: &Maze, stage: Rect) -> Solved {
    let drawing = &maze.drawing;
    let look = Look::of_solution(canvas);
    let transform = fit(drawing, stage, &look);
    canvas.extend(drawing.paint(transform, &look));
    if let Some(exercise) = &maze.exercise {
        trail::right_tokens(canvas, exercise, transform);
    }

    let [start, finish] = drawing.route_ends();
    let overhang = drawing.route_overhang(scale_of(transform));
    let covered = transform.transform_rect_bbox(drawing.bounds.union_pt(start).union_pt(finish));
    Solved { transform, ink: covered.inflate(overhang, overhang) }
}

/// Draws a maze with nothing around it, and returns its size. `scale` is in points per cell.
pub fn bare(canvas: &mut Canvas<'_>, maze: &Maze, scale: f64, is_solved: bool) -> Size {
    let drawing = &maze.drawing;
    let look = if is_solved { Look::of_solution(canvas) } else { Look::of_puzzle(canvas) };
    // A puzzle and its solution get the same padding, so that one can be laid over the other.
    let pad = 0.5 * drawing.corridor * scale + drawing.route_overhang(scale) + 1.0;
    let size = (drawing.bounds.size() * scale).to_rect().inflate(pad, pad).size();
    let transform = centre(drawing.bounds, size.to_rect().center(), scale);
    canvas.extend(drawing.paint(transform, &look));
    if !is_solved && let Some(exercise) = &maze.exercise {
        trail::tokens(canvas, exercise, transform, drawing.half_wall(&look, scale));
    }
    size
}
