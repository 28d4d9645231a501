//! The rules for letters. Puzzles depend on them, so they may not change.

mod alphabet;
mod blocklist;

pub use alphabet::{is_native, letters};
pub use blocklist::{Blocklist, Prefix};
