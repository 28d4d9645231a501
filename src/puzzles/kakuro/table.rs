//! The table of the digits that make each sum, among the rules.

use super::v1::{MAX_SUM, combinations};
use crate::draw::Colour;
use crate::geometry::{Point, Rect, cut_top};
use crate::puzzles::RulesPage;
use crate::puzzles::drawing::{Sheet, lesson_types};
use crate::puzzles::logic::digits_in;
use crate::read::fill;
use crate::style::{Canvas, Scale, Style};
use crate::text::{Align, Block};

const KIND: &str = "kakuro";
/// The largest type on a letter page, and the smallest that is worth saving a page for, in points.
const LARGEST_TYPE: f64 = 13.0;
const SMALLEST_TYPE: f64 = 8.5;
/// In large print the table stops at shorter runs, rather than take more than this many pages.
const MAX_PAGES: usize = 4;
const SHORT_RUN: usize = 3;
/// These are in ems: a line's height, the least width of a column, the gap between two, and the room
/// for a sum at the left of its sets.
const LINE_HEIGHT: f64 = 1.28;
const MIN_COLUMN: f64 = 12.5;
const COLUMN_GAP: f64 = 1.2;
const SUM_WIDTH: f64 = 1.9;

#[derive(Clone)]
enum Line {
    Blank,
    /// The number of cells in the runs that follow.
    Heading(usize),
    /// A line that goes on from the one before has no sum.
    Sets {
        sum: Option<usize>,
        sets: String,
        is_only: bool,
    },
}

/// Columns of lines, at one size of type.
struct Columns {
    size: f64,
    per_page: usize,
    columns: Vec<Vec<Line>>,
}

/// Two digits get a sign between them, so that 1 and 2 are not read as twelve.
fn written(digits: impl Iterator<Item = usize>) -> String {
    let digits: Vec<_> = digits.map(|digit| digit.to_string()).collect();
    digits.join(if digits.len() == 2 { "+" } else { "" })
}

/// Returns the lines of one sum, with so many sets in each.
fn entry(length: usize, sum: usize, sets_per_line: usize) -> Vec<Line> {
    let text = |&set| written(digits_in(set));
    let mut sets: Vec<_> = combinations(length, sum).iter().map(text).collect();
    sets.sort();
    let line = |(index, part): (usize, &[String])| Line::Sets {
        sum: (index == 0).then_some(sum),
        sets: part.join(" "),
        is_only: sets.len() == 1,
    };
    sets.chunks(sets_per_line).enumerate().map(line).collect()
}

impl Columns {
    fn new(style: &Style, room: Rect, size: f64, longest_run: usize) -> Self {
        let ems = room.width() / size + COLUMN_GAP;
        let per_page = ((ems / (MIN_COLUMN + COLUMN_GAP)) as usize).max(1);
        let room_for_sets = ems / per_page as f64 - COLUMN_GAP - SUM_WIDTH;
        let max_lines = (room.height() / (LINE_HEIGHT * size)) as usize;
        let mut columns: Vec<Vec<Line>> = vec![Vec::new()];
        for length in 2..=longest_run {
            let pitch = style.figures[0].line(&format!("{} 8", written(1..=length))).advance
                - style.figures[0].line("8").advance;
            let sets_per_line = ((room_for_sets / pitch) as usize).max(1);
            let entries = (0..=MAX_SUM).map(|sum| entry(length, sum, sets_per_line));
            for (index, lines) in entries.filter(|lines| !lines.is_empty()).enumerate() {
                let mut column = columns.pop().unwrap_or_default();
                let heading =
                    if index == 0 { vec![Line::Blank, Line::Heading(length)] } else { Vec::new() };
                if !column.is_empty() && column.len() + heading.len() + lines.len() > max_lines {
                    columns.push(std::mem::take(&mut column));
                }
                // Each column begins by saying which runs it is about.
                column.extend(if column.is_empty() {
                    vec![Line::Heading(length)]
                } else {
                    heading
                });
                column.extend(lines);
                columns.push(column);
            }
        }
        Self { size, per_page, columns }
    }

    fn pages(&self) -> usize {
        self.columns.len().div_ceil(self.per_page)
    }
}

