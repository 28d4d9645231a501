//! The kit that nonograms, kakuro and calcudoku share: a ladder of human techniques, which makes
//! and grades puzzles, and a counter of solutions, which knows nothing of that.

mod count;
mod keys;
mod lessons;
mod v1;

pub use count::{Options, Rule, only_solution};
pub use keys::{check_levels, read_size};
pub use lessons::{Example, lesson_sheets};
pub use v1::{
    Board, Climb, Digits, Draft, Grading, Marks, Rung, Span, Units, climb, digits_in, digits_to,
    is_single, tune,
};
