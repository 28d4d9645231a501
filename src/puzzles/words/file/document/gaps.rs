//! Finds the lines that list words without commas.

use super::lines::{line, with_text};
use crate::puzzles::words::sifting::MAX_LETTERS;
use crate::read::list::count_words;
use crate::read::sheet::{Row, Separator, most};

/// With fewer parts than this, a line with gaps may be a word and its clue.
const MIN_GAPPED_PARTS: usize = 3;

fn at_gaps(row: &Row) -> Row {
    row.split_again(0, |text| Separator::Gaps.parts(text))
}

fn is_short_list(parts: &[impl AsRef<str>]) -> bool {
    let is_word = |word: &str| {
        count_words(word) <= 2
            && word.starts_with(char::is_alphabetic)
            && !word.contains([',', ':'])
    };
    parts.len() >= MIN_GAPPED_PARTS && parts.iter().all(|part| is_word(part.as_ref().trim()))
}

/// Returns a line such as "cat  dog  hen" or "cat; dog; hen" with commas.
fn with_commas(row: &Row) -> Option<String> {
    let text = row.lone_cell().filter(|text| count_words(text) >= MIN_GAPPED_PARTS)?;
    let words: Vec<_> = if text.contains(';') {
        text.split_terminator(';').map(|word| word.trim().to_owned()).collect()
    } else {
        at_gaps(row).filled().cloned().collect()
    };
    is_short_list(&words).then(|| words.join(", "))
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
    let is_list = |text: String| is_short_list(&Vec::from_iter(text.split_terminator(',')));
    let has_lists =
        lists.iter().flatten().any(is_too_long) || rows.iter().filter_map(line).any(is_list);
    let has_columns = rows.len() > 1 && most(rows, |row| !row.is_wide() && at_gaps(row).is_wide());
    if !has_lists || has_columns {
        return;
    }
    for (row, list) in rows.iter_mut().zip(lists) {
        if let Some(list) = list {
            *row = with_text(row, &list);
        }
    }
}
