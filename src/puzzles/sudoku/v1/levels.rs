//! The levels that each size and variant has, and what each asks beside its techniques.

use std::ops::Range;

use super::Variant::{self, Classic, Jigsaw, Killer, X};
use crate::puzzles::Level;

struct Course {
    size: usize,
    variant: Variant,
    /// For each level that it has: givens are taken out until about this many are left.
    givens: &'static [usize],
    /// The scores at which one level ends and the next begins, so that a book never steps down.
    /// Each lies between the scores that its two levels usually get.
    steps: &'static [f64],
}

const fn course(
    size: usize,
    variant: Variant,
    givens: &'static [usize],
    steps: &'static [f64],
) -> Course {
    Course { size, variant, givens, steps }
}

const COURSES: [Course; 14] = [
    course(4, Classic, &[8], &[]),
    course(4, Killer, &[4, 2, 0], &[0.31, 0.6]),
    course(6, Classic, &[18, 12, 10, 0, 0], &[1.3, 2.6, 3.1, 4.4]),
    course(6, X, &[18, 12, 8, 0, 0], &[1.1, 3.0, 4.5, 5.4]),
    course(6, Jigsaw, &[18, 12, 8, 0, 0], &[1.2, 3.0, 4.5, 5.7]),
    course(6, Killer, &[12, 6, 0, 0, 0], &[0.7, 1.8, 4.7, 8.2]),
    course(9, Classic, &[38, 32, 30, 0, 0], &[3.7, 6.2, 8.4, 12.0]),
    course(9, X, &[38, 30, 26, 24, 0], &[3.2, 7.0, 10.6, 13.9]),
    course(9, Jigsaw, &[38, 30, 26, 24, 0], &[3.3, 7.2, 11.8, 16.2]),
    course(9, Killer, &[30, 20, 0, 0, 0], &[1.5, 5.0, 19.5, 29.5]),
    course(12, Classic, &[78, 62, 58, 54, 0], &[6.0, 12.3, 19.0, 24.8]),
    course(12, X, &[76, 60, 52, 48, 0], &[5.6, 12.5, 21.0, 27.5]),
    course(16, Classic, &[154, 122, 114, 108, 100], &[11.5, 24.0, 37.5, 48.0]),
    course(16, X, &[152, 118, 108, 102, 94], &[10.5, 22.5, 36.5, 51.0]),
];

/// Of a large grid's cells, a beginner can fill this many at once, on average over the first moves.
const BEGINNERS_OPEN_SHARE: f64 = 0.175;

fn find(size: usize, variant: Variant) -> Option<&'static Course> {
    COURSES.iter().find(|course| course.size == size && course.variant == variant)
}

pub fn variants(size: usize) -> Vec<Variant> {
    COURSES.iter().filter(|course| course.size == size).map(|course| course.variant).collect()
}

/// From the easiest. None if the size lacks the variant.
pub fn levels(size: usize, variant: Variant) -> Vec<Level> {
    let count = find(size, variant).map_or(0, |course| course.givens.len());
    Level::ALL[..count].iter().map(|level| level.1).collect()
}

pub struct Demand {
    pub givens: usize,
    pub open_moves: f64,
    pub scores: Range<f64>,
}

pub fn demand(size: usize, variant: Variant, level: Level) -> Option<Demand> {
    let course = find(size, variant)?;
    let is_open = level == Level::Beginner && size >= 9;
    let level = level as usize;
    let least = level.checked_sub(1).and_then(|below| course.steps.get(below));
    Some(Demand {
        givens: *course.givens.get(level)?,
        open_moves: if is_open { BEGINNERS_OPEN_SHARE * (size * size) as f64 } else { 0.0 },
        scores: *least.unwrap_or(&0.0)..*course.steps.get(level).unwrap_or(&f64::MAX),
    })
}

/// The sizes that a killer's cages aim at.
pub fn cage_sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Beginner | Level::Easy | Level::Medium => &[2, 2, 2, 2, 3],
        Level::Hard | Level::Expert => &[2, 2, 2, 3, 3, 4],
    }
}
