//! Bridges between the parts of a shape.

use super::Grid;
use crate::geometry::{
    Point, Rect, Segment, Vec2, bounds, direction, distance, distance_squared_to, outward, sides,
    unit,
};
use crate::shape::region::Region;

/// A bridge is straightened if that moves its ends, and then its sides, by less than this many cell
/// units.
const MAX_ADJUSTMENT: f64 = 0.4;
/// The distance along an outline between the places where a bridge may land, in cell units.
const LANDING_SPACING: f64 = 0.5;
/// A part is thinned to at most this many points in the search for the shortest spans.
const MAX_SAMPLES: usize = 1000;
/// The number of straight pieces in each end of a plank with square ends.
const SQUARE_ENDS: u32 = 1;
/// The number of straight pieces in each end of a plank with round ends.
const ROUND_ENDS: u32 = 8;

/// The places where a maze falls into parts, because its outline leaves a pencil no way through.
pub struct Rift {
    /// The points along the edge of each part.
    pub shores: Vec<Vec<Point>>,
    /// The walls between one part and another.
    pub walls: Vec<Segment>,
}

/// Returns half the width of a bridge. It is so wide that wherever a wall splits the bridge's
/// mouth, a pencil fits on one side of it.
fn half_width(grid: Grid) -> f64 {
    (2.08 * grid.pencil()).max(0.45)
}

impl Region {
    /// Returns the region with its parts joined by the shortest bridges.
    pub fn bridged(self, grid: Grid) -> Self {
        if self.0.len() < 2 {
            return self;
        }
        let half = half_width(grid);
        let landings_of = |part: &Vec<Vec<Point>>| {
            part.iter().flat_map(|contour| landings(contour, half)).collect()
        };
        let spans = spans(&Vec::from_iter(self.0.iter().map(landings_of))).into_iter();
        let planks = spans.map(|span| plank(straightened(span, half, &self), half, SQUARE_ENDS));
        self.plus(&Self::filled(&Vec::from_iter(planks)))
    }

    /// Returns the region widened across a rift. Round 1 widens it at the fewest places, and later
    /// rounds widen it further and at all the rift's walls.
    pub fn widened(&self, rift: &Rift, grid: Grid, round: u32) -> Self {
        let half = half_width(grid) * (1.0 + 0.17 * f64::from(round));
        let mut spans = spans(&rift.shores);
        if round > 1 {
            spans.extend(&rift.walls);
        }
        let planks = spans.into_iter().map(|span| plank(span, half, ROUND_ENDS));
        self.plus(&Self::filled(&Vec::from_iter(planks)))
    }
}

/// Returns points that lie `depth` inside a contour, and clear of its corners if any are.
fn landings(contour: &[Point], depth: f64) -> Vec<Point> {
    // Each entry is a point on the contour, and the landing that lies inside it.
    let mut shore = Vec::new();
    let mut offset = 0.0;
    for side @ [a, b] in sides(contour) {
        let length = distance(a, b);
        while offset < length {
            let point = a.lerp(b, offset / length);
            shore.push([point, point - outward(side) * depth]);
            offset += LANDING_SPACING;
        }
        offset -= length;
    }
    let count = shore.len();
    // A landing must keep its distance from the three pieces of the contour to either side.
    let is_clear = |&index: &usize| {
        let nearby = |step: usize| shore[(index + 3 * count + step - 3) % count][0];
        (0..6).all(|step| {
            let piece = [nearby(step), nearby(step + 1)];
            distance_squared_to(piece, shore[index][1]) > 0.5 * depth * depth
        })
    };
    let clear = Vec::from_iter((0..count).filter(is_clear).map(|index| shore[index][1]));
    if clear.is_empty() { shore.iter().map(|[_, inner]| *inner).collect() } else { clear }
}

/// A part that no span has reached yet.
struct Island {
    points: Vec<Point>,
    /// The cheapest span so far from a part that has been reached.
    span: Segment,
    cost: f64,
}

