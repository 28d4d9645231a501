//! Where a maze may start and finish: at the top and at the bottom, so that labels cost no width.

use std::ops::Range;

use super::Layout;
use crate::geometry::{
    Affine, Point, Rect, Segment, Vec2, bounds, crosses, distance, distance_squared_to, is_within,
    outward, sides,
};
use crate::puzzles::maze::v1::grid::Grid;
use crate::puzzles::maze::v1::mesh::{Edge, Mesh};
use crate::shape::region::Region;

/// A gate is made of whole edges, so those of a cut outline are at most this long.
const PIECE: f64 = 0.25;

#[derive(Clone, Debug)]
pub struct End {
    pub cell: u32,
    /// The edges of the outline that are left out. None are, for an end inside the maze.
    pub gate: Range<usize>,
}

/// The outline of a mesh, and the cells along it.
pub struct Rim {
    /// The outline's edges.
    pub outline: Vec<usize>,
    /// For each cell, whether it touches the outline.
    pub cells: Vec<bool>,
    /// Each of those cells with each of its edges, in order.
    walls: Vec<(u32, u32)>,
}

impl Rim {
    pub fn new(mesh: &Mesh) -> Self {
        let cells = mesh.rim();
        let mut outline = Vec::new();
        let mut walls = Vec::new();
        for (edge, number) in mesh.edges.iter().zip(0..) {
            outline.extend(edge.is_outline().then_some(number as usize));
            for cell in edge.cells {
                if cells.get(cell as usize) == Some(&true) {
                    walls.push((cell, number));
                }
            }
        }
        walls.sort_by_key(|(cell, _)| *cell);
        Self { outline, cells, walls }
    }

    fn walls(&self, cell: u32) -> impl Iterator<Item = usize> {
        let own = &self.walls[self.walls.partition_point(|wall| wall.0 < cell)..];
        own.iter().take_while(move |wall| wall.0 == cell).map(|wall| wall.1 as usize)
    }
}

/// What limits the ends on one side.
struct Wish<'a> {
    /// -1 for the top, 1 for the bottom.
    down: f64,
    /// A gate's middle lies in here.
    zone: Rect,
    /// The cosine of the most that a gate may lean.
    upright: f64,
    /// Tips of the shape, which a gate beside them would spoil.
    tips: &'a [Point],
    /// An outline that might stand in the way of the arrow and the label.
    region: Option<&'a Region>,
}

impl End {
    /// The segment that would close the gate.
    pub fn chord(&self, mesh: &Mesh) -> Option<Segment> {
        let edges = &mesh.edges[self.gate.clone()];
        Some([mesh.segment(edges.first()?)[0], mesh.segment(edges.last()?)[1]])
    }
}

/// Makes the outline's edges short, and lists them last.
pub fn divide_outline(mesh: &mut Mesh) {
    let outline: Vec<_> = mesh.edges.extract_if(.., |edge| edge.is_outline()).collect();
    for edge in outline {
        let [a, b] = mesh.segment(&edge);
        let count = (distance(a, b) / PIECE) as u32 + 1;
        let mut from = edge.ends[0];
        for step in 1..count {
            let to = mesh.points.len() as u32;
            mesh.points.push(a.lerp(b, f64::from(step) / f64::from(count)));
            mesh.edges.push(Edge::new([std::mem::replace(&mut from, to), to], edge.cells));
        }
        mesh.edges.push(Edge::new([from, edge.ends[1]], edge.cells));
    }
}

