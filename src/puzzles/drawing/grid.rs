//! The parts of a grid of square cells: lines, shading, cages, corner numbers and letters.

use super::figure::{Figure, View};
use super::lettering::add_text;
use crate::draw::{Cap, Colour, Join, Path, Shape, Stroke, Text};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, corners, scale_of};
use crate::style::{Canvas, Style, THINNEST};

/// The width of a heavy line, in cells.
const HEAVY_LINE: f64 = 0.1;
/// How far a cage's outline lies inside its cells, in cells.
const CAGE_INSET: f64 = 0.115;
/// The usual and the largest type of a cage's label, in cells.
const CAGE_LABEL: f64 = 0.24;
pub const MAX_CAGE_LABEL: f64 = 0.33;
/// The type of a number in a cell's corner, in cells: the usual, the largest that leaves room for a
/// pencilled letter, and the largest of all.
const CORNER_NUMBER: f64 = 0.3;
const LARGE_CORNER_NUMBER: f64 = 0.4;
const MAX_CORNER_NUMBER: f64 = 0.52;
/// In a cell of fewer points than this, a cage's label would touch the digit.
pub const MIN_CAGED_CELL: f64 = 22.0;
/// The grounds of a cover's regions, pale enough for black digits.
const TINTS: [Colour; 4] = [
    Colour([255, 226, 120]),
    Colour([165, 226, 245]),
    Colour([255, 190, 208]),
    Colour([190, 232, 165]),
];

/// Returns the type of a cage's label in a cell of this size. Both are in points.
pub fn cage_label_size(cell: f64, style: &Style) -> f64 {
    style.min_type.clamp(CAGE_LABEL * cell, MAX_CAGE_LABEL * cell)
}

pub fn max_corner_number(cell: f64) -> f64 {
    MAX_CORNER_NUMBER * cell
}

/// Returns the type of a number in the corner of a cell of this size. Both are in points.
pub fn corner_number_size(cell: f64, style: &Style) -> f64 {
    let largest = if style.needs.has_large_print { MAX_CORNER_NUMBER } else { LARGE_CORNER_NUMBER };
    let wanted = style.min_type.clamp(CORNER_NUMBER * cell, largest * cell);
    wanted.max(style.hard_min_type()).min(max_corner_number(cell))
}

/// A rectangle of cells, which are numbered row by row from 0.
#[derive(Clone, Copy, Debug)]
pub struct CellGrid {
    pub columns: usize,
    pub rows: usize,
}

impl CellGrid {
    pub fn square(side: usize) -> Self {
        Self { columns: side, rows: side }
    }

    pub fn extent(self) -> Size {
        Size::new(self.columns as f64, self.rows as f64)
    }

    pub fn row_and_column(self, cell: usize) -> [usize; 2] {
        [cell / self.columns, cell % self.columns]
    }

    pub fn cell(self, cell: usize) -> Rect {
        let [row, column] = self.row_and_column(cell);
        Rect::from_origin_size((column as f64, row as f64), (1.0, 1.0))
    }

    /// Pairs the cells' texts, which come row by row, with the cells' middles, for a `Lettering`.
    pub fn centred<'a>(
        self,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> impl Iterator<Item = (Point, &'a str)> {
        texts.into_iter().enumerate().map(move |(cell, text)| (self.cell(cell).center(), text))
    }

    fn squares(self, cells: impl IntoIterator<Item = usize>) -> Path {
        let mut path = Path::default();
        for cell in cells {
            path.add_polygon(&corners(self.cell(cell)));
        }
        path.shrunk()
    }

    pub fn shade(
        self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        cells: impl IntoIterator<Item = usize>,
        colour: Colour,
    ) {
        canvas.add(Shape::new(self.squares(cells)).placed(transform).filled(colour));
    }

    /// Shades cells that come in order, with one rectangle for those side by side, which saves memory.
    pub fn shade_runs(
        self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        cells: impl IntoIterator<Item = usize>,
        colour: Colour,
    ) {
        let mut path = Path::default();
        for run in
            Vec::from_iter(cells).chunk_by(|&a, &b| a + 1 == b && !b.is_multiple_of(self.columns))
        {
            path.add_polygon(&corners(self.cell(run[0]).union(self.cell(run[run.len() - 1]))));
        }
        canvas.add(Shape::new(path.shrunk()).placed(transform).filled(colour));
    }

    /// Gives each region a cheerful ground for a cover, or a grey one where there is no colour.
    pub fn tint_regions<Cells: IntoIterator<Item = usize>>(
        self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        regions: impl Iterator<Item = Cells>,
    ) {
        for (cells, tint) in regions.zip(TINTS.into_iter().cycle()) {
            let tint =
                if canvas.palette.is_grey() { canvas.wash(Colour::BLACK) } else { Some(tint) };
            if let Some(tint) = tint {
                self.shade(canvas, transform, cells, tint);
            }
        }
    }

    /// Draws a line around each of some cells, and leaves the rest of the grid empty.
    pub fn outline_cells(
        self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        cells: impl IntoIterator<Item = usize>,
    ) {
        let width = (0.04 * scale_of(transform)).clamp(THINNEST, 2.4);
        let squares = Shape::new(self.squares(cells)).placed(transform);
        canvas.add(squares.stroked(canvas.palette.wall, width));
    }

