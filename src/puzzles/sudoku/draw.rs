//! Draws a sudoku's grid: its lines, its symbols, and a killer's cages.

use super::made::Sudoku;
use super::spec::Symbols;
use super::v1::{Cage, Grid, Layout, Variant};
use crate::draw::{Cap, Colour, Join, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, scale_of};
use crate::puzzles::figure::{Figure, View};
use crate::puzzles::lettering::{Lettering, cell_rect};
use crate::random::Stream;
use crate::style::{Canvas, MIN_TYPE, THINNEST};

/// In cells: a heavy line, how far a cage lies within its cells, and its sum's type.
const HEAVY: f64 = 0.1;
const CAGE_INSET: f64 = 0.115;
const SUM: f64 = 0.24;
/// A killer's digits stand this much lower, clear of the sums.
const KILLER_DROP: f64 = 0.07;
/// In points. In a smaller cell a sum would touch the digit, so a solution leaves the cages out.
const MIN_CAGED_CELL: f64 = 22.0;
/// The grounds of a cover's boxes, pale enough for black digits.
const TINTS: [Colour; 4] = [
    Colour([255, 226, 120]),
    Colour([165, 226, 245]),
    Colour([255, 190, 208]),
    Colour([190, 232, 165]),
];
/// Built-in pictures with outlines that differ, for the digits from 1.
const PICTURES: [&str; 9] =
    ["fish", "flower", "rocket", "rabbit", "carrot", "bee", "ship", "cheese", "bone"];

/// The size of type, in cells.
pub fn digit_size(size: usize, variant: Variant, symbols: Symbols) -> f64 {
    match (variant, symbols) {
        (Variant::Killer, _) => 0.52,
        (_, Symbols::Digits) if size > 9 => 0.56,
        _ => 0.66,
    }
}

/// For a puzzle, in points, beside what its digits need.
pub fn least_cell(variant: Variant) -> f64 {
    if variant == Variant::Killer { MIN_CAGED_CELL } else { 0.0 }
}

pub fn symbol(digit: u8, symbols: Symbols) -> &'static str {
    const NUMBERS: [&str; 17] =
        ["", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
    let digit = usize::from(digit);
    match symbols {
        Symbols::Letters if digit > 0 => &"ABCDEFGHIJKLMNOP"[digit - 1..digit],
        _ => NUMBERS[digit],
    }
}

pub fn draw_picture(canvas: &mut Canvas<'_>, digit: u8, cell: Rect) {
    let pad = 0.13 * cell.width();
    canvas.icon(PICTURES[usize::from(digit) - 1], cell.inflate(-pad, -pad));
}

pub fn place(size: usize, cell: usize) -> Rect {
    cell_rect(cell / size, cell % size)
}

pub fn shade(
    canvas: &mut Canvas<'_>,
    at: Affine,
    cells: impl Iterator<Item = Rect>,
    colour: Colour,
) {
    let mut path = Path::default();
    cells.for_each(|cell| path.append(&Path::rect(cell), Affine::IDENTITY));
    canvas.add(Shape::new(path.shrunk()).placed(at).filled(colour));
}

/// Thin lines between cells, and heavy ones between boxes.
pub fn draw_lines(canvas: &mut Canvas<'_>, layout: &Layout, at: Affine) {
    let size = layout.size;
    let mut thin = Path::default();
    let mut heavy = Path::rect(Rect::new(0.0, 0.0, size as f64, size as f64));
    for is_upright in [false, true] {
        let point = |line: usize, along: usize| match is_upright {
            true => Point::new(line as f64, along as f64),
            false => Point::new(along as f64, line as f64),
        };
        let region = |line: usize, along: usize| {
            layout.regions[if is_upright { along * size + line } else { line * size + along }]
        };
        for line in 1..size {
            let is_border: Vec<_> =
                (0..size).map(|along| region(line - 1, along) != region(line, along)).collect();
            let mut start = 0;
            for run in is_border.chunk_by(|a, b| a == b) {
                let path = if run[0] { &mut heavy } else { &mut thin };
                path.add_line(&[point(line, start), point(line, start + run.len())]);
                start += run.len();
            }
        }
    }
    let ink = canvas.palette.wall;
    let cell = scale_of(at);
    let width = (HEAVY * cell).clamp(2.2 * THINNEST, 4.5).min(0.2 * cell).max(THINNEST);
    for (path, width, cap) in [(thin, THINNEST, Cap::Butt), (heavy, width, Cap::Square)] {
        let stroke = Some(Stroke { cap, join: Join::Mitre(2.0), ..Stroke::new(ink, width) });
        canvas.add(Shape { stroke, ..Shape::new(path.shrunk()).placed(at) });
    }
}

/// The corners of a cage, clockwise and a little inside it.
fn cage_outline(size: usize, cage: &Cage) -> Vec<Point> {
    let holds =
        |point: Point| cage.cells.iter().any(|&cell| place(size, cell.into()).contains(point));
    let start = place(size, cage.cells[0].into()).origin();
    let mut corner = start;
    let mut heading = Vec2::new(1.0, 0.0);
    let mut corners = Vec::new();
    loop {
        corner += heading;
        let inward = heading.turn_90();
        let is_held = |side: Vec2| holds(corner + 0.5 * (heading + side));
        let next = match (is_held(inward), is_held(-inward)) {
            (false, _) => inward,
            (true, true) => -inward,
            (true, false) => continue,
        };
        corners.push(corner + CAGE_INSET * (inward + next.turn_90()));
        heading = next;
        if corner == start {
            return corners;
        }
    }
}

