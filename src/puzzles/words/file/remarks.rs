//! Tells a list from the document around it, such as a letter home or a chatbot's reply.
//!
//! Only the document's own marks count: which lines have bullets or numbers, and where it has blank
//! lines. A line is never left out for its wording alone.

use std::collections::HashMap;
use std::ops::Range;

use super::layouts::names_series;
use super::lines::{ListLine, join_broken_clues, line, split_off_answers};
use crate::read::list::{Case, Meaning, count_words, is_heading};
use crate::read::sheet::{Omission, Reason, Row, Sheet, TITLES, joint, most};

const MIN_ITEMS: usize = 3;
/// An entry of a list mostly has at most this many words.
const MAX_ENTRY_WORDS: usize = 3;
const MAX_HEADING_WORDS: usize = 10;
/// A last line of this many words is a remark, under a list of short entries.
const MIN_CLOSING_WORDS: usize = 4;
/// A paragraph before or after a list has at most this many lines.
const MAX_PARAGRAPH_ROWS: usize = 5;

const REMARK: Reason = Reason::warning(
    "these lines were taken for titles or remarks, and left out",
    "if one belongs to a list, write it like the others there; if not, you can delete it",
);

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Entry,
    Heading,
    Remark,
}

/// Leaves out the remarks, and marks the rows that head lists.
pub fn set_aside(sheet: &mut Sheet) {
    join_broken_clues(&mut sheet.rows);
    split_off_answers(&mut sheet.rows);
    let mut parts = if let Some(parts) = among_lines_of_lists(&mut sheet.rows) {
        parts
    } else if let Some(parts) = among_items(&sheet.rows) {
        parts
    } else {
        around_paragraphs(&sheet.rows)
    };
    mark_footnote(sheet, &mut parts);
    mark_notes(&sheet.rows, &mut parts);
    mark_labelled_rows(&sheet.rows, &mut parts);
    let first = parts.iter().position(|part| *part == Part::Entry).map(|index| &sheet.rows[index]);
    let has_header =
        first.is_some_and(|row| row.is_wide() && row.filled().any(|cell| is_heading(cell)));
    for (mut row, part) in std::mem::take(&mut sheet.rows).into_iter().zip(parts) {
        if part == Part::Remark {
            let reason = if has_header && sheet.rows.is_empty() { TITLES } else { REMARK };
            sheet.omissions.push(Omission::of_row(&row, sheet.text_of(&row), reason));
        } else {
            row.is_heading = part == Part::Heading;
            sheet.rows.push(row);
        }
    }
}

/// Whether a text is punctuated as a sentence, or as a label with its value.
pub fn reads_like_remark(text: &str) -> bool {
    let is_sentence = count_words(text) > 2 && text.ends_with(['.', '!', '?', ',', ':']);
    is_sentence || text.contains(": ") || (text.starts_with('(') && text.ends_with(')'))
}

fn is_short(row: &Row) -> bool {
    row.filled().all(|cell| count_words(cell) <= MAX_ENTRY_WORDS)
}

/// Splits rows into runs. `parts` says whether a new run begins between two rows.
fn runs(rows: &[Row], parts: impl Fn(&Row, &Row) -> bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let range = |run: &[Row]| {
        start += run.len();
        start - run.len()..start
    };
    rows.chunk_by(|above, below| !parts(above, below)).map(range).collect()
}

