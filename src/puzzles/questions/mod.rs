//! What mazes, matching and bingo share: the user's questions, and sums.

pub mod file;
pub mod keys;
pub mod pairs;
mod proof;
mod v1;

pub use proof::answers_sum;
pub use v1::{Numbers, Pairs, Question, Sums};
#[cfg(test)]
pub use v1::{Operation, Task};
