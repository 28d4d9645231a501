//! An outline at one size: bridged, and without what is too thin to walk in or to see into.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::region::Region;
use super::{Lettering, Outline};
use crate::geometry::Affine;
use crate::maze::grid::Grid;

/// A shape that keeps less than this share of its area is lost.
const LEAST_KEPT: f64 = 0.75;
/// A part with a smaller area, in cell units, is a speck.
const SPECK: f64 = 1.2;
/// Letters need this many corridors to the em.
const LEAST_EM: f64 = 5.5;

#[derive(Clone, Debug)]
pub struct Smoothed {
    pub region: Region,
    /// How many parts were too small to keep.
    pub specks: usize,
}

/// An outline's smoothings so far, by grid and width.
pub type Smoothings = Mutex<HashMap<(Grid, u32), Option<Smoothed>>>;

impl Outline {
    /// `None` if the shape is lost at this size.
    pub(in crate::maze) fn smoothed(&self, grid: Grid, across: u32) -> Option<Smoothed> {
        let is_lost = |text: &Lettering| f64::from(across) < LEAST_EM * grid.corridor() * text.ems;
        if self.lettering.as_ref().is_some_and(is_lost) {
            return None;
        }
        // Smoothing is slow, so widths within an eighth of each other share that of the least.
        let width = across - across % (1 << across.max(8).ilog2() >> 3);
        let known = || self.smoothings.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = known().get(&(grid, width)).cloned();
        let Smoothed { region, specks } = earlier.unwrap_or_else(|| {
            let whole = self.region.transformed(Affine::scale(width.into()));
            let smoothed = match self.lettering {
                Some(_) => Some(Smoothed { region: whole, specks: 0 }),
                None => smooth(&whole, grid, width.into()),
            };
            let smoothed = smoothed.map(|one| Smoothed { region: one.region.bridged(grid), ..one });
            known().insert((grid, width), smoothed.clone());
            smoothed
        })?;
        let region = region.transformed(Affine::scale(f64::from(across) / f64::from(width)));
        Some(Smoothed { region, specks })
    }
}

fn smooth(whole: &Region, grid: Grid, width: f64) -> Option<Smoothed> {
    let kept = whole.clone().without_specks(SPECK);
    let (specks, reach) = (whole.0.len() - kept.0.len(), 1.1 * grid.pencil());
    let step = |region: Region, by: f64| region.grown(by, by, 0.6).thinned(width / 8000.0);
    let region = [-reach, 2.0 * reach, -reach].into_iter().fold(kept, step);
    let region = region.mended().without_specks(SPECK);
    let survives = !region.0.is_empty() && region.area() >= LEAST_KEPT * whole.area();
    survives.then_some(Smoothed { region, specks })
}
