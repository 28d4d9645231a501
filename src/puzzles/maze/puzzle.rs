//! A proven maze.

use super::proof::{Claim, Letters, VerifyError, prove};
use super::v1::{
    Algorithm, Board, Carving, Draft, Exercise, Grid, Layout, MazeDrawing, Params, Rule, Score,
    Trail, lines, spelled_blocked_word,
};
use crate::puzzles::Level;
use crate::puzzles::words::Lexicon;

/// What may stand under a maze that spells a word.
#[derive(Debug, Default)]
pub struct Help {
    pub clue: Option<String>,
    pub bank: Option<String>,
    /// Whether the bank is for all, and not only for pupils with dyslexia.
    pub has_bank: bool,
}

/// A maze keeps only its lines and a few facts, so that memory follows the size of the output.
#[derive(Debug)]
pub struct Maze {
    pub drawing: MazeDrawing,
    pub exercise: Option<Exercise>,
    pub help: Help,
    pub newly_blocked_word: Option<String>,
    pub grid: Grid,
    pub algorithm: Algorithm,
    /// The size as a spec would give it.
    pub size: String,
    /// Whether the size is larger than was planned.
    pub has_grown: bool,
    /// Whether it is smaller than was planned.
    pub has_shrunk: bool,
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
        params: &Params,
        layout: &Layout,
        board: &Board,
        Draft { carving, exercise }: Draft,
    ) -> Result<Self, VerifyError> {
        let walls = lines::walls(board, &carving);
        let cells = board.graph.cells();
        let spelling =
            exercise.as_ref().filter(|exercise| matches!(exercise.trail, Trail::Word(_)));
        let dead_ends = prove(Claim {
            cells,
            edges: &board.mesh.edges,
            walls: &walls,
            route: &carving.route,
            ends_inside: board.finishes[carving.ends[1]].gate.is_empty(),
            may_loop: params.method.braid > 0.0,
            questions: exercise
                .as_ref()
                .filter(|exercise| matches!(exercise.trail, Trail::Quiz(_))),
            letters: spelling.map(|exercise| Letters {
                tokens: &exercise.tokens,
                blocklist: params.lexicon.blocklist(),
            }),
        })?;
        let mut drawing = MazeDrawing::new(board, &carving, &walls);
        if params.reveal.is_some() {
            drawing.shading = Some(lines::shading(board, &carving).into());
        }
        Ok(Self {
            drawing,
            help: Help::default(),
            newly_blocked_word: exercise
                .as_ref()
                .and_then(|exercise| newly_blocked_word(board, &carving, exercise, params.lexicon)),
            exercise,
            grid: board.grid,
            algorithm: params.method.algorithm,
            size: layout.size(),
            has_grown: !params.is_personal && layout.across > params.layout.across,
            has_shrunk: layout.across < params.layout.across,
            shape: layout.shape.as_ref().and_then(|shape| shape.built_in),
            cells,
            route_cells: carving.route.len(),
            dead_ends,
            specks: board.specks,
            level: params.level,
            score: carving.score,
            fingerprint: carving.fingerprint,
        })
    }
}

/// Finds a word that the letters spell and that only a newer blocklist has.
fn newly_blocked_word(
    board: &Board,
    carving: &Carving,
    exercise: &Exercise,
    lexicon: Lexicon,
) -> Option<String> {
    if !matches!(
        exercise.trail,
        Trail::Word(_) | Trail::Follow(Rule::Letter(_) | Rule::Letters(_), _)
    ) {
        return None;
    }
    spelled_blocked_word(board, carving, &exercise.tokens, lexicon.newly_blocked()?)
}
