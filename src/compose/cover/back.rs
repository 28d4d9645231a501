//! The back of the cover.

use super::context::CoverContext;
use crate::diagnostic::Diagnostic;
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Rect, band, fit, tiles};
use crate::style::{Canvas, MIN_TYPE, Passage, Setter, THINNEST, height_of};

const SAMPLES: usize = 3;
/// A blurb that would be smaller than this, in points, takes the samples' room too.
const MIN_BESIDE_SAMPLES: f64 = 11.0;
/// The blurb's type shrinks from its largest size to its smallest in this many steps.
const SIZE_STEPS: u32 = 12;

/// The frames of a miniature page of the book.
struct Sample {
    sheet: Rect,
    label: Rect,
    room: Rect,
}

impl<'a> CoverContext<'a> {
    pub(super) fn back(&self, canvas: &mut Canvas<'a>, room: Rect) {
        let spec = self.book.spec;
        let room = Rect { y1: self.layout.barcode.y0 - 18.0 * self.unit, ..room };
        canvas.text(spec.shown_title(), self.lettering(canvas, 40.0), band(room, 0.0, 0.16));
        let subtitle = spec.subtitle.as_deref().map(|text| vec![Passage::plain(text)]);
        let has_samples = self.cover.has_samples;
        let Some(blurb) = self.cover.blurb.as_ref().or(subtitle.as_ref()) else {
            if has_samples {
                self.samples(canvas, band(room, 0.3, 0.8));
            }
            return;
        };
        if has_samples && self.blurb(canvas, blurb, band(room, 0.19, 0.57), MIN_BESIDE_SAMPLES) {
            self.samples(canvas, band(room, 0.61, 1.0));
        } else if !self.blurb(canvas, blurb, band(room, 0.17, 1.0), MIN_TYPE) {
            let fault =
                Diagnostic::error("text-too-long", "the blurb does not fit the back of the cover");
            canvas.report(fault.advise("shorten it, or move some of it to an [[insert]]"));
        }
    }

    /// Draws the blurb on a card, in the largest type that fits. If no size fits, it draws nothing
    /// and returns false.
    fn blurb(
        &self,
        canvas: &mut Canvas<'_>,
        blurb: &[Passage],
        frame: Rect,
        min_size: f64,
    ) -> bool {
        let pad = 24.0 * self.unit;
        let inner = frame.inflate(-pad, -pad);
        let face = &canvas.style.letters.led_by(None);
        let is_centred = matches!(blurb, [Passage::Paragraph { depth: 0, .. }]);
        let sizes = (0..=SIZE_STEPS).map(|step| {
            let max_size = (19.0 * self.unit).max(min_size);
            max_size + (min_size - max_size) * f64::from(step) / f64::from(SIZE_STEPS)
        });
        let set = |size| Setter { canvas, face, size, room: inner.size(), is_centred }.rows(blurb);
        let Some(rows) = sizes.map(set).find(|rows| height_of(rows) <= inner.height()) else {
            return false;
        };
        let text = Rect::from_center_size(frame.center(), (inner.width(), height_of(&rows)));
        canvas.card(text.inflate(pad, pad), self.unit);
        canvas.rows(&rows, text);
        true
    }

    fn sample_in(&self, frame: Rect) -> Sample {
        let page = self.book.plan.sheet.trim.to_rect();
        let sheet = fit(page, frame).transform_rect_bbox(page);
        let pad = 8.0 * self.unit;
        let label_height = (17.0 * self.unit).max(1.4 * MIN_TYPE);
        let room = Rect { y0: sheet.y0 + label_height + pad, ..sheet.inflate(-pad, -pad) };
        Sample { sheet, label: Rect { y1: room.y0, ..sheet.inflate(-pad, 0.0) }, room }
    }

    /// Draws samples of the puzzles that are legible at this size: one of each kind, and then
    /// others from the book's start, middle and end.
    fn samples(&self, canvas: &mut Canvas<'a>, row: Rect) {
        let puzzles = self.book.puzzles;
        let frames = tiles(row, SAMPLES, 1, 14.0 * self.unit);
        let room = self.sample_in(frames[0]).room;
        let mut legible = self.book.showable(0..puzzles.len());
        legible.retain(|&job| puzzles[job].fits_sample(canvas, room));

        let kind = |job: usize| {
            let job = &self.book.plan.jobs[job];
            // A section that is mixed in is usually a variant, and counts as a kind.
            let section = self.book.section(job);
            (section.kind.name(), section.is_mixed.then_some(job.section))
        };
        let mut shown_kinds = Vec::new();
        let count = legible.len().min(SAMPLES);
        let to_centre = (SAMPLES - count) as f64 * (frames[1].x0 - frames[0].x0) / 2.0;
        for (index, frame) in frames.iter().take(count).enumerate() {
            let evenly_spaced = legible[index * (legible.len() - 1) / (count - 1).max(1)];
            let is_new = |job: &&usize| !shown_kinds.contains(&kind(**job));
            let job = legible.iter().find(is_new).copied().unwrap_or(evenly_spaced);
            shown_kinds.push(kind(job));
            let sample = self.sample_in(frame.with_origin((frame.x0 + to_centre, frame.y0)));
            let sheet = Path::rounded_rect(sample.sheet, 3.0 * self.unit);
            // A white page needs an edge on a pale ground.
            let edge = canvas.style.theme.cover.ground.mixed(Colour::BLACK, 0.45);
            canvas.add(Shape::new(sheet).filled(Colour::WHITE).stroked(edge, THINNEST));
            canvas.pairs = self.book.section(&self.book.plan.jobs[job]).chosen_pairs(canvas.style);
            let label = self.book.label(job);
            canvas.shortened(&label, canvas.heading(11.0 * self.unit), sample.label);
            // A buyer takes these for the pages, so they have the pages' inks.
            let of_cover = std::mem::replace(&mut canvas.palette, canvas.style.palette);
            puzzles[job].draw_sample(canvas, sample.room);
            canvas.palette = of_cover;
        }
    }
}
