//! Tilings that repeat in rows and columns.

use crate::geometry::Point;
use crate::puzzles::maze::v1::graph::NONE;
use crate::puzzles::maze::v1::mesh::{Edge, Mesh, Tiler};

/// The height of an equilateral triangle with sides of one.
pub const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// Returns the column and the row of each place in a grid, in reading order.
fn places(across: u32, down: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..down).flat_map(move |y| (0..across).map(move |x| (x, y)))
}

fn middle(x: u32, y: u32) -> Point {
    Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

pub fn squares(across: u32, down: u32) -> Mesh {
    let mut points = Vec::with_capacity((across as usize + 1) * (down as usize + 1));
    for y in 0..=down {
        points.extend((0..across + 1).map(|x| Point::new(x.into(), y.into())));
    }
    // This lists the edges that a `Tiler` would find, in the same order, without its search.
    let mut edges = Vec::with_capacity(2 * points.len());
    let mut centres = Vec::with_capacity(points.len());
    let point = |x, y| y * (across + 1) + x;
    for y in 0..down {
        for x in 0..across {
            let cell = y * across + x;
            let right = if x + 1 < across { cell + 1 } else { NONE };
            let below = if y + 1 < down { cell + across } else { NONE };
            if y == 0 {
                edges.push(Edge::new([point(x, y), point(x + 1, y)], [cell, NONE]));
            }
            edges.extend([
                Edge::new([point(x + 1, y), point(x + 1, y + 1)], [cell, right]),
                Edge::new([point(x + 1, y + 1), point(x, y + 1)], [cell, below]),
            ]);
            if x == 0 {
                edges.push(Edge::new([point(x, y + 1), point(x, y)], [cell, NONE]));
            }
        }
        centres.extend((0..across).map(|x| middle(x, y)));
    }
    Mesh { points, edges, centres }
}

/// Makes hexagons with a corner at the top. Their corners lie on zigzags between the rows.
pub fn hexagons(across: u32, down: u32) -> Mesh {
    let columns = 2 * across + 2;
    let corner = |(x, y): (u32, u32)| {
        let dip = if (x + y).is_multiple_of(2) { ROW_HEIGHT / 3.0 } else { 0.0 };
        Point::new(f64::from(x) / 2.0, f64::from(y) * ROW_HEIGHT + dip)
    };
    let mut tiler = Tiler::new(places(columns, down + 1).map(corner).collect());
    for (x, y) in places(across, down) {
        let left = 2 * x + y % 2;
        let top = y * columns + left;
        let bottom = (y + 1) * columns + left;
        let centre = Point::new(f64::from(left + 1) / 2.0, (f64::from(y) + 2.0 / 3.0) * ROW_HEIGHT);
        tiler.cell(centre, &[top, top + 1, top + 2, bottom + 2, bottom + 1, bottom]);
    }
    tiler.finish()
}

pub fn triangles(across: u32, down: u32) -> Mesh {
    let corner = |(x, y): (u32, u32)| Point::new(f64::from(x) / 2.0, f64::from(y) * ROW_HEIGHT);
    let mut tiler = Tiler::new(places(across + 2, down + 1).map(corner).collect());
    let point = |x, y| y * (across + 2) + x;
    for (x, y) in places(across, down) {
        let (depth, corners) = if (x + y).is_multiple_of(2) {
            (2.0 / 3.0, [point(x + 1, y), point(x + 2, y + 1), point(x, y + 1)])
        } else {
            (1.0 / 3.0, [point(x, y), point(x + 2, y), point(x + 1, y + 1)])
        };
        tiler.cell(
            Point::new(f64::from(x + 1) / 2.0, (f64::from(y) + depth) * ROW_HEIGHT),
            &corners,
        );
    }
    tiler.finish()
}

/// Makes regular octagons, with a small square wherever four of them meet.
pub fn octagons(across: u32, down: u32) -> Mesh {
    /// The length that is cut off each corner of a unit square to leave a regular octagon.
    const CUT: f64 = 1.0 - std::f64::consts::FRAC_1_SQRT_2;
    let around = |(x, y): (u32, u32)| {
        [(0.0, -CUT), (CUT, 0.0), (0.0, CUT), (-CUT, 0.0)]
            .map(|(dx, dy)| Point::new(f64::from(x) + dx, f64::from(y) + dy))
    };
    let mut tiler = Tiler::new(places(across + 1, down + 1).flat_map(around).collect());
    // The corners of each small square run clockwise from its top.
    let square = |x, y| [0, 1, 2, 3].map(|corner| 4 * (y * (across + 1) + x) + corner);
    for (x, y) in places(across, down) {
        let [nw, ne] = [square(x, y), square(x + 1, y)];
        let [sw, se] = [square(x, y + 1), square(x + 1, y + 1)];
        tiler.cell(middle(x, y), &[nw[1], ne[3], ne[2], se[0], se[3], sw[1], sw[0], nw[2]]);
        if x > 0 && y > 0 {
            tiler.cell(Point::new(x.into(), y.into()), &nw);
        }
    }
    tiler.finish()
}
