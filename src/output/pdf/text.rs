//! Writes a line of text as PDF operators.

use std::io::Write;

use super::fonts::{Fonts, Subset, utf16_hex};
use super::operators::Operators;
use crate::draw::{Glyph, Run, Text};
use crate::geometry::{Affine, Point, scale_of};

/// Writes the glyphs of one font.
struct RunWriter<'a> {
    out: &'a mut Operators,
    text: &'a Text,
    subset: &'a Subset<'a>,
    /// The position of the PDF reader's pen, while an array of glyphs is open.
    pen: Option<Point>,
}

pub fn write(out: &mut Operators, text: &Text, fonts: &Fonts<'_>) {
    out.word("BT");
    for run in &text.line.runs {
        let (number, subset) = fonts.subset(&run.font);
        out.word(&format!("/F{number}")).number(scale_of(text.transform), 3).word("Tf");
        RunWriter { out, text, subset, pen: None }.run(run);
    }
    out.word("ET");
}

impl RunWriter<'_> {
    fn run(mut self, run: &Run) {
        for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let text = self.text.line.text_of(&cluster[0]);
            match cluster {
                [glyph] if self.subset.text_of(glyph.id) == text => self.glyph(glyph),
                _ => self.spelled_out(cluster, text),
            }
        }
        self.close();
    }

    /// Writes glyphs that do not match their characters one to one, and states their text outright.
    fn spelled_out(&mut self, cluster: &[Glyph], text: &str) {
        self.close();
        self.out.word(&format!("/Span <</ActualText <FEFF{}>>> BDC", utf16_hex(text)));
        for glyph in cluster {
            self.glyph(glyph);
        }
        self.close();
        self.out.word("EMC");
    }

    fn glyph(&mut self, glyph: &Glyph) {
        match self.pen {
            Some(pen) if pen.y == glyph.position.y => {
                let is_in_place = (pen.x - glyph.position.x).abs() < 1e-5;
                if !is_in_place {
                    // A number in the array moves the pen back by thousandths of an em.
                    self.out.number(1000.0 * (pen.x - glyph.position.x), 2);
                }
            }
            _ => self.open_at(glyph.position),
        }
        let (code, advance) = self.subset.code_and_advance(glyph.id);
        _ = write!(self.out.0, "<{code:04X}>");
        self.pen = Some(Point::new(glyph.position.x + advance, glyph.position.y));
    }

    /// Starts a new array of glyphs at `origin`.
    fn open_at(&mut self, origin: Point) {
        self.close();
        let size = scale_of(self.text.transform);
        let transform = self.text.transform * Affine::translate(origin.to_vec2());
        self.out.matrix(transform * Affine::scale_non_uniform(1.0 / size, -1.0 / size), "Tm [");
    }

    /// Ends the array of glyphs, if one is open.
    fn close(&mut self) {
        if self.pen.take().is_some() {
            self.out.word("] TJ");
        }
    }
}
