//! The keys of a section of mazes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::trails::{self, Trails};
use super::v1::{Algorithm, Cells, Grid, Settings, Sizing, Trail, sources};
use crate::diagnostic::{Location, Noun, counted};
use crate::puzzles::words::Lexicon;
use crate::puzzles::{CommonKeys, DEFAULT_KIND, Levels, list_keys};
use crate::read::keys::{ANY_WHOLE, Absent, Key, Type, names};
use crate::read::{Field, Table, values};
use crate::shape::{ONE_SHAPE, SHAPE, ShapeChoice, Shapes};
use crate::sorting::Sort;

pub const NAME: &str = DEFAULT_KIND;
pub const NOUN: Noun = Noun::new("maze", "mazes");

const MAX_SIDE: u32 = 2000;
const MAX_QUESTION_SIDE: u32 = 20;
const CELLS: Type = Type::Either(&[ANY_WHOLE, Type::Text]);

const RANGE: &[Key] = &[
    Key::new("from", "Size of the first maze", CELLS)
        .unit("cells")
        .sample("\"6x8\"")
        .about("How many cells the first maze has across and down, such as 6x8."),
    Key::new("to", "Size of the last maze", CELLS)
        .unit("cells")
        .sample("\"24x31\"")
        .about("How many cells the last maze has across and down, such as 24x31."),
];

pub const KEYS: &[Key] = &[
    Key::new("size", "Maze size", Type::Either(&[CELLS, Type::Table(RANGE)]))
        .default(Absent::Rule("about 8 to 24 cells across"))
        .unit("cells")
        .sample("\"10x13\"")
        .about(
            "How many cells the maze has across and down, such as 10x13, or just across, such as \
         10, to let the height fit the page. You can also give a first and a last size. Round \
         and shaped mazes use only the number across.",
        ),
    Key::new("grid", "Type of grid", Type::Many(&Type::Word(|| names(&Grid::ALL))))
        .default(Absent::Word("square"))
        .sample("\"hex\"")
        .about(
            "The kind of cells the maze is made of, such as squares or hexagons. Choose several \
         to alternate them.",
        ),
    SHAPE,
    Key::new("reveal", "Hidden picture", Type::Many(&ONE_SHAPE)).sample("\"heart\"").about(
        "The picture that appears when you shade in the path through the maze. Choose several \
         to alternate them.",
    ),
    Key::new("trail", "Words or math on the path", Type::Table(trails::KEYS))
        .sample("{ word = \"ELEPHANT\" }")
        .about("Puts letters, numbers or questions along the path through the maze."),
    Key::new("algorithm", "Maze pattern", Type::Many(&Type::Word(|| names(&Algorithm::ALL))))
        .default(Absent::Word("auto"))
        .sample("\"prim\"")
        .about(
            "The method used to make the maze, which changes how much it winds and how many dead \
         ends it has. Choose several to alternate them.",
        ),
    Key::new("straightness", "Straight passages", Type::Share)
        .default(Absent::Rule("no preference"))
        .sample("0.5")
        .about(
            "How often a passage carries straight on when it can, from 0 to 1. This works when \
         “Maze pattern” is auto, backtracker, hunt-and-kill or growing-tree.",
        ),
    Key::new("braid", "Loops", Type::Share).default(Absent::Whole(0)).sample("0.3").about(
        "How many of the dead ends are opened up into loops, from 0 for none to 1 for all. \
         With loops, the answer key shows a shortest way through.",
    ),
    list_keys::FACING,
];

#[derive(Debug)]
pub struct MazeSpec {
    pub settings: Settings,
    /// The clue of each word, if clues are printed.
    pub clues: BTreeMap<String, String>,
    /// How the word bank lists each word.
    pub listed: BTreeMap<String, String>,
    pub size_location: Location,
    pub count_location: Location,
    pub trail_location: Location,
}

impl MazeSpec {
    /// Lists the words in alphabetical order, without those that have a blank for a pupil's name.
    pub fn word_bank(&self, trails: &[Trail]) -> String {
        let mut words = Vec::new();
        for trail in trails {
            if let Trail::Word(word) = trail
                && !word.contains('{')
            {
                words.push(self.listed.get(word).unwrap_or(word).as_str());
            }
        }
        words.order_by_key(|word| word.to_lowercase());
        words.dedup();
        words.join("  ·  ")
    }

    pub fn read(table: &Table<'_>, common: &CommonKeys, shapes: &mut Shapes) -> Self {
        let Trails { lists, has_bank, clues, listed } =
            table.get("trail").and_then(|field| Trails::read(field, common)).unwrap_or_default();
        let algorithms = table.choices("algorithm", &Algorithm::ALL);
        let words = lists.iter().map(Vec::len).max().unwrap_or(0);
        let settings = Settings {
            count: read_count(table, common, words),
            difficulty: common.difficulty,
            sizing: read_sizing(table, common).unwrap_or(Sizing::Default),
            levels: read_levels(table, common),
            grids: table.choices("grid", &Grid::ALL),
            straightness: read_straightness(table, &algorithms),
            algorithms,
            shapes: shapes.read(table),
            reveals: read_reveals(table, shapes).unwrap_or_default(),
            braid: table.get("braid").and_then(|field| field.share()).unwrap_or(0.0),
            trails: lists.map(Arc::from),
            lexicon: Lexicon::of(common),
            has_bank,
            has_clues: !clues.is_empty(),
            cap: None,
            large_print: common.large_print,
        };
        if settings.asks_questions() {
            check_questions(table, &settings);
        }
        Self {
            settings,
            clues,
            listed,
            size_location: table
                .location_of(&["size", "level", "age", "shape", "reveal", "per_page"]),
            count_location: table.location_of(&["count"]),
            trail_location: table.location_of(&["trail"]),
        }
    }
}

