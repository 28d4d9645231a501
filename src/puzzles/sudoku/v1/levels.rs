//! The levels that each size and variant has, and what each requires besides its techniques.

use std::ops::Range;

use super::Variant::{self, Classic, Jigsaw, Killer, X};
use crate::puzzles::Level;

/// The levels of one size and variant.
struct LevelTable {
    size: usize,
    variant: Variant,
    /// One number for each level. Givens are taken out until about this many are left.
    givens: &'static [usize],
    /// The scores at which one level ends and the next begins, so that a book never steps down.
    /// Each lies between the scores that its two levels usually get.
    score_bounds: &'static [f64],
}

const fn table(
    size: usize,
    variant: Variant,
    givens: &'static [usize],
    score_bounds: &'static [f64],
) -> LevelTable {
    LevelTable { size, variant, givens, score_bounds }
}

const TABLES: [LevelTable; 14] = [
    table(4, Classic, &[8], &[]),
    table(4, Killer, &[4, 2, 0], &[0.31, 0.6]),
    table(6, Classic, &[18, 12, 10, 0, 0], &[1.3, 2.6, 3.1, 4.4]),
    table(6, X, &[18, 12, 8, 0, 0], &[1.1, 3.0, 4.5, 5.4]),
    table(6, Jigsaw, &[18, 12, 8, 0, 0], &[1.2, 3.0, 4.5, 5.7]),
    table(6, Killer, &[12, 6, 0, 0, 0], &[0.7, 1.8, 4.7, 8.2]),
    table(9, Classic, &[38, 32, 30, 0, 0], &[3.7, 6.2, 8.4, 12.0]),
    table(9, X, &[38, 30, 26, 24, 0], &[3.2, 7.0, 10.6, 13.9]),
    table(9, Jigsaw, &[38, 30, 26, 24, 0], &[3.3, 7.2, 11.8, 16.2]),
    table(9, Killer, &[30, 20, 0, 0, 0], &[1.5, 5.0, 19.5, 29.5]),
    table(12, Classic, &[78, 62, 58, 54, 0], &[6.0, 12.3, 19.0, 24.8]),
    table(12, X, &[76, 60, 52, 48, 0], &[5.6, 12.5, 21.0, 27.5]),
    table(16, Classic, &[154, 122, 114, 108, 100], &[11.5, 24.0, 37.5, 48.0]),
    table(16, X, &[152, 118, 108, 102, 94], &[10.5, 22.5, 36.5, 51.0]),
];

/// The share of the cells that a beginner must be able to fill at once, on average over the first
/// moves. It applies to grids of 9x9 and larger.
const BEGINNERS_OPEN_SHARE: f64 = 0.175;

fn find(size: usize, variant: Variant) -> Option<&'static LevelTable> {
    TABLES.iter().find(|table| table.size == size && table.variant == variant)
}

pub fn variants(size: usize) -> Vec<Variant> {
    TABLES.iter().filter(|table| table.size == size).map(|table| table.variant).collect()
}

/// Returns the levels, easiest first. There are none if the size lacks the variant.
pub fn levels(size: usize, variant: Variant) -> Vec<Level> {
    let count = find(size, variant).map_or(0, |table| table.givens.len());
    Level::ALL[..count].iter().map(|&(_, level)| level).collect()
}

/// What a puzzle of one level must be like.
pub struct Demand {
    /// The number of givens to aim for.
    pub givens: usize,
    /// The minimum for `Grading::open_moves`.
    pub open_moves: f64,
    pub scores: Range<f64>,
}

/// Returns `None` if this size and variant do not have the level.
pub fn demand(size: usize, variant: Variant, level: Level) -> Option<Demand> {
    let table = find(size, variant)?;
    let index = level as usize;
    let givens = *table.givens.get(index)?;
    let open_moves = if level == Level::Beginner && size >= 9 {
        BEGINNERS_OPEN_SHARE * (size * size) as f64
    } else {
        0.0
    };
    let min_score = if index == 0 { 0.0 } else { table.score_bounds[index - 1] };
    let max_score = table.score_bounds.get(index).copied().unwrap_or(f64::MAX);
    Some(Demand { givens, open_moves, scores: min_score..max_score })
}

/// Returns the sizes that a killer's cages aim at. A size that is repeated is picked more often.
pub fn cage_sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Beginner | Level::Easy | Level::Medium => &[2, 2, 2, 2, 3],
        Level::Hard | Level::Expert => &[2, 2, 2, 3, 3, 4],
    }
}
