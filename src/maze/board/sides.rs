//! Questions about the sides of one cell.

use crate::geometry::{Point, Segment, distance, distance_squared_to};
use crate::maze::graph::NONE;

/// One side of a cell, running clockwise around it.
#[derive(Clone, Copy)]
pub struct Side {
    pub edge: usize,
    pub beyond: u32,
    pub segment: Segment,
}

pub fn breadth<'a>(sides: impl IntoIterator<Item = &'a Side>) -> f64 {
    sides.into_iter().map(|side| distance(side.segment[0], side.segment[1])).sum()
}

pub fn neighbours(sides: &[Side]) -> Vec<u32> {
    let mut cells: Vec<_> = sides.iter().map(|side| side.beyond).filter(|&c| c != NONE).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The sides that follow on from `first`, until they end or come round.
fn run_from(sides: &[Side], first: &Side) -> Vec<Side> {
    let next = |side: &Side| {
        sides
            .iter()
            .copied()
            .find(|next| next.segment[0] == side.segment[1] && next.edge != first.edge)
    };
    std::iter::successors(Some(*first), next).take(sides.len()).collect()
}

/// The sides in order, if they make one loop. A merged cell may touch itself or hold a hole.
pub fn ring(sides: &[Side]) -> Option<Vec<Side>> {
    let ring = run_from(sides, sides.first()?);
    sides.iter().all(|side| ring.iter().any(|own| own.edge == side.edge)).then_some(ring)
}

/// The longest unbroken stretch of wall toward one neighbour, in order.
pub fn longest_run(sides: &[Side], other: u32) -> Vec<Side> {
    let shared: Vec<_> = sides.iter().copied().filter(|side| side.beyond == other).collect();
    if shared.len() == 1 {
        return shared;
    }
    let firsts = shared
        .iter()
        .filter(|side| shared.iter().all(|before| before.segment[1] != side.segment[0]));
    firsts
        .map(|first| run_from(&shared, first))
        .max_by(|a, b| breadth(a).total_cmp(&breadth(b)))
        .unwrap_or_default()
}

/// A narrow place between the outline and an inner side, with more room on both sides of it.
pub struct Pinch {
    /// The side that begins at the outline's nearest corner.
    pub corner: usize,
    /// The inner side, and its nearest point.
    pub across: usize,
    pub foot: Point,
}

/// The narrowest pinch under `width`, in a cell whose sides are in order.
pub fn pinch(ring: &[Side], width: f64) -> Option<Pinch> {
    // Only an outline that turns away from the cell, or a corner that juts in, makes a pinch.
    let way = |side: &Side| side.segment[1] - side.segment[0];
    let juts = |at: usize| way(&ring[at]).cross(way(&ring[(at + 1) % ring.len()])) < -1e-9;
    (0..ring.len()).find(|&at| juts(at))?;
    let inner = || ring.iter().enumerate().filter(|(_, side)| side.beyond != NONE);
    // For each side's first corner, how far the nearest inner side is and which it is.
    let gap = |side: &Side| {
        let gaps =
            inner().map(|(at, other)| (distance_squared_to(other.segment, side.segment[0]), at));
        gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(gap, at)| (gap.sqrt(), at))
    };
    let gaps = ring.iter().map(gap).collect::<Option<Vec<_>>>()?;
    let widens = |corner: usize, step: usize| {
        let onward = (1..ring.len()).map(|steps| gaps[(corner + steps * step) % ring.len()].0);
        onward
            .take_while(|&gap| gap >= gaps[corner].0)
            .any(|gap| gap > gaps[corner].0 + 0.1 * width)
    };
    let is_pinch = |&corner: &usize| {
        (1e-6..width).contains(&gaps[corner].0)
            && widens(corner, 1)
            && widens(corner, ring.len() - 1)
    };
    let corner =
        (0..ring.len()).filter(is_pinch).min_by(|&a, &b| gaps[a].0.total_cmp(&gaps[b].0))?;
    let [a, b] = ring[gaps[corner].1].segment;
    let share = (ring[corner].segment[0] - a).dot(b - a) / (b - a).hypot2();
    Some(Pinch { corner, across: gaps[corner].1, foot: a.lerp(b, share.clamp(0.01, 0.99)) })
}
