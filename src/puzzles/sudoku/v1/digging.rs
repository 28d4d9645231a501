//! Takes givens out of a full grid, as long as a level's techniques can find them again.

use super::board::Board;
use super::planes::{Planes, Progress};
use super::{Grid, Technique};
use crate::puzzles::Level;
use crate::puzzles::v1::wide_bits;
use crate::random::Stream;

/// Two cells that a half turn swaps.
type Pair = [usize; 2];

struct Digger<'a> {
    techniques: &'a [Technique],
    /// The first and quickest of the techniques.
    singles: &'a [Technique],
    /// The grid as it has been dug so far, if it suits the quick way.
    planes: Option<(Planes, Progress)>,
}

/// Takes out givens in pairs. The grid was solvable with a pair, so it is without them as soon as
/// both are found again.
pub fn dig(grid: &mut Grid, min_givens: usize, techniques: &[Technique], stream: &mut Stream) {
    let cells = grid.answer.len();
    let mut shuffled_cells = Vec::from_iter(0..cells.div_ceil(2));
    stream.shuffle(&mut shuffled_cells);
    let mut digger = Digger::new(grid, techniques);
    for cell in shuffled_cells {
        if grid.given_count() <= min_givens {
            break;
        }
        let pair = [cell, cells - 1 - cell];
        for cell in pair {
            grid.givens[cell] = 0;
        }
        if !digger.finds(grid, pair) {
            for cell in pair {
                grid.givens[cell] = grid.answer[cell];
            }
        }
    }
}

fn solves(board: &mut Board<'_>, techniques: &[Technique], pair: Pair) -> bool {
    board.solve_until(techniques, |board| pair.iter().all(|&cell| board.digit(cell as u8) > 0))
}

impl<'a> Digger<'a> {
    fn new(grid: &Grid, techniques: &'a [Technique]) -> Self {
        let count = techniques.partition_point(|technique| technique.rung().level <= Level::Medium);
        let singles = &techniques[..count];
        let mut planes = None;
        if grid.cages.list.is_empty() && singles.contains(&Technique::NakedSingle) {
            planes = Planes::new(&grid.layout, &grid.answer);
        }
        let planes = planes.map(|planes| {
            let full = planes.full();
            (planes, full)
        });
        Self { techniques, singles, planes }
    }

    fn has_only_singles(&self) -> bool {
        self.singles.len() == self.techniques.len()
    }

    /// Returns whether the techniques fill both cells.
    fn finds(&mut self, grid: &Grid, pair: Pair) -> bool {
        let Some((planes, dug)) = &self.planes else { return self.finds_on_board(grid, pair) };
        let mut dug = *dug;
        for cell in pair {
            planes.take_out(&mut dug, cell);
        }
        let is_found = self.finds_on_planes(grid, planes, dug, pair);
        if is_found && let Some((_, kept)) = &mut self.planes {
            *kept = dug;
        }
        is_found
    }

    fn finds_on_board(&self, grid: &Grid, pair: Pair) -> bool {
        let mut board = grid.board();
        if solves(&mut board, self.singles, pair) {
            return true;
        }
        // Most pairs that singles do not find leave a second solution, which is quick to show.
        if self.has_only_singles() || board.shows_rival(&grid.answer) {
            return false;
        }
        solves(&mut board, self.techniques, pair)
    }

    fn finds_on_planes(
        &self,
        grid: &Grid,
        planes: &Planes,
        mut progress: Progress,
        pair: Pair,
    ) -> bool {
        if pair.iter().any(|&cell| planes.has_trade(cell, progress.empty)) {
            return false;
        }
        let wanted = 1 << pair[0] | 1 << pair[1];
        planes.place_singles(&mut progress, wanted);
        if progress.empty & wanted == 0 {
            return true;
        }
        if self.has_only_singles() || pair.iter().any(|&cell| planes.shows_rival(progress, cell)) {
            return false;
        }
        let mut digits = grid.answer.clone();
        for cell in wide_bits(progress.empty) {
            digits[cell] = 0;
        }
        solves(&mut Board::new(&grid.layout, &grid.cages, &digits), self.techniques, pair)
    }
}
