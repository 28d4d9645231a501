//! All that decides a dot-to-dot. No change here may alter a released puzzle.
//!
//! Lengths are in a picture's units, of which its longer side has 1000.

mod choose;
mod labels;
mod make;
mod track;

pub use labels::{Labelling, Marks};
pub use make::{MAX_DOTS, MIN_DOTS, Model, Puzzle, SIDE, Settings, tolerance};
