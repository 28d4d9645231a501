//! Reads a section's `note`: the facts or verses under its puzzles, typed or in a file.

use std::collections::HashMap;

use super::{RunningOrder, Slot};
use crate::diagnostic::{Diagnostic, Noun, counted, some_of};
use crate::read::keys::{Absent, Key, Type};
use crate::read::list::{
    Content, ListInput, Meaning, NOTE_JOINT, heads_source, is_heading, keys as list,
};
use crate::read::sheet::{
    EXTENSIONS, Hints, MAX_NAMED, Row, Separator, Sheet, looks_like_file, sentences, unnumbered,
};
use crate::read::{Field, Table};

const MAX_CHARACTERS: usize = 600;
const MAX_NOTES: usize = 20_000;
/// A first row whose cells all have at most this many words may hold headings.
const MAX_HEADING_WORDS: usize = 2;

const FILE_KEYS: &[Key] = &[
    Key::new("file", "File of notes", Type::File(EXTENSIONS)).sample("\"facts.csv\"").about(
        "A spreadsheet or text file with one note on each row. Several cells in a row, such as a \
         verse and its source, are joined by a dash.",
    ),
    Key::new("column", "Column with the notes", list::NUMBER_OR_NAME)
        .default(Absent::Rule("the notes and their source if headings name them, or else all"))
        .sample("\"Verse\"")
        .about("The heading or the number of the one column to print."),
    list::SHEET,
    list::HEADER,
    list::SEPARATOR,
    list::HIDDEN_ROWS,
    list::SKIP_ROWS,
    list::ENCODING,
];

pub const KEY: Key = Key::new(
    "note",
    "Note under each puzzle",
    Type::Many(&Type::Either(&[Type::Printed(MAX_CHARACTERS), Type::Table(FILE_KEYS)])),
)
.default(Absent::Rule("the notes in your file of words, if it has any"))
.sample("\"An octopus has three hearts.\"")
.about(
    "A fact or a verse to print under each puzzle. Give several, or a file of them, and each \
     puzzle takes the next one. Sections with the same notes go through them together.",
);

const NOTES: Content = Content {
    noun: Noun::new("note", "notes"),
    labels: ["", ""],
    is_private: false,
    hints: Hints { is_tag: |_| false, is_heading },
};

pub fn read(field: Field<'_>) -> Vec<String> {
    if !field.has_at_most(MAX_NOTES, "a section", "notes", "use fewer") {
        return Vec::new();
    }
    field.each(read_item).unwrap_or_default().concat()
}

