//! A tiling: cells, and the edges where walls may stand.

use super::graph::NONE;
use crate::geometry::{Point, Segment};

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The indices of its two ends among the mesh's points.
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
        [self.points[edge.ends[0] as usize], self.points[edge.ends[1] as usize]]
    }

    /// Returns whether each cell touches the outline.
    pub fn rim(&self) -> Vec<bool> {
        let mut rim = vec![false; self.centres.len()];
        let outline = self.edges.iter().filter(|edge| edge.is_outline());
        for edge in outline {
            rim[edge.cells[0] as usize] = true;
        }
        rim
    }
}

/// A linked list of the faces around each cell. A face is one side of an edge: face number
/// `2 * edge + side` looks into `edge.cells[side]`.
pub struct Faces {
    /// The first face of each cell, or `NONE`.
    first: Vec<u32>,
    /// The face that follows each face in its cell's list, or `NONE`.
    next: Vec<u32>,
}

impl Faces {
    pub fn new(mesh: &Mesh) -> Self {
        let next = Vec::with_capacity(2 * mesh.edges.len() + 64);
        let mut faces = Self { first: vec![NONE; mesh.centres.len()], next };
        for edge in mesh.edges.iter() {
            faces.push(edge);
        }
        faces
    }

    /// Lists the faces of the mesh's newest edge.
    #[inline]
    pub fn push(&mut self, edge: &Edge) {
        for cell in edge.cells {
            let face = self.next.len() as u32;
            let next = match self.first.get_mut(cell as usize) {
                Some(first) => std::mem::replace(first, face),
                None => NONE,
            };
            self.next.push(next);
        }
    }

    /// Returns the faces around `cell`.
    pub fn of(&self, cell: u32) -> impl Iterator<Item = usize> + '_ {
        let mut next = self.first[cell as usize];
        std::iter::from_fn(move || {
            let face = next as usize;
            next = *self.next.get(face)?;
            Some(face)
        })
    }

    pub fn clear(&mut self, cell: u32) {
        self.first[cell as usize] = NONE;
    }

    /// Gives some faces of one cell to another, which may be new.
    pub fn hand_over(
        &mut self,
        mesh: &mut Mesh,
        faces: impl Iterator<Item = usize>,
        from: u32,
        to: u32,
    ) {
        for face in faces {
            mesh.edges[face / 2].cells[face % 2] = to;
        }
        self.first.resize(mesh.centres.len(), NONE);
        // Each face that `from` had is moved to the front of the list of the cell that it faces.
        let mut face = std::mem::replace(&mut self.first[from as usize], NONE) as usize;
        while let Some(next) = self.next.get_mut(face) {
            let first = &mut self.first[mesh.edges[face / 2].cells[face % 2] as usize];
            let following = *next;
            *next = *first;
            *first = face as u32;
            face = following as usize;
        }
    }
}

/// A builder that makes a mesh from the corners of each cell, and pairs the sides that cells share.
pub struct Tiler {
    mesh: Mesh,
    /// The newest edge that leaves each point, or `NONE`.
    last_from: Vec<u32>,
    /// The edge that left the same point before each edge, or `NONE`.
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
            // A neighbour may have added this side already, running the other way.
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
