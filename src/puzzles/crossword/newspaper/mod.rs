//! British and American crosswords. Their grids come from `puzzles::newspaper`, and are then drawn and
//! reported as any crossword is.

mod advice;
mod generator;
mod plan;
mod spec;
mod v1;

pub use spec::NewspaperSpec;
