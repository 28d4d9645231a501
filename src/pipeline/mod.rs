//! Turns a spec into a plan, the plan into puzzles, and the puzzles into checked pages.

mod blocked_words;
mod book;
mod cache;
mod codes;
mod edition;
pub mod editor;
mod export;
mod making;
mod notes;
mod options;
mod pacing;
mod planned;
mod printing;
mod repeats;
mod report;
mod series;
mod small_type;
mod starter;

#[cfg(test)]
mod tests;

pub use book::Book;
pub use edition::Edition;
pub use export::{Export, Format};
pub use options::Options;
pub use report::{OutputFile, Report};
pub use starter::Starter;