/// Sorts a document in which most entries have a bullet or a number.
fn among_items(rows: &[Row]) -> Option<Vec<Part>> {
    let items: Vec<_> = rows.iter().filter(|row| row.is_item).collect();
    let may_be_entry =
        |row: &&Row| !row.is_item && !line(row).is_some_and(|text| reads_like_remark(&text));
    if items.len() < MIN_ITEMS || items.len() <= rows.iter().filter(may_be_entry).count() {
        return None;
    }
    let words: Vec<_> = items.iter().filter_map(|row| row.filled().last()).collect();
    let case = Case::usual(&Vec::from_iter(words.iter().map(|word| word.as_str())));
    let are_short = 4 * items.iter().filter(|row| is_short(row)).count() > 3 * items.len();

    let mut parts = vec![Part::Entry; rows.len()];
    let mut headings = Vec::new();
    for run in runs(rows, |above, below| above.is_item != below.is_item) {
        if !rows[run.start].is_item {
            for index in run.clone().filter(|&index| !belongs_to_list(rows, index, case)) {
                parts[index] = Part::Remark;
            }
            headings.push((run.end, heading_among(rows, run, &parts)));
        } else if are_short && run.len() > 1 && !rows[run.clone()].iter().any(is_short) {
            // Such as the tips with which a chatbot ends.
            headings.pop_if(|(end, _)| *end == run.start);
            parts[run].fill(Part::Remark);
        }
    }
    mark_headings(
        rows,
        &Vec::from_iter(headings.into_iter().filter_map(|(_, row)| row)),
        &mut parts,
    );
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
    let may_be_entry = is_short(row)
        && !text.contains(':')
        && !reads_like_remark(&text)
        && !names_series(&text)
        && !(Meaning::Direction.fits(&text) && next_item.is_some() && Case::of(&text).is_capital());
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

fn is_first_item(row: &Row) -> bool {
    let label = row.filled().next().and_then(|cell| cell.split(['.', ')']).next());
    matches!(label, Some("1" | "a"))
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
        parts[*index] == Part::Remark && is_capital && count_words(&text) <= MAX_HEADING_WORDS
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

/// Sorts a document whose lists each take one line, with their names before them or above them. Each
/// name gets a row of its own.
fn among_lines_of_lists(rows: &mut Vec<Row>) -> Option<Vec<Part>> {
    let lists = ListLine::in_each(rows)?;
    let mut parts = Vec::new();
    for (index, row) in std::mem::take(rows).into_iter().enumerate() {
        if let Some(list) = &lists[index] {
            let (name, list) = list.rows(&row);
            parts.extend(name.iter().map(|_| Part::Heading).chain([Part::Entry]));
            rows.extend(name.into_iter().chain([list]));
        } else {
            let heads_list = matches!(lists.get(index + 1), Some(Some(list)) if !list.has_name());
            parts.push(if heads_list { Part::Heading } else { Part::Remark });
            rows.push(row);
        }
    }
    Some(parts)
}

/// Returns the text of a line such as "Fun fact: Cows sleep lying down." One that begins with "Note"
/// is for the teacher.
pub fn note_in(text: &str) -> Option<&str> {
    let (label, note) = text.split_once([':', '?'])?;
    let is_note = Meaning::Note.fits(label) && !label.eq_ignore_ascii_case("note");
    Some(note.trim()).filter(|note| is_note && note.contains(' '))
}

/// Finds a last line such as "* a harder word", under words that are marked so.
fn mark_footnote(sheet: &Sheet, parts: &mut [Part]) {
    let begins_with_star = |row: &Row| sheet.source.text[row.location.start()..].starts_with('*');
    if let [entries @ .., last] = &sheet.rows[..]
        && begins_with_star(last)
        && !entries.iter().any(begins_with_star)
        && entries.iter().flat_map(Row::filled).any(|cell| cell.ends_with('*'))
    {
        parts[entries.len()] = Part::Remark;
    }
}

/// If several paragraphs have a note, each is a list that begins with its name.
fn mark_notes(rows: &[Row], parts: &mut [Part]) {
    let is_note = |index: &usize| line(&rows[*index]).is_some_and(|text| note_in(&text).is_some());
    let paragraphs = runs(rows, |above, _| above.is_set_off);
    if paragraphs.iter().filter(|run| (*run).clone().any(|index| is_note(&index))).count() < 2 {
        return;
    }
    for run in paragraphs {
        for index in run.clone().filter(is_note) {
            parts[index] = Part::Heading;
            if !rows[run.start].is_item && line(&rows[run.start]).is_some() {
                parts[run.start] = Part::Heading;
            }
        }
    }
}

/// Finds rows such as "Test: 9 May, Test: 16 May" under the headings of columns.
fn mark_labelled_rows(rows: &[Row], parts: &mut [Part]) {
    for (row, part) in rows.iter().zip(parts).filter(|(row, _)| row.is_wide()) {
        let mut labels = row.filled().map(|cell| cell.split_once(": ").map(|(label, _)| label));
        let first = labels.next().flatten().filter(|label| !Meaning::Note.fits(label));
        if first.is_some() && labels.all(|label| label == first) {
            *part = Part::Remark;
        }
    }
}

/// Sorts a document without marks, by the paragraphs that stand before and after its list.
fn around_paragraphs(rows: &[Row]) -> Vec<Part> {
    let mut parts = vec![Part::Entry; rows.len()];
    let paragraphs = runs(rows, |above, _| above.is_set_off);
    let Some(main) = paragraphs.iter().rev().max_by_key(|run| run.len()) else { return parts };
    let main_rows = &rows[main.clone()];
    let width = main_rows.iter().filter(|row| line(row).is_none()).map(|row| row.filled().count());
    let width = width.max().unwrap_or(1);
    let is_remark = |row: &Row| match line(row) {
        // "Happy New Year!" may be on a list of phrases.
        Some(text) if width == 1 && is_short(row) && text.ends_with(['!', '?']) => false,
        Some(text) => reads_like_remark(&text) || (text.ends_with(':') && row.is_set_off),
        None => row.filled().any(|cell| cell.contains(':')) && 2 * row.filled().count() <= width,
    };
    if main.len() < MIN_ITEMS || most(main_rows, is_remark) {
        return parts;
    }
    let has_short_entries = main_rows
        .iter()
        .all(|row| !row.is_item && (is_short(row) || is_remark(row) || heads_list(row)));
    let is_aside = |run: &&Range<usize>| {
        let rows = &rows[(*run).clone()];
        let is_narrow = |row: &Row| line(row).is_some() || 2 * row.filled().count() <= width;
        let is_closing = |row: &Row| {
            let is_long = line(row).is_some_and(|text| count_words(&text) >= MIN_CLOSING_WORDS);
            run.start > main.start
                && (row.cell(0).ends_with(':') || (has_short_entries && (is_long || row.is_item)))
        };
        let remarks = rows.iter().filter(|row| is_remark(row)).count();
        rows.len() <= MAX_PARAGRAPH_ROWS
            && rows.iter().all(is_narrow)
            && (2 * remarks >= rows.len() || matches!(rows, [only] if is_closing(only)))
    };
    let before = paragraphs.iter().take_while(|run| run.start < main.start);
    let last_before =
        before.clone().take(MAX_PARAGRAPH_ROWS).enumerate().filter(|(_, run)| is_aside(run)).last();
    let opening = before.take(last_before.map_or(0, |(index, _)| index + 1));
    let opening = opening.take_while(|run| is_aside(run) || run.len() < MIN_ITEMS);
    let closing = paragraphs.iter().rev().take_while(|run| run.start > main.start && is_aside(run));
    for index in opening.chain(closing).cloned().flatten() {
        let is_name = index + 1 == main.start && !rows[index].is_wide() && heads_list(&rows[index]);
        if !is_name {
            parts[index] = Part::Remark;
        }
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
            && words.len() >= MIN_ITEMS
            && !words.iter().any(has_joint)
        {
            parts[run.start + 1] = Part::Remark;
        }
    }
}