/// Returns the heights of the table's title and of the text under that.
fn head_heights(style: &Style, width: f64, scale: Scale) -> [f64; 2] {
    let [title, text] = lesson_types(scale);
    let phrase = |name| style.words.of_kind(KIND, name);
    [
        Block::height_of(&style.heading, phrase("table"), title, width) + 0.35 * title,
        Block::height_of(&style.body, phrase("table_text"), text, width) + 0.6 * text,
    ]
}

/// Sets the table in the largest type that takes the fewest pages.
pub fn sheets(
    style: &Style,
    RulesPage { room, scale, .. }: RulesPage<'_>,
    longest_run: usize,
) -> Vec<Sheet> {
    let [title, text] = head_heights(style, room.width(), scale);
    let body = Rect { y0: room.y0 + title + text, ..room };
    let smallest = SMALLEST_TYPE.max(scale.least);
    let steps = (2.0 * (scale.size(LARGEST_TYPE) - smallest)).max(0.0) as u32;
    let sizes = (0..=steps).rev().map(|step| smallest + f64::from(step) / 2.0);
    let best = |longest_run| {
        sizes
            .clone()
            .map(|size| Columns::new(style, body, size, longest_run))
            .min_by_key(Columns::pages)
    };
    let mut layouts = (SHORT_RUN..=longest_run).rev().filter_map(best);
    let short_enough =
        layouts.find(|layout| layout.pages() <= MAX_PAGES).or_else(|| best(SHORT_RUN));
    let Some(Columns { size, per_page, columns }) = short_enough else { return Vec::new() };
    let sheet = |columns: &[Vec<Line>]| -> Sheet {
        let page = Columns { size, per_page, columns: columns.to_vec() };
        Box::new(move |canvas, room| page.draw(canvas, room, scale))
    };
    columns.chunks(per_page).map(sheet).collect()
}

impl Columns {
    fn draw(&self, canvas: &mut Canvas<'_>, mut room: Rect, scale: Scale) {
        let words = canvas.words;
        let [title_size, text_size] = lesson_types(scale);
        let [title, text] = head_heights(canvas.style, room.width(), scale);
        let style = canvas.heading(title_size).aligned(Align::Start).dropped(0.0);
        canvas.text(words.of_kind(KIND, "table"), style, cut_top(&mut room, title));
        let style = canvas.body(text_size).aligned(Align::Start).dropped(0.0);
        canvas.text(words.of_kind(KIND, "table_text"), style, cut_top(&mut room, text));

        let pitch = (room.width() + COLUMN_GAP * self.size) / self.per_page as f64;
        for (column, lines) in (0..).map(f64::from).zip(&self.columns) {
            for (row, line) in (1..).map(f64::from).zip(lines) {
                let start =
                    room.origin() + (column * pitch, (row * LINE_HEIGHT - 0.35) * self.size);
                self.draw_line(canvas, line, start, pitch - COLUMN_GAP * self.size);
            }
        }
    }

    /// `start` is the left end of the baseline.
    fn draw_line(&self, canvas: &mut Canvas<'_>, line: &Line, start: Point, width: f64) {
        let [plain, bold] = &canvas.style.figures;
        let size = self.size;
        match line {
            Line::Blank => {}
            Line::Heading(length) => {
                let text = fill(canvas.words.of_kind(KIND, "table_cells"), &[("count", length)]);
                canvas.line(
                    bold.line(&text),
                    size,
                    start - (0.0, 0.1 * size),
                    canvas.palette.heading,
                );
                canvas.rule(
                    start.x,
                    start.x + width,
                    start.y + 0.22 * size,
                    canvas.palette.heading,
                    0.0,
                );
            }
            Line::Sets { sum, sets, is_only } => {
                if let Some(sum) = sum {
                    let sum = bold.line(&format!("{sum}:"));
                    let indent = (SUM_WIDTH - 0.4 - sum.advance) * size;
                    canvas.line(sum, size, start + (indent, 0.0), Colour::BLACK);
                }
                let face = if *is_only { bold } else { plain };
                canvas.line(face.line(sets), size, start + (SUM_WIDTH * size, 0.0), Colour::BLACK);
            }
        }
    }
}
