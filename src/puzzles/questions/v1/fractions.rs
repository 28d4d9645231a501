//! One sum in fractions. Every fraction is less than one.

use super::number::Number::{Fraction, Whole};
use super::sum::{Operation, Sum, between};
use crate::random::Stream;

/// Two fractions that are multiplied have denominators up to this.
const MAX_FACTOR_DENOMINATOR: i64 = 6;

/// In a plain sum, fractions share their denominator, and are multiplied only by whole numbers.
pub fn sum(
    operation: Operation,
    max_denominator: i64,
    is_advanced: bool,
    stream: &mut Stream,
) -> Sum {
    let below = between(3, max_denominator, stream);
    // The larger of two, or most sums would be as small as 1/7 + 1/7.
    let total = between(2, below - 1, stream).max(between(2, below - 1, stream));
    let part = between(1, total - 1, stream);
    let fraction = |above| Fraction(above, below);
    let operand =
        |above| if is_advanced { fraction(above).in_lowest_terms() } else { fraction(above) };
    match operation {
        Operation::Add => {
            let mut sum =
                Sum::new(operand(part), operation, operand(total - part), fraction(total), false);
            // Children add the denominators too.
            let [(a, b), (c, d)] = sum.operands.map(|operand| operand.ratio());
            sum.slips.push(Fraction(a + c, b + d));
            sum
        }
        Operation::Subtract => {
            Sum::new(operand(total), operation, operand(part), fraction(total - part), false)
        }
        _ if is_advanced => of_two_fractions(operation, max_denominator, stream),
        _ => {
            let times = between(2, total, stream);
            let share = total / times;
            let [small, large] = [share, share * times].map(fraction);
            let (first, result) =
                if operation == Operation::Multiply { (small, large) } else { (large, small) };
            Sum::new(first, operation, Whole(times), result, false)
        }
    }
}

fn of_two_fractions(operation: Operation, max_denominator: i64, stream: &mut Stream) -> Sum {
    let [a, b] = [(); 2].map(|()| {
        let below = between(2, MAX_FACTOR_DENOMINATOR.min(max_denominator), stream);
        Fraction(between(1, below - 1, stream), below).in_lowest_terms()
    });
    let product = Fraction(a.ratio().0 * b.ratio().0, a.ratio().1 * b.ratio().1).in_lowest_terms();
    let (first, result) =
        if operation == Operation::Multiply { (a, product) } else { (product, a) };
    Sum::new(first, operation, b, result, false)
}
