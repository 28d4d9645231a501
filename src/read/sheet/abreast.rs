//! Tables that stand side by side on a sheet. They are read in turn, as if each stood under the last.

use std::ops::Range;

use super::{Omission, Reason, Row, Sheet, most};

/// A blank row under fewer rows than this only sets off a heading.
const MIN_BAND_ROWS: usize = 3;
const MAX_TABLES: usize = 50;

const BESIDE: Reason = Reason::warning(
    "these stand beside the tables, and were left out",
    "if they belong to a table, move them into it",
);

/// Returns each run of columns that rows of several cells fill.
fn runs(rows: &[Row]) -> Vec<Range<usize>> {
    let mut is_filled = Vec::new();
    for row in rows.iter().filter(|row| row.is_wide()) {
        is_filled.resize(is_filled.len().max(row.cells.len()), false);
        for (column, cell) in row.cells.iter().enumerate() {
            is_filled[column] |= !cell.is_empty();
        }
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for column in (0..is_filled.len()).filter(|&column| is_filled[column]) {
        match runs.last_mut() {
            Some(run) if run.end == column => run.end += 1,
            _ => runs.push(column..column + 1),
        }
    }
    runs
}

/// Says of each column whether it mostly has letters, and whether it mostly has three words or more.
fn outline(rows: &[Row], table: &Range<usize>) -> Vec<[bool; 2]> {
    let of_column = |column: usize| {
        let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let cells: Vec<_> = cells.collect();
        [
            most(&cells, |cell| cell.contains(char::is_alphabetic)),
            most(&cells, |cell| cell.split(' ').nth(2).is_some()),
        ]
    };
    table.clone().map(of_column).collect()
}

/// Two tables are alike if they have the same headings, or the same mix of different columns.
fn are_alike(rows: &[Row], first: &Range<usize>, other: &Range<usize>) -> bool {
    if other.len() != first.len() {
        return false;
    }
    let repeats_headings = |row: &Row| {
        let cells = |table: &Range<usize>| table.clone().map(|column| row.cell(column));
        cells(first).eq(cells(other)) && cells(first).any(|cell| cell.contains(char::is_alphabetic))
    };
    let columns = outline(rows, first);
    let is_mixed = columns.iter().any(|column| *column != columns[0]);
    rows.iter().any(repeats_headings) || (is_mixed && columns == outline(rows, other))
}

/// Returns a row with only one table's cells, moved to where the `first` table stands.
fn part(row: &Row, table: &Range<usize>, first: &Range<usize>) -> Row {
    let mut texts = vec![""; first.start];
    texts.extend(table.clone().map(|column| row.with_lines(column)));
    let mut part = Row::new(row.number, &texts, row.location.clone());
    part.is_hidden = row.is_hidden;
    for (column, text) in row.merged.iter().filter(|(column, _)| table.contains(column)) {
        part.merged.push((column - table.start + first.start, text.clone()));
    }
    part
}

impl Sheet {
    /// Stacks tables that are alike, unless the spec names a column beyond the first of them.
    /// `stated_columns` counts the columns up to the last that it names by number.
    pub fn stack_tables(&mut self, stated_columns: usize) {
        let mut tables = runs(&self.rows);
        let Some(first) = tables.first().cloned() else { return };
        if first.len() < 2 || stated_columns > first.end || tables.len() > MAX_TABLES {
            return;
        }
        tables.retain(|table| *table == first || are_alike(&self.rows, &first, table));
        if tables.len() < 2 {
            return;
        }
        let mut band = Vec::new();
        for row in std::mem::take(&mut self.rows) {
            let is_last = row.is_set_off && band.len() + 1 >= MIN_BAND_ROWS;
            band.push(row);
            if is_last {
                self.stack_band(&std::mem::take(&mut band), &tables);
            }
        }
        self.stack_band(&band, &tables);
    }

    fn stack_band(&mut self, band: &[Row], tables: &[Range<usize>]) {
        for (index, table) in tables.iter().enumerate() {
            for row in band {
                let mut part = part(row, table, &tables[0]);
                part.place = (band[0].number, index, row.number);
                part.is_set_off = row.is_set_off;
                if part.filled().next().is_some() {
                    self.rows.push(part);
                }
            }
            if let Some(last) = self.rows.last_mut() {
                last.is_set_off = true;
            }
        }
        for row in band {
            for (column, cell) in row.cells.iter().enumerate() {
                if !cell.is_empty() && !tables.iter().any(|table| table.contains(&column)) {
                    let text = if self.is_private() { "" } else { cell };
                    let omission = Omission::of_row(row, text, BESIDE);
                    self.omissions.push(Omission { column: Some(column), ..omission });
                }
            }
        }
    }
}
