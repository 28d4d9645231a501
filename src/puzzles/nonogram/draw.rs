//! A nonogram on the page and in the report.

use serde::{Serialize, Serializer};

use super::v1::{Bitmap, Cells, Puzzle, max_blocks};
use crate::clipart::ClipArt;
use crate::draw::{Cap, Colour, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Size, Vec2, corners, scale_of};
use crate::puzzles::Level;
use crate::puzzles::drawing::{CellGrid, Figure, Labeller, Lettering, View};
use crate::puzzles::simple::Drawing;
use crate::random::Digest;
use crate::style::{Canvas, Style, THINNEST};
use crate::text::Align;

/// These are in cells: the usual type of the clues and the largest, the room beside a row for a number
/// of one digit and of two, and the room for one above a column.
const CLUE_TYPES: [f64; 2] = [0.62, 0.72];
const NUMBER_WIDTHS: [f64; 2] = [0.8, 1.2];
const NUMBER_HEIGHT: f64 = 0.86;
/// Every fifth line is heavy, for counting. Its width is in cells, within these limits in points.
const BAND: usize = 5;
const HEAVY_LINE: f64 = 0.1;
const HEAVY_LINES: [f64; 2] = [1.9, 3.5];
/// The type of the title under a solution, and its strip, as shares of the grid's longer side.
const TITLE_TYPE: f64 = 0.105;
const TITLE_STRIP: f64 = 0.18;
/// A solution shows its lines only in cells of at least this many points.
const MIN_LINED_CELL: f64 = 5.0;
const LINE_TINT: f64 = 0.3;
const SHOWY_SIDE: f64 = 15.0;

/// A grid with the room for its clues. It also stands in for a puzzle that is not made yet.
#[derive(Clone, Copy)]
pub struct Frame {
    grid: CellGrid,
    margin: Vec2,
}

fn number_width(block: &u8) -> f64 {
    NUMBER_WIDTHS[usize::from(*block > 9)]
}

impl Frame {
    pub fn largest([columns, rows]: [usize; 2]) -> Self {
        let most = |length: usize| max_blocks(columns.max(rows)).min(length.div_ceil(2));
        // A long block takes nine cells more than a short one, and its number is wider.
        let width = |blocks: usize| {
            let long = ((columns + 1 - 2 * blocks) / 9).min(blocks);
            (blocks - long) as f64 * NUMBER_WIDTHS[0] + long as f64 * NUMBER_WIDTHS[1]
        };
        let beside = (1..=most(columns)).map(width).fold(0.0, f64::max);
        let margin = Vec2::new(beside, most(rows) as f64 * NUMBER_HEIGHT);
        Self { grid: CellGrid { columns, rows }, margin }
    }

    fn side(self) -> f64 {
        self.grid.extent().max_side()
    }

    /// Draws the grid's lines, and goes on with them between the clues.
    fn draw_lines(self, canvas: &mut Canvas<'_>, transform: Affine) {
        let Size { width, height } = self.grid.extent();
        let (mut thin, mut heavy) = (Path::default(), Path::default());
        let mut add = |index: usize, count: usize, ends: [(f64, f64); 2]| {
            let is_heavy = index.is_multiple_of(BAND) || index == count;
            if is_heavy { &mut heavy } else { &mut thin }.add_line(&ends.map(Point::from));
        };
        for row in 0..=self.grid.rows {
            add(row, self.grid.rows, [(-self.margin.x, row as f64), (width, row as f64)]);
        }
        for column in 0..=self.grid.columns {
            let x = column as f64;
            add(column, self.grid.columns, [(x, -self.margin.y), (x, height)]);
        }
        let cell = scale_of(transform);
        let heavy_width = (HEAVY_LINE * cell).clamp(HEAVY_LINES[0], HEAVY_LINES[1]).min(0.2 * cell);
        stroke(canvas, thin, transform, canvas.palette.wall, THINNEST);
        stroke(canvas, heavy, transform, canvas.palette.wall, heavy_width.max(THINNEST));
    }
}

impl Figure for Frame {
    fn size(&self, view: View) -> Size {
        match view {
            View::Solution => Size::new(self.side(), (1.0 + TITLE_STRIP) * self.side()),
            _ => self.grid.extent() + self.margin.to_size(),
        }
    }

