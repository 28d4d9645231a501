//! A section's settings, and the level and the sizes that each of its puzzles asks for.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::version::{Version, max_blocks};
use crate::puzzles::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::puzzles::pictures::{Memo, Pool};
use crate::puzzles::simple::Slot;

pub const SIDES: RangeInclusive<usize> = 5..=30;
/// For each level, the sides of its first puzzles and its last, and then another that may be used.
const USUAL_SIDES: [[usize; 3]; 5] =
    [[7, 10, 5], [10, 15, 7], [15, 20, 10], [20, 25, 15], [25, 30, 20]];
const CHILDRENS_SIDES: [[usize; 3]; 2] = [[5, 7, 10], [7, 10, 5]];
/// Up to this age, the first two levels get smaller grids.
const CHILD: u32 = 9;
/// The sides that the user's own picture is made at, with the best first. A picture of the library
/// that was drawn at none of its level's sides takes the first of the others that it has.
pub const OWN_SIDES: [usize; 5] = [25, 20, 30, 15, 10];
pub const OTHER_SIDES: [usize; 7] = [15, 10, 20, 7, 25, 5, 30];
/// A size that nobody gave has cells of this many points, or if its level needs it of this many, and at
/// least this many times large print's type. Each number of a clue takes about this many cells.
const ROOMY_CELL: f64 = 13.0;
const MIN_CELL: f64 = 11.5;
const LARGE_PRINT_CELL: f64 = 1.4;
const CLUE_CELLS: f64 = 0.92;
/// How closely a picture must keep to its puzzle's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Exact,
    /// The level follows from an age, so the next one is better than a repeated picture.
    Near,
    /// The spec chooses the size or the pictures, and no level.
    Any,
}

#[derive(Debug)]
pub struct Settings {
    pub pool: Pool,
    /// For each picture of the pool that is the user's own, its versions with their sizes.
    pub own: Vec<Vec<([usize; 2], Arc<Version>)>>,
    pub size: Option<[usize; 2]>,
    pub age: Option<u32>,
    pub strictness: Strictness,
    pub misfits: Memo<Arc<[Option<u8>]>>,
}

/// What a puzzle asks of its picture. `level` is `None` if any will do.
#[derive(Debug)]
pub struct Order {
    pub level: Option<Level>,
    /// These are in order of preference.
    pub sides: Vec<usize>,
    pub max_side: usize,
}

/// The levels at which a size has eight pictures of the library or more.
pub fn levels_of([columns, rows]: [usize; 2]) -> RangeInclusive<Level> {
    match columns.min(rows) {
        ..=6 => Beginner..=Beginner,
        7..=12 => Beginner..=Medium,
        13..=17 => Beginner..=Hard,
        _ => Easy..=Expert,
    }
}

impl Settings {
    /// A level that needs a larger grid than the page holds gives way to the next one down.
    pub fn order(&self, slot: &Slot<'_>) -> Order {
        let order = self.order_at(slot.grade.level, slot);
        let hardest = *levels_of([order.max_side; 2]).end();
        if self.size.is_none() && order.level > Some(hardest) {
            self.order_at(hardest, slot)
        } else {
            order
        }
    }

    fn order_at(&self, mut level: Level, slot: &Slot<'_>) -> Order {
        let is_any = self.strictness == Strictness::Any && level == Medium;
        if let Some((easiest, hardest)) = self.size.map(|size| levels_of(size).into_inner()) {
            level = level.clamp(easiest, hardest);
        }
        let is_child = self.age.is_some_and(|age| age <= CHILD) && level <= Easy;
        let mut sides =
            if is_child { CHILDRENS_SIDES[level as usize] } else { USUAL_SIDES[level as usize] };
        if slot.grade.progress > 0.5 && sides[1] > sides[0] {
            sides.swap(0, 1);
        }
        let fits = |side: usize, cell: f64| {
            let cell = slot.promised_type.map_or(cell, |size| cell.max(LARGE_PRINT_CELL * size));
            (side as f64 + CLUE_CELLS * max_blocks(side) as f64 + 0.4) * cell
                <= slot.room.min_side()
        };
        let smallest = sides.into_iter().fold(usize::MAX, usize::min);
        let is_allowed = |&side: &usize| {
            let cell = if side == smallest { MIN_CELL } else { ROOMY_CELL };
            fits(side, cell) && (!is_child || side <= USUAL_SIDES[level as usize][1])
        };
        let max_side = OTHER_SIDES.into_iter().filter(is_allowed).fold(*SIDES.start(), usize::max);
        self.with_sides_of_pictures(Order {
            level: (!is_any).then_some(level),
            sides: sides.into(),
            max_side,
        })
    }

    /// Lists the sides that a picture has, if no size is given.
    fn sides_of(&self, subject: usize) -> impl Iterator<Item = usize> {
        let built_in =
            self.pool.subjects[subject].clip_art.into_iter().flat_map(|art| art.pixels());
        built_in.map(|(side, _)| side).chain(self.own[subject].iter().map(|([side, _], _)| *side))
    }

    /// Keeps the sides that fit and that some picture has. A picture that was not drawn so small gets its
    /// smallest side, which the page may then refuse.
    fn with_sides_of_pictures(&self, mut order: Order) -> Order {
        let subjects = || 0..self.own.len();
        let is_drawn =
            |side: usize| subjects().any(|subject| self.sides_of(subject).any(|own| own == side));
        order.sides.retain(|&side| side <= order.max_side && is_drawn(side));
        if order.sides.is_empty() {
            let nearest = |&side: &usize| (side > order.max_side, side.abs_diff(order.max_side));
            order
                .sides
                .extend(OTHER_SIDES.into_iter().filter(|&side| is_drawn(side)).min_by_key(nearest));
        }
        let named = subjects().filter(|&subject| self.pool.subjects[subject].named_at.is_some());
        let needed = named.filter_map(|subject| self.sides_of(subject).min());
        order.max_side = needed.chain(order.sides.iter().copied()).fold(order.max_side, usize::max);
        order
    }

    /// Returns the largest grid that a puzzle may get.
    pub fn largest(&self, slot: &Slot<'_>) -> [usize; 2] {
        let order = self.order(slot);
        let has_other_sides = self.pool.subjects.iter().any(|subject| subject.named_at.is_some());
        let side = if has_other_sides {
            order.max_side
        } else {
            order.sides.into_iter().fold(0, usize::max)
        };
        self.size.unwrap_or([side; 2])
    }

    /// Returns the hardest level that a puzzle is likely to have.
    pub fn top_level(&self, slot: &Slot<'_>) -> Level {
        let any = || *levels_of(self.largest(slot)).end();
        let is_sure = self.strictness == Strictness::Exact && !self.pool.is_listed();
        self.order(slot).level.filter(|_| is_sure).unwrap_or_else(any)
    }

    pub fn version(&self, subject: usize, size: [usize; 2]) -> Option<Arc<Version>> {
        match self.pool.subjects[subject].clip_art {
            Some(art) => Version::built_in(art, size),
            None => Some(self.own[subject].iter().find(|own| own.0 == size)?.1.clone()),
        }
    }
}
