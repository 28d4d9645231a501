//! Cuts a tiling along an outline and keeps what lies inside.

use crate::geometry::{Point, Segment, crosses, is_inward};
use crate::puzzles::maze::v1::graph::{NONE, Sets};
use crate::puzzles::maze::v1::mesh::{Edge, Faces, Mesh};
use crate::shape::region::Region;

pub struct Clipped {
    /// Cells that lie outside are still numbered, but have no edges.
    pub mesh: Mesh,
    /// The number of contours that lay wholly within one cell, and so were lost.
    pub lost_contours: usize,
}

/// A place where the outline crosses an edge.
struct Intersection {
    edge: u32,
    /// The position along the edge, from 0 to 1.
    share: f64,
    point: u32,
    /// Whether the edge passes from inside the outline to outside.
    leaves: bool,
}

/// A cursor that follows straight lines from cell to cell.
struct Walker<'a> {
    mesh: &'a Mesh,
    faces: &'a Faces,
    position: Point,
    cell: u32,
    /// The number of the last line that crossed each edge. No line may cross an edge twice.
    crossed_by: Vec<u32>,
    /// The number of the current line, counted from 1.
    line_number: u32,
}

impl<'a> Walker<'a> {
    /// Starts at the cell centre that is nearest to `point`.
    fn near(point: Point, mesh: &'a Mesh, faces: &'a Faces) -> Option<Self> {
        let gaps = mesh.centres.iter().map(|&centre| (centre - point).hypot2());
        let (_, cell) = gaps.zip(0..).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let position = mesh.centres[cell as usize];
        let crossed_by = vec![0; mesh.edges.len()];
        Some(Self { mesh, faces, position, cell, crossed_by, line_number: 0 })
    }

    /// Walks straight to `to`, and calls `on_exit` with each face by which it leaves a cell.
    /// Returns `None` if it walks off the tiling.
    fn walk_to(&mut self, to: Point, mut on_exit: impl FnMut(usize, Segment)) -> Option<()> {
        let line = [self.position, to];
        self.position = to;
        self.line_number += 1;
        while let Some(face) = self.first_exit(line) {
            on_exit(face, line);
            self.crossed_by[face / 2] = self.line_number;
            let beyond = self.mesh.edges[face / 2].cells[1 - face % 2];
            if beyond == NONE {
                return None;
            }
            self.cell = beyond;
        }
        Some(())
    }

    /// Returns the face by which `line` first leaves the current cell.
    fn first_exit(&self, line: Segment) -> Option<usize> {
        let exits = self.faces.of(self.cell).filter_map(|face| {
            let edge = self.mesh.segment(&self.mesh.edges[face / 2]);
            let is_exit = is_inward(edge, line[1]) == (face % 2 == 1)
                && crosses(edge, line)
                && self.crossed_by[face / 2] != self.line_number;
            is_exit.then(|| (share_until(line, edge), face))
        });
        exits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, face)| face)
    }
}

/// Returns how far along `[a, b]` the other segment crosses it, from 0 to 1.
fn share_until([a, b]: Segment, [p, q]: Segment) -> f64 {
    (p - a).cross(q - p) / (b - a).cross(q - p)
}

/// Returns `None` unless the tiling covers the region. No corner of `region` may lie exactly on an
/// edge, nor a point of `mesh` on its outline.
pub fn clip(mesh: &Mesh, faces: &Faces, region: &Region) -> Option<Clipped> {
    let mut walker = Walker::near(*region.contours().flatten().next()?, mesh, faces)?;
    let mut points = mesh.points.clone();
    let mut intersections = Vec::new();
    let mut outline = Vec::new();
    let mut lost_contours = 0;
    for contour in region.contours() {
        walker.walk_to(*contour.last()?, |_, _| {})?;
        // A stop is a point of the outline, with the cell that it is reached through.
        let mut stops = Vec::new();
        for &corner in contour {
            walker.walk_to(corner, |face, line| {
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
        // The contour starts where it enters a cell, because a gate needs each cell's edges to be
        // listed together.
        let Some(first) = stops.iter().position(|stop| stop.1 != stops[0].1) else {
            lost_contours += 1;
            continue;
        };
        stops.rotate_left(first);
        let previous_stops = stops[stops.len() - 1..].iter().chain(&stops);
        for (&(from, _), &(to, cell)) in previous_stops.zip(&stops) {
            outline.push(Edge::new([from, to], [cell, NONE]));
        }
    }
    intersections.sort_unstable_by(|a, b| {
        a.edge.cmp(&b.edge).then(a.share.total_cmp(&b.share)).then(a.point.cmp(&b.point))
    });
    let mut edges = inner_edges(mesh, &intersections);
    edges.append(&mut outline);
    Some(Clipped { mesh: Mesh { points, edges, centres: mesh.centres.clone() }, lost_contours })
}

/// Returns the tiling's edges, or their parts, that lie inside the outline. `intersections` must be
/// sorted by edge, and then along it.
fn inner_edges(mesh: &Mesh, intersections: &[Intersection]) -> Vec<Edge> {
    let by_edge = || intersections.chunk_by(|a, b| a.edge == b.edge);
    let mut is_crossed = vec![false; mesh.edges.len()];
    for intersection in intersections.iter() {
        is_crossed[intersection.edge as usize] = true;
    }
    let whole_edges = || {
        let edges = mesh.edges.iter().zip(&is_crossed);
        edges.filter(|(_, is_crossed)| !**is_crossed).map(|(edge, _)| edge)
    };
    // Points that are joined by whole edges lie on the same side of the outline.
    let mut same_side = Sets::new(mesh.points.len());
    for edge in whole_edges() {
        same_side.join(edge.ends[0], edge.ends[1]);
    }
    let mut is_inside = vec![false; mesh.points.len()];
    for on_edge in by_edge() {
        let [from, to] = mesh.edges[on_edge[0].edge as usize].ends.map(|end| same_side.root(end));
        is_inside[from as usize] = on_edge[0].leaves;
        is_inside[to as usize] = !on_edge[on_edge.len() - 1].leaves;
    }
    let mut edges = Vec::with_capacity(mesh.edges.len() + 6 * intersections.len());
    edges.extend(whole_edges().filter(|edge| is_inside[same_side.root(edge.ends[0]) as usize]));
    // The parts of a crossed edge lie inside and outside by turns.
    for on_edge in by_edge() {
        let edge = mesh.edges[on_edge[0].edge as usize];
        let mut from = edge.ends[0];
        let mut is_inside = on_edge[0].leaves;
        for to in on_edge.iter().map(|intersection| intersection.point).chain([edge.ends[1]]) {
            if is_inside {
                edges.push(Edge { ends: [from, to], ..edge });
            }
            from = to;
            is_inside = !is_inside;
        }
    }
    edges
}
