//! Crossings, where one passage runs under another. They are chosen before carving.

use super::doors::Doors;
use crate::geometry::{Point, Vec2};
use crate::puzzles::maze::v1::graph::{Exit, Graph, Sets};
use crate::puzzles::maze::v1::mesh::Mesh;
use crate::random::Digest;

#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub centre: Point,
    /// The way that the upper passage runs.
    pub over: Vec2,
}

/// The graph that algorithms carve, in which all that crossings join is one cell.
#[derive(Debug)]
pub struct Weave {
    pub crossings: Vec<Crossing>,
    /// Cells from this number on are the passages beneath.
    pub first_under: u32,
    /// The links that are open before carving.
    pub forced: Vec<u32>,
    pub graph: Graph,
    /// For each cell of the maze, its cell in `graph`.
    pub nodes: Vec<u32>,
}

const WAYS: [Vec2; 4] =
    [Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0)];

/// Splits some cells into an upper and a lower one.
pub fn weave(mesh: &mut Mesh, doors: &mut Doors, is_cut: &[bool], variant: u32) -> Weave {
    let flat = Graph::new(mesh.centres.clone(), doors.links.clone());
    let step = |cell: u32, way: usize| -> Option<Exit> {
        let mut exits = flat.exits(cell).iter().copied();
        exits.find(|exit| flat.heading(cell, exit.to).dot(WAYS[way % 4]) > 0.9)
    };
    let first_under = flat.cells() as u32;
    let mut stream = Digest(variant.into()).with(first_under.into()).stream();
    let mut order = Vec::from_iter(0..first_under);
    stream.shuffle(&mut order);
    let mut is_crossing = vec![false; flat.cells()];
    let mut joined = Sets::new(2 * flat.cells());
    let mut crossings = Vec::new();
    let mut forced = Vec::new();
    for &cell in order[..order.len() / 2 + 5.min(order.len() / 2)].iter() {
        let [Some(north), Some(east), Some(south), Some(west)] =
            [0, 1, 2, 3].map(|way| step(cell, way))
        else {
            continue;
        };
        let exits = [north, east, south, west];
        // A ring of plain cells keeps the maze connected around the crossing.
        let has_ring = (0..4).all(|way| {
            let corner = step(exits[way].to, way + 1).map(|exit| exit.to);
            corner == step(exits[(way + 1) % 4].to, way).map(|exit| exit.to)
                && corner.is_some_and(|corner| !is_crossing[corner as usize])
                && !is_crossing[exits[way].to as usize]
        });
        let [n, e, s, w] = exits.map(|exit| joined.root(exit.to));
        let would_loop = n == s || e == w || [n.min(s), n.max(s)] == [e.min(w), e.max(w)];
        if is_cut[cell as usize] || !has_ring || would_loop {
            continue;
        }
        is_crossing[cell as usize] = true;
        let over = stream.below(2);
        let under = mesh.centres.len() as u32;
        mesh.centres.push(flat.centre(cell));
        crossings.push(Crossing { centre: flat.centre(cell), over: WAYS[over] });
        for (way, exit) in exits.into_iter().enumerate() {
            let own = if way % 2 == over { cell } else { under };
            doors.links[exit.link as usize] =
                doors.links[exit.link as usize].map(|end| if end == cell { own } else { end });
            joined.join(own, exit.to);
            forced.push(exit.link);
        }
    }
    for edge in &mut mesh.edges {
        if let Some(link) = doors.links.get(edge.link as usize) {
            let kept = usize::from(!link.contains(&edge.cells[0]));
            edge.cells[1 - kept] = link[usize::from(link[0] == edge.cells[kept])];
        }
    }
    let mut nodes = Vec::new();
    let mut centres = Vec::new();
    for (cell, &centre) in (0..).zip(&mesh.centres) {
        let root = joined.root(cell);
        centres.extend((root == cell).then_some(centre));
        nodes.push(if root == cell { centres.len() as u32 - 1 } else { nodes[root as usize] });
    }
    let links = doors.links.iter().map(|link| link.map(|cell| nodes[cell as usize])).collect();
    Weave { crossings, first_under, forced, graph: Graph::new(centres, links), nodes }
}
