//! The user's own puzzles, as they are typed, pasted or saved: one to a line, or as grids.

use std::sync::Arc;

use super::v1::SIZES;
use crate::diagnostic::{Diagnostic, Location, Source};

/// The characters that stand for an empty cell.
const EMPTY: [char; 6] = ['.', '0', '_', '*', '?', '·'];
/// The characters that a grid's lines are drawn with.
const RULES: [char; 12] = ['|', '+', '-', '=', '"', '[', ']', '│', '─', '┼', '┃', '━'];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// An unreadable line with more digits and dots than this is a mistyped puzzle, not a title.
const MAX_DIGITS_IN_TITLE: usize = 30;
const HELP: &str =
    "write each puzzle on one line, or each of its rows on one, with . or 0 for an empty cell";

#[derive(Clone, Debug)]
pub struct Given {
    pub size: usize,
    pub digits: Vec<u8>,
    pub location: Location,
}

/// A line of a file that holds cells, and its location.
type Line = (Vec<String>, Location);

fn bad_puzzle(cause: impl Into<String>, location: &Location) -> Diagnostic {
    Diagnostic::error("bad-puzzle", cause).advise(HELP).at(location)
}

/// Returns whether a row or a whole grid can have this many cells.
fn is_row_or_grid(count: usize) -> bool {
    SIZES.iter().any(|&size| count == size || count == size * size)
}

/// Trims a field and drops a final ".0", since some programs save 9 as "9.0".
fn whole_number(field: &str) -> &str {
    let field = field.trim();
    match field.strip_suffix(".0") {
        Some(number) if number.parse::<u8>().is_ok() => number,
        _ => field,
    }
}

