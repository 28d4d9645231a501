//! Writes display lists as PDF, SVG and PNG.

pub mod pdf;
pub mod png;
pub mod sheet;
pub mod svg;
