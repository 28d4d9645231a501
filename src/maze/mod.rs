//! Grids, shapes, carving, solving, proving and drawing one maze.
//!
//! A maze is a pure function of its board, method, aim and key. Released specs must keep their
//! mazes, so no change here may alter one; `tests/frozen` holds that.

mod bands;
mod board;
mod carve;
mod figure;
mod graph;
mod grid;
mod mesh;
mod paint;
mod proof;
mod search;
mod shape;
mod survey;
mod trail;
mod walls;

#[cfg(test)]
mod tests;

use crate::random::Key;

pub use bands::{Difficulty, Slot, aims};
pub use board::{Board, Layout};
pub use carve::Algorithm;
pub use figure::{Figure, Terminus};
pub use grid::Grid;
pub use paint::{Look, THINNEST};
pub use proof::Flaw;
pub use search::{Aim, Method};
pub use shape::Outline;
pub use survey::Score;
pub use trail::{Exercise, Trail};

/// A proven maze: its drawing and the facts about it.
#[derive(Debug)]
pub struct Maze {
    pub figure: Figure,
    pub exercise: Option<Exercise>,
    pub cells: usize,
    pub route_cells: usize,
    pub dead_ends: usize,
    pub score: Score,
    pub fingerprint: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Every maze that was found is taken, or too short for its trail.
    NoneLeft,
    /// The proof failed, which is a fault in this program.
    Unproven(Flaw),
}

impl Maze {
    pub fn new(
        board: &Board,
        method: Method,
        aim: &Aim,
        trail: Option<&Trail>,
        key: Key,
        is_taken: &dyn Fn(u64) -> bool,
    ) -> Result<Self, Failure> {
        let carving = search::search(board, method, aim, key, is_taken).ok_or(Failure::NoneLeft)?;
        let walls = figure::walls(board, &carving);
        let cells = board.graph.cells();
        let claim = proof::Claim {
            cells,
            edges: &board.mesh.edges,
            walls: &walls,
            route: &carving.route,
            ends_inside: board.finishes[carving.ends[1]].gate.is_empty(),
            may_loop: method.braid > 0.0,
        };
        let dead_ends = proof::prove(claim).map_err(Failure::Unproven)?;
        let lay = |trail: &Trail| trail.lay(board, &carving, &mut key.with_text("trail").stream());
        Ok(Self {
            exercise: trail.map(|trail| lay(trail).ok_or(Failure::NoneLeft)).transpose()?,
            figure: Figure::new(board, &carving, &walls),
            cells,
            route_cells: carving.route.len(),
            dead_ends,
            score: carving.score,
            fingerprint: carving.fingerprint,
        })
    }
}
