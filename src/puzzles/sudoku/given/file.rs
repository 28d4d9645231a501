//! Reads all the puzzles in a file, and names what else it holds.

use std::collections::HashSet;
use std::sync::Arc;

use super::abreast::one_by_one;
use super::cells::{SEPARATORS, cells, indent, is_full, lines_with_dots, value, whole_puzzles};
use super::grids::{Given, Line, bad_puzzle, group_into_puzzles, read_one};
use crate::diagnostic::{Diagnostic, Location, Source};
use crate::puzzles::sudoku::v1::SIZES;
use crate::read::sheet::{Omission, Reason};

/// An unreadable line with more digits and dots than this is a mistyped puzzle, not a title.
const MAX_DIGITS_IN_TITLE: usize = 30;

const TITLE: Reason =
    Reason::remark("titles, headings and other lines without a puzzle were left out");
const BESIDE: Reason =
    Reason::remark("what stands beside a puzzle, such as its name or its solution, was left out");
const SECOND_PUZZLE: Reason = Reason::warning(
    "these lines have several puzzles, and only the first was read",
    "give each puzzle a line of its own",
);
const SOLUTION: Reason =
    Reason::remark("the solutions of the puzzles were left out, and are worked out anew");
const FULL: Reason = Reason::warning(
    "grids without an empty cell were left out",
    "give the puzzles, and not only their solutions",
);

/// The omissions so far, and the number of each line by the place where it begins.
struct Record {
    omissions: Vec<Omission>,
    starts: Vec<usize>,
}

impl Record {
    fn omit(&mut self, location: &Location, text: &str, reason: Reason) {
        let row = Some(self.starts.partition_point(|&start| start <= location.start()));
        let (text, location) = (text.trim().to_owned(), location.clone());
        self.omissions.push(Omission { row, column: None, text, reason, location });
    }
}

/// Returns whether a line that could not be read was probably meant as a puzzle.
fn looks_like_puzzle(line: &str) -> bool {
    let digits = line.chars().filter(|&character| character == '.' || character.is_ascii_digit());
    digits.count() > MAX_DIGITS_IN_TITLE && !line.starts_with('#')
}

/// The lines whose numbers are `skipped` are not read. `header` says whether the first holds headings.
pub fn read(
    source: &Arc<Source>,
    skipped: &HashSet<usize>,
    header: Option<bool>,
) -> Result<(Vec<Given>, Vec<Omission>), Diagnostic> {
    let text_lines = lines_with_dots(&source.text);
    let mut record = Record { omissions: Vec::new(), starts: vec![0] };
    record.starts.extend(source.text.match_indices('\n').map(|(end, _)| end + 1));
    let mut lines = Vec::new();
    let mut awaits_header = header == Some(true);
    let in_turn = one_by_one(&text_lines);
    let indent = indent(in_turn.iter().map(|(_, line)| line.as_str()));
    for (index, line) in in_turn {
        let start = record.starts[index];
        let location = source.at(start..start + text_lines[index].len());
        let has_text = line.contains(char::is_alphanumeric);
        if skipped.contains(&(index + 1)) {
            continue;
        }
        if has_text && std::mem::take(&mut awaits_header) {
            record.omit(&location, &line, TITLE);
            continue;
        }
        let unindented = line.splitn(indent + 1, SEPARATORS).last().unwrap_or(&line);
        match cells_of(unindented, &location, &mut record) {
            Some(cells) if cells.len() >= SIZES[0] => lines.push((cells, location)),
            // Reading the line by itself reports what is wrong with it.
            None if looks_like_puzzle(&line) => lines.push(as_line(read_one(&line, location)?)),
            _ if has_text => record.omit(&location, &line, TITLE),
            _ => {}
        }
    }
    if header.is_none() {
        drop_column_headings(&mut lines, &mut record);
    }
    let puzzles = without_full_grids(group_into_puzzles(&lines)?, &mut record);
    if puzzles.is_empty() {
        let has_full = record.omissions.iter().any(|omission| omission.reason == FULL);
        let what = if has_full { "only grids without an empty cell" } else { "no sudoku" };
        return Err(bad_puzzle(format!("{} has {what}", source.name), &source.whole()));
    }
    Ok((puzzles, record.omissions))
}

fn as_line(puzzle: Given) -> Line {
    (puzzle.digits.iter().map(u8::to_string).collect(), puzzle.location)
}

/// Returns the puzzle among the fields of a line, or else the cells of the whole line.
fn cells_of(line: &str, location: &Location, record: &mut Record) -> Option<Vec<String>> {
    let whole = whole_puzzles(line);
    let mut open = whole.iter().filter(|cells| !is_full(cells));
    let Some(puzzle) = open.next().or(whole.first()) else { return cells(line) };
    if open.next().is_some() {
        record.omit(location, "", SECOND_PUZZLE);
    } else if cells(line).as_ref() != Some(puzzle) {
        record.omit(location, "", BESIDE);
    }
    Some(puzzle.clone())
}

