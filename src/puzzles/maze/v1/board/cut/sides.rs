//! Measures a cell from its sides: its walls, its roomiest spot and its narrowest pinch.

use crate::geometry::{
    Point, Segment, Vec2, area, bounds, crosses, distance, distance_squared_to, is_inward, length,
    surrounds,
};
use crate::puzzles::maze::v1::graph::NONE;

/// A gap that narrows by less than this for each unit of its length counts as level.
const LEVEL_SLOPE: f64 = 0.08;

/// One side of a cell, running clockwise around it.
#[derive(Clone, Copy)]
pub struct Side {
    pub face: usize,
    /// The cell on the other side, or `NONE` if this is part of the outline.
    pub beyond: u32,
    pub ends: [u32; 2],
    pub segment: Segment,
}

impl Side {
    fn vector(&self) -> Vec2 {
        self.segment[1] - self.segment[0]
    }

    pub fn length(&self) -> f64 {
        distance(self.segment[0], self.segment[1])
    }

    /// Returns how far along the side `point` lies, which is from 0 to 1 if it is beside it.
    fn share_at(&self, point: Point) -> f64 {
        (point - self.segment[0]).dot(self.vector()) / self.vector().hypot2()
    }
}

pub fn total_length<'a>(sides: impl IntoIterator<Item = &'a Side>) -> f64 {
    sides.into_iter().map(Side::length).sum()
}

/// Returns the point that is `share` of the way along a run of sides.
pub fn point_along(run: &[Side], share: f64) -> Option<Point> {
    let mut remaining = share * total_length(run);
    for side in run {
        remaining -= side.length();
        if remaining < 0.0 {
            return Some(side.segment[1].lerp(side.segment[0], -remaining / side.length()));
        }
    }
    None
}

/// Returns each neighbouring cell once.
pub fn neighbours(sides: &[Side]) -> impl Iterator<Item = u32> {
    sides.iter().enumerate().filter_map(|(index, &Side { beyond, .. })| {
        let is_new = beyond != NONE && sides[..index].iter().all(|side| side.beyond != beyond);
        is_new.then_some(beyond)
    })
}

/// Puts the sides that follow on from the first in order behind it. Returns how many that run has.
pub fn chain(sides: &mut [Side]) -> usize {
    for done in 1..sides.len() {
        let reached = sides[done - 1].ends[1];
        let Some(next) = sides[done..].iter().position(|side| side.ends[0] == reached) else {
            return done;
        };
        sides.swap(done, done + next);
    }
    sides.len()
}

/// Returns the sides in order, if they make one loop. Those of a merged cell may not, since it can
/// touch itself or hold a hole.
pub fn ring(mut sides: Vec<Side>) -> Option<Vec<Side>> {
    if sides.is_empty() {
        return None;
    }
    let chained = chain(&mut sides);
    (chained == sides.len()).then_some(sides)
}

/// Returns the first side of each unbroken stretch of wall that is shared with the cell `other`.
pub fn run_starts(sides: &[Side], other: u32) -> impl Iterator<Item = &Side> {
    let shared = move || sides.iter().filter(move |side| side.beyond == other);
    shared().filter(move |side| shared().all(|before| before.ends[1] != side.ends[0]))
}

/// Returns the sides of the longest unbroken stretch of wall that is shared with `other`, in order.
pub fn longest_run(sides: &[Side], other: u32) -> Vec<Side> {
    let next = |side: &Side| {
        sides.iter().find(|next| next.beyond == other && next.ends[0] == side.ends[1]).copied()
    };
    let run =
        |first: &Side| Vec::from_iter(std::iter::successors(Some(*first), next).take(sides.len()));
    run_starts(sides, other)
        .map(run)
        .max_by(|a, b| total_length(a).total_cmp(&total_length(b)))
        .unwrap_or_default()
}

/// Searches near `from` for a point that is far from all sides. Returns its clearance, which is its
/// distance from the nearest side, and the point. The search stops at a clearance of `enough`, and
/// is skipped in a cell that is too thin to have `min_clearance`.
pub fn roomy_spot(sides: &[Side], from: Point, min_clearance: f64, enough: f64) -> (f64, Point) {
    const DIRECTIONS: [(f64, f64); 6] =
        [(1.0, 0.0), (0.5, 0.87), (-0.5, 0.87), (-1.0, 0.0), (-0.5, -0.87), (0.5, -0.87)];
    let segments = || sides.iter().map(|side| side.segment);
    let extent = bounds(segments().map(|segment| segment[0]));
    if extent.size().min_side() < 2.0 * min_clearance {
        return (extent.size().min_side() / 4.0, extent.center());
    }
    let clearance = |point: Point| {
        let gaps = segments().map(|segment| distance_squared_to(segment, point));
        gaps.fold(f64::MAX, |min_gap, gap| if gap < min_gap { gap } else { min_gap }).sqrt()
    };
    // A point outside the cell has a negative clearance.
    let signed_clearance = |point: Point| {
        if surrounds(segments(), point) { clearance(point) } else { -clearance(point) }
    };
    let roomier = |a: (f64, Point), b: (f64, Point)| if b.0 > a.0 + 1e-6 { b } else { a };
    let mut best = (signed_clearance(from), from);
    if best.0 < enough {
        best = roomier(best, (signed_clearance(extent.center()), extent.center()));
    }
    for step in [0.2, 0.1, 0.05] {
        let (best_clearance, best_point) = best;
        if best_clearance < enough {
            let stays_inside = best_clearance > step;
            for direction in DIRECTIONS {
                let point = best_point + Vec2::from(direction) * step;
                let room = if stays_inside { clearance(point) } else { signed_clearance(point) };
                best = roomier(best, (room, point));
            }
        }
    }
    best
}

