//! A document whose entries have bullets or numbers. The lines without are headings or remarks.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::lines::line;
use super::part::{MIN_ENTRIES, Part, is_short, reads_like_remark, runs};
use super::style::Style;
use crate::puzzles::words::file::layouts::{names_a_list, names_series};
use crate::read::list::{Case, Meaning, count_words, has_letters};
use crate::read::sheet::{Row, Sheet, most, unnumbered};
use crate::spec_format::SpecFormat;

const MAX_HEADING_WORDS: usize = 10;

/// Sorts a document in which most entries have a bullet or a number.
pub fn among_items(sheet: &Sheet, format: SpecFormat) -> Option<Vec<Part>> {
    let rows = &sheet.rows[..];
    let items: Vec<_> = rows.iter().filter(|row| row.is_item).collect();
    let may_be_entry =
        |row: &&Row| !row.is_item && !line(row).is_some_and(|text| reads_like_remark(&text));
    if items.len() < MIN_ENTRIES || items.len() <= rows.iter().filter(may_be_entry).count() {
        return None;
    }
    let words: Vec<_> = items.iter().filter_map(|row| row.filled().last()).collect();
    let case = Case::usual(&Vec::from_iter(words.iter().map(|word| word.as_str())));
    let are_short = 4 * items.iter().filter(|row| is_short(row)).count() > 3 * items.len();

    let style = Style::of(&items, format);
    // One line among the items parts no lists. Format 1 keeps it if it may be a word.
    let breaks = rows.windows(2).filter(|pair| !pair[0].is_item && pair[1].is_item).count();
    let takes_strays = style.has_clues || (breaks == 1 && format == SpecFormat::FIRST);
    let skipped: HashSet<_> = sheet.skipped.iter().map(|row| row.number).collect();
    let is_entry = |index: usize| {
        belongs_to_list(rows, index, case)
            || (fills_gap(rows, index, &style) && !is_beside_skipped(rows, index, &skipped))
            || (takes_strays && is_stray_entry(rows, index, &style))
    };

    let last_item = rows.iter().rposition(|row| row.is_item);
    let mut parts = vec![Part::Entry; rows.len()];
    let mut headings = Vec::new();
    for run in runs(rows, |above, below| above.is_item != below.is_item) {
        if !rows[run.start].is_item {
            for index in run.clone().filter(|&index| !is_entry(index)) {
                parts[index] = Part::Remark;
            }
            headings.push((run.end, heading_among(rows, run, &parts)));
        } else if are_short
            && run.len() > 1
            && Some(run.end - 1) == last_item
            && !rows[run.clone()].iter().any(is_short)
        {
            // Such as the tips with which a chatbot ends.
            headings.pop_if(|(end, _)| *end == run.start);
            parts[run].fill(Part::Remark);
        }
    }
    let headings: Vec<_> = headings.into_iter().filter_map(|(_, row)| row).collect();
    mark_headings(rows, &headings, &mut parts);
    Some(parts)
}

/// Whether a row without a mark is a table's heading, or an entry whose mark was forgotten.
fn belongs_to_list(rows: &[Row], index: usize, case: Case) -> bool {
    let (row, next) = (&rows[index], rows.get(index + 1));
    let is_apart = index > 0 && rows[index - 1].is_set_off;
    let Some(text) = line(row) else {
        let is_filled_in = row.filled().any(|cell| cell.contains(':'));
        return !(row.is_set_off && is_filled_in && (index == 0 || is_apart));
    };
    let next_item = next.filter(|next| next.is_item);
    let is_direction = Meaning::Direction.fits(&text) && Case::of(&text).is_capital();
    let is_name = names_series(&text) || (is_direction && next_item.is_some());
    let may_be_entry =
        is_short(row) && !is_name && !text.contains(':') && !reads_like_remark(&text);
    let is_alike = Case::of(&text) == case && !next_item.is_some_and(is_first_item);
    let is_double_spaced = index > 1 && rows[index - 2].is_item && rows[index - 2].is_set_off;
    let follows_item = index > 0 && rows[index - 1].is_item;
    let is_in_place = match (index == 0, is_apart) {
        (true, _) => is_alike && !row.is_set_off,
        (false, false) => is_alike || (follows_item && next_item.is_none()),
        (false, true) => follows_item && next.is_none() && (is_alike || is_double_spaced),
    };
    Meaning::Word.fits(&text) || (may_be_entry && is_in_place)
}

/// Whether a row without a number stands where the numbers of the items skip one.
fn fills_gap(rows: &[Row], index: usize, style: &Style<'_>) -> bool {
    let (row, below) = (&rows[index], rows.get(index + 1).and_then(number_of));
    let is_skipped = match index.checked_sub(1).and_then(|above| number_of(&rows[above])) {
        Some(above) => below.and_then(|below| below.checked_sub(above)) == Some(2),
        None => below == Some(2) && style.fits(row),
    };
    // An old crossword skips numbers anyway.
    is_skipped && !names_a_list(row.cell(0)) && !Meaning::Direction.fits(row.cell(0))
}

