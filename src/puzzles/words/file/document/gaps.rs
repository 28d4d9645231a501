//! Finds the lines that list words without commas.

use super::lines::line;
use crate::puzzles::words::file::word_line::{are_words, has_gaps, is_short, joined, words_in};
use crate::puzzles::words::sifting::MAX_LETTERS;
use crate::read::sheet::{Row, joint, most};

/// Returns a line such as "cat  dog  hen" or "cat; dog; hen" with commas.
fn with_commas(row: &Row) -> Option<String> {
    row.lone_cell().filter(|text| !text.contains(',') && joint(text).is_none())?;
    let words = words_in(&row.as_typed()?);
    let is_word = |word: &String| is_short(word) && word.starts_with(char::is_alphabetic);
    (are_words(&words) && words.iter().all(is_word)).then(|| joined(&words))
}

/// Puts commas into lists that are typed with wide gaps or semicolons. A phrase may have stray spaces
/// too, so this needs another line that is a list, or a line that is too long for a phrase.
pub fn mark_gaps(rows: &mut [Row]) {
    let lists: Vec<_> = rows.iter().map(with_commas).collect();
    if lists.iter().all(Option::is_none) {
        return;
    }
    let is_too_long =
        |list: &String| list.chars().filter(|letter| letter.is_alphabetic()).count() > MAX_LETTERS;
    let is_list = |text: String| text.contains(',') && are_words(&words_in(&text));
    let has_lists =
        lists.iter().flatten().any(is_too_long) || rows.iter().filter_map(line).any(is_list);
    let has_columns = rows.len() > 1 && most(rows, |row| !row.is_wide() && has_gaps(row, 0));
    if !has_lists || has_columns {
        return;
    }
    for (row, list) in rows.iter_mut().zip(lists) {
        if let Some(list) = list {
            *row = row.with_text(&list);
        }
    }
}
