//! What the generators of logic puzzles share. No change here may alter a released puzzle.

mod ladder;
mod marks;
mod tune;

pub use ladder::{Board, Climb, Grading, Rung, Units, climb};
pub use marks::{Digits, Marks, Span, digits_in, digits_to, is_single};
pub use tune::{Draft, tune};
