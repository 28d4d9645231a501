//! Reads a section's `note`: the facts or verses under its puzzles, typed or in a file.

use crate::diagnostic::{Diagnostic, Noun, counted, some_of};
use crate::read::keys::{Absent, Key, Type};
use crate::read::list::{Content, ListInput, Meaning, is_heading, keys as list};
use crate::read::sheet::{
    EXTENSIONS, Hints, MAX_NAMED, Row, Separator, Sheet, looks_like_file, sentences, unnumbered,
};
use crate::read::{Field, Table};

const MAX_CHARACTERS: usize = 600;
const MAX_NOTES: usize = 20_000;
/// A first row whose cells all have at most this many words may hold headings.
const MAX_HEADING_WORDS: usize = 2;
/// What stands between a row's cells, such as a verse and where it comes from.
const JOINT: &str = " — ";

const FILE_KEYS: &[Key] = &[
    Key::new("file", "File of notes", Type::File(EXTENSIONS)).sample("\"facts.csv\"").about(
        "A spreadsheet or text file with one note on each row. Several cells in a row, such as a \
         verse and its source, are joined by a dash.",
    ),
    Key::new("column", "Column with the notes", list::NUMBER_OR_NAME)
        .default(Absent::Rule("all the columns with text in them"))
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
     puzzle takes the next one.",
);

const NOTES: Content = Content {
    noun: Noun::new("note", "notes"),
    labels: ["", ""],
    is_private: false,
    hints: Hints { is_tag: |_| false, is_heading },
};

/// Reads the notes of a section that has `count` puzzles.
pub fn read(field: Field<'_>, count: usize) -> Vec<String> {
    if !field.has_at_most(MAX_NOTES, "a section", "notes", "use fewer") {
        return Vec::new();
    }
    let notes = field.each(read_item).unwrap_or_default().concat();
    let puzzles = counted(count, "puzzle");
    let has_file = field.items().any(|item| item.raw().is_table());
    if notes.len() > count {
        let cause =
            format!("there are {} notes for {puzzles}, so the last are not printed", notes.len());
        field.warn("unused-key", cause, "raise `count`, or remove some notes");
    } else if has_file && !notes.is_empty() && notes.len() < count {
        let cause = format!(
            "there are {} for {puzzles}, so they are used again",
            counted(notes.len(), "note")
        );
        field.warn("notes-repeated", cause, "add notes, or lower `count`");
    }
    notes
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
    let column = match table.get("column") {
        Some(field) => Some(find_column(field, headings.last())?),
        None => None,
    };
    if input.header.is_none() && !names_column {
        warn_of_titles(&input, headings);
    }
    let is_prose = column.is_none() && is_prose(&sheet, input.separator.as_ref(), headings);
    let mut notes = Vec::new();
    for row in rows {
        let note = match column {
            Some(column) => row.with_lines(column).to_owned(),
            None if is_prose => whole_line(row),
            None => joined_cells(row),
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
    unnumbered(&row.rest(0).unwrap_or_else(|| joined_cells(row))).to_owned()
}

/// Joins a row's cells, without a number that only counts the rows.
fn joined_cells(row: &Row) -> String {
    let cells =
        (0..row.cells.len()).map(|column| row.with_lines(column)).filter(|cell| !cell.is_empty());
    let mut cells: Vec<_> = cells.collect();
    if cells.len() > 1 && cells[0].trim_end_matches('.').parse::<u32>().is_ok() {
        cells.remove(0);
    }
    cells.join(JOINT)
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
