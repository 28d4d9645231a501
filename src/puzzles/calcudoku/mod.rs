//! Calcudoku: a Latin square in cages, each of which makes its target with one operation.

mod draw;
mod lessons;
mod proof;
#[cfg(test)]
mod tests;
mod v1;

use super::drawing::Sheet;
use super::logic::{check_levels, lesson_sheets, read_size};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::{CommonKeys, Level, RulesPage};
use crate::diagnostic::Noun;
use crate::geometry::MM;
use crate::random::{Digest, Stream};
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Field, Table, plain};
use crate::style::Style;
use v1::{LADDER, Operation, Puzzle, SIZES, Settings};

const OPERATIONS: [(&str, Operation); 4] = [
    ("+", Operation::Add),
    ("-", Operation::Subtract),
    ("x", Operation::Multiply),
    ("/", Operation::Divide),
];
/// What else people type for each of those.
const SYNONYMS: [&str; 4] = [
    "+ add adding addition plus sum sums",
    "- − – subtract subtracting subtraction minus",
    "x * × · multiply multiplying multiplication times",
    "/ ÷ : divide dividing division",
];
const EXAMPLE_SIZE: usize = 4;

const KEYS: &[Key] = &[
    Key::new("size", "Grid size", Type::Either(&[Type::Whole(3, 9), Type::Text]))
        .default(Absent::Rule("from 4×4 for beginners to 9×9 for experts, if the page has room"))
        .unit("cells")
        .sample("6")
        .about("The number of cells on each side of the grid, from 3 to 9."),
    Key::new("operations", "Operations", Type::Many(&Type::Word(|| names(&OPERATIONS))))
        .default(Absent::Rule("all four; only adding up to age 6, and subtracting too up to age 8"))
        .sample("[\"+\", \"-\"]")
        .about("What the cages may ask for. Choose adding, subtracting, multiplying, dividing or a mix."),
];

#[derive(Debug)]
pub struct Calcudoku(Settings);

impl SimpleKind for Calcudoku {
    const INFO: Info = Info {
        name: "calcudoku",
        noun: Noun::new("calcudoku", "calcudoku"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 8.0 * MM;
    const LARGEST_CELL: f64 = 110.0;
    const MAX_SOLUTIONS: usize = 12;
    const NEEDS_RULES: bool = true;
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let is_allowed = |[columns, rows]: [usize; 2]| columns == rows && SIZES.contains(&rows);
        let size = read_size(table, is_allowed, "a calcudoku is square, from 3×3 to 9×9");
        let age = common.ages.map(|[youngest, _]| youngest);
        let chosen = table.get("operations").and_then(|list| list.each(read_operations));
        let mut operations =
            chosen.map_or_else(|| Settings::operations_at(age), |each| each.concat());
        operations.sort_unstable();
        operations.dedup();
        let settings = Settings { size: size.map(|[side, _]| side), operations, age };

        let hardest =
            settings.size.map_or(settings.hardest_of_any_size(), |size| settings.hardest(size));
        check_levels(table, common, &described(&settings), Level::Beginner..=hardest);
        Self(settings)
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(self.0.size.unwrap_or(0) as u64).with(self.0.operation_bits() as u64)
    }

    fn variant(&self) -> Option<&'static str> {
        (self.0.operations == [Operation::Add]).then_some("adding")
    }

    fn less(&self) -> Option<&'static str> {
        Some("use a smaller `size`")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let size = self.0.size_in(slot);
        Extent { figure: Box::new(draw::Outline(size)), answer_length: Some(size * (size + 1)) }
    }

    fn top_level(&self, slot: &Slot<'_>) -> Level {
        self.0.level_in(slot)
    }

    fn example(&self) -> Option<Puzzle> {
        (0..)
            .take(100)
            .find_map(|seed| self.0.generate(EXAMPLE_SIZE, Level::Easy, &mut Digest(seed).stream()))
    }

    fn more_rules(&self, style: &Style, page: RulesPage<'_>) -> Vec<Sheet> {
        lesson_sheets(Self::INFO.name, LADDER, lessons::EXAMPLES, style, page)
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.0.generate(self.0.size_in(slot), self.0.level_in(slot), stream)
    }

    fn verify(&self, slot: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(puzzle, &self.0.operations, self.0.level_in(slot))
    }
}

/// Reads one operation, or several in one text, as in "+-" or "add, subtract".
fn read_operations(field: Field<'_>) -> Option<Vec<Operation>> {
    let text = field.text()?.to_lowercase();
    if plain(&text) == "all" {
        return Some(Settings::operations_at(None));
    }
    let named = |word: &str| {
        let index = SYNONYMS.iter().position(|names| names.split(' ').any(|name| name == word))?;
        Some(OPERATIONS[index].1)
    };
    let mut operations = Vec::new();
    for word in text.split([' ', ',']).filter(|word| !["", "and", "only"].contains(word)) {
        let signs = || word.chars().map(|sign| named(&sign.to_string())).collect();
        let Some(found) = named(word).map(|operation| vec![operation]).or_else(signs) else {
            let help = "choose among \"+\", \"-\", \"x\" and \"/\"";
            field.fail("unknown-value", format!("unknown operation \"{word}\""), help);
            return None;
        };
        operations.extend(found);
    }
    if operations.is_empty() {
        return field.refuse("bad-value", "this names no operation");
    }
    Some(operations)
}

/// Returns a name for the section's puzzles, such as "a 3×3 calcudoku with only +".
fn described(settings: &Settings) -> String {
    let size = settings.size.map_or(String::new(), |size| format!("{size}×{size} "));
    let signs: Vec<_> = settings.operations.iter().map(|operation| operation.sign()).collect();
    let article = if settings.size == Some(8) { "an" } else { "a" };
    match signs.len() {
        4 => format!("{article} {size}calcudoku"),
        _ => format!("{article} {size}calcudoku with only {}", signs.join(" and ")),
    }
}
