//! Finds the cells of a sudoku in a line of text.

use crate::puzzles::sudoku::v1::SIZES;
use crate::read::list::has_digits;
use crate::read::sheet::most;

/// The characters that stand for an empty cell.
pub const EMPTY: [char; 6] = ['.', '0', '_', '*', '?', '·'];
/// The characters that a grid's lines are drawn with.
const RULES: [char; 12] = ['|', '+', '-', '=', '"', '[', ']', '│', '─', '┼', '┃', '━'];
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Returns whether a row or a whole grid can have this many cells.
pub fn is_row_or_grid(count: usize) -> bool {
    SIZES.iter().any(|&size| count == size || count == size * size)
}

/// Trims a field and drops a final ".0", since some programs save 9 as "9.0".
fn whole_number(field: &str) -> &str {
    let field = field.trim();
    match field.split_once('.') {
        Some((number, "0" | "00")) if number.parse::<u8>().is_ok() => number,
        _ => field,
    }
}

/// Returns how many empty columns a spreadsheet has before its grids.
pub fn indent<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let is_row = |line: &&str| line.contains(SEPARATORS) && !line.contains(char::is_alphabetic);
    let surplus = |row: &str| {
        let width = row.split(SEPARATORS).count();
        let empty = row.len() - row.trim_start_matches(SEPARATORS).len();
        (0..=empty).find(|columns| is_row_or_grid(width - columns)).unwrap_or(0)
    };
    lines.filter(is_row).map(surplus).min().unwrap_or(0)
}

/// Splits a line at its separators, or else at its spaces.
fn fields(line: &str) -> Vec<&str> {
    let mut fields: Vec<_> = if line.contains(SEPARATORS) {
        line.split(SEPARATORS).map(whole_number).collect()
    } else {
        line.split_whitespace().collect()
    };
    // A spreadsheet may have empty columns after the grid.
    let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    if let Some(width) = (filled..=fields.len()).rfind(|&width| is_row_or_grid(width)) {
        fields.truncate(width);
    }
    fields
}

/// Returns a line's cells in upper case, or `None` if the line holds anything but cells.
pub fn cells(line: &str) -> Option<Vec<String>> {
    // Some programs write -1 for an empty cell.
    let has_minus_ones =
        line.matches("-1").count() == line.matches('-').count() && line.contains([',', ' ']);
    let line = if has_minus_ones { line.replace("-1", "0") } else { line.to_owned() };
    let line = line.replace(RULES, " ");
    let fields = fields(&line);
    let is_one_cell_per_field =
        is_row_or_grid(fields.len()) && fields.iter().all(|field| field.len() <= 2);
    let cells: Vec<String> = if is_one_cell_per_field {
        fields.into_iter().map(str::to_uppercase).collect()
    } else {
        let characters = fields.concat().replace(' ', "");
        characters.chars().map(|cell| cell.to_uppercase().collect()).collect()
    };
    // A word such as "Bad" is a title, although each of its letters could be a cell.
    let is_word = !is_row_or_grid(cells.len()) && line.contains(char::is_alphabetic);
    let is_title = is_word || line.trim().ends_with(':');
    if is_title || cells.iter().any(|cell| value(cell, 0).is_none()) {
        return None;
    }
    Some(cells)
}

/// Returns a cell's digit, or 0 if it is empty. `before_a` is the digit that comes before A.
pub fn value(cell: &str, before_a: u8) -> Option<u8> {
    if cell.is_empty() || cell == "X" || cell.strip_prefix(EMPTY) == Some("") {
        return Some(0);
    }
    match cell.as_bytes() {
        [letter @ b'A'..=b'P'] => Some(letter - b'A' + 1 + before_a),
        _ => cell.parse().ok(),
    }
}

/// Returns each field of a line that is a whole puzzle. There may be a solution beside it, or a name.
pub fn whole_puzzles(line: &str) -> Vec<Vec<String>> {
    let is_puzzle = |cells: &Vec<String>| SIZES.iter().any(|size| size * size == cells.len());
    let among = |marks: &[char]| {
        let fields = line.split(marks).filter(|field| field.len() >= SIZES[0] * SIZES[0]);
        Vec::from_iter(fields.filter_map(cells).filter(is_puzzle))
    };
    let bare = among(&[',', ';', '\t', ' ', ':']);
    // Between quotes, a puzzle may be a list of numbers, or an attribute in XML.
    if bare.is_empty() && line.contains('"') { among(&['"']) } else { bare }
}

pub fn is_full(cells: &[String]) -> bool {
    cells.iter().all(|cell| value(cell, 0) != Some(0))
}

/// Returns a line with dots for its dashes, if it then has the cells of a row or a grid.
fn dotted(line: &str) -> Option<String> {
    let dotted = line.replace('-', ".");
    let has_cells = || {
        !whole_puzzles(&dotted).is_empty()
            || cells(&dotted).is_some_and(|cells| is_row_or_grid(cells.len()))
    };
    (line.contains('-') && !line.contains('+') && has_cells()).then_some(dotted)
}

/// Returns the lines of a text, with dots for dashes if those are its empty cells and not its rules.
pub fn lines_with_dots(text: &str) -> Vec<String> {
    let telling: Vec<_> = text
        .lines()
        .filter(|line| line.contains('-') && !line.contains('.'))
        .filter(|line| has_digits(line))
        .collect();
    let has_dashes_for_cells = most(&telling, |line| dotted(line).is_some());
    let convert = |line: &str| if has_dashes_for_cells { dotted(line) } else { None };
    text.split('\n').map(|line| convert(line).unwrap_or_else(|| line.to_owned())).collect()
}
