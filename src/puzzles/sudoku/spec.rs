//! The keys of a section of sudoku.

use std::sync::Arc;

use super::NAME;
use super::given::{self, Given};
use super::orders::SudokuPlan;
use super::v1::{SIZES, Variant, levels, variants};
use crate::diagnostic::{Diagnostic, Location, Source, counted};
use crate::puzzles::{
    CommonKeys, Difficulty, Level, Levels, PlanContext, SectionPlan, SectionSpec,
};
use crate::random::Digest;
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Field, Table, sheets, values};
use crate::style::{Pair, Strips};

const USUAL_SIZE: usize = 9;
/// The oldest solver for whom a small grid is the default, and its size.
const SIZE_BY_AGE: [(u32, usize); 2] = [(6, 4), (8, 6)];
const LARGEST_WITH_PICTURES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Digits,
    Letters,
    Pictures,
}

const SYMBOLS: [(&str, Symbols); 3] =
    [("digits", Symbols::Digits), ("letters", Symbols::Letters), ("pictures", Symbols::Pictures)];

const FILE_KEYS: &[Key] = &[
    Key::new("file", "File of puzzles", Type::File(sheets::EXTENSIONS))
        .sample("\"mine.txt\"")
        .about("A puzzle on each line, or grids with a row on each line."),
    sheets::ENCODING,
];

pub const KEYS: &[Key] = &[
    Key::new("size", "Size", Type::Either(&[Type::OneOf(&SIZES), Type::Text]))
        .default(Absent::Rule("9; for ages to 6, 4; to 8, 6"))
        .unit("cells")
        .sample("6")
        .about("The cells in a row."),
    Key::new("variant", "Variant", Type::Many(&Type::Word(|| names(&Variant::ALL))))
        .default(Absent::Word("classic"))
        .sample("\"killer\"")
        .about("The rules. A list is used in turn."),
    Key::new("symbols", "Symbols", Type::Word(|| names(&SYMBOLS)))
        .default(Absent::Word("digits"))
        .sample("\"letters\"")
        .about("What fills the cells. Pictures come with tiles to cut out."),
    Key::flag("hint", "Name the hardest step", false)
        .about("Says under each solution which step is the hardest, and where it falls."),
    Key::new(
        "given",
        "Your own puzzles",
        Type::Many(&Type::Either(&[Type::Text, Type::Table(FILE_KEYS)])),
    )
    .sample("[\"1.....2..3.....4\"]")
    .about("Each row by row, with `.` or `0` for an empty cell; or a file of them."),
];

#[derive(Debug)]
pub struct SudokuSpec {
    pub count: usize,
    pub size: usize,
    pub variants: Vec<Variant>,
    pub levels: Levels,
    pub difficulty: Difficulty,
    pub symbols: Symbols,
    pub has_hint: bool,
    pub language: &'static str,
    /// If there are any, none is made.
    pub givens: Vec<Given>,
    digest: Digest,
    pub size_location: Location,
}

