//! Finds where a maze may start and finish. The ends are at the top and at the bottom, so that
//! their labels cost no width.

use std::ops::Range;

use super::Layout;
use crate::geometry::{
    Affine, Point, Rect, Segment, Vec2, bounds, crosses, distance, distance_squared_to, is_within,
    outward, sides,
};
use crate::puzzles::maze::v1::grid::Grid;
use crate::puzzles::maze::v1::mesh::{Edge, Mesh};
use crate::shape::region::Region;

/// The value of `down` for the top of a board.
pub const TOP: f64 = -1.0;
/// The value of `down` for the bottom of a board.
pub const BOTTOM: f64 = 1.0;

/// The longest edge of a cut outline, in cell units. It is short because a gate is made of whole
/// edges.
const MAX_EDGE_LENGTH: f64 = 0.25;
/// The narrowest gate, in pencil radii.
const MIN_GATE_WIDTH: f64 = 2.1;
/// The widest gate, in cell units.
const MAX_GATE_WIDTH: f64 = 1.8;
/// The square of the distance that a gate keeps from a tip of the shape, in cell units.
const TIP_CLEARANCE_SQUARED: f64 = 0.2;

// These limit how far a gate may lean from facing straight up or down. Each is the angle's cosine.
const SLIGHT_LEAN: f64 = 0.9;
const MODERATE_LEAN: f64 = 0.65;
const STEEP_LEAN: f64 = 0.25;

/// A possible start or finish.
#[derive(Clone, Debug)]
pub struct End {
    pub cell: u32,
    /// The edges of the outline that are left out. The range is empty for an end inside the maze.
    pub gate: Range<usize>,
}

impl End {
    /// Returns the segment that would close the gate.
    pub fn chord(&self, mesh: &Mesh) -> Option<Segment> {
        let edges = &mesh.edges[self.gate.clone()];
        Some([mesh.segment(edges.first()?)[0], mesh.segment(edges.last()?)[1]])
    }
}

/// The outline of a mesh, and the cells along it.
pub struct Rim {
    /// The indices of the outline's edges.
    pub outline: Vec<usize>,
    /// Whether each cell touches the outline.
    pub cells: Vec<bool>,
    /// A pair of cell and edge for every edge of those cells, sorted by cell.
    walls: Vec<(u32, u32)>,
}

impl Rim {
    pub fn new(mesh: &Mesh) -> Self {
        let cells = mesh.rim();
        let mut outline = Vec::new();
        let mut walls = Vec::new();
        for (edge, index) in mesh.edges.iter().zip(0..) {
            if edge.is_outline() {
                outline.push(index as usize);
            }
            for cell in edge.cells {
                if cells.get(cell as usize) == Some(&true) {
                    walls.push((cell, index));
                }
            }
        }
        walls.sort_by_key(|(cell, _)| *cell);
        Self { outline, cells, walls }
    }

    /// Returns the indices of the edges around a cell of the rim.
    fn walls(&self, cell: u32) -> impl Iterator<Item = usize> {
        let first = self.walls.partition_point(|wall| wall.0 < cell);
        self.walls[first..]
            .iter()
            .take_while(move |wall| wall.0 == cell)
            .map(|wall| wall.1 as usize)
    }
}

/// The conditions that the gates on one side of a board must meet.
struct GateRules<'a> {
    /// The side, which is `TOP` or `BOTTOM`.
    down: f64,
    /// The area in which a gate's middle must lie.
    zone: Rect,
    /// The cosine of the largest angle by which a gate may lean.
    min_facing: f64,
    /// The tips of the shape, which a gate beside them would spoil.
    tips: &'a [Point],
    /// An outline that might stand in the way of the arrow and the label.
    region: Option<&'a Region>,
}

