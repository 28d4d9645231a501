//! What a line of a document can be, and the signs of each.

use std::ops::Range;

use crate::read::list::count_words;
use crate::read::sheet::Row;

/// Fewer lines than this are not the body of a document.
pub const MIN_ENTRIES: usize = 3;
/// An entry of a list mostly has at most this many words.
const MAX_ENTRY_WORDS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Entry,
    Heading,
    Remark,
}

/// Whether a text is punctuated as a sentence, or as a label with its value.
pub fn reads_like_remark(text: &str) -> bool {
    let is_sentence = count_words(text) > 2 && text.ends_with(['.', '!', '?', ',', ':']);
    is_sentence || text.contains(": ") || (text.starts_with('(') && text.ends_with(')'))
}

pub fn is_short(row: &Row) -> bool {
    row.filled().all(|cell| count_words(cell) <= MAX_ENTRY_WORDS)
}

/// Splits rows into runs. `parts` says whether a new run begins between two rows.
pub fn runs(rows: &[Row], parts: impl Fn(&Row, &Row) -> bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let range = |run: &[Row]| {
        start += run.len();
        start - run.len()..start
    };
    rows.chunk_by(|above, below| !parts(above, below)).map(range).collect()
}
