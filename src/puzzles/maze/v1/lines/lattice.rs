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
    /// The bits of the walls that leave each corner.
    ways: Vec<u8>,
    width: usize,
}

/// Returns one path over the listed edges of a mesh that is `across` cells wide.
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
    for first in lattice.odd_corners() {
        if is_odd(lattice.ways[first]) {
            starts.push(corners.len());
            lattice.stroke(first, &mut corners);
        }
    }
    for first in 0..lattice.ways.len() {
        if lattice.ways[first] != 0 {
            starts.push(corners.len());
            lattice.stroke(first, &mut corners);
        }
    }
    let points = corners.iter().map(|&corner| mesh.points[corner as usize]);
    let halves = points.map(|point| [(2.0 * point.x) as i16, (2.0 * point.y) as i16]);
    Path::of_halves(halves.collect(), &starts)
}

fn opposite(way: u8) -> u8 {
    (way << 2 | way >> 2) & (EAST | SOUTH | WEST | NORTH)
}

fn is_odd(ways: u8) -> bool {
    let pairs = ways ^ ways >> 2;
    (pairs ^ pairs >> 1) & 1 == 1
}

impl Lattice {
    fn odd_corners(&self) -> Vec<usize> {
        let mut corners = vec![0; self.ways.len()];
        let mut count = 0;
        for (corner, &ways) in self.ways.iter().enumerate() {
            corners[count] = corner;
            count += usize::from(is_odd(ways));
        }
        corners.truncate(count);
        corners
    }

    /// Runs straight on where it can, until no wall is left to follow, and adds its corners.
    fn stroke(&mut self, mut corner: usize, corners: &mut Vec<u32>) {
        let steps = [1, self.width as isize, -1, -(self.width as isize)];
        let mut heading = 0;
        while self.ways[corner] != 0 {
            let ways = self.ways[corner];
            let turns = ways & heading == 0;
            let lowest_way = ways & ways.wrapping_neg();
            // Turns cannot be predicted, so this does not branch on them. Each corner is added, and
            // taken back if the stroke runs straight through it.
            heading = std::hint::select_unpredictable(turns, lowest_way, heading);
            corners.push(corner as u32);
            corners.truncate(corners.len() - usize::from(!turns));
            self.ways[corner] &= !heading;
            corner = corner.wrapping_add_signed(steps[heading.trailing_zeros() as usize]);
            self.ways[corner] &= !opposite(heading);
        }
        corners.push(corner as u32);
    }
}
