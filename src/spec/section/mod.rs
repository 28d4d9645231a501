//! `[[section]]`: a run of puzzles of one kind.

mod keys;
mod model;
mod reading;

pub use keys::{MAX_PUZZLES, TABLE};
pub use model::Section;
pub use reading::read_all;
