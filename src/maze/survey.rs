//! Solving a maze, and estimating how much work that is for a person.
//!
//! The estimate is a model and was not tested on people; `docs/difficulty.md` describes it.

use super::graph::{Graph, NONE};
use crate::geometry::unit;

/// A solver sees that a branch fails when it is no more than this many cells deep.
const SIGHT: u32 = 2;

/// The shortest ways from one start to every cell.
pub struct Survey {
    /// For each cell the one before it; for the start, itself.
    came_from: Vec<u32>,
    /// For each cell, how many cells the way to it has.
    pub length: Vec<u32>,
    /// For each cell, how many cells the longest way onward from it has.
    pub depth: Vec<u32>,
    /// The cells, nearest first.
    pub order: Vec<u32>,
}

impl Survey {
    pub fn new(graph: &Graph, open: &[bool], start: u32) -> Self {
        let cells = graph.cells();
        // Each has a spare place at the end, to which closed exits write instead of branching.
        let (mut came_from, mut order) = (vec![NONE; cells + 1], vec![start; cells + 1]);
        let (mut length, mut depth) = (vec![0; cells], vec![1; cells]);
        came_from[start as usize] = start;
        let (mut done, mut found) = (0, 1);
        while done < found {
            let cell = order[done];
            length[cell as usize] = length[came_from[cell as usize] as usize] + 1;
            for exit in graph.exits(cell) {
                let is_new = open[exit.link as usize] & (came_from[exit.to as usize] == NONE);
                came_from[if is_new { exit.to as usize } else { cells }] = cell;
                order[found] = exit.to;
                found += usize::from(is_new);
            }
            done += 1;
        }
        order.truncate(found);
        for &cell in order[1..].iter().rev() {
            let before = came_from[cell as usize] as usize;
            depth[before] = depth[before].max(depth[cell as usize] + 1);
        }
        Self { came_from, length, depth, order }
    }

    pub fn before(&self, cell: u32) -> u32 {
        self.came_from[cell as usize]
    }

    /// The cells from the start to `finish`, or none if there is no way.
    pub fn route(&self, finish: u32) -> Vec<u32> {
        let mut route = vec![finish; self.length[finish as usize] as usize];
        for at in (1..route.len()).rev() {
            route[at - 1] = self.before(route[at]);
        }
        route
    }

    /// The work of finding `route`, in steps, from whichever end is easier.
    pub fn work(&self, graph: &Graph, route: &[u32]) -> f64 {
        let Some((&start, &finish)) = route.first().zip(route.last()) else { return 0.0 };
        let (mut walking, mut straying) = (route.len() as f64, [0.0; 2]);
        let mut back = None;
        for (at, &cell) in route.iter().enumerate() {
            let next = route.get(at + 1).copied();
            let ahead = next.map(|next| graph.heading(cell, next));
            if let (Some(back), Some(ahead)) = (back, ahead) {
                // Half a step for a right angle.
                walking += 0.5 * (1.0 + ahead.dot(back));
            }
            for exit in graph.exits(cell) {
                let (wrong, depth) = (exit.to, self.depth[exit.to as usize]);
                if (self.before(wrong) != cell) | (Some(wrong) == next) | (depth <= SIGHT) {
                    continue;
                }
                // Deciding, then going in and out again; a long branch is given up sooner.
                let unseen = f64::from(depth - SIGHT);
                let cost = 2.0 + 3.0 * (unseen * unseen.sqrt()).sqrt();
                for (side, (right, goal)) in
                    [(ahead, finish), (back, start)].into_iter().enumerate()
                {
                    let Some(right) = right else { continue };
                    let lead = graph.heading(cell, wrong) - right;
                    let tempts =
                        0.5 + 0.35 * lead.dot(unit(graph.centre(goal) - graph.centre(cell)));
                    straying[side] += cost * tempts.clamp(0.1, 0.9);
                }
            }
            back = ahead.map(|ahead| -ahead);
        }
        walking + straying[0].min(straying[1])
    }
}

/// Work on a ladder whose rungs are 2% apart. Scores are rungs, so that a band can be one rung
/// and still be hit, however many mazes share a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    const RUNG: f64 = 1.02;
    /// The scores at which a second, third, fourth and fifth star are earned.
    const STARS: [f64; 4] = [8.0, 20.0, 50.0, 120.0];

    pub fn of(work: f64) -> Self {
        Self((libm::log(work.max(1.0)) / libm::log(Self::RUNG)).round() as i32)
    }

    pub fn work(self) -> f64 {
        libm::pow(Self::RUNG, self.0.into())
    }

    /// The number in the report: tens of steps, to three figures.
    pub fn value(self) -> f64 {
        let value = self.work() / 10.0;
        let scale =
            [1000.0, 100.0, 10.0].into_iter().find(|scale| value * scale < 1000.0).unwrap_or(1.0);
        (value * scale).round() / scale
    }

    pub fn stars(self) -> usize {
        1 + Self::STARS.iter().filter(|&&least| self.value() >= least).count()
    }
}
