//! The sets of different digits that make each sum.

use std::borrow::Borrow;
use std::sync::LazyLock;

use crate::puzzles::logic::{Digits, digits_in, digits_to};

pub const MAX_RUN: usize = 9;
pub const MAX_SUM: usize = 45;
pub const ALL_DIGITS: Digits = digits_to(9);

static TABLE: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| {
    let mut table = vec![Vec::new(); (MAX_RUN + 1) * (MAX_SUM + 1)];
    for digits in (0..=ALL_DIGITS).step_by(2) {
        table[digits.count_ones() as usize * (MAX_SUM + 1) + sum_of(digits)].push(digits);
    }
    table
});

pub fn sum_of(digits: Digits) -> usize {
    digits_in(digits).sum()
}

pub fn combinations(length: usize, sum: usize) -> &'static [Digits] {
    &TABLE[length * (MAX_SUM + 1) + sum]
}

/// Returns the digits that are in any of these sets.
pub fn joined(sets: impl IntoIterator<Item = impl Borrow<Digits>>) -> Digits {
    sets.into_iter().fold(0, |all, digits| all | digits.borrow())
}
