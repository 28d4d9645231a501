//! A sudoku on its page, and the hint under its solution.

use super::draw::digit_size;
use super::puzzle::Sudoku;
use super::v1::{Symbols, Variant};
use super::{report, tiles};
use crate::geometry::{Affine, Rect, centre};
use crate::puzzles::drawing::{Figure, MAX_CAGE_LABEL, View, cell_in};
use crate::style::{Canvas, Tile, Words};

/// The largest cell on a letter page, in points.
const MAX_CELL: f64 = 105.0;

/// Returns the line above a puzzle whose rules are not the usual ones.
pub fn prompt(words: &Words, variant: Variant, symbols: Symbols) -> Option<&str> {
    match (variant, symbols) {
        (Variant::Classic, Symbols::Pictures) => Some(words.get("sudoku_pictures_prompt")),
        (Variant::Classic, _) => None,
        (variant, _) => Some(words.get(&format!("sudoku_{}_prompt", variant.name()))),
    }
}

/// Draws a puzzle with its prompt, and returns the transform from the grid's cells to the page.
pub fn puzzle(canvas: &mut Canvas<'_>, sudoku: &Sudoku, tile: &Tile) -> Affine {
    if let Some(prompt) = prompt(canvas.words, sudoku.grid.variant, sudoku.look.symbols) {
        canvas.prompt(prompt, tile);
    }
    if sudoku.look.symbols == Symbols::Pictures {
        return tiles::draw_with_tiles(canvas, sudoku, tile);
    }
    let size = sudoku.cells().extent();
    let cell = cell_in(size, tile.stage.size())
        .min((MAX_CELL * tile.scale.length).max(tile.scale.least / MAX_CAGE_LABEL));
    canvas
        .note_type(cell * digit_size(sudoku.grid.size(), sudoku.grid.variant, sudoku.look.symbols));
    // A grid stays near its number, and leaves its slack below for notes.
    let slack = tile.stage.height() - cell * size.height;
    let middle = tile.stage.center() - (0.0, (0.15 * slack - 0.1 * cell).max(0.0));
    let transform = centre(size.to_rect(), middle, cell);
    sudoku.paint(canvas, transform, View::Puzzle);
    transform
}

pub fn hint(canvas: &mut Canvas<'_>, sudoku: &Sudoku, boxes: Rect) {
    if sudoku.look.has_hint
        && let Some(hint) = report::hint(sudoku, canvas.words)
    {
        let size = (0.45 * boxes.height()).min(11.0).max(canvas.style.min_type);
        canvas.shortened(&hint, canvas.body(size), boxes);
    }
}
