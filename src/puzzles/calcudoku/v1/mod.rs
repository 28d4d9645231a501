//! All that decides which calcudoku comes out. No change here may alter a released puzzle.

mod cage;
mod make;
mod settings;
mod techniques;

pub use cage::{Cage, Cells, Operation};
pub use settings::{Clue, Puzzle, SIZES, Settings};
pub use techniques::{LADDER, Layout};
