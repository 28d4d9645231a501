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
/// The most of a lesson's width that its diagram takes.
const DIAGRAM_SHARE: f64 = 0.42;

#[derive(Clone, Copy)]
enum Diagram {
    Solved(usize, Variant, Symbols),
    /// Row by row. `5` is a digit and `!5` the one that follows; `(25` are pencil marks and `/3`
    /// those to rub out; `*` shades the cell.
    Marks(&'static str),
}

struct Lesson {
    /// Its phrases are `lesson_NAME` and `lesson_NAME_text`.
    name: &'static str,
    diagram: Diagram,
}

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
    let mut lessons =
        vec![solved("rules", if has("large") { 9 } else { 6 }, Variant::Classic, Symbols::Digits)];
    lessons.extend(
        has("pictures").then(|| solved("pictures", 4, Variant::Classic, Symbols::Pictures)),
    );
    for (name, variant) in Variant::ALL.into_iter().skip(1).filter(|(name, _)| has(name)) {
        lessons.push(solved(
            name,
            if variant == Variant::Killer { 4 } else { 6 },
            variant,
            Symbols::Digits,
        ));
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
    for (lesson, row) in
        lessons.iter().skip(page * per_page(features)).zip(tiles(room, 1, per_page(features), gap))
    {
        let side = row.height().min(DIAGRAM_SHARE * row.width());
        let square = Rect::from_origin_size(row.origin(), (side, side));
        match lesson.diagram {
            Diagram::Marks(marks) => draw_marks(canvas, marks, square),
            Diagram::Solved(size, variant, symbols) => {
                let view = View::solved_if(lesson.name != "sums");
                if let Some(example) = Sudoku::example(size, variant, symbols) {
                    example.paint_within(canvas, square, view);
                }
            }
        }
        let mut text = Rect { x0: square.x1 + 0.8 * gap, ..row };
        let heading = canvas.heading(scale.size(17.0)).aligned(Align::Start).dropped(0.0);
        let title = canvas.words.get(&format!("lesson_{}", lesson.name));
        canvas.text(title, heading, cut_top(&mut text, 1.6 * heading.size));
        let body = canvas.body(scale.size(14.5)).aligned(Align::Start).dropped(0.0);
        canvas.text(canvas.words.get(&format!("lesson_{}_text", lesson.name)), body, text);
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
    let at = grid.fitted(square, View::Puzzle);
    let cells = || marks.iter().enumerate().map(|(cell, mark)| (grid.cell(cell), mark));
    if let Some(wash) = canvas.wash(canvas.palette.accent) {
        grid.shade(canvas, at, (0..marks.len()).filter(|&cell| marks[cell].is_shaded), wash);
    }
    draw_lines(canvas, &Layout::regular(DIAGRAM_SIZE, Variant::Classic), at);

    let mut write = |part: fn(&Mark<'_>) -> String, is_bold: bool, size: f64, drop: f64| {
        let texts: Vec<_> = marks.iter().map(part).collect();
        let texts = grid.centred(texts.iter().map(String::as_str));
        let lettering =
            Lettering::new(&canvas.style.figures[usize::from(is_bold)], size, "1", texts);
        lettering.draw(canvas, at * Affine::translate((0.0, drop)), Colour::BLACK);
    };
    write(|mark| mark.digit.to_owned(), true, 0.6, 0.0);
    write(|mark| mark.kept.to_owned(), true, 0.4, -0.2);
    write(|mark| mark.struck.to_owned(), false, 0.4, 0.21);

    let mut strokes = Path::default();
    for (cell, mark) in cells() {
        if mark.is_ringed {
            strokes.append(&Path::circle(cell.center(), 0.4), Affine::IDENTITY);
        }
        if !mark.struck.is_empty() {
            let reach = 0.08 + 0.12 * mark.struck.len() as f64;
            let Point { x, y } = cell.center();
            strokes.add_line(&[Point::new(x - reach, y + 0.34), Point::new(x + reach, y + 0.08)]);
        }
    }
    canvas.add(
        Shape::new(strokes)
            .placed(at)
            .stroked(canvas.palette.route, (0.035 * scale_of(at)).max(THINNEST)),
    );
}
