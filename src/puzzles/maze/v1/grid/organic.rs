//! Relaxed Voronoi cells.
//!
//! They are computed once, on a patch that wraps around, and each maze is a window onto that
//! pattern. Relaxing every maze's own points would cost more than all the rest of its making.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::geometry::{Point, Rect, Vec2, area, corners, sides};
use crate::puzzles::maze::v1::mesh::{Mesh, Tiler};
use crate::random::Digest;

const PERIOD: i32 = 24;
const RELAXATIONS: usize = 3;

/// A corner of a cell: its number in the pattern, and how many periods away it lies.
type Corner = (u32, [i32; 2]);

struct Pattern {
    points: Vec<Point>,
    cells: Vec<(Point, Vec<Corner>)>,
}

static PATTERN: LazyLock<Pattern> = LazyLock::new(|| {
    let mut stream = Digest(1).with_text("organic").stream();
    let mut jitter = |whole: i32| f64::from(whole) + stream.fraction();
    let all = 0..PERIOD * PERIOD;
    let mut sites: Vec<_> =
        all.clone().map(|at| Point::new(jitter(at % PERIOD), jitter(at / PERIOD))).collect();
    for _ in 0..RELAXATIONS {
        sites = all.clone().map(|at| centroid(&voronoi(&sites, at))).collect();
    }
    let mut points = Vec::new();
    let mut known = BTreeMap::new();
    let mut number = |point: Point| {
        let periods = [point.x, point.y].map(|part| (part / f64::from(PERIOD)).floor() as i32);
        let home = point - offset(periods);
        let spot = [home.x, home.y].map(|part| (part * 1e5).round() as i64);
        let number = *known.entry(spot).or_insert_with(|| {
            points.push(home);
            points.len() as u32 - 1
        });
        (number, periods)
    };
    let polygons = all.map(|at| voronoi(&sites, at));
    let cells = polygons.map(|one| (centroid(&one), one.into_iter().map(&mut number).collect()));
    let cells = cells.collect();
    Pattern { points, cells }
});

fn offset(periods: [i32; 2]) -> Vec2 {
    Vec2::new((periods[0] * PERIOD).into(), (periods[1] * PERIOD).into())
}

/// Which site of the pattern lies at a place, and how many periods away.
fn wrap(x: i32, y: i32) -> (usize, [i32; 2]) {
    let site = y.rem_euclid(PERIOD) * PERIOD + x.rem_euclid(PERIOD);
    (site as usize, [x.div_euclid(PERIOD), y.div_euclid(PERIOD)])
}

/// All that is nearer to one site than to its neighbours.
fn voronoi(sites: &[Point], at: i32) -> Vec<Point> {
    let site = sites[at as usize];
    let mut polygon = corners(Rect::from_center_size(site, (4.0, 4.0))).to_vec();
    for near in (0..25).filter(|&near| near != 12) {
        let (other, periods) = wrap(at % PERIOD + near % 5 - 2, at / PERIOD + near / 5 - 2);
        let other = sites[other] + offset(periods);
        let beyond = |point: Point| (point - site.midpoint(other)).dot(other - site);
        if polygon.iter().all(|&point| beyond(point) <= 0.0) {
            continue;
        }
        let mut kept = Vec::new();
        for [a, b] in sides(&polygon) {
            kept.extend((beyond(a) <= 0.0).then_some(a));
            let cut = (beyond(a) <= 0.0) != (beyond(b) <= 0.0);
            kept.extend(cut.then(|| a.lerp(b, beyond(a) / (beyond(a) - beyond(b)))));
        }
        polygon = kept;
    }
    polygon
}

fn centroid(polygon: &[Point]) -> Point {
    let moment = |[a, b]: [Point; 2]| (a.to_vec2() + b.to_vec2()) * a.to_vec2().cross(b.to_vec2());
    (sides(polygon).map(moment).sum::<Vec2>() / (6.0 * area(polygon))).to_point()
}

pub fn patch(across: u32, down: u32, variant: u32) -> Mesh {
    let pattern = &*PATTERN;
    let mut stream = Digest(variant.into()).stream();
    let [left, top] = [(); 2].map(|()| PERIOD + stream.below(PERIOD as usize) as i32);
    // Corners are numbered as they are met, through a table with a spare period on each side.
    let [columns, rows] = [across, down].map(|cells| cells as i32 / PERIOD + 5);
    let mut numbers = vec![0; (columns * rows) as usize * pattern.points.len()];
    let mut points = Vec::new();
    let mut corners = Vec::new();
    let mut cells = Vec::new();
    for y in top..top + down as i32 {
        for x in left..left + across as i32 {
            let (site, periods) = wrap(x, y);
            let (centre, own) = &pattern.cells[site];
            for &(corner, more) in own {
                let periods = [periods[0] + more[0], periods[1] + more[1]];
                let block = (periods[1] * columns + periods[0]) as usize * pattern.points.len();
                let number = &mut numbers[block + corner as usize];
                if *number == 0 {
                    points.push(pattern.points[corner as usize] + offset(periods));
                    *number = points.len() as u32;
                }
                corners.push(*number - 1);
            }
            cells.push((*centre + offset(periods), corners.len() - own.len()..corners.len()));
        }
    }
    let mut tiler = Tiler::new(points);
    for (centre, own) in cells {
        tiler.cell(centre, &corners[own]);
    }
    tiler.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_closes_on_itself() {
        // Euler's formula on a torus, with three cells at each corner.
        assert_eq!(PATTERN.points.len(), 2 * PATTERN.cells.len());
        assert_eq!(PATTERN.cells.iter().map(|cell| cell.1.len()).sum::<usize>(), 6 * 24 * 24);
    }
}
