//! Finds the rows that head lists, in a sheet whose lists stand one under another.

use std::collections::HashSet;
use std::rc::Rc;

use super::series::names_series;
use super::top::names_a_list;
use crate::puzzles::words::file::layout::ListHeadings;
use crate::puzzles::words::file::word_line::{are_words, list_parts};
use crate::read::list::Case;
use crate::read::sheet::{Row, Sheet, has_label, joint, most};

/// A row heads a list only if this many rows follow it, or one row of several words.
const MIN_ROWS: usize = 2;
/// So few lone rows above the first heading are the file's titles.
const MAX_TITLES: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// The headings can be nothing else, as "Week 2" in the middle of a list.
    Certain,
    /// They are written unlike the words, but the second release made one list of all.
    Marked,
    /// Each only begins a block of lines.
    Possible,
}

pub struct Blocks {
    pub headings: Rc<ListHeadings>,
    /// The sheet without them.
    pub body: Sheet,
    pub evidence: Evidence,
}

impl Blocks {
    /// If the spec `is_sure` that there are headings, the first row of every block is one.
    pub fn find(sheet: &Sheet, is_sure: bool) -> Option<Self> {
        let mut whole = sheet.clone();
        whole.restore_comments(|row| !row.is_wide());
        let rows = &whole.rows;

        let is_comment = |index: usize| rows[index].cell(0).starts_with("# ");
        let certain = certain_headings(rows);
        let marked: Vec<_> = (0..rows.len())
            .filter(|&index| is_comment(index) || certain.binary_search(&index).is_ok())
            .collect();
        let (mut indices, evidence) = if parts_lists(rows, &certain) {
            (marked, Evidence::Certain)
        } else if parts_lists(rows, &marked) {
            (marked, Evidence::Marked)
        } else if let Some(found) = block_starts(rows, is_sure) {
            found
        } else if is_sure {
            (vec![0], Evidence::Certain)
        } else {
            return None;
        };
        if !sheet.skipped.is_empty() {
            let left_out = HashSet::from_iter(sheet.omissions.iter().filter_map(|one| one.row));
            indices.retain(|&index| !has_lost_heading(rows, index, &left_out));
        }
        Some(Self::without(whole, &indices, evidence))
    }

    fn without(whole: Sheet, indices: &[usize], evidence: Evidence) -> Self {
        let first = indices.first().copied().unwrap_or(0);
        let has_words = |row: &Row| row.lone_cell().is_none_or(|text| are_words(&list_parts(text)));
        let has_titles = first <= MAX_TITLES && !whole.rows.iter().take(first).any(has_words);
        let mut body = Sheet { rows: Vec::new(), ..whole.clone() };
        let mut rows = Vec::new();
        for (index, row) in whole.rows.iter().enumerate() {
            if indices.binary_search(&index).is_ok() || (has_titles && index < first) {
                rows.push(row.clone());
            } else if row.cell(0).starts_with("# ") {
                body.comments.push(row.clone());
            } else {
                let mut row = row.clone();
                row.is_set_off = false;
                body.rows.push(row);
            }
        }
        Self {
            headings: Rc::new(ListHeadings { rows, whole_sheet: Rc::new(whole) }),
            body,
            evidence,
        }
    }
}

fn begins_block(rows: &[Row], index: usize) -> bool {
    index == 0 || rows[index - 1].is_set_off
}

/// Whether a row is the first word of a list whose heading is left out.
fn has_lost_heading(rows: &[Row], index: usize, left_out: &HashSet<usize>) -> bool {
    let row = &rows[index];
    let above = index.checked_sub(1).map_or(0, |above| rows[above].number);
    let is_like = |below: &Row| {
        row.is_item == below.is_item
            && (row.is_item || Case::of(row.cell(0)) == Case::of(below.cell(0)))
    };
    (above..row.number).any(|number| left_out.contains(&number))
        && !is_certain(rows, index)
        && (row.is_wide() || rows.get(index + 1).is_none_or(is_like))
}

