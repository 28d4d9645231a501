//! The rules of each variant in a book, and the techniques of its levels, each with a diagram.

use std::collections::BTreeSet;

use super::draw::draw_lines;
use super::puzzle::Sudoku;
use super::v1::{Layout, Symbols, Variant};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, cut_top, scale_of, tiles};
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, View};
use crate::puzzles::{LARGE_PRINT, Level};
use crate::style::{Canvas, Scale, THINNEST};
use crate::text::Align;

const DIAGRAM_SIZE: usize = 6;
/// A diagram takes at most this share of its lesson's width.
const DIAGRAM_SHARE: f64 = 0.42;

#[derive(Clone, Copy)]
enum Diagram {
    Solved(usize, Variant, Symbols),
    /// The text has a token for each cell, row by row. `5` is a digit, `!5` is the digit that the
    /// technique finds, `(25` are pencil marks, `/3` are marks to rub out, and `*` shades the cell.
    Marks(&'static str),
}

struct Lesson {
    /// Its phrases are `lesson_NAME` and `lesson_NAME_text`.
    name: &'static str,
    diagram: Diagram,
}

/// Each technique has the first level that needs it, its name and its diagram.
const TECHNIQUES: [(Level, &str, &str); 7] = [
    (
        Level::Beginner,
        "hidden_single",
        "* * * * *5 *  * * !5 . . .  *5 * . . . .  * * . . . .  * *5 . . . .  * * . . . .",
    ),
    (
        Level::Medium,
        "naked_single",
        ". . *3 . . .  . . * . . .  * * !6 * *1 *2  *5 * * . . .  . . * . . .  . . *4 . . .",
    ),
    (Level::Hard, "locked", "*(4 *(4 *(4 /4 /4 /4  *1 *2 *3 . . ."),
    (Level::Hard, "naked_set", ". . . . . .  . . . . . .  *(25 (13/2 6 (14/5 *(25 (34/25"),
    (Level::Hard, "hidden_set", ". . . . . .  . . . . . .  *(25/1 (13 6 (14 *(25/34 (134"),
    (
        Level::Expert,
        "fish",
        ". /4 . . /4 .  * *(4 * * *(4 *  . /4 . . /4 .  . /4 . . /4 .  * *(4 * * *(4 *  . /4 . . /4 .",
    ),
    (
        Level::Expert,
        "wing",
        ". . . . . .  . *(12 . . *(13 .  . . . . . .  . . . . . .  . *(23 . . /3 .",
    ),
];

fn lessons(features: &BTreeSet<&str>) -> Vec<Lesson> {
    let has = |feature: &str| features.contains(feature);
    let solved = |name, size, variant, symbols| Lesson {
        name,
        diagram: Diagram::Solved(size, variant, symbols),
    };
    let size = if has("large") { 9 } else { 6 };
    let mut lessons = vec![solved("rules", size, Variant::Classic, Symbols::Digits)];
    if has("pictures") {
        lessons.push(solved("pictures", 4, Variant::Classic, Symbols::Pictures));
    }
    for (name, variant) in Variant::ALL {
        if variant != Variant::Classic && has(name) {
            let size = if variant == Variant::Killer { 4 } else { 6 };
            lessons.push(solved(name, size, variant, Symbols::Digits));
        }
    }
    let reaches = |level: Level| Level::ALL[level as usize..].iter().any(|(name, _)| has(name));
    if has("killer") && reaches(Level::Medium) {
        lessons.push(solved("sums", 4, Variant::Killer, Symbols::Digits));
    }
    for (_, name, marks) in TECHNIQUES.into_iter().filter(|(level, ..)| reaches(*level)) {
        lessons.push(Lesson { name, diagram: Diagram::Marks(marks) });
    }
    lessons
}

fn per_page(features: &BTreeSet<&str>) -> usize {
    if features.contains(LARGE_PRINT) { 2 } else { 3 }
}

pub fn page_count(features: &BTreeSet<&str>) -> usize {
    lessons(features).len().div_ceil(per_page(features))
}

pub fn draw_page(
    canvas: &mut Canvas<'_>,
    room: Rect,
    scale: Scale,
    features: &BTreeSet<&str>,
    page: usize,
) {
    let lessons = lessons(features);
    let gap = 22.0 * scale.length;
    let per_page = per_page(features);
    let rows = tiles(room, 1, per_page, gap);
    for (lesson, row) in lessons.iter().skip(page * per_page).zip(rows) {
        let side = row.height().min(DIAGRAM_SHARE * row.width());
        let square = Rect::from_origin_size(row.origin(), (side, side));
        lesson.draw_diagram(canvas, square);
        lesson.draw_text(canvas, Rect { x0: square.x1 + 0.8 * gap, ..row }, scale);
    }
}

impl Lesson {
    fn draw_diagram(&self, canvas: &mut Canvas<'_>, square: Rect) {
        match self.diagram {
            Diagram::Marks(marks) => draw_marks(canvas, marks, square),
            Diagram::Solved(size, variant, symbols) => {
                let view = View::solved_if(self.name != "sums");
                if let Some(example) = Sudoku::example(size, variant, symbols) {
                    example.paint_within(canvas, square, view);
                }
            }
        }
    }

