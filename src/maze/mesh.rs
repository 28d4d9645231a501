//! A tiling: cells, and the edges where walls may stand.

use super::graph::NONE;
use crate::geometry::{Point, Segment};

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub ends: [u32; 2],
    /// The cell that the edge runs clockwise around, then the one beyond it or `NONE`.
    pub cells: [u32; 2],
    /// The link whose door this edge is part of, or `NONE` for a wall that always stands.
    pub link: u32,
    /// Whether it is an arc about the origin.
    pub is_arc: bool,
}

impl Edge {
    pub fn new(ends: [u32; 2], cells: [u32; 2]) -> Self {
        Self { ends, cells, link: NONE, is_arc: false }
    }

    pub fn is_outline(&self) -> bool {
        self.cells[1] == NONE
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub points: Vec<Point>,
    pub edges: Vec<Edge>,
    pub centres: Vec<Point>,
}

impl Mesh {
    pub fn segment(&self, edge: &Edge) -> Segment {
        edge.ends.map(|end| self.points[end as usize])
    }
}

/// Makes a mesh from cells that name their corners, pairing the sides that they share.
pub struct Tiler {
    mesh: Mesh,
    /// For each point the last edge that leaves it, and for each edge the one before.
    last_from: Vec<u32>,
    earlier: Vec<u32>,
}

impl Tiler {
    pub fn new(points: Vec<Point>) -> Self {
        let count = points.len();
        let mesh = Mesh {
            points,
            edges: Vec::with_capacity(2 * count),
            centres: Vec::with_capacity(count),
        };
        Self { mesh, last_from: vec![NONE; count], earlier: Vec::with_capacity(2 * count) }
    }

    /// Adds a cell. Its corners run clockwise.
    pub fn cell(&mut self, centre: Point, corners: &[u32]) {
        let cell = self.mesh.centres.len() as u32;
        self.mesh.centres.push(centre);
        for (&from, &to) in corners.iter().zip(corners[1..].iter().chain(&corners[..1])) {
            let mut twin = self.last_from[to as usize];
            while twin != NONE && self.mesh.edges[twin as usize].ends[1] != from {
                twin = self.earlier[twin as usize];
            }
            if twin == NONE {
                self.earlier.push(self.last_from[from as usize]);
                self.last_from[from as usize] = self.mesh.edges.len() as u32;
                self.mesh.edges.push(Edge::new([from, to], [cell, NONE]));
            } else {
                self.mesh.edges[twin as usize].cells[1] = cell;
            }
        }
    }

    pub fn finish(self) -> Mesh {
        self.mesh
    }
}
