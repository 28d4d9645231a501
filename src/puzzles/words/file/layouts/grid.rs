//! The layouts of a sheet whose cells are all short. Only their writing tells which are headings.

use std::collections::HashSet;

use super::body::{Body, MIN_CLUE_EXCESS};
use super::series::is_series;
use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::read::list::{Case, Meaning, Role};
use crate::read::sheet::{Row, most};

/// A row that is a list has its name and at least this many words, or more if nothing marks the name.
const MIN_MARKED_ROW: usize = 4;
const MIN_UNMARKED_ROW: usize = 5;
/// So few rows are no columns of words, if they are many times as wide.
const MAX_FLAT_ROWS: usize = 3;
const MIN_FLAT_WIDTH: usize = 8;

pub fn layouts(base: &Layout, body: &Body<'_>) -> Vec<Layout> {
    let columns = base.with(Shape::Columns, body.all_words(&[])).headed();
    if base.has_header || has_names_on_top(body) {
        return under_headings(columns);
    }
    if has_names_at_side(body) {
        return vec![base.with(Shape::Rows, body.all_words(&[Role::List]))];
    }
    let second = body.first + 1;
    if body.case(body.first) != body.case(second) || !body.holds_texts(second) {
        let role = if body.holds_texts(second) { Role::Clue } else { Role::Unknown };
        let table = base.with(Shape::Table, body.table(&[Role::Word, role]));
        // Headings such as "long a" may stand above words with capitals.
        let is_lower = |cell: &&str| Case::of(cell) == Case::Lower;
        return match role {
            Role::Clue if starts_with_capitals(body) => vec![columns, table],
            Role::Clue if first_row(body).iter().all(is_lower) => vec![columns.outdated(), table],
            _ => vec![table],
        };
    }
    all_alike(base, body, columns)
}

/// Reads a table that has the names of two languages among its headings.
pub fn translations(base: &Layout) -> Option<Vec<Layout>> {
    let headed = base.clone().headed();
    let header = headed.header()?;
    let mut languages =
        (0..header.cells.len()).filter(|&column| Meaning::Language.fits(header.cell(column)));
    let pair = [languages.next()?, languages.next()?];
    let lists = headed.with(Shape::Columns, list_roles(&Body::new(headed.body())));
    let [forwards, backwards] = [pair, [pair[1], pair[0]]].map(|pair| with_clues(&lists, pair));
    Some(vec![lists.outdated(), forwards, backwards])
}

fn list_roles(body: &Body<'_>) -> Vec<Role> {
    let roles: Vec<_> = (0..body.end()).map(|column| body.role_among_lists(column)).collect();
    if roles.contains(&Role::Word) { roles } else { body.all_words(&[]) }
}

/// Makes a table of words and clues from two of the columns of lists.
fn with_clues(lists: &Layout, [word, clue]: [usize; 2]) -> Layout {
    let unused = |role: &Role| if *role == Role::Word { Role::Unknown } else { *role };
    let mut roles: Vec<_> = lists.roles.iter().map(unused).collect();
    roles.resize(roles.len().max(word.max(clue) + 1), Role::Unknown);
    (roles[word], roles[clue]) = (Role::Word, Role::Clue);
    lists.with(Shape::Table, roles)
}

pub fn under_headings(columns: Layout) -> Vec<Layout> {
    let body = Body::new(columns.body());
    let Some(header) = columns.header() else { return vec![columns] };
    let mut roles = list_roles(&body);
    roles.resize(roles.len().max(header.cells.len()), Role::Word);
    // A heading such as "Got it?" may come again, above a column that has hardly any ticks yet.
    let unused = Role::Unknown.columns(&roles);
    let unused: HashSet<_> = unused.iter().map(|&column| header.cell(column)).collect();
    for (role, heading) in roles.iter_mut().zip(&header.cells) {
        if !heading.is_empty() && unused.contains(heading.as_str()) {
            *role = Role::Unknown;
        }
    }
    let lists = columns.with(Shape::Columns, roles);
    let are_series = header.filled().all(|name| is_series(name));
    let is_pair =
        |row: &Row, pair: [usize; 2]| pair.iter().all(|&column| !row.cell(column).is_empty());
    let mut with_words = Role::Word.columns(&lists.roles);
    with_words.retain(|&column| !body.cells(column).is_empty());
    match with_words[..] {
        [_] if body.width() > 1 => vec![Layout { shape: Shape::Table, ..lists }],
        // Under "Puzzle 1" may stand that puzzle's own title.
        _ if are_series
            && body.rows.len() > 2
            && has_names_on_top(&body)
            && is_plainly_named(&body) =>
        {
            let titled = Layout { start: lists.start + 1, ..lists.clone() };
            vec![lists.outdated(), titled]
        }
        [first, second]
            if !are_series
                && second == first + 1
                && body.rows.iter().all(|row| is_pair(row, [first, second])) =>
        {
            let pairs = with_clues(&lists, [first, second]);
            vec![lists, pairs]
        }
        [first, ref others @ ..] => {
            let holds_clues = |&&column: &&usize| {
                body.mean_words(column) >= body.mean_words(first) + MIN_CLUE_EXCESS
                    && body.cells(column).len() == body.cells(first).len()
            };
            let table =
                others.iter().find(holds_clues).map(|&clue| with_clues(&lists, [first, clue]));
            [lists].into_iter().chain(table).collect()
        }
        [] => vec![lists],
    }
}

