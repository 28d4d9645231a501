//! The rules of each variant in a book, and the techniques of its levels, each with a diagram.

use std::collections::BTreeSet;

use super::draw::{digit_size, draw_lines};
use super::puzzle::Sudoku;
use super::v1::{Layout, Symbols, Variant};
use crate::draw::{Colour, Path, Shape};
use crate::geometry::{Affine, Point, Rect, cut_top, scale_of};
use crate::puzzles::drawing::{CellGrid, Figure, Lettering, MAX_CAGE_LABEL, MIN_CAGED_CELL, View};
use crate::puzzles::{Level, RulesPage};
use crate::style::{Canvas, Scale, Style, THINNEST};
use crate::text::{Align, Block};

const DIAGRAM_SIZE: usize = 6;
/// A diagram takes at most this share of its lesson's width.
const DIAGRAM_SHARE: f64 = 0.42;
const LONE_DIAGRAM_SHARE: f64 = 0.66;
/// The size of a pencil mark, in cells.
const MARK: f64 = 0.4;
/// The gap between lessons on a letter page, in points.
const GAP: f64 = 20.0;
/// Text that would be narrower than this beside its diagram goes under it.
const MIN_TEXT_EMS: f64 = 12.0;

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
    let size = [("large", 9), ("six", 6)]
        .into_iter()
        .find(|(name, _)| has(name))
        .map_or(4, |(_, size)| size);
    let mut lessons = Vec::new();
    if has("digits") {
        lessons.push(solved("rules", size, Variant::Classic, Symbols::Digits));
    }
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
    // The techniques are shown with digits on a grid of six, which would only puzzle a small child.
    let teaches = size >= DIAGRAM_SIZE && has("digits");
    for (_, name, marks) in TECHNIQUES.into_iter().filter(|(level, ..)| teaches && reaches(*level))
    {
        lessons.push(Lesson { name, diagram: Diagram::Marks(marks) });
    }
    lessons
}

/// A lesson with the room that it takes.
struct Placed {
    lesson: Lesson,
    /// The side of its diagram, which is 0 if the page cannot hold one.
    side: f64,
    /// Whether its text stands under its diagram, rather than beside it.
    is_stacked: bool,
    height: f64,
}

/// Returns the lessons of each page.
fn pages(style: &Style, page: RulesPage<'_>) -> Vec<Vec<Placed>> {
    let mut pages: Vec<Vec<Placed>> = Vec::new();
    let mut room_left = 0.0;
    let lessons = lessons(page.features);
    let is_alone = lessons.len() == 1;
    for lesson in lessons {
        let placed = lesson.placed(style, page, is_alone);
        if placed.height > room_left + 1e-6 {
            pages.push(Vec::new());
            room_left = page.room.height();
        }
        room_left -= placed.height + GAP * page.scale.length;
        let last = pages.len() - 1;
        pages[last].push(placed);
    }
    pages
}

pub fn page_count(style: &Style, first: RulesPage<'_>) -> usize {
    pages(style, first).len()
}

pub fn draw_page(canvas: &mut Canvas<'_>, page: RulesPage<'_>) {
    let gap = GAP * page.scale.length;
    let mut room = page.room;
    let all = pages(canvas.style, page);
    for Placed { lesson, side, is_stacked, height } in all.get(page.index).into_iter().flatten() {
        let row = cut_top(&mut room, *height);
        cut_top(&mut room, gap);
        let left = if *is_stacked { row.center().x - side / 2.0 } else { row.x0 };
        let square = Rect::from_origin_size((left, row.y0), (*side, *side));
        if *side > 0.0 {
            lesson.draw_diagram(canvas, square);
        }
        let text = if *is_stacked {
            Rect { y0: square.y1 + gap / 2.0, ..row }
        } else {
            Rect { x0: square.x1 + gap, ..row }
        };
        lesson.draw_text(canvas, text, page.scale);
    }
}

/// Returns the sizes of a lesson's title and of its text.
fn type_sizes(scale: Scale) -> [f64; 2] {
    [scale.size(17.0).max(10.0), scale.size(14.5).max(8.5)]
}

impl Lesson {
    fn title<'a>(&self, style: &'a Style) -> &'a str {
        style.words.get(&format!("lesson_{}", self.name))
    }

    fn text<'a>(&self, style: &'a Style) -> &'a str {
        style.words.get(&format!("lesson_{}_text", self.name))
    }

    /// Returns the side of the smallest diagram whose every figure can be read.
    fn min_side(&self, style: &Style) -> f64 {
        let min_type = style.hard_min_type();
        let (cells, cell) = match self.diagram {
            Diagram::Marks(_) => (DIAGRAM_SIZE, min_type / MARK),
            Diagram::Solved(size, Variant::Killer, _) => {
                (size, MIN_CAGED_CELL.max(min_type / MAX_CAGE_LABEL))
            }
            Diagram::Solved(size, variant, symbols) => {
                (size, min_type / digit_size(size, variant, symbols))
            }
        };
        (cells as f64 + 0.4) * cell
    }

    fn title_height(&self, style: &Style, scale: Scale, width: f64) -> f64 {
        let [size, _] = type_sizes(scale);
        Block::height_of(&style.heading, self.title(style), size, width) + 0.35 * size
    }

    fn placed(
        self,
        style: &Style,
        RulesPage { room, scale, .. }: RulesPage<'_>,
        is_alone: bool,
    ) -> Placed {
        let gap = GAP * scale.length;
        let [_, size] = type_sizes(scale);
        let text_height = |width: f64| {
            self.title_height(style, scale, width)
                + Block::height_of(&style.body, self.text(style), size, width)
        };
        let usual_side = ((room.height() - 2.0 * gap) / 3.0).min(DIAGRAM_SHARE * room.width());
        let usual_side =
            if is_alone { LONE_DIAGRAM_SHARE * room.size().min_side() } else { usual_side };
        let mut side = usual_side.max(self.min_side(style));
        let beside = room.width() - side - gap;
        if !is_alone
            && beside >= MIN_TEXT_EMS * size
            && side.max(text_height(beside)) <= room.height()
        {
            return Placed {
                height: side.max(text_height(beside)),
                lesson: self,
                side,
                is_stacked: false,
            };
        }
        let text_height = text_height(room.width()) + gap / 2.0;
        if side > room.width() || side + text_height > room.height() {
            side = 0.0;
        }
        Placed {
            height: (side + text_height).min(room.height()),
            lesson: self,
            side,
            is_stacked: true,
        }
    }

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
        let [title_size, text_size] = type_sizes(scale);
        let style = canvas.style;
        let height = self.title_height(style, scale, room.width());
        let heading = canvas.heading(title_size).aligned(Align::Start).dropped(0.0);
        canvas.text(self.title(style), heading, cut_top(&mut room, height));
        canvas.text(
            self.text(style),
            canvas.body(text_size).aligned(Align::Start).dropped(0.0),
            room,
        );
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
    write(|mark| mark.kept.to_owned(), true, MARK, -0.2);
    write(|mark| mark.struck.to_owned(), false, MARK, 0.21);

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
