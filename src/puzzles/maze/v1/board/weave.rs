//! Crossings, where one passage runs under another. They are chosen before carving.

use super::doors::Doors;
use crate::geometry::{Point, Vec2};
use crate::puzzles::maze::v1::graph::{Exit, Graph, Sets};
use crate::puzzles::maze::v1::mesh::Mesh;
use crate::random::Digest;

#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub centre: Point,
    /// The direction in which the upper passage runs.
    pub over: Vec2,
}

/// A board's crossings, and the graph that is left to carve.
#[derive(Debug)]
pub struct Weave {
    pub crossings: Vec<Crossing>,
    /// Cells from this number on are the passages beneath.
    pub first_under: u32,
    /// The links that are open before carving, four to each crossing.
    pub forced: Vec<u32>,
    /// The graph that algorithms carve. Cells that crossings join are a single cell in it.
    pub graph: Graph,
    /// The number in `graph` of each cell of the maze.
    pub nodes: Vec<u32>,
}

/// North, east, south and west.
const DIRECTIONS: [Vec2; 4] =
    [Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0)];

/// Splits some cells into an upper and a lower one.
pub fn weave(mesh: &mut Mesh, doors: &mut Doors, is_cut: &[bool], variant: u32) -> Weave {
    let flat = Graph::new(mesh.centres.clone(), doors.links.clone());
    let first_under = flat.cells() as u32;
    let mut stream = Digest(variant.into()).with(first_under.into()).stream();
    let mut candidates = Vec::from_iter(0..first_under);
    stream.shuffle(&mut candidates);
    // Half of the cells are tried, and up to five more.
    let half = candidates.len() / 2;
    candidates.truncate(half + half.min(5));
    let mut is_crossing = vec![false; flat.cells()];
    let mut joined = Sets::new(2 * flat.cells());
    let mut crossings = Vec::new();
    let mut forced = Vec::new();
    for cell in candidates {
        let [Some(north), Some(east), Some(south), Some(west)] =
            [0, 1, 2, 3].map(|direction| exit_toward(&flat, cell, direction))
        else {
            continue;
        };
        let exits = [north, east, south, west];
        if is_cut[cell as usize]
            || !has_plain_ring(&flat, exits, &is_crossing)
            || would_make_loop(exits, &mut joined)
        {
            continue;
        }
        is_crossing[cell as usize] = true;
        let over = stream.below(2);
        let under = mesh.centres.len() as u32;
        mesh.centres.push(flat.centre(cell));
        crossings.push(Crossing { centre: flat.centre(cell), over: DIRECTIONS[over] });
        for (direction, exit) in exits.into_iter().enumerate() {
            let passage = if direction % 2 == over { cell } else { under };
            let link = &mut doors.links[exit.link as usize];
            *link = link.map(|end| if end == cell { passage } else { end });
            joined.join(passage, exit.to);
            forced.push(exit.link);
        }
    }
    match_edges_to_links(mesh, doors);
    let (graph, nodes) = contract(mesh, doors, &mut joined);
    Weave { crossings, first_under, forced, graph, nodes }
}

/// Returns the exit of `cell` in one of `DIRECTIONS`, whose index wraps around.
fn exit_toward(graph: &Graph, cell: u32, direction: usize) -> Option<Exit> {
    let mut exits = graph.exits(cell).iter().copied();
    exits.find(|exit| graph.heading(cell, exit.to).dot(DIRECTIONS[direction % 4]) > 0.9)
}

/// Returns whether the eight cells around the one with these exits are linked in a ring, and none
/// is a crossing. Such a ring keeps the maze connected around a crossing.
fn has_plain_ring(graph: &Graph, exits: [Exit; 4], is_crossing: &[bool]) -> bool {
    let neighbour = |cell, direction| exit_toward(graph, cell, direction).map(|exit| exit.to);
    (0..4).all(|direction| {
        let side = exits[direction].to;
        let next_side = exits[(direction + 1) % 4].to;
        let corner = neighbour(side, direction + 1);
        corner == neighbour(next_side, direction)
            && corner.is_some_and(|corner| !is_crossing[corner as usize])
            && !is_crossing[side as usize]
    })
}

/// Returns whether the two passages of a crossing with these exits would close a loop.
fn would_make_loop(exits: [Exit; 4], joined: &mut Sets) -> bool {
    let [north, east, south, west] = exits.map(|exit| joined.root(exit.to));
    let join_the_same_parts = (north, south) == (east, west) || (north, south) == (west, east);
    north == south || east == west || join_the_same_parts
}

/// Gives each edge the same two cells as its link, which may have been moved to a lower passage.
fn match_edges_to_links(mesh: &mut Mesh, doors: &Doors) {
    for edge in &mut mesh.edges {
        if let Some(link) = doors.links.get(edge.link as usize) {
            let kept = if link.contains(&edge.cells[0]) { 0 } else { 1 };
            edge.cells[1 - kept] = if link[0] == edge.cells[kept] { link[1] } else { link[0] };
        }
    }
}

/// Makes a graph with one cell for each set of joined cells. Returns it with the number that each
/// cell of the mesh has in it.
fn contract(mesh: &Mesh, doors: &Doors, joined: &mut Sets) -> (Graph, Vec<u32>) {
    let mut nodes = Vec::new();
    let mut centres = Vec::new();
    for (cell, &centre) in (0..).zip(&mesh.centres) {
        // A root is the least of its set, so it is numbered before the other members.
        let root = joined.root(cell);
        if root == cell {
            nodes.push(centres.len() as u32);
            centres.push(centre);
        } else {
            nodes.push(nodes[root as usize]);
        }
    }
    let links = doors.links.iter().map(|link| link.map(|cell| nodes[cell as usize])).collect();
    (Graph::new(centres, links), nodes)
}
