//! Draws the black cells and the lines of a grid.

use crate::geometry::Affine;
use crate::puzzles::drawing::CellGrid;
use crate::style::Canvas;

/// `cells` has each cell's letter, row by row, and an empty text for a black one.
pub fn draw_grid(canvas: &mut Canvas<'_>, transform: Affine, grid: CellGrid, cells: &[String]) {
    let black = (0..cells.len()).filter(|&cell| cells[cell].is_empty());
    grid.shade(canvas, transform, black, canvas.palette.wall);
    grid.draw_plain_lines(canvas, transform);
}
