//! What the report and `check` say of a maze.

use super::puzzle::Maze;
use super::v1::{Fork, MazeDrawing};
use crate::geometry::{Affine, INCH, MM, Segment, decimal, scale_of};
use crate::puzzles::Measure;
use crate::puzzles::details::{Details, Question};
use crate::puzzles::report::{Placement, Puzzle, rounded, rounded_point};
use crate::sorting::Sort;

pub fn describe(maze: &Maze, puzzle: &mut Puzzle) {
    puzzle.grid = maze.grid.name();
    puzzle.algorithm = maze.algorithm.name();
    puzzle.cells = maze.cells;
    puzzle.solution_cells = maze.route_cells;
    puzzle.dead_ends = maze.dead_ends;
    puzzle.trail = maze.exercise.as_ref().map(|exercise| exercise.answer.clone());
    if let Some(exercise) = &maze.exercise
        && !exercise.forks.is_empty()
    {
        let asked = |fork: &Fork| {
            let question = fork.question.clone();
            Question { text: question.text, answer: question.answer, wrong: question.wrong }
        };
        // The route's forks come first, and each gives one part of the answer.
        let questions = exercise.forks[..exercise.answer.len()].iter().map(asked).collect();
        puzzle.details = Some(Details::Maze { questions });
    }
}

pub fn describe_placement(drawing: &MazeDrawing, transform: Affine, placement: &mut Placement) {
    let from_left = |gate: Segment| {
        let mut ends = gate.map(|end| rounded_point(transform * end));
        ends.order_by(|a, b| a[0].total_cmp(&b[0]));
        let [[x0, y0], [x1, y1]] = ends;
        [x0, y0, x1, y1]
    };
    placement.corridor = rounded(drawing.corridor * scale_of(transform));
    placement.start = rounded_point(transform * drawing.start.centre);
    placement.finish = rounded_point(transform * drawing.finish.centre);
    placement.gates = drawing.gates().map(from_left).collect();
}

pub fn measures(maze: &Maze, scale: f64) -> Vec<Measure> {
    let corridor = maze.drawing.corridor * scale;
    vec![
        Measure { before: ", size ", value: maze.size.clone(), after: "" },
        Measure { before: ", corridors ", value: decimal(corridor / MM, 1), after: " mm" },
        Measure { before: " (", value: decimal(corridor / INCH, 2), after: " in)" },
    ]
}
