//! `[[section]]`.

use super::reader::{Field, Table};
use super::shapes::{ShapeChoice, Shapes};
use super::values;

use crate::diagnostic::{Place, counted};
use crate::maze::{Algorithm, Difficulty, Grid, Trail};

/// In a book, and in one maze.
pub const MOST_MAZES: usize = 20_000;
pub const MOST_CELLS: usize = 2_000_000;
const MOST_SIDE: u32 = 2000;
const MOST_SECTIONS: usize = 2000;
const MOST_REROLLS: usize = 1000;
const MOST_LETTERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cells {
    pub across: u32,
    /// `None` to follow the page's proportions.
    pub down: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sizing {
    Default,
    /// The first and the last.
    Cells([Cells; 2]),
    Ages([u32; 2]),
}

#[derive(Debug)]
pub struct Section {
    pub title: Option<String>,
    pub count: usize,
    pub sizing: Sizing,
    pub grids: Vec<Grid>,
    pub algorithms: Vec<Algorithm>,
    pub shapes: Vec<ShapeChoice>,
    pub per_page: usize,
    pub difficulty: Difficulty,
    pub straightness: Option<f64>,
    pub braid: f64,
    /// Places counted from 0, each once for every time it is rerolled.
    pub rerolls: Vec<usize>,
    pub trails: Vec<Trail>,
    pub size_at: Place,
    pub count_at: Place,
    pub trail_at: Place,
}

/// What sections share while they are read.
struct Context {
    /// How many mazes come before.
    before: usize,
    shapes: Shapes,
}

impl Section {
    /// The sections that have no fault. A spec without any gets the default one.
    pub(super) fn read_all(root: &Table<'_>, has_roster: bool) -> Vec<Self> {
        let mut context = Context { before: 0, shapes: Shapes::new(has_roster) };
        let default_count = if root.get("worksheet").is_some() { 1 } else { 20 };
        let Some(field) = root.get("section") else {
            return Vec::from_iter(Self::read(&root.table("section"), default_count, &mut context));
        };
        if let Some(extra) = field.items().nth(MOST_SECTIONS) {
            extra.fail(
                "limit",
                format!("a book can have at most {MOST_SECTIONS} sections"),
                "split it into two books",
            );
            return Vec::new();
        }
        let mut sections = Vec::new();
        field.each(|item| {
            sections.extend(Self::read(&item.table()?, default_count, &mut context));
            Some(())
        });
        sections
    }

    fn read(table: &Table<'_>, default_count: usize, context: &mut Context) -> Option<Self> {
        let errors = table.reader.errors();
        table.get("kind").and_then(|field| field.listed());
        let trails = table.get("trail").and_then(read_trails).unwrap_or_default();
        let default_count = if trails.len() > 1 { trails.len() } else { default_count };
        let given = table.get("count").map(|field| field.whole(1..=MOST_MAZES as i64));
        let count = given.flatten().map_or(default_count, |count| count as usize);
        if let Some(field) = table.get("count").filter(|_| count < trails.len()) {
            let cause =
                format!("{} cannot hold {}", counted(count, "maze"), counted(trails.len(), "word"));
            field.fail("conflict", cause, "remove `count`, to get one maze for each word");
        }
        let algorithms =
            table.get("algorithm").and_then(|list| list.each(|one| one.keyword(&Algorithm::ALL)));
        let algorithms = algorithms.unwrap_or_else(|| vec![Algorithm::Auto]);
        if let Some(field) =
            table.get("straightness").filter(|_| !algorithms.iter().any(|one| one.digs()))
        {
            let help = "remove it, or use auto, backtracker, hunt-and-kill or growing-tree";
            field.warn("unused-key", "`straightness` has no effect on this algorithm", help);
        }
        let rerolls = table.get("reroll").filter(|_| given != Some(None));
        let section = Self {
            title: table.printed("title", 300),
            count,
            sizing: read_sizing(table).unwrap_or(Sizing::Default),
            grids: (table.get("grid").and_then(|list| list.each(|one| one.keyword(&Grid::ALL))))
                .unwrap_or_else(|| vec![Grid::Square]),
            algorithms,
            shapes: (table.get("shape").and_then(|list| list.each(|one| context.shapes.read(one))))
                .unwrap_or_else(|| vec![ShapeChoice::None]),
            per_page: table
                .get("per_page")
                .and_then(|field| field.one_of(&[1, 2, 4, 6]))
                .unwrap_or(1),
            difficulty: table.keyword("difficulty", &Difficulty::ALL).unwrap_or(Difficulty::Rising),
            straightness: table.get("straightness").and_then(|field| field.share()),
            braid: table.get("braid").and_then(|field| field.share()).unwrap_or(0.0),
            rerolls: rerolls
                .map_or_else(Vec::new, |field| read_rerolls(field, count, context.before)),
            trails,
            size_at: table.place_of(
                ["size", "age", "shape"]
                    .iter()
                    .find(|key| table.get(key).is_some())
                    .unwrap_or(&"per_page"),
            ),
            count_at: table.place_of("count"),
            trail_at: table.place_of("trail"),
        };
        context.before += count;
        (table.reader.errors() == errors).then_some(section)
    }
}

fn read_sizing(table: &Table<'_>) -> Option<Sizing> {
    if let Some(field) = table.get("age") {
        if table.get("size").is_some() {
            field.fail(
                "conflict",
                "a section takes `age` or `size`, not both",
                "remove one of them",
            );
        }
        let text = field.text_or_whole()?;
        let ages = values::ages(&text).map(Sizing::Ages);
        return ages.or_else(|| {
            field.refuse(
                "bad-value",
                format!("\"{text}\" is not an age from 2 up, a range, or \"adult\""),
            )
        });
    }
    let field = table.get("size")?;
    if !field.raw().is_table() {
        return Some(Sizing::Cells([read_cells(field)?; 2]));
    }
    let range = field.table()?;
    let [Some(from), Some(to)] = ["from", "to"].map(|end| range.get(end).map(read_cells)) else {
        field.fail(
            "bad-value",
            "a range of sizes needs `from` and `to`",
            "for example: size = { from = \"6x8\", to = \"24x31\" }",
        );
        return None;
    };
    Some(Sizing::Cells([from?, to?]))
}

fn read_cells(field: Field<'_>) -> Option<Cells> {
    let text = field.text_or_whole()?;
    let (across, down) = values::sides(&text);
    let (Ok(across), Ok(down)) =
        (across.parse::<i128>(), down.map(|down| down.parse::<i128>()).transpose())
    else {
        return field.refuse("bad-value", format!("\"{text}\" is not a size in cells"));
    };
    if [across, down.unwrap_or(2)].iter().any(|side| !(2..=MOST_SIDE.into()).contains(side)) {
        let cause = format!(
            "a maze's sides must be from 2 to the limit of {MOST_SIDE} cells, but this is {text}"
        );
        return field.refuse("limit", cause);
    }
    Some(Cells { across: across as u32, down: down.map(|down| down as u32) })
}

fn read_rerolls(field: Field<'_>, count: usize, before: usize) -> Vec<usize> {
    if field.items().count() > MOST_REROLLS {
        field.fail(
            "limit",
            format!("a section can have at most {MOST_REROLLS} rerolls"),
            "change the seed instead",
        );
        return Vec::new();
    }
    let place = |item: Field<'_>| {
        let number = item.whole(1..=i64::MAX)? as usize;
        if number > count {
            let help = match number.checked_sub(before).filter(|place| (1..=count).contains(place))
            {
                Some(place) => format!(
                    "the maze printed as number {number} is in place {place}: write reroll = [{place}]"
                ),
                None => format!(
                    "places 1 to {count} here are the mazes printed as {} to {}",
                    before + 1,
                    before + count
                ),
            };
            let cause = format!(
                "`reroll` counts within its section, which has only {}",
                counted(count, "maze")
            );
            item.fail("bad-value", cause, help);
        }
        (number <= count).then(|| number - 1)
    };
    field.items().filter_map(place).collect()
}

fn read_trails(field: Field<'_>) -> Option<Vec<Trail>> {
    let table = field.table()?;
    let word = |field: Field<'_>| {
        let word = field.printed(MOST_LETTERS)?;
        if word.is_empty() {
            field.refuse("bad-value", "this word is empty".to_owned())
        } else {
            Some(Trail::Word(word))
        }
    };
    match ["word", "words", "count_by", "start"].map(|key| table.get(key)) {
        [Some(one), None, None, None] => Some(vec![word(one)?]),
        [None, Some(many), None, None] => many.each(word),
        [None, None, Some(by), start] => {
            let first = start.map(|start| start.whole(-1_000_000..=1_000_000));
            let step = Some(by.whole(-100_000..=100_000)?).filter(|&step| step != 0);
            let step = step
                .or_else(|| by.refuse("bad-value", "a count cannot go in steps of 0".to_owned()))?;
            // A count down with no start ends at its step.
            let first = first.unwrap_or(Some(if step > 0 { step } else { -10 * step }))?;
            Some(vec![Trail::Count { first, step }])
        }
        _ => field.refuse(
            "bad-value",
            "a trail has one of `word`, `words` and `count_by`; only a count has a `start`"
                .to_owned(),
        ),
    }
}