/// An item that the spec skips leaves a gap in the numbers too.
fn is_beside_skipped(rows: &[Row], index: usize, skipped: &HashSet<usize>) -> bool {
    let above = index.checked_sub(1).map_or(0, |above| rows[above].number);
    let below = rows.get(index + 1).map_or(0, |below| below.number);
    (above..below).any(|number| skipped.contains(&number))
}

/// Whether a row without a mark is written and spaced like the items around it.
fn is_stray_entry(rows: &[Row], index: usize, style: &Style<'_>) -> bool {
    let row = &rows[index];
    let Some(above) = index.checked_sub(1).map(|above| &rows[above]) else { return false };
    // A heading has a capital, and an empty line above it.
    let may_head = above.is_set_off && !row.is_set_off && Case::of(row.cell(0)).is_capital();
    let is_in_place = match rows.get(index + 1) {
        Some(below) => below.is_item && !is_first_item(below) && !may_head,
        None => !above.is_set_off && !style.has_colons(),
    };
    above.is_item && is_in_place && style.fits(row)
}

/// Returns 2 for an item that begins with "2." or "b)".
fn number_of(row: &Row) -> Option<usize> {
    let label = row.filled().next().filter(|_| row.is_item)?.split(['.', ')']).next()?;
    match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        _ => label.parse().ok(),
    }
}

fn is_first_item(row: &Row) -> bool {
    number_of(row) == Some(1)
}

/// Where numbers have a column of their own, moves an entry without one into the column of words.
pub fn indent_unnumbered(rows: &mut [Row], parts: &[Part]) {
    let has_number =
        |row: &Row| row.is_item && row.is_wide() && !has_letters(unnumbered(row.cell(0)));
    if !most(rows, has_number) {
        return;
    }
    for index in 1..rows.len() {
        let row = &rows[index];
        let is_word =
            row.lone_cell() == Some(row.cell(0)) && !row.is_item && !names_a_list(row.cell(0));
        let follows_word = has_number(&rows[index - 1]) || rows[index - 1].cell(0).is_empty();
        if parts[index] == Part::Entry && is_word && follows_word {
            rows[index] = row.with_cells(&["", row.cell(0)]);
        }
    }
}

/// Picks the heading of the items that follow some lines. It is in the last paragraph of those.
fn heading_among(rows: &[Row], run: Range<usize>, parts: &[Part]) -> Option<usize> {
    rows.get(run.end)?;
    let end = run.clone().rfind(|&index| parts[index] == Part::Remark)? + 1;
    let start = (run.start..end - 1).rfind(|&index| rows[index].is_set_off);
    let text = |index: usize| line(&rows[index]).unwrap_or_default();
    let may_head = |index: &usize| {
        let text = text(*index);
        let is_capital = !matches!(Case::of(&text), Case::Lower | Case::NoLetters);
        // A sentence right under an item says more about that item.
        let above = index.checked_sub(1).map(|above| &rows[above]);
        let goes_on = text.ends_with('.')
            && reads_like_remark(&text)
            && above.is_some_and(|row| row.is_item && !row.is_set_off);
        parts[*index] == Part::Remark
            && !goes_on
            && (is_capital || names_series(&text))
            && count_words(&text) <= MAX_HEADING_WORDS
    };
    let found: Vec<_> =
        (start.map_or(run.start, |index| index + 1)..end).filter(may_head).collect();
    let series = found.iter().rfind(|&&index| names_series(&text(index)));
    let plain = found.iter().rfind(|&&index| !reads_like_remark(&text(index)));
    series.or(plain).or(found.last()).copied()
}

/// One heading is only a title. Under a heading, a line that comes again names a group.
fn mark_headings(rows: &[Row], headings: &[usize], parts: &mut [Part]) {
    if headings.len() < 2 {
        return;
    }
    // The letters of an index, and the two halves of an old crossword, part no lists.
    let is_divider = |&index: &usize| {
        let text = rows[index].lone_cell().unwrap_or("");
        let is_initial = text.len() == 1
            && rows[index + 1].filled().any(|cell| cell.to_uppercase().starts_with(text));
        is_initial || Meaning::Direction.fits(text)
    };
    if headings.iter().all(is_divider) {
        return;
    }
    let mut counts = HashMap::new();
    for (row, _) in rows.iter().zip(&*parts).filter(|(_, part)| **part == Part::Remark) {
        *counts.entry(row.lone_cell()).or_insert(0) += 1;
    }
    for &index in headings {
        parts[index] = Part::Heading;
        let below = rows[index + 1].lone_cell().filter(|text| !reads_like_remark(text));
        if parts[index + 1] == Part::Remark && below.is_some() && counts[&below] > 1 {
            parts[index + 1] = Part::Heading;
        }
    }
}
