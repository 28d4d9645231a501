//! Mends the lines of a document, so that each row holds one thing.

use crate::puzzles::words::file::word_line::{
    MIN_LONG_LIST_PARTS, are_words, at_last_brackets, is_short, list_parts,
};
use crate::puzzles::words::sifting::LONGEST_CLUE;
use crate::read::list::{Case, count_words, is_heading};
use crate::read::sheet::{Row, joint, most};
use crate::spec_format::SpecFormat;

/// A page breaks no line that is shorter than this many characters.
const MIN_BROKEN_LINE: usize = 45;
/// No clue ends in one of these.
const OPEN_ENDS: [&str; 5] = [" the", " a", " an", " and", " or"];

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

/// Joins the clues that run over a line's end, as in text from a PDF.
pub fn join_broken_clues(rows: &mut Vec<Row>, format: SpecFormat) {
    let has_joint = |row: &Row| line(row).is_some_and(|text| joint(&text).is_some());
    if !most(rows, has_joint) {
        return;
    }
    let is_long_list = |text: &str| {
        let parts = list_parts(text);
        parts.len() >= MIN_LONG_LIST_PARTS && are_words(&parts)
    };
    // Format 1 keeps a short line, since it may be a word without a clue.
    let may_go_on = |text: &str| {
        let is_word = is_short(text) && !text.ends_with(['.', '?', '!']);
        Case::of(text) == Case::Lower && !(is_word && format == SpecFormat::FIRST)
    };
    let mut is_open = false;
    for row in std::mem::take(rows) {
        let text = line(&row).unwrap_or_default();
        let is_cut = rows
            .last()
            .and_then(line)
            .is_some_and(|above| OPEN_ENDS.iter().any(|end| above.ends_with(end)));
        let goes_on = is_open && !row.is_item && (is_cut || may_go_on(&text)) && !has_joint(&row);
        is_open = (goes_on || has_joint(&row))
            && !row.is_set_off
            && text.chars().count() >= MIN_BROKEN_LINE
            && !text.ends_with(['.', '?', '!'])
            && !is_long_list(&text);
        match rows.last_mut().filter(|_| goes_on) {
            Some(above) => {
                let start = line(above).unwrap_or_default();
                // A comma that parted cells is not in the line.
                let comma = if above.is_wide() && ends_in_comma(above) { "," } else { "" };
                *above = above.with_text(&format!("{start}{comma} {text}"));
                above.is_set_off = row.is_set_off;
                is_open &= above.cell(0).len() < LONGEST_CLUE;
            }
            None => rows.push(row),
        }
    }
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
