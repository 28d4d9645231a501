//! Turns a spec into a plan, the plan into puzzles, and the puzzles into checked pages.

mod avoided;
mod blocked_words;
mod book;
mod cache;
mod codes;
mod dealing;
mod edition;
pub mod editor;
mod export;
mod games;
mod making;
mod notes;
mod options;
mod pacing;
mod planned;
mod printing;
mod pupil_files;
mod repeats;
mod report;
mod series;
mod small_type;
mod starter;
mod topics;
mod word_count;

#[cfg(test)]
mod tests;

pub use book::Book;
pub use edition::Edition;
pub use export::{Export, Format};
pub use options::Options;
pub use report::{OutputFile, Report};
pub use starter::Starter;
pub use topics::{Topic, TopicWord};
