//! An outline at one size: bridged, and without what is too thin to walk in or to see into.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use super::Grid;
use crate::geometry::Affine;
use crate::shape::Outline;
use crate::shape::region::Region;

/// A shape that keeps less than this share of its area is lost.
const MIN_KEPT: f64 = 0.75;
/// A part with a smaller area, in cell units, is a speck.
const SPECK: f64 = 1.2;
/// Letters need this many corridors to the em.
const MIN_EM: f64 = 5.5;

#[derive(Clone, Debug)]
pub struct Smoothed {
    pub region: Region,
    /// How many parts were too small to keep.
    pub specks: usize,
}

/// An outline with its smoothings so far, by grid and width.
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

    /// `None` if the shape is lost at this size.
    pub fn smoothed(&self, grid: Grid, across: u32) -> Option<Smoothed> {
        if let Some(text) = &self.lettering
            && f64::from(across) < MIN_EM * grid.corridor() * text.ems
        {
            return None;
        }
        // Smoothing is slow, so widths within an eighth of each other share that of the least.
        let eighth = (1 << across.max(8).ilog2()) / 8;
        let width = across - across % eighth;
        let Smoothed { region, specks } = self.remembered(grid, width)?;
        let region = region.transformed(Affine::scale(f64::from(across) / f64::from(width)));
        Some(Smoothed { region, specks })
    }

    fn remembered(&self, grid: Grid, width: u32) -> Option<Smoothed> {
        let known = || self.smoothings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(earlier) = known().get(&(grid, width)) {
            return earlier.clone();
        }
        let whole = self.region.transformed(Affine::scale(width.into()));
        let smoothed = match self.lettering {
            Some(_) => Some(Smoothed { region: whole, specks: 0 }),
            None => smooth(&whole, grid, width.into()),
        };
        let bridged = smoothed.map(|one| Smoothed { region: one.region.bridged(grid), ..one });
        known().insert((grid, width), bridged.clone());
        bridged
    }
}

/// Shrinking and growing again takes off thin limbs; growing and shrinking again fills thin gaps.
fn smooth(whole: &Region, grid: Grid, width: f64) -> Option<Smoothed> {
    let mut region = whole.clone().without_specks(SPECK);
    let specks = whole.0.len() - region.0.len();
    let reach = 1.1 * grid.pencil();
    for by in [-reach, 2.0 * reach, -reach] {
        region = region.grown(by, by, 0.6).thinned(width / 8000.0);
    }
    let region = region.mended().without_specks(SPECK);
    let survives = !region.0.is_empty() && region.area() >= MIN_KEPT * whole.area();
    survives.then_some(Smoothed { region, specks })
}
