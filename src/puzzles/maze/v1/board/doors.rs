//! Which walls may be opened.

use std::collections::BTreeMap;

use crate::geometry::Point;
use crate::puzzles::maze::v1::graph::NONE;
use crate::puzzles::maze::v1::mesh::Mesh;

pub struct Doors {
    pub links: Vec<[u32; 2]>,
    /// Where a pencil passes through each. Empty if it can go straight from centre to centre.
    pub points: Vec<Point>,
    pub bends: Bends,
}

/// Where a pencil must go round a corner between a centre and a door: by link and by which of
/// its two cells.
pub type Bends = BTreeMap<(u32, usize), Point>;

impl Doors {
    /// A door in each inner edge, as the next gives for a plain square grid.
    pub fn everywhere(mesh: &mut Mesh) -> Self {
        let mut links = Vec::with_capacity(mesh.edges.len());
        for edge in mesh.edges.iter_mut().filter(|edge| !edge.is_outline()) {
            edge.link = links.len() as u32;
            links.push(edge.cells);
        }
        Self { links, points: Vec::new(), bends: Bends::new() }
    }

    /// A door in each wall that is wide enough, between cells that are not marked in `is_cut`.
    pub fn between_whole_cells(mesh: &mut Mesh, is_cut: &[bool], pencil: f64) -> Self {
        let most = mesh.edges.len();
        let mut doors = Self {
            links: Vec::with_capacity(most),
            points: Vec::with_capacity(most),
            bends: Bends::new(),
        };
        let is_whole = |cell: u32| is_cut.get(cell as usize) == Some(&false);
        let least = (2.1 * pencil) * (2.1 * pencil);
        let point = |end: u32| mesh.points[end as usize];
        for wall in mesh.edges.chunk_by_mut(|a, b| a.cells == b.cells) {
            let first = wall[0];
            let last = wall[wall.len() - 1];
            let is_wide = (point(last.ends[1]) - point(first.ends[0])).hypot2() >= least;
            let mut link = NONE;
            if is_wide && is_whole(first.cells[0]) && is_whole(first.cells[1]) {
                link = doors.links.len() as u32;
                doors.links.push(first.cells);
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