impl GateRules<'_> {
    /// Returns the cosine of the angle by which a gate leans from facing straight up or down.
    fn facing(&self, chord: Segment) -> f64 {
        outward(chord).y * self.down
    }

    fn allow(&self, chord @ [from, to]: Segment) -> bool {
        self.zone.contains(from.midpoint(to))
            && self.facing(chord) >= self.min_facing
            && self.tips.iter().all(|&tip| distance_squared_to(chord, tip) > TIP_CLEARANCE_SQUARED)
    }
}

/// A stretch of the outline that could be a cell's gate.
struct Candidate {
    cell: u32,
    /// The cost is low for a gate that is a corridor wide, near the cell's centre, and not leaning.
    cost: f64,
    gate: Range<usize>,
    chord: Segment,
}

/// Divides the outline's edges into short ones, and lists them last.
pub fn divide_outline(mesh: &mut Mesh) {
    let outline: Vec<_> = mesh.edges.extract_if(.., |edge| edge.is_outline()).collect();
    for edge in outline {
        let [a, b] = mesh.segment(&edge);
        let count = (distance(a, b) / MAX_EDGE_LENGTH) as u32 + 1;
        let mut from = edge.ends[0];
        for step in 1..count {
            let to = mesh.points.len() as u32;
            mesh.points.push(a.lerp(b, f64::from(step) / f64::from(count)));
            mesh.edges.push(Edge::new([from, to], edge.cells));
            from = to;
        }
        mesh.edges.push(Edge::new([from, edge.ends[1]], edge.cells));
    }
}

/// Returns the possible ends on one side of a board with these bounds. `down` is `TOP` or `BOTTOM`.
/// `cut` holds the outline as it lies on the grid, and the transform that put the shape there.
pub fn on_side(
    mesh: &Mesh,
    rim: &Rim,
    layout: &Layout,
    bounds: Rect,
    cut: Option<(&Region, Affine)>,
    down: f64,
) -> Option<Vec<End>> {
    let anywhere = bounds.inflate(1.0, 1.0);
    let strip_along_side = |area: Rect, depth: f64| {
        let y = if down < 0.0 { area.y0 } else { area.y1 };
        Rect { y0: y - depth, y1: y + depth, ..area }
    };
    let shaped = layout.shape.as_ref().zip(cut);
    let region = shaped.map(|(_, (region, _))| region);
    let tips = region.map(Region::tips).unwrap_or_default();
    let rules = |zone, min_facing| GateRules { down, zone, min_facing, tips: &[], region };
    // The strictest rules come first, and the first that allow any gate are used.
    let attempts = match shaped.map(|(shape, (_, transform))| (&shape.lettering, transform)) {
        // A text starts in its first letter and finishes in its last.
        Some((Some(lettering), transform)) => {
            let [first, last] = lettering.ends;
            let letter = if down > 0.0 { last } else { first };
            let letter = transform.transform_rect_bbox(letter).inflate(0.2, 0.2);
            vec![
                rules(strip_along_side(letter, 0.8), SLIGHT_LEAN),
                rules(letter, MODERATE_LEAN),
                rules(letter, STEEP_LEAN),
            ]
        }
        Some((None, _)) => {
            let sparing_tips = |lean| GateRules { tips: &tips, ..rules(anywhere, lean) };
            vec![sparing_tips(MODERATE_LEAN), sparing_tips(STEEP_LEAN), rules(anywhere, STEEP_LEAN)]
        }
        None if layout.grid == Grid::Circle => {
            vec![rules(anywhere, MODERATE_LEAN), rules(anywhere, STEEP_LEAN)]
        }
        None => {
            let strip = strip_along_side(bounds.inflate(1.0, 0.0), 0.16);
            vec![rules(strip, MODERATE_LEAN), rules(strip, STEEP_LEAN)]
        }
    };
    attempts.iter().map(|rules| gates(mesh, rim, layout.grid, rules)).find(|ends| !ends.is_empty())
}

