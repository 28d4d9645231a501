//! Solves a maze, and estimates how much work that is for a person.
//!
//! The estimate is a model and was not tested on people; `docs/difficulty.md` describes it.

use super::graph::{Exit, Graph, NONE};
use crate::geometry::Vec2;

/// A solver sees that a branch fails when it is no more than this many cells deep.
const SIGHT: u32 = 2;
/// Tuning stops when the work misses its aim by less than this share.
const TUNING_TOLERANCE: f64 = 0.005;

/// The shortest ways from one start to every cell.
pub struct ShortestPaths {
    /// The cell before each cell. For the start, it is the start itself.
    came_from: Vec<u32>,
    /// The number of cells on the way to each cell.
    pub length: Vec<u32>,
    /// The number of cells on the longest way onward from each cell.
    pub depth: Vec<u32>,
    /// The cells that can be reached, nearest first.
    pub order: Vec<u32>,
}

impl ShortestPaths {
    pub fn new(graph: &Graph, open: &[bool], start: u32) -> Self {
        match graph.fours() {
            Some(fours) => Self::spread(graph.cells(), |cell| &fours[cell as usize], open, start),
            None => Self::spread(graph.cells(), |cell| graph.exits(cell), open, start),
        }
    }

    /// Takes over what was noted while wrong branches grew beside a route, which spares the search.
    /// The result has no `order`, and knows lengths only on the route and depths only off it.
    pub fn along(route: &[u32], mut came_from: Vec<u32>, depth: Vec<u32>) -> Self {
        let mut length = vec![1; came_from.len()];
        for (step, steps_so_far) in route.windows(2).zip(2..) {
            came_from[step[1] as usize] = step[0];
            length[step[1] as usize] = steps_so_far;
        }
        Self { came_from, length, depth, order: Vec::new() }
    }

