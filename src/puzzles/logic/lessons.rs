//! Pages with a worked example of each technique that a book's puzzles may need.

use super::v1::Rung;
use crate::geometry::Size;
use crate::puzzles::drawing::{Figure, Lesson, Sheet, View, lesson_pages};
use crate::puzzles::{Level, RulesPage};
use crate::style::Style;

/// A diagram's cells are no larger than if it had this many across.
const MIN_SPAN: f64 = 4.0;

/// A piece of a puzzle on which one technique is shown.
pub trait Example: Figure + Copy + 'static {
    /// The name of its technique on the ladder.
    fn name(&self) -> &'static str;
}

impl RulesPage<'_> {
    /// The hardest level that the book has of the kind.
    pub fn top_level(&self) -> Level {
        let mut levels = Level::ALL.iter().rev();
        levels
            .find(|(name, _)| self.features.contains(name))
            .map_or(Level::Beginner, |found| found.1)
    }
}

pub fn lesson_sheets<T>(
    kind: &str,
    ladder: &[Rung<T>],
    examples: &[impl Example],
    style: &Style,
    page: RulesPage<'_>,
) -> Vec<Sheet> {
    let is_needed =
        |name: &str| ladder.iter().any(|rung| rung.name == name && rung.level <= page.top_level());
    let mut lessons = Vec::new();
    for &example in examples.iter().filter(|example| is_needed(example.name())) {
        let phrase = format!("lesson_{}", example.name().replace('-', "_"));
        let size = example.size(View::Puzzle);
        lessons.push(Lesson {
            title: style.words.of_kind(kind, &phrase).to_owned(),
            text: style.words.of_kind(kind, &format!("{phrase}_text")).to_owned(),
            cells: Size::new(size.width.max(MIN_SPAN), size.height),
            min_cell: style.hard_min_type() / example.type_size(1.0, View::Puzzle, style),
            draw: Box::new(move |canvas, room| {
                example.paint_within(canvas, room, View::Puzzle);
            }),
        });
    }
    lesson_pages(lessons, style, page.room, page.scale)
}
