//! Cuts a grid to a shape, widening its narrows until it is one maze.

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

/// A hole with a smaller area, as between a bridge and a letter, would print as a blot.
const PINHOLE: f64 = 0.2;
/// Among more cells than this, a bump in the outline does not show.
const FINE: usize = 30_000;

pub struct Cut {
    pub mesh: Mesh,
    pub doors: Doors,
    pub is_cut: Vec<bool>,
    /// The outline as it was widened, and how far it was moved to lie on the grid.
    pub region: Region,
    pub shift: Vec2,
}

/// The ways to cut `region` from the grid, best first.
pub fn cuts(
    region: &Region,
    grid: Grid,
    variant: u32,
    keep_holes: bool,
) -> impl Iterator<Item = Cut> {
    let points: Vec<_> = region.contours().flatten().copied().collect();
    let (mesh, middle) = grid.covering(&points, variant);
    let faces = Faces::new(&mesh);
    let nudges = [(0.0, 0.0), (0.0, 0.5), (0.5, 0.0), (0.5, 0.5), (0.25, 0.3), (-0.3, -0.2)];
    // Widening leaves a bump in the outline, so first the shape is moved about to need none.
    let is_fine = mesh.centres.len() > FINE;
    let tries = [1, 7]
        .into_iter()
        .skip(usize::from(is_fine))
        .flat_map(move |rounds| nudges.map(|nudge| (nudge, rounds)));
    tries.filter_map(move |(nudge, rounds)| {
        let shift = middle + Vec2::from(nudge);
        let mut region = region.transformed(Affine::translate(shift));
        for round in 1..=rounds {
            // An outline exactly on a grid line would be neither in nor out.
            region = region
                .without_pinholes(PINHOLE)
                .transformed(Affine::translate((1.372_913e-4, 0.931_877e-4)));
            let clipped = clip(&mesh, &faces, &region)?;
            if keep_holes && round == 1 && clipped.swallowed > 0 {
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
