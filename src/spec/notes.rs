//! Reads a section's `note`: the facts or verses under its puzzles, typed or in a file.

use std::collections::HashMap;

use super::{RunningOrder, Slot};
use crate::diagnostic::{Diagnostic, Noun, counted, some_of};
use crate::read::keys::{Absent, Key, Type};
use crate::read::list::{
    Content, Meaning, NOTE_JOINT, Passages, heads_source, is_heading, keys as list, whole_line,
};
use crate::read::sheet::{EXTENSIONS, Hints, MAX_NAMED, Row};
use crate::read::{Field, Table};

const MAX_CHARACTERS: usize = 600;
const MAX_NOTES: usize = 20_000;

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
    item.refuse_file_name(&text, "note")?;
    Some(vec![text])
}

fn read_file<'a>(file: Field<'a>, table: &Table<'a>) -> Option<Vec<String>> {
    let column = table.get("column");
    let passages =
        Passages::open(file, table, &NOTES, column.is_some_and(|column| column.raw().is_str()))?;
    let columns = match column {
        Some(field) => vec![passages.find_column(field)?],
        None => headed_columns(&passages),
    };
    let is_prose = column.is_none() && passages.is_prose();
    let is_numbered = passages.counts_rows(0);
    let mut notes = Vec::new();
    for row in passages.rows() {
        let note = if is_prose {
            whole_line(row, NOTE_JOINT)
        } else if columns.is_empty() {
            joined_cells(row, usize::from(is_numbered && row.is_wide())..row.cells.len())
        } else {
            joined_cells(row, columns.iter().copied())
        };
        if note.chars().count() > MAX_CHARACTERS {
            let cause = format!("a note can have at most {MAX_CHARACTERS} characters");
            passages
                .input
                .report(Diagnostic::error("limit", cause).advise("shorten it").at(&row.location));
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

/// Returns the column that is headed as notes, and those with their source. It warns of any other
/// with text in it. Without such a heading, it returns none.
fn headed_columns(passages: &Passages<'_>) -> Vec<usize> {
    let Some(headings) = passages.headings().filter(|row| row.is_wide()) else { return Vec::new() };
    let Some(notes) = headings.cells.iter().position(|cell| Meaning::Note.fits(cell)) else {
        return Vec::new();
    };
    let (mut columns, mut unused) = (vec![notes], Vec::new());
    for (column, heading) in headings.cells.iter().enumerate().filter(|&(at, _)| at != notes) {
        if heads_source(heading) {
            columns.push(column);
        } else if passages.has_text_in(column) {
            unused.push(format!("\"{heading}\""));
        }
    }
    if !unused.is_empty() {
        let cause = format!("these columns are not printed: {}", some_of(&unused, MAX_NAMED));
        let help =
            "head a column Source to print it after the note, or name the notes with `column`";
        passages.input.report(
            Diagnostic::warning("column-unused", cause).advise(help).at(&headings.location),
        );
    }
    columns
}

fn joined_cells(row: &Row, columns: impl Iterator<Item = usize>) -> String {
    let cells = columns.map(|column| row.with_lines(column)).filter(|cell| !cell.is_empty());
    Vec::from_iter(cells).join(NOTE_JOINT)
}
