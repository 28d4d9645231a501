//! A proven maze, as the book sees it.

use super::draw::{self, MazeDrawing};
use super::proof::{Claim, Letters, VerifyError, prove};
use super::report;
use super::v1::{Algorithm, Board, Draft, Exercise, Grid, Layout, Params, Score, Trail};
use crate::geometry::{Affine, Rect, Size};
use crate::puzzles::report::{Placement, Puzzle};
use crate::puzzles::words::Blocklist;
use crate::puzzles::{GeneratedPuzzle, Level, Measure, Solved};
use crate::style::{Canvas, Pair, Tile, Words};

/// It keeps only its lines and a few facts, so that memory follows the size of the output.
#[derive(Debug)]
pub struct Maze {
    pub drawing: MazeDrawing,
    pub exercise: Option<Exercise>,
    /// What stands under it: a clue, a word bank or a list of questions.
    pub aside: String,
    pub grid: Grid,
    pub algorithm: Algorithm,
    /// As a spec would give it.
    pub size: String,
    /// Whether that is larger than was planned.
    pub has_grown: bool,
    /// The name of its built-in shape.
    pub shape: Option<&'static str>,
    pub cells: usize,
    pub route_cells: usize,
    pub dead_ends: usize,
    /// How many parts of its shape were too small to keep.
    pub specks: usize,
    pub level: Option<Level>,
    pub score: Score,
    pub fingerprint: u64,
}

impl Maze {
    /// Proves a draft from the very walls that will be drawn.
    pub fn new(
        order: &Params,
        layout: &Layout,
        board: &Board,
        Draft { carving, exercise }: Draft,
    ) -> Result<Self, VerifyError> {
        let walls = draw::walls(board, &carving);
        let cells = board.graph.cells();
        let spelled = exercise.as_ref().filter(|own| matches!(own.trail, Trail::Word(_)));
        let dead_ends = prove(Claim {
            cells,
            edges: &board.mesh.edges,
            walls: &walls,
            route: &carving.route,
            ends_inside: board.finishes[carving.ends[1]].gate.is_empty(),
            may_loop: order.method.braid > 0.0,
            questions: exercise.as_ref().filter(|own| matches!(own.trail, Trail::Quiz(_))),
            letters: spelled.map(|own| Letters {
                tokens: &own.tokens,
                blocklist: Blocklist::of(order.language),
            }),
        })?;
        Ok(Self {
            drawing: MazeDrawing {
                shading: order.reveal.as_ref().map(|_| draw::shading(board, &carving).into()),
                ..MazeDrawing::new(board, &carving, &walls)
            },
            aside: exercise.as_ref().map(draw::quiz::list).unwrap_or_default(),
            exercise,
            grid: board.grid,
            algorithm: order.method.algorithm,
            size: layout.size(),
            has_grown: !order.is_personal && layout.across > order.layout.across,
            shape: layout.shape.as_ref().and_then(|shape| shape.built_in),
            cells,
            route_cells: carving.route.len(),
            dead_ends,
            specks: board.specks,
            level: order.level,
            score: carving.score,
            fingerprint: carving.fingerprint,
        })
    }
}

impl GeneratedPuzzle for Maze {
    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    fn difficulty(&self) -> f64 {
        self.score.value()
    }

    fn stars(&self) -> usize {
        self.level.map_or(self.score.stars(), Level::stars)
    }

    fn level(&self) -> Option<Level> {
        self.level
    }

    fn answer(&self, _: &Words) -> Option<String> {
        Some(report::answer(self.exercise.as_ref()?))
    }

    fn subject(&self) -> Option<&str> {
        self.shape
    }

    fn bounds(&self) -> Rect {
        self.drawing.bounds
    }

    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, pair: Option<&Pair>) -> Affine {
        draw::page::puzzle(canvas, self, tile, pair)
    }

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved {
        draw::page::solution(canvas, self, stage)
    }

    fn draw_answer(&self, canvas: &mut Canvas<'_>, boxes: Rect) {
        if let Some(exercise) = &self.exercise {
            draw::trail::answer_boxes(canvas, exercise, boxes, true);
        }
    }

    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size {
        draw::page::bare(canvas, self, scale, is_solved)
    }

    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool) {
        draw::ornament::vignette(canvas, &self.drawing, frame, is_solved);
    }

    fn cover_score(&self) -> f64 {
        draw::cover::cover_score(self)
    }

    fn draw_on_cover(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64) -> bool {
        draw::cover::on_card(canvas, &self.drawing, art, unit)
    }

    fn fits_sample(&self, canvas: &Canvas<'_>, room: Rect) -> bool {
        draw::cover::is_legible(&self.drawing, room, &draw::Look::of_puzzle(canvas))
    }

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect) {
        draw::cover::sample(canvas, &self.drawing, room);
    }

    fn measures(&self, scale: f64) -> Vec<Measure> {
        report::measures(self, scale)
    }

    fn describe(&self, puzzle: &mut Puzzle) {
        report::describe(self, puzzle);
    }

    fn describe_placement(&self, at: Affine, placement: &mut Placement) {
        report::describe_placement(&self.drawing, at, placement);
    }
}
