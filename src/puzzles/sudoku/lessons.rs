//! The rules of each variant in a book, and the techniques of its levels, each with a diagram.

use std::collections::BTreeSet;

use super::draw::{digit_size, draw_lines};
use super::puzzle::Sudoku;
use super::v1::{Layout, Symbols, Variant};
use crate::geometry::Rect;
use crate::puzzles::drawing::{
    self, CellGrid, Figure, MAX_CAGE_LABEL, MIN_CAGED_CELL, Mark, Pencil, Sheet, View, lesson_pages,
};
use crate::puzzles::{Level, RulesPage};
use crate::style::{Canvas, Style};

const DIAGRAM_SIZE: usize = 6;

#[derive(Clone, Copy)]
enum Diagram {
    Solved(usize, Variant, Symbols),
    /// The text has a token for each cell, row by row, as [`Mark::read`] takes them.
    Marks(&'static str),
}

#[derive(Clone, Copy)]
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

pub fn sheets(style: &Style, page: RulesPage<'_>) -> Vec<Sheet> {
    let worded = |lesson: Lesson| {
        let (cells, min_cell) = lesson.cells(style.hard_min_type());
        drawing::Lesson {
            title: style.words.get(&format!("lesson_{}", lesson.name)).to_owned(),
            text: style.words.get(&format!("lesson_{}_text", lesson.name)).to_owned(),
            cells: CellGrid::square(cells).extent(),
            min_cell,
            draw: Box::new(move |canvas, square| lesson.draw_diagram(canvas, square)),
        }
    };
    lesson_pages(
        lessons(page.features).into_iter().map(worded).collect(),
        style,
        page.room,
        page.scale,
    )
}

impl Lesson {
    /// Returns the cells on each side of its diagram, and the smallest in which all can be read.
    fn cells(&self, min_type: f64) -> (usize, f64) {
        match self.diagram {
            Diagram::Marks(_) => (DIAGRAM_SIZE, min_type / Pencil::PLAIN.mark),
            Diagram::Solved(size, Variant::Killer, _) => {
                (size, MIN_CAGED_CELL.max(min_type / MAX_CAGE_LABEL))
            }
            Diagram::Solved(size, variant, symbols) => {
                (size, min_type / digit_size(size, variant, symbols))
            }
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
}

fn draw_marks(canvas: &mut Canvas<'_>, text: &str, square: Rect) {
    let marks: Vec<_> = text.split_whitespace().map(Mark::read).collect();
    let grid = CellGrid::square(DIAGRAM_SIZE);
    let transform = grid.fitted(square, View::Puzzle);
    Pencil::shade(canvas, grid, transform, &marks);
    draw_lines(canvas, &Layout::regular(DIAGRAM_SIZE, Variant::Classic), transform);
    Pencil::PLAIN.write(canvas, grid, transform, &marks);
}