/// Returns each section's notes by place. Sections with the same notes go through them together, in
/// the order of the book. `counts` says how many places each section has.
pub fn deal(
    given: &[Option<(Field<'_>, Vec<String>)>],
    counts: &[usize],
    order: &RunningOrder,
) -> Vec<Vec<String>> {
    let mut dealt = vec![Vec::new(); given.len()];
    let mut sharers = HashMap::<&[String], Vec<usize>>::new();
    for (section, given) in given.iter().enumerate() {
        if let Some((_, notes)) = given.as_ref().filter(|(_, notes)| !notes.is_empty()) {
            sharers.entry(notes).or_default().push(section);
        }
    }
    for (first, given) in given.iter().enumerate() {
        let Some((field, notes)) = given else { continue };
        let Some(sections) = sharers.remove(&notes[..]) else { continue };
        if sections.len() == 1 {
            warn_of_count(*field, notes.len(), counts[first]);
            dealt[first].clone_from(notes);
            continue;
        }
        for &section in &sections {
            dealt[section] = vec![String::new(); counts[section].min(MAX_NOTES)];
        }
        let is_sharing = |slot: &&Slot| sections.binary_search(&slot.section).is_ok();
        let slots: Vec<_> = order.slots.iter().filter(is_sharing).collect();
        for (slot, note) in slots.iter().zip(notes.iter().cycle()) {
            dealt[slot.section][slot.place].clone_from(note);
        }
        warn_of_count(*field, notes.len(), slots.len());
    }
    dealt
}

fn warn_of_count(field: Field<'_>, notes: usize, count: usize) {
    let cause = format!("there are {} for {}", counted(notes, "note"), counted(count, "puzzle"));
    let has_file = field.items().any(|item| item.raw().is_table());
    if notes > count {
        let cause = format!("{cause}, so the last are not printed");
        field.warn("unused-key", cause, "raise `count`, or remove some notes");
    } else if has_file && notes < count {
        let cause = format!("{cause}, so they are used again");
        field.warn("notes-repeated", cause, "add notes, or lower `count`");
    }
}

fn read_item(item: Field<'_>) -> Option<Vec<String>> {
    if item.raw().is_table() {
        let table = item.table()?;
        let file =
            table.get("file").or_else(|| item.refuse("bad-value", "this table needs a `file`"))?;
        return read_file(file, &table);
    }
    let text = item.printed()?;
    if looks_like_file(&text) {
        item.fail(
            "bad-value",
            "this looks like a file",
            format!("write note = {{ file = \"{text}\" }}"),
        );
        return None;
    }
    Some(vec![text])
}

fn read_file<'a>(file: Field<'a>, table: &Table<'a>) -> Option<Vec<String>> {
    let (input, mut sheet) = ListInput::open(file, table, &NOTES)?;
    input.settle_hidden_rows(&mut sheet);
    for (omission, sentence) in sentences(&sheet.omissions, "row") {
        if let Some(warning) = omission.warning(&sentence) {
            input.report(warning);
        }
    }
    let names_column = table.get("column").is_some_and(|column| column.raw().is_str());
    let heading_rows = match input.header {
        Some(has_header) => usize::from(has_header),
        None => count_heading_rows(&sheet.rows).max(usize::from(names_column)),
    };
    let (headings, rows) = sheet.rows.split_at(heading_rows.min(sheet.rows.len()));
    let columns = match table.get("column") {
        Some(field) => vec![find_column(field, headings.last())?],
        None => headings.last().map_or(Vec::new(), |row| headed_columns(&input, row, rows)),
    };
    if input.header.is_none() && !names_column {
        warn_of_titles(&input, headings);
    }
    let is_prose =
        table.get("column").is_none() && is_prose(&sheet, input.separator.as_ref(), headings);
    let is_numbered = counts_rows(rows, 0);
    let mut notes = Vec::new();
    for row in rows {
        let note = if is_prose {
            whole_line(row)
        } else if columns.is_empty() {
            joined_cells(row, is_numbered)
        } else {
            filled_cells(row, columns.iter().copied()).join(NOTE_JOINT)
        };
        if note.chars().count() > MAX_CHARACTERS {
            let cause = format!("a note can have at most {MAX_CHARACTERS} characters");
            input.report(Diagnostic::error("limit", cause).advise("shorten it").at(&row.location));
        } else if !note.is_empty() {
            file.reader.will_print(&note, row.location.clone());
            notes.push(note);
        }
    }
    if notes.is_empty() {
        file.fail("bad-value", "there are no notes in this file", "put one on each row");
    }
    Some(notes)
}

fn is_column_heading(cell: &str) -> bool {
    Meaning::Note.fits(cell) || is_heading(cell)
}

/// Returns the column that is headed as notes, and those with their source. It warns of any other
/// with text in it. Without such a heading, it returns none.
fn headed_columns(input: &ListInput<'_>, headings: &Row, rows: &[Row]) -> Vec<usize> {
    let is_note = |cell: &String| Meaning::Note.fits(cell);
    let Some(notes) = headings.cells.iter().position(is_note).filter(|_| headings.is_wide()) else {
        return Vec::new();
    };
    let (mut columns, mut unused) = (vec![notes], Vec::new());
    for (column, heading) in headings.cells.iter().enumerate().filter(|&(at, _)| at != notes) {
        if heads_source(heading) {
            columns.push(column);
        } else if rows.iter().any(|row| !row.cell(column).is_empty()) && !counts_rows(rows, column)
        {
            unused.push(format!("\"{heading}\""));
        }
    }
    if !unused.is_empty() {
        let cause = format!("these columns are not printed: {}", some_of(&unused, MAX_NAMED));
        let help =
            "head a column Source to print it after the note, or name the notes with `column`";
        input.report(
            Diagnostic::warning("column-unused", cause).advise(help).at(&headings.location),
        );
    }
    columns
}

/// Counts the rows at the top that are a title or headings: short ones, above longer notes.
fn count_heading_rows(rows: &[Row]) -> usize {
    let is_short = |row: &&Row| {
        let is_label = |cell: &String| {
            cell.split(' ').count() <= MAX_HEADING_WORDS && !cell.ends_with(['.', '!'])
        };
        row.filled().all(|cell| is_label(cell) || is_column_heading(cell))
    };
    if let Some(index) =
        rows.iter().take(3).rposition(|row| row.filled().any(|cell| is_column_heading(cell)))
    {
        return index + 1;
    }
    let short = rows.iter().take_while(is_short).count();
    if short == 1 && rows.len() > 1 { 1 } else { 0 }
}

fn warn_of_titles(input: &ListInput<'_>, headings: &[Row]) {
    let is_doubtful = |row: &&Row| !row.filled().any(|cell| is_column_heading(cell));
    if let [only] = headings
        && let Some(row) = Some(only).filter(is_doubtful)
    {
        let warning = Diagnostic::warning(
            "row-skipped",
            "this row was read as a heading, and is not printed",
        );
        input.report(
            warning.advise("say whether it is one, with header = true or false").at(&row.location),
        );
    }
}

/// Whether the file is lines of text, whose commas belong to the sentences.
fn is_prose(sheet: &Sheet, separator: Option<&Separator>, headings: &[Row]) -> bool {
    let has_columns = headings.last().is_some_and(Row::is_wide);
    separator.is_none()
        && sheet.name.is_none()
        && !has_columns
        && !sheet.source.text.contains('\t')
        && (sheet.source.name.to_lowercase().ends_with(".txt")
            || sheet.rows.iter().any(|row| row.has_spaced_comma))
}

fn whole_line(row: &Row) -> String {
    unnumbered(&row.rest(0).unwrap_or_else(|| joined_cells(row, false))).to_owned()
}

fn filled_cells(row: &Row, columns: impl Iterator<Item = usize>) -> Vec<&str> {
    columns.map(|column| row.with_lines(column)).filter(|cell| !cell.is_empty()).collect()
}

/// Whether a column only numbers the rows, from 1 upwards.
fn counts_rows(rows: &[Row], column: usize) -> bool {
    let number = |row: &Row| row.cell(column).trim_end_matches('.').parse::<usize>().ok();
    let numbers: Option<Vec<_>> = rows.iter().filter(|row| row.is_wide()).map(number).collect();
    numbers.is_some_and(|numbers| numbers.first() == Some(&1) && numbers.is_sorted())
}

fn joined_cells(row: &Row, is_numbered: bool) -> String {
    let first = usize::from(is_numbered && row.is_wide());
    filled_cells(row, first..row.cells.len()).join(NOTE_JOINT)
}

fn find_column(field: Field<'_>, headings: Option<&Row>) -> Option<usize> {
    if !field.raw().is_str() {
        return field.whole().map(|number| number as usize - 1);
    }
    let name = field.text()?;
    let cells = headings.map_or(&[][..], |row| &row.cells);
    let found = cells.iter().position(|cell| cell.to_lowercase() == name.to_lowercase());
    if found.is_none() {
        let help = format!("the headings are: {}", some_of(cells, MAX_NAMED));
        field.fail("unknown-value", format!("there is no column \"{name}\""), help);
    }
    found
}
