//! What the columns of a sheet hold, judged by their cells.

use std::collections::HashSet;

use crate::puzzles::words::file::word_line::{MIN_LIST_PARTS, list_parts};
use crate::read::list::{Case, Role, count_words, has_letters, is_sentence};
use crate::read::sheet::{Row, most, unnumbered};

const MAX_WORDS_IN_PART: usize = 4;
/// Fewer rows say nothing of whether a column repeats.
const MIN_LABELLED_ROWS: usize = 4;
/// A column holds marks if it has fewer different cells than one in so many.
const MAX_MARKS_SHARE: usize = 3;
/// A column may hold clues if its cells have this many more words than the first column's.
pub const MIN_CLUE_EXCESS: f64 = 2.0;
/// Only so many columns are examined one by one.
pub const MAX_EXAMINED: usize = 60;

pub struct Body<'a> {
    pub rows: &'a [Row],
    /// The cells of each column that hold anything.
    columns: Vec<Vec<&'a str>>,
    /// The first column with letters. Those before it are empty, or number the rows.
    pub first: usize,
}

fn is_list(cell: &str) -> bool {
    let parts = list_parts(cell);
    let is_short = |part: &&str| count_words(part) <= MAX_WORDS_IN_PART;
    let is_on_lines = parts.len() > 1 && cell.lines().all(|line| count_words(line) == 1);
    (parts.len() >= MIN_LIST_PARTS || (is_on_lines && cell.contains('\n')))
        && parts.iter().all(is_short)
        && !cell.ends_with('?')
}

impl<'a> Body<'a> {
    pub fn new(rows: &'a [Row]) -> Self {
        let mut columns: Vec<Vec<&str>> = Vec::new();
        for row in rows {
            for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
            {
                columns.resize(columns.len().max(column + 1), Vec::new());
                columns[column].push(cell);
            }
        }
        let with_letters =
            columns.iter().position(|cells| cells.iter().any(|cell| has_letters(cell)));
        // A list of nothing but numbers is in the last column.
        let first = with_letters.unwrap_or(columns.len().saturating_sub(1));
        let is_one_row = rows.len() < 2;
        Self { rows, columns, first: if is_one_row { 0 } else { first } }
    }

    /// Returns the number of columns, up to the last that holds anything.
    pub fn end(&self) -> usize {
        self.columns.len()
    }

    /// Counts the columns from the first with letters.
    pub fn width(&self) -> usize {
        self.end() - self.first
    }

    pub fn cells(&self, column: usize) -> &[&'a str] {
        self.columns.get(column).map_or(&[], Vec::as_slice)
    }

    /// Returns the columns that are worth examining.
    pub fn examined(&self) -> std::ops::Range<usize> {
        self.first..self.end().min(self.first + MAX_EXAMINED)
    }

    /// Counts a row's cells from the first column with letters.
    pub fn count(&self, row: &Row) -> usize {
        row.cells.iter().skip(self.first).filter(|cell| !cell.is_empty()).count()
    }

    pub fn case(&self, column: usize) -> Case {
        Case::usual(self.cells(column))
    }

    pub fn mean_words(&self, column: usize) -> f64 {
        let cells = self.cells(column);
        cells.iter().map(|cell| count_words(cell)).sum::<usize>() as f64 / cells.len().max(1) as f64
    }

    pub fn is_mostly_filled(&self, column: usize) -> bool {
        2 * self.cells(column).len() > self.rows.len()
    }

    pub fn holds_sentences(&self, column: usize) -> bool {
        most(self.cells(column), |cell| is_sentence(cell))
    }

    /// Whether the first column holds phrases, and those of another column are hardly longer.
    pub fn holds_sayings(&self, column: usize) -> bool {
        self.examined().contains(&column)
            && most(self.cells(self.first), |cell| count_words(cell) > 1)
            && self.mean_words(column) < self.mean_words(self.first) + MIN_CLUE_EXCESS
    }

    pub fn holds_lists(&self, column: usize) -> bool {
        most(self.rows, |row| is_list(row.with_lines(column)))
    }

