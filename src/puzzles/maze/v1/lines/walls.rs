//! Joins walls into long strokes, which make small files and clean corners.

use std::hint::select_unpredictable;

use crate::draw::{Path, Step};
use crate::geometry::{Point, Vec2};
use crate::puzzles::maze::v1::mesh::Mesh;

/// One path over the edges that are listed.
pub fn trace(mesh: &Mesh, edges: &[u32]) -> Path {
    // Each point has a list of the edges that end there: 1 + `2 * place in edges + end`, or 0.
    let mut first_end = vec![0; mesh.points.len()];
    let mut next_end = Vec::with_capacity(2 * edges.len());
    let mut left = vec![0_u8; mesh.points.len()];
    let ends: Vec<u32> = edges.iter().flat_map(|&edge| mesh.edges[edge as usize].ends).collect();
    for (&point, end) in ends.iter().zip(1_u32..) {
        next_end.push(std::mem::replace(&mut first_end[point as usize], end));
        left[point as usize] += 1;
    }
    let mut is_done = vec![false; edges.len()];
    let mut path = Path::default();
    // A stroke that begins where an odd number of walls meet can run on the longest.
    for wanted in [1, u8::MAX] {
        for &first in &ends {
            let mut at = first as usize;
            if left[at] & wanted == 0 {
                continue;
            }
            let mut pen = Pen::new(&mut path, mesh.points[at]);
            while left[at] > 0 {
                let mut best = (f64::MIN, 0);
                let mut listed = first_end[at] as usize;
                while let Some(end) = listed.checked_sub(1) {
                    let onward = (mesh.points[ends[end ^ 1] as usize] - pen.at).dot(pen.heading);
                    best = select_unpredictable(
                        !is_done[end / 2] & (onward > best.0),
                        (onward, end),
                        best,
                    );
                    listed = next_end[end] as usize;
                }
                is_done[best.1 / 2] = true;
                left[at] -= 1;
                at = ends[best.1 ^ 1] as usize;
                left[at] -= 1;
                pen.go(mesh.points[at], mesh.edges[edges[best.1 / 2] as usize].is_arc);
            }
            pen.flush();
        }
    }
    path.shrunk()
}

/// Draws from point to point, making one line or arc of those that run on.
pub struct Pen<'a> {
    path: &'a mut Path,
    /// The path ends at `drawn`; the way from there to `at` is still open to be lengthened.
    drawn: Point,
    at: Point,
    heading: Vec2,
    is_arc: bool,
}

impl<'a> Pen<'a> {
    pub fn new(path: &'a mut Path, at: Point) -> Self {
        path.push(Step::Move(at));
        Self { path, drawn: at, at, heading: Vec2::ZERO, is_arc: false }
    }

    pub fn go(&mut self, to: Point, is_arc: bool) {
        let so_far = self.at - self.drawn;
        let step = to - self.at;
        let runs_on = if is_arc {
            self.drawn.to_vec2().dot(to.to_vec2()) > 0.0
        } else {
            so_far.cross(step).abs() <= 1e-7 * so_far.dot(step)
        };
        if !runs_on || is_arc != self.is_arc {
            self.flush();
        }
        (self.at, self.heading, self.is_arc) = (to, step, is_arc);
    }

    pub fn flush(&mut self) {
        match self.is_arc {
            _ if self.at == self.drawn => {}
            true => self.path.arc(Point::ZERO, self.at),
            false => self.path.push(Step::Line(self.at)),
        }
        self.drawn = self.at;
    }
}
