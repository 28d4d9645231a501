//! Chooses the points of a track that follow it best, by dynamic programming.

use super::track::Track;
use crate::geometry::{Point, distance, distance_squared_to};
use crate::random::Stream;

/// A line between two dots spans at most this many times its fair share of the track's points.
const MAX_SPAN: usize = 3;
/// What uneven steps cost, and what a dot on a junction saves, beside straying by the whole tolerance.
const EVENNESS: f64 = 0.035;
const JUNCTION_BONUS: f64 = 0.025;
/// Chance adds up to this many steps of this cost to a point.
const WHIM_STEPS: usize = 100;
const WHIM: f64 = 0.000_12;

pub struct Chooser {
    /// The cost of the line from each point to each of the `reach` after it. It is infinite if the
    /// line is too short, or strays too far.
    costs: Vec<f64>,
    reach: usize,
    dots: usize,
    is_banned: Vec<bool>,
}

/// Returns the sum of the squared distances from a run of points to its chord, if none is too far.
fn stray(run: &[Point], tolerance: f64) -> Option<f64> {
    let chord = [run[0], run[run.len() - 1]];
    let mut sum = 0.0;
    for pair in run.windows(2) {
        let away = distance_squared_to(chord, pair[1]);
        if away > tolerance * tolerance {
            return None;
        }
        sum += away * distance(pair[0], pair[1]);
    }
    Some(sum)
}

impl Chooser {
    pub fn new(track: &Track, dots: usize, min_gap: f64, tolerance: f64) -> Self {
        let count = track.points.len();
        let reach = (MAX_SPAN * count).div_ceil(dots);
        let fair_step = track.length / dots as f64;
        let unit = tolerance * tolerance * fair_step;
        let closed = [&track.points[..], &track.points[..1]].concat();
        let mut costs = vec![f64::INFINITY; count * reach];
        for from in 0..count {
            for to in from + 1..=count.min(from + reach) {
                let step = distance(closed[from], closed[to]);
                let Some(stray) = stray(&closed[from..=to], tolerance) else { break };
                if step >= min_gap {
                    let unevenness = (step / fair_step) * (step / fair_step);
                    let bonus = if track.is_junction[from] { JUNCTION_BONUS } else { 0.0 };
                    costs[from * reach + to - from - 1] =
                        stray / unit + EVENNESS * unevenness - bonus;
                }
            }
        }
        Self { costs, reach, dots, is_banned: vec![false; count] }
    }

    /// Favours some points a little, so that one picture gives many different puzzles.
    pub fn vary(&mut self, stream: &mut Stream) {
        for costs in self.costs.chunks_mut(self.reach) {
            let whim = WHIM * stream.below(WHIM_STEPS) as f64;
            costs.iter_mut().for_each(|cost| *cost += whim);
        }
    }

    /// Keeps dots off a point. The first always has one, so banning that fails.
    pub fn ban(&mut self, point: usize) -> Option<()> {
        self.is_banned[point] = true;
        (point != 0).then_some(())
    }

    /// Returns the points of the cheapest round, in order from the first.
    pub fn best(&self) -> Option<Vec<usize>> {
        let count = self.is_banned.len();
        let mut totals = vec![f64::INFINITY; count + 1];
        totals[0] = 0.0;
        let mut came_from = Vec::with_capacity(self.dots);
        for placed in 0..self.dots {
            let mut next = vec![f64::INFINITY; count + 1];
            let mut from_here = vec![0; count + 1];
            let first = count.saturating_sub((self.dots - placed) * self.reach);
            for from in (first..count).filter(|&from| !self.is_banned[from]) {
                if totals[from].is_infinite() {
                    continue;
                }
                let costs = &self.costs[from * self.reach..][..self.reach];
                for (to, cost) in (from + 1..=count).zip(costs) {
                    if totals[from] + cost < next[to] {
                        (next[to], from_here[to]) = (totals[from] + cost, from);
                    }
                }
            }
            totals = next;
            came_from.push(from_here);
        }
        if totals[count].is_infinite() {
            return None;
        }
        let mut points = vec![count; self.dots + 1];
        for dot in (0..self.dots).rev() {
            points[dot] = came_from[dot][points[dot + 1]];
        }
        points.pop();
        Some(points)
    }
}
