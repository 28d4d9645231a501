//! Printers' rules, the check of drawn pages against them, and booklet order.

pub mod booklet;
pub mod halves;
pub mod large_print;
mod preflight;
mod resolution;
mod rules;

#[cfg(test)]
mod tests;

pub use preflight::{CoverZones, Preflight};
pub use resolution::TOLERATED_RESOLUTION;
pub use rules::{Limits, Notice, Paper, Printer};