/// A place where a cell is narrower than to either side of it. It runs from a corner that juts in,
/// straight across the cell.
pub struct Pinch {
    pub corner: u32,
    /// The side that faces the corner.
    pub across: Side,
    /// The point of that side that is nearest to the corner, or `None` if the side begins there.
    pub foot: Option<Point>,
}

/// A corner of a cell, with the sides that meet there.
#[derive(Clone, Copy)]
struct Corner<'a> {
    /// The index of `outgoing` in the ring.
    index: usize,
    incoming: &'a Side,
    outgoing: &'a Side,
}

fn corners(ring: &[Side]) -> impl Iterator<Item = Corner<'_>> {
    let previous_sides = ring[ring.len() - 1..].iter().chain(ring);
    let pairs = previous_sides.zip(ring).enumerate();
    pairs.map(|(index, (incoming, outgoing))| Corner { index, incoming, outgoing })
}

impl Corner<'_> {
    fn point(&self) -> Point {
        self.outgoing.segment[0]
    }

    fn juts_in(&self) -> bool {
        self.incoming.vector().cross(self.outgoing.vector()) < -1e-9
    }

    /// Returns how far along `outgoing` the wall comes nearest to `point`, if it does so on that
    /// side or at this corner. Zero or less means the corner.
    fn nearest_share(&self, point: Point) -> Option<f64> {
        let share = self.outgoing.share_at(point);
        let is_nearest = if share > 0.0 {
            share < 1.0 && is_inward(self.outgoing.segment, point)
        } else {
            self.incoming.share_at(point) >= 1.0
        };
        is_nearest.then_some(share)
    }

    /// Returns whether the gap to `foot` grows, or stays level, along both of the corner's sides.
    fn widens_from(&self, foot: Point) -> bool {
        let to_foot = foot - self.point();
        let gap = distance(self.point(), foot);
        let widens = |along: Vec2| along.dot(to_foot) <= LEVEL_SLOPE * gap * length(along);
        widens(self.outgoing.vector()) && widens(-self.incoming.vector())
    }
}

/// Returns the area between `foot` and the corners from `first` round to `last`.
fn area_behind(ring: &[Side], first: usize, last: usize, foot: Point) -> f64 {
    let count = (last + ring.len() - first) % ring.len();
    let sides = ring.iter().cycle().skip(first).take(count + 1);
    area(&Vec::from_iter(sides.map(|side| side.segment[0]).chain([foot])))
}

/// Returns the narrowest pinch under `width`, in a cell whose sides are in order.
pub fn pinch(ring: &[Side], width: f64) -> Option<Pinch> {
    let mut min_gap = width;
    let mut narrowest = None;
    for jutting in corners(ring).filter(Corner::juts_in) {
        for opposite in corners(ring) {
            let Some(share) = opposite.nearest_share(jutting.point()) else { continue };
            let foot = opposite.point().lerp(opposite.outgoing.segment[1], share.max(0.0));
            let gap = distance(jutting.point(), foot);
            if !(1e-6..min_gap).contains(&gap) || !jutting.widens_from(foot) {
                continue;
            }

            // With less room than this behind it, a pinch is only a blunt corner.
            let hides_room = area_behind(ring, jutting.index, opposite.index, foot) > gap * gap
                && area_behind(ring, opposite.index + 1, jutting.index, foot) > gap * gap;
            // The chord stops just short of its ends, where it would touch the sides.
            let chord = [0.01, 0.99].map(|share| jutting.point().lerp(foot, share));
            if hides_room && !ring.iter().any(|side| crosses(side.segment, chord)) {
                min_gap = gap;
                narrowest = Some(Pinch {
                    corner: jutting.outgoing.ends[0],
                    across: *opposite.outgoing,
                    foot: (share > 0.0).then_some(foot),
                });
            }
        }
    }
    narrowest
}
