//! A proven maze as lines, in cell units. It is all that pages see of a maze's geometry.

use std::sync::Arc;

use super::board::{Board, Crossing, End};
use super::search::Carving;
use super::walls::{Pen, trace};
use crate::draw::Path;
use crate::geometry::{Point, Rect, Segment, distance, outward};

/// How far the route reaches out of a gate, in corridors.
const LEAD: f64 = 0.5;
/// How far from a crossing's centre the lower route goes out of sight.
const DIP: f64 = 0.56;

#[derive(Clone, Copy, Debug)]
pub struct Terminus {
    pub centre: Point,
    /// The segment that would close its gate, running clockwise around the maze.
    pub gate: Option<Segment>,
    /// How far its cell's nearest corner is.
    pub room: f64,
}

#[derive(Debug)]
pub struct Figure {
    pub inner_walls: Arc<Path>,
    pub outer_wall: Arc<Path>,
    /// From outside one gate to outside the other, broken where it runs under a crossing.
    pub route: Arc<Path>,
    pub bounds: Rect,
    pub corridor: f64,
    pub start: Terminus,
    pub finish: Terminus,
    /// `None` unless this is a weave.
    pub crossings: Option<Vec<Crossing>>,
    pub is_shaped: bool,
}

/// For each edge, whether a wall stands on it.
pub fn walls(board: &Board, carving: &Carving) -> Vec<bool> {
    let edges = board.mesh.edges.iter();
    let mut walls: Vec<_> =
        edges.map(|edge| carving.open.get(edge.link as usize) != Some(&true)).collect();
    walls[board.starts[carving.ends[0]].gate.clone()].fill(false);
    walls[board.finishes[carving.ends[1]].gate.clone()].fill(false);
    walls
}

impl Figure {
    pub(super) fn new(board: &Board, carving: &Carving, walls: &[bool]) -> Self {
        let mesh = &board.mesh;
        let terminus = |end: &End| {
            let (centre, gate) = (board.graph.centre(end.cell), end.chord(mesh));
            let edge = gate
                .is_none()
                .then(|| mesh.edges.iter().find(|edge| edge.cells[0] == end.cell))
                .flatten();
            Terminus {
                centre,
                gate,
                room: edge.map_or(0.0, |edge| distance(centre, mesh.segment(edge)[0])),
            }
        };
        let start = terminus(&board.starts[carving.ends[0]]);
        let finish = terminus(&board.finishes[carving.ends[1]]);
        let (mut outer, mut inner, mut count) = (Vec::new(), vec![0; walls.len()], 0);
        for ((edge, &stands), number) in mesh.edges.iter().zip(walls).zip(0..) {
            if edge.is_outline() {
                outer.extend(stands.then_some(number));
            } else {
                // Whether a wall stands cannot be predicted, so this does not branch on it.
                inner[count] = number;
                count += usize::from(stands);
            }
        }
        Self {
            inner_walls: trace(mesh, &inner[..count]).into(),
            outer_wall: trace(mesh, &outer).into(),
            route: route(board, &carving.route, [start, finish]).into(),
            bounds: board.bounds,
            corridor: board.grid.corridor(),
            start,
            finish,
            crossings: board.weave.as_ref().map(|weave| weave.crossings.clone()),
            is_shaped: board.is_shaped,
        }
    }
}

fn route(board: &Board, cells: &[u32], ends: [Terminus; 2]) -> Path {
    let graph = &board.graph;
    let [way_in, way_out] = ends.map(|end| {
        end.gate.map(|[a, b]| {
            [a.midpoint(b), a.midpoint(b) + outward([a, b]) * LEAD * board.grid.corridor()]
        })
    });
    let is_under = |cell: u32| board.weave.as_ref().is_some_and(|weave| cell >= weave.first_under);
    let mut path = Path::default();
    let mut pen = Pen::new(&mut path, way_in.map_or(ends[0].centre, |way| way[1]));
    way_in.iter().for_each(|way| pen.go(way[0], false));
    pen.go(ends[0].centre, false);
    for pair in cells.windows(2) {
        let [from, to] = [graph.centre(pair[0]), graph.centre(pair[1])];
        if is_under(pair[1]) {
            pen.go(to.lerp(from, DIP / distance(from, to)), false);
            pen.flush();
            continue;
        }
        if is_under(pair[0]) {
            pen = Pen::new(&mut path, from.lerp(to, DIP / distance(from, to)));
        } else if let Some(exit) = graph.exits(pair[0]).iter().find(|exit| exit.to == pair[1]) {
            board.way(pair[0], exit.link).for_each(|point| pen.go(point, false));
        }
        pen.go(to, false);
    }
    way_out.into_iter().flatten().for_each(|point| pen.go(point, false));
    pen.flush();
    path.shrunk()
}
