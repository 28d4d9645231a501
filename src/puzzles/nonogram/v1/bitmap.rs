//! A picture in black and white cells, and how it is fitted to a grid.

use super::line::{Cells, first_cells};
use crate::puzzles::v1::wide_bits;
use crate::random::Stream;
use crate::sorting::Sort;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub columns: usize,
    /// The black cells of each row.
    pub rows: Vec<Cells>,
}

fn blocks(mut cells: Cells) -> Vec<u8> {
    let mut blocks = Vec::new();
    while cells != 0 {
        cells >>= cells.trailing_zeros();
        blocks.push(cells.trailing_ones() as u8);
        cells >>= cells.trailing_ones();
    }
    blocks
}

impl Bitmap {
    /// Reads rows of `#` and `.` that have spaces between them.
    pub fn parse(text: &str) -> Self {
        let cells =
            |row: &str| row.bytes().rfold(0, |cells, sign| cells << 1 | Cells::from(sign == b'#'));
        let columns = text.find(' ').unwrap_or(text.len());
        Self { columns, rows: text.split(' ').map(cells).collect() }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.columns, self.rows.len()]
    }

    pub fn is_black(&self, row: usize, column: usize) -> bool {
        self.rows.get(row).is_some_and(|cells| column < self.columns && cells >> column & 1 == 1)
    }

    pub fn transposed(&self) -> Self {
        let mut rows = vec![0; self.columns];
        for (row, &cells) in self.rows.iter().enumerate() {
            for column in wide_bits(cells.into()) {
                rows[column] |= 1 << row;
            }
        }
        Self { columns: self.rows.len(), rows }
    }

    pub fn mirrored(&self) -> Self {
        let mirror = |cells: &Cells| cells.reverse_bits() >> (Cells::BITS as usize - self.columns);
        Self { columns: self.columns, rows: self.rows.iter().map(mirror).collect() }
    }

    /// Returns the lengths of the blocks in each row, and then in each column.
    pub fn clues(&self) -> Vec<Vec<u8>> {
        self.rows.iter().copied().chain(self.transposed().rows).map(blocks).collect()
    }

    /// Counts the blocks of the row or the column that has most.
    pub fn most_blocks(&self) -> usize {
        let lines = self.rows.iter().copied().chain(self.transposed().rows);
        lines.map(|cells| (cells & !(cells << 1)).count_ones() as usize).max().unwrap_or(0)
    }

    /// Does the same to its rows and then to its columns. `change` is told which: 1, and then 0.
    fn both_ways(&self, mut change: impl FnMut(&mut Vec<Cells>, usize)) -> Self {
        let mut bitmap = self.clone();
        for axis in [1, 0] {
            change(&mut bitmap.rows, axis);
            bitmap = bitmap.transposed();
        }
        bitmap
    }

    /// Returns it without the empty lines around it.
    pub fn cropped(&self) -> Self {
        self.both_ways(|lines, _| {
            lines.truncate(lines.iter().rposition(|&cells| cells != 0).map_or(0, |last| last + 1));
            lines.drain(..lines.iter().take_while(|&&cells| cells == 0).count());
        })
    }

    /// Puts it in the middle of a grid that is at least as large.
    pub fn padded(&self, size: [usize; 2]) -> Self {
        self.both_ways(|lines, axis| {
            let before = size[axis].saturating_sub(lines.len()).div_ceil(2);
            lines.splice(..0, vec![0; before]);
            lines.resize(size[axis].max(lines.len()), 0);
        })
    }

    /// Doubles or drops the lines where that shows least, until it has this size.
    pub fn stretched(&self, size: [usize; 2]) -> Self {
        self.both_ways(|lines, axis| {
            let mut order = by_plainness(lines);
            order.truncate(size[axis].abs_diff(lines.len()));
            order.sort_unstable();
            let is_growing = size[axis] > lines.len();
            for index in order.into_iter().rev() {
                if is_growing {
                    lines.insert(index, lines[index]);
                } else {
                    lines.remove(index);
                }
            }
        })
    }

    /// Doubles one plain line each way and drops another, for a picture that has come before.
    pub fn warped(&self, stream: &mut Stream) -> Self {
        self.both_ways(|lines, _| {
            let order = by_plainness(lines);
            let doubled = *stream.pick(&order[..order.len() / 2]);
            let dropped = *stream.pick(&order[..order.len() / 4]);
            lines.insert(doubled, lines[doubled]);
            lines.remove(dropped + usize::from(dropped > doubled));
        })
    }

    pub fn is_full(&self) -> bool {
        self.rows.iter().all(|&cells| cells == first_cells(self.columns))
    }
}

/// Orders the lines from the one that is most like a neighbour. Of equals, the middle one is first,
/// which keeps a symmetric picture so.
fn by_plainness(lines: &[Cells]) -> Vec<usize> {
    let unlike = |index: usize, other: usize| {
        (lines[index] ^ lines.get(other).copied().unwrap_or(0)).count_ones()
    };
    let mut order = Vec::from_iter(0..lines.len());
    order.order_by_key(|&index| {
        let [before, after] = [unlike(index, index.wrapping_sub(1)), unlike(index, index + 1)];
        (before.min(after), before + after, (2 * index + 1).abs_diff(lines.len()))
    });
    order
}
