//! Relaxed Voronoi cells.
//!
//! They are computed once, on a patch that wraps around, and each maze is a window onto that
//! pattern. Relaxing every maze's own points would cost more than all the rest of its making.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::geometry::{Point, Rect, Vec2, area, corners, sides};
use crate::puzzles::maze::v1::mesh::{Mesh, Tiler};
use crate::random::Digest;

/// The width and the height of the pattern, in cells.
const PERIOD: i32 = 24;
/// The number of times that each site is moved to the centroid of its cell.
const RELAXATIONS: usize = 3;
/// The number of rows and columns to each side of a site in which its neighbours are sought.
const NEIGHBOUR_REACH: i32 = 2;

/// A corner of a cell: its number in the pattern, and how many periods away it lies.
type Corner = (u32, [i32; 2]);

struct Pattern {
    points: Vec<Point>,
    /// The centre and the corners of each cell.
    cells: Vec<(Point, Vec<Corner>)>,
}

static PATTERN: LazyLock<Pattern> = LazyLock::new(|| {
    let sites = relaxed_sites();
    let mut points = Vec::new();
    let mut cells = Vec::with_capacity(sites.len());
    let mut numbers = BTreeMap::new();
    for index in 0..PERIOD * PERIOD {
        let polygon = voronoi(&sites, index);
        let mut corners = Vec::with_capacity(polygon.len());
        for &point in &polygon {
            let periods = [point.x, point.y].map(|part| (part / f64::from(PERIOD)).floor() as i32);
            let wrapped = point - offset(periods);
            // Rounding lets the cells that share a corner agree on its number.
            let key = [wrapped.x, wrapped.y].map(|part| (part * 1e5).round() as i64);
            let number = *numbers.entry(key).or_insert_with(|| {
                points.push(wrapped);
                points.len() as u32 - 1
            });
            corners.push((number, periods));
        }
        cells.push((centroid(&polygon), corners));
    }
    Pattern { points, cells }
});

/// Puts a site at random in each unit square of the pattern, and then evens out their spacing.
fn relaxed_sites() -> Vec<Point> {
    let mut stream = Digest(1).with_text("organic").stream();
    let mut sites = Vec::new();
    for row in 0..PERIOD {
        for column in 0..PERIOD {
            let x = f64::from(column) + stream.fraction();
            let y = f64::from(row) + stream.fraction();
            sites.push(Point::new(x, y));
        }
    }
    for _ in 0..RELAXATIONS {
        sites = (0..PERIOD * PERIOD).map(|index| centroid(&voronoi(&sites, index))).collect();
    }
    sites
}

fn offset(periods: [i32; 2]) -> Vec2 {
    Vec2::new((periods[0] * PERIOD).into(), (periods[1] * PERIOD).into())
}

/// Returns which site of the pattern lies in a column and a row, and how many periods away.
fn wrap(x: i32, y: i32) -> (usize, [i32; 2]) {
    let site = y.rem_euclid(PERIOD) * PERIOD + x.rem_euclid(PERIOD);
    (site as usize, [x.div_euclid(PERIOD), y.div_euclid(PERIOD)])
}

/// Returns the polygon of all points that are nearer to one site than to its neighbours.
fn voronoi(sites: &[Point], index: i32) -> Vec<Point> {
    let site = sites[index as usize];
    let mut polygon = corners(Rect::from_center_size(site, (4.0, 4.0))).to_vec();
    for dy in -NEIGHBOUR_REACH..=NEIGHBOUR_REACH {
        for dx in -NEIGHBOUR_REACH..=NEIGHBOUR_REACH {
            if (dx, dy) != (0, 0) {
                let (other, periods) = wrap(index % PERIOD + dx, index / PERIOD + dy);
                polygon = nearer_part(polygon, site, sites[other] + offset(periods));
            }
        }
    }
    polygon
}

/// Returns the part of a convex polygon that is nearer to `site` than to `other`.
fn nearer_part(polygon: Vec<Point>, site: Point, other: Point) -> Vec<Point> {
    let beyond = |point: Point| (point - site.midpoint(other)).dot(other - site);
    let is_kept = |point: Point| beyond(point) <= 0.0;
    if polygon.iter().all(|&point| is_kept(point)) {
        return polygon;
    }
    let mut kept = Vec::new();
    for [a, b] in sides(&polygon) {
        if is_kept(a) {
            kept.push(a);
        }
        if is_kept(a) != is_kept(b) {
            kept.push(a.lerp(b, beyond(a) / (beyond(a) - beyond(b))));
        }
    }
    kept
}

fn centroid(polygon: &[Point]) -> Point {
    let moment = |[a, b]: [Point; 2]| (a.to_vec2() + b.to_vec2()) * a.to_vec2().cross(b.to_vec2());
    (sides(polygon).map(moment).sum::<Vec2>() / (6.0 * area(polygon))).to_point()
}

/// Returns a window onto the pattern, at a position that `variant` picks.
pub fn patch(across: u32, down: u32, variant: u32) -> Mesh {
    let pattern = &*PATTERN;
    let mut stream = Digest(variant.into()).stream();
    let left = PERIOD + stream.below(PERIOD as usize) as i32;
    let top = PERIOD + stream.below(PERIOD as usize) as i32;
    // Corners are numbered as they are met, through a table with a spare period on each side. It
    // holds each number plus one, so that zero marks a corner that has not been met.
    let [columns, rows] = [across, down].map(|cells| cells as i32 / PERIOD + 5);
    let mut numbers = vec![0; (columns * rows) as usize * pattern.points.len()];
    let mut points = Vec::new();
    let mut corners = Vec::new();
    let mut cells = Vec::new();
    for y in top..top + down as i32 {
        for x in left..left + across as i32 {
            let (site, periods) = wrap(x, y);
            let (centre, cell_corners) = &pattern.cells[site];
            let first_corner = corners.len();
            for &(corner, further) in cell_corners {
                let periods = [periods[0] + further[0], periods[1] + further[1]];
                let block = (periods[1] * columns + periods[0]) as usize * pattern.points.len();
                let number = &mut numbers[block + corner as usize];
                if *number == 0 {
                    points.push(pattern.points[corner as usize] + offset(periods));
                    *number = points.len() as u32;
                }
                corners.push(*number - 1);
            }
            cells.push((*centre + offset(periods), first_corner..corners.len()));
        }
    }
    let mut tiler = Tiler::new(points);
    for (centre, range) in cells {
        tiler.cell(centre, &corners[range]);
    }
    tiler.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pattern_closes_on_itself() {
        // These follow from Euler's formula on a torus, with three cells at each corner.
        assert_eq!(PATTERN.points.len(), 2 * PATTERN.cells.len());
        assert_eq!(PATTERN.cells.iter().map(|cell| cell.1.len()).sum::<usize>(), 6 * 24 * 24);
    }
}
