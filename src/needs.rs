//! What a pupil needs of their pages.

/// These never change a pupil's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Needs {
    pub has_large_print: bool,
    pub has_dyslexia: bool,
}

impl Needs {
    pub const NONE: Self = Self { has_large_print: false, has_dyslexia: false };
}
