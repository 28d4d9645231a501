//! All that decides which sudoku comes out, and how it is graded. None of it may change.

mod board;
mod cage_logic;
mod cages;
mod digging;
mod grid;
mod layout;
mod levels;
mod logic;
mod make;
mod patterns;
mod planes;
mod score;
mod settings;
mod technique;

pub use cages::Cage;
pub use grid::Grid;
pub use layout::{Layout, SIZES, Variant};
pub use levels::{levels, variants};
pub use make::{Params, REMAKES};
pub use score::Grading;
pub use settings::{NAME, Schedule, Settings, Symbols};
pub use technique::Technique;
