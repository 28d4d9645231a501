//! A picture at one size, as a puzzle that line logic finishes.

use std::sync::Arc;

use super::bitmap::Bitmap;
use super::mend::mend;
use super::techniques::{LADDER, solve};
use crate::clipart::ClipArt;
use crate::puzzles::Level;
use crate::puzzles::logic::Grading;
use crate::puzzles::pictures::Memo;
use crate::random::Digest;
use crate::shape::{Mosaic, Tiles};

/// A stretched drawing may have this many cells changed, and the user's own one cell in this many.
const MAX_CHANGES: usize = 1;
const CELLS_PER_CHANGE: usize = 12;
/// More than one change for this many black cells will show.
const BLACK_PER_UNSEEN_CHANGE: u32 = 16;
/// How many times a picture with too many blocks is smoothed, or one that is too thin is darkened.
const MAX_SMOOTHINGS: usize = 12;
const THRESHOLDS: [u8; 3] = [128, 88, 56];

#[derive(Clone, Debug)]
pub struct Version {
    pub bitmap: Bitmap,
    /// How many cells were changed for line logic.
    pub changes: usize,
    pub grading: Grading,
}

/// The most blocks in a line of a grid with this longer side. Pages leave room for so many numbers.
pub fn max_blocks(side: usize) -> usize {
    match side {
        ..=6 => 3,
        7..=8 => 4,
        9..=12 => 5,
        13..=17 => 6,
        18..=22 => 7,
        _ => 8,
    }
}

impl Version {
    /// Returns `None` if line logic sticks.
    pub fn of(bitmap: Bitmap, changes: usize) -> Option<Self> {
        let (climb, _) = solve(&bitmap, Level::Expert);
        (climb.doubt == 0).then(|| Self { bitmap, changes, grading: climb.grading(LADDER) })
    }

    /// Returns a picture of the library as large as fits in `size`, if it was drawn about so large.
    pub fn built_in(art: &'static ClipArt, size: [usize; 2]) -> Option<Arc<Self>> {
        static VERSIONS: Memo<Option<Arc<Version>>> = Memo::new(8000);
        VERSIONS.get(Digest::of_all(size).with_text(art.id), || {
            let bitmap = fitted(art, size)?;
            let max_blocks = max_blocks(size[0].max(size[1]));
            if bitmap.most_blocks() > max_blocks {
                return None;
            }
            let mended = || {
                let (bitmap, changes) = mend(&bitmap, MAX_CHANGES, max_blocks, &|_| 0)?;
                Self::of(bitmap, changes)
            };
            Self::of(bitmap.clone(), 0).or_else(mended).map(Arc::new)
        })
    }

    /// Returns the user's picture as large as fits in `size`, unless it would have to change too much.
    /// It also says whether the picture had to be smoothed, darkened or much changed.
    pub fn own(mosaic: &Mosaic, size: [usize; 2]) -> Option<(Self, bool)> {
        let max_blocks = max_blocks(size[0].max(size[1]));
        let tiles = mosaic.tiles(size);
        THRESHOLDS.into_iter().find_map(|threshold| {
            let smoothed =
                std::iter::successors(Some(tiles.clone()), |tiles| Some(tiles.smoothed()));
            let mut bitmaps =
                smoothed.take(MAX_SMOOTHINGS).map(|tiles| darker_than(&tiles, threshold));
            let bitmap = bitmaps.find(|bitmap| bitmap.most_blocks() <= max_blocks)?;
            if bitmap.most_blocks() == 0 || bitmap.is_full() {
                return None;
            }
            let certainty = |[row, column]: [usize; 2]| {
                usize::from(
                    tiles.darkness[row * tiles.columns + column].abs_diff(threshold).min(127),
                )
            };
            let max_changes = tiles.darkness.len() / CELLS_PER_CHANGE;
            let (bitmap, changes) = mend(&bitmap, max_changes, max_blocks, &certainty)?;
            let plain = darker_than(&tiles, THRESHOLDS[0]);
            let unlike =
                bitmap.rows.iter().zip(plain.rows).map(|(own, plain)| (own ^ plain).count_ones());
            let black = bitmap.rows.iter().map(|cells| cells.count_ones());
            let is_rough = unlike.sum::<u32>() * BLACK_PER_UNSEEN_CHANGE > black.sum();
            Some((Self::of(bitmap.cropped(), changes)?, is_rough))
        })
    }
}

fn darker_than(tiles: &Tiles, threshold: u8) -> Bitmap {
    let row =
        |row: &[u8]| row.iter().rfold(0, |cells, &own| cells << 1 | u64::from(own >= threshold));
    Bitmap { columns: tiles.columns, rows: tiles.darkness.chunks(tiles.columns).map(row).collect() }
}

/// Returns the side of the library's drawings that are stretched to this one.
fn drawn_side(side: usize) -> usize {
    match side {
        ..=6 => 5,
        7..=8 => 7,
        _ => (side + 2) / 5 * 5,
    }
}

/// Returns the largest drawing that fits, if that spans at least the shorter side.
fn fitted(art: &ClipArt, [columns, rows]: [usize; 2]) -> Option<Bitmap> {
    for side in (columns.min(rows)..=columns.max(rows)).rev() {
        let can_become = |&(drawn, _): &(usize, &str)| drawn == drawn_side(side);
        let Some((drawn, text)) = art.pixels().find(can_become) else { continue };
        let bitmap = Bitmap::parse(text);
        let size = bitmap.size().map(|cells| (cells * side + drawn / 2) / drawn);
        if size[0] <= columns && size[1] <= rows {
            return Some(bitmap.stretched(size));
        }
    }
    None
}
