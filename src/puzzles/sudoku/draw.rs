//! Draws a sudoku's grid: its lines, its symbols, and a killer's cages.

use std::collections::HashSet;

use super::puzzle::Sudoku;
use super::v1::{Layout, Symbols, Variant};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, MIN_CAGED_CELL, View, cage_label_size};
use crate::random::Stream;
use crate::style::{Canvas, THINNEST};

/// A killer's digits stand lower by the size of its sums less this, in cells, to be clear of them.
const CLEAR_SUM: f64 = 0.18;
/// Built-in pictures with outlines that differ, for the digits from 1.
const PICTURES: [&str; 9] =
    ["fish", "flower", "rocket", "rabbit", "carrot", "bee", "ship", "cheese", "bone"];

/// Returns the size of the grid's symbols, in cells.
pub fn digit_size(size: usize, variant: Variant, symbols: Symbols) -> f64 {
    match (variant, symbols) {
        (Variant::Killer, _) => 0.52,
        (_, Symbols::Digits) if size > 9 => 0.56,
        _ => 0.66,
    }
}

/// Returns the text of a digit, which is empty for 0.
pub fn symbol(digit: u8, symbols: Symbols) -> &'static str {
    const NUMBERS: [&str; 17] =
        ["", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
    let digit = usize::from(digit);
    match symbols {
        Symbols::Letters if digit > 0 => &"ABCDEFGHIJKLMNOP"[digit - 1..digit],
        _ => NUMBERS[digit],
    }
}

/// Draws a digit's picture. The pictures that the spec chose come first, and built-in ones follow.
pub fn draw_picture(canvas: &mut Canvas<'_>, digit: u8, cell: Rect) {
    let frame = cell.inflate(-0.13 * cell.width(), -0.13 * cell.width());
    let in_colour = !canvas.palette.is_grey();
    let own = canvas.pairs.iter().flat_map(|pair| {
        let pictures = if in_colour { &pair.in_colour } else { &pair.pictures };
        let count = if pair.is_single { 1 } else { 2 };
        pair.names.iter().map(String::as_str).zip(pictures.iter().map(Some)).take(count)
    });
    let mut seen = HashSet::new();
    let mut different =
        own.chain(PICTURES.map(|name| (name, None))).filter(|(name, _)| seen.insert(*name));
    match different.nth(usize::from(digit) - 1) {
        Some((_, Some(picture))) => canvas.picture(picture, frame),
        Some((name, None)) => canvas.icon(name, frame),
        None => {}
    }
}

/// Draws thin lines between cells, and heavy ones between boxes.
pub fn draw_lines(canvas: &mut Canvas<'_>, layout: &Layout, transform: Affine) {
    CellGrid::square(layout.size).draw_lines(canvas, transform, |cell| layout.regions[cell].into());
}

fn indices(cells: &[u8]) -> impl Iterator<Item = usize> {
    cells.iter().map(|&cell| cell.into())
}

impl Sudoku {
    fn draw_cages(&self, canvas: &mut Canvas<'_>, transform: Affine, has_sums: bool) {
        let cages = &self.grid.cages.list;
        let cells: Vec<_> = cages.iter().map(|cage| indices(&cage.cells).collect()).collect();
        self.cells().draw_cages(canvas, transform, &cells);
        if has_sums {
            for (cage, cells) in cages.iter().zip(&cells) {
                self.cells().label_cage(canvas, transform, cells[0], &cage.sum.to_string());
            }
        }
    }

    /// Shades the diagonals, or rings their cells on a sheet for the photocopier.
    fn mark_diagonals(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let layout = &self.grid.layout;
        // The diagonals come after the boxes, the rows and the columns.
        let diagonals = &layout.units[3 * layout.size..];
        let cells = diagonals.iter().flat_map(|diagonal| indices(diagonal));
        if let Some(wash) = canvas.wash(canvas.palette.accent) {
            return self.cells().shade(canvas, transform, cells, wash);
        }
        let mut rings = Path::default();
        for cell in cells {
            rings.append(&Path::circle(self.cells().cell(cell).center(), 0.43), Affine::IDENTITY);
        }
        canvas.add(Shape::new(rings).placed(transform).stroked(Colour::BLACK, THINNEST));
    }

