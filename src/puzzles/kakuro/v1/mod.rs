//! All that decides which kakuro comes out. No change here may alter a released puzzle.

mod combinations;
mod make;
mod pattern;
mod settings;
mod techniques;

#[cfg(test)]
pub use combinations::ALL_DIGITS;
pub use combinations::{MAX_SUM, combinations};
pub use make::MAX_RUNS;
pub use pattern::Runs;
pub use settings::{MAX_SIZE, MIN_SIDE, Puzzle, Run, generate, usual_size};
pub use techniques::{LADDER, Solver};
