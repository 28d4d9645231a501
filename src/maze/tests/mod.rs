mod algorithms;
mod pencil;
mod properties;
mod solvers;

use std::sync::Arc;

use super::search::{Carving, search};
use super::*;
use crate::text::{Face, Typeface};

fn word(text: &str) -> Arc<Outline> {
    Outline::from_text(text, &Face::new(Typeface::stand_ins(true))).unwrap().into()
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

fn unsteered(board: &Board, method: Method, seed: u64) -> Carving {
    search(board, method, &Aim::default(), Key(seed), &|_| false).unwrap()
}
