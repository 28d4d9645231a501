//! All that decides a cryptogram. No change here may alter a released puzzle.

mod givens;
mod make;
mod readings;
mod texts;

pub use givens::needed_letters;
pub use make::{PICTURES, Puzzle, Settings, Symbols, alphabet_of, printed_words};
pub use texts::{Quotation, TOPICS, built_in, is_letter};