    fn draw_text(&self, canvas: &mut Canvas<'_>, mut room: Rect, scale: Scale) {
        let heading = canvas.heading(scale.size(17.0)).aligned(Align::Start).dropped(0.0);
        let title = canvas.words.get(&format!("lesson_{}", self.name));
        canvas.text(title, heading, cut_top(&mut room, 1.6 * heading.size));
        let body = canvas.body(scale.size(14.5)).aligned(Align::Start).dropped(0.0);
        canvas.text(canvas.words.get(&format!("lesson_{}_text", self.name)), body, room);
    }
}

/// One cell of a diagram.
#[derive(Clone, Copy, Default)]
struct Mark<'a> {
    is_shaded: bool,
    is_ringed: bool,
    digit: &'a str,
    kept: &'a str,
    struck: &'a str,
}

impl<'a> Mark<'a> {
    fn read(token: &'a str) -> Self {
        let (rest, struck) = token.split_once('/').unwrap_or((token, ""));
        let (rest, kept) = rest.split_once('(').unwrap_or((rest, ""));
        let digit = rest.trim_start_matches(['*', '!', '.']);
        Self {
            is_shaded: token.starts_with('*'),
            is_ringed: token.contains('!'),
            digit,
            kept,
            struck,
        }
    }
}

fn draw_marks(canvas: &mut Canvas<'_>, text: &str, square: Rect) {
    let mut marks: Vec<_> = text.split_whitespace().map(Mark::read).collect();
    marks.resize(DIAGRAM_SIZE * DIAGRAM_SIZE, Mark::default());
    let grid = CellGrid::square(DIAGRAM_SIZE);
    let transform = grid.fitted(square, View::Puzzle);
    if let Some(wash) = canvas.wash(canvas.palette.accent) {
        grid.shade(canvas, transform, (0..marks.len()).filter(|&cell| marks[cell].is_shaded), wash);
    }
    draw_lines(canvas, &Layout::regular(DIAGRAM_SIZE, Variant::Classic), transform);

    let mut write = |part: fn(&Mark<'_>) -> String, is_bold: bool, size: f64, drop: f64| {
        let texts: Vec<_> = marks.iter().map(part).collect();
        let texts = grid.centred(texts.iter().map(String::as_str));
        let lettering =
            Lettering::new(&canvas.style.figures[usize::from(is_bold)], size, "1", texts);
        lettering.draw(canvas, transform * Affine::translate((0.0, drop)), Colour::BLACK);
    };
    write(|mark| mark.digit.to_owned(), true, 0.6, 0.0);
    write(|mark| mark.kept.to_owned(), true, 0.4, -0.2);
    write(|mark| mark.struck.to_owned(), false, 0.4, 0.21);

    let strokes = Shape::new(rings_and_strikes(&marks)).placed(transform);
    canvas.add(strokes.stroked(canvas.palette.route, (0.035 * scale_of(transform)).max(THINNEST)));
}

/// Returns the rings around found digits, and the lines through marks that are rubbed out.
fn rings_and_strikes(marks: &[Mark<'_>]) -> Path {
    let mut strokes = Path::default();
    for (index, mark) in marks.iter().enumerate() {
        let cell = CellGrid::square(DIAGRAM_SIZE).cell(index);
        if mark.is_ringed {
            strokes.append(&Path::circle(cell.center(), 0.4), Affine::IDENTITY);
        }
        if !mark.struck.is_empty() {
            let reach = 0.08 + 0.12 * mark.struck.len() as f64;
            let Point { x, y } = cell.center();
            strokes.add_line(&[Point::new(x - reach, y + 0.34), Point::new(x + reach, y + 0.08)]);
        }
    }
    strokes
}
