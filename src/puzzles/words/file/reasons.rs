//! Why a cell of a word list, or a part of one, is not used.

use super::word_line::at_last_brackets;
use crate::puzzles::words::v1::Entry;
use crate::read::sheet::Reason;

pub const TITLE: Reason = Reason::warning(
    "these were read as titles, and not as words",
    "if one is a word, put a line that says \"word\" at the very top",
);
pub const NO_WORD: Reason = Reason::warning(
    "these clues have no word, and were left out",
    "add the words, or delete the rows",
);
const IN_PART: Reason = Reason::remark("brackets and alternatives stay out of the grid, which has");
const FIRST_ONLY: Reason = Reason::warning(
    "only the word before a slash goes into a puzzle, although all are printed",
    "to use each word, write a comma for the slash; if one is only another form, put it in brackets",
);
const ASIDE: Reason = Reason::warning(
    "what stands in brackets stays out of the puzzle, but is printed wherever its word is listed",
    "if it is a note to yourself, delete it",
);
pub const NO_LETTERS: Reason = Reason::warning(
    "these cells have no letters, and were left out",
    "delete them, or write them as words",
);
pub const NO_LIST: Reason = Reason::warning(
    "these have no words under or beside them, and were left out",
    "add words, or delete them",
);
pub const SECOND_NOTE: Reason = Reason::warning(
    "a list can have one note, so these were left out",
    "keep one note for each list, or give the column another heading",
);
pub const LONG_NOTE: Reason =
    Reason::warning("notes of more than 300 characters were left out", "shorten them");

/// Returns what to say of a word that goes into a puzzle only in part.
pub fn in_part(entry: &Entry) -> Option<(String, Reason)> {
    let (text, hidden) = (&entry.text, entry.hidden());
    if hidden == *text {
        None
    } else if text.split('(').next()?.contains('/') {
        Some((text.clone(), FIRST_ONLY))
    } else if is_aside(text) {
        Some((text.clone(), ASIDE))
    } else {
        Some((format!("{text} as {hidden}"), IN_PART))
    }
}

/// Whether a text ends like "(too hard?)", and not like "(n.)".
fn is_aside(text: &str) -> bool {
    at_last_brackets(text).is_some_and(|(_, inner)| {
        inner.ends_with(['!', '?']) || (inner.contains(' ') && !inner.ends_with('.'))
    })
}
