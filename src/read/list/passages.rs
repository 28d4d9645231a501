//! A file with a sentence or a few on each row, such as notes or quotations.

use super::{Content, ListInput, Meaning, heads_source, is_heading};
use crate::diagnostic::{Diagnostic, some_of};
use crate::read::sheet::{MAX_NAMED, Row, Sheet, sentences, unnumbered};
use crate::read::{Field, Table};

/// A first row whose cells all have at most this many words may hold headings.
const MAX_HEADING_WORDS: usize = 2;
/// A row with a longer cell holds no headings, whatever its other cells say.
const MAX_WORDS_BESIDE_HEADING: usize = 6;

pub struct Passages<'a> {
    pub input: ListInput<'a>,
    pub sheet: Sheet,
    /// The number of rows at the top that are a title or headings.
    heading_rows: usize,
}

impl<'a> Passages<'a> {
    /// `names_heading` means that the spec names a column by its heading, so there must be one.
    pub fn open(
        file: Field<'a>,
        table: &Table<'a>,
        content: &'static Content,
        names_heading: bool,
    ) -> Option<Self> {
        let (input, mut sheet) = ListInput::open(file, table, content)?;
        input.settle_hidden_rows(&mut sheet);
        for (omission, sentence) in sentences(&sheet.omissions, "row") {
            if let Some(warning) = omission.warning(&sentence) {
                input.report(warning);
            }
        }
        let heading_rows = match input.header {
            Some(has_header) => usize::from(has_header),
            None => count_heading_rows(&sheet.rows).max(usize::from(names_heading)),
        };
        let passages = Self { heading_rows: heading_rows.min(sheet.rows.len()), input, sheet };
        if passages.input.header.is_none() && !names_heading {
            passages.warn_of_title();
        }
        Some(passages)
    }

    pub fn headings(&self) -> Option<&Row> {
        self.sheet.rows[..self.heading_rows].last()
    }

    pub fn rows(&self) -> &[Row] {
        &self.sheet.rows[self.heading_rows..]
    }

    /// Whether the file is lines of text, whose commas belong to the sentences.
    pub fn is_prose(&self) -> bool {
        let Self { input, sheet, .. } = self;
        input.separator.is_none()
            && sheet.name.is_none()
            && !self.headings().is_some_and(Row::is_wide)
            && !sheet.source.text.contains('\t')
            && (sheet.source.name.to_lowercase().ends_with(".txt")
                || sheet.rows.iter().any(|row| row.has_spaced_comma))
    }

    /// Whether a column only numbers the rows, from 1 upwards.
    pub fn counts_rows(&self, column: usize) -> bool {
        let number = |row: &Row| row.cell(column).trim_end_matches('.').parse::<usize>().ok();
        let numbers: Option<Vec<_>> =
            self.rows().iter().filter(|row| row.is_wide()).map(number).collect();
        numbers.is_some_and(|numbers| numbers.first() == Some(&1) && numbers.is_sorted())
    }

    /// Whether a column holds anything but the rows' numbers.
    pub fn has_text_in(&self, column: usize) -> bool {
        self.rows().iter().any(|row| !row.cell(column).is_empty()) && !self.counts_rows(column)
    }

    /// Finds the column that a field gives by its number or its heading.
    pub fn find_column(&self, field: Field<'_>) -> Option<usize> {
        if !field.raw().is_str() {
            return field.whole().map(|number| number as usize - 1);
        }
        let name = field.text()?;
        let cells = self.headings().map_or(&[][..], |row| &row.cells);
        let found = cells.iter().position(|cell| cell.to_lowercase() == name.to_lowercase());
        if found.is_none() {
            let help = format!("the headings are: {}", some_of(cells, MAX_NAMED));
            field.fail("unknown-value", format!("there is no column \"{name}\""), help);
        }
        found
    }

    fn warn_of_title(&self) {
        if let [row] = &self.sheet.rows[..self.heading_rows]
            && !row.filled().any(|cell| is_column_heading(cell))
        {
            let cause = "this row was read as a heading, and is not printed";
            let help = "say whether it is one, with header = true or false";
            self.input
                .report(Diagnostic::warning("row-skipped", cause).advise(help).at(&row.location));
        }
    }
}

/// Returns a row of prose as it was typed, without its number.
pub fn whole_line(row: &Row, joint: &str) -> String {
    let cells = || {
        (0..row.cells.len()).map(|column| row.with_lines(column)).filter(|cell| !cell.is_empty())
    };
    unnumbered(&row.rest(0).unwrap_or_else(|| Vec::from_iter(cells()).join(joint))).to_owned()
}

fn is_column_heading(cell: &str) -> bool {
    Meaning::Note.fits(cell) || is_heading(cell) || heads_source(cell)
}

/// Counts the rows at the top that are a title or headings: short ones, above longer passages.
fn count_heading_rows(rows: &[Row]) -> usize {
    let words = |cell: &String| cell.split(' ').count();
    let is_sentence = |cell: &String| cell.ends_with(['.', '!']) && words(cell) > 1;
    let has_headings = |row: &Row| {
        row.filled().any(|cell| is_column_heading(cell))
            && row
                .filled()
                .all(|cell| words(cell) <= MAX_WORDS_BESIDE_HEADING && !is_sentence(cell))
    };
    if let Some(index) = rows.iter().take(3).rposition(has_headings) {
        return index + 1;
    }
    let is_label = |cell: &String| words(cell) <= MAX_HEADING_WORDS && !cell.ends_with(['.', '!']);
    // "Measure twice, cut once" is a saying, though both its halves are short.
    let is_saying = |row: &Row| row.has_spaced_comma && row.filled().any(|cell| words(cell) > 1);
    let is_short = |row: &&Row| row.filled().all(is_label) && !is_saying(row);
    let short = rows.iter().take_while(is_short).count();
    usize::from(short == 1 && rows.len() > 1)
}