/// Whether every column of several cells begins with one that is written unlike most others.
fn is_plainly_named(body: &Body<'_>) -> bool {
    body.examined().all(|column| match body.cells(column) {
        [name, below @ ..] if !below.is_empty() => Case::usual(below) != Case::of(name),
        _ => true,
    })
}

/// Lists every layout that the sheet's outline allows.
fn all_alike(base: &Layout, body: &Body<'_>, columns: Layout) -> Vec<Layout> {
    let has_capitals = starts_with_capitals(body);
    let is_numbered = body.first > 0 && body.rows[0].cell(body.first - 1).contains('1');
    let is_flat = body.rows.len() <= MAX_FLAT_ROWS && body.width() >= MIN_FLAT_WIDTH;
    if body.rows.iter().any(|row| has_gap(body, row)) && !is_numbered {
        return vec![columns];
    }

    let mut found = Vec::new();
    if !is_numbered && !is_flat {
        let has_small_letters = Case::of(body.rows[0].cell(body.first)) == Case::Lower;
        found.push(if has_small_letters { columns.outdated() } else { columns });
    }
    if has_pairs(body) {
        let pairs = base.with(Shape::Table, body.table(&[Role::Word, Role::Clue]));
        found.push(pairs.clone());
        if has_capitals && !is_numbered {
            found.push(pairs.headed());
        }
    }
    if body.width() >= MIN_UNMARKED_ROW {
        let mut roles = body.all_words(if is_numbered { &[] } else { &[Role::List] });
        if is_numbered {
            roles[body.first - 1] = Role::List;
        }
        found.push(base.with(Shape::Rows, roles));
    }
    let is_full =
        body.rows[..body.rows.len() - 1].iter().all(|row| body.count(row) == body.width());
    if is_full || !has_capitals || found.is_empty() {
        found.push(base.with(Shape::Cells, body.all_words(&[])));
    }
    found
}

fn first_row<'a>(body: &Body<'a>) -> Vec<&'a str> {
    let cells = body.rows[0].cells.iter().skip(body.first).map(String::as_str);
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn starts_with_capitals(body: &Body<'_>) -> bool {
    first_row(body).iter().all(|cell| Case::of(cell).is_capital())
}

fn has_pairs(body: &Body<'_>) -> bool {
    body.width() == 2 && body.rows.iter().all(|row| body.count(row) == 2)
}

/// Whether a row has an empty cell before a filled one, as it has where a column ends early.
fn has_gap(body: &Body<'_>, row: &Row) -> bool {
    row.cells.iter().skip(body.first).take(body.count(row)).any(String::is_empty)
}

/// Whether the first row is written as headings are.
fn has_names_on_top(body: &Body<'_>) -> bool {
    let names = first_row(body);
    let stands_out = |column: usize| match body.cells(column) {
        [name, below @ ..] if !below.is_empty() => Case::of(name) != Case::usual(below),
        _ => false,
    };
    most(&names, |name| is_series(name) || Meaning::Language.fits(name))
        || (starts_with_capitals(body) && body.examined().any(stands_out))
}

/// Whether the first column is written as the names of lists are.
pub fn has_names_at_side(body: &Body<'_>) -> bool {
    let case = body.case(body.first);
    body.width() >= MIN_MARKED_ROW
        && body.cells(body.first).iter().all(|name| Case::of(name).is_capital())
        && (1..MIN_MARKED_ROW).all(|offset| body.case(body.first + offset) != case)
}
