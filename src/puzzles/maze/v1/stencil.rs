//! Prepares an outline for one size of maze. It removes what is too thin to walk in or to see into,
//! and joins the parts with bridges.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use super::Grid;
use crate::geometry::Affine;
use crate::shape::Outline;
use crate::shape::region::Region;

/// A shape that keeps less than this share of its area is lost.
const MIN_KEPT_SHARE: f64 = 0.75;
/// The area of the smallest part that is kept, in cell units. A smaller one is a speck.
const MIN_PART_AREA: f64 = 1.2;
/// Letters need this many corridors to the em.
const MIN_CORRIDORS_PER_EM: f64 = 5.5;

#[derive(Clone, Debug)]
pub struct Smoothed {
    pub region: Region,
    /// The number of parts that were too small to keep.
    pub specks: usize,
}

/// An outline with a cache of its smoothed forms, by grid and width.
#[derive(Debug)]
pub struct Stencil {
    outline: Arc<Outline>,
    smoothings: Mutex<HashMap<(Grid, u32), Option<Smoothed>>>,
}

impl Deref for Stencil {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}

impl Stencil {
    pub fn new(outline: impl Into<Arc<Outline>>) -> Arc<Self> {
        Arc::new(Self { outline: outline.into(), smoothings: Mutex::default() })
    }

    /// Returns the outline at a width of `across` cells, or `None` if it is lost at that size.
    pub fn smoothed(&self, grid: Grid, across: u32) -> Option<Smoothed> {
        if let Some(text) = &self.lettering
            && f64::from(across) < MIN_CORRIDORS_PER_EM * grid.corridor() * text.ems
        {
            return None;
        }
        // Smoothing is slow, so the width is rounded down by less than an eighth, and the widths
        // that round alike share one smoothing.
        let eighth = (1 << across.max(8).ilog2()) / 8;
        let width = across - across % eighth;
        let Smoothed { region, specks } = self.cached(grid, width)?;
        let region = region.transformed(Affine::scale(f64::from(across) / f64::from(width)));
        Some(Smoothed { region, specks })
    }

    fn cached(&self, grid: Grid, width: u32) -> Option<Smoothed> {
        let cache = || self.smoothings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(earlier) = cache().get(&(grid, width)) {
            return earlier.clone();
        }
        let whole = self.region.transformed(Affine::scale(width.into()));
        let smoothed = match self.lettering {
            Some(_) => Some(Smoothed { region: whole, specks: 0 }),
            None => smooth(&whole, grid, width.into()),
        };
        let bridged = smoothed
            .map(|Smoothed { region, specks }| Smoothed { region: region.bridged(grid), specks });
        cache().insert((grid, width), bridged.clone());
        bridged
    }
}

/// Removes specks, thin limbs and thin gaps. Returns `None` if too little of the shape is left.
fn smooth(whole: &Region, grid: Grid, width: f64) -> Option<Smoothed> {
    let mut region = whole.clone().without_specks(MIN_PART_AREA);
    let specks = whole.0.len() - region.0.len();
    let reach = 1.1 * grid.pencil();
    // Shrinking and then growing takes off thin limbs. Growing and then shrinking fills thin gaps.
    for growth in [-reach, 2.0 * reach, -reach] {
        region = region.grown(growth, growth, 0.6).thinned(width / 8000.0);
    }
    let region = region.mended().without_specks(MIN_PART_AREA);
    let survives = !region.0.is_empty() && region.area() >= MIN_KEPT_SHARE * whole.area();
    survives.then_some(Smoothed { region, specks })
}
