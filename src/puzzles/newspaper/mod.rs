//! Grids as newspapers print them: square, symmetric, and filled from a bank of answers. Crosswords
//! and codewords share all of this.

mod banks;
mod draw;
pub mod keys;
mod proof;
mod v1;

#[cfg(test)]
mod tests;

pub use banks::{read_bank, too_small};
pub use draw::draw_grid;
pub use proof::{Claimed, runs_of, verify};
pub use v1::{
    Answer, Bank, Choice, Course, Freshness, Grid, MAX_LENGTH, MIN_LENGTH, Order, Purpose,
    Style as GridStyle, Turn, encoded, turns,
};
