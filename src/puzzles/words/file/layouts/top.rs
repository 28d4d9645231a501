//! Recognises the titles and the row of headings at the top of a sheet of words.

use super::series::{names_series, names_series_loosely};
use crate::puzzles::words::file::word_line::{are_words, words_in};
use crate::read::list::{
    Case, Headings, Meaning, has_letters, is_heading, is_sentence, is_written_like, without_number,
    without_remark,
};
use crate::read::sheet::{Row, joint, most, unnumbered};

/// Headings and titles are looked for among this many first rows.
const HEADING_ROWS: usize = 8;
/// A row of this many words is a list, if at most one in so many of them could be a heading.
const MIN_ROW_OF_WORDS: usize = 8;
const MAX_HEADING_SHARE: usize = 4;

/// Whether the row's headings are certain, or might as well be its first words.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    Certain,
    Likely,
    Unlikely,
}

/// Whether a cell of a row with several is a heading of this meaning, as "Word 2 (noun)" is.
pub fn heads(cell: &str, meaning: Meaning) -> bool {
    meaning.fits(cell) || meaning.fits(without_remark(cell)) || is_numbered(cell, meaning)
}

pub fn is_numbered(cell: &str, meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Word | Meaning::Clue)
        && cell.ends_with(|last: char| last.is_ascii_digit())
        && meaning.fits(without_number(cell))
}

/// Whether a row is what a program wrote for want of headings, such as "Column1, Column2".
pub fn is_placeholder(row: &Row) -> bool {
    row.filled()
        .all(|cell| without_number(cell) != cell && Meaning::Placeholder.fits(without_number(cell)))
}

/// Returns the index of the row that holds known headings.
pub fn known_header(rows: &[Row]) -> Option<usize> {
    (0..rows.len().min(HEADING_ROWS)).find(|&index| {
        is_header(rows, index)
            && has_only_titles_above(rows, index)
            && !is_above_header(rows, index)
    })
}

fn is_header(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let has = |meaning| row.filled().any(|cell| heads(cell, meaning));
    let Some(next) = rows.get(index + 1) else {
        // The last row of a file is a word, unless it also has a heading for clues.
        return row.is_wide() && has(Meaning::Word) && has(Meaning::Clue);
    };
    if let Some(cell) = row.lone_cell() {
        return Headings::RELEASED.means(cell, Meaning::Word);
    }
    // "List A" is not the Spanish "lista".
    if is_list_of_words(row, next) || row.filled().all(|cell| names_series_loosely(cell)) {
        return false;
    }
    let heads_lists = row.filled().next().is_some_and(|cell| Meaning::List.fits(cell));
    let stands_out = !is_written_like(row, next) || row.filled().all(|cell| is_heading(cell));
    let is_prose = row.filled().any(|cell| is_sentence(without_remark(cell)) && !is_heading(cell));
    let has_released_word = row.filled().any(|cell| Headings::RELEASED.means(cell, Meaning::Word));
    has_released_word
        || (stands_out
            && !is_entry(row, next)
            && (has(Meaning::Word) || (!is_prose && (has(Meaning::Clue) || heads_lists))))
}

/// Whether a row has a bullet, or is like "week, Seven days" above another such row.
fn is_entry(row: &Row, next: &Row) -> bool {
    let has_clue = |row: &Row| {
        let [word, clue] = [0, 1].map(|column| Case::of(row.cell(column)));
        word == Case::Lower && clue == Case::Title
    };
    let has_few_headings = row.filled().filter(|cell| is_heading(cell)).count() < 2;
    has_few_headings && (row.is_item || (has_clue(row) && has_clue(next)))
}

/// Whether a row is one of several lists, and only happens to have a word such as "answer" in it.
fn is_list_of_words(row: &Row, next: &Row) -> bool {
    let begins_series = |row: &Row| row.filled().next().is_some_and(|cell| names_series(cell));
    let count = row.filled().count();
    let known = row.filled().filter(|cell| is_heading(cell)).count();
    let is_word = |cell: &String| has_letters(cell) && !is_sentence(cell);
    let has_plain_heading = row.filled().any(|cell| Meaning::PlainWord.fits(cell));
    let pairs = Vec::from_iter(row.filled().zip(next.filled()));
    let runs_on = row.has_spaced_comma
        && 2 * known < count
        && most(&pairs, |(cell, below)| Case::of(cell) == Case::of(below))
        && !row.filled().any(|cell| Headings::RELEASED.means(cell, Meaning::Word));
    let is_long = count >= MIN_ROW_OF_WORDS && MAX_HEADING_SHARE * known <= count;
    let is_flat = (is_long || runs_on) && row.filled().chain(next.filled()).all(is_word);
    (begins_series(row) && begins_series(next)) || (is_flat && !has_plain_heading)
}

