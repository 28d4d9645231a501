//! A document without bullets or numbers. Its remarks stand apart, before or after its lists.

use std::ops::Range;

use super::lines::{ends_in_comma, line};
use super::part::{MIN_ENTRIES, Part, is_short, reads_like_remark, runs};
use super::style::Style;
use crate::puzzles::words::file::layouts::names_series;
use crate::read::list::{Case, count_words};
use crate::read::sheet::{Row, joint, most};
use crate::spec_format::SpecFormat;

/// A last line of this many words is a remark, under a list of short entries.
const MIN_CLOSING_WORDS: usize = 4;
/// A paragraph of remarks has at most this many lines, and so many may open a document.
const MAX_PARAGRAPH_ROWS: usize = 5;
const MAX_OPENING_PARAGRAPHS: usize = 5;

/// What the longest paragraph is like, which is taken for a list.
struct MainList<'a> {
    style: Style<'a>,
    /// The most cells in any of its rows.
    width: usize,
    has_short_entries: bool,
    has_commas: bool,
}

impl<'a> MainList<'a> {
    fn of(rows: &'a [Row], format: SpecFormat) -> Self {
        let widths = rows.iter().filter(|row| line(row).is_none()).map(|row| row.filled().count());
        let has_commas = rows.iter().any(|row| row.is_wide() || ends_in_comma(row));
        let style = Style::of(&Vec::from_iter(rows), format);
        let mut list =
            Self { style, width: widths.max().unwrap_or(1), has_short_entries: false, has_commas };
        let is_plain = |row: &Row| is_short(row) || list.is_remark(row) || heads_list(row);
        list.has_short_entries = rows.iter().all(|row| !row.is_item && is_plain(row));
        list
    }

    fn is_narrower(&self, row: &Row) -> bool {
        line(row).is_some() || 2 * row.filled().count() <= self.width
    }

    fn is_remark(&self, row: &Row) -> bool {
        match line(row) {
            // "Happy New Year!" may be on a list of phrases.
            Some(text) if self.width == 1 && is_short(row) && text.ends_with(['!', '?']) => false,
            Some(text) => reads_like_remark(&text) || (text.ends_with(':') && row.is_set_off),
            None => row.filled().any(|cell| cell.contains(':')) && self.is_narrower(row),
        }
    }

    fn are_remarks(&self, paragraph: &[Row]) -> bool {
        let remarks =
            paragraph.iter().filter(|row| self.is_remark(row) && !self.style.fits(row)).count();
        let has_entry = self.style.has_clues && paragraph.iter().any(|row| self.style.fits(row));
        paragraph.len() <= MAX_PARAGRAPH_ROWS
            && !has_entry
            && paragraph.iter().all(|row| self.is_narrower(row))
            && 2 * remarks >= paragraph.len()
    }

    /// Whether a paragraph is like "Kind regards," with a name under it.
    fn is_signature(&self, paragraph: &[Row]) -> bool {
        let [greeting, _] = paragraph else { return false };
        let is_phrase = |text: &str| Case::of(text).is_capital() && text.matches(',').count() == 1;
        !self.has_commas && ends_in_comma(greeting) && greeting.lone_cell().is_some_and(is_phrase)
    }

    /// A line on its own at the end needs no punctuation to be a remark.
    fn is_closing(&self, paragraph: &[Row]) -> bool {
        let [row] = paragraph else { return self.are_remarks(paragraph) };
        let is_long = line(row).is_some_and(|text| count_words(&text) >= MIN_CLOSING_WORDS);
        let stands_out = self.has_short_entries && (is_long || row.is_item);
        let is_apart = self.is_narrower(row) && (stands_out || row.cell(0).ends_with(':'));
        (self.is_remark(row) || is_apart) && (row.is_item || !self.style.fits(row))
    }
}

pub fn around_paragraphs(rows: &[Row], format: SpecFormat) -> Vec<Part> {
    let mut parts = vec![Part::Entry; rows.len()];
    let paragraphs = runs(rows, |above, _| above.is_set_off);
    let Some(main) = paragraphs.iter().rev().max_by_key(|run| run.len()) else { return parts };
    let list = MainList::of(&rows[main.clone()], format);
    if main.len() < MIN_ENTRIES || most(&rows[main.clone()], |row| list.is_remark(row)) {
        return parts;
    }

    // Short paragraphs above an opening remark are titles.
    for run in paragraphs.iter().take(MAX_OPENING_PARAGRAPHS).take_while(|run| *run != main) {
        if list.are_remarks(&rows[run.clone()]) {
            parts[..run.end].fill(Part::Remark);
        } else if run.len() >= MIN_ENTRIES {
            break;
        }
    }
    if let Some(above) = main.start.checked_sub(1).filter(|&index| heads_list(&rows[index])) {
        parts[above] = Part::Entry;
    }
    for run in paragraphs.iter().rev().take_while(|run| *run != main) {
        // Format 1 keeps a signature, since it may be two words with a stray comma.
        let is_signature = format > SpecFormat::FIRST && list.is_signature(&rows[run.clone()]);
        if !is_signature && !list.is_closing(&rows[run.clone()]) {
            break;
        }
        parts[run.clone()].fill(Part::Remark);
    }
    mark_dates(rows, &paragraphs, &mut parts);
    parts
}

fn heads_list(row: &Row) -> bool {
    let text = row.lone_cell().unwrap_or("");
    names_series(text) || text.starts_with('#') || (text.ends_with(':') && is_short(row))
}

/// Finds a line such as "Test: Friday" between a list's name and its bare words.
fn mark_dates(rows: &[Row], paragraphs: &[Range<usize>], parts: &mut [Part]) {
    let has_joint = |row: &Row| row.lone_cell().is_none_or(|text| joint(text).is_some());
    for run in paragraphs {
        if let [name, label, words @ ..] = &rows[run.clone()]
            && heads_list(name)
            && label.lone_cell().is_some_and(|text| text.contains(": "))
            && words.len() >= MIN_ENTRIES
            && !words.iter().any(has_joint)
        {
            parts[run.start + 1] = Part::Remark;
        }
    }
}
