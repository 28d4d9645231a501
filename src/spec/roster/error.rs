//! The error for a roster that cannot be read.

use crate::diagnostic::{Diagnostic, Location};

pub fn bad_roster(cause: impl Into<String>, help: &str, location: &Location) -> Diagnostic {
    Diagnostic::error("bad-roster", cause).advise(help).at(location)
}
