//! The layouts of a sheet that has no known headings. Where the second release may have read it
//! rightly, that layout comes first.

use super::body::{Body, MIN_CLUE_EXCESS};
use super::series::{is_series, names_series};
use super::{grid, lines, top};
use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::read::list::{Case, Role, count_words, is_sentence};
use crate::read::sheet::{Row, Separator, has_label, most, unnumbered};

/// One row with this many cells is a list, however long some of them are.
const MIN_ONE_LINE_LIST: usize = 4;
const MIN_ROW_OF_WORDS: usize = 3;
const MIN_CLUE_WORDS: usize = 3;
const MIN_CLUES: usize = 3;

pub fn layouts(base: &Layout, separator: Option<&Separator>) -> Vec<Layout> {
    let body = Body::new(base.body());
    let first = body.first;
    if body.width() <= 1 {
        return lines::layouts(base, &body, separator);
    }
    let cells = Vec::from_iter(body.rows.iter().flat_map(Row::filled));
    let is_numbered_word = |cell: &&&String| has_label(cell) && !unnumbered(cell).is_empty();
    if 4 * cells.iter().filter(is_numbered_word).count() > 3 * cells.len() {
        return vec![base.with(Shape::Cells, body.all_words(&[]))];
    }
    // A stated comma parts cells even in a list where few lines have one.
    let has_few_commas =
        separator == Some(&Separator::Text(",".to_owned())) && !most(body.rows, Row::is_wide);
    if has_few_commas && !body.holds_sentences(first + 1) {
        return vec![base.with(Shape::Cells, body.all_words(&[]))];
    }
    if let Some(found) = grid::translations(base) {
        return found;
    }
    if body.rows.len() == 1 && body.width() >= MIN_ONE_LINE_LIST {
        return vec![base.with(Shape::Cells, body.all_words(&[]))];
    }
    if !base.has_header && counts_columns(&body) {
        return grid::under_headings(base.with(Shape::Columns, Vec::new()).headed());
    }
    let has_series = most(body.cells(first), |cell| names_series(cell));
    if body.holds_lists(first + 1) {
        let in_cell = base.with(Shape::InCell, body.table(&[Role::List, Role::Word]));
        // A word may have a few others of the same meaning for its clue.
        let with_clues = base.with(Shape::Table, body.table(&[Role::Word, Role::Clue]));
        return if has_series { vec![in_cell] } else { vec![with_clues, in_cell] };
    }
    if body.holds_labels(first) {
        return vec![with_labels(base, &body)];
    }
    if has_series && body.width() >= MIN_ROW_OF_WORDS {
        return vec![base.with(Shape::Rows, body.all_words(&[Role::List]))];
    }
    if let Some(found) = with_clues(base, &body) {
        return found;
    }
    let found = if runs_on(&body) { running_on(base, &body) } else { grid::layouts(base, &body) };
    if base.has_header || !lacks_some_clues(&body) {
        return found;
    }
    let table = base.with(Shape::Table, body.table(&[Role::Word, Role::Clue]));
    found.into_iter().map(Layout::outdated).chain([table]).collect()
}

/// Whether the second column has gaps, and is otherwise like clues from the first row on.
fn lacks_some_clues(body: &Body<'_>) -> bool {
    let second = body.first + 1;
    let is_clued = |row: &Row| count_words(row.cell(second)) > count_words(row.cell(body.first));
    let clues = body.cells(second);
    body.has_hole(second)
        && is_clued(&body.rows[0])
        && clues.len() >= MIN_CLUES
        && clues.iter().any(|clue| is_sentence(clue))
        && 4 * body.rows.iter().filter(|row| is_clued(row)).count() > 3 * clues.len()
}

/// Whether the first row numbers the columns.
fn counts_columns(body: &Body<'_>) -> bool {
    let numbers = body.rows[0].filled().map(|cell| cell.parse::<usize>().ok());
    body.rows.len() > 1 && numbers.eq((1..=body.width()).map(Some))
}

/// Reads a table whose first column names each row's list.
fn with_labels(base: &Layout, body: &Body<'_>) -> Layout {
    let has_clues = body.width() > 2 && body.holds_texts(body.first + 2);
    let roles = [Role::List, Role::Word, Role::Clue];
    base.with(Shape::Table, body.table(&roles[..2 + usize::from(has_clues)]))
}

