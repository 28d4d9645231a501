//! The types that keys of several tables share.

use crate::read::keys::Type;

/// The largest whole number that a JSON reader with doubles keeps exact.
pub const MAX_SEED: u64 = (1 << 53) - 1;

pub const SEED: Type = Type::Whole(0, MAX_SEED as i64);
pub const TITLE: Type = Type::Printed(300);
