//! Which row of a roster is its header, and which columns hold names and levels.

use std::sync::Arc;

use super::vocabulary::{bare, means};
use super::{Column, fault, level};
use crate::diagnostic::{Diagnostic, Source};
use crate::read::rows::Row;

/// A header is looked for among this many rows.
const HEADER_ROWS: usize = 12;
const MOST_COLUMNS: usize = 1000;

#[derive(Default)]
pub struct Columns<'a> {
    pub header: Option<&'a Row>,
    pub whole: Option<usize>,
    pub first: Option<usize>,
    pub last: Option<usize>,
    pub level: Option<usize>,
    /// The header has one column, so a comma in a row is part of the name.
    pub is_only_one: bool,
}

impl<'a> Columns<'a> {
    /// The columns, and the rows that hold pupils.
    pub fn find(
        source: &Arc<Source>,
        rows: &'a [Row],
        given: &[Column],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(Self, &'a [Row]), Diagnostic> {
        let names_a_column = |cell: &String| {
            let is_given = |column: &Column| matches!(column, Column::Heading(name) if bare(name) == bare(cell));
            given.iter().any(is_given)
                || ["name", "first", "last"].iter().any(|meaning| means(cell, meaning))
        };
        // A title may say "Pupils" as well. A surname may be "Kind", but stands beside a name.
        let is_header = |at: usize| {
            let row = &rows[at];
            let above = &rows[..at];
            row.filled().any(names_a_column) && above.iter().all(|title| is_title(title, row))
        };
        let candidates = (0..rows.len().min(HEADER_ROWS)).filter(|&at| is_header(at));
        let follows_title = |best: usize, at: usize| {
            at == best + 1 || rows[at].filled().count() > rows[best].filled().count()
        };
        let known = candidates.reduce(|best, at| if follows_title(best, at) { at } else { best });
        let (header, body) = match known {
            Some(at) => {
                // Above a header of one column, a title looks much like a pupil.
                let is_plain =
                    |row: &&Row| !row.filled().any(|cell| is_odd(cell) || names_a_column(cell));
                warnings.extend(
                    rows[..at]
                        .iter()
                        .filter(|_| rows[at].filled().count() == 1)
                        .filter(is_plain)
                        .map(skipped),
                );
                (Some(&rows[at]), &rows[at + 1..])
            }
            None => without_known_header(rows, warnings),
        };
        let mut columns = Self { header, ..Self::default() };
        let titled = |meaning: &str| -> Vec<usize> {
            let cells = header.iter().flat_map(|row| row.cells.iter().enumerate());
            cells.filter(|(_, cell)| means(cell, meaning)).map(|(at, _)| at).collect()
        };
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
        let filled = |at: usize| {
            body.iter().map(move |row| row.cell(Some(at))).filter(|cell| !cell.is_empty())
        };
        let holds_levels =
            |&at: &usize| filled(at).count() > 0 && filled(at).all(|cell| level(cell).is_some());
        columns.level = titled("level")
            .first()
            .copied()
            .or((0..width).filter(|_| known.is_none()).find(holds_levels));
        let holds_names = |at: &usize| {
            let is_name = |cell: &&str| {
                cell.contains(char::is_alphabetic)
                    && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
            };
            Some(*at) != columns.level && 2 * filled(*at).filter(is_name).count() > body.len()
        };
        let listed = header.map_or(String::new(), |row| {
            format!(" (it has {})", Vec::from_iter(row.filled().cloned()).join(", "))
        });
        let place = header.or(body.first()).map_or_else(|| source.whole(), |row| row.at.clone());
        let number = |column: &Column| {
            let (found, name) = match column {
                Column::Number(at) => ((*at < width).then_some(*at), (at + 1).to_string()),
                Column::Heading(name) => (
                    header
                        .and_then(|row| row.cells.iter().position(|cell| bare(cell) == bare(name))),
                    format!("\"{name}\""),
                ),
            };
            found.ok_or_else(|| {
                fault(
                    format!("the roster has no column {name}{listed}"),
                    "correct `column` under [worksheet]",
                    &place,
                )
            })
        };
        let ambiguous = || {
            let help = "say which under [worksheet]: column = \"Its heading\" or column = 2 for whole names, \
                        column = [1, 2] for first then last names, column = [2, 1] for last then first";
            fault(
                format!("it is not clear which column holds the pupils' names{listed}"),
                help,
                &place,
            )
        };
        let only = |found: Vec<usize>| {
            if found.len() > 1 { Err(ambiguous()) } else { Ok(found.first().copied()) }
        };
        match given {
            [whole] => columns.whole = Some(number(whole)?),
            [first, last, ..] => {
                (columns.first, columns.last) = (Some(number(first)?), Some(number(last)?))
            }
            [] if known.is_some() => {
                (columns.first, columns.last) = (only(titled("first"))?, only(titled("last"))?);
                // "Student" may head a column of numbers.
                let mut whole = titled("name");
                if whole.len() > 1 || columns.first.is_some() {
                    whole.retain(holds_names);
                }
                columns.whole = if columns.first.is_some() && columns.last.is_some() {
                    None
                } else {
                    only(whole)?
                };
                if columns.whole.is_none() && columns.first.is_none() {
                    return Err(ambiguous());
                }
            }
            [] if body.is_empty() => {}
            [] => {
                let used: Vec<_> = (0..width)
                    .filter(|&at| Some(at) != columns.level && filled(at).count() > 0)
                    .collect();
                let likely = if used.len() == 1 {
                    used
                } else {
                    used.into_iter().filter(holds_names).collect()
                };
                columns.whole = Some(only(likely)?.ok_or_else(ambiguous)?);
            }
        }
        columns.is_only_one =
            columns.whole == Some(0) && header.is_some_and(|row| row.cells.len() == 1);
        Ok((columns, body))
    }
}

/// Whether a row above `header` can be passed over: it is narrower, or reads like a title.
fn is_title(row: &Row, header: &Row) -> bool {
    row.filled().count() < header.filled().count().max(2)
        || row.filled().any(|cell| reads_like_title(cell))
}

fn reads_like_title(cell: &str) -> bool {
    cell.contains(':') || cell.split(' ').any(|word| means(word, "title"))
}

fn has_digits(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

fn is_odd(cell: &str) -> bool {
    has_digits(cell) || reads_like_title(cell)
}

fn skipped(row: &Row) -> Diagnostic {
    let text = Vec::from_iter(row.filled().cloned()).join(", ");
    Diagnostic::warning("row-skipped", format!("\"{text}\" was read as a heading, not as a pupil"))
        .advise("delete it if it is a heading; if not, put a row that says Name at the very top")
        .at(&row.at)
}

/// Sets aside titles, and a header in unknown words. Each is named in a warning, as it might
/// be a pupil after all.
fn without_known_header<'a>(
    mut rows: &'a [Row],
    warnings: &mut Vec<Diagnostic>,
) -> (Option<&'a Row>, &'a [Row]) {
    let mut header = None;
    while let [row, rest @ ..] = rows
        && !rest.is_empty()
        && header.is_none()
    {
        let sample = &rest[rest.len().saturating_sub(50)..];
        let most = |holds: &dyn Fn(&Row) -> bool| {
            2 * sample.iter().filter(|row| holds(row)).count() > sample.len()
        };
        let is_odd = |row: &Row| row.filled().any(|cell| is_odd(cell));
        let is_narrow = row.filled().count() == 1
            && most(&|row| row.filled().filter(|cell| level(cell).is_none()).count() > 1);
        let heads_numbers = (0..row.cells.len().min(MOST_COLUMNS)).any(|at| {
            let cell = row.cell(Some(at));
            !cell.is_empty()
                && !has_digits(cell)
                && sample.iter().all(|row| has_digits(row.cell(Some(at))))
        });
        if heads_numbers && row.filled().count() > 1
            || row.filled().any(|cell| means(cell, "level"))
        {
            header = Some(row);
        } else if !is_narrow && (!is_odd(row) || most(&is_odd)) {
            break;
        }
        warnings.push(skipped(row));
        rows = rest;
    }
    if let [first, others @ .., _] = rows
        && header.is_none()
        && first.is_set_off
        && others.iter().all(|row| !row.is_set_off)
    {
        let warning = Diagnostic::warning(
            "row-kept",
            "this row stands apart like a title, but was read as a pupil",
        );
        warnings.push(
            warning
                .advise("delete it if it is a title; if not, delete the empty line")
                .at(&first.at),
        );
    }
    (header, rows)
}
