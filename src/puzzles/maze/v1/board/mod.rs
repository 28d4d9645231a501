//! A board is a grid at one size, perhaps cut to a shape. It holds all of a maze except which doors
//! are open, and it does not depend on the seed.

mod cut;
mod doors;
mod ends;
mod layout;
mod weave;

use super::graph::Graph;
use super::grid::Grid;
use super::mesh::{Edge, Mesh};
use crate::draw::Path;
use crate::geometry::{Affine, Point, Rect, bounds, distance};
use crate::random::Digest;
use crate::shape::region::Region;
use doors::{Bends, Doors};
use ends::Rim;

pub use ends::End;
pub use layout::Layout;
pub use weave::{Crossing, Weave};

/// The least distance between a start and a finish, as a share of the greatest that any two have.
const MIN_END_DISTANCE_SHARE: f64 = 0.72;
/// A shape that is cut into fewer cells than this is lost.
const MIN_SHAPE_CELLS: usize = 12;
/// The radius of the corners of an unshaped organic maze, in cell units.
const ORGANIC_CORNER_RADIUS: f64 = 0.4;
/// The number of steps to a cell unit in which a board's digest measures positions.
const DIGEST_RESOLUTION: f64 = 512.0;

#[derive(Debug)]
pub struct Board {
    pub grid: Grid,
    pub is_shaped: bool,
    pub mesh: Mesh,
    pub graph: Graph,
    /// The point at which a pencil passes through each link's door.
    doors: Vec<Point>,
    bends: Bends,
    pub starts: Vec<End>,
    pub finishes: Vec<End>,
    /// Whether each cell touches the outline.
    pub rim: Vec<bool>,
    pub weave: Option<Weave>,
    pub bounds: Rect,
    /// The number of parts of the shape that were too small to keep.
    pub specks: usize,
    /// A hash of the board's edges and crossings, which tells boards apart.
    pub digest: Digest,
    /// The least distance between a start and its finish, in cell units.
    min_end_distance: f64,
}

impl Board {
    /// Returns `None` if the shape is lost at this size.
    pub fn new(layout: &Layout) -> Option<Self> {
        let Layout { grid, across, down, variant, .. } = *layout;
        let (region, specks) = match (&layout.shape, grid) {
            (Some(shape), _) => {
                let smoothed = shape.smoothed(grid, across)?;
                (smoothed.region, smoothed.specks)
            }
            (None, Grid::Organic) => {
                let frame = Path::rounded_rect(layout.extent().to_rect(), ORGANIC_CORNER_RADIUS);
                (Region::filled(&frame.flattened(0.003)), 0)
            }
            (None, _) => {
                let mut mesh = grid.whole(across, down);
                let is_cut = vec![false; mesh.centres.len()];
                let doors = match grid {
                    Grid::Square => Doors::everywhere(&mut mesh),
                    _ => Doors::between_whole_cells(&mut mesh, &is_cut, grid.pencil()),
                };
                return Self::assemble(layout, mesh, doors, &is_cut, None);
            }
        };

        let board = cut::cuts(&region, grid, variant, layout.is_text()).find_map(|cut| {
            let transform = Affine::translate(cut.shift) * Affine::scale(across.into());
            let outline = Some((&cut.region, transform));
            Self::assemble(layout, cut.mesh, cut.doors, &cut.is_cut, outline)
        })?;
        let is_lost = layout.shape.is_some() && board.graph.cells() < MIN_SHAPE_CELLS;
        (!is_lost).then_some(Self { specks, ..board })
    }

