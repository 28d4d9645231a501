//! Rings of cells about the origin. Cell 0 is the hub.

use std::f64::consts::TAU;

use crate::geometry::{Point, Size, direction};
use crate::puzzles::maze::v1::mesh::{Mesh, Tiler};

/// The radius of the smallest hub, in cell units.
pub const MIN_HUB_RADIUS: f64 = 0.8;
/// A ring whose cells would be at least this wide, in cell units, gets twice as many.
const SPLIT_WIDTH: f64 = 1.5;

/// Returns the hub's radius and the number of rings. The hub grows with the maze, to hold its
/// label.
fn layout(across: u32) -> (f64, u32) {
    let rings = (across.saturating_sub((across / 7).max(2)) / 2).max(1);
    ((f64::from(across) / 2.0 - f64::from(rings)).max(MIN_HUB_RADIUS), rings)
}

pub fn diameter(across: u32) -> f64 {
    let (hub, rings) = layout(across);
    2.0 * (hub + f64::from(rings))
}

pub fn disc(across: u32) -> Mesh {
    let (hub, count) = layout(across);
    rings(hub, count, Size::new(f64::MAX, f64::MAX))
}

/// Makes `count` rings around a hub of radius `hub`. It keeps only the cells whose centres lie
/// within `reach` of the origin, across and down.
pub fn rings(hub: f64, count: u32, reach: Size) -> Mesh {
    let radius = |ring: usize| hub + ring as f64;
    let count = count as usize;
    // The last entry is for the circle outside the last ring.
    let mut cells_in_ring = vec![2 * (TAU * hub / 1.6) as u32];
    for ring in 1..=count {
        let inner = cells_in_ring[ring - 1];
        let splits = ring < count && TAU * radius(ring) / f64::from(inner) >= SPLIT_WIDTH;
        cells_in_ring.push(if splits { 2 * inner } else { inner });
    }
    // `circles` holds each circle's first point and its number of points. Shapes are cut along the
    // chords between the points, so there are enough to keep the chords within 0.02 of the arc.
    let mut points = Vec::new();
    let mut circles = Vec::new();
    for (ring, &cells) in cells_in_ring.iter().enumerate() {
        let arc = TAU * radius(ring) / f64::from(cells);
        let steps = cells * (arc / (0.16 * radius(ring)).sqrt()).ceil() as u32;
        circles.push((points.len() as u32, steps));
        let turns = (0..steps).map(|step| f64::from(step) / f64::from(steps));
        points.extend(turns.map(|turns| Point::ZERO + direction(turns) * radius(ring)));
    }
    let mut tiler = Tiler::new(points);
    tiler.cell(Point::ZERO, &Vec::from_iter(0..circles[0].1));
    let mut corners = Vec::new();
    for (ring, &cells) in cells_in_ring[..count].iter().enumerate() {
        for cell in 0..cells {
            let turns = (f64::from(cell) + 0.5) / f64::from(cells);
            let centre = Point::ZERO + direction(turns) * (radius(ring) + 0.5);
            if centre.x.abs() > reach.width || centre.y.abs() > reach.height {
                continue;
            }
            let arc = |(first, steps): (u32, u32)| {
                let per_cell = steps / cells;
                (cell * per_cell..=(cell + 1) * per_cell).map(move |step| first + step % steps)
            };
            corners.clear();
            corners.extend(arc(circles[ring + 1]).chain(arc(circles[ring]).rev()));
            tiler.cell(centre, &corners);
        }
    }
    let mut mesh = tiler.finish();
    // An edge is an arc if both of its ends are equally far from the origin.
    for edge in &mut mesh.edges {
        let [from, to] = edge.ends.map(|end| mesh.points[end as usize].to_vec2().hypot2());
        edge.is_arc = (from - to).abs() < 0.5;
    }
    mesh
}
