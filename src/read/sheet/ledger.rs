//! Keeps account of a sheet's cells while it is read, so that none can vanish.
//!
//! A reader takes the cells that it uses, and gives a reason for those that it leaves. Whatever it
//! did neither with is named when the ledger is closed.

use std::collections::BTreeMap;

use super::{Omission, Reason, Row, Sheet};

const COMMENT: Reason = Reason::remark("lines that begin with # were left out");
const WIDE_COMMENT: Reason = Reason::warning(
    "rows that begin with # were taken for comments, and left out",
    "if a row is meant to be used, remove its #",
);

pub struct Ledger<'a> {
    sheet: &'a Sheet,
    /// Whether each cell of each row is accounted for.
    is_accounted: Vec<Vec<bool>>,
    omissions: Vec<Omission>,
}

impl<'a> Ledger<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let mut omissions = sheet.omissions.clone();
        for row in &sheet.comments {
            let reason =
                if row.is_wide() && !row.has_spaced_comma { WIDE_COMMENT } else { COMMENT };
            omissions.push(Omission::of_row(row, sheet.text_of(row), reason));
        }
        let is_accounted = sheet.rows.iter().map(|row| vec![false; row.cells.len()]).collect();
        Self { sheet, is_accounted, omissions }
    }

    pub fn row(&self, index: usize) -> &'a Row {
        &self.sheet.rows[index]
    }

    /// Returns a cell's text, and counts it as used.
    pub fn take(&mut self, index: usize, column: usize) -> &'a str {
        if let Some(is_accounted) = self.is_accounted[index].get_mut(column) {
            *is_accounted = true;
        }
        self.row(index).cell(column)
    }

    /// Takes a cell with all after it, if they are one text that was typed with separators in it.
    pub fn take_rest(&mut self, index: usize, column: usize) -> String {
        let Some(rest) = self.row(index).rest(column) else {
            return self.take(index, column).to_owned();
        };
        self.is_accounted[index][column..].fill(true);
        rest
    }

    pub fn take_row(&mut self, index: usize) {
        self.is_accounted[index].fill(true);
    }

    /// Leaves out a text that was taken from a cell.
    pub fn omit(&mut self, index: usize, column: usize, text: &str, reason: Reason) {
        let omission = Omission::of_row(self.row(index), text, reason);
        self.omissions.push(Omission { column: Some(column), ..omission });
    }

    pub fn add(&mut self, omission: Omission) {
        self.omissions.push(omission);
    }

    pub fn omit_row(&mut self, index: usize, reason: Reason) {
        self.omit_row_as(index, &self.sheet.text_of(self.row(index)), reason);
    }

    /// Leaves out a row, which messages call `text`.
    pub fn omit_row_as(&mut self, index: usize, text: &str, reason: Reason) {
        self.take_row(index);
        self.omissions.push(Omission::of_row(self.row(index), text, reason));
    }

    /// Returns all that was left out. A column with cells that nobody took is named by its heading
    /// in the row `header`, or else by the first of them.
    pub fn close(
        mut self,
        header: Option<usize>,
        reason_for: impl Fn(usize) -> Reason,
    ) -> Vec<Omission> {
        let mut unused = BTreeMap::new();
        for (row, is_accounted) in self.sheet.rows.iter().zip(&self.is_accounted) {
            for (column, cell) in row.cells.iter().enumerate() {
                if !cell.is_empty() && !is_accounted[column] {
                    unused.entry(column).or_insert(row);
                }
            }
        }
        for (column, row) in unused {
            let text = match header.map_or("", |index| self.row(index).cell(column)) {
                "" if !self.sheet.is_private() => row.cell(column),
                heading => heading,
            };
            let omission = Omission::of_row(row, text, reason_for(column));
            self.omissions.push(Omission { row: None, column: Some(column), ..omission });
        }
        self.omissions
    }
}
