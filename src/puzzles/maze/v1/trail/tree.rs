//! A maze without loops, seen from its start, which can be rewired without being solved again.

use super::super::graph::{Graph, NONE};
use super::super::paths::ShortestPaths;
use crate::random::Stream;

#[derive(Clone)]
pub struct Tree<'a> {
    graph: &'a Graph,
    pub open: Vec<bool>,
    /// The cell before each cell. For the start, it is the start itself.
    before: Vec<u32>,
    /// How many cells each cell leads to.
    ways: Vec<u8>,
    /// The cell after each cell on the route. It is `NONE` for the finish and off the route.
    next: Vec<u32>,
    pub finish: u32,
}

/// A wall to open, and a passage on the loop that this makes, to close.
#[derive(Clone, Copy)]
pub struct Rewiring {
    opened: usize,
    closed: usize,
    /// The cell beyond the closed passage.
    cut_off: u32,
    /// The cells at the opened wall: the one that is cut off too, and the one that it then hangs on.
    loose_end: u32,
    anchor: u32,
}

impl<'a> Tree<'a> {
    pub fn new(graph: &'a Graph, open: Vec<bool>, [start, finish]: [u32; 2]) -> Self {
        let paths = ShortestPaths::new(graph, &open, start);
        let before = (0..graph.cells() as u32).map(|cell| paths.before(cell)).collect();
        let mut ways = vec![0; graph.cells()];
        for &cell in &paths.order[1..] {
            ways[paths.before(cell) as usize] += 1;
        }
        let mut tree = Self { graph, open, before, ways, next: vec![NONE; graph.cells()], finish };
        tree.mark_route();
        tree
    }

    fn before(&self, cell: u32) -> u32 {
        self.before[cell as usize]
    }

    fn mark_route(&mut self) {
        self.next.fill(NONE);
        let mut cell = self.finish;
        while self.before(cell) != cell {
            let before = self.before(cell);
            self.next[before as usize] = cell;
            cell = before;
        }
    }

    /// Returns the cells that `cell` leads to, away from the start.
    pub fn onward(&self, cell: u32) -> impl Iterator<Item = u32> {
        let before = self.before(cell);
        self.graph.passages(cell, &self.open).map(|exit| exit.to).filter(move |&to| to != before)
    }

    pub fn ways(&self, cell: u32) -> usize {
        self.ways[cell as usize].into()
    }

    pub fn is_fork(&self, cell: u32) -> bool {
        self.ways(cell) > 1
    }

    /// Returns the cell after `cell` on the route, or `None` if it is the finish or off the route.
    pub fn next_on_route(&self, cell: u32) -> Option<u32> {
        Some(self.next[cell as usize]).filter(|&next| next != NONE)
    }

    /// Returns by how many cells the longest way on from `cell` falls short of `depth`, which is 2 or more.
    pub fn missing_depth(&self, cell: u32, depth: usize) -> usize {
        let mut missing = depth - 1;
        if missing == 1 {
            return usize::from(self.ways(cell) == 0);
        }
        for to in self.onward(cell) {
            missing = missing.min(self.missing_depth(to, depth - 1));
            if missing == 0 {
                break;
            }
        }
        missing
    }

    fn steps_from_start(&self, mut cell: u32) -> usize {
        let mut steps = 0;
        while self.before(cell) != cell {
            cell = self.before(cell);
            steps += 1;
        }
        steps
    }

    /// Picks a random wall and a random passage on its loop. Returns `None` if the link that it picks
    /// is open already. `on_loop` is a buffer.
    pub fn pick_rewiring(
        &self,
        on_loop: &mut Vec<[u32; 2]>,
        stream: &mut Stream,
    ) -> Option<Rewiring> {
        let opened = stream.below(self.open.len());
        if self.open[opened] {
            return None;
        }
        // Walking back from both sides of the wall, until they meet, traces the loop.
        let sides = self.graph.links[opened];
        let [mut near, mut far] =
            sides.map(|side| Walker { side, cell: side, steps: self.steps_from_start(side) });
        on_loop.clear();
        while near.cell != far.cell {
            if near.steps > far.steps {
                std::mem::swap(&mut near, &mut far);
            }
            on_loop.push([far.cell, far.side]);
            far.cell = self.before(far.cell);
            far.steps -= 1;
        }
        let [cut_off, loose_end] = *on_loop.get(stream.below(on_loop.len()))?;
        let mut passages = self.graph.passages(cut_off, &self.open);
        let closed = passages.find(|exit| exit.to == self.before(cut_off))?.link as usize;
        let anchor = if loose_end == sides[0] { sides[1] } else { sides[0] };
        Some(Rewiring { opened, closed, cut_off, loose_end, anchor })
    }

    /// Makes this a rewired copy of `other`, in the memory that it has.
    pub fn set_rewired(&mut self, other: &Self, rewiring: Rewiring) {
        let Rewiring { opened, closed, cut_off, loose_end, anchor } = rewiring;
        self.open.copy_from_slice(&other.open);
        self.before.copy_from_slice(&other.before);
        self.ways.copy_from_slice(&other.ways);
        self.open[opened] = true;
        self.open[closed] = false;
        // The way from the loose end back to the cut now runs in the other direction.
        let mut before = anchor;
        let mut cell = loose_end;
        while before != cut_off {
            let old = std::mem::replace(&mut self.before[cell as usize], before);
            self.ways[before as usize] += 1;
            self.ways[old as usize] -= 1;
            before = cell;
            cell = old;
        }
        self.mark_route();
    }
}

/// Someone who walks toward the start from one side of a wall.
struct Walker {
    side: u32,
    cell: u32,
    steps: usize,
}
