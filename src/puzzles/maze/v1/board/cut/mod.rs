//! Cuts a grid to a shape, and widens its narrow places until the cells make one maze.

mod clip;
mod connect;
mod rooms;
mod settle;
mod sides;

use super::doors::Doors;
use super::ends;
use crate::geometry::{Affine, Vec2};
use crate::puzzles::maze::v1::grid::Grid;
use crate::puzzles::maze::v1::mesh::{Faces, Mesh};
use crate::shape::region::Region;
use clip::clip;
use rooms::Rooms;

/// The area of the smallest hole that is kept, in cell units. A smaller one, such as one between a
/// bridge and a letter, would print as a blot.
const MIN_HOLE_AREA: f64 = 0.2;
/// On a grid with more cells than this, a bump in the outline does not show.
const FINE_GRID_CELLS: usize = 30_000;
/// The most times that a shape is cut in one position. It is widened between the cuts.
const MAX_ROUNDS: u32 = 7;
/// The offsets from the middle of the grid at which a shape is tried, in cell units.
const NUDGES: [(f64, f64); 6] =
    [(0.0, 0.0), (0.0, 0.5), (0.5, 0.0), (0.5, 0.5), (0.25, 0.3), (-0.3, -0.2)];
/// A tiny offset that keeps an outline off the grid's lines, where it would be neither in nor out.
const OFF_GRID: (f64, f64) = (1.372_913e-4, 0.931_877e-4);

/// A grid that has been cut to a shape.
pub struct Cut {
    pub mesh: Mesh,
    pub doors: Doors,
    /// Whether each cell was changed by the cutting.
    pub is_cut: Vec<bool>,
    /// The outline as it lies on the grid, after any widening.
    pub region: Region,
    /// The offset by which the outline was moved to lie on the grid.
    pub shift: Vec2,
}

/// Returns the ways to cut `region` from the grid, best first. With `keep_holes`, a position is
/// skipped if a contour of the shape would be lost inside a single cell.
pub fn cuts(
    region: &Region,
    grid: Grid,
    variant: u32,
    keep_holes: bool,
) -> impl Iterator<Item = Cut> {
    let points: Vec<_> = region.contours().flatten().copied().collect();
    let (mesh, middle) = grid.covering(&points, variant);
    let faces = Faces::new(&mesh);
    // Widening leaves a bump in the outline, so first the shape is moved about to need none.
    let round_limits: &[u32] =
        if mesh.centres.len() > FINE_GRID_CELLS { &[MAX_ROUNDS] } else { &[1, MAX_ROUNDS] };
    let attempts = round_limits.iter().flat_map(|&rounds| NUDGES.map(|nudge| (nudge, rounds)));
    attempts.filter_map(move |(nudge, rounds)| {
        let shift = middle + Vec2::from(nudge);
        let mut region = region.transformed(Affine::translate(shift));
        for round in 1..=rounds {
            region =
                region.without_pinholes(MIN_HOLE_AREA).transformed(Affine::translate(OFF_GRID));
            let clipped = clip(&mesh, &faces, &region)?;
            if keep_holes && round == 1 && clipped.lost_contours > 0 {
                return None;
            }
            let mut rooms = Rooms::new(clipped.mesh, grid.pencil());
            rooms.settle(rooms.cut_cells());
            match rooms.connect() {
                Ok((mut mesh, doors, is_cut)) => {
                    ends::divide_outline(&mut mesh);
                    return Some(Cut { mesh, doors, is_cut, region, shift });
                }
                Err(rift) if rift.shores.len() < 2 || round == rounds => return None,
                Err(rift) => region = region.widened(&rift, grid, round),
            }
        }
        None
    })
}