    fn grid_bounds(&self, view: View) -> Rect {
        let extent = self.grid.extent();
        let centred = (Size::new(self.side(), self.side()) - extent).to_vec2() / 2.0;
        let corner = if view == View::Solution { centred } else { self.margin };
        Rect::from_origin_size(corner.to_point(), extent)
    }

    fn paint(&self, _: &mut Canvas<'_>, _: Affine, _: View) {}

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        match view {
            View::Solution => TITLE_TYPE * self.side() * cell,
            _ => style.hard_min_type().clamp(CLUE_TYPES[0] * cell, CLUE_TYPES[1] * cell),
        }
    }
}

/// Returns the black cells of some rows, as one rectangle for each block.
pub fn blocks(rows: &[Cells]) -> Path {
    let mut path = Path::default();
    for (top, mut cells) in (0..).map(f64::from).zip(rows.iter().copied()) {
        while cells != 0 {
            let start = cells.trailing_zeros();
            let end = start + (cells >> start).trailing_ones();
            path.add_polygon(&corners(Rect::new(start.into(), top, end.into(), top + 1.0)));
            cells = cells >> end << end;
        }
    }
    path.shrunk()
}

fn stroke(canvas: &mut Canvas<'_>, path: Path, transform: Affine, ink: Colour, width: f64) {
    let stroke = Some(Stroke { cap: Cap::Square, ..Stroke::new(ink, width) });
    canvas.add(Shape { stroke, ..Shape::new(path.shrunk()).placed(transform) });
}

impl Puzzle {
    fn bitmap(&self) -> &Bitmap {
        &self.version.bitmap
    }

    /// An empty line has a 0.
    fn printed_clues(&self) -> Vec<Vec<u8>> {
        let printed = |clue: Vec<u8>| if clue.is_empty() { vec![0] } else { clue };
        self.bitmap().clues().into_iter().map(printed).collect()
    }

    fn frame(&self) -> Frame {
        let [columns, rows] = self.bitmap().size();
        let clues = self.printed_clues();
        let widths = clues[..rows].iter().map(|clue| clue.iter().map(number_width).sum());
        let heights = clues[rows..].iter().map(|clue| clue.len() as f64 * NUMBER_HEIGHT);
        let margin = Vec2::new(widths.fold(0.0, f64::max), heights.fold(0.0, f64::max));
        Frame { grid: CellGrid { columns, rows }, margin }
    }

    /// The example among the rules keeps its clues when it is solved, as a showpiece does. A user's own
    /// picture is often a surprise, which a cover or a title page must not give away.
    fn shown_as(&self, view: View) -> View {
        match view {
            View::Solution | View::Showpiece if self.picture.is_empty() => View::Showpiece,
            View::Showpiece if ClipArt::with_id(&self.picture).is_none() => View::Puzzle,
            _ => view,
        }
    }

    fn paint_clues(&self, canvas: &mut Canvas<'_>, transform: Affine, frame: Frame) {
        let Size { width, height } = frame.grid.extent();
        if let Some(wash) = canvas.wash(canvas.palette.accent) {
            let mut ground = Path::rect(Rect::new(-frame.margin.x, 0.0, 0.0, height));
            ground.add_polygon(&corners(Rect::new(0.0, -frame.margin.y, width, 0.0)));
            canvas.add(Shape::new(ground.shrunk()).placed(transform).filled(wash));
        }
        let mut numbers = Vec::new();
        for (line, clue) in self.printed_clues().iter().enumerate() {
            for (index, block) in clue.iter().enumerate() {
                let middle = match line.checked_sub(frame.grid.rows) {
                    None => {
                        let from_grid: f64 = clue[index..].iter().map(number_width).sum();
                        (number_width(block) / 2.0 - from_grid, line as f64 + 0.5)
                    }
                    Some(column) => {
                        let from_grid = (clue.len() - index) as f64;
                        (column as f64 + 0.5, (0.47 - from_grid) * NUMBER_HEIGHT)
                    }
                };
                numbers.push((middle.into(), block.to_string()));
            }
        }
        let cell = scale_of(transform);
        let size = frame.type_size(cell, View::Puzzle, canvas.style) / cell;
        let numbers = numbers.iter().map(|(middle, number)| (*middle, number.as_str()));
        let lettering = Lettering::new(&canvas.style.figures[0], size, "1", numbers);
        lettering.draw(canvas, transform, Colour::BLACK);
    }

