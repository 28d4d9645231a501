//! The page on which to tick off solved puzzles.

use std::ops::Range;

use super::PageContext;
use super::matter::headed;
use crate::geometry::{Rect, cut_top, narrowed, tiles};
use crate::plan::Frames;
use crate::style::Canvas;

/// Circles may be this share of the largest possible, if that gives a neater block.
const ROOMY: f64 = 0.85;

struct Grid {
    columns: usize,
    /// The distance between the centres of neighbouring circles, in points.
    pitch: f64,
}

impl Grid {
    /// Chooses a wide block of large circles, with a full last row if possible.
    fn holding(count: usize, room: Rect, max_columns: usize, max_pitch: f64) -> Self {
        let pitch = |columns: usize| {
            (room.width() / columns as f64).min(room.height() / count.div_ceil(columns) as f64)
        };
        let best_pitch = (1..=max_columns).map(pitch).fold(0.0, f64::max).min(max_pitch);
        let roomy: Vec<_> =
            (1..=max_columns).filter(|&columns| pitch(columns) >= ROOMY * best_pitch).collect();
        let wide = || roomy.iter().filter(|&columns| 2 * columns * columns >= count);
        let with_full_rows = wide().find(|&&columns| count.is_multiple_of(columns));
        let columns = match with_full_rows.or(wide().next()) {
            Some(&columns) => columns,
            None => roomy.last().copied().unwrap_or(1),
        };
        Self { columns, pitch: pitch(columns).min(best_pitch) }
    }
}

impl PageContext<'_> {
    pub(super) fn tracker(&self, canvas: &mut Canvas<'_>, frames: &Frames, jobs: Range<usize>) {
        let mut room = headed(canvas, frames, canvas.words.get("tracker"));
        let height = room.height();
        let note = cut_top(&mut room, (0.09 * height).max(2.6 * frames.scale.least));
        let style = canvas.body(frames.scale.size(14.0)).dropped(0.0);
        canvas.text(self.spec.phrase("tracker_text"), style, note);

        // Every page has the grid of the first.
        let (columns, rows) = frames.tracker_grid();
        let count = self.plan.jobs.len().min(columns * rows);
        let Grid { columns, pitch } =
            Grid::holding(count, room, columns + 2, 95.0 * frames.scale.length);
        let rows = count.div_ceil(columns);
        let block = narrowed(room, pitch * columns as f64 / room.width());
        let block = Rect { y1: room.y0 + pitch * rows as f64, ..block };

        for (job, cell) in jobs.zip(tiles(block, columns, rows, 0.0)) {
            let circle = cell.inflate(-0.08 * pitch, -0.08 * pitch);
            canvas.outline(circle, pitch, canvas.palette.accent, 0.025 * pitch);
            let inner = circle.inflate(-0.05 * pitch, -0.2 * pitch);
            canvas.text(&(job + 1).to_string(), canvas.body(0.3 * pitch), inner);
            canvas.link(circle, self.plan.spots[job].puzzle.page);
        }
    }
}
