//! Cuts a tiling along an outline and keeps what lies inside.

use crate::geometry::{Point, Rect, Segment, bounds, crosses, distance, is_inward, sides};
use crate::maze::graph::{NONE, Sets};
use crate::maze::mesh::{Edge, Mesh};
use crate::maze::shape::region::Region;

/// Outlines are cut into pieces this short, so that a gate can be made of whole pieces.
const PIECE: f64 = 0.25;

pub struct Clipped {
    /// Cells that lie outside are still numbered, but have no edges.
    pub mesh: Mesh,
    /// For each cell, whether the outline runs along it.
    pub is_cut: Vec<bool>,
    /// How many contours lay wholly within one cell, and so were lost.
    pub swallowed: usize,
}

/// Where a piece of the outline passes over an edge.
#[derive(Clone, Copy)]
struct Crossing {
    edge: u32,
    piece: u32,
    /// How far along the edge, and along the piece.
    shares: [f64; 2],
    point: u32,
}

/// No corner of `region` may lie exactly on an edge, nor a point of `mesh` on its outline.
pub fn clip(mesh: &Mesh, region: &Region) -> Clipped {
    let (mut pieces, mut contours) = (Vec::new(), Vec::new());
    for contour in region.contours() {
        let first = pieces.len();
        for [a, b] in sides(contour) {
            let count = (distance(a, b) / PIECE).ceil() as u32;
            // Uneven steps, or the pieces of an outline that follows the grid would end on it.
            let at = |step| match step {
                0 => a,
                _ if step == count => b,
                _ => a.lerp(b, (f64::from(step) + 0.0137) / f64::from(count)),
            };
            pieces.extend((0..count).map(|step| [at(step), at(step + 1)]));
        }
        contours.push(first..pieces.len());
    }
    let mut points = mesh.points.clone();
    let mut crossings = crossings(mesh, &pieces, &mut points);
    let mut edges = inner_edges(mesh, &pieces, &crossings);
    crossings.sort_by(|a, b| a.piece.cmp(&b.piece).then(a.shares[1].total_cmp(&b.shares[1])));
    let mut swallowed = 0;
    for contour in contours {
        let [from, to] = [contour.start, contour.end]
            .map(|piece| crossings.partition_point(|crossing| (crossing.piece as usize) < piece));
        let own = &crossings[from..to];
        swallowed += usize::from(own.is_empty());
        for (at, crossing) in own.iter().enumerate() {
            let edge = &mesh.edges[crossing.edge as usize];
            let enters = is_inward(mesh.segment(edge), pieces[crossing.piece as usize][1]);
            let cells = [edge.cells[usize::from(!enters)], NONE];
            let next = own[(at + 1) % own.len()];
            let lap = if at + 1 == own.len() { contour.len() } else { 0 };
            let mut last = crossing.point;
            for piece in crossing.piece as usize..next.piece as usize + lap {
                points.push(pieces[contour.start + (piece - contour.start) % contour.len()][1]);
                edges.push(Edge::new([last, points.len() as u32 - 1], cells));
                last = points.len() as u32 - 1;
            }
            edges.push(Edge::new([last, next.point], cells));
        }
    }
    let mut mesh = Mesh { points, edges, centres: mesh.centres.clone() };
    let is_cut = separate_pieces(&mut mesh);
    Clipped { mesh, is_cut, swallowed }
}

