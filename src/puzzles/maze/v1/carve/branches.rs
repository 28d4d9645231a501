//! The second half of `auto`. It grows deep wrong branches beside the route, which tempt solvers
//! from both ends.

use std::collections::VecDeque;

use super::dig::Digger;
use super::route::Route;
use crate::geometry::{Point, unit};
use crate::puzzles::maze::v1::graph::{Exit, Graph};
use crate::puzzles::maze::v1::paths::ShortestPaths;
use crate::random::Stream;

/// The number of cells by which one wrong branch grows before the next has its turn.
const CELLS_PER_TURN: usize = 10;
/// The most that chance adds to a door's appeal.
const APPEAL_NOISE: f64 = 0.3;

pub struct Branches<'a> {
    graph: &'a Graph,
    route: &'a Route,
    /// The possible doors beside the route, from the start on. Each comes with how much it would
    /// tempt solvers from both ends, from -1 to 1. The start and the finish have none here, so that
    /// nothing lies beyond them.
    doors: Vec<(f64, Exit)>,
}

impl<'a> Branches<'a> {
    pub fn new(graph: &'a Graph, route: &'a Route) -> Self {
        let mut on_route = vec![false; graph.cells()];
        for &cell in route.cells.iter() {
            on_route[cell as usize] = true;
        }
        let inner = &route.cells[1..route.cells.len().max(2) - 1];
        let exit_count = graph.exit_count(inner);
        let mut beside = vec![(0, Exit::default()); exit_count];
        let mut count = 0;
        for (&cell, position) in inner.iter().zip(1_u32..) {
            for &exit in graph.exits(cell) {
                // This avoids an `if`, since the processor could not predict it.
                beside[count] = (position, exit);
                count += usize::from(!on_route[exit.to as usize]);
            }
        }
        let centres: Vec<_> = route.cells.iter().map(|&cell| graph.centre(cell)).collect();
        let toward = |goal: Point| Vec::from_iter(centres.iter().map(|&here| unit(goal - here)));
        let (to_start, to_finish) = (toward(centres[0]), toward(centres[centres.len() - 1]));
        let rated = |&(position, exit): &(u32, Exit)| {
            let position = position as usize;
            // A door tempts as far as it seems to lead nearer to a goal than the route does.
            let beyond = graph.centre(exit.to);
            let backward = (beyond - centres[position - 1]).dot(to_start[position]);
            let forward = (beyond - centres[position + 1]).dot(to_finish[position]);
            let temptation = 0.5 * backward.min(forward) + 0.15 * (backward + forward);
            (temptation.clamp(-1.0, 1.0), exit)
        };
        Self { graph, route, doors: beside[..count].iter().map(rated).collect() }
    }

    /// Opens the route and fills the rest with wrong branches. With `temptation` at 1 they leave by
    /// the most tempting doors, and at -1 by the least. Returns the ways from the start in its graph.
    pub fn grow(
        &self,
        temptation: f64,
        straightness: Option<f64>,
        open: &mut [bool],
        stream: &mut Stream,
    ) -> ShortestPaths {
        let mut digger = Digger::new(self.graph, straightness);
        for &link in self.route.links[1..].iter() {
            open[link as usize] = true;
        }
        for &cell in self.route.cells.iter() {
            digger.begin(cell);
        }
        let mut rated_doors = self.doors.clone();
        for (appeal, _) in &mut rated_doors {
            *appeal = temptation * *appeal + APPEAL_NOISE * stream.fraction();
        }
        let mut opened = self.grow_main_branches(&mut digger, &rated_doors, open, stream);
        opened.extend(self.fill_pockets(&mut digger, &rated_doors, open, stream));

        let Digger { mut came_from, depth, .. } = digger;
        for door in opened {
            let [a, b] = self.graph.links[door.link as usize];
            came_from[door.to as usize] = if a == door.to { b } else { a };
        }
        ShortestPaths::along(&self.route.cells, came_from, depth)
    }

    /// Grows a branch from the most appealing door of each stretch of the route. The branches grow
    /// in turns, so that all of them grow deep. Returns the doors that it opened.
    fn grow_main_branches(
        &self,
        digger: &mut Digger<'_>,
        doors: &[(f64, Exit)],
        open: &mut [bool],
        stream: &mut Stream,
    ) -> Vec<Exit> {
        let mut opened = Vec::new();
        let doors_per_stretch = (0.55 * (self.graph.cells() as f64).sqrt()) as usize + 2;
        let mut heads = VecDeque::new();
        for stretch in doors.chunks(doors_per_stretch) {
            if let Some(&(_, door)) = stretch.iter().max_by(|a, b| a.0.total_cmp(&b.0))
                && !digger.is_dug(door.to)
            {
                open[door.link as usize] = true;
                opened.push(door);
                heads.push_back(digger.begin(door.to));
            }
        }
        while let Some(head) = heads.pop_front() {
            if let Some(next) = digger.tunnel(head, CELLS_PER_TURN, open, stream) {
                heads.push_back(next);
            }
        }
        opened
    }

    /// Digs the pockets that the route has cut off, each from its most appealing door. A pocket
    /// with no such door is entered from the start or the finish. Returns the doors that it opened.
    fn fill_pockets(
        &self,
        digger: &mut Digger<'_>,
        doors: &[(f64, Exit)],
        open: &mut [bool],
        stream: &mut Stream,
    ) -> Vec<Exit> {
        let mut opened = Vec::new();
        let mut ranks = vec![0; doors.len()];
        let mut count = 0;
        for (index, &(appeal, door)) in doors.iter().enumerate() {
            ranks[count] = rank(appeal, index);
            count += usize::from(!digger.is_dug(door.to));
        }
        ranks.truncate(count);
        ranks.sort_unstable();
        let side_doors = ranks.iter().map(|&rank| &doors[rank as u32 as usize].1);
        let end_doors = self.route.end_cells().map(|end| self.graph.exits(end));
        for door in side_doors.chain(end_doors.into_iter().flatten()) {
            if !digger.is_dug(door.to) {
                open[door.link as usize] = true;
                opened.push(*door);
                let cell = digger.begin(door.to);
                digger.tunnel(cell, usize::MAX, open, stream);
            }
        }
        opened
    }
}

/// Returns a number that sorts doors from the most appealing down, and then by their index, which is
/// in its lowest bits. Whole numbers sort much faster than pairs.
fn rank(appeal: f64, index: usize) -> u128 {
    let bits = appeal.to_bits();
    // A negative number's bits rise as it falls. Those of a positive one must be inverted.
    let falling = if appeal.is_sign_negative() { bits } else { bits ^ (u64::MAX >> 1) };
    u128::from(falling) << 64 | index as u128
}
