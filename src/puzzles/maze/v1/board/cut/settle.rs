//! Turns clipped cells into cells that a pencil fits in.

use super::rooms::{MIN_CLEARANCE, Rooms};
use super::sides::{Pinch, Side, neighbours, pinch, ring, run_starts, total_length};
use crate::puzzles::maze::v1::mesh::Edge;
use crate::sorting::Sort;

/// Merging can pinch a cell and splitting can leave a sliver, so they take turns this often.
const ROUNDS: usize = 8;

impl Rooms {
    /// Removes the slivers and pinches from `cells`, and from the cells that they are merged into.
    pub fn settle(&mut self, mut cells: Vec<u32>) {
        for round in 0..ROUNDS {
            let mut pieces = Vec::new();
            for cell in self.merge_slivers(cells, round) {
                if let Some(halves) = self.split_at_pinch(cell) {
                    pieces.extend(halves);
                }
            }
            cells = pieces;
        }
        self.merge_slivers(cells, ROUNDS);
    }

    /// Merges the slivers among `cells` into neighbours, and returns the cells that are left or
    /// that took them in. After the first round, a sliver prefers a host that it does not pinch.
    /// In the later half of the rounds, it is cut away if it finds none.
    fn merge_slivers(&mut self, mut cells: Vec<u32>, round: usize) -> Vec<u32> {
        cells.order_by(|&a, &b| self.clearance[a as usize].total_cmp(&self.clearance[b as usize]));
        for cell in &mut cells {
            while self.clearance[*cell as usize] < MIN_CLEARANCE * self.pencil {
                let sides = self.sides(*cell);
                let candidates = possible_hosts(&sides);
                let Some(&widest) = candidates.first() else { break };
                let hosts = if round > 0 { self.unpinched_hosts(*cell, &candidates) } else { None };
                match hosts {
                    Some(hosts) => *cell = self.merge(*cell, hosts),
                    None if round >= ROUNDS / 2 => self.cut_away(*cell, &sides),
                    None => *cell = self.merge(*cell, [widest; 2]),
                }
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Returns the first candidate that can take in `cell` without being pinched, given twice.
    /// Failing that, returns the first two that can do so together, as at the tip of a star.
    pub fn unpinched_hosts(&self, cell: u32, candidates: &[u32]) -> Option<[u32; 2]> {
        let singles = candidates.iter().map(|&host| [host; 2]);
        let pairs = candidates.iter().enumerate().flat_map(|(index, &second)| {
            candidates[..index].iter().map(move |&first| [first, second])
        });
        singles.chain(pairs).find(|&[first, second]| {
            let merged: &[u32] =
                if first == second { &[cell, first] } else { &[cell, first, second] };
            let sides = merged.iter().flat_map(|&cell| self.each_side(cell));
            let outer = ring(sides.filter(|side| !merged.contains(&side.beyond)).collect());
            outer.is_some_and(|outer| pinch(&outer, 2.0 * self.pencil).is_none())
        })
    }

    /// Finishes the cut if a cell is nearly cut in two, and returns the two cells.
    fn split_at_pinch(&mut self, cell: u32) -> Option<[u32; 2]> {
        let Pinch { corner, across, foot } = pinch(&ring(self.sides(cell))?, 2.0 * self.pencil)?;
        let foot = match foot {
            Some(point) => self.divide(across.face / 2, point),
            None => across.ends[0],
        };
        let mut ring = ring(self.sides(cell))?;
        let first = ring.iter().position(|side| side.ends[0] == corner)?;
        ring.rotate_left(first);
        let wall = self.add_edge(Edge::new([foot, corner], [cell, cell]));
        let piece = ring.iter().take_while(|side| side.ends[0] != foot).map(|side| side.face);
        let new = self.split_off(cell, piece.chain([2 * wall]));
        self.recentre(cell, &self.sides(cell));
        Some([cell, new])
    }
}

/// Returns the neighbours that a cell with these sides could be merged into. Those that share the
/// most wall with it come first.
fn possible_hosts(sides: &[Side]) -> Vec<u32> {
    let shared_length = |other: u32| total_length(sides.iter().filter(|side| side.beyond == other));
    // To merge across two stretches of wall would shut a hole in.
    let mut hosts =
        Vec::from_iter(neighbours(sides).filter(|&other| run_starts(sides, other).count() == 1));
    hosts.order_by(|&a, &b| shared_length(b).total_cmp(&shared_length(a)));
    hosts
}
