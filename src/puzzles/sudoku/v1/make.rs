//! Makes a puzzle of a level: fills a grid, takes out what the level's techniques can find again,
//! and keeps it only if it needs those techniques and its score suits.

use std::sync::Arc;

use super::board::Board;
use super::cages::Cages;
use super::digging::dig;
use super::levels::{Demand, cage_sizes, demand};
use super::{Grading, Grid, Layout, Technique, Variant};
use crate::puzzles::Level;
use crate::puzzles::words::{Blocklist, Lexicon, Prefix};
use crate::random::{Digest, Stream};

/// The attempts times the grid's cells stay below this. It is hundreds of times what any level
/// takes on average.
const MAX_EFFORT: usize = 2_000_000;
const MAX_RELABELLINGS: usize = 2000;
/// A jigsaw's boxes are slow to draw up, so they serve this many attempts.
const ATTEMPTS_PER_JIGSAW: usize = 8;
/// How many puzzles are tried for one that the book does not have yet.
pub const REMAKES: u64 = 200;

#[derive(Clone, Debug)]
pub struct Params {
    pub variant: Variant,
    pub level: Level,
    /// A jigsaw takes only its size from this.
    pub layout: Arc<Layout>,
    /// If it is printed in letters, this says which rude words it must not spell.
    pub lexicon: Option<Lexicon>,
}

impl Params {
    /// Returns `None` if every attempt fails.
    pub fn make(&self, seed: Digest) -> Option<(Grid, Grading)> {
        let demand = demand(self.layout.size, self.variant, self.level)?;
        let techniques = Technique::for_making(self.level);
        let mut stream = seed.stream();
        let mut layout = self.layout.clone();
        let mut attempts_left = 0;
        for _ in 0..MAX_EFFORT / layout.cells() {
            if self.variant == Variant::Jigsaw && attempts_left == 0 {
                layout = Arc::new(Layout::jigsaw(layout.size, &mut stream));
                attempts_left = ATTEMPTS_PER_JIGSAW;
            }
            let Some(answer) = self.random_answer(&layout, &mut stream) else {
                attempts_left = 0;
                continue;
            };
            attempts_left = attempts_left.saturating_sub(1);

            let mut grid = Grid::plain(self.variant, layout.clone(), answer.clone(), answer);
            if !self.remove_givens(&mut grid, &demand, &techniques, &mut stream)
                || self.is_easier(&grid)
            {
                continue;
            }
            let grading = Grading::of(&grid);
            if grading.level == self.level
                && demand.scores.contains(&grading.score)
                && grading.open_moves >= demand.open_moves
            {
                return Some((grid, grading));
            }
        }
        None
    }

    /// Fills a grid. One that is printed in letters is relabelled until it spells no blocked word.
    fn random_answer(&self, layout: &Layout, stream: &mut Stream) -> Option<Vec<u8>> {
        let answer = Board::random_answer(layout, stream)?;
        let Some(blocklist) = self.lexicon.map(Lexicon::blocklist) else { return Some(answer) };
        let mut labels = Vec::from_iter(1..=layout.size as u8);
        for _ in 0..MAX_RELABELLINGS {
            stream.shuffle(&mut labels);
            let relabelled: Vec<_> =
                answer.iter().map(|&digit| labels[usize::from(digit) - 1]).collect();
            if !spells_any(layout.size, &relabelled, blocklist) {
                return Some(relabelled);
            }
        }
        None
    }

    /// Turns a full grid into a puzzle, and gives a killer its cages. Returns false if the
    /// techniques cannot solve what is left.
    fn remove_givens(
        &self,
        grid: &mut Grid,
        demand: &Demand,
        techniques: &[Technique],
        stream: &mut Stream,
    ) -> bool {
        if self.variant == Variant::Killer {
            grid.cages = Cages::random(grid.size(), &grid.answer, cage_sizes(self.level), stream);
            if demand.givens == 0 {
                grid.givens.fill(0);
                return is_solved(grid, techniques);
            }
        }
        dig(grid, demand.givens, techniques, stream);
        true
    }

    /// Returns whether the level below solves a grid. This quick test spares most of the grading.
    fn is_easier(&self, grid: &Grid) -> bool {
        self.level.easier().is_some_and(|easier| is_solved(grid, &Technique::for_making(easier)))
    }
}

fn is_solved(grid: &Grid, techniques: &[Technique]) -> bool {
    grid.board().solve_until(techniques, |board| board.empty == 0)
}

/// Returns whether a blocked word runs in any direction, with A for 1.
fn spells_any(size: usize, answer: &[u8], blocklist: &Blocklist) -> bool {
    const LETTERS: &str = " abcdefghijklmnop";
    const STEPS: [[isize; 2]; 8] =
        [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];
    let spells = |cell: usize, [down, right]: [isize; 2]| {
        let mut row = cell / size;
        let mut column = cell % size;
        let mut prefix = Prefix::EMPTY;
        while row < size && column < size && !blocklist.is_word(prefix) {
            let digit = usize::from(answer[row * size + column]);
            let Some(longer) = blocklist.after(prefix, &LETTERS[digit..=digit]) else {
                return false;
            };
            prefix = longer;
            row = row.wrapping_add_signed(down);
            column = column.wrapping_add_signed(right);
        }
        blocklist.is_word(prefix)
    };
    (0..answer.len()).any(|cell| STEPS.into_iter().any(|step| spells(cell, step)))
}