    /// Searches breadth first from `start`.
    fn spread<'a>(
        cells: usize,
        exits: impl Fn(u32) -> &'a [Exit],
        open: &[bool],
        start: u32,
    ) -> Self {
        // These two have a spare place at the end. An exit that leads nowhere new writes to a spare
        // place, so that the inner loop needs no branch.
        let mut came_from = vec![NONE; cells + 1];
        let mut order = vec![start; cells + 1];
        let mut length = vec![0; cells];
        let mut depth = vec![1; cells];
        came_from[start as usize] = start;
        let mut done = 0;
        let mut reached = 1;
        while done < reached {
            let cell = order[done];
            length[cell as usize] = length[came_from[cell as usize] as usize] + 1;
            for exit in exits(cell) {
                let is_new = open[exit.link as usize] & (came_from[exit.to as usize] == NONE);
                came_from[std::hint::select_unpredictable(is_new, exit.to as usize, cells)] = cell;
                order[reached] = exit.to;
                reached += usize::from(is_new);
            }
            done += 1;
        }
        order.truncate(reached);
        for &cell in order[1..].iter().rev() {
            let before = came_from[cell as usize] as usize;
            depth[before] = depth[before].max(depth[cell as usize] + 1);
        }
        Self { came_from, length, depth, order }
    }

    pub fn before(&self, cell: u32) -> u32 {
        self.came_from[cell as usize]
    }

    /// Returns the cells from the start to `finish`, or none if there is no way.
    pub fn route(&self, finish: u32) -> Vec<u32> {
        let mut route = vec![finish; self.length[finish as usize] as usize];
        for index in (1..route.len()).rev() {
            route[index - 1] = self.before(route[index]);
        }
        route
    }

    /// Estimates the work of finding `route`, from each end.
    pub fn work(&self, graph: &Graph, route: &[u32]) -> Work {
        let mut work = Work([route.len() as f64; 2]);
        let mut last_heading = Vec2::ZERO;
        for (index, &cell) in route.iter().enumerate() {
            let next = route.get(index + 1).copied();
            let heading = graph.heading(cell, next.unwrap_or(cell));
            if index > 0 && next.is_some() {
                // A right angle costs half a step.
                work = work.plus([0.5 * (1.0 - heading.dot(last_heading)); 2]);
            }
            last_heading = heading;
            if let Some(fours) = graph.fours() {
                // One test of four bits is quicker than four that cannot be predicted.
                let exits = &fours[cell as usize];
                let bit =
                    |way: usize| u8::from(self.is_real_choice(cell, exits[way].to, next)) << way;
                let mut choices = bit(0) | bit(1) | bit(2) | bit(3);
                while choices != 0 {
                    let wrong = exits[choices.trailing_zeros() as usize % 4].to;
                    work = work.plus(self.branch_cost(graph, route, index, wrong));
                    choices &= choices - 1;
                }
                continue;
            }
            for exit in graph.exits(cell) {
                if self.is_real_choice(cell, exit.to, next) {
                    work = work.plus(self.branch_cost(graph, route, index, exit.to));
                }
            }
        }
        work
    }

    /// Returns whether `to` begins a wrong branch off `cell` that is too deep to see the end of.
    /// `next` is the cell that the route goes on to.
    fn is_real_choice(&self, cell: u32, to: u32, next: Option<u32>) -> bool {
        // A cell's unused exits lead back to it, and the start comes from itself.
        (self.before(to) == cell)
            & (to != cell)
            & (Some(to) != next)
            & (self.depth[to as usize] > SIGHT)
    }

    /// Returns what the branch that begins at `wrong` costs a solver from each end, if it leaves
    /// the route at `route[index]`.
    fn branch_cost(&self, graph: &Graph, route: &[u32], index: usize, wrong: u32) -> [f64; 2] {
        let cell = route[index];
        // A solver decides, and then goes in and out again. A long branch is given up sooner, so
        // its depth counts only to the power of 0.75.
        let unseen = f64::from(self.depth[wrong as usize] - SIGHT);
        let cost = 2.0 + 3.0 * (unseen * unseen.sqrt()).sqrt();
        let wrong_heading = graph.heading(cell, wrong);
        // The cost is weighed by how much more the branch heads for the goal than the route does.
        let weighed = |next_index: usize, goal: u32| {
            let Some(&next) = route.get(next_index) else { return 0.0 };
            let difference = wrong_heading - graph.heading(cell, next);
            cost * (0.5 + 0.35 * difference.dot(graph.heading(cell, goal))).clamp(0.1, 0.9)
        };
        [weighed(index + 1, route[route.len() - 1]), weighed(index.wrapping_sub(1), route[0])]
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
        let miss = |work: &Work| (work.easier() - wanted).abs();
        let inner = 1..route.len() - 1;
        for index in inner.clone() {
            for door in graph.exits(route[index]) {
                if !self.is_real_choice(route[index], door.to, Some(route[index + 1]))
                    || fixed[door.link as usize]
                {
                    continue;
                }
                let cost_from = |index| self.branch_cost(graph, route, index, door.to);
                let without_branch = work.plus(cost_from(index).map(|cost| -cost));
                let moves = graph.exits(door.to).iter().filter_map(|new_door| {
                    let new_index = self.length[new_door.to as usize] as usize - 1;
                    let is_on_route = inner.contains(&new_index) && route[new_index] == new_door.to;
                    is_on_route.then(|| (without_branch.plus(cost_from(new_index)), new_door))
                });
                let best = moves.min_by(|a, b| miss(&a.0).total_cmp(&miss(&b.0)));
                if let Some((tuned, new_door)) = best {
                    open[door.link as usize] = false;
                    open[new_door.link as usize] = true;
                    self.came_from[door.to as usize] = new_door.to;
                    work = tuned;
                }
                if miss(&work) < TUNING_TOLERANCE * wanted {
                    return;
                }
            }
        }
    }
}

/// The work of solving a maze from the start and from the finish, in steps.
#[derive(Clone, Copy)]
pub struct Work([f64; 2]);

impl Work {
    fn plus(self, more: [f64; 2]) -> Self {
        Self([self.0[0] + more[0], self.0[1] + more[1]])
    }

    /// Returns the work from the easier end.
    pub fn easier(self) -> f64 {
        self.0[0].min(self.0[1])
    }
}
