//! All that decides which crossword comes out, and nothing else. No change here may alter one.

mod givens;
mod lines;
mod make;
mod schedule;
mod weave;

pub use make::{Draft, DraftError, Task, fingerprint};
pub use schedule::{NAME, Params, Settings, loners};
