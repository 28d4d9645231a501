//! Joins walls into long strokes, which make small files and clean corners.

use std::hint::select_unpredictable;

use crate::draw::{Path, Step};
use crate::geometry::{Point, Vec2};
use crate::puzzles::maze::v1::mesh::Mesh;

/// A wall continues a straight line if the tangent of its turn is no larger than this.
const MAX_STRAIGHT_TURN: f64 = 1e-7;

/// Returns one path over the listed edges.
pub fn trace(mesh: &Mesh, edges: &[u32]) -> Path {
    let mut tracer = Tracer::new(mesh, edges);
    let mut path = Path::default();
    // A stroke that begins where an odd number of walls meet can run on the longest. So the first
    // mask picks odd counts, and the second any count that is left.
    for count_mask in [1, u8::MAX] {
        for end in 0..tracer.points.len() {
            let point = tracer.points[end] as usize;
            if tracer.walls_left[point] & count_mask != 0 {
                tracer.stroke(point, &mut path);
            }
        }
    }
    path.shrunk()
}

/// The walls that are still to be drawn. Wall `n` lies on `edges[n]`, and has the ends `2 * n` and
/// `2 * n + 1`, so `end ^ 1` is the other end of the same wall.
struct Tracer<'a> {
    mesh: &'a Mesh,
    edges: &'a [u32],
    /// The point at which each end lies.
    points: Vec<u32>,
    /// These link the ends at each point into a list. A link is an end plus 1, or 0 for none.
    first_end: Vec<u32>,
    next_end: Vec<u32>,
    /// How many undrawn walls meet at each point.
    walls_left: Vec<u8>,
    is_drawn: Vec<bool>,
}

impl<'a> Tracer<'a> {
    fn new(mesh: &'a Mesh, edges: &'a [u32]) -> Self {
        let points: Vec<_> =
            edges.iter().flat_map(|&edge| mesh.edges[edge as usize].ends).collect();
        let mut first_end = vec![0; mesh.points.len()];
        let mut next_end = Vec::with_capacity(points.len());
        let mut walls_left = vec![0; mesh.points.len()];
        for (&point, link) in points.iter().zip(1..) {
            next_end.push(std::mem::replace(&mut first_end[point as usize], link));
            walls_left[point as usize] += 1;
        }
        let is_drawn = vec![false; edges.len()];
        Self { mesh, edges, points, first_end, next_end, walls_left, is_drawn }
    }

    /// Draws from `point` until no wall is left to follow.
    fn stroke(&mut self, mut point: usize, path: &mut Path) {
        let mut pen = Pen::new(path, self.mesh.points[point]);
        while self.walls_left[point] > 0 {
            let end = self.straightest_end(point, &pen);
            let wall = end / 2;
            self.is_drawn[wall] = true;
            self.walls_left[point] -= 1;
            point = self.points[end ^ 1] as usize;
            self.walls_left[point] -= 1;
            pen.go(self.mesh.points[point], self.mesh.edges[self.edges[wall] as usize].is_arc);
        }
        pen.flush();
    }

    /// Returns the end at `point` of the undrawn wall that leads furthest along the pen's heading.
    fn straightest_end(&self, point: usize, pen: &Pen<'_>) -> usize {
        let mut best = (f64::MIN, 0);
        let mut link = self.first_end[point] as usize;
        while let Some(end) = link.checked_sub(1) {
            let far_point = self.mesh.points[self.points[end ^ 1] as usize];
            let onward = (far_point - pen.position).dot(pen.heading);
            // Which wall wins cannot be predicted, so this does not branch on it.
            let is_better = !self.is_drawn[end / 2] & (onward > best.0);
            best = select_unpredictable(is_better, (onward, end), best);
            link = self.next_end[end] as usize;
        }
        best.1
    }
}

/// Draws from point to point, making one line or arc of those that run on.
pub struct Pen<'a> {
    path: &'a mut Path,
    /// The path ends here. The stretch from here to `position` may still be lengthened.
    drawn: Point,
    position: Point,
    heading: Vec2,
    is_arc: bool,
}

impl<'a> Pen<'a> {
    pub fn new(path: &'a mut Path, position: Point) -> Self {
        path.push(Step::Move(position));
        Self { path, drawn: position, position, heading: Vec2::ZERO, is_arc: false }
    }

    pub fn go(&mut self, to: Point, is_arc: bool) {
        let so_far = self.position - self.drawn;
        let step = to - self.position;
        let runs_on = if is_arc {
            self.drawn.to_vec2().dot(to.to_vec2()) > 0.0
        } else {
            so_far.cross(step).abs() <= MAX_STRAIGHT_TURN * so_far.dot(step)
        };
        if !runs_on || is_arc != self.is_arc {
            self.flush();
        }
        self.position = to;
        self.heading = step;
        self.is_arc = is_arc;
    }

    /// Adds the open stretch to the path.
    pub fn flush(&mut self) {
        if self.position != self.drawn {
            if self.is_arc {
                self.path.arc(Point::ZERO, self.position);
            } else {
                self.path.push(Step::Line(self.position));
            }
        }
        self.drawn = self.position;
    }
}