/// Returns how many empty columns a spreadsheet has before its grids.
fn indent(text: &str) -> usize {
    let is_row = |line: &&str| line.contains(SEPARATORS) && !line.contains(char::is_alphabetic);
    let surplus = |row: &str| {
        let width = row.split(SEPARATORS).count();
        let empty = row.len() - row.trim_start_matches(SEPARATORS).len();
        (0..=empty).find(|columns| is_row_or_grid(width - columns)).unwrap_or(0)
    };
    text.lines().filter(is_row).map(surplus).min().unwrap_or(0)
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
fn cells(line: &str) -> Option<Vec<String>> {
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
fn value(cell: &str, before_a: u8) -> Option<u8> {
    if cell.is_empty() || cell == "X" || cell.strip_prefix(EMPTY) == Some("") {
        return Some(0);
    }
    match cell.as_bytes() {
        [letter @ b'A'..=b'P'] => Some(letter - b'A' + 1 + before_a),
        _ => cell.parse().ok(),
    }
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
    let read = |cell: &String| match value(cell, before_a) {
        Some(digit) if usize::from(digit) <= size => Ok(digit),
        _ => {
            let cause = format!("\"{cell}\" is no digit of a {size}x{size} sudoku");
            Err(bad_puzzle(cause, &location))
        }
    };
    let digits = cells.iter().map(read).collect::<Result<_, _>>()?;
    Ok(Given { size, digits, location })
}

/// Returns whether a line is a whole puzzle. Sixteen cells may be a 4x4 puzzle or a row of a 16x16,
/// which has digits above 4 somewhere.
fn is_whole(cells: &[String], has_high_digits: bool) -> bool {
    cells.len() > 16 || (cells.len() == 16 && !has_high_digits)
}

/// Reads one puzzle, which may be on any number of lines.
pub fn read_one(text: &str, location: Location) -> Result<Given, Diagnostic> {
    let mut all_cells = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let Some(cells) = cells(line) else {
            return Err(bad_puzzle("this is not a sudoku", &location));
        };
        all_cells.extend(cells);
    }
    puzzle(&all_cells, location)
}

/// Returns the first field of a line that is a whole puzzle, since there may be others, such as a
/// name and a solution. If no field is one, returns the cells of the whole line.
fn find_cells(line: &str) -> Option<Vec<String>> {
    let fields = line.split([',', ';', '\t', ' ', ':']).filter(|field| field.len() >= 16);
    let is_puzzle = |cells: &Vec<String>| SIZES.iter().any(|size| size * size == cells.len());
    fields.filter_map(cells).find(is_puzzle).or_else(|| cells(line))
}

/// Returns whether a line that could not be read was probably meant as a puzzle.
fn looks_like_puzzle(line: &str) -> bool {
    let digits = line.chars().filter(|&character| character == '.' || character.is_ascii_digit());
    digits.count() > MAX_DIGITS_IN_TITLE && !line.starts_with('#')
}

/// Reads all the puzzles in a file. Titles, comments and ruled lines between them are skipped.
pub fn read_file(source: &Arc<Source>) -> Result<Vec<Given>, Diagnostic> {
    let mut lines = Vec::new();
    let mut start = 0;
    let indent = indent(&source.text);
    for line in source.text.split('\n') {
        let location = source.at(start..start + line.len());
        start += line.len() + 1;
        let unindented = line.splitn(indent + 1, SEPARATORS).last().unwrap_or(line);
        match find_cells(unindented) {
            Some(cells) if cells.len() >= SIZES[0] => lines.push((cells, location)),
            // Reading the line by itself reports what is wrong with it.
            None if looks_like_puzzle(line) => return Ok(vec![read_one(line, location)?]),
            _ => {}
        }
    }
    let puzzles = group_into_puzzles(&lines)?;
    if puzzles.is_empty() {
        return Err(bad_puzzle(format!("{} has no sudoku", source.name), &source.whole()));
    }
    Ok(puzzles)
}

/// Makes a puzzle of each line that is a whole one, and of each run of rows that forms a grid.
fn group_into_puzzles(lines: &[Line]) -> Result<Vec<Given>, Diagnostic> {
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

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn read(text: &str) -> Result<Vec<Vec<u8>>, Option<usize>> {
        let puzzles = read_file(&Source::new("a.txt", text)).map_err(|fault| fault.line())?;
        Ok(puzzles.into_iter().map(|puzzle| puzzle.digits).collect())
    }

    fn rows(write: impl Fn(&str) -> String) -> String {
        (0..9).map(|row| write(&LINE[9 * row..][..9]) + "\r\n").collect()
    }

    #[test]
    fn every_usual_form_gives_the_same_puzzles() {
        let apart = |row: &str, gap: &str| Vec::from_iter(row.chars().map(String::from)).join(gap);
        let sheet = rows(|row| apart(row, ";").replace('.', ""));
        let clean = read(LINE).unwrap().remove(0);
        for form in [
            format!("My puzzles, 2027\n\n{LINE}\n\n{} # the same\n", LINE.replace('.', "0")),
            format!("id,puzzle,rating\n1,{LINE},1.5\n2,\"{LINE}\",1.5"),
            format!("Grid 01\n{0}Grid 02\n{0}", rows(str::to_owned)),
            rows(|row| format!("| {} | {} | {} |\n+---+", &row[..3], &row[3..6], &row[6..]))
                .repeat(2),
            rows(|row| apart(row, " ")).repeat(2),
            format!("{sheet};;;;;;;;\n{sheet};;;;;;;;\n"),
            format!("My puzzles;;;;;;;;\n;;;;;;;;\n{sheet}{sheet}"),
            sheet.replace('\n', ";\n").replace('9', "9.0").repeat(2),
            rows(|row| format!(";{}", apart(row, ";").replace('.', ""))).repeat(2),
        ] {
            assert_eq!(read(&form), Ok(vec![clean.clone(); 2]), "{form}");
        }
    }

    #[test]
    fn a_slip_is_an_error_at_its_line() {
        assert_eq!(read(&format!("{LINE}\n{}", &LINE[1..])), Err(Some(2)));
        assert_eq!(read(&format!("{LINE}\n\n{}", LINE.replace('9', "q"))), Err(Some(3)));
        assert_eq!(read(&rows(|row| row.replace("8.3", "83"))), Err(Some(5)));
    }

    #[test]
    fn large_digits_may_be_letters_or_numbers() {
        let expected = Ok(vec![[vec![1, 10, 16], vec![0; 253]].concat()]);
        assert_eq!(read(&format!("1ag{}", ".".repeat(253))), expected);
        assert_eq!(
            read(&format!("AJP{}{}", ".".repeat(13), "\n................".repeat(15))),
            expected
        );
        assert_eq!(read(&format!("1 10 16{}", " 0".repeat(253))), expected);
    }
}
