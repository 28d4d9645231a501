//! The cells that a grid has: a rectangle, or those inside a shape.

use std::sync::Arc;

use super::Direction;
use crate::geometry::{Affine, Point, distance_squared_to, sides, surrounds};
use crate::shape::Outline;
use crate::shape::region::Region;

pub const MAX_SIDE: usize = 50;
/// A cell is in a shape only if its centre is more than this far inside the outline, in cells, so
/// that no letter touches the outline.
const CLEARANCE: f64 = 0.44;

/// Cells are numbered row by row with a rim of cells that are not inside, so that a step from any
/// cell inside needs no check of bounds.
#[derive(Debug)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
    /// The cells inside, in reading order.
    pub cells: Vec<usize>,
    pub shape: Option<Arc<Outline>>,
    /// The shape in the grid's own units.
    pub region: Option<Region>,
}

impl Frame {
    /// With no height, a shape keeps its own and any other grid is square.
    pub fn new(width: usize, height: Option<usize>, shape: Option<&Arc<Outline>>) -> Self {
        let natural_height =
            shape.map_or(width, |shape| (shape.height * width as f64).ceil() as usize);
        let height = height.unwrap_or(natural_height.clamp(1, MAX_SIDE));
        let region = shape.map(|shape| {
            let scale = (width as f64).min(height as f64 / shape.height);
            let spare = (width as f64 - scale, height as f64 - scale * shape.height);
            shape.region.transformed(
                Affine::scale(scale).then_translate((spare.0 / 2.0, spare.1 / 2.0).into()),
            )
        });

        let mut frame = Self { width, height, cells: Vec::new(), shape: shape.cloned(), region };
        for row in 0..height {
            for column in 0..width {
                if frame.holds(Point::new(column as f64 + 0.5, row as f64 + 0.5)) {
                    frame.cells.push(frame.number(row, column));
                }
            }
        }
        frame
    }

    /// Returns whether the cell with this centre is part of the grid.
    fn holds(&self, centre: Point) -> bool {
        let Some(region) = &self.region else { return true };
        let edges = || region.contours().flat_map(|contour| sides(contour));
        surrounds(edges(), centre)
            && edges().all(|edge| distance_squared_to(edge, centre) > CLEARANCE * CLEARANCE)
    }

    /// Returns the number of cells in the whole rectangle, including the rim.
    pub fn all_cells(&self) -> usize {
        (self.width + 2) * (self.height + 2)
    }

    pub fn number(&self, row: usize, column: usize) -> usize {
        (row + 1) * (self.width + 2) + column + 1
    }

    /// Returns a cell's row and column.
    pub fn place(&self, cell: usize) -> [usize; 2] {
        [cell / (self.width + 2) - 1, cell % (self.width + 2) - 1]
    }

    /// Returns what one step adds to a cell's number.
    pub fn stride(&self, direction: Direction) -> isize {
        let [down, right] = direction.step();
        down * (self.width as isize + 2) + right
    }

    /// Returns, for each cell, the length of the longest word that could start there.
    pub fn reaches(&self, direction: Direction) -> Vec<u8> {
        let stride = self.stride(direction);
        let mut reaches = vec![0; self.all_cells()];
        let mut cells = self.cells.clone();
        // Each cell must come after the next one in its line.
        if stride > 0 {
            cells.reverse();
        }
        for cell in cells {
            reaches[cell] = reaches[cell.wrapping_add_signed(stride)] + 1;
        }
        reaches
    }

    pub fn longest_line(&self, directions: &[Direction]) -> usize {
        directions.iter().flat_map(|&direction| self.reaches(direction)).max().unwrap_or(0).into()
    }

    /// Returns the size as a spec would give it.
    pub fn size(&self) -> String {
        if self.shape.is_some() {
            self.width.to_string()
        } else {
            format!("{}x{}", self.width, self.height)
        }
    }
}
