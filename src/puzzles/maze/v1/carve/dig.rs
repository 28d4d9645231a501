//! Algorithms that tunnel from cell to cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::geometry::unit;
use crate::puzzles::maze::v1::graph::{Exit, Graph, NONE};
use crate::random::Stream;

/// The cosine of the sharpest turn that counts as going straight on.
const MIN_STRAIGHT_COSINE: f64 = 0.6;

/// Any number of choices up to four divides this, so one draw below it picks as a draw below that would.
const DRAWS: usize = 12;
/// For each draw and each mask of four bits, the position of the set bit that the draw picks.
const PICKS: [[u8; 16]; DRAWS] = {
    let mut table = [[0; 16]; DRAWS];
    let mut index = 0;
    while index < 16 * DRAWS {
        let (draw, mask) = (index / 16, index % 16);
        let mut rest = mask;
        let mut skipped = 0;
        while skipped < draw * mask.count_ones() as usize / DRAWS {
            rest &= rest - 1;
            skipped += 1;
        }
        table[draw][mask] = rest.trailing_zeros() as u8;
        index += 1;
    }
    table
};

pub struct Digger<'a> {
    pub graph: &'a Graph,
    /// The cell that each cell was dug from. It is the cell itself where digging began, and `NONE`
    /// for an untouched cell.
    pub came_from: Vec<u32>,
    /// The number of cells on the longest way onward from each cell that a `tunnel` has backed out of.
    pub depth: Vec<u32>,
    /// The chance of going straight on where there is a choice. With `None`, all ways are alike.
    straightness: Option<f64>,
    /// A buffer for the exits that one step chooses from.
    choices: Vec<Exit>,
    /// The graph's exits in fours, if the faster `step_of_four` can be used.
    fours: Option<&'a [[Exit; 4]]>,
}

impl<'a> Digger<'a> {
    pub fn new(graph: &'a Graph, straightness: Option<f64>) -> Self {
        Self {
            graph,
            came_from: vec![NONE; graph.cells()],
            depth: vec![1; graph.cells()],
            straightness,
            choices: vec![Exit::default(); 8],
            fours: if straightness.is_none() { graph.fours() } else { None },
        }
    }

    pub fn is_dug(&self, cell: u32) -> bool {
        self.came_from[cell as usize] != NONE
    }

    /// Marks `cell` as a place where digging begins, and returns it.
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
            // This avoids an `if`, since the processor could not predict it.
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

    /// Takes a step without a loop. An unused exit leads back to `cell`, which is already dug, so
    /// it is never chosen.
    #[inline(always)]
    fn step_of_four(&mut self, cell: u32, exits: &[Exit; 4], stream: &mut Stream) -> Option<Exit> {
        let bit = |index: usize| usize::from(!self.is_dug(exits[index].to)) << index;
        let undug = bit(0) | bit(1) | bit(2) | bit(3);
        if undug == 0 {
            return None;
        }
        // The `% 4` changes no value, but spares a bounds check.
        let exit = exits[usize::from(PICKS[stream.below(DRAWS)][undug]) % 4];
        self.came_from[exit.to as usize] = cell;
        Some(exit)
    }

    /// Picks one of the first `count` choices. If one leads straight on, its chance is `share`.
    fn straight_or_not(&self, cell: u32, count: usize, share: f64, stream: &mut Stream) -> usize {
        // The step before last counts too, or a row of triangles would have no straight on.
        let before = self.came_from[cell as usize];
        let earlier = self.graph.heading(self.came_from[before as usize], before);
        let ahead = unit(self.graph.heading(before, cell) * 2.0 + earlier);
        let cosine_of = |index: usize| self.graph.heading(cell, self.choices[index].to).dot(ahead);
        let mut straightest = 0;
        let mut max_cosine = cosine_of(0);
        for index in 1..count {
            let cosine = cosine_of(index);
            if cosine > max_cosine {
                straightest = index;
                max_cosine = cosine;
            }
        }
        if max_cosine < MIN_STRAIGHT_COSINE {
            stream.below(count)
        } else if stream.chance(share) {
            straightest
        } else {
            (straightest + 1 + stream.below(count - 1)) % count
        }
    }

    /// Digs depth first from `cell` for at most `steps`, never backing up past where digging
    /// began. Returns the cell to go on from, or `None` when it is done.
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
                let through = self.depth[cell as usize] + 1;
                self.depth[back as usize] = through.max(self.depth[back as usize]);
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
    let mut frontier = BinaryHeap::new();
    let mut is_listed = vec![false; graph.cells()];
    let mut cell = digger.begin_anywhere(stream);
    loop {
        let next = digger.step(cell, stream);
        for exit in graph.exits(cell).iter().filter(|exit| !digger.is_dug(exit.to)) {
            if !is_listed[exit.to as usize] {
                is_listed[exit.to as usize] = true;
                frontier.push(Reverse(exit.to));
            }
        }
        if let Some(exit) = next {
            open[exit.link as usize] = true;
            cell = exit.to;
            continue;
        }
        // The walk is stuck. Some cells of the frontier have been dug since they were listed.
        while digger.is_dug(cell) {
            let Some(Reverse(listed)) = frontier.pop() else { return };
            cell = listed;
        }
        let doors: Vec<_> =
            graph.exits(cell).iter().filter(|exit| digger.is_dug(exit.to)).collect();
        let door = stream.pick(&doors);
        open[door.link as usize] = true;
        digger.came_from[cell as usize] = door.to;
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
            None if cell == newest => {
                active.pop();
            }
            None => {}
        }
    }
}
