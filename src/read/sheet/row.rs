//! One row of cells.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Location;

/// Word pastes its bullets as characters of private use.
const BULLETS: &str = "•◦▪▫‣⁃·∙●○■□☐☑✓✔➢►\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";
/// These are bullets only before a space.
const DASHES: [&str; 6] = ["- ", "– ", "— ", "* ", "+ ", "> "];

/// Text from a PDF has one character for each of these, which would take one cell of a grid.
const LIGATURES: [(char, &str); 5] =
    [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl")];

#[derive(Clone)]
pub struct Row {
    /// Its line in a text file, or its row in a workbook, counted from 1.
    pub number: usize,
    /// What sorts it into the order of reading, where tables stand side by side.
    pub place: (usize, usize, usize),
    pub cells: Vec<String>,
    pub location: Location,
    /// Whether a quote swallowed the lines after it.
    pub is_unclosed: bool,
    /// Whether an empty line follows.
    pub is_set_off: bool,
    /// Whether it is split at commas that have a space after them, as in a sentence.
    pub has_spaced_comma: bool,
    pub is_hidden: bool,
    /// Whether it begins with a bullet or a number.
    pub is_item: bool,
    /// Whether it is known to head the rows under it.
    pub is_heading: bool,
    /// The text of each cell that is merged with one above it, by its column.
    pub merged: Vec<(usize, String)>,
    /// The untidied text of each cell that has several lines, by its column.
    with_lines: Vec<(usize, String)>,
    /// The line, if it was split at a mark that a sentence may hold as well.
    pub(super) typed: Option<TypedLine>,
}

#[derive(Clone)]
pub(super) struct TypedLine {
    pub text: String,
    /// Where each cell stands in the text.
    pub spans: Vec<Range<usize>>,
}

impl Row {
    pub fn new<T: AsRef<str>>(number: usize, texts: &[T], location: Location) -> Self {
        let mut cells: Vec<_> = texts.iter().map(|text| shown(text.as_ref())).collect();
        let mut filled = cells.iter_mut().filter(|cell| !cell.is_empty());
        let mut is_item = false;
        if let Some(first) = filled.next() {
            let is_number = first.parse::<u32>().is_ok() && filled.next().is_some();
            is_item = is_number || has_label(first) || without_bullet(first) != first;
            *first = without_bullet(first).to_owned();
        }
        let mut with_lines = Vec::new();
        for (column, text) in texts.iter().enumerate() {
            if text.as_ref().trim().contains('\n') {
                with_lines.push((column, text.as_ref().to_owned()));
            }
        }
        Self {
            number,
            place: (number, 0, number),
            cells,
            location,
            is_unclosed: false,
            is_set_off: false,
            has_spaced_comma: false,
            is_hidden: false,
            is_item,
            is_heading: false,
            merged: Vec::new(),
            with_lines,
            typed: None,
        }
    }

    /// Returns a row in the same place, with one cell.
    pub fn with_text(&self, text: &str) -> Self {
        self.with_cells(&[text])
    }

    pub fn with_cells(&self, texts: &[&str]) -> Self {
        let new = Self::new(self.number, texts, self.location.clone());
        Self {
            place: self.place,
            is_set_off: self.is_set_off,
            is_item: self.is_item,
            is_hidden: self.is_hidden,
            ..new
        }
    }

    /// Whether the whole line is bold in Markdown.
    pub fn is_bold(&self) -> bool {
        let inner =
            |text: &str| Some(!text.trim().strip_prefix("**")?.strip_suffix("**")?.contains('*'));
        self.typed.as_ref().and_then(|typed| inner(&typed.text)).unwrap_or(false)
    }

    pub fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    /// Returns what a cell shows, which for a merged cell is the text of its first row.
    pub fn shown(&self, column: impl Into<Option<usize>>) -> &str {
        let column = column.into();
        let merged = self.merged.iter().find(|(merged, _)| Some(*merged) == column);
        merged.map_or(self.cell(column), |(_, text)| text)
    }

    /// Returns a cell's text with its line breaks.
    pub fn with_lines(&self, column: usize) -> &str {
        let found = self.with_lines.binary_search_by_key(&column, |(column, _)| *column);
        found.map_or(self.cell(column), |index| &self.with_lines[index].1)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Returns the text of the only cell that holds any.
    pub fn lone_cell(&self) -> Option<&str> {
        let mut filled = self.filled();
        let first = filled.next()?;
        filled.next().is_none().then_some(first)
    }

    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// Whether it was split at a mark, such as a comma, that may be part of a cell's text.
    pub fn is_typed(&self) -> bool {
        self.typed.is_some()
    }

    /// Returns the line as it was typed, from a cell to its end. Returns `None` if that cell is the
    /// last, or if quotes, a tab or a workbook say where it ends.
    pub fn rest(&self, column: usize) -> Option<String> {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty())?;
        let rest = self.typed_text(column, last).filter(|_| column < last)?;
        Some(without_bullet(&shown(rest)).to_owned())
    }

    /// Returns the whole row as it was typed, with its wide gaps. Returns `None` if quotes, tabs or a
    /// workbook part its cells.
    pub fn as_typed(&self) -> Option<String> {
        let first = self.cells.iter().position(|cell| !cell.is_empty())?;
        let last = self.cells.iter().rposition(|cell| !cell.is_empty())?;
        let Some(typed) = self.typed_text(first, last).map(str::trim) else {
            return self.lone_cell().map(str::to_owned);
        };
        let text = if typed.contains(['*', '\n']) { &shown(typed) } else { typed };
        Some(without_bullet(text).to_owned())
    }

    fn typed_text(&self, first: usize, last: usize) -> Option<&str> {
        let TypedLine { text, spans } = self.typed.as_ref()?;
        let span = spans.get(first)?;
        if unquoted(&text[span.clone()]).is_some() {
            return None;
        }
        text.get(span.start..spans.get(last)?.end)
    }

    /// Splits the text from `column` onwards anew, into the parts that `parts_of` finds.
    pub fn split_again(&self, column: usize, parts_of: impl Fn(&str) -> Vec<Range<usize>>) -> Self {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
        if column > last {
            return self.clone();
        }
        let (text, after) = match self.typed_text(column, last) {
            Some(typed) => (typed, &[][..]),
            None => (self.cell(column), &self.cells[column + 1..=last]),
        };
        let plain = text.contains("**").then(|| shown(text));
        let text = without_bullet(plain.as_deref().unwrap_or(text).trim());
        let parts = parts_of(text);
        let mut texts: Vec<_> = self.cells[..column].iter().map(String::as_str).collect();
        texts.extend(parts.iter().map(|part| &text[part.clone()]));
        texts.extend(after.iter().map(String::as_str));

        let spans = [vec![0..0; column], parts].concat();
        let new = Self::new(self.number, &texts, self.location.clone());
        Self {
            is_item: self.is_item || new.is_item,
            typed: after.is_empty().then(|| TypedLine { text: text.to_owned(), spans }),
            is_unclosed: self.is_unclosed,
            is_set_off: self.is_set_off,
            is_hidden: self.is_hidden,
            is_heading: self.is_heading,
            place: self.place,
            ..new
        }
    }

    /// Moves its only cell to the first column.
    pub(super) fn close_up(&mut self) {
        let Some(column) = self.cells.iter().position(|cell| !cell.is_empty()) else { return };
        self.cells.retain(|cell| !cell.is_empty());
        for (with_lines, _) in &mut self.with_lines {
            *with_lines = 0;
        }
        if let Some(typed) = &mut self.typed {
            typed.spans = vec![typed.spans[column].clone()];
        }
    }
}

/// Returns the text of a field that is wholly in quotes. In any other field, quotes are text.
pub(super) fn unquoted(field: &str) -> Option<String> {
    let inner = field.trim().strip_prefix('"')?.strip_suffix('"')?;
    let has_lone_quote = inner.replace("\"\"", "").contains('"');
    (!has_lone_quote).then(|| inner.replace("\"\"", "\""))
}

/// Strips the "12." or "b)" from an item of a numbered or lettered list.
pub fn unnumbered(item: &str) -> &str {
    let Some((label, rest)) = item.split_once(['.', ')']) else { return item };
    let is_number = !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = matches!(label.as_bytes(), [b'a'..=b'z']) && item[1..].starts_with(')');
    let is_decimal = rest.starts_with(|next: char| next.is_ascii_digit());
    if (is_number && !is_decimal) || is_letter { rest.trim() } else { item }
}

pub fn has_label(item: &str) -> bool {
    unnumbered(item).len() < item.len()
}

/// Returns a cell's text with single spaces, and with accents in their composed form.
pub fn tidy(cell: &str) -> String {
    let words = cell.split(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ").nfc().collect()
}

/// Returns a cell's text without the asterisks that make it bold or italic in Markdown.
fn shown(cell: &str) -> String {
    let mut text = tidy(cell);
    for (ligature, letters) in LIGATURES {
        if text.contains(ligature) {
            text = text.replace(ligature, letters);
        }
    }
    for mark in ["**", "*"] {
        let Some((before, rest)) = text.split_once(mark) else { continue };
        let Some((inner, after)) = rest.split_once(mark) else { continue };
        let opens = before.is_empty() || before.ends_with(' ');
        let closes = !after.starts_with(char::is_alphanumeric);
        if opens && closes && inner.contains(char::is_alphanumeric) && inner.trim() == inner {
            text = [before, inner, after].concat();
        }
    }
    text
}

fn without_bullet(cell: &str) -> &str {
    let cell = cell.trim_start_matches(|letter| BULLETS.contains(letter)).trim_start();
    DASHES.iter().find_map(|dash| cell.strip_prefix(dash)).unwrap_or(cell)
}

/// Returns whether more than half of the items pass a test.
pub fn most<T>(items: &[T], passes: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| passes(item)).count() > items.len()
}
