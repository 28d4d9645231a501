//! A maze as lines, in cell units. The outline decides how much room its signs take.

mod lattice;
mod walls;

use std::sync::Arc;

use crate::draw::Path;
use crate::geometry::{Point, Rect, Segment, corners, distance, outward};
use crate::puzzles::maze::v1::Carving;
use crate::puzzles::maze::v1::board::{Board, Crossing, End};
use crate::puzzles::maze::v1::mesh::Mesh;
use walls::Pen;
pub use walls::trace;

/// How far the route reaches out of a gate, in corridors.
const LEAD: f64 = 0.5;
/// How far from a crossing's centre the lower route goes out of sight.
const DIP: f64 = 0.56;

/// The start or the finish of a maze.
#[derive(Clone, Copy, Debug)]
pub struct Terminus {
    pub centre: Point,
    /// The segment that would close its gate, running clockwise around the maze.
    pub gate: Option<Segment>,
    /// The distance from the centre to its cell's corners, if the end is inside the maze.
    pub room: f64,
}

#[derive(Debug)]
pub struct MazeDrawing {
    pub inner_walls: Arc<Path>,
    pub outer_wall: Arc<Path>,
    /// This runs from outside one gate to outside the other, and breaks under each crossing.
    pub route: Arc<Path>,
    /// The route's cells, if they draw a picture.
    pub shading: Option<Arc<Path>>,
    pub bounds: Rect,
    pub corridor: f64,
    pub start: Terminus,
    pub finish: Terminus,
    /// This is `None` unless the maze is a weave.
    pub crossings: Option<Vec<Crossing>>,
    pub is_shaped: bool,
}

/// Returns whether a wall stands on each edge.
pub fn walls(board: &Board, carving: &Carving) -> Vec<bool> {
    let edges = board.mesh.edges.iter();
    let mut walls: Vec<_> =
        edges.map(|edge| carving.open.get(edge.link as usize) != Some(&true)).collect();
    walls[board.starts[carving.ends[0]].gate.clone()].fill(false);
    walls[board.finishes[carving.ends[1]].gate.clone()].fill(false);
    walls
}

/// Returns the cells of a square maze's route, joined into runs along each row.
pub fn shading(board: &Board, carving: &Carving) -> Path {
    let mut cells = carving.route.clone();
    cells.sort_unstable();
    let centre = |cell: &u32| board.graph.centre(*cell);
    let mut path = Path::default();
    for run in cells.chunk_by(|a, b| a + 1 == *b && centre(a).y == centre(b).y) {
        let ends = Rect::from_points(centre(&run[0]), centre(&run[run.len() - 1]));
        path.add_polygon(&corners(ends.inflate(0.5, 0.5)));
    }
    path.shrunk()
}

impl Terminus {
    fn new(board: &Board, end: &End) -> Self {
        let mesh = &board.mesh;
        let centre = board.graph.centre(end.cell);
        let gate = end.chord(mesh);
        let mut room = 0.0;
        if gate.is_none()
            && let Some(edge) = mesh.edges.iter().find(|edge| edge.cells[0] == end.cell)
        {
            room = distance(centre, mesh.segment(edge)[0]);
        }
        Self { centre, gate, room }
    }
}

impl MazeDrawing {
    /// Returns the start's gate, and then the finish's if it has one.
    pub fn gates(&self) -> impl Iterator<Item = Segment> {
        [self.start.gate, self.finish.gate].into_iter().flatten()
    }

    pub fn new(board: &Board, carving: &Carving, walls: &[bool]) -> Self {
        let mesh = &board.mesh;
        let start = Terminus::new(board, &board.starts[carving.ends[0]]);
        let finish = Terminus::new(board, &board.finishes[carving.ends[1]]);
        let (outer, inner) = outer_and_inner_edges(mesh, walls);
        let inner_walls = if board.is_plain_square() {
            lattice::trace(mesh, board.bounds.width() as usize, &inner)
        } else {
            trace(mesh, &inner)
        };
        Self {
            inner_walls: inner_walls.into(),
            outer_wall: trace(mesh, &outer).into(),
            route: route(board, &carving.route, [start, finish]).into(),
            shading: None,
            bounds: board.bounds,
            corridor: board.grid.corridor(),
            start,
            finish,
            crossings: board.weave.as_ref().map(|weave| weave.crossings.clone()),
            is_shaped: board.is_shaped,
        }
    }
}

/// Returns the indices of the edges that have a wall: those on the outline, and those inside.
fn outer_and_inner_edges(mesh: &Mesh, walls: &[bool]) -> (Vec<u32>, Vec<u32>) {
    let mut outer = Vec::new();
    let mut inner = vec![0; walls.len()];
    let mut inner_count = 0;
    for ((edge, &stands), index) in mesh.edges.iter().zip(walls).zip(0..) {
        if !edge.is_outline() {
            // Whether a wall stands cannot be predicted, so this does not branch on it.
            inner[inner_count] = index;
            inner_count += usize::from(stands);
        } else if stands {
            outer.push(index);
        }
    }
    inner.truncate(inner_count);
    (outer, inner)
}

/// Returns the middle of a gate, and the point outside it that the route reaches.
fn way_through(board: &Board, gate: Segment) -> [Point; 2] {
    let middle = gate[0].midpoint(gate[1]);
    [middle, middle + outward(gate) * LEAD * board.grid.corridor()]
}

fn route(board: &Board, cells: &[u32], ends: [Terminus; 2]) -> Path {
    let graph = &board.graph;
    let [way_in, way_out] = ends.map(|end| end.gate.map(|gate| way_through(board, gate)));
    let is_under = |cell: u32| board.weave.as_ref().is_some_and(|weave| cell >= weave.first_under);
    let mut path = Path::default();
    let mut pen = Pen::new(&mut path, way_in.map_or(ends[0].centre, |[_, outside]| outside));
    if let Some([middle, _]) = way_in {
        pen.go(middle, false);
    }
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
        } else if !board.is_plain_square()
            && let Some(exit) = graph.exits(pair[0]).iter().find(|exit| exit.to == pair[1])
        {
            for point in board.way(pair[0], exit.link) {
                pen.go(point, false);
            }
        }
        pen.go(to, false);
    }
    for point in way_out.into_iter().flatten() {
        pen.go(point, false);
    }
    pen.flush();
    path.shrunk()
}
