//! A puzzle that is numbered rows of letters, some of them blank, each perhaps with a note.

use super::figure::{Figure, View, cell_in};
use super::label::{Labeller, common_type};
use super::lettering::Lettering;
use super::text_cells::{
    LETTER_TYPE, MARKED_PITCH, PlacedCell, TextCell, mark_type, paint_cells, paint_marks,
};
use crate::draw::{Colour, Path, Shape, Stroke};
use crate::geometry::{Affine, Point, Rect, Size, scale_of};
use crate::style::{Canvas, Style, THINNEST};
use crate::text::Align;

// These sizes of type and lengths are all in cells.
const NUMBER_TYPE: f64 = 0.56;
const MAX_NUMBER_TYPE: f64 = 0.84;
const NOTE_TYPE: f64 = 0.5;
/// Notes of so few characters, such as translations, have larger type.
const SHORT_NOTE: usize = 16;
const SHORT_NOTE_TYPE: f64 = 0.68;
const NUMBER_WIDTH: f64 = 1.25;
const BEFORE_NOTE: f64 = 0.6;
/// A row that ends at least this far from its note gets a dotted line to lead the eye.
const MIN_LEADER: f64 = 2.5;
const BETWEEN_COLUMNS: f64 = 1.2;
const MIN_PITCH: f64 = 1.5;
const MAX_PITCH: f64 = 2.3;
/// The type of the letters before a row, the width of each, and the gap after them.
const LEAD_TYPE: f64 = 0.7;
const LEAD_PITCH: f64 = 0.68;
const AFTER_LEAD: f64 = 0.6;

/// About how wide a character of a note is, and how high a line, in ems.
const CHARACTER_WIDTH: f64 = 0.56;
const LINE_HEIGHT: f64 = 1.3;
/// A note that wraps leaves about this many characters unused at the end of a line.
const RAGGED_CHARACTERS: usize = 6;
/// Cells of this many points are easy to write in, so no arrangement is preferred for larger ones.
const ROOMY_CELL: f64 = 38.0;
const MAX_COLUMNS: usize = 5;
const MAX_NOTE_LINES: usize = 10;
/// So few rows need no closing up in a solution, and then line up with it on the page of rules.
const FEW_ROWS: usize = 4;

#[derive(Debug, Default)]
pub struct TextRow {
    /// Letters that stand before the cells. Solutions leave them out.
    pub lead: Vec<String>,
    pub cells: Vec<TextCell>,
    /// A hint beside the row. Solutions leave it out.
    pub note: Option<String>,
}

pub struct TextRows {
    rows: Vec<TextRow>,
    /// These are not drawn, but any of them would fit in a row's place.
    rivals: Vec<TextRow>,
    puzzle: Arrangement,
    solution: Arrangement,
    has_marks: bool,
}

/// How many rows there are, and the most characters in a row and in a note.
#[derive(Clone, Copy)]
struct Bulk {
    rows: usize,
    lead: usize,
    letters: usize,
    note: usize,
    has_marks: bool,
}

/// How the rows run down one column after another. Lengths are in cells.
#[derive(Clone, Copy)]
struct Arrangement {
    columns: usize,
    rows_per_column: usize,
    /// The distance from one row to the next.
    pitch: f64,
    lead_width: f64,
    letters_width: f64,
    note_width: f64,
    note_type: f64,
}

impl Arrangement {
    /// Tries the ways to arrange the rows, and returns the plainest with the largest cells.
    fn best(bulk: Bulk, has_notes: bool, room: Size) -> Self {
        let cell = |arrangement: &Self| cell_in(arrangement.size(), room).min(ROOMY_CELL);
        let mut best = Self::new(bulk, 1, usize::from(has_notes));
        for columns in 1..=MAX_COLUMNS.min(bulk.rows) {
            for note_lines in if has_notes { 1..=MAX_NOTE_LINES } else { 0..=0 } {
                let candidate = Self::new(bulk, columns, note_lines);
                if cell(&candidate) > cell(&best) {
                    best = candidate;
                }
            }
        }
        // Spare height goes between the rows, where it gives a pencil more room.
        let filling_pitch = (room.height / cell(&best) - 0.5) / best.rows_per_column as f64;
        Self { pitch: best.pitch.max(filling_pitch.min(MAX_PITCH)), ..best }
    }

