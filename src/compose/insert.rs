//! A page of the user's own.

use super::PageContext;
use super::matter::headed;
use crate::geometry::{Rect, band, covering};
use crate::plan::{Frames, column};
use crate::style::{Canvas, height_of};

/// The share of the spare height that goes above a short text without a heading.
const LONE_DROP: f64 = 0.35;
/// A picture that a text pushes on to a new page takes only this share of that page's height, so
/// that it needs no more pixels.
const PUSHED_PICTURE_HEIGHT: f64 = 0.45;

impl PageContext<'_> {
    pub(super) fn insert(
        &self,
        canvas: &mut Canvas<'_>,
        frames: &Frames,
        index: usize,
        page: usize,
    ) {
        let insert = &self.spec.matter.inserts[index];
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
        if page == 0
            && let Some(title) = &insert.title
        {
            headed(canvas, frames, title);
        }
        let flow = &self.plan.flows[index];
        let rows = &flow.rows[flow.pages.get(page).cloned().unwrap_or_default()];
        let mut room = column(frames, insert, page);
        if page > 0
            && matches!(rows, [first, ..] if first.fills.is_some() && (rows.len() == 1 || first.keeps_next))
        {
            room = band(room, 0.0, PUSHED_PICTURE_HEIGHT);
        }
        let is_lone = insert.is_centred
            && insert.title.is_none()
            && rows.iter().all(|row| row.fills.is_none());
        let drop = if is_lone { LONE_DROP * (room.height() - height_of(rows)) } else { 0.0 };
        canvas.rows(rows, Rect { y0: room.y0 + drop, ..room });
    }
}
