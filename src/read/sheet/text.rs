//! Splits a text file into rows.

use std::ops::Range;
use std::sync::Arc;

use csv_core::ReadFieldResult;

use super::row::{TypedLine, unquoted};
use super::{Row, Separator, Sheet, anki};
use crate::diagnostic::Source;

/// The separators, in the order of trial. Commas are last, as names and clues contain them too.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
/// No text holds this, so it keeps each line whole.
const NO_SEPARATOR: u8 = 0x1f;
/// Headings are looked for among this many first rows.
const HEADING_ROWS: usize = 12;

/// What a reader knows of its cells, which helps to find their separator.
#[derive(Clone, Copy)]
pub struct Hints {
    /// Recognises cells that only a few rows may have, such as a pupil's level.
    pub is_tag: fn(&str) -> bool,
    pub is_heading: fn(&str) -> bool,
}

/// Splits a file at the separator that the spec or the file states, or else at the one that fits.
pub fn split(source: &Arc<Source>, stated: Option<&Separator>, hints: Hints) -> Sheet {
    let declared = anki::separator(&source.text);
    let mut sheet = match stated.or(declared.as_ref()) {
        None => split_at_best(source, hints),
        Some(Separator::Text(mark)) if mark.len() == 1 && mark != " " => {
            split_at(source, mark.as_bytes()[0])
        }
        Some(separator) => split_at(source, NO_SEPARATOR).split_again(0, separator),
    };
    anki::apply_header(&mut sheet);
    sheet
}

fn split_at_best(source: &Arc<Source>, hints: Hints) -> Sheet {
    let is_used = |separator: &u8| source.text.contains(char::from(*separator));
    let attempts = SEPARATORS.into_iter().filter(is_used).map(|mark| split_at(source, mark));
    let mut fitting = attempts.filter(|sheet| fits(&sheet.rows, hints));
    let Some(first) = fitting.next() else { return split_at(source, NO_SEPARATOR) };
    if first.rows.iter().all(Row::is_wide) {
        return first;
    }
    // A list within a cell may have another separator, which leaves the row of headings whole.
    let is_whole = |number| first.rows.iter().any(|row| row.number == number && !row.is_wide());
    let splits_headings = |sheet: &Sheet| {
        sheet.rows.iter().take(HEADING_ROWS).any(|row| {
            row.filled().filter(|cell| (hints.is_heading)(cell)).count() > 1 && is_whole(row.number)
        })
    };
    fitting.find(splits_headings).unwrap_or(first)
}

/// A separator fits if it splits at least half of the rows, or splits off nothing but tags.
fn fits(rows: &[Row], hints: Hints) -> bool {
    let split_rows = || rows.iter().filter(|row| row.cells.len() > 1);
    let only_tags = split_rows().all(|row| row.cells[1..].iter().all(|cell| (hints.is_tag)(cell)));
    let count = split_rows().count();
    count > 0 && (2 * count >= rows.len() || only_tags)
}

/// Swaps each opening quote with the first of the spaces before it, since CSV has a quote only
/// directly after a separator. A swap keeps all other byte offsets as they are.
fn with_quotes_first(text: &str, separator: u8) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (quote, _) in text.match_indices('"') {
        let first = quote - bytes[..quote].iter().rev().take_while(|&&byte| byte == b' ').count();
        if first == 0 || [separator, b'\n'].contains(&bytes[first - 1]) {
            bytes.swap(first, quote);
        }
    }
    bytes
}

/// Returns where each field of each record stands in the text, with any quotes around it.
fn records(text: &str, separator: u8) -> Vec<Vec<Range<usize>>> {
    let bytes = with_quotes_first(text, separator);
    let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let mut unused_output = [0; 256];
    let mut records = Vec::new();
    let mut fields = Vec::new();
    let mut start = 0;
    let mut end = 0;
    loop {
        let (result, consumed, _) = reader.read_field(&bytes[end..], &mut unused_output);
        end += consumed;
        match result {
            ReadFieldResult::Field { record_end: false } => fields.push(start..end - 1),
            ReadFieldResult::Field { record_end: true } => {
                fields.push(start..end);
                records.push(std::mem::take(&mut fields));
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            ReadFieldResult::End => return records,
        }
        start = end;
    }
}

fn split_at(source: &Arc<Source>, separator: u8) -> Sheet {
    let text = &source.text;
    let mut rows = Vec::new();
    let mut number = 1;
    let mut counted_to = 0;
    for mut fields in records(text, separator) {
        // A record begins with the empty lines before it.
        fields[0].start = fields[0].end - text[fields[0].clone()].trim_start_matches('\n').len();
        number += text[counted_to..fields[0].start].matches('\n').count();
        counted_to = fields[0].start;
        rows.push(row(source, number, &fields, separator));
    }
    Sheet::new(source, None, rows)
}

fn row(source: &Arc<Source>, number: usize, fields: &[Range<usize>], separator: u8) -> Row {
    let text = &source.text;
    let [start, end] = [fields[0].start, fields[fields.len() - 1].end];
    let record = &text[start..end];
    let line = record.lines().next().unwrap_or("");

    let mut is_unclosed = false;
    let mut cells = Vec::new();
    for field in fields.iter().map(|field| &text[field.clone()]) {
        let cell = unquoted(field);
        is_unclosed |= field.trim().contains('\n') && (cell.is_none() || fields.len() == 1);
        cells.push(cell.unwrap_or_else(|| field.to_owned()));
    }
    let mut row = Row::new(number, &cells, source.at(start..start + line.len()));
    row.is_unclosed = is_unclosed;
    row.has_spaced_comma =
        separator == b',' && fields[1..].iter().any(|field| text[field.clone()].starts_with(' '));
    let is_blank = |next: &str| next.trim_matches([' ', '\t', ',', ';']).is_empty();
    row.is_set_off = text[end..].lines().next().is_some_and(is_blank);
    if separator != b'\t' {
        let spans = fields.iter().map(|field| field.start - start..field.end - start).collect();
        row.typed = Some(TypedLine { text: record.to_owned(), spans });
    }
    row
}
