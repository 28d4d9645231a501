//! Reads a file of words: a bare list, a table with a word in each row, or a table with a list in
//! each column.

mod guess;
mod heading;
mod lists;

use std::sync::Arc;

use super::v1::{Entry, WordList};
use crate::diagnostic::{Diagnostic, Source};
use crate::read::rows;

/// The most characters in a word or a phrase.
pub const LONGEST_TEXT: usize = 60;
/// The most characters in a clue.
pub const LONGEST_CLUE: usize = 300;

pub fn read(
    source: &Arc<Source>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<WordList>, Diagnostic> {
    let mut rows = rows::read(source, |_| false);
    if let Some(row) = rows.iter().find(|row| row.is_unclosed) {
        let fault = Diagnostic::error("bad-word", "this runs over several lines");
        return Err(fault.advise("look for a quote (\") that is never closed").at(&row.location));
    }
    let mut lists = match heading::find(&rows) {
        Some((index, columns)) => {
            lists::by_rows(&rows[index + 1..], Some(&rows[index]), columns, warnings)
        }
        None => {
            heading::drop_titles(&mut rows, warnings);
            guess::read_without_heading(rows, warnings)
        }
    };
    for list in &mut lists {
        // A numbered line that was left blank gives an entry with nothing in it.
        list.words.retain(|entry| !entry.text.is_empty() || entry.clue.is_some());
    }
    lists.retain(|list| !list.words.is_empty());
    if lists.is_empty() {
        let fault = Diagnostic::error("bad-word", format!("{} has no words", source.name));
        return Err(fault.advise("write one word on each line").at(&source.whole()));
    }
    for entry in lists.iter().flat_map(|list| &list.words) {
        check_lengths(entry)?;
    }
    Ok(lists)
}

fn check_lengths(entry: &Entry) -> Result<(), Diagnostic> {
    if entry.text.is_empty() {
        let fault = Diagnostic::error("bad-word", "this clue has no word");
        return Err(fault.advise("write its word before it").at(&entry.location));
    }
    let is_longer = |text: &str, max_length| text.chars().count() > max_length;
    if is_longer(&entry.text, LONGEST_TEXT)
        || entry.clue.as_deref().is_some_and(|clue| is_longer(clue, LONGEST_CLUE))
    {
        let cause =
            format!("a word can have at most {LONGEST_TEXT} characters, and a clue {LONGEST_CLUE}");
        let help =
            "shorten it; if this is a word with its clue, put the headings word and clue on top";
        return Err(Diagnostic::error("limit", cause).advise(help).at(&entry.location));
    }
    Ok(())
}