    fn paint_picture(&self, canvas: &mut Canvas<'_>, transform: Affine, ink: Colour) {
        canvas.add(Shape::new(blocks(&self.bitmap().rows)).placed(transform).filled(ink));
    }

    fn paint_solution(&self, canvas: &mut Canvas<'_>, transform: Affine, frame: Frame) {
        let Size { width, height } = frame.grid.extent();
        let cell = scale_of(transform);
        // A photocopier needs black lines, which would swamp small cells.
        let (min_cell, tint) = if canvas.medium.for_copier {
            (2.0 * MIN_LINED_CELL, 1.0)
        } else {
            (MIN_LINED_CELL, LINE_TINT)
        };
        if cell >= min_cell {
            stroke(canvas, frame.grid.inner_lines(), transform, Colour::tint(tint), THINNEST);
        }
        let ink = canvas.palette.wall;
        self.paint_picture(canvas, transform, ink);
        stroke(canvas, Path::rect(frame.grid.extent().to_rect()), transform, ink, THINNEST);

        let side = frame.side();
        let labeller = Labeller {
            face: &canvas.style.body,
            size: TITLE_TYPE * side * cell,
            align: Align::Centre,
            to_page: transform * Affine::scale(1.0 / cell),
        };
        let strip =
            Rect::from_origin_size(((width - side) / 2.0, height), (side, TITLE_STRIP * side));
        if !self.title.is_empty() {
            labeller.draw(canvas, &self.title, strip.scale_from_origin(cell));
        }
    }
}

impl Figure for Puzzle {
    fn size(&self, view: View) -> Size {
        self.frame().size(self.shown_as(view))
    }

    fn grid_bounds(&self, view: View) -> Rect {
        self.frame().grid_bounds(self.shown_as(view))
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        self.frame().type_size(cell, self.shown_as(view), style)
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let (frame, view) = (self.frame(), self.shown_as(view));
        let transform = transform * Affine::translate(frame.grid_bounds(view).origin().to_vec2());
        if view == View::Solution {
            return self.paint_solution(canvas, transform, frame);
        }
        self.paint_clues(canvas, transform, frame);
        if view == View::Showpiece {
            self.paint_picture(canvas, transform, canvas.palette.route);
        }
        frame.draw_lines(canvas, transform);
    }

    fn may_run_off_cover(&self) -> bool {
        false
    }
}

impl Drawing for Puzzle {
    fn answer(&self) -> Option<String> {
        Some(if self.title.is_empty() { &self.picture } else { &self.title }.clone())
    }

    fn fingerprint(&self) -> Digest {
        self.bitmap().cropped().rows.iter().fold(Digest(0), |digest, &cells| digest.with(cells))
    }

    fn score(&self) -> f64 {
        self.version.grading.score
    }

    fn level(&self) -> Option<Level> {
        Some(self.version.grading.level)
    }

    fn cover_score(&self) -> Option<f64> {
        let art = ClipArt::with_id(&self.picture);
        let is_animal = art.is_some_and(|art| art.sets().any(|set| set == "animals"));
        let shorter_side = self.frame().grid.extent().min_side();
        Some(libm::log(shorter_side / SHOWY_SIDE).abs() + if is_animal { 0.0 } else { 0.4 })
    }
}

#[derive(Serialize)]
struct Report<'a> {
    picture: &'a str,
    answer: Vec<Vec<u8>>,
    row_clues: &'a [Vec<u8>],
    column_clues: &'a [Vec<u8>],
    changed_cells: usize,
    techniques: &'a [&'static str],
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [columns, rows] = self.bitmap().size();
        let row =
            |row| (0..columns).map(|column| self.bitmap().is_black(row, column).into()).collect();
        let clues = self.bitmap().clues();
        let report = Report {
            picture: &self.picture,
            answer: (0..rows).map(row).collect(),
            row_clues: &clues[..rows],
            column_clues: &clues[rows..],
            changed_cells: self.version.changes,
            techniques: &self.version.grading.techniques,
        };
        report.serialize(serializer)
    }
}
