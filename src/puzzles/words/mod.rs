//! What all puzzles with words share.

mod v1;

pub use v1::{Blocklist, Prefix, is_native, letters};
