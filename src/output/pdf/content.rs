//! A page's display list as PDF operators. printpdf's own would close the last of a path's
//! parts, which draws a false wall.

use std::io::Write;

use super::fonts::Fonts;
use super::shared::{LONG_PATH, Shared, steps_per_unit};
use crate::draw::{Colour, Item, Page, Path, Run, Shape, Step, Text, leaves};
use crate::geometry::{Affine, Point, scale_of};

#[derive(Default)]
pub struct Operators(pub Vec<u8>);

impl Operators {
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(b' ');
        self
    }

    /// `value` divided by ten to the power of `places`.
    #[inline]
    fn fixed(&mut self, value: i64, mut places: usize) -> &mut Self {
        let (mut rest, mut digits, mut at) = (value.unsigned_abs(), [b' '; 24], 23);
        while places > 0 && rest % 10 == 0 {
            (rest, places) = (rest / 10, places - 1);
        }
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
        self.0.extend((value < 0).then_some(b'-'));
        self.0.extend_from_slice(&digits[at..]);
        self
    }

    /// Walls are millions of small numbers, and a copy of fixed length is much the quickest.
    #[inline]
    fn whole(&mut self, value: i64) -> &mut Self {
        let Ok(small @ 0..10_000) = u32::try_from(value) else { return self.fixed(value, 0) };
        let digits = [1000, 100, 10, 1].map(|place| b'0' + (small / place % 10) as u8);
        let zeros = [1000, 100, 10].iter().filter(|&&place| small < place).count();
        let (text, end) = (
            u64::from(u32::from_le_bytes(digits)) | u64::from(b' ') << 32,
            self.0.len() + 5 - zeros,
        );
        self.0.extend_from_slice(&(text >> (8 * zeros)).to_le_bytes());
        self.0.truncate(end);
        self
    }

    fn number(&mut self, value: f64, places: usize) -> &mut Self {
        self.fixed((value * 10_i64.pow(places as u32) as f64).round() as i64, places)
    }

    fn matrix(&mut self, matrix: Affine, operator: &str) -> &mut Self {
        for (part, places) in matrix.as_coeffs().into_iter().zip([7, 7, 7, 7, 3, 3]) {
            self.number(part, places);
        }
        self.word(operator)
    }

    /// A path in whole numbers, `steps` of them to its unit.
    pub fn path(&mut self, path: &Path, steps: f64) -> &mut Self {
        self.0.reserve(9 * path.point_count());
        let whole = |part: f64| (part * steps + 0.5_f64.copysign(part)) as i64;
        self.steps(path, |out, point| _ = out.whole(whole(point.x)).whole(whole(point.y)))
    }

    fn steps(&mut self, path: &Path, point: impl Fn(&mut Self, Point)) -> &mut Self {
        for step in path.steps() {
            let operator = match step {
                Step::Move(to) | Step::Line(to) => {
                    point(self, to);
                    if matches!(step, Step::Move(_)) { b"m " } else { b"l " }
                }
                Step::Curve(a, b, to) => {
                    [a, b, to].into_iter().for_each(|one| point(self, one));
                    b"c "
                }
                Step::Close => b"h ",
            };
            self.0.extend_from_slice(operator);
        }
        self
    }

    /// Sets the colour of fills, or of strokes.
    fn colour(&mut self, colour: Colour, ink_limit: Option<f64>, of_strokes: bool) {
        let parts = colour.0.map(|part| f64::from(part) / 255.0);
        let inks = ink_limit.map(|limit| colour.to_cmyk(limit));
        let (parts, operators) = match &inks {
            _ if colour.is_grey() => (&parts[..1], ["g", "G"]),
            Some(inks) => (&inks[..], ["k", "K"]),
            None => (&parts[..], ["rg", "RG"]),
        };
        parts.iter().for_each(|&part| _ = self.number(part, 3));
        self.word(operators[usize::from(of_strokes)]);
    }

    /// Returns the shared part that it used.
    fn shape(
        &mut self,
        shape: &Shape,
        shared: &Shared<'_>,
        ink_limit: Option<f64>,
    ) -> Option<usize> {
        let form = shared.find(&shape.path).filter(|_| shape.fill.is_none());
        let is_long = shape.path.point_count() >= LONG_PATH && shape.at != Affine::IDENTITY;
        let steps = form
            .map(|form| form.1)
            .or_else(|| is_long.then(|| steps_per_unit(&shape.path, scale_of(shape.at))));
        let at = steps.map(|steps| shape.at * Affine::scale(1.0 / steps));
        at.inspect(|&at| _ = self.matrix(at, "cm"));
        shape.fill.inspect(|&fill| self.colour(fill, ink_limit, false));
        if let Some(stroke) = shape.stroke {
            // Rounding must never take a line under a printer's least width.
            let scale = at.map_or(1.0, |at| scale_of(at) / 1.0005);
            self.colour(stroke.colour, ink_limit, true);
            self.number(stroke.width / scale, 6).word("w");
            if let Some([dash, gap]) = stroke.dash {
                self.word("[").number(dash / scale, 4).number(gap / scale, 4).word("] 0 d");
            }
        }
        match (form, steps) {
            (Some((number, _)), _) => {
                self.word(&format!("/X{number} Do"));
                return Some(number);
            }
            (None, Some(steps)) => self.path(&shape.path, steps),
            (None, None) => self.steps(&shape.path, |out, point| {
                let point = shape.at * point;
                out.number(point.x, 2).number(point.y, 2);
            }),
        };
        self.word(match (shape.fill, shape.stroke, shape.even_odd) {
            (Some(_), Some(_), false) => "B",
            (Some(_), Some(_), true) => "B*",
            (Some(_), None, false) => "f",
            (Some(_), None, true) => "f*",
            (None, Some(_), _) => "S",
            (None, None, _) => "n",
        });
        None
    }

    fn run(&mut self, text: &Text, run: &Run, fonts: &Fonts<'_>) {
        let (size, (number, subset)) = (scale_of(text.at), fonts.subset(&run.font));
        self.word(&format!("/F{number}")).number(size, 3).word("Tf");
        // Where the reader's pen stands, while an array of glyphs is open.
        let mut pen: Option<Point> = None;
        let close = |out: &mut Self, pen: &mut Option<Point>| {
            _ = pen.take().inspect(|_| _ = out.word("] TJ"))
        };
        for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            // Where glyphs and characters do not pair off, the text is given outright.
            let meant = text.line.text_of(&cluster[0]);
            let is_spelled_out = cluster.len() > 1 || subset.text_of(cluster[0].id) != meant;
            if is_spelled_out {
                close(self, &mut pen);
                let units: String =
                    meant.encode_utf16().map(|unit| format!("{unit:04X}")).collect();
                self.word(&format!("/Span <</ActualText <FEFF{units}>>> BDC"));
            }
            for glyph in cluster {
                match pen.filter(|pen| pen.y == glyph.at.y) {
                    Some(pen) if (pen.x - glyph.at.x).abs() < 1e-5 => {}
                    Some(pen) => _ = self.number(1000.0 * (pen.x - glyph.at.x), 2),
                    None => {
                        close(self, &mut pen);
                        let at = text.at * Affine::translate(glyph.at.to_vec2());
                        self.matrix(
                            at * Affine::scale_non_uniform(1.0 / size, -1.0 / size),
                            "Tm [",
                        );
                    }
                }
                let (code, advance) = subset.code_and_advance(glyph.id);
                _ = write!(self.0, "<{code:04X}>");
                pen = Some(Point::new(glyph.at.x + advance, glyph.at.y));
            }
            if is_spelled_out {
                close(self, &mut pen);
                self.word("EMC");
            }
        }
        close(self, &mut pen);
    }
}

