//! What a puzzle asks of a person: its techniques, its level and its score.

use super::board::Board;
use super::{Grid, Technique};
use crate::puzzles::Level;
use crate::random::{Digest, Stream};

/// The logarithm of people's seconds, fitted by `benches/sudoku_times.py`.
const CONSTANT: f64 = 7.760;
const PER_LOG_RATING: f64 = 0.413;
const PER_LOG_OPEN_MOVES: f64 = -0.609;
const PER_GIVEN: f64 = -0.031;
/// Figures of other sizes are scaled to a grid of this many cells.
const USUAL_CELLS: f64 = 81.0;
/// Open moves are counted over this many first moves, in each of several runs.
const FIRST_MOVES: f64 = 25.0;
const RUNS: usize = 5;
/// Our own guess, since the times cover no killer.
const GIVENS_PER_CAGE: f64 = 0.5;
/// The rating of a puzzle that needs more than the ladder.
const BEYOND: f64 = 5.0;

#[derive(Clone, Debug)]
pub struct Grading {
    /// From the plainest.
    pub techniques: Vec<Technique>,
    /// The hardest technique, and a cell that its first use changes.
    pub hardest: Option<(Technique, usize)>,
    /// Whether the ladder finishes it.
    pub is_solved: bool,
    pub level: Level,
    pub rating: f64,
    /// How many cells have a hidden single, on average over the first moves.
    pub open_moves: f64,
    /// In minutes.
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
        steps.sort_by_key(|step| step.0);
        steps.dedup_by_key(|step| step.0);

        let is_solved =
            board.cells().all(|cell| board.digit(cell) == grid.answer[usize::from(cell)]);
        let top = steps.last().map_or(Technique::BoxSingle, |step| step.0).rung();
        let rating = if is_solved { top.rating } else { BEYOND };
        let open_moves = open_moves(grid);
        Self {
            techniques: steps.iter().map(|step| step.0).collect(),
            hardest: steps.last().copied().filter(|_| is_solved),
            is_solved,
            level: if is_solved { top.level } else { Level::Expert },
            rating,
            open_moves,
            score: minutes(grid, rating, open_moves),
        }
    }
}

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
    (seconds / 0.6).round() / 100.0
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

/// Places one of the hidden singles, or else fills the tightest cell. Returns how many were open.
fn make_move(board: &mut Board<'_>, answer: &[u8], stream: &mut Stream) -> usize {
    board.strike_by_sums();
    let mut open = Vec::with_capacity(64);
    for unit in &board.layout.units {
        let singles = board.hidden_singles(unit);
        if singles != 0 {
            open.extend(unit.iter().filter(|&&cell| board.candidates(cell) & singles != 0));
        }
    }
    open.sort_unstable();
    open.dedup();
    let chosen = if open.is_empty() { board.tightest_cell() } else { Some(*stream.pick(&open)) };
    if let Some(cell) = chosen {
        board.place(cell, answer[usize::from(cell)]);
    }
    open.len()
}