impl Island {
    /// Looks for a cheaper span from one of `sources`. `bottom` is the greatest y of all parts.
    fn seek_span(&mut self, sources: &[Point], bottom: f64) {
        let Rect { x0, y0, x1, y1 } = bounds(self.points.iter().copied());
        for &from in sources {
            let gap_to_bounds = (x0 - from.x).max(from.x - x1).max(y0 - from.y).max(from.y - y1);
            if gap_to_bounds >= self.cost {
                continue;
            }
            for &to in &self.points {
                // A level or upright bridge looks better than a slanting one, and letters read
                // better joined at their feet than at their dots.
                let width = (to.x - from.x).abs();
                let height = (to.y - from.y).abs();
                let cost = width + height + width.min(height) + 0.06 * (bottom - from.y);
                if cost < self.cost - 1e-6 {
                    self.cost = cost;
                    self.span = [from, to];
                }
            }
        }
    }
}

/// Returns the shortest spans that join all parts, by Prim's algorithm.
fn spans(parts: &[Vec<Point>]) -> Vec<Segment> {
    let sample = |part: &Vec<Point>| -> Vec<Point> {
        part.iter().copied().step_by(part.len() / MAX_SAMPLES + 1).collect()
    };
    let mut last_reached = sample(&parts[0]);
    let mut islands: Vec<_> = parts[1..]
        .iter()
        .map(|part| Island { points: sample(part), span: [Point::ZERO; 2], cost: f64::MAX })
        .collect();
    let mut spans = Vec::new();
    let bottom = bounds(parts.iter().flatten().copied()).y1;
    while !islands.is_empty() {
        for island in &mut islands {
            island.seek_span(&last_reached, bottom);
        }
        let nearest =
            (0..islands.len()).min_by(|&a, &b| islands[a].cost.total_cmp(&islands[b].cost));
        let island = islands.swap_remove(nearest.unwrap_or(0));
        spans.push(island.span);
        last_reached = island.points;
    }
    spans
}

/// Makes a nearly upright span upright, and a nearly level one level and flush with any level
/// edge beside it, such as a letter's foot. `half` is half the width of the bridge.
fn straightened([from, to]: Segment, half: f64, region: &Region) -> Segment {
    let middle = from.midpoint(to);
    let width = (to.x - from.x).abs();
    let height = (to.y - from.y).abs();
    if width.min(height) >= 2.0 * MAX_ADJUSTMENT {
        return [from, to];
    }
    if width < height {
        return [from, to].map(|end| Point::new(middle.x, end.y));
    }
    let is_level_and_beside = |[a, b]: &Segment| {
        (a.y - b.y).abs() < 1e-3
            && ((a.x + b.x) / 2.0 - middle.x).abs() < (width + (a.x - b.x).abs()) / 2.0 + half
    };
    let edges = region.contours().flat_map(|contour| sides(contour)).filter(is_level_and_beside);
    let shift = edges
        .map(|[a, b]| a.y + half.copysign(b.x - a.x) - middle.y)
        .filter(|shift| shift.abs() < MAX_ADJUSTMENT)
        .min_by(|a, b| a.abs().total_cmp(&b.abs()));
    [from, to].map(|end| Point::new(end.x, middle.y + shift.unwrap_or(0.0)))
}

/// Returns the outline of a strip that reaches `half` to each side of a span. Each end is made of
/// `steps` pieces: with one it is square and stops at the span's end, and with more it is round.
fn plank([from, to]: Segment, half: f64, steps: u32) -> Vec<Point> {
    let forward = unit(to - from) * half;
    let end = |centre: Point, tip: Vec2| {
        (0..=steps).map(move |step| {
            let turn = direction(0.5 * f64::from(step) / f64::from(steps) - 0.25);
            centre + tip * turn.x + tip.turn_90() * turn.y
        })
    };
    end(to, forward).chain(end(from, -forward)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bridge_between_two_feet_is_level_and_flush_with_one_side() {
        let foot = |left: f64, sign: f64| {
            [(0.0, 0.0), (3.0, 0.0), (3.0, 3.8), (4.0, 3.8), (4.0, 5.0), (0.0, 5.0)]
                .map(|(x, y)| Point::new(left + sign * x, y))
                .to_vec()
        };
        let joined =
            Region::filled(&[foot(0.0, 1.0), foot(10.0, -1.0)]).bridged(Grid::Square).thinned(1e-4);
        let [[outline]] = Vec::from_iter(joined.0.iter().map(Vec::as_slice))[..] else {
            panic!("{joined:?}")
        };
        assert!(sides(outline).all(|[a, b]| (a.x - b.x).abs().min((a.y - b.y).abs()) < 1e-4));
        assert_eq!(outline.len(), 12, "{outline:?}");
    }
}