/// The page's operators, and the shared parts that they name.
pub fn page(page: &Page, shared: &Shared<'_>, ink_limit: Option<f64>) -> (Vec<u8>, Vec<usize>) {
    let (mut out, mut used) = (Operators::default(), Vec::new());
    if !page.items.is_empty() {
        out.matrix(Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.size.height]), "cm 1 J 1 j\n");
    }
    for item in leaves(&page.items).filter(|item| !matches!(item, Item::Link(..))) {
        out.word("q");
        match item {
            Item::Shape(shape) => used.extend(out.shape(shape, shared, ink_limit)),
            Item::Text(text) => {
                out.colour(text.colour, ink_limit, false);
                out.word("BT");
                text.line.runs.iter().for_each(|run| out.run(text, run, &shared.fonts));
                out.word("ET");
            }
            Item::Image(image) => {
                let (size, number) = (
                    image.pixels.bounds().size(),
                    shared.find(&image.pixels).map_or(0, |part| part.0),
                );
                let square = Affine::new([size.width, 0.0, 0.0, -size.height, 0.0, size.height]);
                out.matrix(image.at * square, &format!("cm /X{number} Do"));
                used.push(number);
            }
            Item::Group(_) | Item::Link(..) => {}
        }
        out.0.extend_from_slice(b"Q\n");
    }
    (out.0, used)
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
        [0, 7, 40, 305, 9999, 10_000, -3].into_iter().for_each(|value| _ = out.whole(value));
        assert_eq!(
            String::from_utf8(out.0).unwrap(),
            "0 0 12.5 -0.05 300 100 0.1234567 0 7 40 305 9999 10000 -3 "
        );
    }
}
