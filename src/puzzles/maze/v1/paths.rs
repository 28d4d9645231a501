//! Solving a maze, and estimating how much work that is for a person.
//!
//! The estimate is a model and was not tested on people; `docs/difficulty.md` describes it.

use super::graph::{Exit, Graph, NONE};
use crate::geometry::Vec2;

/// A solver sees that a branch fails when it is no more than this many cells deep.
const SIGHT: u32 = 2;

/// The shortest ways from one start to every cell.
pub struct ShortestPaths {
    /// For each cell the one before it; for the start, itself.
    came_from: Vec<u32>,
    /// For each cell, how many cells the way to it has.
    pub length: Vec<u32>,
    /// For each cell, how many cells the longest way onward from it has.
    pub depth: Vec<u32>,
    /// The cells, nearest first.
    pub order: Vec<u32>,
}

impl ShortestPaths {
    pub fn new(graph: &Graph, open: &[bool], start: u32) -> Self {
        match graph.fours() {
            Some(fours) => Self::spread(graph.cells(), |cell| &fours[cell as usize], open, start),
            None => Self::spread(graph.cells(), |cell| graph.exits(cell), open, start),
        }
    }

    fn spread<'a>(
        cells: usize,
        exits: impl Fn(u32) -> &'a [Exit],
        open: &[bool],
        start: u32,
    ) -> Self {
        // Each has a spare place at the end, to which closed exits write instead of branching.
        let mut came_from = vec![NONE; cells + 1];
        let mut order = vec![start; cells + 1];
        let mut length = vec![0; cells];
        let mut depth = vec![1; cells];
        came_from[start as usize] = start;
        let mut done = 0;
        let mut found = 1;
        while done < found {
            let cell = order[done];
            length[cell as usize] = length[came_from[cell as usize] as usize] + 1;
            for exit in exits(cell) {
                let is_new = open[exit.link as usize] & (came_from[exit.to as usize] == NONE);
                came_from[std::hint::select_unpredictable(is_new, exit.to as usize, cells)] = cell;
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

    /// The work of finding `route`, from each end.
    pub fn work(&self, graph: &Graph, route: &[u32]) -> Work {
        let mut work = Work([route.len() as f64; 2]);
        let mut heading = Vec2::ZERO;
        for (at, &cell) in route.iter().enumerate() {
            let next = route.get(at + 1).copied();
            let before = std::mem::replace(&mut heading, graph.heading(cell, next.unwrap_or(cell)));
            if at > 0 && next.is_some() {
                // Half a step for a right angle.
                work = work.plus([0.5 * (1.0 - heading.dot(before)); 2]);
            }
            for exit in
                graph.exits(cell).iter().filter(|exit| self.is_real_choice(cell, exit.to, next))
            {
                work = work.plus(self.straying(graph, route, at, exit.to));
            }
        }
        work
    }

    fn is_real_choice(&self, cell: u32, to: u32, right: Option<u32>) -> bool {
        (self.before(to) == cell) & (Some(to) != right) & (self.depth[to as usize] > SIGHT)
    }

    /// What the branch that begins at `wrong` costs from each end, if it leaves the route at `at`.
    fn straying(&self, graph: &Graph, route: &[u32], at: usize, wrong: u32) -> [f64; 2] {
        // Deciding, then going in and out again; a long branch is given up sooner.
        let cell = route[at];
        let unseen = f64::from(self.depth[wrong as usize] - SIGHT);
        let cost = 2.0 + 3.0 * (unseen * unseen.sqrt()).sqrt();
        let astray = graph.heading(cell, wrong);
        let toward = |right: usize, goal: u32| {
            let Some(&right) = route.get(right) else { return 0.0 };
            let lead = astray - graph.heading(cell, right);
            cost * (0.5 + 0.35 * lead.dot(graph.heading(cell, goal))).clamp(0.1, 0.9)
        };
        [toward(at + 1, route[route.len() - 1]), toward(at.wrapping_sub(1), route[0])]
    }

    /// Brings the work nearer to `wanted` by moving the doors of wrong branches to other route
    /// cells beside them, which changes how they tempt and nothing else. Links that are open in
    /// `fixed` stay so.
    pub fn tune(
        &mut self,
        graph: &Graph,
        route: &[u32],
        mut work: Work,
        wanted: f64,
        open: &mut [bool],
        fixed: &[bool],
    ) {
        let inner = 1..route.len() - 1;
        for at in inner.clone() {
            for door in graph.exits(route[at]) {
                if !self.is_real_choice(route[at], door.to, Some(route[at + 1]))
                    || fixed[door.link as usize]
                {
                    continue;
                }
                let without = work.plus(self.straying(graph, route, at, door.to).map(|cost| -cost));
                let moves = graph.exits(door.to).iter().filter_map(|other| {
                    let place = self.length[other.to as usize] as usize - 1;
                    let is_on_route = inner.contains(&place) && route[place] == other.to;
                    is_on_route
                        .then(|| (without.plus(self.straying(graph, route, place, door.to)), other))
                });
                let miss = |work: &Work| (work.easier() - wanted).abs();
                if let Some((tuned, other)) = moves.min_by(|a, b| miss(&a.0).total_cmp(&miss(&b.0)))
                {
                    open[door.link as usize] = false;
                    open[other.link as usize] = true;
                    self.came_from[door.to as usize] = other.to;
                    work = tuned;
                }
                if miss(&work) < 0.005 * wanted {
                    return;
                }
            }
        }
    }
}

/// Steps, from the start and from the finish.
#[derive(Clone, Copy)]
pub struct Work([f64; 2]);

impl Work {
    fn plus(self, more: [f64; 2]) -> Self {
        Self([self.0[0] + more[0], self.0[1] + more[1]])
    }

    pub fn easier(self) -> f64 {
        self.0[0].min(self.0[1])
    }
}
