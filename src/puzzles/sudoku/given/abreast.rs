//! Grids that stand side by side in a spreadsheet.

use super::cells::SEPARATORS;
use crate::puzzles::sudoku::v1::SIZES;

const MAX_GAP: usize = 3;

/// Returns a line's fields, if it is a spreadsheet's row with nothing but digits.
fn fields(line: &str) -> Option<Vec<&str>> {
    let is_row = line.contains(SEPARATORS) && !line.contains(char::is_alphabetic);
    is_row.then(|| line.split(SEPARATORS).map(str::trim).collect())
}

/// Finds the grids' size and the first column of each, if there are several.
fn columns(rows: &[Vec<&str>]) -> Option<(usize, Vec<usize>)> {
    let mut is_filled = vec![false; rows.iter().map(Vec::len).max()?];
    let mut highest = 0;
    for (column, field) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        is_filled[column] |= !field.is_empty();
        highest = highest.max(field.parse().unwrap_or(0));
    }
    let first = is_filled.iter().position(|&is_filled| is_filled)?;
    let width = is_filled.iter().rposition(|&is_filled| is_filled)? + 1 - first;
    let size = SIZES.into_iter().find(|&size| size >= highest && size <= rows.len())?;
    let fits = |&step: &usize| {
        let has_gaps = (0..width).all(|column| column % step < size || !is_filled[first + column]);
        width > step && width % step == size && has_gaps
    };
    let step = (size + 1..=size + MAX_GAP).find(fits)?;
    Some((size, (first..first + width).step_by(step).collect()))
}

/// Returns the lines with their indices. Where grids stand side by side, each becomes one line, with
/// the index of its first row.
pub fn one_by_one(lines: &[String]) -> Vec<(usize, String)> {
    let rows: Vec<_> = lines.iter().filter_map(|line| fields(line)).collect();
    let found = columns(&rows);
    let mut result = Vec::new();
    let mut index = 0;
    while index < lines.len() {
        let band = found.as_ref().and_then(|(size, starts)| {
            let band: Vec<_> = lines
                .get(index..index + size)?
                .iter()
                .map(|line| fields(line))
                .collect::<Option<_>>()?;
            band[0].iter().any(|field| !field.is_empty()).then_some((band, starts))
        });
        let Some((band, starts)) = band else {
            if found.is_none() || lines[index].contains(char::is_alphanumeric) {
                result.push((index, lines[index].clone()));
            }
            index += 1;
            continue;
        };
        for &start in starts {
            let cell =
                |row: &Vec<&str>, column: usize| row.get(column).copied().unwrap_or("").to_owned();
            let cells = band
                .iter()
                .flat_map(|row| (start..start + band.len()).map(|column| cell(row, column)));
            let cells: Vec<_> = cells.collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                result.push((index, cells.join("\t")));
            }
        }
        index += band.len();
    }
    result
}