/// "answer" may head a list, or be the first word on it.
pub fn certainty(rows: &[Row], index: usize) -> Certainty {
    let (row, Some(next)) = (&rows[index], rows.get(index + 1)) else { return Certainty::Certain };
    let known = row.filled().filter(|cell| is_heading(cell)).count();
    if known > 1 && (known == row.filled().count() || !row.has_spaced_comma) {
        return Certainty::Certain;
    }
    let is_plain = row.filled().any(|cell| Meaning::PlainWord.fits(cell) || cell.ends_with(':'));
    let runs_on = row.has_spaced_comma || row.filled().any(|cell| is_sentence(cell));
    match (is_written_like(row, next) && !row.is_set_off, runs_on) {
        (false, _) => Certainty::Certain,
        (true, true) => Certainty::Unlikely,
        (true, false) if is_plain => Certainty::Certain,
        (true, false) => Certainty::Likely,
    }
}

/// Whether the second release took a row such as "lesson, title, London" for words, as may have been meant.
pub fn were_words(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let is_word = |cell: &String| has_letters(cell) && !is_sentence(cell) && !names_series(cell);
    row.has_spaced_comma
        && row.filled().any(|cell| Case::of(cell) == Case::Lower)
        && !row.filled().any(|cell| Headings::RELEASED.means(cell, Meaning::Word))
        && most(&rows[index + 1..], |row| row.filled().all(is_word))
}

/// Whether a first row that has no known headings may be headings all the same.
pub fn may_be_header(rows: &[Row]) -> bool {
    let [first, second, _, ..] = rows else { return false };
    let is_label = |cell: &String| Case::of(cell).is_capital() && !is_sentence(cell);
    let stands_out = rows[1..].iter().all(|row| !is_written_like(first, row));
    first.filled().all(is_label) && stands_out && first.is_wide() == second.is_wide()
}

/// Returns whether every row above `index` can be a title. Above several headings, any lone cell
/// can. Above a lone heading it must look like a title, since "word" may be on a spelling list.
fn has_only_titles_above(rows: &[Row], index: usize) -> bool {
    let is_wide = rows[index].is_wide();
    let is_filled_in = |row: &Row| row.cell(0).ends_with(':');
    rows[..index].iter().all(|above| {
        is_title(above, rows) || (is_wide && (!above.is_wide() || is_filled_in(above)))
    })
}

/// Returns whether the row at `index` is a lone cell, such as "Vocabulary", above several headings.
fn is_above_header(rows: &[Row], index: usize) -> bool {
    let is_known = |cell: &&String| {
        heads(cell, Meaning::Word) || heads(cell, Meaning::Clue) || heads(cell, Meaning::List)
    };
    !rows[index].is_wide()
        && rows.get(index + 1).is_some_and(|next| next.filled().filter(is_known).count() > 1)
}

/// Returns whether a row is a title: a lone cell that ends in a colon, names a list, is set apart,
/// or stands above a table.
fn is_title(row: &Row, rows: &[Row]) -> bool {
    let Some(text) = row.lone_cell().map(unnumbered) else { return is_placeholder(row) };
    // Several lines with bullets begin a list, whatever commas its later lines have.
    let are_items = rows.iter().take(2).all(|row| row.is_item && !row.is_wide());
    text.ends_with(':')
        || names_a_list(text)
        || is_set_apart(row, rows)
        || (is_table(rows) && !are_items)
}

/// Returns whether a text is like "Week 3 spellings", and is not a word with its clue.
pub fn names_a_list(text: &str) -> bool {
    let is_known = |part: &str| {
        [Meaning::Word, Meaning::List]
            .iter()
            .any(|&meaning| Headings::RELEASED.means(part, meaning))
    };
    match joint(text) {
        None if are_words(&words_in(text)) => false,
        Some(joint) => names_series(&text[..joint.start]) && !text.contains(','),
        None => text.contains(' ') && text.split(' ').any(is_known) || names_series(text),
    }
}

/// Returns whether an empty line follows this row, while none follows any row from the third to the
/// last but one.
fn is_set_apart(row: &Row, rows: &[Row]) -> bool {
    row.is_set_off
        && rows.len() > 3
        && !rows[2..rows.len() - 1].iter().any(|other| other.is_set_off)
}

/// Returns whether about half or more of the rows in the file's second half have several cells.
fn is_table(rows: &[Row]) -> bool {
    // In "cow: It moos, and gives milk", the comma parts no cells.
    let has_cells = |row: &&Row| {
        row.is_wide()
            && !(row.has_spaced_comma && row.rest(0).is_some_and(|line| joint(&line).is_some()))
    };
    let wide_rows = rows[rows.len() / 2..].iter().filter(has_cells);
    rows.len() > 2 && wide_rows.count() > rows.len() / 4
}

/// Counts the titles at the top. The last row is never one.
pub fn count_titles(rows: &[Row]) -> usize {
    let candidates = rows.iter().take(HEADING_ROWS.min(rows.len().saturating_sub(1)));
    candidates.take_while(|row| is_title(row, rows)).count()
}
