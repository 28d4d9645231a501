//! Checks the reading that was chosen, since a file may be in a layout that nobody thought of.

use super::document::reads_like_remark;
use super::layouts::{names_a_list, names_series};
use super::lists::FileList;
use super::word_line::{at_conjunction, at_last_brackets};
use crate::diagnostic::{Diagnostic, some_of};
use crate::puzzles::words::v1::Entry;
use crate::read::list::{Case, Meaning, count_words};
use crate::read::sheet::{joint, most, quoted};

const MAX_SHOWN: usize = 5;
/// Few words or phrases on a list have this many words.
const MANY_WORDS: usize = 5;
/// A comma before one of these parts no words.
const AFTER_NAMES: [&str; 3] = ["Jr.", "Sr.", "Inc."];
const MIN_TITLE_WORDS: usize = 3;
/// A shorter word in capitals may be an abbreviation.
const MIN_TITLE_LETTERS: usize = 6;
/// An entry stands out only among this many others.
const MIN_OTHERS: usize = 3;
const MIN_WORDS_IN_NAME: usize = 4;

fn is_odd(entry: &Entry) -> bool {
    let text = &entry.text;
    // An old crossword's clue ends in the length of its answer.
    let has_length = at_last_brackets(text).is_some_and(|(_, inner)| {
        inner.chars().all(|mark| mark.is_ascii_digit() || ",- ".contains(mark))
    });
    let hidden = entry.hidden();
    has_length
        || AFTER_NAMES.contains(&hidden.as_str())
        || hidden.ends_with(':')
        || [" -", "="].iter().any(|joint| hidden.contains(joint))
        || reads_like_remark(&hidden)
        || count_words(&hidden) >= MANY_WORDS
}

/// Whether the first entry of a list is written unlike the others, as a title would be.
fn may_be_title(first: &Entry, others: &[Entry]) -> bool {
    let is_upper = |entry: &Entry| Case::of(&entry.text) == Case::Upper;
    let is_unlike = |entry: &Entry| Case::of(&entry.text) != Case::of(&first.text);
    let words = count_words(&first.text);
    let lacks_clue = first.clue.is_none()
        && most(others, |entry| entry.clue.is_some())
        && (words > 1 || most(others, is_unlike));
    let is_longest =
        words >= MIN_TITLE_WORDS && others.iter().all(|entry| count_words(&entry.text) == 1);
    let is_loudest =
        is_upper(first) && first.text.len() >= MIN_TITLE_LETTERS && !others.iter().any(is_upper);
    let names_itself = first.clue.as_deref().is_some_and(|clue| {
        count_words(clue) <= 2
            && (names_series(clue) || Meaning::Word.fits(&first.text) || names_a_list(&first.text))
    });
    others.len() >= MIN_OTHERS && (lacks_clue || is_longest || is_loudest || names_itself)
}

/// Whether a line of words ends like "cow, hen and pig". It may also be like "peas, fish and chips".
fn may_be_two(last: &Entry, others: &[Entry]) -> bool {
    let is_in_line =
        others.last().is_some_and(|before| before.location.start() == last.location.start());
    is_in_line && at_conjunction(&last.text).is_some()
}

fn odd_in(list: &FileList, has_clues: bool) -> impl Iterator<Item = &Entry> {
    let words = &list.words;
    // Such as "test Friday!" among single words.
    let are_single = most(words, |entry| count_words(&entry.text) == 1);
    let is_aside =
        move |text: &str| are_single && count_words(text) > 1 && text.ends_with(['!', '?']);
    let is_doubtful = move |&(index, entry): &(usize, &Entry)| {
        (is_odd(entry) && !(has_clues && entry.clue.is_some()))
            || (are_single && count_words(&entry.hidden()) > MANY_WORDS)
            || is_aside(&entry.text)
            || (index == 0 && may_be_title(entry, &words[1..]))
            || (index + 1 == words.len() && may_be_two(entry, &words[..index]))
    };
    words.iter().enumerate().filter(is_doubtful).map(|(_, entry)| entry)
}

/// Returns a warning if some entries look like something other than words. One with a clue of its
/// own is sure to be meant, unless it is a sentence among single words.
pub fn odd_entries(lists: &[FileList]) -> Option<Diagnostic> {
    let entries: Vec<_> = lists.iter().flat_map(|list| &list.words).collect();
    let has_clues = most(&entries, |entry| entry.clue.is_some());
    let odd: Vec<_> = lists.iter().flat_map(|list| odd_in(list, has_clues)).collect();
    let location = &odd.first()?.location;
    let named: Vec<_> = odd.iter().map(|entry| quoted(&entry.text)).collect();
    let cause = format!(
        "these look like clues, titles, remarks or several words, but each was used as one word: {}",
        some_of(&named, MAX_SHOWN)
    );
    let help = "delete any that are not meant, put a comma between two words, and give each clue on \
                the line of its word; if all is as you meant it, state the `layout`";
    Some(Diagnostic::warning("words-doubtful", cause).advise(help).at(location))
}

/// Returns a warning if a short list has a name like "Week 3: February Wednesday library".
pub fn words_in_name(lists: &[FileList]) -> Option<Diagnostic> {
    let longest = lists.iter().map(|list| list.words.len()).max()?;
    lists.iter().find_map(|list| {
        let name = list.name.as_deref()?;
        let after = count_words(&name[joint(name)?.end..]);
        if after < MIN_WORDS_IN_NAME || list.words.len() + after > longest + 1 {
            return None;
        }
        let cause = format!("all of \"{name}\" was read as the name of a list");
        let help = "if some of these are words of the list, put commas between them";
        Some(Diagnostic::warning("words-doubtful", cause).advise(help).at(&list.words[0].location))
    })
}