/// The possible ends at the top (`down` is -1) or the bottom (1) of a board with these bounds.
/// `cut` is the outline on the grid, and what put the shape there.
pub fn on_side(
    mesh: &Mesh,
    rim: &Rim,
    layout: &Layout,
    bounds: Rect,
    cut: Option<(&Region, Affine)>,
    down: f64,
) -> Option<Vec<End>> {
    let all = bounds.inflate(1.0, 1.0);
    let brim = |area: Rect, depth: f64| {
        let edge = if down < 0.0 { area.y0 } else { area.y1 };
        Rect { y0: edge - depth, y1: edge + depth, ..area }
    };
    let shaped = layout.shape.as_ref().zip(cut);
    let region = shaped.map(|(_, (region, _))| region);
    let tips = region.map_or_else(Vec::new, Region::tips);
    let side = |zone, upright| Wish { down, zone, upright, tips: &[], region };
    let wishes = match shaped.map(|(shape, (_, at))| (&shape.lettering, at)) {
        Some((Some(text), at)) => {
            let letter =
                at.transform_rect_bbox(text.ends[usize::from(down > 0.0)]).inflate(0.2, 0.2);
            vec![side(brim(letter, 0.8), 0.9), side(letter, 0.65), side(letter, 0.25)]
        }
        Some(_) => {
            let sparing = |upright| Wish { tips: &tips, ..side(all, upright) };
            vec![sparing(0.65), sparing(0.25), side(all, 0.25)]
        }
        None if layout.grid == Grid::Circle => vec![side(all, 0.65), side(all, 0.25)],
        None => {
            [0.65, 0.25].map(|upright| side(brim(bounds.inflate(1.0, 0.0), 0.16), upright)).into()
        }
    };
    wishes.iter().map(|side| gates(mesh, rim, layout.grid, side)).find(|ends| !ends.is_empty())
}

/// The best gate of each cell that can have one.
fn gates(mesh: &Mesh, rim: &Rim, grid: Grid, side: &Wish<'_>) -> Vec<End> {
    let faces = |chord: Segment| outward(chord).y * side.down;
    let mut offers = Vec::new();
    for (first, edge) in rim.outline.iter().map(|&first| (first, &mesh.edges[first])) {
        let from = mesh.segment(edge)[0];
        let centre = mesh.centres[edge.cells[0] as usize];
        // No gate that leans as little as allowed can begin with an edge that faces away.
        if faces(mesh.segment(edge)) < side.upright - 0.3 {
            continue;
        }
        let mut walked = 0.0;
        let mut reached = edge.ends[0];
        for (next, last) in mesh.edges[first..].iter().zip(first..) {
            let [a, to] = mesh.segment(next);
            walked += distance(a, to);
            let width = distance(from, to);
            let middle = from.midpoint(to);
            let runs_on = next.cells == edge.cells && next.ends[0] == reached;
            if !runs_on || walked > 1.1 * width + 0.02 || width > 1.8 {
                break;
            }
            reached = next.ends[1];
            if width >= 2.1 * grid.pencil()
                && side.zone.contains(middle)
                && faces([from, to]) >= side.upright
                && side.tips.iter().all(|&tip| distance_squared_to([from, to], tip) > 0.2)
            {
                let cost = (width - grid.corridor()).abs() + distance(centre, middle)
                    - 0.3 * faces([from, to]);
                offers.push((edge.cells[0], cost, first..last + 1, [from, to]));
            }
        }
    }
    offers.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let skyline: Vec<_> =
        side.region.iter().flat_map(|all| all.contours()).flat_map(|c| sides(c)).collect();
    let size = bounds(skyline.iter().map(|segment| segment[0])).size().max_side();
    let best = offers.chunk_by(|a, b| a.0 == b.0).filter_map(|own| {
        let cell = own[0].0;
        let (_, _, gate, chord) = own.iter().find(|(_, _, gate, [a, b])| {
            let way = [mesh.centres[cell as usize], a.midpoint(*b)];
            let mut walls = rim.walls(cell).filter(|wall| !gate.contains(wall));
            !walls.any(|wall| is_within(way, mesh.segment(&mesh.edges[wall]), grid.pencil()))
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
        let left = from.x.min(tail.x);
        let right = from.x.max(tail.x);
        let mut above =
            skyline.iter().filter(|[a, b]| a.x.max(b.x) >= left && a.x.min(b.x) <= right);
        !above.any(|&wall| rays.iter().any(|&ray| crosses(ray, wall)))
    })
}
