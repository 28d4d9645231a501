//! Cuts a tiling along an outline and keeps what lies inside.

use crate::geometry::{Point, Segment, crosses, is_inward};
use crate::puzzles::maze::v1::graph::{NONE, Sets};
use crate::puzzles::maze::v1::mesh::{Edge, Faces, Mesh};
use crate::shape::region::Region;

pub struct Clipped {
    /// Cells that lie outside are still numbered, but have no edges.
    pub mesh: Mesh,
    /// How many contours lay wholly within one cell, and so were lost.
    pub swallowed: usize,
}

/// Where the outline passes over an edge.
struct Intersection {
    edge: u32,
    /// How far along the edge.
    share: f64,
    point: u32,
    /// Whether the edge passes from inside the outline to outside.
    leaves: bool,
}

/// Follows straight lines from cell to cell.
struct Walker<'a> {
    mesh: &'a Mesh,
    faces: &'a Faces,
    at: Point,
    cell: u32,
    /// For each edge the last line that crossed it, counted from 1. None crosses it twice.
    crossed_by: Vec<u32>,
    lines: u32,
}

impl<'a> Walker<'a> {
    fn near(point: Point, mesh: &'a Mesh, faces: &'a Faces) -> Option<Self> {
        let gaps = mesh.centres.iter().map(|&centre| (centre - point).hypot2());
        let (_, cell) = gaps.zip(0..).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let at = mesh.centres[cell as usize];
        let crossed_by = vec![0; mesh.edges.len()];
        Some(Self { mesh, faces, at, cell, crossed_by, lines: 0 })
    }

    /// Tells `cross` each face that it leaves a cell by. `None` if it walks off the tiling.
    fn go(&mut self, to: Point, mut cross: impl FnMut(usize, Segment)) -> Option<()> {
        let line = [std::mem::replace(&mut self.at, to), to];
        self.lines += 1;
        loop {
            let exits = self.faces.of(self.cell).filter_map(|face| {
                let edge = self.mesh.segment(&self.mesh.edges[face / 2]);
                let is_exit = is_inward(edge, to) == (face % 2 == 1)
                    && crosses(edge, line)
                    && self.crossed_by[face / 2] != self.lines;
                is_exit.then(|| (share_until(line, edge), face))
            });
            let Some((_, face)) = exits.min_by(|a, b| a.0.total_cmp(&b.0)) else { return Some(()) };
            cross(face, line);
            self.crossed_by[face / 2] = self.lines;
            self.cell =
                Some(self.mesh.edges[face / 2].cells[1 - face % 2]).filter(|&c| c != NONE)?;
        }
    }
}

/// How far along `[a, b]` the other segment crosses it.
fn share_until([a, b]: Segment, [p, q]: Segment) -> f64 {
    (p - a).cross(q - p) / (b - a).cross(q - p)
}

/// `None` unless the tiling covers the region. No corner of `region` may lie exactly on an edge,
/// nor a point of `mesh` on its outline.
pub fn clip(mesh: &Mesh, faces: &Faces, region: &Region) -> Option<Clipped> {
    let mut walker = Walker::near(*region.contours().flatten().next()?, mesh, faces)?;
    let mut points = mesh.points.clone();
    let mut intersections = Vec::new();
    let mut outline = Vec::new();
    let mut swallowed = 0;
    for contour in region.contours() {
        walker.go(*contour.last()?, |_, _| {})?;
        // Each point of the outline, with the cell that it is reached through.
        let mut stops = Vec::new();
        for &corner in contour {
            walker.go(corner, |face, line| {
                let edge = &mesh.edges[face / 2];
                let ends = mesh.segment(edge);
                let point = points.len() as u32;
                let share = share_until(ends, line);
                let leaves = is_inward(line, ends[0]);
                intersections.push(Intersection { edge: (face / 2) as u32, share, point, leaves });
                stops.push((point, edge.cells[face % 2]));
                points.push(ends[0].lerp(ends[1], share));
            })?;
            stops.push((points.len() as u32, walker.cell));
            points.push(corner);
        }
        // Beginning where a cell does keeps each cell's stretch together, as a gate needs it.
        let Some(first) = stops.iter().position(|stop| stop.1 != stops[0].1) else {
            swallowed += 1;
            continue;
        };
        stops.rotate_left(first);
        let froms = stops[stops.len() - 1..].iter().chain(&stops);
        outline.extend(froms.zip(&stops).map(|(from, to)| Edge::new([from.0, to.0], [to.1, NONE])));
    }
    intersections.sort_unstable_by(|a, b| {
        a.edge.cmp(&b.edge).then(a.share.total_cmp(&b.share)).then(a.point.cmp(&b.point))
    });
    let mut edges = inner_edges(mesh, &intersections);
    edges.append(&mut outline);
    Some(Clipped { mesh: Mesh { points, edges, centres: mesh.centres.clone() }, swallowed })
}

/// The tiling's edges, or their parts, that lie inside the outline.
fn inner_edges(mesh: &Mesh, intersections: &[Intersection]) -> Vec<Edge> {
    let by_edge = || intersections.chunk_by(|a, b| a.edge == b.edge);
    let mut is_crossed = vec![false; mesh.edges.len()];
    for intersection in intersections.iter() {
        is_crossed[intersection.edge as usize] = true;
    }
    let whole = || mesh.edges.iter().zip(&is_crossed).filter(|(_, is)| !**is).map(|(edge, _)| edge);
    // Points joined by whole edges lie on the same side.
    let mut same_side = Sets::new(mesh.points.len());
    for edge in whole() {
        same_side.join(edge.ends[0], edge.ends[1]);
    }
    let mut is_inside = vec![false; mesh.points.len()];
    for own in by_edge() {
        let [from, to] = mesh.edges[own[0].edge as usize].ends.map(|end| same_side.root(end));
        is_inside[from as usize] = own[0].leaves;
        is_inside[to as usize] = !own[own.len() - 1].leaves;
    }
    let mut edges = Vec::with_capacity(mesh.edges.len() + 6 * intersections.len());
    edges.extend(whole().filter(|edge| is_inside[same_side.root(edge.ends[0]) as usize]));
    for own in by_edge() {
        let edge = mesh.edges[own[0].edge as usize];
        let mut from = edge.ends[0];
        let mut is_inside = own[0].leaves;
        for to in own.iter().map(|intersection| intersection.point).chain([edge.ends[1]]) {
            edges.extend(is_inside.then_some(Edge { ends: [from, to], ..edge }));
            (from, is_inside) = (to, !is_inside);
        }
    }
    edges
}
