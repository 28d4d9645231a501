//! Which pictures suit each puzzle of a section, and at which size.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rayon::prelude::*;

use super::version::{Version, max_blocks};
use crate::puzzles::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::puzzles::pictures::{Memo, Pool, Wanted};
use crate::puzzles::simple::{Novelty, Slot};
use crate::random::{Digest, Stream};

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
const GOOD_OWN_SIDES: usize = 3;
const OTHER_SIDES: [usize; 7] = [15, 10, 20, 7, 25, 5, 30];
/// A size that nobody gave has cells of this many points, or if its level needs it of this many, and at
/// least this many times large print's type. Each number of a clue takes about this many cells.
const ROOMY_CELL: f64 = 13.0;
const MIN_CELL: f64 = 11.5;
const LARGE_PRINT_CELL: f64 = 1.4;
const CLUE_CELLS: f64 = 0.92;
/// A picture that has come before is warped if it is this large, with this many tries to keep its level.
const MIN_WARPED_SIDE: usize = 14;
const WARPS: usize = 6;
/// If a set has no more pictures than this, pupils get them even at the next level.
const LARGE_CLASS: usize = 30;
const NEVER_MIRRORED: [&str; 2] = ["clock", "music-note"];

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

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The picture's id or file, and its title, which may be empty.
    pub picture: String,
    pub title: String,
    pub version: Version,
}

/// What a puzzle asks of its picture. `level` is `None` if any will do.
#[derive(Debug)]
struct Order {
    level: Option<Level>,
    /// These are in order of preference.
    sides: Vec<usize>,
    max_side: usize,
}

/// A version of a picture, with how many levels and how many preferred sides away it is.
struct Offer {
    misses: (usize, usize),
    version: Arc<Version>,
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
    fn order(&self, slot: &Slot<'_>) -> Order {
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

    /// Lists a picture's versions, with the one that suits best first.
    fn offers(&self, subject: usize, order: &Order) -> Vec<Offer> {
        let mut sides = order.sides.clone();
        let picture = &self.pool.subjects[subject];
        if picture.clip_art.is_none() {
            sides = OWN_SIDES.into();
        } else if picture.named_at.is_some() {
            sides.extend(OTHER_SIDES.into_iter().filter(|side| !order.sides.contains(side)));
        }
        sides.retain(|&side| side <= order.max_side);
        let sizes = self
            .size
            .map_or_else(|| sides.iter().map(|&side| [side; 2]).collect(), |size| vec![size]);
        let mut offers = Vec::new();
        for (rank, size) in sizes.into_iter().enumerate() {
            let Some(version) = self.version(subject, size) else { continue };
            let own_level = version.grading.level as usize;
            let levels = order.level.map_or(0, |level| own_level.abs_diff(level as usize));
            offers.push(Offer { misses: (levels, rank), version });
        }
        offers.sort_by_key(|offer| offer.misses);
        offers
    }

    fn misfits(&self, order: &Order) -> Arc<[Option<u8>]> {
        self.misfits.get(Digest(0).with_text(&format!("{order:?}")), || {
            let best = |subject| Some(self.offers(subject, order).first()?.misses);
            let misses: Vec<_> = (0..self.own.len()).into_par_iter().map(best).collect();
            let nearest = misses.iter().flatten().map(|&(levels, _)| levels).min().unwrap_or(0);
            let leeway = nearest.max(usize::from(self.strictness != Strictness::Exact));
            let misfit = |(subject, misses): (usize, Option<(usize, usize)>)| {
                let (levels, rank) = misses?;
                let is_named = self.pool.subjects[subject].named_at.is_some();
                (levels <= leeway || is_named).then_some((OTHER_SIDES.len() * levels + rank) as u8)
            };
            misses.into_iter().enumerate().map(misfit).collect()
        })
    }

    pub fn wanted(&self, slot: &Slot<'_>) -> Wanted {
        Wanted { count: 1, look_alikes: 0, misfits: Some(self.misfits(&self.order(slot))) }
    }

    /// Each pupil takes another picture than the one that was dealt, so that none can copy. A name moves
    /// all of a pupil's pictures alike, and so they still differ from each other. A replacement takes any
    /// picture, unless the spec lists them.
    fn subject(&self, slot: &Slot<'_>, order: &Order, stream: &mut Stream) -> Option<usize> {
        let dealt = *slot.pictures.first()?;
        let takes_any = slot.novelty == Novelty::Replacement && !self.pool.is_listed();
        if slot.pupil.is_none() && !takes_any {
            return Some(dealt);
        }
        let misfits = self.misfits(order);
        let levels_away = |subject: usize| Some(usize::from(misfits[subject]?) / OTHER_SIDES.len());
        let mut peers =
            Vec::from_iter((0..misfits.len()).filter(|&other| misfits[other].is_some()));
        if peers.len() > LARGE_CLASS {
            peers.retain(|&other| levels_away(other) <= levels_away(dealt));
        }
        let shift = match slot.pupil.filter(|pupil| !takes_any && !pupil.name.is_empty()) {
            Some(pupil) => (Digest(0).with_text(&pupil.name).0 % peers.len() as u64) as usize,
            None => stream.below(peers.len()),
        };
        Some(peers[(peers.iter().position(|&other| other == dealt)? + shift) % peers.len()])
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        let order = self.order(slot);
        let index = self.subject(slot, &order, stream)?;
        let subject = &self.pool.subjects[index];
        let mut offers = self.offers(index, &order);
        let best = offers.first()?.misses;
        let mut version = (*offers[0].version).clone();
        if slot.novelty != Novelty::New {
            // A user's picture keeps to its best sizes, and to its own shape.
            let is_own = subject.clip_art.is_none();
            offers.retain(|offer| {
                offer.misses.0 == best.0
                    && (!is_own || offer.misses.1 <= best.1.max(GOOD_OWN_SIDES - 1))
            });
            version = (*stream.pick(&offers).version).clone();
            if let Some(art) = subject.clip_art {
                version = varied(version, !NEVER_MIRRORED.contains(&art.id), stream);
            }
        }
        let size = self.size.unwrap_or([*SIDES.start(); 2]);
        let version = Version::of(version.bitmap.padded(size), version.changes)?;
        Some(Puzzle { picture: subject.key.clone(), title: subject.name.clone(), version })
    }
}

/// Makes another puzzle of the same picture and level, if it can.
fn varied(mut version: Version, may_mirror: bool, stream: &mut Stream) -> Version {
    if may_mirror && stream.chance(0.5) {
        version.bitmap = version.bitmap.mirrored();
    }
    let [columns, rows] = version.bitmap.size();
    let may_warp = columns.max(rows) >= MIN_WARPED_SIDE && columns.min(rows) >= *SIDES.start();
    for _ in 0..if may_warp { WARPS } else { 0 } {
        if let Some(warped) = Version::of(version.bitmap.warped(stream), version.changes)
            && warped.grading.level == version.grading.level
        {
            return warped;
        }
    }
    version
}