fn draw_cages(canvas: &mut Canvas<'_>, grid: &Grid, at: Affine, has_sums: bool) {
    let cell = scale_of(at);
    let mut outlines = Path::default();
    for cage in &grid.cages.list {
        outlines.add_polygon(&cage_outline(grid.size(), cage));
    }
    let dash = Some([0.09 * cell, 0.06 * cell].map(|length| length.max(1.2)));
    let stroke = Some(Stroke { dash, cap: Cap::Butt, ..Stroke::new(Colour::BLACK, THINNEST) });
    canvas.add(Shape { stroke, ..Shape::new(outlines.shrunk()).placed(at) });

    let style = canvas.figures((SUM * cell).max(MIN_TYPE), true);
    for cage in grid.cages.list.iter().filter(|_| has_sums) {
        let line = style.face.line(&cage.sum.to_string());
        let corner =
            at * (place(grid.size(), cage.cells[0].into()).origin() + Vec2::new(0.085, 0.085));
        let ink = Size::new(line.advance + 0.1, 0.92) * style.size;
        // The dashes stop short of the sum.
        canvas
            .add(Shape::new(Path::rect(Rect::from_origin_size(corner, ink))).filled(Colour::WHITE));
        canvas.line(line, style.size, corner + Vec2::new(0.0, 0.76 * style.size), Colour::BLACK);
    }
}

/// Shaded, or ringed for the photocopier.
fn mark_diagonals(canvas: &mut Canvas<'_>, layout: &Layout, at: Affine) {
    let cells = layout.units[3 * layout.size..]
        .iter()
        .flatten()
        .map(|&cell| place(layout.size, cell.into()));
    if let Some(wash) = canvas.wash(canvas.palette.accent) {
        return shade(canvas, at, cells, wash);
    }
    let mut rings = Path::default();
    cells.for_each(|cell| rings.append(&Path::circle(cell.center(), 0.43), Affine::IDENTITY));
    canvas.add(Shape::new(rings).placed(at).stroked(Colour::BLACK, THINNEST));
}

impl Sudoku {
    fn draw_symbols(&self, canvas: &mut Canvas<'_>, at: Affine, digits: &[u8], is_given: bool) {
        let size = self.grid.size();
        if self.look.symbols == Symbols::Pictures {
            for (cell, &digit) in digits.iter().enumerate().filter(|(_, digit)| **digit > 0) {
                draw_picture(canvas, digit, at.transform_rect_bbox(place(size, cell)));
            }
            return;
        }
        let texts: Vec<_> = digits.iter().map(|&digit| symbol(digit, self.look.symbols)).collect();
        let face = &canvas.style.figures[usize::from(is_given)];
        let type_size = digit_size(size, self.grid.variant, self.look.symbols);
        let colour =
            if is_given || canvas.palette.is_grey() { Colour::BLACK } else { canvas.palette.route };
        Lettering::new(face, type_size, "1", size, &texts).draw(canvas, at, colour);
    }

    fn tint_boxes(&self, canvas: &mut Canvas<'_>, at: Affine) {
        let size = self.grid.size();
        // Like the dark squares of a chessboard.
        let across = size.isqrt();
        let chosen = (0..size).filter(|at| (at / across + at % across).is_multiple_of(2));
        for (region, tint) in chosen.zip(TINTS.into_iter().cycle()) {
            let Some(tint) =
                Some(tint).filter(|_| !canvas.palette.is_grey()).or(canvas.wash(Colour::BLACK))
            else {
                return;
            };
            shade(
                canvas,
                at,
                self.grid.layout.units[region].iter().map(|&cell| place(size, cell.into())),
                tint,
            );
        }
    }
}

impl Figure for Sudoku {
    fn size(&self) -> Size {
        Size::new(self.grid.size() as f64, self.grid.size() as f64)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, at: Affine, view: View) {
        let grid = &self.grid;
        match grid.variant {
            Variant::X => mark_diagonals(canvas, &grid.layout, at),
            Variant::Classic | Variant::Jigsaw if view == View::Showpiece => {
                self.tint_boxes(canvas, at)
            }
            _ => {}
        }
        let has_sums = scale_of(at) >= MIN_CAGED_CELL - 1e-6;
        let has_cages = grid.variant == Variant::Killer && (has_sums || view != View::Solution);
        if has_cages {
            draw_cages(canvas, grid, at, has_sums);
        }
        draw_lines(canvas, &grid.layout, at);

        let at = at * Affine::translate((0.0, if has_cages { KILLER_DROP } else { 0.0 }));
        self.draw_symbols(canvas, at, &grid.givens, true);
        if view == View::Solution {
            let found = grid.answer.iter().zip(&grid.givens).map(|(answer, given)| answer - given);
            self.draw_symbols(canvas, at, &Vec::from_iter(found), false);
        }
    }
}

/// A box of nine cells.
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
