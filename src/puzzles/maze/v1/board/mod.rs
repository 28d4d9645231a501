//! A grid at one size, perhaps cut to a shape: all of a maze but which doors are open.
//! It does not depend on the seed.

mod cut;
mod doors;
mod ends;
mod weave;

use std::sync::Arc;

use super::Stencil;
use super::graph::Graph;
use super::grid::Grid;
use super::mesh::{Edge, Mesh};
use crate::draw::Path;
use crate::geometry::{Affine, Point, Rect, Size, bounds, distance};
use crate::random::Digest;
use crate::shape::region::Region;
use doors::{Bends, Doors};
use ends::Rim;

pub use ends::End;
pub use weave::{Crossing, Weave};

/// Two ends are at least this share as far apart as any two could be.
const FAR: f64 = 0.72;

/// What a board is made from.
#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    pub across: u32,
    /// Round and shaped mazes have no use for this.
    pub down: u32,
    pub shape: Option<Arc<Stencil>>,
    /// Picks an organic grid's cells and a weave's crossings.
    pub variant: u32,
}

impl Layout {
    /// The size in cell units, known before the board is made.
    pub fn extent(&self) -> Size {
        match &self.shape {
            Some(shape) => Size::new(1.0, shape.height) * f64::from(self.across),
            None => self.grid.extent(self.across, self.down),
        }
    }

    /// About how many cells the board will have.
    pub fn cells(&self) -> f64 {
        let across = f64::from(self.across);
        let down = f64::from(self.down);
        match (&self.shape, self.grid) {
            (Some(shape), grid) => shape.area() * across * across * grid.cells_per_area(),
            (None, Grid::Circle) => across * across * std::f64::consts::FRAC_PI_4,
            (None, Grid::Octagon) => across * down + (across - 1.0) * (down - 1.0),
            (None, _) => across * down,
        }
    }

    /// About how many cells it takes to make the board. A shape is cut from a larger grid.
    pub fn cells_needed(&self) -> f64 {
        let extent = self.extent();
        match (&self.shape, self.grid) {
            (None, _) => self.cells(),
            (Some(_), Grid::Circle) => extent.to_vec2().hypot2() * std::f64::consts::FRAC_PI_4,
            (Some(_), grid) => extent.area() * grid.cells_per_area(),
        }
    }

    /// The same for layouts that share their outline and make the same board.
    pub fn identity(&self) -> impl Ord + use<> {
        let shape = self.shape.as_ref().map(Arc::as_ptr);
        (self.across, self.down, self.grid as u8, shape, self.variant)
    }

    fn is_text(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.lettering.is_some())
    }

    /// The size as a spec would give it.
    pub fn size(&self) -> String {
        if self.shape.is_some() || self.grid == Grid::Circle {
            self.across.to_string()
        } else {
            format!("{}x{}", self.across, self.down)
        }
    }

    /// Ever smaller layouts of the same proportions.
    pub fn shrinking(&self) -> impl Iterator<Item = Self> + '_ {
        let narrower = |&width: &u32| (width > 2).then(|| width - 1 - width / 16);
        std::iter::successors(narrower(&self.across), narrower).map(|across| Self {
            across,
            down: (self.down * across / self.across).max(2),
            ..self.clone()
        })
    }

    /// This and ever larger layouts of the same proportions, up to eight times the width.
    pub fn growing(&self) -> impl Iterator<Item = Self> + '_ {
        let widths = std::iter::successors(Some(self.across), |width| Some(width + 1 + width / 10));
        widths.take_while(|&width| width <= (8 * self.across).clamp(200, 600).max(self.across)).map(
            |across| Self {
                across,
                down: (self.down * across).div_ceil(self.across),
                ..self.clone()
            },
        )
    }
}

#[derive(Debug)]
pub struct Board {
    pub grid: Grid,
    pub is_shaped: bool,
    pub mesh: Mesh,
    pub graph: Graph,
    /// Where a pencil passes through each link's door.
    doors: Vec<Point>,
    bends: Bends,
    pub starts: Vec<End>,
    pub finishes: Vec<End>,
    /// For each cell, whether it touches the outline.
    pub rim: Vec<bool>,
    pub weave: Option<Weave>,
    pub bounds: Rect,
    /// Parts of the shape that were too small to keep.
    pub specks: usize,
    /// The same for two boards exactly when their edges are.
    pub digest: Digest,
    far: f64,
}

