//! The finest type and line that every printer here allows.

/// No type is smaller than this, in points.
pub const MIN_TYPE: f64 = 7.0;
/// No line is thinner than this, in points.
pub const THINNEST: f64 = 0.75;
