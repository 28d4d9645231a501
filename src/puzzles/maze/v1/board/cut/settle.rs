//! Turns clipped cells into cells that a pencil fits in.

use super::rooms::{ROOMY, Rooms};
use super::sides::{Pinch, breadth, neighbours, pinch, ring, run_starts};
use crate::puzzles::maze::v1::mesh::Edge;

/// Merging can pinch a cell and splitting can leave a sliver, so they take turns this often.
const ROUNDS: usize = 8;

impl Rooms {
    /// Leaves no sliver and no pinch in `cells`, or in those that take them in.
    pub fn settle(&mut self, mut cells: Vec<u32>) {
        for round in 0..ROUNDS {
            let hosts = self.merge_slivers(cells, round);
            cells =
                hosts.into_iter().filter_map(|cell| self.split_at_pinch(cell)).flatten().collect();
        }
        self.merge_slivers(cells, ROUNDS);
    }

    /// Returns the cells that are left of `cells`, or that took them in. After the first round a
    /// sliver looks for a host that it does not pinch, and in the late ones it goes if it finds none.
    fn merge_slivers(&mut self, mut cells: Vec<u32>, round: usize) -> Vec<u32> {
        cells.sort_by(|&a, &b| self.clearance[a as usize].total_cmp(&self.clearance[b as usize]));
        for cell in &mut cells {
            while self.clearance[*cell as usize] < ROOMY * self.pencil {
                let sides = self.sides(*cell);
                let shared =
                    |other: &u32| breadth(sides.iter().filter(|side| side.beyond == *other));
                // To merge across two stretches of wall would shut a hole in.
                let mut others = Vec::from_iter(
                    neighbours(&sides).filter(|&other| run_starts(&sides, other).count() == 1),
                );
                others.sort_by(|a, b| shared(b).total_cmp(&shared(a)));
                let Some(&widest) = others.first() else { break };
                match (round > 0).then(|| self.sound_hosts(*cell, &others)).flatten() {
                    None if round >= ROUNDS / 2 => self.cut_away(*cell, &sides),
                    sound => *cell = self.merge(*cell, sound.unwrap_or([widest; 2])),
                }
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The first neighbour that can take in `cell` and not be pinched, given twice; or else the
    /// first two that can together, as at a star's tip.
    pub fn sound_hosts(&self, cell: u32, others: &[u32]) -> Option<[u32; 2]> {
        let pairs =
            (0..others.len()).flat_map(|at| others[..at].iter().map(move |&one| [one, others[at]]));
        others.iter().map(|&one| [one; 2]).chain(pairs).find(|&[a, b]| {
            let cells = &[cell, a, b][..if a == b { 2 } else { 3 }];
            let all = cells.iter().flat_map(|&cell| self.each_side(cell));
            let outer = ring(all.filter(|side| !cells.contains(&side.beyond)).collect());
            outer.is_some_and(|outer| pinch(&outer, 2.0 * self.pencil).is_none())
        })
    }

    /// Where a cell is nearly cut in two, finishes the cut.
    fn split_at_pinch(&mut self, cell: u32) -> Option<[u32; 2]> {
        let Pinch { corner, across, foot } = pinch(&ring(self.sides(cell))?, 2.0 * self.pencil)?;
        let foot = foot.map_or(across.ends[0], |point| self.divide(across.face / 2, point));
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