/// Returns the layouts of a table of words and clues, if the sheet looks like one.
fn with_clues(base: &Layout, body: &Body<'_>) -> Option<Vec<Layout>> {
    let [first, second, third] = [0, 1, 2].map(|offset| body.first + offset);
    let is_longer = |column, other| body.mean_words(column) >= body.mean_words(other) + 1.0;
    let is_clue_first = body.holds_sentences(first) && is_longer(first, second) && !runs_on(body);
    let has_some_clues = body.holds_sentences(second) && is_longer(second, first) && !runs_on(body);
    let roles = if is_clue_first {
        body.table(&[Role::Clue, Role::Word])
    } else if !(has_long_clues(body)
        || has_short_clues(body)
        || has_some_clues
        || base.sheet.has_cards)
    {
        return None;
    } else if body.is_real(third) && body.is_mostly_filled(third) && is_longer(third, second) {
        body.table(&[Role::Word, Role::Unknown, Role::Clue])
    } else {
        body.table(&[Role::Word, Role::Clue])
    };

    // Lists of phrases in columns differ in length, but no clue lacks its word.
    let count = |role: Role| role.column(&roles).map_or(0, |column| body.cells(column).len());
    if count(Role::Clue) > count(Role::Word) + 1 && !base.sheet.has_cards {
        return None;
    }
    let table = base.with(Shape::Table, roles);
    let mut found = vec![table.clone()];
    let are_all_phrases =
        !is_clue_first && body.holds_sentences(first) && !is_longer(second, first);
    if are_all_phrases && !base.has_header && !base.sheet.has_cards {
        found.push(base.with(Shape::Columns, body.all_words(&[])).headed());
    } else if top::may_be_header(body.rows) && !base.sheet.has_cards {
        found.push(table.headed());
    }
    if !are_all_phrases && !base.has_header && !base.sheet.has_cards && may_be_lists(body) {
        found.insert(0, base.with(Shape::Columns, body.all_words(&[])).headed());
    }
    Some(found)
}

/// Whether the first row may name columns of phrases, of which one happens to have the longer ones.
fn may_be_lists(body: &Body<'_>) -> bool {
    let is_name =
        |cell: &String| Case::of(cell).is_capital() && (count_words(cell) == 1 || is_series(cell));
    let excess = body.mean_words(body.first) - body.mean_words(body.first + 1);
    body.rows[0].is_wide()
        && body.rows[0].filled().all(is_name)
        && excess.abs() < MIN_CLUE_EXCESS
        && !(has_long_clues(body) || has_short_clues(body) || runs_on(body))
}

/// Returns whether most rows have a sentence in their second or third cell.
fn has_long_clues(body: &Body<'_>) -> bool {
    let is_clue = |cell: &str| cell.split(' ').count() >= MIN_CLUE_WORDS;
    most(body.rows, |row| is_clue(row.cell(body.first + 1)) || is_clue(row.cell(body.first + 2)))
}

/// Returns whether over three quarters of the rows have two cells, with more words in the second.
fn has_short_clues(body: &Body<'_>) -> bool {
    let is_clued = |row: &&Row| {
        body.count(row) == 2
            && count_words(row.cell(body.first + 1)) > count_words(row.cell(body.first))
    };
    body.rows.len() > 2
        && !has_capitals_on_top(body)
        && 4 * body.rows.iter().filter(is_clued).count() > 3 * body.rows.len()
}

/// Returns whether every cell is a word. That is so if there is only one row, if the words run on
/// as in "cat, dog, fish", or if the first row has only one cell.
fn runs_on(body: &Body<'_>) -> bool {
    let [first, _, ..] = body.rows else { return true };
    let has_commas = most(body.rows, |row| row.has_spaced_comma) && !has_capitals_on_top(body);
    let second = body.first + 1;
    has_commas
        || (body.count(first) == 1 && (!body.holds_sentences(second) || body.holds_sayings(second)))
}

fn running_on(base: &Layout, body: &Body<'_>) -> Vec<Layout> {
    let mut found = vec![base.with(Shape::Cells, body.all_words(&[]))];
    if body.rows.len() > 2 && body.rows.iter().all(|row| body.count(row) == 2) {
        found.push(base.with(Shape::Table, body.after_numbers(&[Role::Word, Role::Clue])));
        found.push(base.with(Shape::Table, body.after_numbers(&[Role::Word])));
    } else if grid::has_names_at_side(body) {
        found =
            vec![found.remove(0).outdated(), base.with(Shape::Rows, body.all_words(&[Role::List]))];
    }
    found
}

/// Returns whether the first row is as wide as any, and begins every cell with a capital although
/// the second row does not.
fn has_capitals_on_top(body: &Body<'_>) -> bool {
    let [first, second, ..] = body.rows else { return false };
    let has_capitals = |row: &Row| {
        let mut cells = row.cells.iter().skip(body.first).filter(|cell| !cell.is_empty());
        cells.all(|cell| cell.starts_with(char::is_uppercase))
    };
    body.end() <= first.cells.len() && has_capitals(first) && !has_capitals(second)
}
