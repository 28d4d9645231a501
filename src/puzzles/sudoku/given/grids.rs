//! Puts lines of cells together into puzzles.

use super::cells::{EMPTY, cells, lines_with_dots, value};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::sudoku::v1::SIZES;

/// From this size on, a puzzle's digits may count from 0.
const MIN_SIZE_FROM_ZERO: usize = 12;
const HELP: &str =
    "write each puzzle on one line, or each of its rows on one, with . or 0 for an empty cell";

#[derive(Clone, Debug)]
pub struct Given {
    pub size: usize,
    pub digits: Vec<u8>,
    pub location: Location,
    /// Whether its 0 is a digit, which is printed as the highest.
    pub counts_from_zero: bool,
}

impl Given {
    pub fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }
}

/// A line of a file that holds cells, and its location.
pub type Line = (Vec<String>, Location);

pub fn bad_puzzle(cause: impl Into<String>, location: &Location) -> Diagnostic {
    Diagnostic::error("bad-puzzle", cause).advise(HELP).at(location)
}

fn puzzle(cells: &[String], location: Location) -> Result<Given, Diagnostic> {
    let size = cells.len().isqrt();
    if !SIZES.contains(&size) || size * size != cells.len() {
        let cause = format!(
            "this puzzle has {} cells, and a sudoku has 16, 36, 81, 144 or 256",
            cells.len()
        );
        return Err(bad_puzzle(cause, &location));
    }
    // In a puzzle that also has digits, A stands for 10. Otherwise it stands for 1.
    let has_digits = cells.iter().any(|cell| cell.parse::<u8>().is_ok_and(|digit| digit > 0));
    let before_a = if has_digits { 9 } else { 0 };
    let counts_from_zero = counts_from_zero(cells, size, before_a);
    let read = |cell: &String| match value(cell, before_a) {
        _ if counts_from_zero && cell == "0" => Ok(size as u8),
        Some(digit) if usize::from(digit) <= size => Ok(digit),
        _ => {
            let cause = format!("\"{cell}\" is no digit of a {size}x{size} sudoku");
            Err(bad_puzzle(cause, &location))
        }
    };
    let digits = cells.iter().map(read).collect::<Result<_, _>>()?;
    Ok(Given { size, digits, location, counts_from_zero })
}

/// Returns whether a large puzzle has the digits 0 to F. Then it lacks the highest digit, and either
/// has another mark for its empty cells or is full, and no row has 0 twice.
fn counts_from_zero(cells: &[String], size: usize, before_a: u8) -> bool {
    let zeros = |cells: &[String]| cells.iter().filter(|cell| *cell == "0").count();
    let has_other_mark =
        cells.iter().any(|cell| cell != "0" && (cell.is_empty() || cell.starts_with(EMPTY)));
    size >= MIN_SIZE_FROM_ZERO
        && zeros(cells) > 0
        && (has_other_mark || zeros(cells) == size)
        && cells.chunks(size).all(|row| zeros(row) <= 1)
        && cells.iter().all(|cell| value(cell, before_a) != Some(size as u8))
}

/// Returns whether a line is a whole puzzle. Sixteen cells may be a 4x4 puzzle or a row of a 16x16,
/// which has digits above 4 somewhere.
fn is_whole(cells: &[String], has_high_digits: bool) -> bool {
    cells.len() > 16 || (cells.len() == 16 && !has_high_digits)
}

/// Reads one puzzle, which may be on any number of lines.
pub fn read_one(text: &str, location: Location) -> Result<Given, Diagnostic> {
    let mut all_cells = Vec::new();
    for line in lines_with_dots(text).iter().map(|line| line.trim()).filter(|line| !line.is_empty())
    {
        let Some(cells) = cells(line) else {
            return Err(bad_puzzle("this is not a sudoku", &location));
        };
        all_cells.extend(cells);
    }
    puzzle(&all_cells, location)
}

/// Makes a puzzle of each line that is a whole one, and of each run of rows that forms a grid.
pub fn group_into_puzzles(lines: &[Line]) -> Result<Vec<Given>, Diagnostic> {
    let has_high_digits = lines
        .iter()
        .filter(|(cells, _)| cells.len() == 16)
        .flat_map(|(cells, _)| cells)
        .any(|cell| value(cell, 0) > Some(4));

    let mut puzzles = Vec::new();
    let mut rest = lines;
    while let [(first, location), ..] = rest {
        if starts_with_gap(rest, !puzzles.is_empty()) {
            rest = &rest[1..];
            continue;
        }
        let height = if is_whole(first, has_high_digits) { 1 } else { first.len().min(rest.len()) };
        let (rows, after) = rest.split_at(height);
        check_widths(rows, first.len())?;
        let all_cells: Vec<_> = rows.iter().flat_map(|(cells, _)| cells.clone()).collect();
        puzzles.push(puzzle(&all_cells, location.clone())?);
        rest = after;
    }
    Ok(puzzles)
}

/// Returns whether the first of `lines` is a spreadsheet's empty row between grids, which looks
/// just like an empty row of a grid. It is part of a grid only if that is the file's first, and
/// ends where the file does or at another empty row.
fn starts_with_gap(lines: &[Line], follows_puzzle: bool) -> bool {
    let is_empty = |cells: &[String]| cells.iter().all(String::is_empty);
    let (first, _) = &lines[0];
    let size = first.len();
    let can_start_grid =
        lines.len() >= size && lines.get(size).is_none_or(|(cells, _)| is_empty(cells));
    is_empty(first) && (follows_puzzle || !can_start_grid)
}

/// Checks that every row of a grid has `width` cells, as its first row has.
fn check_widths(rows: &[Line], width: usize) -> Result<(), Diagnostic> {
    for (cells, location) in rows {
        if cells.len() != width {
            let cause = format!(
                "this row has {} cells, and the first of its grid has {width}",
                cells.len()
            );
            return Err(bad_puzzle(cause, location));
        }
    }
    Ok(())
}
