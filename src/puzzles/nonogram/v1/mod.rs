//! All that decides which nonogram comes out. No change here may alter a released puzzle.

mod bitmap;
mod line;
mod make;
mod mend;
mod settings;
mod techniques;
mod version;

pub use bitmap::Bitmap;
pub use line::Cells;
#[cfg(test)]
pub use line::Line;
pub use make::Puzzle;
#[cfg(test)]
pub use mend::mend;
pub use settings::{OWN_SIDES, SIDES, Settings, Strictness, levels_of};
pub use techniques::{LADDER, Solver};
pub use version::{Version, max_blocks};