/// All crossings, by edge and along it. Their points are added to `points`.
fn crossings(mesh: &Mesh, pieces: &[Segment], points: &mut Vec<Point>) -> Vec<Crossing> {
    // Each piece goes in the unit bucket of its first point; edges look a piece's length further.
    let area = bounds(pieces.iter().map(|piece| piece[0])).inflate(2.5, 2.5);
    let (columns, rows) = (area.width() as usize + 1, area.height() as usize + 1);
    let bucket = |x: f64, y: f64| {
        (
            ((x - area.x0) as u32 as usize).min(columns - 1),
            ((y - area.y0) as u32 as usize).min(rows - 1),
        )
    };
    let (mut last_in, mut earlier) = (vec![NONE; columns * rows], Vec::new());
    for (piece, number) in pieces.iter().zip(0..) {
        let (x, y) = bucket(piece[0].x, piece[0].y);
        earlier.push(std::mem::replace(&mut last_in[y * columns + x], number));
    }
    // A short edge with neither end in or beside a filled bucket cannot be crossed.
    let mut is_beside = vec![false; columns * rows];
    for filled in (0..columns * rows).filter(|&at| last_in[at] != NONE) {
        [filled - columns, filled, filled + columns]
            .into_iter()
            .for_each(|at| is_beside[at - 1..=at + 1].fill(true));
    }
    let buckets = mesh.points.iter().map(|point| bucket(point.x, point.y));
    let is_near: Vec<_> = buckets.map(|(x, y)| is_beside[y * columns + x]).collect();
    let mut found: Vec<Crossing> = Vec::new();
    for (edge, number) in mesh.edges.iter().zip(0..) {
        let [a, b] = mesh.segment(edge);
        if edge.ends.iter().all(|&end| !is_near[end as usize]) && (b - a).hypot2() < 2.2 {
            continue;
        }
        let near = Rect::from_points(a, b).inflate(1.1 * PIECE, 1.1 * PIECE);
        let ((left, top), (right, bottom)) = (bucket(near.x0, near.y0), bucket(near.x1, near.y1));
        let first = found.len();
        for y in top..=bottom {
            for &last in &last_in[y * columns + left..=y * columns + right] {
                let mut piece = last;
                while piece != NONE {
                    let [p, q] = pieces[piece as usize];
                    if crosses([a, b], [p, q]) {
                        let shares =
                            [q - p, b - a].map(|way| (p - a).cross(way) / (b - a).cross(q - p));
                        found.push(Crossing {
                            edge: number,
                            piece,
                            shares,
                            point: points.len() as u32,
                        });
                        points.push(a.lerp(b, shares[0]));
                    }
                    piece = earlier[piece as usize];
                }
            }
        }
        found[first..].sort_by(|a, b| a.shares[0].total_cmp(&b.shares[0]));
    }
    found
}

/// The tiling's edges, or their parts, that lie inside the outline.
fn inner_edges(mesh: &Mesh, pieces: &[Segment], crossings: &[Crossing]) -> Vec<Edge> {
    let crossed = || {
        let mut groups = crossings.chunk_by(|a, b| a.edge == b.edge).peekable();
        mesh.edges.iter().zip(0..).map(move |(edge, number)| {
            (edge, groups.next_if(|own| own[0].edge == number).unwrap_or_default())
        })
    };
    // Points joined by uncut edges lie on the same side.
    let mut same_side = Sets::new(mesh.points.len());
    for (edge, _) in crossed().filter(|(_, own)| own.is_empty()) {
        same_side.join(edge.ends[0], edge.ends[1]);
    }
    let mut is_inside = vec![false; mesh.points.len()];
    for own in crossings.chunk_by(|a, b| a.edge == b.edge) {
        let edge = &mesh.edges[own[0].edge as usize];
        for (end, nearest) in edge.ends.into_iter().zip([own.first(), own.last()]) {
            if let Some(crossing) = nearest {
                is_inside[same_side.root(end) as usize] =
                    is_inward(pieces[crossing.piece as usize], mesh.points[end as usize]);
            }
        }
    }
    let mut edges = Vec::with_capacity(mesh.edges.len() + 2 * pieces.len());
    for (edge, own) in crossed() {
        let (mut from, mut inside) =
            (edge.ends[0], is_inside[same_side.root(edge.ends[0]) as usize]);
        for to in own.iter().map(|crossing| crossing.point).chain([edge.ends[1]]) {
            if inside {
                edges.push(Edge { ends: [from, to], ..*edge });
            }
            (from, inside) = (to, !inside);
        }
    }
    edges
}

/// A cut cell may have fallen into several pieces. Gives each a number of its own.
fn separate_pieces(mesh: &mut Mesh) -> Vec<bool> {
    let mut is_cut = vec![false; mesh.centres.len()];
    for edge in mesh.edges.iter().filter(|edge| edge.is_outline()) {
        is_cut[edge.cells[0] as usize] = true;
    }
    // Each side of a cut cell: the cell, where the side begins, its edge and which face of it.
    let mut sides = Vec::new();
    for (number, edge) in mesh.edges.iter().enumerate() {
        let cut = (0..2).filter(|&face| is_cut.get(edge.cells[face] as usize) == Some(&true));
        sides.extend(cut.map(|face| (edge.cells[face], edge.ends[face], number, face)));
    }
    sides.sort_unstable();
    let mut done = vec![false; sides.len()];
    for first in 0..sides.len() {
        if done[first] {
            continue;
        }
        let (cell, piece) = (sides[first].0, mesh.centres.len() as u32);
        mesh.centres.push(mesh.centres[cell as usize]);
        is_cut.push(true);
        let mut next = Some(first);
        while let Some(at) = next.filter(|&at| !done[at]) {
            done[at] = true;
            let (_, _, edge, face) = sides[at];
            mesh.edges[edge].cells[face] = piece;
            let end = mesh.edges[edge].ends[1 - face];
            next = sides.binary_search_by_key(&(cell, end), |side| (side.0, side.1)).ok();
        }
    }
    is_cut
}
