//! The layouts of a sheet whose cells are all short. Only their writing tells which are headings.

use super::body::{Body, names_series};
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
    if base.has_header {
        return under_headings(columns, base.header().map_or(&[], |row| &row.cells), body);
    }
    if has_names_on_top(body) {
        return under_headings(columns, &body.rows[0].cells, &Body::new(&body.rows[1..]));
    }
    if has_names_at_side(body) {
        return vec![base.with(Shape::Rows, body.all_words(&[Role::List]))];
    }
    let second = body.first + 1;
    if body.case(body.first) != body.case(second) || !body.holds_texts(second) {
        let role = if body.holds_texts(second) { Role::Clue } else { Role::Unknown };
        let table = base.with(Shape::Table, body.table(&[Role::Word, role]));
        return if starts_with_capitals(body) && body.holds_texts(second) {
            vec![columns, table]
        } else {
            vec![table]
        };
    }
    all_alike(base, body, columns)
}

fn under_headings(columns: Layout, header: &[String], body: &Body<'_>) -> Vec<Layout> {
    let names = Vec::from_iter(header.iter().skip(body.first).take(2));
    let table = |roles: [Role; 2]| columns.with(Shape::Table, body.table(&roles));
    if names.len() == 2 && names.iter().all(|name| Meaning::Language.fits(name)) {
        let [forwards, backwards] = [[Role::Word, Role::Clue], [Role::Clue, Role::Word]].map(table);
        return vec![columns.outdated(), forwards, backwards];
    }
    if body.width() == 2 && !body.holds_texts(body.first + 1) {
        return vec![table([Role::Word, Role::Unknown])];
    }
    if has_pairs(body) && !names.iter().all(|name| names_series(name)) {
        let pairs = table([Role::Word, Role::Clue]);
        return vec![columns, pairs];
    }
    vec![columns]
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
    most(&names, |name| names_series(name) || Meaning::Language.fits(name))
        || (starts_with_capitals(body) && body.examined().any(stands_out))
}

/// Whether the first column is written as the names of lists are.
pub fn has_names_at_side(body: &Body<'_>) -> bool {
    let case = body.case(body.first);
    body.width() >= MIN_MARKED_ROW
        && body.cells(body.first).iter().all(|name| Case::of(name).is_capital())
        && (1..MIN_MARKED_ROW).all(|offset| body.case(body.first + offset) != case)
}