    fn new(bulk: Bulk, columns: usize, note_lines: usize) -> Self {
        let characters = match note_lines {
            0 => 0,
            1 => bulk.note,
            _ => bulk.note.div_ceil(note_lines) + RAGGED_CHARACTERS,
        };
        let note_type = if bulk.note <= SHORT_NOTE { SHORT_NOTE_TYPE } else { NOTE_TYPE };
        let min_pitch = if bulk.has_marks { MARKED_PITCH } else { MIN_PITCH };
        let rows_per_column = bulk.rows.div_ceil(columns).max(1);
        Self {
            columns: bulk.rows.div_ceil(rows_per_column).max(1),
            rows_per_column,
            pitch: min_pitch.max((note_lines as f64 + 0.5) * LINE_HEIGHT * note_type),
            lead_width: if bulk.lead > 0 {
                LEAD_PITCH * bulk.lead as f64 + AFTER_LEAD
            } else {
                0.0
            },
            letters_width: bulk.letters as f64,
            note_width: characters as f64 * CHARACTER_WIDTH * note_type,
            note_type,
        }
    }

    fn column_width(self) -> f64 {
        let note = if self.note_width > 0.0 { BEFORE_NOTE + self.note_width } else { 0.0 };
        NUMBER_WIDTH + self.lead_width + self.letters_width + note
    }

    fn size(self) -> Size {
        let width = self.columns as f64 * (self.column_width() + BETWEEN_COLUMNS) - BETWEEN_COLUMNS;
        Size::new(width, self.rows_per_column as f64 * self.pitch)
    }

    fn row_area(self, index: usize) -> Rect {
        let left = (index / self.rows_per_column) as f64 * (self.column_width() + BETWEEN_COLUMNS);
        let top = (index % self.rows_per_column) as f64 * self.pitch;
        Rect::from_origin_size((left, top), (self.column_width(), self.pitch))
    }

    fn cell_middle(self, index: usize, position: usize) -> Point {
        let area = self.row_area(index);
        Point::new(
            area.x0 + NUMBER_WIDTH + self.lead_width + position as f64 + 0.5,
            area.center().y,
        )
    }

    fn note_area(self, index: usize) -> Rect {
        let area = self.row_area(index);
        Rect { x0: area.x1 - self.note_width, ..area }.inflate(0.0, -0.1)
    }
}

impl TextRows {
    /// Arranges the rows for a room of about this size, in points.
    pub fn new(rows: Vec<TextRow>, rivals: Vec<TextRow>, room: Size, has_marks: bool) -> Self {
        let all = || rows.iter().chain(&rivals);
        let notes = all().filter_map(|row| row.note.as_deref());
        let bulk = Bulk {
            rows: rows.len(),
            has_marks,
            lead: all().map(|row| row.lead.len()).max().unwrap_or(0),
            letters: all().map(|row| row.cells.len()).max().unwrap_or(0),
            note: notes.map(|note| note.chars().count()).max().unwrap_or(0),
        };
        let has_notes = bulk.note > 0;
        let puzzle = Arrangement::best(bulk, has_notes, room);
        let solution = if has_notes || bulk.lead > 0 || rows.len() > FEW_ROWS {
            Arrangement::best(Bulk { lead: 0, has_marks: false, ..bulk }, false, room * 0.5)
        } else {
            puzzle
        };
        Self { rows, rivals, puzzle, solution, has_marks }
    }

    /// Fills in each row's first letter, unless that is its only blank.
    pub fn give_first_letters(&mut self) {
        for row in &mut self.rows {
            if let [first, rest @ ..] = &mut row.cells[..] {
                first.is_blank &= rest.iter().all(|cell| !cell.is_blank);
            }
        }
    }

    fn arrangement(&self, view: View) -> Arrangement {
        if view == View::Solution { self.solution } else { self.puzzle }
    }

