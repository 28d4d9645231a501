//! A column of names that the spec gives, so that it need not be worked out.

/// A column that the spec names. Numbers count from 0.
pub enum Column {
    Number(usize),
    Heading(String),
}