impl SudokuSpec {
    pub fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let givens = table.get("given").and_then(read_givens).unwrap_or_default();
        let by_age = common
            .ages
            .and_then(|[_, oldest]| SIZE_BY_AGE.into_iter().find(|(most, _)| oldest <= *most));
        let size = table.get("size").and_then(read_size);
        let mut recipe = Self {
            count: if givens.is_empty() {
                common.count.unwrap_or(common.usual_count)
            } else {
                givens.len()
            },
            size: size.or(by_age.map(|(_, size)| size)).unwrap_or(USUAL_SIZE),
            variants: table.choices("variant", &Variant::ALL),
            levels: common.levels_or(Level::Medium),
            difficulty: common.difficulty,
            symbols: table.choice("symbols", &SYMBOLS),
            has_hint: table.is_on("hint"),
            language: common.language,
            givens,
            digest: Digest(0),
            size_location: table.location_of(&["size", "given", "per_page", "variant", "kind"]),
        };
        if recipe.givens.is_empty() {
            recipe.check_levels(table, common.levels.is_some());
        } else {
            recipe.check_givens(table, common, size);
        }
        recipe.check_symbols(table);
        recipe.digest = recipe.salt(common.digest(NAME, recipe.count));
        recipe
    }

    fn salt(&self, start: Digest) -> Digest {
        let digest = self
            .variants
            .iter()
            .fold(start.with(self.size as u64), |digest, &variant| digest.with(variant as u64));
        self.givens.iter().fold(digest, |digest, given| digest.with_bytes(&given.digits))
    }

    pub fn variant(&self, place: usize) -> Variant {
        self.variants[place % self.variants.len()]
    }

    pub fn size_of(&self, place: usize) -> usize {
        self.givens.get(place).map_or(self.size, |given| given.size)
    }

    /// A level that nobody gave is brought down to one that the size has.
    fn check_levels(&mut self, table: &Table<'_>, is_level_given: bool) {
        let size = self.size;
        for &variant in &self.variants {
            let had = levels(size, variant);
            let name = variant.name();
            let Some(&hardest) = had.last() else {
                let others =
                    Vec::from_iter(variants(size).into_iter().map(Variant::name)).join(", ");
                let fault = Diagnostic::error(
                    "conflict",
                    format!("there is no {name} sudoku of size {size}"),
                );
                let help = format!("that size has: {others}; size 9 has them all");
                return table
                    .reader
                    .report(fault.advise(help).at(&table.location_of(&["variant"])));
            };
            if is_level_given && self.levels.to > hardest {
                let cause = format!("no {name} sudoku of size {size} is {}", self.levels.to.name());
                let help = format!(
                    "that size has the levels {}",
                    Vec::from_iter(had.into_iter().map(Level::name)).join(", ")
                );
                let fault = Diagnostic::error("conflict", cause).advise(help);
                return table.reader.report(fault.at(&table.location_of(&["level"])));
            }
            self.levels =
                Levels { from: self.levels.from.min(hardest), to: self.levels.to.min(hardest) };
        }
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
        if common.count.is_some_and(|count| count != self.count) {
            refuse(
                "count",
                format!("this section has {} of your own", counted(self.count, "puzzle")),
            );
        }
        if let Some(other) =
            self.givens.iter().find(|given| size.is_some_and(|size| size != given.size))
        {
            refuse("size", format!("one of your own puzzles has size {}", other.size));
        }
        if self.variants.iter().any(|&variant| variant > Variant::X) {
            refuse("variant", "your own puzzles can be classic or x".to_owned());
        }
    }

    fn check_symbols(&self, table: &Table<'_>) {
        let Some(field) = table.get("symbols").filter(|_| self.symbols != Symbols::Digits) else {
            return;
        };
        let largest = (0..self.count).map(|place| self.size_of(place)).max().unwrap_or(0);
        if self.variants.contains(&Variant::Killer) {
            field.fail("conflict", "a killer's sums need digits", "remove `symbols`");
        } else if self.symbols == Symbols::Pictures && largest > LARGEST_WITH_PICTURES {
            field.fail(
                "conflict",
                format!("{largest} pictures are too many to tell apart"),
                "use size 4, 6 or 9",
            );
        }
    }
}

/// `9` or `"9x9"`.
fn read_size(field: Field<'_>) -> Option<usize> {
    let text = field.text_or_whole()?;
    let (width, height) = values::sides(&text);
    let size = width
        .parse()
        .ok()
        .filter(|size| SIZES.contains(size) && height.is_none_or(|height| height == width));
    size.or_else(|| {
        field.refuse(
            "bad-value",
            format!("a sudoku's size is 4, 6, 9, 12 or 16, but this is {text}"),
        )
    })
}

fn read_givens(list: Field<'_>) -> Option<Vec<Given>> {
    let read = |item: Field<'_>| {
        if !item.raw().is_table() {
            let text = item.raw().as_str().map(str::to_owned).or_else(|| item.text())?;
            if sheets::looks_like_file(&text) {
                item.fail(
                    "bad-value",
                    "this looks like a file",
                    format!("write given = {{ file = \"{text}\" }}"),
                );
                return None;
            }
            return item.accept(given::read_one(&text, item.location())).map(|one| vec![one]);
        }
        let table = item.table()?;
        let encoding = sheets::encoding(&table)?;
        let file =
            table.get("file").or_else(|| item.refuse("bad-value", "this table needs a `file`"))?;
        file.load(|name, assets, warnings| {
            given::read_file(&Source::new(name, &sheets::load(name, assets, encoding, warnings)?))
        })
    };
    Some(list.each(read)?.concat())
}

impl SectionSpec for SudokuSpec {
    fn count(&self) -> usize {
        self.count
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn size_location(&self) -> &Location {
        &self.size_location
    }

    fn strips(&self, _: &[Pair]) -> Strips {
        let prompt = self.symbols == Symbols::Pictures || self.variants != [Variant::Classic];
        Strips { prompt, answer: self.has_hint, ..Strips::default() }
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        Ok(Box::new(SudokuPlan::new(self, context)))
    }
}
