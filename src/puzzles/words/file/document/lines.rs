//! Mends the lines of a document, so that each row holds one thing.

use std::collections::{HashMap, HashSet};

use crate::puzzles::words::file::word_line::{
    MIN_LONG_LIST_PARTS, are_words, at_last_brackets, is_short, list_parts,
};
use crate::puzzles::words::sifting::LONGEST_CLUE;
use crate::read::list::{Case, count_words, is_heading};
use crate::read::sheet::{Row, Sheet, joint, most};
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

/// A page breaks no line that is shorter than this many characters.
const MIN_BROKEN_LINE: usize = 45;
/// No clue ends in one of these.
const OPEN_ENDS: [&str; 6] = [" the", " a", " an", " and", " or", " as"];
pub const STOPS: [char; 3] = ['.', '!', '?'];

/// Returns a row as one text, unless it has cells that are really apart.
pub fn line(row: &Row) -> Option<String> {
    let is_prose = row.has_spaced_comma && row.filled().filter(|cell| is_heading(cell)).count() < 2;
    row.lone_cell().map(str::to_owned).or_else(|| row.rest(0).filter(|_| is_prose))
}

pub fn ends_in_comma(row: &Row) -> bool {
    let ends_in_mark = |last: &String| last.ends_with([',', ';']);
    row.cells
        .last()
        .is_some_and(|last| ends_in_mark(last) || (last.is_empty() && row.has_spaced_comma))
}

fn has_joint(row: &Row) -> bool {
    line(row).is_some_and(|text| joint(&text).is_some())
}

/// Whether a line is the rest of the clue in the line above it.
fn goes_on(above: &Row, row: &Row, format: SpecFormat) -> bool {
    let [start, text] = [above, row].map(|row| line(row).unwrap_or_default());
    let parts = list_parts(&start);
    let is_long_list = parts.len() >= MIN_LONG_LIST_PARTS && are_words(&parts);
    let is_open = !above.is_set_off
        && start.chars().count() >= MIN_BROKEN_LINE
        && !start.ends_with(STOPS)
        && !is_long_list;
    let is_cut = OPEN_ENDS.iter().any(|end| start.ends_with(end));
    // Format 1 keeps a short line, since it may be a word without a clue.
    let may_be_word = format == SpecFormat::FIRST && is_short(&text) && !text.ends_with(STOPS);
    let may_go_on = is_cut || (Case::of(&text) == Case::Lower && !may_be_word);
    is_open && may_go_on && !row.is_item && !has_joint(row)
}

/// Joins the clues that run over a line's end, as in text from a PDF.
pub fn join_broken_clues(sheet: &mut Sheet, format: SpecFormat) {
    if !most(&sheet.rows, has_joint) {
        return;
    }
    skip_ends_of_skipped_clues(sheet, format);
    let mut last_line: Option<Row> = None;
    for row in std::mem::take(&mut sheet.rows) {
        let is_next = |above: &Row| above.number + 1 == row.number && goes_on(above, &row, format);
        let is_rest = last_line.as_ref().is_some_and(is_next);
        last_line = (is_rest || has_joint(&row)).then(|| row.clone());
        match sheet.rows.last_mut().filter(|above| is_rest && above.cell(0).len() < LONGEST_CLUE) {
            Some(above) => append(above, &row),
            None => sheet.rows.push(row),
        }
    }
}

fn skip_ends_of_skipped_clues(sheet: &mut Sheet, format: SpecFormat) {
    let rows = HashMap::<_, _>::from_iter(sheet.rows.iter().map(|row| (row.number, row)));
    let mut ends = HashSet::new();
    for mut above in sheet.skipped.iter().filter(|row| has_joint(row)) {
        for _ in 0..LONGEST_CLUE / MIN_BROKEN_LINE {
            let next = rows.get(&(above.number + 1));
            let Some(row) = next.filter(|row| goes_on(above, row, format)) else { break };
            ends.insert(row.number);
            above = row;
        }
    }
    sheet.skip_rows(&ends);
    // The web app shows a skipped entry whole, so that it can be taken back.
    sheet.skipped.order_by_key(|row| row.place);
    for row in std::mem::take(&mut sheet.skipped) {
        match sheet.skipped.last_mut().filter(|_| ends.contains(&row.number)) {
            Some(above) => append(above, &row),
            None => sheet.skipped.push(row),
        }
    }
}

fn append(above: &mut Row, row: &Row) {
    let [start, end] = [above, row].map(|row| line(row).unwrap_or_default());
    // A comma that parted cells is not in the line.
    let comma = if above.is_wide() && ends_in_comma(above) { "," } else { "" };
    *above = above.with_text(&format!("{start}{comma} {end}"));
    above.is_set_off = row.is_set_off;
}

/// Splits lines such as "It moos (COW)", if most are like that.
pub fn split_off_answers(rows: &mut [Row]) {
    let split = |row: &Row| {
        let text = line(row)?;
        let (clue, answer) = at_last_brackets(&text)?;
        let is_answer =
            Case::of(answer) == Case::Upper && count_words(clue) > count_words(answer) + 1;
        is_answer.then(|| Row::new(row.number, &[clue, answer], row.location.clone()))
    };
    if !most(rows, |row| split(row).is_some()) {
        return;
    }
    for row in rows {
        if let Some(mut new) = split(row) {
            (new.place, new.is_set_off) = (row.place, row.is_set_off);
            *row = new;
        }
    }
}
