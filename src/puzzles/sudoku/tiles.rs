//! A sudoku of pictures, above the tiles that a child cuts out and sticks in.

use super::draw::draw_picture;
use super::puzzle::Sudoku;
use crate::draw::{Cap, Colour, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Size};
use crate::puzzles::drawing::{CellGrid, Figure, View};
use crate::style::{Canvas, THINNEST, Tile};

/// In cells: a tile, which is a little smaller so that it is easy to stick in; the gap above the
/// tiles; and the room around all.
const TILE: f64 = 0.9;
const GAP: f64 = 0.45;
const RIM: f64 = 0.1;

/// The cell that results with this many tiles in a row, in points.
fn cell_with(size: usize, tiles: usize, across: usize, room: Size) -> f64 {
    let width = (size as f64).max(TILE * across as f64) + RIM;
    let height = size as f64 + GAP + TILE * tiles.div_ceil(across) as f64 + RIM;
    (room.width / width).min(room.height / height)
}

fn best_row(size: usize, tiles: usize, room: Size) -> usize {
    let cell = |across: &usize| cell_with(size, tiles, *across, room);
    (1..=tiles.max(1)).min_by(|a, b| cell(b).total_cmp(&cell(a))).unwrap_or(1)
}

pub fn max_cell(size: usize, tiles: usize, room: Size) -> f64 {
    cell_with(size, tiles, best_row(size, tiles, room), room)
}

/// Returns what put the grid on the page.
pub fn draw_with_tiles(canvas: &mut Canvas<'_>, sudoku: &Sudoku, tile: &Tile) -> Affine {
    let grid = &sudoku.grid;
    let missing = grid.answer.iter().zip(&grid.givens).filter(|(_, given)| **given == 0);
    // Sorted, so that their order gives nothing away.
    let mut missing: Vec<_> = missing.map(|(&digit, _)| digit).collect();
    missing.sort_unstable();

    let stage = tile.stage;
    let across = best_row(grid.size(), missing.len(), stage.size());
    let cell = cell_with(grid.size(), missing.len(), across, stage.size());
    let side = cell * grid.size() as f64;
    let height = side + cell * (GAP + TILE * missing.len().div_ceil(across) as f64);
    let top = stage.center().y - height / 2.0;
    let at = Affine::translate((stage.center().x - side / 2.0, top)) * Affine::scale(cell);
    sudoku.paint(canvas, at, View::Puzzle);

    let corner = (stage.center().x - TILE * cell * across as f64 / 2.0, top + side + GAP * cell);
    let sheet = Affine::translate(corner) * Affine::scale(TILE * cell);
    let sheet_grid = CellGrid { columns: across, rows: missing.len().div_ceil(across) };
    let mut cuts = Path::default();
    for (index, &digit) in missing.iter().enumerate() {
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
    at
}
