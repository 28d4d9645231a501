//! Kakuro: runs of different digits that cross, each of which adds up to its sum.

mod draw;
mod lessons;
mod proof;
mod table;
#[cfg(test)]
mod tests;
mod v1;

use super::drawing::{CellGrid, Sheet};
use super::logic::{lesson_sheets, read_size};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::{CommonKeys, Level, RulesPage};
use crate::diagnostic::Noun;
use crate::geometry::MM;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type};
use crate::style::Style;
use v1::{LADDER, MAX_RUNS, MAX_SIZE, MIN_SIDE, Puzzle};

const KEYS: &[Key] = &[Key::new(
    "size",
    "Grid size",
    Type::Either(&[Type::Whole(5, 13), Type::Text]),
)
.default(Absent::Rule("from 7×7 for beginners to 13×17 for experts, if the page has room"))
.unit("cells")
.sample("\"10x12\"")
.about(
    "The number of cells across and down, from 5×5 to 13×17. This counts the top row and the \
         left column, which hold only sums.",
)];

#[derive(Debug)]
pub struct Kakuro {
    size: Option<[usize; 2]>,
    age: Option<u32>,
}

impl Kakuro {
    fn size_in(&self, slot: &Slot<'_>) -> [usize; 2] {
        self.size.unwrap_or_else(|| v1::usual_size(slot, self.age))
    }
}

fn is_allowed([columns, rows]: [usize; 2]) -> bool {
    (MIN_SIDE..=MAX_SIZE[0]).contains(&columns.min(rows)) && columns.max(rows) <= MAX_SIZE[1]
}

impl SimpleKind for Kakuro {
    const INFO: Info = Info {
        name: "kakuro",
        noun: Noun::new("kakuro", "kakuro"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 7.0 * MM;
    const LARGEST_CELL: f64 = 80.0;
    const MAX_SOLUTIONS: usize = 12;
    const NEEDS_RULES: bool = true;
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let size = read_size(table, is_allowed, "a kakuro is from 5×5 to 13×17");
        Self { size, age: common.ages.map(|[youngest, _]| youngest) }
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(Digest::of_all(self.size.unwrap_or_default()).0)
    }

    fn less(&self) -> Option<&'static str> {
        Some("use a smaller `size`")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let [columns, rows] = self.size_in(slot);
        let figure = Box::new(draw::Outline(CellGrid { columns, rows }));
        Extent { figure, answer_length: Some((columns + 2) * (rows - 1)) }
    }

    fn example(&self) -> Option<Puzzle> {
        (0..100)
            .find_map(|seed| v1::generate([MIN_SIDE; 2], Level::Easy, &mut Digest(seed).stream()))
    }

    fn more_rules(&self, style: &Style, page: RulesPage<'_>) -> Vec<Sheet> {
        let mut sheets = lesson_sheets(Self::INFO.name, LADDER, lessons::EXAMPLES, style, page);
        sheets.extend(table::sheets(style, page, MAX_RUNS[page.top_level() as usize]));
        sheets
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        v1::generate(self.size_in(slot), slot.grade.level, stream)
    }

    fn verify(&self, slot: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(puzzle, slot.grade.level)
    }
}
