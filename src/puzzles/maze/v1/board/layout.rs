//! The grid, the size and the shape of a board that is not yet made.

use std::sync::Arc;

use crate::geometry::Size;
use crate::puzzles::maze::v1::Stencil;
use crate::puzzles::maze::v1::grid::Grid;

/// The description that a board is made from.
#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    pub across: u32,
    /// The number of rows. Round and shaped mazes ignore it.
    pub down: u32,
    pub shape: Option<Arc<Stencil>>,
    /// The number that picks an organic grid's cells and a weave's crossings.
    pub variant: u32,
}

impl Layout {
    /// Returns the size in cell units, which is known before the board is made.
    pub fn extent(&self) -> Size {
        match &self.shape {
            Some(shape) => Size::new(1.0, shape.height) * f64::from(self.across),
            None => self.grid.extent(self.across, self.down),
        }
    }

    /// Estimates how many cells the board will have.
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

    /// Estimates how many cells it takes to make the board. A shape is cut from a larger grid.
    pub fn cells_needed(&self) -> f64 {
        let extent = self.extent();
        match (&self.shape, self.grid) {
            (None, _) => self.cells(),
            (Some(_), Grid::Circle) => extent.to_vec2().hypot2() * std::f64::consts::FRAC_PI_4,
            (Some(_), grid) => extent.area() * grid.cells_per_area(),
        }
    }

    /// Returns a key that is equal for layouts that share their outline and make the same board.
    pub fn identity(&self) -> impl Ord + use<> {
        let shape = self.shape.as_ref().map(Arc::as_ptr);
        (self.across, self.down, self.grid as u8, shape, self.variant)
    }

    pub fn is_text(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.lettering.is_some())
    }

    /// Returns the size as a spec would give it.
    pub fn size(&self) -> String {
        if self.shape.is_some() || self.grid == Grid::Circle {
            self.across.to_string()
        } else {
            format!("{}x{}", self.across, self.down)
        }
    }

    /// Returns ever smaller layouts of the same proportions.
    pub fn shrinking(&self) -> impl Iterator<Item = Self> + '_ {
        let narrower = |&width: &u32| (width > 2).then(|| width - 1 - width / 16);
        std::iter::successors(narrower(&self.across), narrower).map(|across| Self {
            across,
            down: (self.down * across / self.across).max(2),
            ..self.clone()
        })
    }

    /// Returns this layout and ever larger ones of the same proportions. They grow to eight times
    /// the width, but to at least 200 cells across and at most 600.
    pub fn growing(&self) -> impl Iterator<Item = Self> + '_ {
        let max_width = (8 * self.across).clamp(200, 600).max(self.across);
        let widths = std::iter::successors(Some(self.across), |width| Some(width + 1 + width / 10));
        widths.take_while(move |&width| width <= max_width).map(|across| Self {
            across,
            down: (self.down * across).div_ceil(self.across),
            ..self.clone()
        })
    }
}
