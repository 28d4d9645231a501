//! Bridges between the parts of a shape.

use super::Grid;
use crate::geometry::{
    Point, Rect, Segment, Vec2, bounds, direction, distance, distance_squared_to, outward, sides,
    unit,
};
use crate::shape::region::Region;

/// A bridge is straightened if that moves its ends, and then its sides, by less than this.
const GIVE: f64 = 0.4;
/// How far apart the places along an outline are at which a bridge may land.
const LANDINGS: f64 = 0.5;

/// Where a maze falls into parts, because its outline leaves a pencil no way through.
pub struct Rift {
    /// For each part, points along its edge.
    pub shores: Vec<Vec<Point>>,
    /// The walls between one part and another.
    pub walls: Vec<Segment>,
}

/// However a wall splits a bridge's mouth, a pencil fits on one side of it.
fn half_width(grid: Grid) -> f64 {
    (2.08 * grid.pencil()).max(0.45)
}

impl Region {
    /// The same with its parts joined by the shortest bridges.
    pub fn bridged(self, grid: Grid) -> Self {
        if self.0.len() < 2 {
            return self;
        }
        let half = half_width(grid);
        let of_part = |part: &Vec<Vec<Point>>| {
            part.iter().flat_map(|contour| landings(contour, half)).collect()
        };
        let spans = spans(&Vec::from_iter(self.0.iter().map(of_part))).into_iter();
        let planks = spans.map(|span| plank(straightened(span, half, &self), half, 1));
        self.plus(&Self::filled(&Vec::from_iter(planks)))
    }

    /// The same, widened across a rift: in round 1 at the fewest places, and after that further
    /// and at all its walls.
    pub fn widened(&self, rift: &Rift, grid: Grid, round: u32) -> Self {
        let half = half_width(grid) * (1.0 + 0.17 * f64::from(round));
        let walls = rift.walls.iter().copied().filter(|_| round > 1);
        let planks = spans(&rift.shores).into_iter().chain(walls).map(|span| plank(span, half, 8));
        self.plus(&Self::filled(&Vec::from_iter(planks)))
    }
}

/// Points `depth` inside a contour, and clear of its corners where that can be.
fn landings(contour: &[Point], depth: f64) -> Vec<Point> {
    let mut shore = Vec::new();
    let mut ahead = 0.0;
    for side @ [a, b] in sides(contour) {
        let length = distance(a, b);
        while ahead < length {
            let point = a.lerp(b, ahead / length);
            shore.push([point, point - outward(side) * depth]);
            ahead += LANDINGS;
        }
        ahead -= length;
    }
    let count = shore.len();
    let is_clear = |at: &usize| {
        let near = |step: usize| shore[(at + 3 * count + step - 3) % count][0];
        (0..6).all(|step| {
            distance_squared_to([near(step), near(step + 1)], shore[*at][1]) > 0.5 * depth * depth
        })
    };
    let clear = Vec::from_iter((0..count).filter(is_clear).map(|at| shore[at][1]));
    if clear.is_empty() { shore.iter().map(|[_, inner]| *inner).collect() } else { clear }
}

/// The shortest spans that join all parts.
fn spans(parts: &[Vec<Point>]) -> Vec<Segment> {
    let sample = |part: &Vec<Point>| -> Vec<Point> {
        part.iter().copied().step_by(part.len() / 1000 + 1).collect()
    };
    let mut newest = sample(&parts[0]);
    let mut waiting: Vec<_> =
        parts[1..].iter().map(|part| (sample(part), f64::MAX, [Point::ZERO; 2])).collect();
    let mut spans = Vec::new();
    let foot = bounds(parts.iter().flatten().copied()).y1;
    while !waiting.is_empty() {
        for (part, gap, span) in &mut waiting {
            let Rect { x0, y0, x1, y1 } = bounds(part.iter().copied());
            for &from in &newest {
                if (x0 - from.x).max(from.x - x1).max(y0 - from.y).max(from.y - y1) >= *gap {
                    continue;
                }
                for &to in part.iter() {
                    // A level or upright bridge looks better than a slanting one, and letters read
                    // better joined at their feet than at their dots.
                    let wide = (to.x - from.x).abs();
                    let tall = (to.y - from.y).abs();
                    let cost = wide + tall + wide.min(tall) + 0.06 * (foot - from.y);
                    if cost < *gap - 1e-6 {
                        (*gap, *span) = (cost, [from, to]);
                    }
                }
            }
        }
        let nearest = (0..waiting.len()).min_by(|&a, &b| waiting[a].1.total_cmp(&waiting[b].1));
        let (part, _, span) = waiting.swap_remove(nearest.unwrap_or(0));
        spans.push(span);
        newest = part;
    }
    spans
}

/// Makes a nearly upright span upright, and a nearly level one level and flush with any level
/// edge beside it, such as a letter's foot.
fn straightened([from, to]: Segment, half: f64, region: &Region) -> Segment {
    let middle = from.midpoint(to);
    let wide = (to.x - from.x).abs();
    let tall = (to.y - from.y).abs();
    if wide.min(tall) >= 2.0 * GIVE {
        return [from, to];
    }
    if wide < tall {
        return [from, to].map(|end| Point::new(middle.x, end.y));
    }
    let is_beside = |[a, b]: &Segment| {
        (a.y - b.y).abs() < 1e-3
            && ((a.x + b.x) / 2.0 - middle.x).abs() < (wide + (a.x - b.x).abs()) / 2.0 + half
    };
    let edges = region.contours().flat_map(|contour| sides(contour)).filter(is_beside);
    let shifts = edges.map(|[a, b]| a.y + half.copysign(b.x - a.x) - middle.y);
    let shift =
        shifts.filter(|shift| shift.abs() < GIVE).min_by(|a, b| a.abs().total_cmp(&b.abs()));
    [from, to].map(|end| Point::new(end.x, middle.y + shift.unwrap_or(0.0)))
}

/// With one step its ends are square and stop at the span's; with more they are round.
fn plank([from, to]: Segment, half: f64, steps: u32) -> Vec<Point> {
    let way = unit(to - from) * half;
    let end = |centre: Point, way: Vec2| {
        (0..=steps).map(move |step| {
            let turn = direction(0.5 * f64::from(step) / f64::from(steps) - 0.25);
            centre + way * turn.x + way.turn_90() * turn.y
        })
    };
    end(to, way).chain(end(from, -way)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bridge_between_two_feet_is_level_and_flush_with_one_side() {
        let foot = |left: f64, way: f64| {
            [(0.0, 0.0), (3.0, 0.0), (3.0, 3.8), (4.0, 3.8), (4.0, 5.0), (0.0, 5.0)]
                .map(|(x, y)| Point::new(left + way * x, y))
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
