//! Changes a few cells of a picture, so that line logic can finish it.

use super::bitmap::Bitmap;
use super::line::Cells;
use super::techniques::solve;
use crate::puzzles::Level;
use crate::sorting::Sort;

/// The search may solve the picture this many times in all, and this many for one change. The first
/// change gets more, so that one is not passed over where one would do.
const MAX_TRIALS: usize = 1500;
const FIRST_TRIALS: usize = 300;
const TRIALS_PER_CHANGE: usize = 30;

/// A row and a column.
type Cell = [usize; 2];

fn flipped(bitmap: &Bitmap, [row, column]: Cell) -> Bitmap {
    let mut bitmap = bitmap.clone();
    bitmap.rows[row] ^= 1 << column;
    bitmap
}

/// A picture with one cell changed, and what line logic then leaves open.
struct Trial {
    cell: Cell,
    bitmap: Bitmap,
    doubt: usize,
    open: Vec<Cells>,
}

impl Trial {
    fn of(bitmap: &Bitmap, cell: Cell, max_blocks: usize) -> Option<Self> {
        let bitmap = flipped(bitmap, cell);
        if bitmap.most_blocks() > max_blocks {
            return None;
        }
        let (climb, open) = solve(&bitmap, Level::Expert);
        Some(Self { cell, bitmap, doubt: climb.doubt, open })
    }

    /// The lowest is best. Rubbing out cells one by one would always help, until a thin line is gone,
    /// so that is chosen only if it finishes the puzzle.
    fn rank(&self) -> (bool, usize) {
        (self.doubt > 0 && !self.bitmap.is_black(self.cell[0], self.cell[1]), self.doubt)
    }
}

/// Lists the open cells and then the others, each from the one whose change would show least. `certainty` says how plainly
/// the original has each cell's colour, from 0 to 127.
fn candidates(bitmap: &Bitmap, open: &[Cells], certainty: &dyn Fn(Cell) -> usize) -> Vec<Cell> {
    let row = |row| (0..bitmap.columns).map(move |column| [row, column]);
    let mut cells = Vec::from_iter((0..open.len()).flat_map(row));
    cells.order_by_key(|&[row, column]| {
        let is_black = bitmap.is_black(row, column);
        let around = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        let alike =
            around.iter().filter(|&&(row, column)| bitmap.is_black(row, column) == is_black);
        // More black makes longer blocks, which are easier to place.
        let harm = 64 * alike.count() + certainty([row, column]) + 48 * usize::from(is_black);
        (open[row] >> column & 1 == 0, harm)
    });
    cells
}

/// Each change is the one that opens up most, of those that are tried. Any that later ones made
/// needless is then taken back. Returns the picture, and how many of its cells changed.
pub fn mend(
    original: &Bitmap,
    max_changes: usize,
    max_blocks: usize,
    certainty: &dyn Fn(Cell) -> usize,
) -> Option<(Bitmap, usize)> {
    let mut bitmap = original.clone();
    let (climb, mut open) = solve(&bitmap, Level::Expert);
    let mut doubt = climb.doubt;
    let mut changes = Vec::new();
    let mut trials_left = MAX_TRIALS;
    while doubt > 0 {
        if changes.len() == max_changes {
            return None;
        }
        let mut cells = candidates(&bitmap, &open, certainty);
        cells.retain(|&cell| !changes.contains(&cell));
        cells.truncate(if changes.is_empty() { FIRST_TRIALS } else { TRIALS_PER_CHANGE });
        let mut best: Option<Trial> = None;
        for cell in cells {
            trials_left = trials_left.checked_sub(1)?;
            let trial = Trial::of(&bitmap, cell, max_blocks);
            best = best.into_iter().chain(trial).min_by_key(Trial::rank);
            if best.as_ref().is_some_and(|best| best.doubt == 0) {
                break;
            }
        }
        let best = best?;
        (bitmap, doubt, open) = (best.bitmap, best.doubt, best.open);
        changes.push(best.cell);
    }
    let mut count = changes.len();
    for cell in changes {
        let undone = flipped(&bitmap, cell);
        if undone.most_blocks() <= max_blocks && solve(&undone, Level::Expert).0.doubt == 0 {
            (bitmap, count) = (undone, count - 1);
        }
    }
    Some((bitmap, count))
}
