//! Letters or numbers along the route, and wrong ones along the wrong branches.

mod blocked_words;
mod exercise;
mod follow;
mod forks;
mod lay;
mod quiz;
mod slips;
pub mod sources;
mod tree;

pub use blocked_words::spelled_blocked_word;
pub use exercise::{Exercise, Fork, Token, Trail};
pub use follow::Rule;
pub use forks::{MIN_CELLS_PER_FORK, ask, shape_for_questions};
pub use lay::{LayError, Laying, rooms};
pub use quiz::{Asked, Forks, Quiz};
