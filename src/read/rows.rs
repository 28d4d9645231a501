//! A list or a table as rows of tidy cells.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Location, Source};

/// The separators, in the order of trial. Commas are last, as names and clues contain them too.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
/// No text holds this, so it keeps each line whole.
const NO_SEPARATOR: u8 = 0x1f;
/// Word pastes its bullets as characters of private use.
const BULLETS: &str = "•◦▪▫‣⁃·∙●○■□☐☑✓✔➢►\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";
/// These are bullets only before a space.
const DASHES: [&str; 6] = ["- ", "– ", "— ", "* ", "+ ", "> "];
/// Excel may name the separator on the first line; pasted text has comments and fences.
const NOTES: [&str; 3] = ["sep=", "# ", "```"];

pub struct Row {
    pub cells: Vec<String>,
    /// Whether a quote swallowed the rest of the file.
    pub is_unclosed: bool,
    /// Whether an empty line follows.
    pub is_set_off: bool,
    /// Whether it is split at commas that have a space after them, as in a sentence.
    pub has_spaced_comma: bool,
    pub location: Location,
}

impl Row {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// Returns the rows that hold anything, split by the first separator that fits. `is_tag` recognises
/// cells that only a few rows may have, such as a pupil's level.
pub fn read(source: &Arc<Source>, is_tag: fn(&str) -> bool) -> Vec<Row> {
    // A separator fits if it splits at least half of the rows, or splits off nothing but tags.
    let separator_fits = |rows: &Vec<Row>| {
        let split_rows = || rows.iter().filter(|row| row.cells.len() > 1);
        let only_tags = split_rows().all(|row| row.cells[1..].iter().all(|cell| is_tag(cell)));
        let count = split_rows().count();
        count > 0 && (2 * count >= rows.len() || only_tags)
    };
    let mut attempts = SEPARATORS.into_iter().map(|separator| split(source, separator));
    let mut rows = attempts.find(separator_fits).unwrap_or_else(|| split(source, NO_SEPARATOR));
    if rows.iter().all(|row| row.filled().count() == 1) {
        // The list has one column, however its rows are indented.
        for row in &mut rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
    rows
}

/// Strips the "12." or "b)" from an item of a numbered or lettered list.
pub fn unnumbered(item: &str) -> &str {
    let Some((label, rest)) = item.split_once(['.', ')']) else { return item };
    let is_number = !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = matches!(label.as_bytes(), [b'a'..=b'z']) && item[1..].starts_with(')');
    let is_decimal = rest.starts_with(|next: char| next.is_ascii_digit());
    if (is_number && !is_decimal) || is_letter { rest.trim() } else { item }
}

/// Returns a cell's text with single spaces, and with accents in their composed form.
pub fn tidy(cell: &str) -> String {
    let words = cell.split(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ").nfc().collect()
}

fn without_bullet(cell: &str) -> &str {
    let cell = cell.trim_start_matches(|letter| BULLETS.contains(letter)).trim_start();
    DASHES.iter().find_map(|dash| cell.strip_prefix(dash)).unwrap_or(cell)
}

/// Swaps each opening quote with the first of the spaces before it, since the csv crate sees a
/// quote only directly after a separator. A swap keeps all other byte offsets as they are.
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

fn split(source: &Arc<Source>, separator: u8) -> Vec<Row> {
    let bytes = with_quotes_first(&source.text, separator);
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(&bytes[..]);
    let has_odd_quote = source.text.matches('"').count() % 2 == 1;

    let mut rows = Vec::new();
    for record in reader.into_records().flatten() {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let rest = source.text.get(start..).unwrap_or("").trim_start_matches('\n');
        let start = source.text.len() - rest.len();
        let mut lines = rest.lines();
        let line = lines.next().unwrap_or("");

        let mut cells: Vec<_> = record.iter().map(tidy).collect();
        if let Some(first) = cells.iter_mut().find(|cell| !cell.is_empty()) {
            *first = without_bullet(first).to_owned();
        }
        let is_note = NOTES.iter().any(|mark| cells[0].starts_with(mark));
        if is_note || !cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) {
            continue;
        }
        rows.push(Row {
            cells,
            is_unclosed: record.iter().any(|cell| cell.contains('\n'))
                && (has_odd_quote || record.len() == 1),
            is_set_off: lines.next().is_some_and(|next| next.trim().is_empty()),
            has_spaced_comma: separator == b',' && line.contains(", "),
            location: source.at(start..start + line.len()),
        });
    }
    rows
}
