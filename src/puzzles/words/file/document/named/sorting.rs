//! Tells the names of lists from their words, and both from remarks.

use std::collections::HashSet;

use super::line::Line;
use super::text::Text;
use crate::puzzles::words::file::document::lines::ends_in_comma;
use crate::puzzles::words::file::document::part::Part;
use crate::puzzles::words::file::layouts::names_series;
use crate::puzzles::words::file::word_line::MIN_LIST_PARTS;
use crate::read::list::{Case, count_words, repeated};

struct Sorter<'a> {
    text: &'a Text<'a>,
    parts: Vec<Part>,
    /// The index of the last line that was no remark.
    above: Option<usize>,
    /// Whether any name is like "Week 2".
    has_series: bool,
}

pub fn sort(text: &Text<'_>) -> Vec<Part> {
    let has_series = text.rows.iter().any(|row| names_series(row.cell(0)));
    let groups = groups_in(text);
    let mut sorter = Sorter { text, parts: Vec::new(), above: None, has_series };
    for (index, line) in text.lines.iter().enumerate() {
        let part = match line {
            Line::Name => Part::Heading,
            Line::Clued | Line::Remark => Part::Remark,
            _ if line.is_list() => Part::Entry,
            _ if text.may_be_name(index) && sorter.is_in_place_of_name(index) => Part::Heading,
            _ if may_be_group(text, index) && groups.contains(&line.words()[0]) => Part::Heading,
            _ if sorter.heads_paragraph(index) => Part::Heading,
            _ if sorter.goes_on(index) => Part::Entry,
            _ => Part::Remark,
        };
        if part != Part::Remark {
            sorter.above = Some(index);
        }
        sorter.parts.push(part);
    }
    drop_idle_names(text, &mut sorter.parts);
    sorter.parts
}

fn may_be_group(text: &Text<'_>, index: usize) -> bool {
    let begins_block =
        index > 0 && (text.rows[index - 1].is_set_off || text.is_marked_name(index - 1));
    begins_block
        && text.may_be_name(index)
        && text.begins_column(index + 1)
        && text.stands_out(index)
}

/// Returns the names such as "Core" that come round again above words. One alone may be a word.
fn groups_in(text: &Text<'_>) -> HashSet<String> {
    let indices = (0..text.lines.len()).filter(|&index| may_be_group(text, index));
    let groups = repeated(indices.map(|index| text.lines[index].words()[0].clone()));
    if groups.len() > 1 { groups } else { HashSet::new() }
}

impl Sorter<'_> {
    fn is_in_place_of_name(&self, index: usize) -> bool {
        let text = self.text;
        let attached = self.above.filter(|&above| !text.rows[above].is_set_off);
        if text.bare_words(index + 1) > 1 {
            return attached.is_none_or(|above| {
                self.parts[above] == Part::Heading || text.lines[above].is_list()
            });
        }
        if text.lines.get(index + 1).and_then(Line::inline_name).is_some() {
            return attached.is_none();
        }
        if self.has_series || attached.is_some() || !text.begins_column(index + 1) {
            return false;
        }
        // The first word may stand apart from its list's name, and so may a name from the title.
        match self.above.filter(|&above| self.parts[above] == Part::Heading) {
            Some(above) => above == 0 && text.stands_out(index),
            None => true,
        }
    }

    /// The first line of a paragraph needs no capital to be a name, above a line of several words or
    /// a column of shorter ones.
    fn heads_paragraph(&self, index: usize) -> bool {
        let (text, row) = (self.text, &self.text.rows[index]);
        let is_first = index == 0 || text.rows[index - 1].is_set_off;
        let awaits_words = self.above.is_some_and(|above| self.parts[above] == Part::Heading);
        let is_alone = text.bare_words(index) == 1 && !row.is_item && !row.is_set_off;
        let length = |index: usize| count_words(&text.lines[index].words()[0]);
        let heads_column = || {
            !self.has_series && text.begins_column(index + 1) && length(index) > length(index + 1)
        };
        let has_words = || text.bare_words(index + 1) >= MIN_LIST_PARTS || heads_column();
        is_first && is_alone && !awaits_words && has_words()
    }

    /// Whether a line of one or two words belongs to the list above it.
    fn goes_on(&self, index: usize) -> bool {
        let (text, Some(above)) = (self.text, self.above) else { return false };
        let is_apart = text.rows[above].is_set_off;
        let has_more = text.bare_words(index + 1) > 0;
        if self.parts[above] == Part::Heading || ends_in_comma(&text.rows[above]) {
            true
        } else if text.lines[above].is_list() {
            !is_apart && (text.case(index) == Case::Lower || has_more)
        } else {
            let is_alike = text.case(above) == text.case(index) && text.bare_words(index) == 1;
            let is_double_spaced = has_more && text.rows[index].is_set_off;
            !is_apart || (above + 1 == index && (is_alike || is_double_spaced))
        }
    }
}

/// A name needs words under it, or the first of some groups whose names come round again.
fn drop_idle_names(text: &Text<'_>, parts: &mut [Part]) {
    let names = Vec::from_iter((0..parts.len()).map(|index| text.name(index, parts[index])));
    let groups = repeated(names.iter().flatten().cloned());
    let first_group = names.iter().flatten().find(|name| groups.contains(*name));
    let mut is_needed = false;
    for (name, part) in names.iter().zip(parts).rev() {
        if *part == Part::Entry || (*part == Part::Heading && is_needed) {
            let is_unnamed = *part == Part::Entry && name.is_none();
            is_needed = is_unnamed || (first_group.is_some() && name.as_ref() == first_group);
        } else {
            *part = Part::Remark;
        }
    }
}
