//! Builds a content stream, with numbers, paths and colours in their shortest exact form.

use crate::draw::{Colour, Path, Step};
use crate::geometry::{Affine, Point};

/// The decimal places of a matrix's four factors and of its two offsets.
const MATRIX_PLACES: [usize; 6] = [7, 7, 7, 7, 3, 3];
/// A path that is on no grid is written to a sixth of a point on the page.
const STEPS_PER_POINT: f64 = 6.0;

/// The text of each small number: its digits and a space. The last byte holds that text's length.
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

/// Returns how many steps to a unit a path must be written in. That is 1 or 2 where whole or half
/// units are exact, as on a square grid.
pub fn steps_per_unit(path: &Path, scale: f64) -> f64 {
    if let Some(points) = path.as_halves() {
        let all_bits = points.fold(0, |bits, ([x, y], _)| bits | x | y);
        let has_odd_halves = all_bits & 1 == 1;
        return if has_odd_halves { 2.0 } else { 1.0 };
    }
    let is_whole = |value: f64| f64::from(value as i32) == value;
    let is_exact = |&steps: &f64| {
        path.points().all(|point| is_whole(point.x * steps) && is_whole(point.y * steps))
    };
    [1.0, 2.0].into_iter().find(is_exact).unwrap_or((STEPS_PER_POINT * scale).ceil())
}

/// Returns a path's points in whole steps, each with whether a line begins there, if it lies on a
/// square grid.
pub fn lattice_points(path: &Path, steps: f64) -> Option<impl Iterator<Item = ([i16; 2], bool)>> {
    let points = path.as_halves().filter(|_| steps == 1.0 || steps == 2.0)?;
    // The points are stored in half units, so whole units need them halved.
    let shift = u8::from(steps == 1.0);
    Some(points.map(move |(point, begins)| (point.map(|half| half >> shift), begins)))
}

impl Operators {
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(b' ');
        self
    }

    /// Writes `value` divided by ten to the power of `places`.
    #[inline]
    fn fixed(&mut self, value: i64, mut places: usize) -> &mut Self {
        let mut rest = value.unsigned_abs();
        while places > 0 && rest.is_multiple_of(10) {
            rest /= 10;
            places -= 1;
        }
        // The digits are filled in from the end, and the last byte stays a space.
        let mut digits = [b' '; 24];
        let mut start = digits.len() - 1;
        for written in 0.. {
            if written == places && places > 0 {
                start -= 1;
                digits[start] = b'.';
            }
            start -= 1;
            digits[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 && written >= places {
                break;
            }
        }
        if value < 0 {
            self.0.push(b'-');
        }
        self.0.extend_from_slice(&digits[start..]);
        self
    }

    /// Writes a whole number. Walls are millions of small numbers, and a copy of fixed length from
    /// a table is by far the quickest way to write them.
    #[inline(always)]
    fn whole(&mut self, value: i64) -> &mut Self {
        if !(0..NUMBERS.len() as i64).contains(&value) {
            return self.fixed(value, 0);
        }
        let text = &NUMBERS[value as usize];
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

    /// Writes a path in whole numbers, `steps` of them to its unit.
    pub fn path(&mut self, path: &Path, steps: f64) -> &mut Self {
        self.0.reserve(9 * path.point_count());
        if let Some(points) = lattice_points(path, steps) {
            for ([x, y], begins) in points {
                self.whole(x.into()).whole(y.into());
                self.0.extend_from_slice(if begins { b"m " } else { b"l " });
            }
            return self;
        }
        // This rounds half away from zero.
        let whole = |part: f64| (part * steps + 0.5_f64.copysign(part)) as i64;
        self.steps(path, |out, point| {
            out.whole(whole(point.x)).whole(whole(point.y));
        })
    }

    /// Writes a path in the page's coordinates, which are points.
    pub fn placed_path(&mut self, path: &Path, transform: Affine) -> &mut Self {
        self.steps(path, |out, point| {
            let point = transform * point;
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

    /// Sets the fill or stroke colour. With a limit on ink, any colour but a grey is CMYK.
    pub fn colour(&mut self, paint: Paint, colour: Colour, ink_limit: Option<f64>) {
        let rgb = colour.0.map(|part| f64::from(part) / 255.0);
        let cmyk = ink_limit.map(|limit| colour.to_cmyk(limit));
        let (parts, fill_operator, stroke_operator) = if colour.is_grey() {
            (&rgb[..1], "g", "G")
        } else if let Some(cmyk) = &cmyk {
            (&cmyk[..], "k", "K")
        } else {
            (&rgb[..], "rg", "RG")
        };
        for &part in parts {
            self.number(part, 3);
        }
        self.word(match paint {
            Paint::Fill => fill_operator,
            Paint::Stroke => stroke_operator,
        });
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
