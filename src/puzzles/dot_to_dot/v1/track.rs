//! A picture's outline as the row of points on which a dot may stand.

use crate::clipart::Sketch;
use crate::geometry::{Point, distance, outward, sides};
use crate::shape::region::thin;

/// An outline keeps the corners that stand out by this much.
const CORNER: f64 = 1.5;
/// There are about this many points for each dot, and at least the second figure in all.
const POINTS_PER_DOT: usize = 4;
const MIN_POINTS: usize = 140;
/// A detail ends on the outline if it comes this near.
const JUNCTION: f64 = 14.0;

pub struct Track {
    pub points: Vec<Point>,
    /// Whether a printed line ends at each point. It meets the child's line only if a dot is there.
    pub is_junction: Vec<bool>,
    pub length: f64,
}

impl Track {
    pub fn new(sketch: &Sketch, dots: usize) -> Self {
        let corners = thin(&sketch.outline, CORNER);
        let length: f64 = sides(&corners).map(|[from, to]| distance(from, to)).sum();
        let step = length / (POINTS_PER_DOT * dots).max(MIN_POINTS) as f64;
        let mut points = Vec::new();
        for [from, to] in sides(&corners) {
            let parts = (distance(from, to) / step).round().max(1.0);
            points.extend((0..parts as u32).map(|part| from.lerp(to, f64::from(part) / parts)));
        }

        let mut is_junction = vec![false; points.len()];
        for &end in
            sketch.detail_lines.iter().flat_map(|line| [line.first(), line.last()]).flatten()
        {
            let away = |index: usize| (points[index] - end).hypot2();
            if let Some(nearest) = (0..points.len()).min_by(|&a, &b| away(a).total_cmp(&away(b))) {
                is_junction[nearest] |= away(nearest) < JUNCTION * JUNCTION;
            }
        }
        Self { points, is_junction, length }
    }

    /// Returns it as it runs from another of its points.
    pub fn starting_at(mut self, first: usize) -> Self {
        self.points.rotate_left(first);
        self.is_junction.rotate_left(first);
        self
    }

    /// Returns how far a point stands out from the line between those `reach` before and after it.
    /// In a notch, this is negative.
    pub fn bulge(&self, index: usize, reach: usize) -> f64 {
        let count = self.points.len();
        let [before, after] =
            [count - reach, reach].map(|step| self.points[(index + step) % count]);
        (self.points[index] - before.midpoint(after)).dot(outward([before, after]))
    }
}
