//! Doors: the walls that may be opened.

use std::collections::BTreeMap;

use crate::geometry::Point;
use crate::puzzles::maze::v1::graph::NONE;
use crate::puzzles::maze::v1::mesh::Mesh;

/// The narrowest wall between two whole cells that gets a door, in pencil radii.
const MIN_DOOR_WIDTH: f64 = 2.1;

pub struct Doors {
    /// The two cells that each door joins.
    pub links: Vec<[u32; 2]>,
    /// The point at which a pencil passes through each door. The list is empty if a pencil can
    /// always go straight from centre to centre.
    pub points: Vec<Point>,
    pub bends: Bends,
}

/// The points at which a pencil must turn a corner between a cell's centre and a door. The key is
/// the link, and which of its two cells the turn is in.
pub type Bends = BTreeMap<(u32, usize), Point>;

impl Doors {
    /// Puts a door in every inner edge. On a plain square grid this gives the same links as
    /// `between_whole_cells`.
    pub fn everywhere(mesh: &mut Mesh) -> Self {
        let mut links = Vec::with_capacity(mesh.edges.len());
        for edge in mesh.edges.iter_mut().filter(|edge| !edge.is_outline()) {
            edge.link = links.len() as u32;
            links.push(edge.cells);
        }
        Self { links, points: Vec::new(), bends: Bends::new() }
    }

    /// Puts a door in every wall that is wide enough, unless `is_cut` marks one of its two cells.
    /// `pencil` is the pencil's radius.
    pub fn between_whole_cells(mesh: &mut Mesh, is_cut: &[bool], pencil: f64) -> Self {
        let max_doors = mesh.edges.len();
        let mut doors = Self {
            links: Vec::with_capacity(max_doors),
            points: Vec::with_capacity(max_doors),
            bends: Bends::new(),
        };
        let is_whole = |cell: u32| is_cut.get(cell as usize) == Some(&false);
        let min_width = MIN_DOOR_WIDTH * pencil;
        let min_width_squared = min_width * min_width;
        let point = |end: u32| mesh.points[end as usize];
        for wall in mesh.edges.chunk_by_mut(|a, b| a.cells == b.cells) {
            let first = wall[0];
            let last = wall[wall.len() - 1];
            let is_wide =
                (point(last.ends[1]) - point(first.ends[0])).hypot2() >= min_width_squared;
            let mut link = NONE;
            if is_wide && is_whole(first.cells[0]) && is_whole(first.cells[1]) {
                link = doors.links.len() as u32;
                doors.links.push(first.cells);
                // A pencil passes through the middle edge, or between the middle two.
                let before = wall[wall.len() / 2].ends[0];
                let after = wall[(wall.len() - 1) / 2].ends[1];
                doors.points.push(point(before).midpoint(point(after)));
            }
            for edge in wall.iter_mut() {
                edge.link = link;
            }
        }
        doors
    }

    /// Adds a door that is made of `edges`, and that a pencil passes through at `point`.
    pub fn add(
        &mut self,
        mesh: &mut Mesh,
        cells: [u32; 2],
        point: Point,
        edges: impl Iterator<Item = usize>,
    ) {
        for edge in edges {
            mesh.edges[edge].link = self.links.len() as u32;
        }
        self.links.push(cells);
        self.points.push(point);
    }
}
