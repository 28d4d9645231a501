//! Where a maze may start and finish: at the top and at the bottom, so that labels cost no width.

use std::ops::Range;

use crate::geometry::{
    Point, Rect, Segment, Vec2, bounds, crosses, distance, is_within, outward, sides,
};
use crate::maze::grid::Grid;
use crate::maze::mesh::Mesh;
use crate::maze::shape::region::Region;

#[derive(Clone, Debug)]
pub struct End {
    pub cell: u32,
    /// The edges of the outline that are left out. None are, for an end inside the maze.
    pub gate: Range<usize>,
}

/// What limits the ends on one side.
pub struct Side<'a> {
    /// -1 for the top, 1 for the bottom.
    pub down: f64,
    /// A gate's middle lies in here.
    pub zone: Rect,
    /// The cosine of the most that a gate may lean.
    pub upright: f64,
    /// An outline that might stand in the way of the arrow and the label.
    pub region: Option<&'a Region>,
}

impl End {
    /// The segment that would close the gate.
    pub fn chord(&self, mesh: &Mesh) -> Option<Segment> {
        let edges = &mesh.edges[self.gate.clone()];
        Some([mesh.segment(edges.first()?)[0], mesh.segment(edges.last()?)[1]])
    }
}

/// The best gate of each cell that can have one. `outline` lists the outline's edges.
pub fn gates(mesh: &Mesh, outline: &[usize], grid: Grid, side: &Side<'_>) -> Vec<End> {
    let faces = |chord: Segment| outward(chord).y * side.down;
    let mut offers = Vec::new();
    for (first, edge) in outline.iter().map(|&first| (first, &mesh.edges[first])) {
        let (from, centre) = (mesh.segment(edge)[0], mesh.centres[edge.cells[0] as usize]);
        // No gate that leans as little as allowed can begin with an edge that faces away.
        if faces(mesh.segment(edge)) < side.upright - 0.3 {
            continue;
        }
        let (mut walked, mut reached) = (0.0, edge.ends[0]);
        for (next, last) in mesh.edges[first..].iter().zip(first..) {
            let [a, to] = mesh.segment(next);
            walked += distance(a, to);
            let (width, middle) = (distance(from, to), from.midpoint(to));
            let runs_on = next.cells == edge.cells && next.ends[0] == reached;
            if !runs_on || walked > 1.1 * width + 0.02 || width > 1.8 {
                break;
            }
            reached = next.ends[1];
            if width >= 2.1 * grid.pencil()
                && side.zone.contains(middle)
                && faces([from, to]) >= side.upright
            {
                let cost = (width - grid.corridor()).abs() + distance(centre, middle)
                    - 0.3 * faces([from, to]);
                offers.push((edge.cells[0], cost, first..last + 1, [from, to]));
            }
        }
    }
    offers.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut is_offered = vec![false; mesh.centres.len()];
    offers.iter().for_each(|offer| is_offered[offer.0 as usize] = true);
    let mut walls: Vec<(u32, usize)> = Vec::new();
    for (number, edge) in mesh.edges.iter().enumerate() {
        let cells =
            edge.cells.into_iter().filter(|&cell| is_offered.get(cell as usize) == Some(&true));
        walls.extend(cells.map(|cell| (cell, number)));
    }
    walls.sort_unstable();
    let skyline: Vec<_> =
        side.region.iter().flat_map(|all| all.contours()).flat_map(|c| sides(c)).collect();
    let size = bounds(skyline.iter().map(|segment| segment[0])).size().max_side();
    let best = offers.chunk_by(|a, b| a.0 == b.0).filter_map(|own| {
        let cell = own[0].0;
        let walls = &walls[walls.partition_point(|wall| wall.0 < cell)..];
        let (_, _, gate, chord) = own.iter().find(|(_, _, gate, [a, b])| {
            let way = [mesh.centres[cell as usize], a.midpoint(*b)];
            let mut walls =
                walls.iter().take_while(|w| w.0 == cell).filter(|w| !gate.contains(&w.1));
            !walls.any(|wall| is_within(way, mesh.segment(&mesh.edges[wall.1]), grid.pencil()))
        })?;
        sees_sky(*chord, side.down, &skyline, size).then(|| End { cell, gate: gate.clone() })
    });
    best.collect()
}

/// Whether an arrow fits in front of the gate, with nothing above or below it.
fn sees_sky([a, b]: Segment, down: f64, skyline: &[Segment], size: f64) -> bool {
    let out = outward([a, b]);
    [0.1, 0.9].into_iter().all(|share| {
        let from = a.lerp(b, share) + out * 0.25;
        let tail: Point = from + out * (0.05 * size).max(1.0);
        let rays = [[from, tail], [tail, tail + Vec2::new(0.0, 2.0 * down * size)]];
        let (left, right) = (from.x.min(tail.x), from.x.max(tail.x));
        let mut above =
            skyline.iter().filter(|[a, b]| a.x.max(b.x) >= left && a.x.min(b.x) <= right);
        !above.any(|&wall| rays.iter().any(|&ray| crosses(ray, wall)))
    })
}
