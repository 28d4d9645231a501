//! A book's number, and its EAN-13 bars.

use crate::read::Field;
use crate::read::keys::{Key, Type};

pub const KEY: Key = Key::new("isbn", "ISBN", Type::Text).sample("\"978-0-306-40615-7\"").about(
    "Your book's ISBN is printed on the copyright page. It also becomes a barcode on the \
         cover if the printer does not add one.",
);

/// The seven modules of each digit in number set A of ISO/IEC 15420, one bit each.
const SET_A: [u8; 10] = [0x0d, 0x19, 0x13, 0x3d, 0x23, 0x31, 0x2f, 0x3b, 0x37, 0x0b];
/// Which of the six digits in the left half take number set B, when the leading digit is 9.
const TAKES_SET_B: [bool; 6] = [false, true, true, false, true, false];

#[derive(Debug)]
pub struct Isbn {
    /// The printed form. It keeps the user's hyphens, whose places differ by country and publisher.
    pub shown: String,
    pub digits: [u8; 13],
}

fn check_digit(digits: &[u8]) -> u8 {
    let sum: u32 = digits[..12]
        .iter()
        .zip([1, 3].iter().cycle())
        .map(|(&digit, weight)| u32::from(digit) * weight)
        .sum();
    ((10 - sum % 10) % 10) as u8
}

impl Isbn {
    pub(super) fn read(field: Field<'_>) -> Option<Self> {
        let typed = match field.raw().as_integer() {
            Some(number) => number.as_str().to_owned(),
            None => field.text()?,
        };
        let typed = typed.to_uppercase().replace(['‐', '‑', '–', '—'], "-");
        let shown = typed
            .trim_start_matches("ISBN-13")
            .trim_start_matches("ISBN")
            .trim_start_matches([':', ' ']);
        let figures = shown.chars().filter(|letter| !matches!(letter, '-' | ' '));
        let digits: Option<Vec<_>> =
            figures.map(|figure| figure.to_digit(10).map(|digit| digit as u8)).collect();
        let digits = digits.and_then(|digits| <[u8; 13]>::try_from(digits).ok());
        let Some(digits @ [9, 7, 8 | 9, ..]) = digits else {
            let cause = format!(
                "\"{typed}\" is not an ISBN, which has 13 digits and begins with 978 or 979"
            );
            field.fail("isbn", cause, "copy the 13-digit form from where you got it");
            return None;
        };
        let wanted = check_digit(&digits);
        if digits[12] != wanted {
            let cause = format!(
                "this ISBN has a typing slip: its other digits call for the check digit {wanted}, not {}",
                digits[12]
            );
            field.fail("isbn", cause, "compare every digit with the number that you were given");
            return None;
        }
        Some(Self { shown: format!("ISBN {shown}"), digits })
    }

    /// Returns whether each of the barcode's 95 modules is dark, including its three guards.
    pub fn modules(&self) -> Vec<bool> {
        let bits =
            |pattern: u8, count: u8| (0..count).rev().map(move |bit| pattern >> bit & 1 == 1);
        let mut modules = Vec::from_iter(bits(0b101, 3));
        for (index, &digit) in self.digits[1..].iter().enumerate() {
            let set_a = SET_A[usize::from(digit)];
            if index == 6 {
                modules.extend(bits(0b01010, 5));
            }
            // The right half takes set C, which is set A inverted. Set B is set C backwards.
            let pattern = match TAKES_SET_B.get(index) {
                Some(false) => set_a,
                Some(true) => (!set_a).reverse_bits() >> 1,
                None => !set_a,
            };
            modules.extend(bits(pattern, 7));
        }
        modules.extend(bits(0b101, 3));
        modules
    }
}