fn read_count(table: &Table<'_>, common: &CommonKeys, words: usize) -> usize {
    let count = sources::maze_count(common, words);
    if count < words
        && let Some(field) = table.get("count")
    {
        let cause = format!("{} cannot hold {}", counted(count, NOUN), counted(words, "word"));
        field.fail("conflict", cause, "remove `count`, to get one maze for each word");
    }
    count
}

fn read_levels(table: &Table<'_>, common: &CommonKeys) -> Option<Levels> {
    if common.levels.is_some()
        && let Some(size) = table.get("size")
    {
        size.fail(
            "conflict",
            "`level` finds each maze's size by itself",
            "remove `size`, or else `level`",
        );
        return None;
    }
    common.levels
}

fn read_reveals(table: &Table<'_>, shapes: &mut Shapes) -> Option<Vec<ShapeChoice>> {
    let list = table.get("reveal")?;
    let is_square = |field: &Field<'_>| {
        field.raw().as_str().is_some_and(|grid| grid.eq_ignore_ascii_case("square"))
    };
    let conflicting = ["grid", "shape", "trail", "algorithm", "straightness", "braid", "level"]
        .map(|key| table.get(key));
    if let Some(other) = conflicting.into_iter().flatten().find(|field| !is_square(field)) {
        let cause =
            "a route that draws a picture needs a plain square maze, and decides how hard that is";
        other.fail("conflict", cause, format!("remove `{}`, or else `reveal`", other.name()));
        return None;
    }
    shapes.read_list(list, true)
}

fn read_straightness(table: &Table<'_>, algorithms: &[Algorithm]) -> Option<f64> {
    let field = table.get("straightness")?;
    if !algorithms.iter().any(|algorithm| algorithm.digs()) {
        let help = "remove it, or use auto, backtracker, hunt-and-kill or growing-tree";
        field.warn("unused-key", "`straightness` has no effect on this algorithm", help);
    }
    field.share()
}

fn read_sizing(table: &Table<'_>, common: &CommonKeys) -> Option<Sizing> {
    if let Some(age) = table.get("age") {
        if table.has("size") {
            age.fail("conflict", "a section takes `age` or `size`, not both", "remove one of them");
        }
        return common.ages.map(Sizing::Ages);
    }
    let field = table.get("size")?;
    if !field.raw().is_table() {
        return Some(Sizing::Cells([read_cells(field)?; 2]));
    }
    let range = field.table()?;
    let [Some(from), Some(to)] = ["from", "to"].map(|end| range.get(end).map(read_cells)) else {
        let help = "for example: size = { from = \"6x8\", to = \"24x31\" }";
        field.fail("bad-value", "a range of sizes needs `from` and `to`", help);
        return None;
    };
    Some(Sizing::Cells([from?, to?]))
}

fn read_cells(field: Field<'_>) -> Option<Cells> {
    let text = field.text_or_whole()?;
    let (across, down) = values::sides(&text);
    let across = across.parse::<i128>();
    let down = down.map(|down| down.parse::<i128>()).transpose();
    let (Ok(across), Ok(down)) = (across, down) else {
        return field.refuse("bad-value", format!("\"{text}\" is not a size in cells"));
    };
    let is_allowed = |side: i128| (2..=MAX_SIDE.into()).contains(&side);
    if !is_allowed(across) || !down.is_none_or(is_allowed) {
        let cause = format!(
            "a maze's sides must be from 2 to the limit of {MAX_SIDE} cells, but this is {text}"
        );
        return field.refuse("limit", cause);
    }
    Some(Cells { across: across as u32, down: down.map(|down| down as u32) })
}

/// Forks must be whole cells, and the questions decide how the maze is carved.
fn check_questions(table: &Table<'_>, settings: &Settings) {
    let is_plain = settings.grids.iter().all(|grid| matches!(grid, Grid::Square | Grid::Hex));
    let mut keys = vec!["shape", "algorithm", "straightness", "braid"];
    if !is_plain {
        keys.push("grid");
    }
    if let Some(field) = keys.into_iter().find_map(|key| table.get(key)) {
        field.fail(
            "conflict",
            "questions need a plain square or hex maze",
            format!("remove `{}`", field.name()),
        );
    }
    if let (Sizing::Cells(ends), Some(field)) = (settings.sizing, table.get("size"))
        && ends.iter().any(|end| end.across.max(end.down.unwrap_or(0)) > MAX_QUESTION_SIDE)
    {
        field.refuse::<()>(
            "limit",
            format!("a maze with questions has sides of at most {MAX_QUESTION_SIDE} cells"),
        );
    }
}
