//! A line of text as PDF operators.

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
    /// Where the reader's pen stands, while an array of glyphs is open.
    pen: Option<Point>,
}

pub fn write(out: &mut Operators, text: &Text, fonts: &Fonts<'_>) {
    out.word("BT");
    for run in &text.line.runs {
        let (number, subset) = fonts.subset(&run.font);
        out.word(&format!("/F{number}")).number(scale_of(text.at), 3).word("Tf");
        RunWriter { out, text, subset, pen: None }.run(run);
    }
    out.word("ET");
}

impl RunWriter<'_> {
    fn run(mut self, run: &Run) {
        for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let meant = self.text.line.text_of(&cluster[0]);
            match cluster {
                [glyph] if self.subset.text_of(glyph.id) == meant => self.glyph(glyph),
                _ => self.spelled_out(cluster, meant),
            }
        }
        self.close();
    }

    /// Where glyphs and characters do not pair off, the text is given outright.
    fn spelled_out(&mut self, cluster: &[Glyph], meant: &str) {
        self.close();
        self.out.word(&format!("/Span <</ActualText <FEFF{}>>> BDC", utf16_hex(meant)));
        for glyph in cluster {
            self.glyph(glyph);
        }
        self.close();
        self.out.word("EMC");
    }

    fn glyph(&mut self, glyph: &Glyph) {
        match self.pen.filter(|pen| pen.y == glyph.at.y) {
            Some(pen) if (pen.x - glyph.at.x).abs() < 1e-5 => {}
            Some(pen) => _ = self.out.number(1000.0 * (pen.x - glyph.at.x), 2),
            None => self.open_at(glyph.at),
        }
        let (code, advance) = self.subset.code_and_advance(glyph.id);
        _ = write!(self.out.0, "<{code:04X}>");
        self.pen = Some(Point::new(glyph.at.x + advance, glyph.at.y));
    }

    fn open_at(&mut self, origin: Point) {
        self.close();
        let size = scale_of(self.text.at);
        let at = self.text.at * Affine::translate(origin.to_vec2());
        self.out.matrix(at * Affine::scale_non_uniform(1.0 / size, -1.0 / size), "Tm [");
    }

    fn close(&mut self) {
        if self.pen.take().is_some() {
            self.out.word("] TJ");
        }
    }
}
