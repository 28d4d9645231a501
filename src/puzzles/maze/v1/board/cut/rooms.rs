//! The cells of a cut board, while they are split and merged.

use super::sides::{Side, chain, roomy_spot};
use crate::geometry::Point;
use crate::puzzles::maze::v1::graph::NONE;
use crate::puzzles::maze::v1::mesh::{Edge, Faces, Mesh};

/// The least clearance of a cut cell, in pencil radii. A cell with less is a sliver, and is merged
/// into a neighbour.
pub const MIN_CLEARANCE: f64 = 1.15;
/// The clearance at which the search for a better centre stops, in pencil radii.
const AMPLE_CLEARANCE: f64 = 1.5;

pub struct Rooms {
    pub mesh: Mesh,
    faces: Faces,
    /// Whether each cell was changed by the cutting.
    pub is_cut: Vec<bool>,
    /// The distance from each cut cell's centre to its nearest side.
    pub clearance: Vec<f64>,
    /// The pencil's radius, in cell units.
    pub pencil: f64,
}

impl Rooms {
    pub fn new(mesh: Mesh, pencil: f64) -> Self {
        let faces = Faces::new(&mesh);
        let is_cut = mesh.rim();
        let clearance = vec![f64::MAX; is_cut.len()];
        let mut rooms = Self { mesh, faces, is_cut, clearance, pencil };
        for cell in rooms.cut_cells() {
            rooms.separate_pieces(cell);
        }
        rooms
    }

    /// Makes a cell of each piece that the outline has cut `cell` into. The last keeps its number.
    fn separate_pieces(&mut self, cell: u32) {
        let mut sides = self.sides(cell);
        let mut rest = &mut sides[..];
        loop {
            let count = chain(rest);
            let (piece, others) = rest.split_at_mut(count);
            if others.is_empty() {
                self.recentre(cell, piece);
                return;
            }
            self.split_off(cell, piece.iter().map(|side| side.face));
            rest = others;
        }
    }

    /// Splits an edge in two at `point`, and returns the number of that point.
    pub fn divide(&mut self, edge: usize, point: Point) -> u32 {
        let whole = self.mesh.edges[edge];
        let middle = self.mesh.points.len() as u32;
        self.mesh.points.push(point);
        self.mesh.edges[edge].ends[1] = middle;
        self.add_edge(Edge { ends: [middle, whole.ends[1]], ..whole });
        middle
    }

    pub fn add_edge(&mut self, edge: Edge) -> usize {
        self.mesh.edges.push(edge);
        self.faces.push(&edge);
        self.mesh.edges.len() - 1
    }

    /// Makes a new cell of some faces of `cell`, and returns its number.
    pub fn split_off(&mut self, cell: u32, faces: impl Iterator<Item = usize>) -> u32 {
        let new = self.mesh.centres.len() as u32;
        self.mesh.centres.push(self.mesh.centres[cell as usize]);
        self.is_cut.push(true);
        self.clearance.push(0.0);
        self.faces.hand_over(&mut self.mesh, faces, cell, new);
        self.recentre(new, &self.sides(new));
        new
    }

    /// Merges `cell` and `second` into `host`, and returns `host`. To merge only `cell`, give the
    /// host twice.
    pub fn merge(&mut self, cell: u32, [host, second]: [u32; 2]) -> u32 {
        for guest in [cell, second].into_iter().filter(|&guest| guest != host) {
            let faces = Vec::from_iter(self.faces.of(guest));
            self.faces.hand_over(&mut self.mesh, faces.into_iter(), guest, host);
            self.clearance[guest as usize] = f64::MAX;
        }
        self.is_cut[host as usize] = true;
        self.recentre(host, &self.sides(host));
        host
    }

    /// Leaves a cell outside the maze, so that its inner walls become outline.
    pub fn cut_away(&mut self, cell: u32, sides: &[Side]) {
        // An edge with the same cell on both sides is no wall, and is dropped in the end.
        for side in sides.iter().filter(|side| side.beyond != NONE) {
            self.faces.hand_over(&mut self.mesh, [side.face].into_iter(), cell, side.beyond);
            self.add_edge(Edge::new([side.ends[1], side.ends[0]], [side.beyond, NONE]));
            self.is_cut[side.beyond as usize] = true;
        }
        for face in self.faces.of(cell) {
            self.mesh.edges[face / 2].cells = [NONE; 2];
        }
        self.faces.clear(cell);
        self.clearance[cell as usize] = f64::MAX;
    }

    /// Moves a cell's centre to a roomy spot, and records its clearance.
    pub fn recentre(&mut self, cell: u32, sides: &[Side]) {
        let centre = &mut self.mesh.centres[cell as usize];
        (self.clearance[cell as usize], *centre) =
            roomy_spot(sides, *centre, MIN_CLEARANCE * self.pencil, AMPLE_CLEARANCE * self.pencil);
    }

    pub fn cut_cells(&self) -> Vec<u32> {
        self.cells().filter(|&cell| self.is_cut[cell as usize]).collect()
    }

    /// Returns the cells that are part of the maze.
    pub fn cells(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.is_cut.len() as u32).filter(|&cell| self.faces.of(cell).next().is_some())
    }

    pub fn each_side(&self, cell: u32) -> impl Iterator<Item = Side> + '_ {
        self.faces.of(cell).filter_map(move |face| {
            let edge = &self.mesh.edges[face / 2];
            let side = face % 2;
            let ends = [edge.ends[side], edge.ends[1 - side]];
            let beyond = edge.cells[1 - side];
            let segment = [self.mesh.points[ends[0] as usize], self.mesh.points[ends[1] as usize]];
            (beyond != edge.cells[side]).then_some(Side { face, beyond, ends, segment })
        })
    }

    pub fn sides(&self, cell: u32) -> Vec<Side> {
        let mut sides = Vec::with_capacity(16);
        sides.extend(self.each_side(cell));
        sides
    }
}