    /// Adds the crossings and the ends, or returns `None` if there is no place for the ends. `cut`
    /// holds the outline as it lies on the grid, and the transform that put the shape there.
    fn assemble(
        layout: &Layout,
        mut mesh: Mesh,
        mut doors: Doors,
        is_cut: &[bool],
        cut: Option<(&Region, Affine)>,
    ) -> Option<Self> {
        let grid = layout.grid;
        let weave = (grid == Grid::Weave)
            .then(|| weave::weave(&mut mesh, &mut doors, is_cut, layout.variant));
        let rim = Rim::new(&mesh);
        let is_disc = grid == Grid::Circle && layout.shape.is_none();
        let bounds = if is_disc {
            Rect::from_center_size(Point::ZERO, layout.extent())
        } else {
            bounds(rim.outline.iter().map(|&edge| mesh.segment(&mesh.edges[edge])[0]))
        };
        let ends_on = |side| ends::on_side(&mesh, &rim, layout, bounds, cut, side);
        let mut starts = ends_on(ends::TOP)?;
        // A disc finishes in its hub.
        let mut finishes =
            if is_disc { vec![End { cell: 0, gate: 0..0 }] } else { ends_on(ends::BOTTOM)? };
        let min_end_distance = keep_distant_ends(&mesh, &mut starts, &mut finishes);
        let graph = Graph::new(mesh.centres.clone(), doors.links);
        let digest = digest_of(&mesh, weave.as_ref());
        let is_shaped = layout.shape.is_some();
        (min_end_distance > 0.0).then_some(Self {
            grid,
            is_shaped,
            mesh,
            graph,
            doors: doors.points,
            bends: doors.bends,
            starts,
            finishes,
            rim: rim.cells,
            weave,
            bounds,
            specks: 0,
            digest,
            min_end_distance,
        })
    }

    /// Returns the points that a pencil passes on its way from `cell` through a link's door. The
    /// centres of the two cells are not among them.
    pub fn way(&self, cell: u32, link: u32) -> impl Iterator<Item = Point> {
        let is_forward = self.graph.links[link as usize][0] == cell;
        let (near_side, far_side) = if is_forward { (0, 1) } else { (1, 0) };
        let bend = |side: usize| self.bends.get(&(link, side)).copied();
        let door = self.doors.get(link as usize).copied();
        [bend(near_side), door, bend(far_side)].into_iter().flatten()
    }

    pub fn is_plain_square(&self) -> bool {
        self.grid == Grid::Square && !self.is_shaped
    }

    pub fn are_far_apart(&self, start: &End, finish: &End) -> bool {
        let gap = distance(self.graph.centre(start.cell), self.graph.centre(finish.cell));
        gap >= self.min_end_distance
    }

    /// Returns the graph that algorithms carve.
    pub fn carving(&self) -> &Graph {
        self.weave.as_ref().map_or(&self.graph, |weave| &weave.graph)
    }

    /// Returns a cell's number in the graph that algorithms carve.
    pub fn node(&self, cell: u32) -> u32 {
        self.weave.as_ref().map_or(cell, |weave| weave.nodes[cell as usize])
    }

    /// Returns whether each link is open before carving.
    pub fn uncarved(&self) -> Vec<bool> {
        let mut open = vec![false; self.graph.links.len()];
        for &link in self.weave.iter().flat_map(|weave| &weave.forced) {
            open[link as usize] = true;
        }
        open
    }
}

/// Drops the ends that are not far from any end on the other side. Returns the distance that
/// counts as far.
fn keep_distant_ends(mesh: &Mesh, starts: &mut Vec<End>, finishes: &mut Vec<End>) -> f64 {
    let centre = |end: &End| mesh.centres[end.cell as usize];
    let farthest = |end: &End, others: &[End]| {
        let squared = others.iter().map(|other| (centre(end) - centre(other)).hypot2());
        squared.fold(0.0, f64::max).sqrt()
    };
    let max_distance = starts.iter().map(|start| farthest(start, finishes)).fold(0.0, f64::max);
    let min_distance = MIN_END_DISTANCE_SHARE * max_distance;
    starts.retain(|start| farthest(start, finishes) >= min_distance);
    finishes.retain(|finish| farthest(finish, starts) >= min_distance);
    min_distance
}

/// Hashes the positions of a board's edges and crossings.
fn digest_of(mesh: &Mesh, weave: Option<&Weave>) -> Digest {
    let quantised = |length: f64| (length * DIGEST_RESOLUTION) as i32 as u64;
    let key = |point: Point| (quantised(point.x) << 32) ^ quantised(point.y);
    let keys: Vec<_> = mesh.points.iter().map(|&point| key(point)).collect();
    // A sum does not depend on the order of the edges.
    let mut sum = 0_u64;
    for &Edge { ends: [from, to], .. } in &mesh.edges {
        sum = sum.wrapping_add(Digest(keys[from as usize]).with(keys[to as usize]).0);
    }
    let mut digest = Digest(sum);
    for crossing in weave.iter().flat_map(|weave| &weave.crossings) {
        digest = digest.with(key(crossing.centre + crossing.over));
    }
    digest
}
