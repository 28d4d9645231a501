//! Guesses how a file of words is laid out when it has no row of known headings.

use super::lists::{self, Columns, MAX_COLUMNS, split_clue};
use crate::diagnostic::Diagnostic;
use crate::puzzles::words::v1::WordList;
use crate::read::rows::Row;

const WORD_THEN_CLUE: Columns = Columns { word: 0, clue: Some(1), topic: None, width: 2 };

/// Reads the rows in the first layout that they seem to have.
pub fn read_without_heading(mut rows: Vec<Row>, warnings: &mut Vec<Diagnostic>) -> Vec<WordList> {
    drop_filler_columns(&mut rows);
    if rows.is_empty() {
        Vec::new()
    } else if has_clues_in_lines(&rows) {
        lists::by_lines(&rows)
    } else if has_long_clues(&rows) || has_short_clues(&rows) {
        lists::by_rows(&rows, None, WORD_THEN_CLUE, warnings)
    } else if is_bare_list(&rows) {
        lists::by_cells(&rows)
    } else {
        warn_of_doubtful_headings(&rows[0], warnings);
        lists::by_columns(&rows)
    }
}

/// Removes the columns on the left that have no letters, such as one that is empty or that numbers
/// the rows.
fn drop_filler_columns(rows: &mut [Row]) {
    let starts_with_filler =
        |row: &Row| row.cells.len() > 1 && !row.cells[0].contains(char::is_alphabetic);
    for _ in 0..MAX_COLUMNS {
        if rows.len() < 2 || !rows.iter().all(starts_with_filler) {
            break;
        }
        for row in rows.iter_mut() {
            row.cells.remove(0);
        }
    }
}

/// Returns whether more than half of the rows pass a test.
fn most_rows(rows: &[Row], passes: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| passes(row)).count() > rows.len()
}

fn count_spaces(cell: &str) -> usize {
    cell.matches(' ').count()
}

/// Returns whether most rows begin with a cell such as "cat: a pet".
fn has_clues_in_lines(rows: &[Row]) -> bool {
    most_rows(rows, |row| split_clue(&row.cells[0]).is_some())
}

/// Returns whether most rows have three words or more in their second or third cell.
fn has_long_clues(rows: &[Row]) -> bool {
    most_rows(rows, |row| row.cells[1..].iter().take(2).any(|cell| count_spaces(cell) > 1))
}

/// Returns whether over three quarters of the rows have two cells, with more words in the second.
fn has_short_clues(rows: &[Row]) -> bool {
    let is_clued = |row: &&Row| {
        row.filled().count() == 2
            && count_spaces(row.cell(Some(1))) > count_spaces(row.cell(Some(0)))
    };
    rows.len() > 2
        && !has_heading_on_top(rows)
        && 4 * rows.iter().filter(is_clued).count() > 3 * rows.len()
}

/// Returns whether every cell is a word. That is so if there is only one row, if the words run on
/// as in "cat, dog, fish", or if the first row has only one cell.
fn is_bare_list(rows: &[Row]) -> bool {
    if rows.len() == 1 {
        return true;
    }
    let runs_on = most_rows(rows, |row| row.has_spaced_comma) && !has_heading_on_top(rows);
    runs_on || rows[0].filled().count() == 1
}

/// Returns whether the first row is as wide as any, and begins every cell with a capital although
/// the second row does not. There must be at least two rows.
fn has_heading_on_top(rows: &[Row]) -> bool {
    let has_capitals = |row: &Row| row.filled().all(|cell| cell.starts_with(char::is_uppercase));
    rows.iter().all(|row| row.cells.len() <= rows[0].cells.len())
        && has_capitals(&rows[0])
        && !has_capitals(&rows[1])
}

/// Warns if a row that is taken for headings has a cell in lower case, which may well be a word.
fn warn_of_doubtful_headings(row: &Row, warnings: &mut Vec<Diagnostic>) {
    if row.filled().any(|cell| cell.starts_with(char::is_lowercase)) {
        let cause = "this row was read as headings, each with a list of words below it";
        let help = "if these are words and their clues, put the headings word and clue on top; \
            if they are headings, begin them with capitals";
        warnings.push(Diagnostic::warning("row-skipped", cause).advise(help).at(&row.location));
    }
}