impl Board {
    /// `None` if the shape is lost at this size.
    pub fn new(layout: &Layout) -> Option<Self> {
        let Layout { grid, across, down, variant, .. } = *layout;
        let (region, specks) = match (&layout.shape, grid) {
            (Some(shape), _) => shape.smoothed(grid, across).map(|one| (one.region, one.specks))?,
            (None, Grid::Organic) => {
                let frame = Path::rounded_rect(layout.extent().to_rect(), 0.4);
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
            let at = Affine::translate(cut.shift) * Affine::scale(across.into());
            Self::assemble(layout, cut.mesh, cut.doors, &cut.is_cut, Some((&cut.region, at)))
        })?;
        let is_lost = layout.shape.is_some() && board.graph.cells() < 12;
        (!is_lost).then_some(Self { specks, ..board })
    }

    /// `cut` is the outline on the grid, and what put the shape there.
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
        let bounds = match is_disc {
            true => Rect::from_center_size(Point::ZERO, layout.extent()),
            false => bounds(rim.outline.iter().map(|&edge| mesh.segment(&mesh.edges[edge])[0])),
        };
        let ends = |down| ends::on_side(&mesh, &rim, layout, bounds, cut, down);
        let mut starts = ends(-1.0)?;
        let mut finishes = if is_disc { vec![End { cell: 0, gate: 0..0 }] } else { ends(1.0)? };
        let centre = |end: &End| mesh.centres[end.cell as usize];
        let reach = |end: &End, others: &[End]| {
            let squared = others.iter().map(|other| (centre(end) - centre(other)).hypot2());
            squared.fold(0.0, f64::max).sqrt()
        };
        let far = FAR * starts.iter().map(|start| reach(start, &finishes)).fold(0.0, f64::max);
        starts.retain(|start| reach(start, &finishes) >= far);
        finishes.retain(|finish| reach(finish, &starts) >= far);
        let graph = Graph::new(mesh.centres.clone(), doors.links);
        let spot = |point: Point| {
            ((point.x * 512.0) as i32 as u64) << 32 ^ (point.y * 512.0) as i32 as u64
        };
        let spots: Vec<_> = mesh.points.iter().map(|&point| spot(point)).collect();
        let mut sum = 0_u64;
        for &Edge { ends: [from, to], .. } in &mesh.edges {
            sum = sum.wrapping_add(Digest(spots[from as usize]).with(spots[to as usize]).0);
        }
        let digest = weave
            .iter()
            .flat_map(|weave| &weave.crossings)
            .fold(Digest(sum), |digest, crossing| {
                digest.with(spot(crossing.centre + crossing.over))
            });
        let is_shaped = layout.shape.is_some();
        (far > 0.0).then_some(Self {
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
            far,
        })
    }

    /// The points that a pencil passes on its way from `cell` through a link's door, up to and
    /// without the next centre.
    pub fn way(&self, cell: u32, link: u32) -> impl Iterator<Item = Point> {
        let own = usize::from(self.graph.links[link as usize][0] != cell);
        let bend = |side: usize| self.bends.get(&(link, side)).copied();
        [bend(own), self.doors.get(link as usize).copied(), bend(1 - own)].into_iter().flatten()
    }

    pub fn is_plain_square(&self) -> bool {
        self.grid == Grid::Square && !self.is_shaped
    }

    pub fn are_far_apart(&self, start: &End, finish: &End) -> bool {
        distance(self.graph.centre(start.cell), self.graph.centre(finish.cell)) >= self.far
    }

    /// The graph that algorithms carve.
    pub fn carving(&self) -> &Graph {
        self.weave.as_ref().map_or(&self.graph, |weave| &weave.graph)
    }

    /// A cell's number in the graph that algorithms carve.
    pub fn node(&self, cell: u32) -> u32 {
        self.weave.as_ref().map_or(cell, |weave| weave.nodes[cell as usize])
    }

    /// For each link, whether it is open before carving.
    pub fn uncarved(&self) -> Vec<bool> {
        let mut open = vec![false; self.graph.links.len()];
        for &link in self.weave.iter().flat_map(|weave| &weave.forced) {
            open[link as usize] = true;
        }
        open
    }
}
