//! A sudoku of pictures, above the tiles that a child cuts out and sticks in.

use super::draw::draw_picture;
use super::puzzle::Sudoku;
use crate::draw::{Cap, Colour, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Size};
use crate::puzzles::drawing::{CellGrid, Figure, View};
use crate::style::{Canvas, THINNEST, Tile};

/// A tile's side, in cells. It is a little smaller than a cell, so that it is easy to stick in.
const TILE: f64 = 0.9;
/// The gap between the grid and the tiles, in cells.
const GAP: f64 = 0.45;
/// The room around the grid and the tiles together, in cells.
const RIM: f64 = 0.1;

/// Returns the size of a cell, in points, if each row has `across` tiles.
fn cell_with(size: usize, tiles: usize, across: usize, room: Size) -> f64 {
    let width = (size as f64).max(TILE * across as f64) + RIM;
    let height = size as f64 + GAP + TILE * tiles.div_ceil(across) as f64 + RIM;
    (room.width / width).min(room.height / height)
}

/// Returns the number of tiles in a row that gives the largest cells.
fn best_row_length(size: usize, tiles: usize, room: Size) -> usize {
    let cell = |across: &usize| cell_with(size, tiles, *across, room);
    (1..=tiles.max(1)).min_by(|a, b| cell(b).total_cmp(&cell(a))).unwrap_or(1)
}

pub fn max_cell(size: usize, tiles: usize, room: Size) -> f64 {
    cell_with(size, tiles, best_row_length(size, tiles, room), room)
}

/// Draws a puzzle above its tiles, and returns the transform from the grid's cells to the page.
pub fn draw_with_tiles(canvas: &mut Canvas<'_>, sudoku: &Sudoku, tile: &Tile) -> Affine {
    let grid = &sudoku.grid;
    let missing = grid.answer.iter().zip(&grid.givens).filter(|(_, given)| **given == 0);
    // The tiles are sorted, so that their order gives nothing away.
    let mut missing: Vec<_> = missing.map(|(&digit, _)| digit).collect();
    missing.sort_unstable();

    let stage = tile.stage;
    let across = best_row_length(grid.size(), missing.len(), stage.size());
    let cell = cell_with(grid.size(), missing.len(), across, stage.size());
    let side = cell * grid.size() as f64;
    let height = side + cell * (GAP + TILE * missing.len().div_ceil(across) as f64);
    let top = stage.center().y - height / 2.0;
    let transform = Affine::translate((stage.center().x - side / 2.0, top)) * Affine::scale(cell);
    sudoku.paint(canvas, transform, View::Puzzle);

    let corner = (stage.center().x - TILE * cell * across as f64 / 2.0, top + side + GAP * cell);
    let sheet = Affine::translate(corner) * Affine::scale(TILE * cell);
    draw_tiles(canvas, &missing, across, sheet);
    transform
}

/// Draws a tile for each digit, with dashed lines to cut along. `sheet` puts them on the page.
fn draw_tiles(canvas: &mut Canvas<'_>, digits: &[u8], across: usize, sheet: Affine) {
    let sheet_grid = CellGrid { columns: across, rows: digits.len().div_ceil(across) };
    let mut cuts = Path::default();
    for (index, &digit) in digits.iter().enumerate() {
        let Rect { x0, y0, x1, y1 } = sheet_grid.cell(index);
        draw_picture(canvas, digit, sheet.transform_rect_bbox(sheet_grid.cell(index)));
        // Each line is drawn once, or its dashes would run together.
        cuts.add_line(&[Point::new(x0, y1), Point::new(x1, y1), Point::new(x1, y0)]);
        if index < across {
            cuts.add_line(&[Point::new(x0, y0), Point::new(x1, y0)]);
        }
        if index.is_multiple_of(across) {
            cuts.add_line(&[Point::new(x0, y0), Point::new(x0, y1)]);
        }
    }
    let stroke =
        Stroke { dash: Some([4.0, 3.0]), cap: Cap::Butt, ..Stroke::new(Colour::BLACK, THINNEST) };
    canvas.add(Shape { stroke: Some(stroke), ..Shape::new(cuts).placed(sheet) });
}
