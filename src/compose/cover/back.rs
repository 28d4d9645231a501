//! The back of the cover.

use super::CoverContext;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Rect, band, fit, tiles};
use crate::style::{Canvas, LEAST_TYPE};

const SAMPLES: usize = 3;

/// A page of the book in small.
struct Sample {
    sheet: Rect,
    label: Rect,
    room: Rect,
}

impl CoverContext<'_> {
    pub(super) fn back(&self, canvas: &mut Canvas<'_>, room: Rect) {
        let spec = self.book.spec;
        let room = Rect { y1: self.layout.barcode.y0 - 18.0 * self.unit, ..room };
        let style = canvas.heading(40.0 * self.unit).coloured(spec.style.theme.cover.title);
        canvas.text(spec.shown_title(), style, band(room, 0.0, 0.16));
        match self.cover.blurb.as_ref().or(spec.subtitle.as_ref()) {
            Some(text) => {
                self.blurb(canvas, text, band(room, 0.19, 0.57));
                self.samples(canvas, band(room, 0.61, 1.0));
            }
            None => self.samples(canvas, band(room, 0.3, 0.8)),
        }
        canvas.add(Shape::new(Path::rect(self.layout.barcode)).filled(Colour::WHITE));
    }

    fn blurb(&self, canvas: &mut Canvas<'_>, text: &str, frame: Rect) {
        let style = canvas.body(19.0 * self.unit);
        let pad = 26.0 * self.unit;
        let inner = frame.inflate(-pad, -pad);
        let height = style.set(text, inner).map_or(inner.height(), |block| block.height());
        let card = Rect::from_center_size(frame.center(), (frame.width(), height + 2.0 * pad));
        canvas.card(card, self.unit);
        canvas.text(text, style, inner);
    }

    fn sample_in(&self, frame: Rect) -> Sample {
        let page = self.book.plan.sheet.trim.to_rect();
        let sheet = fit(page, frame).transform_rect_bbox(page);
        let pad = 8.0 * self.unit;
        let label_height = (17.0 * self.unit).max(1.4 * LEAST_TYPE);
        let room = Rect { y0: sheet.y0 + label_height + pad, ..sheet.inflate(-pad, -pad) };
        Sample { sheet, label: Rect { y1: room.y0, ..sheet.inflate(-pad, 0.0) }, room }
    }

    /// The book's first puzzle, one from the middle and its last, of those that print so small.
    fn samples(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let puzzles = self.book.puzzles;
        let frames = tiles(row, SAMPLES, 1, 14.0 * self.unit);
        let room = self.sample_in(frames[0]).room;
        let legible = (0..puzzles.len()).filter(|&at| puzzles[at].fits_sample(canvas, room));
        let legible: Vec<_> = legible.collect();

        let count = legible.len().min(SAMPLES);
        let to_centre = (SAMPLES - count) as f64 * (frames[1].x0 - frames[0].x0) / 2.0;
        for (at, frame) in frames.iter().take(count).enumerate() {
            let job = legible[at * (legible.len() - 1) / (count - 1).max(1)];
            let sample = self.sample_in(frame.with_origin((frame.x0 + to_centre, frame.y0)));
            let sheet = Path::rounded_rect(sample.sheet, 3.0 * self.unit);
            canvas.add(Shape::new(sheet).filled(Colour::WHITE));
            let label = self.book.label(&self.book.plan.jobs[job]);
            canvas.shortened(&label, canvas.heading(11.0 * self.unit), sample.label);
            puzzles[job].draw_sample(canvas, sample.room);
        }
    }
}
