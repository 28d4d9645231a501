//! The user's own puzzles, as they are typed, pasted or saved: one to a line, or as grids.

use std::sync::Arc;

use super::v1::SIZES;
use crate::diagnostic::{Diagnostic, Location, Source};

const EMPTY: [char; 6] = ['.', '0', '_', '*', '?', '·'];
/// What grids are ruled with.
const RULES: [char; 12] = ['|', '+', '-', '=', '"', '[', ']', '│', '─', '┼', '┃', '━'];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const HELP: &str =
    "write each puzzle on one line, or each of its rows on one, with . or 0 for an empty cell";

#[derive(Clone, Debug)]
pub struct Given {
    pub size: usize,
    pub digits: Vec<u8>,
    pub at: Location,
}

fn is_counted(cells: usize) -> bool {
    SIZES.iter().any(|&size| cells == size || cells == size * size)
}

/// Some programs save 9 as "9.0".
fn whole_number(field: &str) -> &str {
    let field = field.trim();
    field.strip_suffix(".0").filter(|rest| rest.parse::<u8>().is_ok()).unwrap_or(field)
}

/// How many empty columns a sheet has before its grids.
fn indent(text: &str) -> usize {
    let is_row = |line: &&str| line.contains(SEPARATORS) && !line.contains(char::is_alphabetic);
    let surplus = |row: &str| {
        let width = row.split(SEPARATORS).count();
        let empty = row.len() - row.trim_start_matches(SEPARATORS).len();
        (0..=empty).find(|columns| is_counted(width - columns)).unwrap_or(0)
    };
    text.lines().filter(is_row).map(surplus).min().unwrap_or(0)
}

/// A line's cells. `None` if any is not one.
fn cells(line: &str) -> Option<Vec<String>> {
    let line = line.replace(RULES, " ");
    let mut fields: Vec<_> = match line.contains(SEPARATORS) {
        true => line.split(SEPARATORS).map(whole_number).collect(),
        false => line.split_whitespace().collect(),
    };
    // A sheet may have empty columns after the grid.
    let filled = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    if let Some(width) = (filled..=fields.len()).rfind(|&width| is_counted(width)) {
        fields.truncate(width);
    }
    let cells: Vec<_> =
        match is_counted(fields.len()) && fields.iter().all(|field| field.len() <= 2) {
            true => fields.into_iter().map(str::to_uppercase).collect(),
            false => fields
                .concat()
                .replace(' ', "")
                .chars()
                .map(|cell| cell.to_uppercase().collect())
                .collect(),
        };
    let is_cell = |cell: &String| value(cell, 0).is_some();
    // A word such as "Bad" is a title, and no row.
    let is_word = !is_counted(cells.len()) && line.contains(char::is_alphabetic)
        || line.trim().ends_with(':');
    (cells.iter().all(is_cell) && !is_word).then_some(cells)
}

/// `before_a` is the digit that comes before A.
fn value(cell: &str, before_a: u8) -> Option<u8> {
    match cell.as_bytes() {
        _ if cell.is_empty() || cell == "X" || cell.strip_prefix(EMPTY) == Some("") => Some(0),
        [letter @ b'A'..=b'P'] => Some(letter - b'A' + 1 + before_a),
        _ => cell.parse().ok(),
    }
}

fn puzzle(cells: &[String], at: Location) -> Result<Given, Diagnostic> {
    let size = cells.len().isqrt();
    if !SIZES.contains(&size) || size * size != cells.len() {
        let cause = format!(
            "this puzzle has {} cells, and a sudoku has 16, 36, 81, 144 or 256",
            cells.len()
        );
        return Err(Diagnostic::error("bad-puzzle", cause).advise(HELP).at(&at));
    }
    // Beside digits, letters go on from 9.
    let has_digits = cells.iter().any(|cell| cell.parse::<u8>().is_ok_and(|digit| digit > 0));
    let read = |cell: &String| {
        value(cell, if has_digits { 9 } else { 0 })
            .filter(|&digit| usize::from(digit) <= size)
            .ok_or_else(|| {
                let cause = format!("\"{cell}\" is no digit of a {size}x{size} sudoku");
                Diagnostic::error("bad-puzzle", cause).advise(HELP).at(&at)
            })
    };
    Ok(Given { size, digits: cells.iter().map(read).collect::<Result<_, _>>()?, at })
}

