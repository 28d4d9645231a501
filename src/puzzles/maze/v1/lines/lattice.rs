//! Traces the walls of a plain square maze, several times as fast as those of any mesh.

use crate::draw::Path;
use crate::puzzles::maze::v1::mesh::Mesh;

// The ways out of a corner, as bits.
const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 4;
const NORTH: u8 = 8;

/// The walls that are still to be drawn. Corners are numbered row by row.
struct Lattice {
    ways: Vec<u8>,
    width: usize,
}

/// One path over the edges that are listed, of a mesh that is `across` cells wide.
pub fn trace(mesh: &Mesh, across: usize, edges: &[u32]) -> Path {
    let mut lattice = Lattice { ways: vec![0; mesh.points.len()], width: across + 1 };
    for &edge in edges {
        let [a, b] = mesh.edges[edge as usize].ends;
        let way = if a.abs_diff(b) == 1 { EAST } else { SOUTH };
        lattice.ways[a.min(b) as usize] |= way;
        lattice.ways[a.max(b) as usize] |= opposite(way);
    }
    let mut corners = Vec::with_capacity(edges.len());
    let mut starts = Vec::new();
    // A stroke that begins where an odd number of walls meet can run on the longest.
    for wanted in [1, u32::MAX] {
        for first in 0..lattice.ways.len() {
            while lattice.ways[first].count_ones() & wanted != 0 {
                starts.push(corners.len());
                lattice.stroke(first, &mut corners);
            }
        }
    }
    let halves = corners.iter().map(|&corner| mesh.points[corner as usize]);
    Path::of_halves(halves.map(|at| [(2.0 * at.x) as i16, (2.0 * at.y) as i16]).collect(), &starts)
}

fn opposite(way: u8) -> u8 {
    (way << 2 | way >> 2) & (EAST | SOUTH | WEST | NORTH)
}

impl Lattice {
    /// Runs straight on where it can, until no wall is left to follow, and adds its corners.
    fn stroke(&mut self, mut at: usize, corners: &mut Vec<u32>) {
        let steps = [1, self.width as isize, -1, -(self.width as isize)];
        let mut heading = 0;
        while self.ways[at] != 0 {
            let ways = self.ways[at];
            let turns = ways & heading == 0;
            heading = std::hint::select_unpredictable(turns, ways & ways.wrapping_neg(), heading);
            // Nor can a turn be predicted, so each corner is added, and perhaps taken back.
            corners.push(at as u32);
            corners.truncate(corners.len() - usize::from(!turns));
            self.ways[at] &= !heading;
            at = at.wrapping_add_signed(steps[heading.trailing_zeros() as usize]);
            self.ways[at] &= !opposite(heading);
        }
        corners.push(at as u32);
    }
}
