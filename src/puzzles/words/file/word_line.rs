//! Splits a line or a cell that lists words, whatever marks stand between them.

use crate::read::list::{count_words, has_letters};
use crate::read::sheet::{Row, Separator, most, tidy, unnumbered};

/// A text with this many short parts is a list. With fewer, it may be a word and its clue.
pub const MIN_LIST_PARTS: usize = 3;
/// A line with this many parts is a list even if a few of them are long, or are not words.
pub const MIN_LONG_LIST_PARTS: usize = 5;
const MAX_WORDS_IN_PART: usize = 2;
const LIST_MARKS: [&str; 7] = [";", ",", " – ", " - ", " • ", " · ", " | "];
const CONJUNCTIONS: [&str; 6] = [" and ", " und ", " y ", " et ", " e ", " en "];

/// Splits a cell that holds a list, at its line breaks and at the marks between its words.
pub fn list_parts(cell: &str) -> Vec<&str> {
    let is_used = |mark: &&str| cell.matches(mark).count() > usize::from(mark.len() > 1);
    let mark = LIST_MARKS.into_iter().find(is_used).unwrap_or(",");
    let parts = cell.lines().flat_map(|line| line.split(mark)).map(str::trim);
    let mut parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    // A list that is written as a sentence ends like "fig and lime."
    if let Some(last) = parts.last().and_then(|last| last.strip_suffix('.'))
        && let Some(pair) = at_conjunction(last)
        && parts.len() > 1
    {
        parts.pop();
        parts.extend(pair);
    }
    at_commas_too(parts)
}

/// Splits a text such as "fig and lime".
pub fn at_conjunction(text: &str) -> Option<[&str; 2]> {
    CONJUNCTIONS.iter().find_map(|word| text.split_once(word)).map(Into::into)
}

/// Splits the parts between semicolons at their commas too, unless those join two forms of a word,
/// as in "beau, belle; rouge; grand, grande".
fn at_commas_too(parts: Vec<&str>) -> Vec<&str> {
    let has_forms =
        parts.len() >= MIN_LIST_PARTS && parts.iter().all(|part| part.matches(',').count() < 2);
    let words = parts.iter().flat_map(|part| part.split(',')).map(str::trim);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if !has_forms && are_words(&words) { words } else { parts }
}

/// Splits a line as it was typed, which may have nothing but wide gaps between its words.
pub fn words_in(line: &str) -> Vec<String> {
    let mut parts = list_parts(line);
    if let [only] = parts[..] {
        let gapped = Separator::Gaps.parts(only);
        if gapped.len() >= MIN_LIST_PARTS {
            parts = gapped.into_iter().map(|part| &only[part]).collect();
        }
    }
    parts.into_iter().map(tidy).collect()
}

/// Whether wide gaps part several words in a row, from `column` onwards.
pub fn has_gaps(row: &Row, column: usize) -> bool {
    let split = row.split_again(column, |text| Separator::Gaps.parts(text));
    split.filled().filter(|cell| has_letters(cell)).count() > 1
}

pub fn is_short(part: &str) -> bool {
    count_words(part) <= MAX_WORDS_IN_PART
}

/// Whether the parts of a line are a list of words, and not a sentence, a date or a word with its clue.
pub fn are_words(parts: &[impl AsRef<str>]) -> bool {
    let is_word = |part: &str| {
        let is_pair = at_conjunction(part).is_some_and(|pair| pair.into_iter().all(is_short));
        (is_short(part) || is_pair) && part.starts_with(char::is_alphabetic) && !part.contains(':')
    };
    let ends_sentence =
        |part: &str| part.contains(". ") && count_words(part) > 2 * MAX_WORDS_IN_PART;
    if parts.len() >= MIN_LONG_LIST_PARTS {
        most(parts, |part| is_short(part.as_ref()))
            && !parts.iter().any(|part| ends_sentence(part.as_ref()))
    } else {
        parts.len() >= MIN_LIST_PARTS
            && parts.iter().all(|part| is_word(part.as_ref()))
            && !repeats_itself(parts)
    }
}

/// Whether the parts of a line are like "Baa, baa, black sheep".
pub fn repeats_itself(parts: &[impl AsRef<str>]) -> bool {
    parts.windows(2).any(|pair| unnumbered(pair[0].as_ref()).eq_ignore_ascii_case(pair[1].as_ref()))
}

/// Writes words as one line, which `list_parts` splits into the same words.
pub fn joined(words: &[String]) -> String {
    words.join(if words.iter().any(|word| word.contains(',')) { "; " } else { ", " })
}

/// Returns the last word of a line such as "cow, hen, and pig." `last` is the line's last part.
pub fn last_word<'a>(line: &str, last: &'a str) -> &'a str {
    if !line.ends_with('.') && !line.contains(", and ") || !are_words(&words_in(line)) {
        return last;
    }
    let last = last.trim().strip_prefix("and ").unwrap_or(last);
    // Other stops would suggest abbreviations.
    if line.matches('.').count() == 1 { last.strip_suffix('.').unwrap_or(last) } else { last }
}

/// Splits a text such as "beetle (too hard?)" into what stands before its last brackets, and in them.
pub fn at_last_brackets(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(')')?.rsplit_once('(')
}