/// Sixteen cells may be a 4x4 puzzle or a row of a 16x16, which has higher digits somewhere.
fn is_whole(cells: &[String], has_high_digits: bool) -> bool {
    cells.len() > 16 || cells.len() == 16 && !has_high_digits
}

/// One puzzle, on any number of lines.
pub fn read_one(text: &str, at: Location) -> Result<Given, Diagnostic> {
    let mut all = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let fault = || Diagnostic::error("bad-puzzle", "this is not a sudoku").advise(HELP).at(&at);
        all.extend(cells(line).ok_or_else(fault)?);
    }
    puzzle(&all, at)
}

/// A line's cells, or a whole puzzle among its other fields, such as a name and a solution.
fn find_cells(line: &str) -> Option<Vec<String>> {
    let fields = line.split([',', ';', '\t', ' ', ':']).filter(|field| field.len() >= 16);
    let is_puzzle = |cells: &Vec<String>| SIZES.iter().any(|size| size * size == cells.len());
    fields.filter_map(cells).find(is_puzzle).or_else(|| cells(line))
}

/// Titles, comments and rules between the puzzles are passed over.
pub fn read_file(source: &Arc<Source>) -> Result<Vec<Given>, Diagnostic> {
    let mut lines = Vec::new();
    let mut start = 0;
    let indent = indent(&source.text);
    for line in source.text.split('\n') {
        let at = source.at(start..start + line.len());
        start += line.len() + 1;
        let is_puzzling =
            line.chars().filter(|&one| one == '.' || one.is_ascii_digit()).count() > 30;
        match find_cells(line.splitn(indent + 1, SEPARATORS).last().unwrap_or(line)) {
            Some(cells) if cells.len() >= SIZES[0] => lines.push((cells, at)),
            None if is_puzzling && !line.starts_with('#') => {
                return read_one(line, at).map(|one| vec![one]);
            }
            _ => {}
        }
    }
    let rows_of_16 =
        lines.iter().filter(|(cells, _)| cells.len() == 16).flat_map(|(cells, _)| cells);
    let has_high_digits = rows_of_16.into_iter().any(|cell| value(cell, 0) > Some(4));

    let mut puzzles = Vec::new();
    let mut rest = &lines[..];
    while let [(first, at), ..] = rest {
        let rows = if is_whole(first, has_high_digits) { 1 } else { first.len().min(rest.len()) };
        // A spreadsheet's empty row between two grids looks like an empty row of one.
        let is_empty = |cells: &[String]| cells.iter().all(String::is_empty);
        let ends_there = rest.get(first.len()).is_none_or(|(cells, _)| is_empty(cells));
        let is_gap =
            is_empty(first) && (rest.len() < first.len() || !puzzles.is_empty() || !ends_there);
        if is_gap {
            rest = &rest[1..];
            continue;
        }
        if let Some((cells, at)) = rest[..rows].iter().find(|(cells, _)| cells.len() != first.len())
        {
            let cause = format!(
                "this row has {} cells, and the first of its grid has {}",
                cells.len(),
                first.len()
            );
            return Err(Diagnostic::error("bad-puzzle", cause).advise(HELP).at(at));
        }
        let all: Vec<_> = rest[..rows].iter().flat_map(|(cells, _)| cells.clone()).collect();
        puzzles.push(puzzle(&all, at.clone())?);
        rest = &rest[rows..];
    }
    if puzzles.is_empty() {
        let fault = Diagnostic::error("bad-puzzle", format!("{} has no sudoku", source.name));
        return Err(fault.advise(HELP).at(&source.whole()));
    }
    Ok(puzzles)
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
