mod algorithms;
mod pencil;
mod properties;
mod solvers;
mod trails;

use std::sync::Arc;

use super::Mazes;
use super::puzzle::Maze;
use super::v1::search::search;
use super::v1::*;
use crate::puzzles::test_support::TestSection;
use crate::random::Digest;
use crate::shape::Outline;
use crate::text::{Face, Typeface};

/// Returns a text as the shape of a maze.
fn word(text: &str) -> Arc<Stencil> {
    Stencil::new(Outline::from_text(text, &Face::new(Typeface::stand_ins(true))).unwrap())
}

fn layout(grid: Grid, across: u32, down: u32) -> Layout {
    Layout { grid, across, down, shape: None, variant: 0 }
}

fn board(grid: Grid, across: u32, down: u32) -> Board {
    Board::new(&layout(grid, across, down)).unwrap()
}

fn method(algorithm: Algorithm) -> Method {
    Method { algorithm, straightness: None, braid: 0.0 }
}

/// Carves a maze without aiming at any difficulty.
fn unsteered(board: &Board, method: Method, seed: u64) -> Carving {
    search(board, method, &Aim::default(), Digest(seed), &|_| false).unwrap()
}
