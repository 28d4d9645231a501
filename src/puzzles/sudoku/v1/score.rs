//! What a puzzle asks of a person: its techniques, its level and its score.

use super::board::{Board, MAX_CELLS};
use super::{Grid, Technique};
use crate::puzzles::Level;
use crate::random::{Digest, Stream};
use crate::sorting::Sort;

/// This and the next three are the coefficients of a linear model for the logarithm of people's
/// solving time in seconds. `benches/sudoku_times.py` fits them.
const CONSTANT: f64 = 7.760;
const PER_LOG_RATING: f64 = 0.413;
const PER_LOG_OPEN_MOVES: f64 = -0.609;
const PER_GIVEN: f64 = -0.031;
/// The model is for a grid of this many cells, and figures of other sizes are scaled to it.
const USUAL_CELLS: f64 = 81.0;
/// Open moves are counted over this many first moves.
const FIRST_MOVES: f64 = 25.0;
/// Open moves are averaged over this many random runs.
const RUNS: usize = 5;
/// A cage counts as this many givens. It is our own guess, since the times cover no killer.
const GIVENS_PER_CAGE: f64 = 0.5;
/// The rating of a puzzle that the ladder of techniques cannot solve.
const UNSOLVED_RATING: f64 = 5.0;
const SECONDS_PER_HUNDREDTH_MINUTE: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct Grading {
    /// The techniques that were used, plainest first.
    pub techniques: Vec<Technique>,
    /// The hardest technique, and a cell that its first use changes.
    pub hardest: Option<(Technique, usize)>,
    /// Whether the ladder of techniques solves the puzzle.
    pub is_solved: bool,
    pub level: Level,
    pub rating: f64,
    /// How many cells have a hidden single, on average over the first moves.
    pub open_moves: f64,
    /// The estimated solving time, in minutes.
    pub score: f64,
}

impl Grading {
    pub fn of(grid: &Grid) -> Self {
        let ladder = Technique::for_grading(grid.size());
        let mut board = grid.board();
        let mut steps = Vec::new();
        while board.empty > 0
            && let Some((technique, cell)) = board.step(&ladder)
        {
            steps.push((technique, usize::from(cell)));
        }
        // The sort is stable, so this keeps the first use of each technique.
        steps.order_by_key(|&(technique, _)| technique);
        steps.dedup_by_key(|&mut (technique, _)| technique);

        let is_solved =
            board.cells().all(|cell| board.digit(cell) == grid.answer[usize::from(cell)]);
        let hardest = steps.last().copied();
        let top = hardest.map_or(Technique::BoxSingle, |(technique, _)| technique).rung();
        let rating = if is_solved { top.rating } else { UNSOLVED_RATING };
        let open_moves = open_moves(grid);
        Self {
            techniques: steps.iter().map(|&(technique, _)| technique).collect(),
            hardest: if is_solved { hardest } else { None },
            is_solved,
            level: if is_solved { top.level } else { Level::Expert },
            rating,
            open_moves,
            score: minutes(grid, rating, open_moves),
        }
    }
}

/// Estimates the solving time in minutes, to two decimal places.
fn minutes(grid: &Grid, rating: f64, open_moves: f64) -> f64 {
    let scale = grid.answer.len() as f64 / USUAL_CELLS;
    let givens = grid.given_count() as f64 + GIVENS_PER_CAGE * grid.cages.list.len() as f64;
    let seconds = scale
        * libm::exp(
            CONSTANT
                + PER_LOG_RATING * libm::log(rating)
                + PER_LOG_OPEN_MOVES * libm::log(1.0 + open_moves / scale)
                + PER_GIVEN * givens / scale,
        );
    (seconds / SECONDS_PER_HUNDREDTH_MINUTE).round() / 100.0
}

fn open_moves(grid: &Grid) -> f64 {
    let start = grid.board();
    let moves = (FIRST_MOVES * grid.answer.len() as f64 / USUAL_CELLS).round() as usize;
    let moves = moves.min(start.empty);
    let mut stream = Digest(0).stream();
    let mut total = 0;
    for _ in 0..RUNS {
        let mut board = start.clone();
        for _ in 0..moves {
            total += make_move(&mut board, &grid.answer, &mut stream);
        }
    }
    total as f64 / (RUNS * moves).max(1) as f64
}

/// Places a random hidden single, or else fills the cell with the fewest candidates. Returns how
/// many cells had a hidden single.
fn make_move(board: &mut Board<'_>, answer: &[u8], stream: &mut Stream) -> usize {
    board.strike_by_sums();
    let mut singles_of = [0; MAX_CELLS];
    for unit in &board.layout.units {
        let singles = board.hidden_singles(unit);
        for &cell in unit {
            singles_of[usize::from(cell)] |= singles;
        }
    }
    let mut open = Vec::with_capacity(answer.len());
    open.extend(
        board.cells().filter(|&cell| board.candidates(cell) & singles_of[usize::from(cell)] != 0),
    );
    let chosen = if open.is_empty() { board.tightest_cell() } else { Some(*stream.pick(&open)) };
    if let Some(cell) = chosen {
        board.place(cell, answer[usize::from(cell)]);
    }
    open.len()
}
