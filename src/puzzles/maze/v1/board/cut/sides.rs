//! Questions about the sides of one cell.

use crate::geometry::{
    Point, Segment, Vec2, area, bounds, crosses, distance, distance_squared_to, is_inward, length,
    surrounds,
};
use crate::puzzles::maze::v1::graph::NONE;

/// A gap that narrows by less than this for each unit of its length counts as level.
const LEVEL: f64 = 0.08;

/// One side of a cell, running clockwise around it.
#[derive(Clone, Copy)]
pub struct Side {
    pub face: usize,
    pub beyond: u32,
    pub ends: [u32; 2],
    pub segment: Segment,
}

impl Side {
    fn way(&self) -> Vec2 {
        self.segment[1] - self.segment[0]
    }

    pub fn length(&self) -> f64 {
        distance(self.segment[0], self.segment[1])
    }

    /// How far along it `point` lies, from 0 to 1 if it is beside it.
    fn share_at(&self, point: Point) -> f64 {
        (point - self.segment[0]).dot(self.way()) / self.way().hypot2()
    }
}

pub fn breadth<'a>(sides: impl IntoIterator<Item = &'a Side>) -> f64 {
    sides.into_iter().map(Side::length).sum()
}

/// The point `share` of the way along a run of sides.
pub fn along(run: &[Side], share: f64) -> Option<Point> {
    let mut left = share * breadth(run);
    run.iter().find_map(|side| {
        left -= side.length();
        (left < 0.0).then(|| side.segment[1].lerp(side.segment[0], -left / side.length()))
    })
}

/// Each neighbour once.
pub fn neighbours(sides: &[Side]) -> impl Iterator<Item = u32> {
    let is_new = |at: &usize| sides[..*at].iter().all(|side| side.beyond != sides[*at].beyond);
    (0..sides.len())
        .filter(|&at| sides[at].beyond != NONE)
        .filter(is_new)
        .map(|at| sides[at].beyond)
}

/// Puts the sides that follow on from the first in order behind it, and counts that run.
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

/// The sides in order, if they make one loop. A merged cell may touch itself or hold a hole.
pub fn ring(mut sides: Vec<Side>) -> Option<Vec<Side>> {
    (!sides.is_empty() && chain(&mut sides) == sides.len()).then_some(sides)
}

/// Where each unbroken stretch of wall toward one neighbour begins.
pub fn run_starts(sides: &[Side], other: u32) -> impl Iterator<Item = &Side> {
    let shared = move || sides.iter().filter(move |side| side.beyond == other);
    shared().filter(move |side| shared().all(|before| before.ends[1] != side.ends[0]))
}

/// The longest of those stretches, in order.
pub fn longest_run(sides: &[Side], other: u32) -> Vec<Side> {
    let next = |side: &Side| {
        sides.iter().find(|next| next.beyond == other && next.ends[0] == side.ends[1]).copied()
    };
    let run =
        |first: &Side| Vec::from_iter(std::iter::successors(Some(*first), next).take(sides.len()));
    run_starts(sides, other)
        .map(run)
        .max_by(|a, b| breadth(a).total_cmp(&breadth(b)))
        .unwrap_or_default()
}

/// A place with much room near `from`, and its distance from the nearest side. The search ends
/// where there is `plenty`, and does not begin in a cell too thin to have `least`.
pub fn roomy_spot(sides: &[Side], from: Point, least: f64, plenty: f64) -> (f64, Point) {
    const WAYS: [(f64, f64); 6] =
        [(1.0, 0.0), (0.5, 0.87), (-0.5, 0.87), (-1.0, 0.0), (-0.5, -0.87), (0.5, -0.87)];
    let segments = || sides.iter().map(|side| side.segment);
    let extent = bounds(segments().map(|segment| segment[0]));
    if extent.size().min_side() < 2.0 * least {
        return (extent.size().min_side() / 4.0, extent.center());
    }
    let nearest = |point: Point| {
        let gaps = segments().map(|segment| distance_squared_to(segment, point));
        gaps.fold(f64::MAX, |least, gap| if gap < least { gap } else { least }).sqrt()
    };
    let room = |point: Point| {
        (if surrounds(segments(), point) { nearest(point) } else { -nearest(point) }, point)
    };
    let roomier = |a: (f64, Point), b: (f64, Point)| if b.0 > a.0 + 1e-6 { b } else { a };
    let mut best = room(from);
    if best.0 < plenty {
        best = roomier(best, room(extent.center()));
    }
    for step in [0.2, 0.1, 0.05] {
        if best.0 < plenty {
            let from = best.1;
            let stays_inside = best.0 > step;
            let tried = WAYS.into_iter().map(|way| from + Vec2::from(way) * step);
            best = tried
                .map(|point| if stays_inside { (nearest(point), point) } else { room(point) })
                .fold(best, roomier);
        }
    }
    best
}

