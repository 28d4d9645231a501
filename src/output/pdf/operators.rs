//! A content stream in the making: numbers, paths and colours in their shortest exact form.

use crate::draw::{Colour, Path, Step};
use crate::geometry::{Affine, Point};

/// Decimals of a matrix's four factors and of its two offsets.
const MATRIX_PLACES: [usize; 6] = [7, 7, 7, 7, 3, 3];
/// A path that is on no grid is written to a sixth of a point on the page.
const STEPS_PER_POINT: f64 = 6.0;

/// Each small number as its digits and a space. The last byte says how long that is.
static NUMBERS: [[u8; 8]; 10_000] = {
    let mut table = [[b' '; 8]; 10_000];
    let mut number = 0;
    while number < table.len() {
        let digits = if number < 10 { 1 } else { number.ilog10() as usize + 1 };
        table[number] = table[number / 10];
        table[number][digits - 1] = b'0' + (number % 10) as u8;
        table[number][7] = digits as u8 + 1;
        number += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub enum Paint {
    Fill,
    Stroke,
}

#[derive(Default)]
pub struct Operators(pub Vec<u8>);

/// How finely a path must be written: in whole or half units where that is exact, as on a square
/// grid.
pub fn steps_per_unit(path: &Path, scale: f64) -> f64 {
    if let Some(points) = path.as_halves() {
        let odd = points.fold(0, |odd, ([x, y], _)| odd | x | y) & 1;
        return f64::from(1 + odd);
    }
    let is_whole = |value: f64| f64::from(value as i32) == value;
    let is_exact = |&steps: &f64| {
        path.points().all(|point| is_whole(point.x * steps) && is_whole(point.y * steps))
    };
    [1.0, 2.0].into_iter().find(is_exact).unwrap_or((STEPS_PER_POINT * scale).ceil())
}

impl Operators {
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(b' ');
        self
    }

    /// `value` divided by ten to the power of `places`.
    #[inline]
    fn fixed(&mut self, value: i64, mut places: usize) -> &mut Self {
        let mut rest = value.unsigned_abs();
        while places > 0 && rest.is_multiple_of(10) {
            rest /= 10;
            places -= 1;
        }
        // Filled from the end, before a space.
        let mut digits = [b' '; 24];
        let mut at = digits.len() - 1;
        for written in 0.. {
            if written == places && places > 0 {
                at -= 1;
                digits[at] = b'.';
            }
            at -= 1;
            digits[at] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 && written >= places {
                break;
            }
        }
        if value < 0 {
            self.0.push(b'-');
        }
        self.0.extend_from_slice(&digits[at..]);
        self
    }

    /// Walls are millions of small numbers, and a copy of fixed length is much the quickest.
    #[inline(always)]
    fn whole(&mut self, value: i64) -> &mut Self {
        let Some(text) = NUMBERS.get(value as usize).filter(|_| value >= 0) else {
            return self.fixed(value, 0);
        };
        let end = self.0.len() + usize::from(text[7]);
        self.0.extend_from_slice(text);
        self.0.truncate(end);
        self
    }

    pub fn number(&mut self, value: f64, places: usize) -> &mut Self {
        self.fixed((value * 10_i64.pow(places as u32) as f64).round() as i64, places)
    }

    pub fn matrix(&mut self, matrix: Affine, operator: &str) -> &mut Self {
        for (part, places) in matrix.as_coeffs().into_iter().zip(MATRIX_PLACES) {
            self.number(part, places);
        }
        self.word(operator)
    }

    /// A path in whole numbers, `steps` of them to its unit.
    pub fn path(&mut self, path: &Path, steps: f64) -> &mut Self {
        self.0.reserve(9 * path.point_count());
        if let Some(points) = path.as_halves().filter(|_| steps == 1.0 || steps == 2.0) {
            let shift = u8::from(steps == 1.0);
            for ([x, y], begins) in points {
                self.whole((x >> shift).into()).whole((y >> shift).into());
                self.0.extend_from_slice(if begins { b"m " } else { b"l " });
            }
            return self;
        }
        let whole = |part: f64| (part * steps + 0.5_f64.copysign(part)) as i64;
        self.steps(path, |out, point| {
            out.whole(whole(point.x)).whole(whole(point.y));
        })
    }

    /// A path in the page's own points.
    pub fn placed_path(&mut self, path: &Path, at: Affine) -> &mut Self {
        self.steps(path, |out, point| {
            let point = at * point;
            out.number(point.x, 2).number(point.y, 2);
        })
    }

    fn steps(&mut self, path: &Path, write: impl Fn(&mut Self, Point)) -> &mut Self {
        for step in path.steps() {
            let operator = match step {
                Step::Move(to) | Step::Line(to) => {
                    write(self, to);
                    if matches!(step, Step::Move(_)) { b"m " } else { b"l " }
                }
                Step::Curve(first, second, to) => {
                    for point in [first, second, to] {
                        write(self, point);
                    }
                    b"c "
                }
                Step::Close => b"h ",
            };
            self.0.extend_from_slice(operator);
        }
        self
    }

    /// With a limit on ink, colours are CMYK.
    pub fn colour(&mut self, paint: Paint, colour: Colour, ink_limit: Option<f64>) {
        let lights = colour.0.map(|part| f64::from(part) / 255.0);
        let inks = ink_limit.map(|limit| colour.to_cmyk(limit));
        let (parts, operators) = match &inks {
            _ if colour.is_grey() => (&lights[..1], ["g", "G"]),
            Some(inks) => (&inks[..], ["k", "K"]),
            None => (&lights[..], ["rg", "RG"]),
        };
        for &part in parts {
            self.number(part, 3);
        }
        self.word(operators[paint as usize]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_exact() {
        let mut out = Operators::default();
        for (value, places) in
            [(0.0, 2), (-0.004, 2), (12.5, 3), (-0.05, 2), (300.0, 0), (100.0, 2), (0.1234567, 7)]
        {
            out.number(value, places);
        }
        for value in [0, 7, 40, 305, 9999, 10_000, -3] {
            out.whole(value);
        }
        assert_eq!(
            String::from_utf8(out.0).unwrap(),
            "0 0 12.5 -0.05 300 100 0.1234567 0 7 40 305 9999 10000 -3 "
        );
    }
}
