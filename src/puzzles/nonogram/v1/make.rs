//! Chooses the picture and the version of it that suit a puzzle best.

use std::sync::Arc;

use super::settings::{OTHER_SIDES, OWN_SIDES, Order, SIDES, Settings, Strictness};
use super::version::Version;
use crate::parallel;
use crate::puzzles::pictures::Wanted;
use crate::puzzles::simple::{Novelty, Slot};
use crate::random::{Digest, Stream};
use crate::sorting::Sort;

/// So many of `OWN_SIDES` show a picture well.
const GOOD_OWN_SIDES: usize = 3;
/// A picture that has come before is warped if it is this large, with this many tries to keep its level.
const MIN_WARPED_SIDE: usize = 14;
const WARPS: usize = 6;
/// If a set has no more pictures than this, pupils get them even at the next level.
const LARGE_CLASS: usize = 30;
const NEVER_MIRRORED: [&str; 2] = ["clock", "music-note"];

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The picture's id or file, and its title, which may be empty.
    pub picture: String,
    pub title: String,
    pub version: Version,
}

/// How many levels and how many preferred sides a version is away from an order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Miss {
    levels: usize,
    rank: usize,
}

struct Offer {
    miss: Miss,
    version: Arc<Version>,
}

impl Settings {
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
            offers.push(Offer { miss: Miss { levels, rank }, version });
        }
        offers.order_by_key(|offer| offer.miss);
        offers
    }

    fn misfits(&self, order: &Order) -> Arc<[Option<u8>]> {
        self.misfits.get(Digest(0).with_text(&format!("{order:?}")), || {
            let best = |subject| Some(self.offers(subject, order).first()?.miss);
            let misses = parallel::map_indices(self.own.len(), &best);
            let nearest = misses.iter().flatten().map(|miss| miss.levels).min().unwrap_or(0);
            let leeway = nearest.max(usize::from(self.strictness != Strictness::Exact));
            let misfit = |(subject, miss): (usize, Option<Miss>)| {
                let Miss { levels, rank } = miss?;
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
        let best = offers.first()?.miss;
        let mut version = (*offers[0].version).clone();
        if slot.novelty != Novelty::New {
            // A user's picture keeps to its best sizes, and to its own shape.
            let is_own = subject.clip_art.is_none();
            offers.retain(|offer| {
                offer.miss.levels == best.levels
                    && (!is_own || offer.miss.rank <= best.rank.max(GOOD_OWN_SIDES - 1))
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
