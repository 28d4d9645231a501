//! Letters or numbers along the route, and wrong ones along the wrong branches.

mod blocked_words;
mod exercise;
mod follow;
mod forks;
mod lay;
mod slips;
pub mod sources;
mod sums;
mod value;

pub use blocked_words::spelled_blocked_word;
pub use exercise::{Exercise, Fork, Token, Trail};
pub use follow::Rule;
pub use forks::{ask, shape_for_questions};
pub use lay::{LayError, Laying, rooms};
pub use sums::{Operation, Question, Quiz};
pub use value::Value;