    fn draw_symbols(
        &self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        digits: &[u8],
        is_given: bool,
        type_size: f64,
    ) {
        let symbols = self.look.symbols;
        if symbols == Symbols::Pictures {
            for (cell, &digit) in digits.iter().enumerate().filter(|(_, digit)| **digit > 0) {
                draw_picture(canvas, digit, transform.transform_rect_bbox(self.cells().cell(cell)));
            }
            return;
        }
        let texts = self.cells().centred(digits.iter().map(|&digit| symbol(digit, symbols)));
        let face = &canvas.style.figures[usize::from(is_given)];
        let colour = if is_given { Colour::BLACK } else { canvas.answer_ink() };
        Lettering::new(face, type_size, "1", texts).draw(canvas, transform, colour);
    }

    fn tint_cages(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let cages = self.grid.cages.list.iter().step_by(2).map(|cage| indices(&cage.cells));
        self.cells().tint_regions(canvas, transform, cages);
    }

    /// Tints every other box, like the dark squares of a chessboard.
    fn tint_boxes(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let size = self.grid.size();
        let across = size.isqrt();
        let chosen =
            (0..size).filter(|region| (region / across + region % across).is_multiple_of(2));
        let boxes = chosen.map(|region| indices(&self.grid.layout.units[region]));
        self.cells().tint_regions(canvas, transform, boxes);
    }
}

impl Figure for Sudoku {
    fn size(&self, _: View) -> Size {
        self.cells().extent()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let grid = &self.grid;
        match grid.variant {
            Variant::X => self.mark_diagonals(canvas, transform),
            Variant::Classic | Variant::Jigsaw if view == View::Showpiece => {
                self.tint_boxes(canvas, transform)
            }
            Variant::Killer if view == View::Showpiece && !canvas.palette.is_grey() => {
                self.tint_cages(canvas, transform)
            }
            _ => {}
        }
        // A solution that is too small for the sums leaves the cages out.
        let cell = scale_of(transform);
        let sum_size = cage_label_size(cell, canvas.style);
        let has_sums = cell >= MIN_CAGED_CELL - 1e-6 && sum_size >= canvas.min_type - 1e-6;
        let has_cages = grid.variant == Variant::Killer && (has_sums || view != View::Solution);
        if has_cages {
            self.draw_cages(canvas, transform, has_sums);
        }
        draw_lines(canvas, &grid.layout, transform);

        let lowered = transform
            * Affine::translate((0.0, if has_cages { sum_size / cell - CLEAR_SUM } else { 0.0 }));
        let variant = if has_cages { Variant::Killer } else { Variant::Classic };
        let type_size = digit_size(grid.size(), variant, self.look.symbols);
        self.draw_symbols(canvas, lowered, &grid.givens, true, type_size);
        if view == View::Solution {
            // This leaves 0, which is not drawn, in each cell that is given.
            let found = grid.answer.iter().zip(&grid.givens).map(|(answer, given)| answer - given);
            self.draw_symbols(canvas, lowered, &Vec::from_iter(found), false, type_size);
        }
    }
}

/// Returns a box of nine cells, for the cover's pattern.
pub fn cover_mark(middle: Point, side: f64, _: &mut Stream) -> Path {
    let frame = Rect::from_center_size(middle, (0.62 * side, 0.62 * side));
    let mut path = Path::rounded_rect(frame, 0.05 * side);
    for third in [1.0, 2.0].map(|step| step * frame.width() / 3.0) {
        path.add_line(&[
            Point::new(frame.x0 + third, frame.y0),
            Point::new(frame.x0 + third, frame.y1),
        ]);
        path.add_line(&[
            Point::new(frame.x0, frame.y0 + third),
            Point::new(frame.x1, frame.y0 + third),
        ]);
    }
    path
}
