//! Which rows of a roster are titles, which is its heading, and which are its body.

use super::Column;
use super::vocabulary::{ability, bare, means, mentions};
use crate::diagnostic::Diagnostic;
use crate::read::list::has_digits;
use crate::read::sheet::{Row, most, unnumbered};

/// A heading is looked for among this many rows.
const HEADING_ROWS: usize = 12;
/// A row is compared with this many of the others.
const SAMPLE_ROWS: usize = 50;
const NAME_HEADINGS: [&str; 6] =
    ["name", "first", "last", "other_name", "other_first", "other_last"];

pub struct Parts<'a> {
    pub heading: Option<&'a Row>,
    /// Whether the heading has known words. If not, it may be a pupil's row after all.
    pub has_known_heading: bool,
    pub body: Vec<&'a Row>,
}

impl<'a> Parts<'a> {
    pub fn new(
        rows: &'a [Row],
        given: &[Column],
        header: Option<bool>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Self {
        let index = match (header, known_heading(rows, given)) {
            (Some(false), _) => {
                return Self {
                    heading: None,
                    has_known_heading: false,
                    body: rows.iter().collect(),
                };
            }
            (_, Some(index)) => index,
            (Some(true), None) => return Self::under_first_row(rows),
            (None, None) => return Self::guess(rows, given, warnings),
        };
        let heading = &rows[index];
        // Above a heading of one column, a title looks much like a pupil.
        if heading.filled().count() == 1 {
            for title in &rows[..index] {
                if !title.filled().any(|cell| is_unlike_name(cell) || heads_names(cell, given)) {
                    warnings.push(skipped_warning(title));
                }
            }
        }
        // A list of several pages repeats its heading.
        let body = rows[index + 1..].iter().filter(|row| row.cells != heading.cells).collect();
        Self { heading: Some(heading), has_known_heading: true, body }
    }

    /// Takes the first row for the heading, or the first with several cells if most rows have them.
    fn under_first_row(rows: &'a [Row]) -> Self {
        let is_table = most(rows, Row::is_wide);
        let mut rest = rows.iter().skip_while(|row| is_table && !row.is_wide());
        Self { heading: rest.next(), has_known_heading: false, body: rest.collect() }
    }

    /// Sets aside titles, and a heading in unknown words. Each gets a warning.
    fn guess(mut rows: &'a [Row], given: &[Column], warnings: &mut Vec<Diagnostic>) -> Self {
        while let [row, rest @ ..] = rows
            && !rest.is_empty()
        {
            let sample = &rest[rest.len().saturating_sub(SAMPLE_ROWS)..];
            let is_heading =
                heads_numbers(row, sample) || row.filled().any(|cell| means(cell, "level"));
            if !is_heading && !stands_out(row, sample) {
                break;
            }
            warnings.push(skipped_warning(row));
            if is_heading {
                let body = rest.iter().filter(|other| other.cells != row.cells).collect();
                return Self { heading: Some(row), has_known_heading: false, body };
            }
            rows = rest;
        }
        warnings.extend(doubt_about_first(rows, !given.is_empty()));
        Self { heading: None, has_known_heading: false, body: rows.iter().collect() }
    }
}

/// Whether a cell could be the heading of a column of names.
fn heads_names(cell: &str, given: &[Column]) -> bool {
    let is_given =
        |column: &Column| matches!(column, Column::Heading(name) if bare(name) == bare(cell));
    given.iter().any(is_given) || NAME_HEADINGS.iter().any(|meaning| means(cell, meaning))
}

/// Counts the cells of a row that head a column of names. "Student" is a role instead of a heading
/// if its row has an email address, or if most rows under it have a role in that column too.
fn count_headings(rows: &[Row], index: usize, given: &[Column]) -> usize {
    let row = &rows[index];
    let below = &rows[index + 1..rows.len().min(index + 1 + SAMPLE_ROWS)];
    let is_value = |column: usize| {
        let is_role =
            |row: &Row| ["pupil", "adult"].iter().any(|role| means(row.cell(Some(column)), role));
        let has_address = row.filled().any(|cell| cell.contains('@'));
        row.filled().count() > 1 && is_role(row) && (has_address || most(below, is_role))
    };
    (0..row.cells.len())
        .filter(|&column| heads_names(&row.cells[column], given) && !is_value(column))
        .count()
}

/// Finds the first row with headings and only titles above it. A title may say "Pupils" as well, so
/// a later row takes its place if it is more of a heading.
fn known_heading(rows: &[Row], given: &[Column]) -> Option<usize> {
    let mut best: Option<(usize, usize)> = None;
    for (index, row) in rows.iter().enumerate().take(HEADING_ROWS) {
        let count = count_headings(rows, index, given);
        if count == 0 || !rows[..index].iter().all(|above| is_title(above, row)) {
            continue;
        }
        let is_better = |(best_index, best_count): (usize, usize)| {
            let best_row = &rows[best_index];
            let is_wider = row.filled().count() > best_row.filled().count();
            let is_next = index == best_index + 1;
            // Under the heading "Name", a row that says "Kind" is a pupil of that name.
            let may_be_name =
                row.filled().all(|cell| means(cell, "pupil") || !heads_names(cell, given));
            let is_pupil = may_be_name && is_plain_heading(best_row);
            count >= best_count && (is_wider || (is_next && !is_pupil))
        };
        if best.is_none_or(is_better) {
            best = Some((index, count));
        }
    }
    best.map(|(index, _)| index)
}

/// Whether a row could only be a heading, as "Name" is and "Pupils" is not.
fn is_plain_heading(row: &Row) -> bool {
    row.filled().count() > 1
        || row.filled().any(|cell| means(cell, "name") && !cell.ends_with(['s', 'S']))
}

/// Whether a row above `heading` can be passed over: it is narrower, or reads like a title.
fn is_title(row: &Row, heading: &Row) -> bool {
    row.filled().count() < heading.filled().count().max(2)
        || row.filled().any(|cell| reads_like_title(cell))
}

fn reads_like_title(cell: &str) -> bool {
    cell.contains(':') || mentions(cell, "title")
}

fn is_unlike_name(cell: &str) -> bool {
    let text = unnumbered(cell);
    has_digits(text) || reads_like_title(text)
}

/// Whether a row has a word above a column of numbers.
fn heads_numbers(row: &Row, sample: &[Row]) -> bool {
    let is_over_numbers = |(column, cell): (usize, &String)| {
        !cell.is_empty()
            && !has_digits(cell)
            && sample.iter().all(|row| has_digits(row.cell(Some(column))))
    };
    row.filled().count() > 1 && row.cells.iter().enumerate().any(is_over_numbers)
}

/// Whether a row is narrower than the others, or has figures or a title's words where they do not.
fn stands_out(row: &Row, sample: &[Row]) -> bool {
    let is_wide = |row: &Row| row.filled().filter(|cell| ability(cell).is_none()).count() > 1;
    let has_non_name = |row: &Row| row.filled().any(|cell| is_unlike_name(cell));
    let is_narrower = row.filled().count() == 1 && most(sample, is_wide);
    let is_on_list = row.is_item && most(sample, |row| row.is_item);
    is_narrower || (has_non_name(row) && !most(sample, has_non_name) && !is_on_list)
}

fn skipped_warning(row: &Row) -> Diagnostic {
    let name = match Vec::from_iter(row.filled()).as_slice() {
        [only] if !only.contains(['@', ',', ';']) => format!("\"{only}\""),
        _ => "this row".to_owned(),
    };
    Diagnostic::warning("row-skipped", format!("{name} was read as a heading, not as a pupil"))
        .advise("delete it if it is a heading; if not, put a row that says Name at the very top")
        .at(&row.location)
}

/// Warns if the first row, which is kept, stands apart or is not written like the names under it.
/// Where the spec had to number the columns, their headings may be in any language.
fn doubt_about_first(rows: &[Row], has_given_columns: bool) -> Option<Diagnostic> {
    let [first, others @ .., _] = rows else { return None };
    let is_apart = first.is_set_off && others.iter().all(|row| !row.is_set_off);
    let ends_in_lower_case = |row: &Row| {
        let last_word = row.filled().next().and_then(|cell| cell.rsplit(' ').next());
        last_word.is_some_and(|word| word.starts_with(char::is_lowercase))
    };
    let has_heading_word =
        first.filled().any(|cell| mentions(cell, "foreign") || mentions(cell, "name"));
    let is_doubtful = is_apart
        || (has_given_columns && first.is_wide())
        || has_heading_word
        || (ends_in_lower_case(first) && !rows[1..].iter().any(ends_in_lower_case));
    if !is_doubtful {
        return None;
    }
    let (noun, number) = (first.location.row_noun(), first.number);
    let cause = format!(
        "the first row that was kept, {noun} {number}, may be a heading or a title, but was read as a pupil"
    );
    let help =
        "under [worksheet], add header = true if it is not a pupil, or header = false if it is";
    Some(Diagnostic::warning("row-kept", cause).advise(help).at(&first.location))
}
