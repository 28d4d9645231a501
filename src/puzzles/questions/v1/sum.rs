//! One sum in whole numbers or decimals, with the slips that children make in it.

use super::number::Number::{self, Decimal, Whole};
use crate::random::Stream;

/// The largest factor in a times table.
pub const MAX_FACTOR: i64 = 12;
/// A decimal is multiplied or divided by no more than this.
const MAX_DECIMAL_FACTOR: i64 = 9;

/// The discriminants are mixed into seeds, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    Add = 0,
    Subtract = 1,
    Multiply = 2,
    Divide = 3,
}

impl Operation {
    pub const ALL: [(&'static str, Self); 4] =
        [("+", Self::Add), ("-", Self::Subtract), ("x", Self::Multiply), ("/", Self::Divide)];

    pub(super) fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}

pub struct Sum {
    pub operands: [Number; 2],
    pub operation: Operation,
    pub result: Number,
    /// Results that a child might get instead.
    pub slips: Vec<Number>,
}

/// Returns a random number from `min` to `max` inclusive.
pub fn between(min: i64, max: i64, stream: &mut Stream) -> i64 {
    min + stream.below((max - min + 1) as usize) as i64
}

/// Returns wrong answers that are off by one or two, as in counting, or by ten, as in carrying.
pub fn near_misses(answer: Number, carries: bool) -> Vec<Number> {
    let larger_error = if carries && answer.ratio().0 > 20 { 10 } else { 2 };
    [-1, 1, -larger_error, larger_error].map(|error| answer.plus(error)).into()
}

impl Sum {
    pub fn new(a: Number, operation: Operation, b: Number, result: Number, carries: bool) -> Self {
        Self { operands: [a, b], operation, result, slips: near_misses(result, carries) }
    }

    /// Returns a multiplication whose wrong answers are its neighbours in either times table.
    pub fn product(a: i64, b: i64) -> Self {
        let slips = [a * (b - 1), a * (b + 1), (a - 1) * b, (a + 1) * b].map(Whole).into();
        let operands = [Whole(a), Whole(b)];
        Self { operands, operation: Operation::Multiply, result: Whole(a * b), slips }
    }

    /// No number in it is above `limit`, and no total is below `min_total`.
    pub fn whole(operation: Operation, min_total: i64, limit: i64, stream: &mut Stream) -> Self {
        // Every operation draws all four numbers, and later draws depend on that.
        let total = between(min_total, limit, stream);
        let part = between(1, total - 1, stream);
        let rest = total - part;
        let carries = part % 10 + rest % 10 >= 10;

        let factor = between(2, (limit / 2).min(MAX_FACTOR), stream);
        let other = between(2, (limit / factor).min((limit / MAX_FACTOR).max(MAX_FACTOR)), stream);
        let sum = |a, b, result, carries| {
            Self::new(Whole(a), operation, Whole(b), Whole(result), carries)
        };
        match operation {
            Operation::Add => sum(part, rest, total, carries),
            Operation::Subtract => sum(total, part, rest, carries),
            Operation::Multiply => Self::product(factor, other),
            Operation::Divide => sum(factor * other, factor, other, false),
        }
    }

    /// `per_unit` is 10 for tenths, or 100 for hundredths.
    pub fn decimal(operation: Operation, per_unit: i64, limit: i64, stream: &mut Stream) -> Self {
        let decimal = |parts| Decimal(parts, per_unit);
        // Every sum has a number that is not whole.
        let uneven = |parts: i64| if parts % 10 == 0 { parts - 1 } else { parts };
        let total = between(limit * per_unit / 5, limit * per_unit, stream);
        let part = uneven(between(1, total - 1, stream));
        let factor = between(2, MAX_DECIMAL_FACTOR.min(limit), stream);
        let share = uneven(between(2, limit * per_unit / factor, stream));
        let (a, b, result) = match operation {
            Operation::Add => (part, decimal(total - part), total),
            Operation::Subtract => (total, decimal(part), total - part),
            Operation::Multiply => (share, Whole(factor), share * factor),
            Operation::Divide => (share * factor, Whole(factor), share),
        };
        Self::new(decimal(a), operation, b, decimal(result), true)
    }
}
