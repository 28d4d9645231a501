//! A list or a table as rows of tidy cells.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Location, Source};

pub struct Row {
    pub cells: Vec<String>,
    /// Whether a quote swallowed the rest of the file.
    pub is_unclosed: bool,
    /// Whether an empty line follows.
    pub is_set_off: bool,
    pub at: Location,
}

impl Row {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// The rows that hold anything, split by the first separator that fits. `is_tag` knows cells that
/// only a few rows may have, such as a pupil's level.
pub fn read(source: &Arc<Source>, is_tag: fn(&str) -> bool) -> Vec<Row> {
    // Commas come last, since they also stand inside names.
    let separates = |rows: &Vec<Row>| {
        let split = || rows.iter().filter(|row| row.cells.len() > 1);
        let only_tags = split().all(|row| row.cells[1..].iter().all(|cell| is_tag(cell)));
        split().count() > 0 && (2 * split().count() >= rows.len() || only_tags)
    };
    let mut tried = [b'\t', b';', b'|', b','].into_iter().map(|separator| split(source, separator));
    let mut rows = tried.find(separates).unwrap_or_else(|| split(source, 0x1f));
    if rows.iter().all(|row| row.filled().count() == 1) {
        // One column, however it is indented.
        for row in rows.iter_mut() {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
    rows
}

fn split(source: &Arc<Source>, separator: u8) -> Vec<Row> {
    // The csv crate sees a quote only directly after a separator. Swapping it with the spaces
    // before it keeps every place in the file.
    let mut bytes = source.text.clone().into_bytes();
    for quote in (1..bytes.len()).filter(|&at| source.text.as_bytes()[at] == b'"') {
        let first = quote - bytes[..quote].iter().rev().take_while(|&&byte| byte == b' ').count();
        if first == 0 || [separator, b'\n'].contains(&bytes[first - 1]) {
            bytes.swap(first, quote);
        }
    }
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(&bytes[..]);
    let rows = reader.into_records().flatten().map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let rest = source.text.get(start..).unwrap_or("");
        let start = start + rest.len() - rest.trim_start_matches('\n').len();
        let mut lines = rest.trim_start_matches('\n').lines();
        let line = lines.next().unwrap_or("");
        let is_set_off = lines.next().is_some_and(|next| next.trim().is_empty());
        let tidy = |cell: &str| {
            let words =
                cell.split(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
            Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ").nfc().collect()
        };
        let is_unclosed = record.iter().any(|cell| cell.contains('\n'))
            && (rest.matches('"').count() % 2 == 1 || record.len() == 1);
        Row {
            cells: record.iter().map(tidy).collect(),
            is_unclosed,
            is_set_off,
            at: source.at(start..start + line.len()),
        }
    });
    // Excel may name the separator on the first line; pasted text has comments, fences and rules.
    let is_note =
        |row: &Row| ["sep=", "# ", "```"].iter().any(|mark| row.cells[0].starts_with(mark));
    rows.filter(|row| {
        row.filled().any(|cell| cell.contains(char::is_alphanumeric)) && !is_note(row)
    })
    .collect()
}
