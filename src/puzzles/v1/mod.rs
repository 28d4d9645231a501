//! What decides the puzzles of every kind. Released specs must keep their puzzles, so no change
//! here may alter one.

mod bits;
mod common_keys;
mod context;
mod level;
pub mod nominal;
pub mod pinned;
mod pupil;
pub mod selection;

pub use bits::{bits, wide_bits};
pub use common_keys::{CommonKeys, DEFAULT_KIND};
pub use context::{Game, PlanContext, PuzzleId, Request};
pub use level::{Difficulty, Grade, Level, Levels};
pub use pupil::{Ability, Pupil};
