//! Cuts a grid to a shape, bridging its parts until they are one maze.

use super::clip::clip;
use super::doors::Doors;
use super::rooms::Rooms;
use crate::geometry::{Affine, Point, Vec2, area, direction, unit};
use crate::maze::grid::Grid;
use crate::maze::mesh::Mesh;
use crate::maze::shape::Outline;
use crate::maze::shape::region::Region;

/// A shape that keeps less than this share of its area is lost.
const LEAST_KEPT: f64 = 0.75;
/// Letters need this many corridors to the em.
const LEAST_EM: f64 = 5.5;

pub struct Cut {
    pub mesh: Mesh,
    pub doors: Doors,
    pub is_cut: Vec<bool>,
    /// The outline with its bridges, and how far it was moved to lie on the grid.
    pub region: Region,
    pub shift: Vec2,
}

/// The outline at its size, without what is too thin to walk in or too narrow to see into,
/// and how many specks that lost.
pub fn prepare(outline: &Outline, grid: Grid, across: u32) -> Option<(Region, usize)> {
    let whole = outline.region.transformed(Affine::scale(across.into()));
    if let Some(lettering) = &outline.lettering {
        let em = f64::from(across) / lettering.ems;
        return (em >= LEAST_EM * grid.corridor()).then_some((whole, 0));
    }
    let large = |region: &Region| {
        Region(region.0.iter().filter(|part| area(&part[0]) >= 1.2).cloned().collect())
    };
    let kept = large(&whole);
    let reach = 1.1 * grid.pencil();
    let steps = [-reach, 2.0 * reach, -reach];
    let step =
        |region: Region, &by: &f64| region.grown(by, by, 0.6).thinned(f64::from(across) / 8000.0);
    let smooth = large(&steps.iter().fold(kept.clone(), step).mended());
    let survives = !smooth.0.is_empty() && smooth.area() >= LEAST_KEPT * whole.area();
    let specks = whole.0.len() - kept.0.len();
    survives.then_some((smooth, specks))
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
    let nudges = [(0.0, 0.0), (0.0, 0.5), (0.5, 0.0), (0.5, 0.5), (0.25, 0.3), (-0.3, -0.2)];
    nudges.into_iter().filter_map(move |nudge| {
        let shift = middle + Vec2::from(nudge);
        let mut region = region.transformed(Affine::translate(shift));
        for round in 0..5 {
            // An outline exactly on a grid line would be neither in nor out.
            region = region.transformed(Affine::translate((1.372_913e-4, 0.931_877e-4)));
            let clipped = clip(&mesh, &region);
            if keep_holes && round == 0 && clipped.swallowed > 0 {
                return None;
            }
            match Rooms::new(clipped, grid.pencil()).connect() {
                Ok((mesh, doors, is_cut)) => {
                    return Some(Cut { mesh, doors, is_cut, region, shift });
                }
                Err(parts) if parts.len() < 2 => return None,
                Err(parts) => region = region.plus(&bridges(&parts, grid, round)),
            }
        }
        None
    })
}

/// The shortest bridges that join all parts. Each later round makes them wider.
fn bridges(parts: &[Vec<Point>], grid: Grid, round: u32) -> Region {
    let sample = |part: &Vec<Point>| -> Vec<Point> {
        part.iter().copied().step_by(part.len() / 1000 + 1).collect()
    };
    let mut newest = sample(&parts[0]);
    let mut waiting: Vec<_> =
        parts[1..].iter().map(|part| (sample(part), f64::MAX, [Point::ZERO; 2])).collect();
    let mut contours = Vec::new();
    while !waiting.is_empty() {
        for (part, gap, span) in &mut waiting {
            for &from in &newest {
                for &to in part.iter() {
                    // A level or upright bridge looks better than a slanting one.
                    let cost = (to.x - from.x).abs() + (to.y - from.y).abs();
                    if cost < *gap - 1e-6 {
                        (*gap, *span) = (cost, [from, to]);
                    }
                }
            }
        }
        let nearest = (0..waiting.len()).min_by(|&a, &b| waiting[a].1.total_cmp(&waiting[b].1));
        let (part, _, span) = waiting.swap_remove(nearest.unwrap_or(0));
        let half = grid.corridor().max(0.85) * (0.52 + 0.09 * f64::from(round));
        contours.push(plank(span, half, round > 0));
        newest = part;
    }
    Region::filled(&contours)
}

fn plank([from, to]: [Point; 2], half: f64, round_ends: bool) -> Vec<Point> {
    let way = unit(to - from) * half;
    let steps = if round_ends { 8 } else { 1 };
    let end = |centre: Point, way: Vec2| {
        (0..=steps).map(move |step| {
            let turn = direction(0.5 * f64::from(step) / f64::from(steps) - 0.25);
            centre + way * turn.x + way.turn_90() * turn.y
        })
    };
    end(to, way).chain(end(from, -way)).collect()
}