/// Where a cell is narrower than on both sides: from a corner that juts in, straight across.
pub struct Pinch {
    pub corner: u32,
    pub across: Side,
    /// The nearest point of that side, unless it is where the side begins.
    pub foot: Option<Point>,
}

/// A corner of a cell, with the sides that meet there.
#[derive(Clone, Copy)]
struct Corner<'a> {
    /// The place of `out` in the ring.
    at: usize,
    into: &'a Side,
    out: &'a Side,
}

fn corners(ring: &[Side]) -> impl Iterator<Item = Corner<'_>> {
    let before = ring[ring.len() - 1..].iter().chain(ring);
    before.zip(ring).enumerate().map(|(at, (into, out))| Corner { at, into, out })
}

impl Corner<'_> {
    fn point(&self) -> Point {
        self.out.segment[0]
    }

    fn juts_in(&self) -> bool {
        self.into.way().cross(self.out.way()) < -1e-9
    }

    /// How far along `out` the wall comes nearest to `point`, if it does so there or at this
    /// corner. Zero or less means the corner.
    fn nearest_share(&self, point: Point) -> Option<f64> {
        let share = self.out.share_at(point);
        let is_nearest = if share > 0.0 {
            share < 1.0 && is_inward(self.out.segment, point)
        } else {
            self.into.share_at(point) >= 1.0
        };
        is_nearest.then_some(share)
    }

    /// Whether the gap to `foot` grows, or stays level, along both of its sides.
    fn widens_from(&self, foot: Point) -> bool {
        let way = foot - self.point();
        let gap = distance(self.point(), foot);
        let widens = |along: Vec2| along.dot(way) <= LEVEL * gap * length(along);
        widens(self.out.way()) && widens(-self.into.way())
    }
}

/// The area between `foot` and the corners from `first` round to `last`.
fn area_behind(ring: &[Side], first: usize, last: usize, foot: Point) -> f64 {
    let count = (last + ring.len() - first) % ring.len();
    let sides = ring.iter().cycle().skip(first).take(count + 1);
    area(&Vec::from_iter(sides.map(|side| side.segment[0]).chain([foot])))
}

/// The narrowest pinch under `width`, in a cell whose sides are in order.
pub fn pinch(ring: &[Side], width: f64) -> Option<Pinch> {
    let mut narrowest = width;
    let mut found = None;
    for jut in corners(ring).filter(Corner::juts_in) {
        for far in corners(ring) {
            let Some(share) = far.nearest_share(jut.point()) else { continue };
            let foot = far.point().lerp(far.out.segment[1], share.max(0.0));
            let gap = distance(jut.point(), foot);
            if !(1e-6..narrowest).contains(&gap) || !jut.widens_from(foot) {
                continue;
            }

            // With less room than this behind it, a pinch is only a blunt corner.
            let hides_room = area_behind(ring, jut.at, far.at, foot) > gap * gap
                && area_behind(ring, far.at + 1, jut.at, foot) > gap * gap;
            let chord = [0.01, 0.99].map(|share| jut.point().lerp(foot, share));
            if hides_room && !ring.iter().any(|side| crosses(side.segment, chord)) {
                narrowest = gap;
                let foot = (share > 0.0).then_some(foot);
                found = Some(Pinch { corner: jut.out.ends[0], across: *far.out, foot });
            }
        }
    }
    found
}
