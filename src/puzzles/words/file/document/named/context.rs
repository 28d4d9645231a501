//! Corrects what each line was taken for, by the lines around it.

use std::collections::HashMap;

use super::line::Line;
use super::text::Text;
use crate::puzzles::words::file::document::lines::ends_in_comma;
use crate::puzzles::words::file::document::part::{MIN_ENTRIES, runs};
use crate::puzzles::words::file::layouts::is_series;
use crate::puzzles::words::file::word_line::{MIN_LIST_PARTS, MIN_LONG_LIST_PARTS, words_in};
use crate::read::list::{Case, count_words, repeated};
use crate::read::sheet::{Row, has_label, joint, tidy};

/// Before a description, a word or phrase has at most this many words.
const MAX_DESCRIBED_WORDS: usize = 4;
const EXTRA_LABELS: [&str; 4] = ["bonus", "challenge", "extra word", "tricky word"];

/// Returns `None` if there is a table among the rows.
pub fn read(rows: &[Row]) -> Option<Text<'_>> {
    let lines = rows.iter().map(Line::of).collect::<Option<_>>()?;
    let mut text = Text { rows, lines, descriptions: HashMap::new() };
    let is_in_cells = |index: usize| text.lines[index].is_in_cells(&rows[index]);
    let has_table = (1..rows.len())
        .any(|index| is_in_cells(index - 1) && is_in_cells(index) && !rows[index - 1].is_set_off);
    // A table may have an empty line after every row.
    let in_cells = (0..rows.len()).filter(|&index| is_in_cells(index)).count();
    if has_table || 2 * in_cells > rows.len() + 1 {
        return None;
    }
    doubt_inline_names(&mut text);
    split_off_descriptions(&mut text);
    take_extra_words(&mut text);
    mark_prominent_names(&mut text);
    keep_items_whole(&mut text);
    Some(text)
}

/// "big: large, huge, vast" is a word with its clue.
fn doubt_inline_names(text: &mut Text<'_>) {
    let groups = repeated(text.inline_names().iter().map(|name| name.to_lowercase()));
    for index in 0..text.lines.len() {
        let Line::NamedList(name, words) = &text.lines[index] else { continue };
        let may_be_name = words.len() >= MIN_LONG_LIST_PARTS
            || is_series(name)
            || Case::of(name).is_capital()
            || groups.contains(&name.to_lowercase());
        if !may_be_name || is_subtitle(text, index) {
            text.lines[index] = if is_series(name) { Line::Name } else { Line::Clued };
        }
    }
}

/// "Week 1: ai, ay, eigh" is no list if more words follow under it.
fn is_subtitle(text: &Text<'_>, index: usize) -> bool {
    let (row, count) = (&text.rows[index], text.lines[index].words().len());
    let has_more = text.bare_words(index + 1) > count || text.begins_column(index + 1);
    let is_week = text.lines[index].inline_name().is_some_and(is_series);
    let is_before_name = row.is_set_off && (!is_week || text.may_be_name(index + 1));
    has_more && count < MIN_LONG_LIST_PARTS && !is_before_name && !ends_in_comma(row)
}

/// Splits a line such as "Bonus: reign". The second part keeps its wide gaps.
fn at_joint(row: &Row) -> Option<(String, String)> {
    let line = row.as_typed()?;
    let mark = joint(&line)?;
    Some((tidy(&line[..mark.start]), line[mark.end..].to_owned()))
}

/// Among lists of bare words, one may describe its items.
fn split_off_descriptions(text: &mut Text<'_>) {
    let split = |row: &Row| {
        let (word, description) = at_joint(row).filter(|_| row.is_item)?;
        (count_words(&word) <= MAX_DESCRIBED_WORDS).then(|| (word, tidy(&description)))
    };
    for run in runs(text.rows, |above, below| above.is_set_off || !above.is_item || !below.is_item)
    {
        let clued = run.filter(|&index| matches!(text.lines[index], Line::Clued));
        let items =
            Vec::from_iter(clued.filter_map(|index| Some((index, split(&text.rows[index])?))));
        let are_several = items.len() >= MIN_ENTRIES;
        for (index, (word, description)) in items {
            // Alone, an item with a colon may be a label such as "Test: Friday".
            if !are_several && text.rows[index].cell(0).contains(':') {
                continue;
            }
            text.lines[index] = Line::Words(vec![word]);
            text.descriptions.insert(index, description);
        }
    }
}

/// A line such as "bonus: frighten, delight" adds to the list above it.
fn take_extra_words(text: &mut Text<'_>) {
    for (index, row) in text.rows.iter().enumerate().skip(1) {
        if !matches!(text.lines[index], Line::Clued) || text.lines[index - 1].words().is_empty() {
            continue;
        }
        let Some((label, rest)) = at_joint(row) else { continue };
        let words = words_in(&rest);
        let is_extra = EXTRA_LABELS.iter().any(|extra| label.to_lowercase().starts_with(extra));
        if is_extra && !words.is_empty() && words.iter().all(|word| count_words(word) == 1) {
            text.lines[index] = Line::Words(words);
            text.descriptions.insert(index, label);
        }
    }
}

/// Finds the names that begin a paragraph in bold, or with a number that the next line does not go on from.
fn mark_prominent_names(text: &mut Text<'_>) {
    for (index, pair) in text.rows.windows(2).enumerate() {
        let (row, next) = (&pair[0], &pair[1]);
        let begins_anew = text.bare_words(index + 1) >= MIN_LIST_PARTS && !next.is_item
            || next.is_item && (!has_label(next.cell(0)) || next.cell(0).starts_with("1."));
        let is_prominent = (row.is_bold() && !next.is_bold())
            || (has_label(row.cell(0)) && begins_anew && !row.is_set_off);
        let begins_paragraph = index == 0 || text.rows[index - 1].is_set_off;
        if is_prominent && begins_paragraph && text.bare_words(index) == 1 {
            text.lines[index] = Line::Name;
        }
    }
}

/// Beside items of one word or phrase, "4. Earth, Wind & Fire" is one too, and so is "5. Who goes there?".
fn keep_items_whole(text: &mut Text<'_>) {
    for (index, row) in text.rows.iter().enumerate().filter(|(_, row)| row.is_item) {
        let is_single = |index: usize| text.bare_words(index) == 1 && text.rows[index].is_item;
        let is_among_singles = is_single(index + 1) || (index > 0 && is_single(index - 1));
        let is_saying = matches!(text.lines[index], Line::Remark);
        let is_phrase = |line: &String| match joint(line) {
            // Such as "7. Star Trek: First Contact".
            Some(at) => {
                has_label(line)
                    && matches!(text.lines[index], Line::Clued)
                    && Case::of(&line[at.end..]).is_capital()
            }
            None => is_saying || line.contains(','),
        };
        let phrase = row.as_typed().filter(is_phrase);
        if let Some(phrase) = phrase
            && is_among_singles
            && text.lines[index].words().len() < MIN_LONG_LIST_PARTS
        {
            text.lines[index] = Line::Words(vec![tidy(phrase.trim_end_matches(','))]);
        }
    }
}