/// Returns the best gate of each cell that can have one.
fn gates(mesh: &Mesh, rim: &Rim, grid: Grid, rules: &GateRules<'_>) -> Vec<End> {
    let mut candidates = candidates(mesh, rim, grid, rules);
    candidates.sort_by(|a, b| a.cell.cmp(&b.cell).then(a.cost.total_cmp(&b.cost)));
    let contours = rules.region.iter().flat_map(|region| region.contours());
    let skyline: Vec<_> = contours.flat_map(|contour| sides(contour)).collect();
    let size = bounds(skyline.iter().map(|segment| segment[0])).size().max_side();
    let mut ends = Vec::new();
    for of_cell in candidates.chunk_by(|a, b| a.cell == b.cell) {
        if let Some(best) = of_cell.iter().find(|gate| is_reachable(gate, mesh, rim, grid))
            && sees_sky(best.chord, rules.down, &skyline, size)
        {
            ends.push(End { cell: best.cell, gate: best.gate.clone() });
        }
    }
    ends
}

/// Lists the nearly straight stretches of the outline that lie in one cell and meet the rules.
fn candidates(mesh: &Mesh, rim: &Rim, grid: Grid, rules: &GateRules<'_>) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for &first in &rim.outline {
        let edge = &mesh.edges[first];
        let cell = edge.cells[0];
        let from = mesh.segment(edge)[0];
        let centre = mesh.centres[cell as usize];
        // No gate that leans as little as allowed can begin with an edge that faces away.
        if rules.facing(mesh.segment(edge)) < rules.min_facing - 0.3 {
            continue;
        }
        let mut walked = 0.0;
        let mut reached = edge.ends[0];
        for (next, last) in mesh.edges[first..].iter().zip(first..) {
            let [corner, to] = mesh.segment(next);
            walked += distance(corner, to);
            let width = distance(from, to);
            let follows_on = next.cells == edge.cells && next.ends[0] == reached;
            let is_crooked = walked > 1.1 * width + 0.02;
            if !follows_on || is_crooked || width > MAX_GATE_WIDTH {
                break;
            }
            reached = next.ends[1];
            let chord = [from, to];
            if width >= MIN_GATE_WIDTH * grid.pencil() && rules.allow(chord) {
                let cost = (width - grid.corridor()).abs() + distance(centre, from.midpoint(to))
                    - 0.3 * rules.facing(chord);
                candidates.push(Candidate { cell, cost, gate: first..last + 1, chord });
            }
        }
    }
    candidates
}

/// Returns whether a pencil can go straight from the cell's centre to the middle of the gate.
fn is_reachable(candidate: &Candidate, mesh: &Mesh, rim: &Rim, grid: Grid) -> bool {
    let [from, to] = candidate.chord;
    let line = [mesh.centres[candidate.cell as usize], from.midpoint(to)];
    let mut walls = rim.walls(candidate.cell).filter(|wall| !candidate.gate.contains(wall));
    !walls.any(|wall| is_within(line, mesh.segment(&mesh.edges[wall]), grid.pencil()))
}

/// Returns whether an arrow fits in front of the gate, with nothing above or below it. `skyline`
/// is the shape's outline, and `size` is the longer side of its bounds.
fn sees_sky([a, b]: Segment, down: f64, skyline: &[Segment], size: f64) -> bool {
    let normal = outward([a, b]);
    [0.1, 0.9].into_iter().all(|share| {
        let from = a.lerp(b, share) + normal * 0.25;
        let tail: Point = from + normal * (0.05 * size).max(1.0);
        let rays = [[from, tail], [tail, tail + Vec2::new(0.0, 2.0 * down * size)]];
        let left = from.x.min(tail.x);
        let right = from.x.max(tail.x);
        let mut in_line =
            skyline.iter().filter(|[a, b]| a.x.max(b.x) >= left && a.x.min(b.x) <= right);
        !in_line.any(|&wall| rays.iter().any(|&ray| crosses(ray, wall)))
    })
}
