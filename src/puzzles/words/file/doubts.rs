//! Checks the reading that was chosen, since a file may be in a layout that nobody thought of.

use super::document::reads_like_remark;
use super::lists::FileList;
use crate::diagnostic::{Diagnostic, some_of};
use crate::puzzles::words::v1::Entry;
use crate::read::list::count_words;
use crate::read::sheet::{most, quoted};

const MAX_SHOWN: usize = 5;
/// Few words or phrases on a list have this many words.
const MANY_WORDS: usize = 5;

fn is_odd(entry: &Entry) -> bool {
    let text = &entry.text;
    // An old crossword's clue ends in the length of its answer.
    let has_length =
        text.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).is_some_and(|(_, inner)| {
            inner.chars().all(|mark| mark.is_ascii_digit() || ",- ".contains(mark))
        });
    let hidden = entry.hidden();
    has_length
        || hidden.ends_with(':')
        || reads_like_remark(&hidden)
        || count_words(&hidden) >= MANY_WORDS
}

/// Returns a warning if some entries look like something other than words. Those with a clue of
/// their own are sure to be meant.
pub fn odd_entries(lists: &[FileList]) -> Option<Diagnostic> {
    let entries: Vec<_> = lists.iter().flat_map(|list| &list.words).collect();
    let has_clues = most(&entries, |entry| entry.clue.is_some());
    let is_doubtful = |entry: &&Entry| is_odd(entry) && !(has_clues && entry.clue.is_some());
    let odd: Vec<_> = entries.iter().copied().filter(is_doubtful).collect();
    let location = &odd.first()?.location;
    let named: Vec<_> = odd.iter().map(|entry| quoted(&entry.text)).collect();
    let cause = format!(
        "these look like clues, titles or remarks, but were used as words: {}",
        some_of(&named, MAX_SHOWN)
    );
    let help = "delete any that are not meant, and give each clue on the line of its word; if they \
                are all meant, state the `layout`";
    Some(Diagnostic::warning("words-doubtful", cause).advise(help).at(location))
}
