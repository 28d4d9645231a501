//! All that decides which questions and answers come out. No change here may alter a puzzle.

mod fractions;
mod number;
mod pairs;
mod question;
mod sum;
mod sums;
mod value;

pub use pairs::Pairs;
pub use question::{Question, borrow_wrong_answers};
pub use sum::Operation;
pub use sums::{Numbers, Sums, Task, max_number_at};
pub use value::Value;
