//! Printers' rules, the check of drawn pages against them, and booklet order.

pub mod booklet;
pub mod halves;
mod preflight;
mod resolution;
mod rules;

#[cfg(test)]
mod tests;

pub use preflight::{CoverZones, Preflight};
pub use rules::{Limits, Notice, Paper, Printer};