    fn cells(&self, view: View) -> Vec<PlacedCell<'_>> {
        let arrangement = self.arrangement(view);
        let mut cells = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            for (position, cell) in row.cells.iter().enumerate() {
                let middle = arrangement.cell_middle(index, position);
                cells.push(PlacedCell { middle, cell, is_solved: is_solved(index, view) });
            }
        }
        cells
    }

    /// Returns the size at which every note fits, in points.
    fn note_size(&self, cell: f64, style: &Style) -> f64 {
        let wanted = (self.puzzle.note_type * cell).max(style.min_type).min(LETTER_TYPE * cell);
        let notes = self.rows.iter().chain(&self.rivals).filter_map(|row| row.note.as_deref());
        common_type(&style.body, notes, wanted, self.puzzle.note_area(0).size() * cell)
    }

    fn paint_notes(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let cell = scale_of(transform);
        let labeller = Labeller {
            face: &canvas.style.body,
            size: self.note_size(cell, canvas.style),
            align: Align::Start,
            to_page: transform * Affine::scale(1.0 / cell),
        };
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(note) = &row.note {
                labeller.draw(canvas, note, self.puzzle.note_area(index).scale_from_origin(cell));
            }
        }
    }

    fn paint_leads(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let mut letters = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let area = self.puzzle.row_area(index);
            for (position, letter) in row.lead.iter().enumerate() {
                let x = area.x0 + NUMBER_WIDTH + LEAD_PITCH * (position as f64 + 0.5);
                letters.push((Point::new(x, area.center().y), letter.as_str()));
            }
        }
        Lettering::new(&canvas.style.letters, LEAD_TYPE, "x", letters).draw(
            canvas,
            transform,
            Colour::BLACK,
        );
    }

    fn paint_leaders(&self, canvas: &mut Canvas<'_>, transform: Affine) {
        let dots = Stroke::dotted(canvas.palette.wall, 1.2 * THINNEST, 4.0);
        for (index, row) in self.rows.iter().enumerate() {
            let start = self.puzzle.cell_middle(index, row.cells.len());
            let end = Point::new(self.puzzle.note_area(index).x0 - BEFORE_NOTE / 2.0, start.y);
            if row.note.is_some() && end.x - start.x >= MIN_LEADER {
                let line = Shape::new(Path::line(&[transform * start, transform * end]));
                canvas.add(Shape { stroke: Some(dots), ..line });
            }
        }
    }

    fn paint_numbers(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        let arrangement = self.arrangement(view);
        let numbers: Vec<_> = (1..=self.rows.len()).map(|number| number.to_string()).collect();
        let placed = numbers.iter().enumerate().map(|(index, number)| {
            let area = arrangement.row_area(index);
            (Point::new(area.x0 + 0.4 * NUMBER_WIDTH, area.center().y), number.as_str())
        });
        let size =
            (canvas.style.min_type / scale_of(transform)).clamp(NUMBER_TYPE, MAX_NUMBER_TYPE);
        let lettering = Lettering::new(&canvas.style.figures[1], size, "1", placed);
        lettering.draw(canvas, transform, canvas.palette.heading);
    }
}

/// A showpiece has every other row filled in.
fn is_solved(row: usize, view: View) -> bool {
    match view {
        View::Puzzle => false,
        View::Solution => true,
        View::Showpiece => row.is_multiple_of(2),
    }
}

impl Figure for TextRows {
    fn may_run_off_cover(&self) -> bool {
        false
    }

    fn size(&self, view: View) -> Size {
        self.arrangement(view).size()
    }

    fn type_size(&self, cell: f64, view: View, style: &Style) -> f64 {
        let arrangement = self.arrangement(view);
        let mut size = cell * if arrangement.lead_width > 0.0 { LEAD_TYPE } else { LETTER_TYPE };
        if arrangement.note_width > 0.0 {
            size = size.min(self.note_size(cell, style));
        }
        if self.has_marks && view != View::Solution {
            size = size.min(mark_type(cell, style.min_type));
        }
        size
    }

    fn paint(&self, canvas: &mut Canvas<'_>, transform: Affine, view: View) {
        self.paint_numbers(canvas, transform, view);
        let cells = self.cells(view);
        paint_cells(canvas, transform, &cells);
        if view != View::Solution {
            paint_marks(canvas, transform, &cells);
            self.paint_leads(canvas, transform);
            self.paint_leaders(canvas, transform);
            self.paint_notes(canvas, transform);
        }
    }
}
