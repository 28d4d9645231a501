//! All that decides which grid comes out, and nothing else. No change here may alter a released one.

mod bank;
mod built_in;
mod design;
mod domains;
mod fill;
mod kinship;
mod ledger;
mod order;
mod pattern;
mod series;

pub use bank::{Answer, Bank, MAX_CLUES, MAX_LENGTH, MAX_LETTERS, MIN_LENGTH, encoded};
pub use built_in::{Stock, built_in};
pub use design::Style;
pub use fill::Choice;
#[cfg(test)]
pub use kinship::Company;
pub use ledger::{Freshness, Grid};
pub use order::{Order, Purpose};
pub use series::{Course, Turn, turns};
