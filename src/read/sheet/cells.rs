//! A text file or one sheet of a workbook, as rows of cells.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Omission, Reason, Row, Separator};
use crate::diagnostic::Source;
use crate::sorting::Sort;

/// A row of nothing but these is a line across the page.
const RULES: &str = " -–—_=*+|:;,.~#`'\"─━│┃┼═";
/// What a spreadsheet shows where a formula has failed.
const ERRORS: [&str; 8] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!"];

const ERROR: Reason =
    Reason::warning("cells that show an error were left out", "correct their formulas");
const HIDDEN: Reason = Reason::warning(
    "hidden rows were left out",
    "to use them, add hidden_rows = true; to leave them out without this warning, false",
);
const HIDDEN_AS_ASKED: Reason = Reason::remark(HIDDEN.cause);
const SKIPPED: Reason = Reason::remark("these rows were left out, as asked");

#[derive(Clone)]
pub struct Sheet {
    /// The file's text. For a workbook, row n is line n, with tabs between its cells.
    pub source: Arc<Source>,
    /// The sheet's name, if it is part of a workbook.
    pub name: Option<String>,
    /// The rows that hold anything.
    pub rows: Vec<Row>,
    /// The rows that begin with "# ".
    pub comments: Vec<Row>,
    /// The rows that the spec leaves out.
    pub skipped: Vec<Row>,
    pub omissions: Vec<Omission>,
    /// Whether the file itself says that each row is a card, with a front and a back.
    pub has_cards: bool,
}

impl Sheet {
    pub fn new(source: &Arc<Source>, name: Option<String>, rows: Vec<Row>) -> Self {
        let mut sheet = Self {
            source: source.clone(),
            name,
            rows: Vec::new(),
            comments: Vec::new(),
            skipped: Vec::new(),
            omissions: Vec::new(),
            has_cards: false,
        };
        for row in rows {
            sheet.add(row);
        }
        sheet
    }

    fn add(&mut self, mut row: Row) {
        for column in 0..row.cells.len() {
            if ERRORS.contains(&row.cell(column)) {
                let text = std::mem::take(&mut row.cells[column]);
                let omission = Omission::of_row(&row, text, ERROR);
                self.omissions.push(Omission { column: Some(column), ..omission });
            }
        }
        let is_rule = row.filled().all(|cell| cell.chars().all(|mark| RULES.contains(mark)));
        // Excel may name the separator on the first line, and pasted text may be fenced.
        let is_markup = ["sep=", "```"].iter().any(|mark| row.cell(0).starts_with(mark));
        if is_rule || is_markup {
            return;
        }
        if row.cell(0).starts_with("# ") { self.comments.push(row) } else { self.rows.push(row) }
    }

    /// Returns what messages call one of its rows.
    pub fn row_noun(&self) -> &'static str {
        self.source.row_noun
    }

    /// Returns a row as messages show it. A class list may hold passwords, so its rows show nothing.
    pub fn text_of(&self, row: &Row) -> String {
        if self.is_private() {
            return String::new();
        }
        row.rest(0).unwrap_or_else(|| Vec::from_iter(row.filled().map(String::as_str)).join(", "))
    }

    pub fn is_private(&self) -> bool {
        self.source.is_private()
    }

    /// If no row has more than one cell, makes them one column, however they are indented.
    pub fn close_up(&mut self) {
        if !self.rows.iter().any(Row::is_wide) {
            let skipped = self.skipped.iter_mut().filter(|row| !row.is_wide());
            self.rows.iter_mut().chain(skipped).for_each(Row::close_up);
        }
    }

    pub fn drop_hidden(&mut self, is_asked: bool) {
        let reason = if is_asked { HIDDEN_AS_ASKED } else { HIDDEN };
        for row in Vec::from_iter(self.rows.extract_if(.., |row| row.is_hidden)) {
            self.omissions.push(Omission::of_row(&row, self.text_of(&row), reason));
        }
    }

    pub fn skip_rows(&mut self, numbers: &HashSet<usize>) {
        for row in std::mem::take(&mut self.rows) {
            if !numbers.contains(&row.number) {
                self.rows.push(row);
                continue;
            }
            // An empty line after it still ends the list that it was in.
            if let Some(before) = self.rows.last_mut() {
                before.is_set_off |= row.is_set_off;
            }
            self.omissions.push(Omission::of_row(&row, self.text_of(&row), SKIPPED));
            self.skipped.push(row);
        }
    }

    /// Mends the rows with the skipped ones in their places, so that skipping one breaks no run.
    pub fn mend_with_skipped(&mut self, mend: fn(&mut [Row])) {
        let skipped: HashSet<_> = self.skipped.iter().map(|row| row.number).collect();
        self.rows.extend(self.skipped.iter().cloned());
        self.rows.order_by_key(|row| row.place);
        mend(&mut self.rows);
        self.rows.retain(|row| !skipped.contains(&row.number));
    }

    /// Makes ordinary rows of the comments that are `wanted`.
    pub fn restore_comments(&mut self, wanted: impl Fn(&Row) -> bool) {
        self.rows.extend(self.comments.extract_if(.., |row| wanted(row)));
        self.rows.order_by_key(|row| row.place);
    }

    /// Returns the sheet with each row split anew, from `column` onwards.
    pub fn split_again(&self, column: usize, separator: &Separator) -> Self {
        let split = |row: &Row| row.split_again(column, |text| separator.parts(text));
        let [rows, skipped] =
            [&self.rows, &self.skipped].map(|rows| rows.iter().map(split).collect());
        Self { rows, skipped, ..self.clone() }
    }
}