    /// Draws thin lines between cells, and heavy ones around the grid and between its regions.
    pub fn draw_lines(
        self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        region_of: impl Fn(usize) -> usize,
    ) {
        let mut thin = Path::default();
        let mut heavy = Path::rect(self.extent().to_rect());
        let mut add_line = |length: usize, edge: &dyn Fn(usize) -> (Point, [usize; 2])| {
            let divides = |step| edge(step).1.map(&region_of);
            let is_border: Vec<_> = (0..length).map(divides).map(|[a, b]| a != b).collect();
            let mut start = 0;
            for run in is_border.chunk_by(|a, b| a == b) {
                let path = if run[0] { &mut heavy } else { &mut thin };
                path.add_line(&[edge(start).0, edge(start + run.len()).0]);
                start += run.len();
            }
        };
        for row in 1..self.rows {
            add_line(self.columns, &|column| self.edge(row, column, self.columns));
        }
        for column in 1..self.columns {
            add_line(self.rows, &|row| self.edge(row, column, 1));
        }

        let ink = canvas.palette.wall;
        let cell = scale_of(transform);
        let width = (HEAVY_LINE * cell).clamp(2.2 * THINNEST, 4.5).min(0.2 * cell).max(THINNEST);
        for (path, width, cap) in [(thin, THINNEST, Cap::Butt), (heavy, width, Cap::Square)] {
            let stroke = Some(Stroke { cap, join: Join::Mitre(2.0), ..Stroke::new(ink, width) });
            canvas.add(Shape { stroke, ..Shape::new(path.shrunk()).placed(transform) });
        }
    }

    pub fn inner_lines(self) -> Path {
        let Size { width, height } = self.extent();
        let mut lines = Path::default();
        for row in (1..self.rows).map(|row| row as f64) {
            lines.add_line(&[Point::new(0.0, row), Point::new(width, row)]);
        }
        for column in (1..self.columns).map(|column| column as f64) {
            lines.add_line(&[Point::new(column, 0.0), Point::new(column, height)]);
        }
        lines.shrunk()
    }

    /// Draws lines of one width between all cells, and a heavier one around the grid.
    pub fn draw_plain_lines(self, canvas: &mut Canvas<'_>, transform: Affine) {
        let thin = (0.025 * scale_of(transform)).clamp(THINNEST, 1.2);
        for (path, width) in
            [(self.inner_lines(), thin), (Path::rect(self.extent().to_rect()), 2.0 * thin)]
        {
            let stroke = Stroke {
                cap: Cap::Butt,
                join: Join::Mitre(2.0),
                ..Stroke::new(canvas.palette.wall, width)
            };
            canvas.add(Shape { stroke: Some(stroke), ..Shape::new(path).placed(transform) });
        }
    }

    /// Returns a cell's top left corner, and the cell together with the one `back` cells before it.
    fn edge(self, row: usize, column: usize, back: usize) -> (Point, [usize; 2]) {
        let cell = row * self.columns + column;
        (Point::new(column as f64, row as f64), [cell - back, cell])
    }

    /// Draws a dashed line just inside each cage. A cage lists its cells in reading order.
    pub fn draw_cages(self, canvas: &mut Canvas<'_>, transform: Affine, cages: &[Vec<usize>]) {
        let mut outlines = Path::default();
        for cage in cages {
            outlines.add_polygon(&self.cage_outline(cage));
        }
        let cell = scale_of(transform);
        let dash = Some([0.09 * cell, 0.06 * cell].map(|length| length.max(1.2)));
        let stroke = Some(Stroke { dash, cap: Cap::Butt, ..Stroke::new(Colour::BLACK, THINNEST) });
        canvas.add(Shape { stroke, ..Shape::new(outlines.shrunk()).placed(transform) });
    }

    /// Walks clockwise around a cage, and returns its corners, each moved a little inwards.
    fn cage_outline(self, cage: &[usize]) -> Vec<Point> {
        let holds = |point: Point| cage.iter().any(|&cell| self.cell(cell).contains(point));
        let start = self.cell(cage[0]).origin();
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

    /// Writes a cage's label in the corner of its first cell, over the dashes.
    pub fn label_cage(self, canvas: &mut Canvas<'_>, transform: Affine, cell: usize, label: &str) {
        let style = canvas.figures(cage_label_size(scale_of(transform), canvas.style), true);
        let line = style.face.line(label);
        let corner = transform * (self.cell(cell).origin() + Vec2::new(0.085, 0.085));
        let gap = Rect::from_origin_size(corner, Size::new(line.advance + 0.1, 0.92) * style.size);
        canvas.add(Shape::new(Path::rect(gap)).filled(Colour::WHITE));
        canvas.line(line, style.size, corner + Vec2::new(0.0, 0.76 * style.size), Colour::BLACK);
    }

    /// Writes a small number in a cell's top left corner.
    pub fn number_cell(
        self,
        canvas: &mut Canvas<'_>,
        transform: Affine,
        cell: usize,
        number: usize,
    ) {
        let side = scale_of(transform);
        let size = corner_number_size(side, canvas.style);
        let corner = transform * self.cell(cell).origin();
        let inset = 0.7 + 0.045 * side;
        let origin = Point::new(corner.x + inset, corner.y + inset + 0.74 * size);
        let line = canvas.style.figures[0].line(&number.to_string());
        let transform = Affine::translate(origin.to_vec2()) * Affine::scale(size);
        add_text(canvas, Text { line, transform, colour: Colour::BLACK });
    }
}

/// An empty grid can stand in for a puzzle that is not yet made.
impl Figure for CellGrid {
    fn size(&self, _: View) -> Size {
        self.extent()
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, _: View) {
        self.draw_lines(canvas, transform, |_| 0);
    }
}
