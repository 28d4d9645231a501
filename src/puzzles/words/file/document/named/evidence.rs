//! Decides whether a document is made of named lists, and not of words with their clues, or of one list.

use std::collections::HashSet;

use super::line::Line;
use super::text::Text;
use crate::puzzles::words::file::document::part::Part;
use crate::puzzles::words::file::layouts::{is_series, names_series_loosely};
use crate::puzzles::words::file::word_line::{MIN_LONG_LIST_PARTS, has_gaps};
use crate::read::list::{Case, Meaning, count_words, has_letters, is_sentence};
use crate::read::sheet::{Row, joint, most};
use crate::spec_format::SpecFormat;

/// Lines such as "Big: large, huge, vast" may be words with their clues, unless all have this many parts.
const MIN_PARTS_BEYOND_CLUE: usize = 7;
/// For each list, a document may have so many lines that could be words with their clues, and so many remarks.
const MAX_CLUED_LINES: usize = 2;
const MAX_REMARKS: usize = 5;
/// A letter has up to this many more lines, to greet and to sign.
const MAX_LETTER_LINES: usize = 5;
const MIN_SENTENCE_WORDS: usize = 4;

pub fn is_enough(text: &Text<'_>, parts: &[Part], format: SpecFormat) -> bool {
    let headings = Vec::from_iter((0..parts.len()).filter(|&index| parts[index] == Part::Heading));
    let has_list = (0..parts.len()).any(|index| is_sure_list(text, parts, index));
    let first = parts.iter().position(|part| *part != Part::Remark);
    let is_first_unnamed = first.is_some_and(|index| text.bare_words(index) > 1);
    let lists = text.inline_names().len() + headings.len() + usize::from(is_first_unnamed);
    let is_sure = if lists < 2 {
        (format > SpecFormat::FIRST || !text.inline_names().is_empty())
            && is_list_in_letter(text, parts)
    } else if !text.inline_names().is_empty() {
        are_names_of_lists(text, &headings)
    } else if format == SpecFormat::FIRST {
        has_list && are_released_names(text, &headings)
    } else {
        has_list || are_typed_unevenly(text, &headings) || are_counted_loosely(text, &headings)
    };
    is_sure && has_few_other_lines(text, parts, lists) && !is_glossary(text)
}

/// Whether more lines define a word than list some. "big - large, huge, vast" is then a definition too.
fn is_glossary(text: &Text<'_>) -> bool {
    let defines = |(row, line): &(&Row, &Line)| {
        let typed = row.as_typed().unwrap_or_default();
        let Some(at) = joint(&typed) else { return false };
        // A colon is as often that of a label, such as "Test: Friday".
        let is_clue = is_sentence(&typed[at.end..]) || !typed[at.clone()].contains(':');
        is_clue && !line.is_list() && !Meaning::Note.fits(&typed[..at.start])
    };
    let names = text.inline_names();
    text.rows.iter().zip(&text.lines).filter(defines).count() > names.len()
        && most(text.rows, |row| joint(row.cell(0)).is_some())
        && !names.is_empty()
        && !names.iter().any(|name| is_series(name))
}

/// Whether there is a long line of words, and a sentence that is no part of it.
fn is_list_in_letter(text: &Text<'_>, parts: &[Part]) -> bool {
    let is_long_list = |index: usize| {
        text.lines[index].words().len() >= MIN_LONG_LIST_PARTS && is_sure_list(text, parts, index)
    };
    let is_sentence = |index: usize| {
        let line = text.rows[index].as_typed().unwrap_or_default();
        parts[index] != Part::Entry && count_words(&line) >= MIN_SENTENCE_WORDS
    };
    (0..parts.len()).any(is_long_list) && (0..parts.len()).any(is_sentence)
}

/// A phrase may have stray spaces, so gaps count only in a line that is all of its list.
fn is_sure_list(text: &Text<'_>, parts: &[Part], index: usize) -> bool {
    let row = &text.rows[index];
    let has_marks = || row.is_wide() || row.filled().any(|cell| cell.contains([',', ';']));
    let is_whole_list = || {
        index > 0
            && parts[index - 1] == Part::Heading
            && (text.is_marked_name(index - 1) || text.case(index) == Case::Lower)
            && parts.get(index + 1) != Some(&Part::Entry)
    };
    text.lines[index].is_list() && (has_marks() || !has_gaps(row, 0) || is_whole_list())
}

/// Whether the names before words in their lines are not themselves words, with others as their clues.
fn are_names_of_lists(text: &Text<'_>, headings: &[usize]) -> bool {
    let names = text.inline_names();
    let mut lists = text.lines.iter().filter(|line| line.is_list());
    let has_list_apart = headings.iter().any(|&index| text.bare_words(index + 1) > 0)
        || (0..text.lines.len()).any(|index| text.bare_words(index) >= MIN_LONG_LIST_PARTS);
    let come_round_again = 2 * HashSet::<_>::from_iter(&names).len() <= names.len();
    has_list_apart
        || come_round_again
        || names.iter().any(|name| is_series(name) || !has_letters(name))
        || lists.all(|line| line.words().len() >= MIN_PARTS_BEYOND_CLUE)
}

/// The second release made one list of all, and format 1 still does unless that is plainly wrong.
fn are_released_names(text: &Text<'_>, headings: &[usize]) -> bool {
    let has_long_list = |&&index: &&usize| {
        text.case(index).is_capital() && text.bare_words(index + 1) >= MIN_LONG_LIST_PARTS
    };
    // "chapter one" may be a word, unless there are other names.
    let is_sure = |&index: &usize| {
        let name = text.rows[index].cell(0);
        let may_be_word = names_series_loosely(name) && Case::of(name) == Case::Lower;
        text.is_marked_name(index) && (headings.len() > 1 || !may_be_word)
    };
    headings.iter().any(is_sure) || headings.iter().filter(has_long_list).count() > 1
}

/// Whether only some lists have bullets, or only some names are marked as "Farm:" is.
fn are_typed_unevenly(text: &Text<'_>, headings: &[usize]) -> bool {
    let style = |&index: &usize| (text.is_marked_name(index), text.rows[index + 1].is_item);
    let is_name = |&index: &usize| text.is_marked_name(index) || text.stands_out(index);
    HashSet::<_>::from_iter(headings.iter().map(style)).len() > 1 && headings.iter().all(is_name)
}

fn are_counted_loosely(text: &Text<'_>, headings: &[usize]) -> bool {
    headings.iter().filter_map(|&index| text.rows[index].lone_cell()).any(names_series_loosely)
}

fn has_few_other_lines(text: &Text<'_>, parts: &[Part], lists: usize) -> bool {
    let may_have_clue = |&index: &usize| {
        let ends_list = index > 0 && text.lines[index - 1].is_list();
        (text.bare_words(index) == 2 && !ends_list) || matches!(text.lines[index], Line::Clued)
    };
    let clued = (0..parts.len()).filter(may_have_clue).count() + text.descriptions.len();
    let remarks = parts.iter().filter(|part| **part == Part::Remark).count();
    clued <= MAX_CLUED_LINES * lists && remarks <= MAX_REMARKS * lists + MAX_LETTER_LINES
}