/// One item in the middle of others is a word, even if it is like "4. Year 3".
fn certain_headings(rows: &[Row]) -> Vec<usize> {
    let mut found: Vec<_> = (0..rows.len()).filter(|&index| is_certain(rows, index)).collect();
    let items = Vec::from_iter(found.iter().copied().filter(|&index| rows[index].is_item));
    if let [only] = items[..]
        && only > 0
        && !rows[only].is_heading
        && rows[only - 1].is_item
        && rows.get(only + 1).is_some_and(|below| below.is_item)
    {
        found.retain(|&index| index != only);
    }
    found
}

fn is_certain(rows: &[Row], index: usize) -> bool {
    if rows[index].is_heading {
        return true;
    }
    let Some(text) = rows[index].lone_cell() else { return false };
    let is_capital = Case::of(text).is_capital();
    let is_whole_list = joint(text).is_some() && text.contains(',');
    text.starts_with("##")
        || (text.ends_with(':') && (is_capital || text.contains(' ')))
        || (names_series(text) && names_a_list(text) && !is_whole_list && !text.starts_with("# "))
        || (begins_block(rows, index)
            && is_capital
            && names_a_list(text)
            && is_set_off_rarely(rows, index))
}

/// In a list with an empty line after every word, an empty line means nothing.
fn is_set_off_rarely(rows: &[Row], index: usize) -> bool {
    rows.get(index + 1).is_some_and(|next| !next.is_set_off)
        && Case::of(rows[index + 1].cell(0)) != Case::of(rows[index].cell(0))
}

/// Whether one of these rows stands between words.
fn parts_lists(rows: &[Row], headings: &[usize]) -> bool {
    let ends = headings.iter().skip(1).copied().chain([rows.len()]);
    headings.iter().zip(ends).enumerate().any(|(rank, (&index, end))| {
        let list = &rows[index + 1..end];
        let has_words = list.len() >= MIN_ROWS
            || list.iter().any(|row| row.is_wide() || row.cell(0).contains(','));
        index > rank && (has_words || rows[index].is_heading)
    })
}

/// Whether two rows are items of one list, so that the first heads nothing.
fn are_like_items(above: &Row, below: &Row) -> bool {
    let look = |row: &Row| (row.is_item, has_label(row.cell(0)), Case::of(row.cell(0)));
    above.is_item && look(above) == look(below) && !below.cell(0).starts_with("1.")
}

/// Finds the first rows of the blocks that empty lines part, if they may be headings.
fn block_starts(rows: &[Row], is_sure: bool) -> Option<(Vec<usize>, Evidence)> {
    let mut starts: Vec<usize> = Vec::new();
    for index in (0..rows.len()).filter(|&index| begins_block(rows, index)) {
        // A heading may have an empty line under it too.
        if starts.last().is_none_or(|last| last + 1 < index) {
            starts.push(index);
        }
    }
    let ends = starts.iter().skip(1).copied().chain([rows.len()]);
    let may_head = |(&index, end): (&usize, usize)| {
        let text = rows[index].lone_cell().unwrap_or("");
        let has_words = end - index > MIN_ROWS || rows[index + 1..end].iter().any(Row::is_wide);
        Case::of(text).is_capital()
            && joint(text).is_none()
            && has_words
            && !are_like_items(&rows[index], &rows[index + 1])
    };
    if starts.len() < 2 || !(is_sure || starts.iter().zip(ends).all(may_head)) {
        return None;
    }
    let case = Case::of(rows[starts[0]].lone_cell().unwrap_or(""));
    let is_unlike = |row: &Row| {
        row.lone_cell().is_none_or(|text| Case::of(text) != case || joint(text).is_some())
    };
    let evidence = if most(rows, is_unlike) { Evidence::Marked } else { Evidence::Possible };
    Some((starts, evidence))
}
