//! Bridges between the parts of a shape.

use crate::geometry::{Point, Segment, Vec2, direction, sides, unit};
use crate::maze::grid::Grid;
use crate::maze::shape::region::Region;

/// A bridge is straightened if that moves its ends, and then its sides, by less than this.
const GIVE: f64 = 0.4;

/// The shortest bridges that join all parts of `region`, each given as the centres of its outer
/// cells. The first round is for looks; later ones, which mend what it missed, grow wider.
pub fn bridges(region: &Region, parts: &[Vec<Point>], grid: Grid, round: u32) -> Region {
    let half =
        grid.corridor().max(0.85).max(3.3 * grid.pencil()) * (0.52 + 0.09 * f64::from(round));
    let bridge = |span| match round {
        0 => plank(straightened(span, half, region), half, 1),
        _ => plank(span, half, 8),
    };
    Region::filled(&Vec::from_iter(spans(parts).into_iter().map(bridge)))
}

fn spans(parts: &[Vec<Point>]) -> Vec<Segment> {
    let sample = |part: &Vec<Point>| -> Vec<Point> {
        part.iter().copied().step_by(part.len() / 1000 + 1).collect()
    };
    let mut newest = sample(&parts[0]);
    let mut waiting: Vec<_> =
        parts[1..].iter().map(|part| (sample(part), f64::MAX, [Point::ZERO; 2])).collect();
    let mut spans = Vec::new();
    while !waiting.is_empty() {
        for (part, gap, span) in &mut waiting {
            for &from in &newest {
                for &to in part.iter() {
                    // A level or upright bridge looks better than a slanting one.
                    let (wide, tall) = ((to.x - from.x).abs(), (to.y - from.y).abs());
                    let cost = wide + tall + if wide < tall { wide } else { tall };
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
    let (middle, wide, tall) = (from.midpoint(to), (to.x - from.x).abs(), (to.y - from.y).abs());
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
    use crate::geometry::{Rect, corners};

    #[test]
    fn a_bridge_near_two_feet_is_level_and_flush_with_them() {
        let feet = [0.0, 4.0].map(|left| corners(Rect::new(left, 0.0, left + 2.0, 5.0)).to_vec());
        let parts = [(1.5, 4.4), (4.5, 4.2)].map(|centre| vec![Point::from(centre)]);
        let region = Region::filled(&feet);
        let joined = region.plus(&bridges(&region, &parts, Grid::Square, 0)).thinned(1e-4);
        assert_eq!(Vec::from_iter(joined.contours().map(Vec::len)), [8]);
    }
}
