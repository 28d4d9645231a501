//! The keys of a section of sudoku.

use super::given::{self, FILE_KEYS, Given};
use super::v1::{SIZES, Settings, Symbols, Variant, levels, variants};
use crate::diagnostic::{Diagnostic, Location, Noun, counted};
use crate::puzzles::{CommonKeys, Level};
use crate::random::Digest;
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Field, Table, values};

pub const NOUN: Noun = Noun::new("sudoku", "sudoku");
const MAX_SIZE_WITH_PICTURES: usize = 9;

const SYMBOLS: [(&str, Symbols); 3] =
    [("digits", Symbols::Digits), ("letters", Symbols::Letters), ("pictures", Symbols::Pictures)];

pub const KEYS: &[Key] = &[
    Key::new("size", "Grid size", Type::Either(&[Type::OneOf(&SIZES), Type::Text]))
        .default(Absent::Rule("9×9, or 4×4 up to age 6 and 6×6 for ages 7 and 8"))
        .unit("cells")
        .sample("6")
        .about("How many cells are in each row, such as 9 for a 9×9 sudoku."),
    Key::new("variant", "Type of sudoku", Type::Many(&Type::Word(|| names(&Variant::ALL))))
        .default(Absent::Word("classic"))
        .sample("\"killer\"")
        .about("The type of sudoku decides which rules apply. Choose several to alternate them."),
    Key::new("symbols", "Digits, letters or pictures", Type::Word(|| names(&SYMBOLS)))
        .default(Absent::Word("digits"))
        .sample("\"letters\"")
        .about("Choose what goes in the cells. Picture sudoku come with tiles to cut out."),
    Key::flag("hint", "Name the hardest step", false).about(
        "Adds a note under each answer in the answer key, saying which step is the hardest \
         and where it comes.",
    ),
    Key::new(
        "given",
        "Your own puzzles",
        Type::Many(&Type::Either(&[Type::Text, Type::Table(FILE_KEYS)])),
    )
    .sample("[\"1.....2..3.....4\"]")
    .about(
        "Type each puzzle row by row, with a dot or a 0 for each empty cell. You can also \
         choose a file of puzzles.",
    ),
];

#[derive(Debug)]
pub struct SudokuSpec {
    pub settings: Settings,
    pub has_hint: bool,
    /// The user's own puzzles.
    pub givens: Vec<Given>,
    pub digest: Digest,
    pub size_location: Location,
}

impl SudokuSpec {
    pub fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let givens = table.get("given").and_then(given::read_all).unwrap_or_default();
        let size = table.get("size").and_then(read_size);
        let settings = Settings::new(
            common,
            size,
            table.choices("variant", &Variant::ALL),
            table.choice("symbols", &SYMBOLS),
            givens.iter().map(|given| given.digits.clone()).collect(),
        );
        let spec = Self {
            digest: settings.digest(common),
            settings,
            has_hint: table.is_on("hint"),
            givens,
            size_location: table.location_of(&["size", "given", "per_page", "variant", "kind"]),
        };
        if !spec.givens.is_empty() {
            spec.check_givens(table, common, size);
        } else if let Some(fault) = spec.check_levels(table, common) {
            table.reader.report(fault);
        }
        spec.check_symbols(table);
        spec
    }

    /// Refuses a variant, or a level that was asked for, which the size does not have.
    fn check_levels(&self, table: &Table<'_>, common: &CommonKeys) -> Option<Diagnostic> {
        let size = self.settings.size(0);
        let conflict = |key: &str, cause: String, help: String| {
            Some(Diagnostic::error("conflict", cause).advise(help).at(&table.location_of(&[key])))
        };
        for &variant in &self.settings.variants {
            let available = levels(size, variant);
            let name = variant.name();
            let Some(&hardest) = available.last() else {
                let others: Vec<_> = variants(size).into_iter().map(Variant::name).collect();
                let cause = format!("there is no {name} sudoku of size {size}");
                let help = format!("that size has: {}; size 9 has them all", others.join(", "));
                return conflict("variant", cause, help);
            };
            if let Some(wanted) = common.levels
                && wanted.to > hardest
            {
                let names: Vec<_> = available.into_iter().map(Level::name).collect();
                let cause = format!("no {name} sudoku of size {size} is {}", wanted.to.name());
                let help = format!("that size has the levels {}", names.join(", "));
                return conflict("level", cause, help);
            }
        }
        None
    }

    fn check_givens(&self, table: &Table<'_>, common: &CommonKeys, size: Option<usize>) {
        let refuse = |key: &str, cause: String| {
            if let Some(field) = table.get(key) {
                field.fail("conflict", cause, format!("remove `{key}`"));
            }
        };
        for key in ["level", "reroll"] {
            refuse(key, "your own puzzles are printed as they are".to_owned());
        }
        if common.count.is_some_and(|count| count != self.givens.len()) {
            let puzzles = counted(self.givens.len(), "puzzle");
            refuse("count", format!("this section has {puzzles} of your own"));
        }
        if let Some(size) = size
            && let Some(other) = self.givens.iter().find(|given| given.size != size)
        {
            refuse("size", format!("one of your own puzzles has size {}", other.size));
        }
        if self
            .settings
            .variants
            .iter()
            .any(|variant| matches!(variant, Variant::Jigsaw | Variant::Killer))
        {
            refuse("variant", "your own puzzles can be classic or x".to_owned());
        }
    }

    fn check_symbols(&self, table: &Table<'_>) {
        let settings = &self.settings;
        let Some(field) = table.get("symbols") else { return };
        let largest = (0..settings.count).map(|place| settings.size(place)).max().unwrap_or(0);
        if settings.symbols != Symbols::Digits && settings.variants.contains(&Variant::Killer) {
            field.fail("conflict", "a killer's sums need digits", "remove `symbols`");
        } else if settings.symbols == Symbols::Pictures && largest > MAX_SIZE_WITH_PICTURES {
            let cause = format!("{largest} pictures are too many to tell apart");
            field.fail("conflict", cause, "use size 4, 6 or 9");
        }
    }
}

/// Reads a size such as `9` or `"9x9"`.
fn read_size(field: Field<'_>) -> Option<usize> {
    let text = field.text_or_whole()?;
    if let Some([columns, rows]) = values::grid_size(&text)
        && columns == rows
        && SIZES.contains(&rows)
    {
        return Some(rows);
    }
    field.refuse("bad-value", format!("a sudoku's size is 4, 6, 9, 12 or 16, but this is {text}"))
}
