//! Joins walls into long strokes, which make small files and clean corners.

use super::graph::NONE;
use super::mesh::Mesh;
use crate::draw::{Path, Step};
use crate::geometry::{Point, Vec2};

/// One path over the edges for which `is_drawn` holds.
pub fn trace(mesh: &Mesh, is_drawn: impl Fn(usize) -> bool) -> Path {
    // Each point has a list of the drawn edges' ends that lie on it, each `2 * edge + end`.
    let (mut first_end, mut next_end) =
        (vec![NONE; mesh.points.len()], vec![NONE; 2 * mesh.edges.len()]);
    let mut left = vec![0_u8; mesh.points.len()];
    for (number, edge) in mesh.edges.iter().enumerate().filter(|(number, _)| is_drawn(*number)) {
        for (end, point) in edge.ends.into_iter().enumerate() {
            let end = 2 * number + end;
            next_end[end] = std::mem::replace(&mut first_end[point as usize], end as u32);
            left[point as usize] += 1;
        }
    }
    let mut is_done = vec![false; mesh.edges.len()];
    let mut path = Path::default();
    // A stroke that begins where an odd number of walls meet can run on the longest.
    for odd_only in [true, false] {
        for first in 0..mesh.points.len() {
            if left[first] == 0 || (odd_only && left[first].is_multiple_of(2)) {
                continue;
            }
            let mut pen = Pen::new(&mut path, mesh.points[first]);
            let mut at = first;
            while left[at] > 0 {
                let (mut best, mut end) = ((f64::MIN, 0), first_end[at]);
                while end != NONE {
                    let edge = end as usize / 2;
                    if !is_done[edge] {
                        let to = mesh.edges[edge].ends[1 - end as usize % 2];
                        let onward = (mesh.points[to as usize] - pen.at).dot(pen.heading);
                        best = if onward > best.0 { (onward, end as usize) } else { best };
                    }
                    end = next_end[end as usize];
                }
                let edge = &mesh.edges[best.1 / 2];
                is_done[best.1 / 2] = true;
                at = edge.ends[1 - best.1 % 2] as usize;
                edge.ends.iter().for_each(|&point| left[point as usize] -= 1);
                pen.go(mesh.points[at], edge.is_arc);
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
        let (so_far, step) = (self.at - self.drawn, to - self.at);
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
