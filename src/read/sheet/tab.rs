//! One sheet of a workbook, whatever the workbook's format.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Row, Sheet, tidy};
use crate::assets::MEGABYTE;
use crate::diagnostic::Source;

pub const MAX_BYTES: usize = 4 * MEGABYTE;
pub const MAX_UNPACKED: usize = 40 * MEGABYTE;
/// The limit on a sheet's cells, counted from its first cell to the last that holds anything.
pub const MAX_CELLS: usize = 2_000_000;

pub enum WorkbookError {
    Damaged(String),
    TooLarge,
}

pub fn damaged(cause: impl std::fmt::Display) -> WorkbookError {
    WorkbookError::Damaged(cause.to_string())
}

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Tab {
    pub name: String,
    pub is_hidden: bool,
    /// The cells that hold anything, each with its row and its column.
    pub(super) cells: Vec<(usize, usize, String)>,
    pub(super) hidden_rows: BTreeSet<usize>,
    /// The first column and the rows of each merged cell.
    pub(super) merges: Vec<(usize, RangeInclusive<usize>)>,
}

/// Counts what a workbook unfolds into, since a few bytes can repeat a cell a billion times.
#[derive(Default)]
pub struct Budget {
    bytes: usize,
}

impl Budget {
    /// Every cell costs this much, whatever it holds. It is less than any cell takes in a file.
    const CELL_BYTES: usize = 8;

    pub fn spend(&mut self, text: &str, cells: usize) -> Result<(), WorkbookError> {
        let cost = (text.len() + Self::CELL_BYTES).saturating_mul(cells);
        self.bytes = self.bytes.saturating_add(cost);
        if self.bytes > MAX_UNPACKED { Err(WorkbookError::TooLarge) } else { Ok(()) }
    }
}

impl Tab {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    fn size(&self) -> [usize; 2] {
        let rows = self.cells.iter().map(|(row, ..)| row.saturating_add(1)).max();
        let columns = self.cells.iter().map(|(_, column, _)| column.saturating_add(1)).max();
        [rows.unwrap_or(0), columns.unwrap_or(0)]
    }

    pub(super) fn is_too_large(&self) -> bool {
        let [rows, columns] = self.size();
        let bytes: usize = self.cells.iter().map(|(.., text)| text.len()).sum();
        rows.saturating_mul(columns) > MAX_CELLS || bytes > MAX_BYTES
    }

    /// Returns its rows. Messages call it `file`, and never quote it if it `is_private`.
    pub(super) fn sheet(&self, file: &str, is_private: bool) -> Sheet {
        let [height, width] = self.size();
        let mut grid = vec![Vec::new(); height];
        for (row, column, text) in &self.cells {
            grid[*row].resize(width, "");
            grid[*row][*column] = text;
        }
        let line = |cells: &Vec<&str>| {
            // An empty row may be part of a sudoku.
            if cells.is_empty() {
                return "\t".repeat(width.saturating_sub(1));
            }
            Vec::from_iter(cells.iter().map(|cell| cell.replace(char::is_control, " "))).join("\t")
        };
        let lines: Vec<_> = grid.iter().map(line).collect();
        let source = Source::of_sheet(file, lines.join("\n"), is_private);

        let mut rows = Vec::new();
        let mut start = 0;
        for (index, (cells, line)) in grid.iter().zip(&lines).enumerate() {
            if !cells.is_empty() {
                let mut row = Row::new(index + 1, cells, source.at(start..start + line.len()));
                row.is_set_off = grid.get(index + 1).is_some_and(Vec::is_empty);
                row.is_hidden = self.hidden_rows.contains(&index);
                rows.push(row);
            }
            start += line.len() + 1;
        }
        self.fill_merged(&grid, &mut rows);
        Sheet::new(&source, Some(self.name.clone()), rows)
    }

    fn fill_merged(&self, grid: &[Vec<&str>], rows: &mut [Row]) {
        // Merged cells never overlap, so only a damaged file runs out of this.
        let mut budget = Budget::default();
        for (column, span) in &self.merges {
            let Some(text) = grid.get(*span.start()).and_then(|row| row.get(*column)) else {
                continue;
            };
            let below = rows.partition_point(|row| row.number <= span.start() + 1);
            for row in rows[below..].iter_mut().take_while(|row| span.contains(&(row.number - 1))) {
                if budget.spend(text, 1).is_err() {
                    return;
                }
                row.merged.push((*column, tidy(text)));
            }
        }
    }
}
