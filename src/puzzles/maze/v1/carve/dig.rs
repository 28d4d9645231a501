//! Algorithms that tunnel from cell to cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::geometry::unit;
use crate::puzzles::maze::v1::graph::{Exit, Graph, NONE};
use crate::random::Stream;

/// For each number of four bits, how many are set, and which.
const SET_BITS: [(u8, [u8; 4]); 16] = {
    let mut table = [(0, [0; 4]); 16];
    let mut at = 0;
    while at < 16 * 4 {
        let (count, places) = &mut table[at / 4];
        if (at / 4) >> (at % 4) & 1 == 1 {
            places[*count as usize] = (at % 4) as u8;
            *count += 1;
        }
        at += 1;
    }
    table
};

pub struct Digger<'a> {
    pub graph: &'a Graph,
    /// For each cell the one it was dug from: itself where digging began, `NONE` if untouched.
    pub came_from: Vec<u32>,
    straightness: Option<f64>,
    choices: Vec<Exit>,
    fours: Option<&'a [[Exit; 4]]>,
}

impl<'a> Digger<'a> {
    pub fn new(graph: &'a Graph, straightness: Option<f64>) -> Self {
        Self {
            graph,
            came_from: vec![NONE; graph.cells()],
            straightness,
            choices: vec![Exit::default(); 8],
            fours: graph.fours().filter(|_| straightness.is_none()),
        }
    }

    pub fn is_dug(&self, cell: u32) -> bool {
        self.came_from[cell as usize] != NONE
    }

    pub fn begin(&mut self, cell: u32) -> u32 {
        self.came_from[cell as usize] = cell;
        cell
    }

    fn begin_anywhere(&mut self, stream: &mut Stream) -> u32 {
        self.begin(stream.below(self.graph.cells()) as u32)
    }

    /// Digs into an untouched neighbour, if there is one.
    #[inline(always)]
    pub fn step(&mut self, cell: u32, stream: &mut Stream) -> Option<Exit> {
        if let Some(fours) = self.fours {
            return self.step_of_four(cell, &fours[cell as usize], stream);
        }
        self.step_of_any(cell, stream)
    }

    #[inline(always)]
    fn step_of_any(&mut self, cell: u32, stream: &mut Stream) -> Option<Exit> {
        let exits = self.graph.exits(cell);
        if exits.len() > self.choices.len() {
            self.choices.resize(exits.len(), Exit::default());
        }
        let mut count = 0;
        for exit in exits {
            // Written so as not to branch, since this branch cannot be predicted.
            self.choices[count] = *exit;
            count += usize::from(self.came_from[exit.to as usize] == NONE);
        }
        if count == 0 {
            return None;
        }
        let chosen = match self.straightness {
            Some(share) if count > 1 => self.straight_or_not(cell, count, share, stream),
            _ => stream.below(count),
        };
        let exit = self.choices[chosen];
        self.came_from[exit.to as usize] = cell;
        Some(exit)
    }

    /// `cell` is dug, so an exit that leads back to it is no choice.
    #[inline(always)]
    fn step_of_four(&mut self, cell: u32, exits: &[Exit; 4], stream: &mut Stream) -> Option<Exit> {
        let bit = |at: usize| usize::from(!self.is_dug(exits[at].to)) << at;
        let choices = bit(0) | bit(1) | bit(2) | bit(3);
        if choices == 0 {
            return None;
        }
        let (count, places) = &SET_BITS[choices];
        let exit = exits[usize::from(places[stream.below((*count).into()) % 4]) % 4];
        self.came_from[exit.to as usize] = cell;
        Some(exit)
    }

    fn straight_or_not(&self, cell: u32, count: usize, share: f64, stream: &mut Stream) -> usize {
        // The step before last counts too, or a row of triangles would have no straight on.
        let before = self.came_from[cell as usize];
        let earlier = self.graph.heading(self.came_from[before as usize], before);
        let way = unit(self.graph.heading(before, cell) * 2.0 + earlier);
        let along = |at: usize| (self.graph.heading(cell, self.choices[at].to).dot(way), at);
        match (1..count)
            .map(along)
            .fold(along(0), |best, next| if next.0 > best.0 { next } else { best })
        {
            (along, _) if along < 0.6 => stream.below(count),
            (_, straight) if stream.chance(share) => straight,
            (_, straight) => (straight + 1 + stream.below(count - 1)) % count,
        }
    }

    /// Digs depth first from `cell` for at most `steps`, never backing up past where digging
    /// began. Returns where to go on, or `None` when done.
    pub fn tunnel(
        &mut self,
        mut cell: u32,
        steps: usize,
        open: &mut [bool],
        stream: &mut Stream,
    ) -> Option<u32> {
        for _ in 0..steps {
            cell = loop {
                if let Some(exit) = self.step(cell, stream) {
                    open[exit.link as usize] = true;
                    break exit.to;
                }
                let back = self.came_from[cell as usize];
                if back == cell {
                    return None;
                }
                cell = back;
            };
        }
        Some(cell)
    }
}

pub fn backtrack(mut digger: Digger<'_>, open: &mut [bool], stream: &mut Stream) {
    let first = digger.begin_anywhere(stream);
    digger.tunnel(first, usize::MAX, open, stream);
}

/// Walks until stuck, then goes on from the first untouched cell beside the maze.
pub fn hunt_and_kill(mut digger: Digger<'_>, open: &mut [bool], stream: &mut Stream) {
    let graph = digger.graph;
    let mut beside = BinaryHeap::new();
    let mut is_listed = vec![false; graph.cells()];
    let mut cell = digger.begin_anywhere(stream);
    loop {
        let next = digger.step(cell, stream);
        for exit in graph.exits(cell).iter().filter(|exit| !digger.is_dug(exit.to)) {
            if !std::mem::replace(&mut is_listed[exit.to as usize], true) {
                beside.push(Reverse(exit.to));
            }
        }
        if let Some(exit) = next {
            open[exit.link as usize] = true;
            cell = exit.to;
            continue;
        }
        let mut listed = std::iter::from_fn(|| beside.pop());
        let Some(Reverse(found)) = listed.find(|found| !digger.is_dug(found.0)) else { return };
        let doors: Vec<_> =
            graph.exits(found).iter().filter(|exit| digger.is_dug(exit.to)).collect();
        let door = stream.pick(&doors);
        open[door.link as usize] = true;
        digger.came_from[found as usize] = door.to;
        cell = found;
    }
}

/// Digs on from the newest cell three times in four, and otherwise from any.
pub fn grow_tree(mut digger: Digger<'_>, open: &mut [bool], stream: &mut Stream) {
    let mut active = vec![digger.begin_anywhere(stream)];
    while let Some(&newest) = active.last() {
        let cell = if stream.below(4) > 0 { newest } else { *stream.pick(&active) };
        match digger.step(cell, stream) {
            Some(exit) => {
                open[exit.link as usize] = true;
                active.push(exit.to);
            }
            // Spent cells further back stay listed until they are the newest.
            None if cell == newest => drop(active.pop()),
            None => {}
        }
    }
}
