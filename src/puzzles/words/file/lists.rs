//! Turns rows into lists of words, in each of the ways that a file can be laid out.

use std::collections::HashMap;

use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::words::v1::{Entry, WordList};
use crate::read::rows::{Row, unnumbered};

/// At most this many of a file's columns are read as lists, or dropped as filler.
pub const MAX_COLUMNS: usize = 2000;
/// What can stand between a word and its clue on a line of text.
const CLUE_SEPARATORS: [&str; 5] = [": ", " - ", " – ", " — ", " = "];

/// Which columns hold what, in a table with a word in each row.
#[derive(Clone, Copy)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub topic: Option<usize>,
    /// The number of columns. A row that is wider than this has separators in its last cell.
    pub width: usize,
}

impl Columns {
    /// Returns a row's text in a column. The last column also takes any cells beyond it.
    fn text(self, row: &Row, column: Option<usize>) -> String {
        match column {
            Some(last) if last + 1 == self.width => {
                let parts = row.cells.iter().skip(last).filter(|cell| !cell.is_empty());
                Vec::from_iter(parts.cloned()).join(", ")
            }
            _ => row.cell(column).to_owned(),
        }
    }
}

/// Splits a line such as "cat: a pet" into its word and its clue, at the first separator.
pub fn split_clue(line: &str) -> Option<(&str, &str)> {
    let splits = CLUE_SEPARATORS.iter().filter_map(|separator| line.split_once(separator));
    splits.min_by_key(|(word, _)| word.len())
}

fn non_empty(text: &str) -> Option<String> {
    if text.is_empty() { None } else { Some(text.to_owned()) }
}

fn entry(text: &str, clue: &str, location: &Location) -> Entry {
    Entry { text: unnumbered(text).to_owned(), clue: non_empty(clue), location: location.clone() }
}

fn unnamed(words: Vec<Entry>) -> Vec<WordList> {
    vec![WordList { name: None, words, topic: None }]
}

/// Reads each row as a line of text with a word and perhaps its clue, such as "cat: a pet".
pub fn by_lines(rows: &[Row]) -> Vec<WordList> {
    let read = |row: &Row| {
        let line = row.cells.join(", ");
        let (text, clue) = split_clue(&line).unwrap_or((&line, ""));
        entry(text, clue, &row.location)
    };
    unnamed(rows.iter().map(read).collect())
}

/// Reads every cell as a word, or as several words if it has commas.
pub fn by_cells(rows: &[Row]) -> Vec<WordList> {
    let mut words = Vec::new();
    for row in rows {
        for text in row.filled().flat_map(|cell| cell.split(',')).map(str::trim) {
            if !text.is_empty() {
                words.push(entry(text, "", &row.location));
            }
        }
    }
    unnamed(words)
}

/// Reads each column as a list, which the first row names.
pub fn by_columns(rows: &[Row]) -> Vec<WordList> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let mut lists = Vec::new();
    for column in 0..width {
        let name = non_empty(rows[0].cell(Some(column)));
        let filled =
            rows[1..].iter().filter(|row| row.cell(Some(column)).contains(char::is_alphabetic));
        let words = filled.map(|row| entry(&row.cells[column], "", &row.location)).collect();
        lists.push(WordList { name, words, topic: None });
    }
    lists
}

/// Reads a word from each row, and makes a list for each topic.
pub fn by_rows(
    rows: &[Row],
    heading: Option<&Row>,
    columns: Columns,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<WordList> {
    let mut lists: Vec<WordList> = Vec::new();
    let mut topic = "";
    let mut list_of_topic = HashMap::new();
    // A table of several pages repeats its heading.
    let is_heading =
        |row: &Row| columns.width > 1 && heading.is_some_and(|heading| heading.cells == row.cells);
    for row in rows.iter().filter(|row| !is_heading(row)) {
        // A topic is often written only beside its first word.
        if !row.cell(columns.topic).is_empty() {
            topic = row.cell(columns.topic);
        }
        let text = columns.text(row, Some(columns.word));
        if text.is_empty() {
            if !row.cell(columns.clue).is_empty() {
                let warning = Diagnostic::warning("row-skipped", "this row has a clue but no word");
                warnings.push(warning.advise("add the word, or delete the row").at(&row.location));
            }
            continue;
        }
        let index = *list_of_topic.entry(topic.to_lowercase()).or_insert(lists.len());
        if index == lists.len() {
            lists.push(WordList { name: non_empty(topic), words: Vec::new(), topic: None });
        }
        lists[index].words.push(entry(&text, &columns.text(row, columns.clue), &row.location));
    }
    lists
}