/// Removes rows such as "A B C D" above grids of digits, and a "1 2 3 4" that leaves whole grids.
fn drop_column_headings(lines: &mut Vec<Line>, record: &mut Record) {
    let counts_from = |cells: &[String], first: u8| {
        (first..).zip(cells).all(|(count, cell)| value(cell, 0) == Some(count) && !cell.is_empty())
    };
    let is_number = |cell: &String| cell.parse::<u8>().is_ok();
    let has_numbers = lines.iter().any(|(cells, _)| cells.iter().any(is_number));
    let filled =
        lines.iter().filter(|(cells, _)| cells.iter().any(|cell| !cell.is_empty())).count();
    let mut kept = Vec::new();
    for (index, (cells, location)) in lines.drain(..).enumerate() {
        let is_row = SIZES.contains(&cells.len());
        let is_lettered =
            is_row && has_numbers && counts_from(&cells, 1) && !cells.iter().any(is_number);
        let is_numbered = is_row
            && index == 0
            && filled > 1
            && filled % cells.len() == 1
            && (counts_from(&cells, 0) || counts_from(&cells, 1));
        if is_lettered || is_numbered {
            record.omit(&location, &cells.join(" "), TITLE);
        } else {
            kept.push((cells, location));
        }
    }
    *lines = kept;
}

fn without_full_grids(puzzles: Vec<Given>, record: &mut Record) -> Vec<Given> {
    let (full, open): (Vec<_>, Vec<_>) = puzzles.into_iter().partition(Given::is_full);
    for (index, grid) in full.iter().enumerate() {
        let solves = |puzzle: &Given| {
            puzzle.digits.iter().zip(&grid.digits).all(|(given, digit)| [0, *digit].contains(given))
        };
        let is_solution = open.get(index).is_some_and(solves);
        record.omit(&grid.location, "", if is_solution { SOLUTION } else { FULL });
    }
    open
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn digits(text: &str) -> Result<Vec<Vec<u8>>, Option<usize>> {
        let puzzles = read(&Source::new("a.txt", text), &HashSet::new(), None)
            .map_err(|fault| fault.line())?
            .0;
        Ok(puzzles.into_iter().map(|puzzle| puzzle.digits).collect())
    }

    fn rows(write: impl Fn(&str) -> String) -> String {
        (0..9).map(|row| write(&LINE[9 * row..][..9]) + "\r\n").collect()
    }

    #[test]
    fn every_usual_form_gives_the_same_puzzles() {
        let apart = |row: &str, gap: &str| Vec::from_iter(row.chars().map(String::from)).join(gap);
        let sheet = rows(|row| apart(row, ";").replace('.', ""));
        let clean = digits(LINE).unwrap().remove(0);
        for form in [
            format!("My puzzles, 2027\n\n{LINE}\n\n{} # the same\n", LINE.replace('.', "0")),
            format!("id,puzzle,rating\n1,{LINE},1.5\n2,\"{LINE}\",1.5"),
            format!("Grid 01\n{0}Grid 02\n{0}", rows(str::to_owned)),
            rows(|row| format!("| {} | {} | {} |\n+---+", &row[..3], &row[3..6], &row[6..]))
                .repeat(2),
            rows(|row| apart(row, " ")).repeat(2),
            rows(|row| row.replace('.', "-")).repeat(2),
            rows(|row| apart(row, ",").replace('.', "-1")).repeat(2),
            format!("1;2;3;4;5;6;7;8;9\n{sheet}{sheet}"),
            format!("A;B;C;D;E;F;G;H;I\n{sheet}").repeat(2),
            format!("{sheet};;;;;;;;\n{sheet};;;;;;;;\n"),
            format!("My puzzles;;;;;;;;\n;;;;;;;;\n{sheet}{sheet}"),
            sheet.replace('\n', ";\n").replace('9', "9.0").repeat(2),
            rows(|row| format!(";{}", apart(row, ";").replace('.', ""))).repeat(2),
        ] {
            assert_eq!(digits(&form), Ok(vec![clean.clone(); 2]), "{form}");
        }
    }

    #[test]
    fn a_slip_is_an_error_at_its_line() {
        assert_eq!(digits(&format!("{LINE}\n{}", &LINE[1..])), Err(Some(2)));
        assert_eq!(digits(&format!("{LINE}\n\n{}", LINE.replace('9', "q"))), Err(Some(3)));
        assert_eq!(digits(&rows(|row| row.replace("8.3", "83"))), Err(Some(5)));
    }

    #[test]
    fn large_digits_may_be_letters_or_numbers() {
        let expected = Ok(vec![[vec![1, 10, 16], vec![0; 253]].concat()]);
        assert_eq!(digits(&format!("1ag{}", ".".repeat(253))), expected);
        assert_eq!(
            digits(&format!("AJP{}{}", ".".repeat(13), "\n................".repeat(15))),
            expected
        );
        assert_eq!(digits(&format!("1 10 16{}", " 0".repeat(253))), expected);
    }
}