    /// Whether a column holds different texts of more than one letter, and not marks or labels.
    pub fn holds_texts(&self, column: usize) -> bool {
        let is_text = |cell: &&str| has_letters(cell) && cell.len() > 1;
        most(self.cells(column), is_text) && !self.holds_labels(column)
    }

    /// Whether a column repeats a few values, or writes each only beside the first of its rows.
    pub fn holds_labels(&self, column: usize) -> bool {
        let cells = self.cells(column);
        let distinct = HashSet::<_>::from_iter(cells).len();
        let is_sparse = self.has_hole(column) && !self.rows[0].cell(column).is_empty();
        let compared = if is_sparse { self.rows.len() } else { cells.len() };
        self.rows.len() >= MIN_LABELLED_ROWS && distinct > 0 && 2 * distinct <= compared
    }

    /// Returns the role of a column that stands among lists. It may hold numbers, ticks,
    /// pronunciations or sentences instead of words.
    pub fn role_among_lists(&self, column: usize) -> Role {
        let cells = self.cells(column);
        let distinct = HashSet::<_>::from_iter(cells).len();
        let has_sayings = self.holds_sayings(column);
        let is_other = |cell: &&str| {
            let is_example = is_sentence(cell) && cell.ends_with(['.', '!', '?']) && !has_sayings;
            !has_letters(cell) || cell.starts_with(['/', '[']) || is_example
        };
        if !cells.is_empty() && self.holds_row_numbers(column) {
            Role::Aside
        } else if most(cells, is_other) || MAX_MARKS_SHARE * distinct < cells.len() {
            Role::Unknown
        } else {
            Role::Word
        }
    }

    /// Whether a column has an empty cell above a filled one.
    pub fn has_hole(&self, column: usize) -> bool {
        let filled = self.cells(column).len();
        self.rows[..filled].iter().any(|row| row.cell(column).is_empty())
    }

    /// Whether a column is one of the table's own, and not the end of a sentence with a comma in it.
    pub fn is_real(&self, column: usize) -> bool {
        let is_in_every_row =
            self.rows.len() > 1 && self.rows.iter().all(|row| column < row.cells.len());
        let is_prose = most(self.rows, |row| row.has_spaced_comma);
        !self.rows.iter().any(Row::is_typed) || (is_in_every_row && !is_prose)
    }

    /// Whether a column counts the rows.
    pub fn holds_row_numbers(&self, column: usize) -> bool {
        let number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<i64>().ok();
        let numbers: Vec<_> = self.cells(column).iter().map(|cell| number(cell)).collect();
        let is_next = |pair: &&[Option<i64>]| {
            pair[0].is_some() && pair[0].map(|one| one.saturating_add(1)) == pair[1]
        };
        let pairs: Vec<_> = numbers.windows(2).collect();
        most(&pairs, is_next) || self.cells(column).iter().all(|cell| unnumbered(cell).is_empty())
    }

    /// Returns the roles of the columns before the first with letters, followed by `roles`.
    pub fn after_numbers(&self, roles: &[Role]) -> Vec<Role> {
        let role =
            |column| if self.holds_row_numbers(column) { Role::Aside } else { Role::Unknown };
        (0..self.first).map(role).chain(roles.iter().copied()).collect()
    }

    /// Returns the roles for a table that begins with these. If more of its own columns follow,
    /// they are added as unknown, so that they do not run into the last one.
    pub fn table(&self, roles: &[Role]) -> Vec<Role> {
        let mut roles = self.after_numbers(roles);
        if roles.len() < self.end() && self.is_real(roles.len()) {
            roles.resize(self.end(), Role::Unknown);
        }
        roles
    }

    /// Returns the roles for a sheet in which all is words, but for the columns of `leading`.
    pub fn all_words(&self, leading: &[Role]) -> Vec<Role> {
        let mut roles = self.after_numbers(leading);
        roles.resize(roles.len().max(self.end()), Role::Word);
        roles
    }
}
