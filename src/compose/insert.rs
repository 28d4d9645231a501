//! A page of the user's own.

use super::PageContext;
use super::matter::headed;
use crate::geometry::{Rect, band, covering};
use crate::plan::{Frames, column};
use crate::style::{Canvas, height_of};

/// A short text without a heading stands this far down the room that it leaves.
const LONE_DROP: f64 = 0.35;
/// A picture that a text pushes on to a new page takes this share of it, and so needs no more pixels.
const PUSHED_ON: f64 = 0.45;

impl PageContext<'_> {
    pub(super) fn insert(&self, canvas: &mut Canvas<'_>, frames: &Frames, at: usize, page: usize) {
        let insert = &self.spec.matter.inserts[at];
        if let Some(picture) = &insert.whole_page {
            let sheet = self.plan.sheet.media().to_rect();
            // What overhangs a booklet's page would land on its neighbour.
            let frame = if self.spec.print.booklet.is_some() {
                sheet
            } else {
                covering(picture.bounds, sheet)
            };
            return canvas.picture_exactly(picture, frame);
        }
        if let Some(title) = insert.title.as_ref().filter(|_| page == 0) {
            headed(canvas, frames, title);
        }
        let flow = &self.plan.flows[at];
        let rows = &flow.rows[flow.pages.get(page).cloned().unwrap_or_default()];
        let mut room = column(frames, insert, page);
        if page > 0 && matches!(rows, [only] if only.fills.is_some()) {
            room = band(room, 0.0, PUSHED_ON);
        }
        let is_lone = insert.is_centred
            && insert.title.is_none()
            && rows.iter().all(|row| row.fills.is_none());
        let drop = if is_lone { LONE_DROP * (room.height() - height_of(rows)) } else { 0.0 };
        canvas.rows(rows, Rect { y0: room.y0 + drop, ..room });
    }
}
