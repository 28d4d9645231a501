//! The lines of a document, and what can be seen of each among its neighbours.

use super::line::{Line, is_series};
use crate::puzzles::words::file::document::lines::ends_in_comma;
use crate::puzzles::words::file::document::part::Part;
use crate::puzzles::words::file::word_line::MIN_LONG_LIST_PARTS;
use crate::read::list::{Case, repeated};
use crate::read::sheet::{Row, joint, tidy};

pub struct Text<'a> {
    pub rows: &'a [Row],
    pub lines: Vec<Line>,
}

impl<'a> Text<'a> {
    /// Returns `None` if there is a table among the rows.
    pub fn new(rows: &'a [Row]) -> Option<Self> {
        let mut text = Self { rows, lines: rows.iter().map(Line::of).collect::<Option<_>>()? };
        let repeated = repeated(text.inline_names().iter().map(|name| name.to_lowercase()));
        for index in 0..rows.len() {
            let Line::NamedList(name, words) = &text.lines[index] else { continue };
            // "big: large, huge, vast" is a word with its clue.
            let may_be_name = words.len() >= MIN_LONG_LIST_PARTS
                || is_series(name)
                || Case::of(name).is_capital()
                || repeated.contains(&name.to_lowercase());
            if !may_be_name || text.is_subtitle(index) {
                text.lines[index] = if is_series(name) { Line::Name } else { Line::Clued };
            }
        }
        text.keep_items_whole();
        let is_in_cells = |index: usize| text.lines[index].is_in_cells(&rows[index]);
        let has_table = (1..rows.len()).any(|index| {
            is_in_cells(index - 1) && is_in_cells(index) && !rows[index - 1].is_set_off
        });
        (!has_table).then_some(text)
    }

    /// Beside items of one word or phrase, "4. Earth, Wind & Fire" is one too.
    fn keep_items_whole(&mut self) {
        let is_single = |index: usize| self.bare_words(index) == 1 && self.rows[index].is_item;
        let has_single_beside =
            |index: usize| is_single(index + 1) || (index > 0 && is_single(index - 1));
        let items = (0..self.rows.len())
            .filter(|&index| self.rows[index].is_item && has_single_beside(index));
        for index in Vec::from_iter(items) {
            let phrase = self.rows[index]
                .as_typed()
                .filter(|line| line.contains(',') && joint(line).is_none());
            if let Some(phrase) =
                phrase.filter(|_| self.lines[index].words().len() < MIN_LONG_LIST_PARTS)
            {
                self.lines[index] = Line::Words(vec![tidy(phrase.trim_end_matches(','))]);
            }
        }
    }

    /// "Week 1: ai, ay, eigh" is no list if more words follow under it.
    fn is_subtitle(&self, index: usize) -> bool {
        let (row, count) = (&self.rows[index], self.lines[index].words().len());
        let has_more = self.bare_words(index + 1) > count || self.begins_column(index + 1);
        let is_before_name = row.is_set_off && self.may_be_name(index + 1);
        has_more && count < MIN_LONG_LIST_PARTS && !is_before_name && !ends_in_comma(row)
    }

    /// Counts the words of a line that has no name. There may be no such line.
    pub fn bare_words(&self, index: usize) -> usize {
        match self.lines.get(index) {
            Some(Line::Words(words)) => words.len(),
            _ => 0,
        }
    }

    /// Whether a line and the one right under it have a word each.
    pub fn begins_column(&self, index: usize) -> bool {
        self.bare_words(index) == 1
            && self.bare_words(index + 1) == 1
            && !self.rows[index].is_set_off
    }

    /// Whether a line is like "Sea", which only its place can tell from a word.
    pub fn may_be_name(&self, index: usize) -> bool {
        self.bare_words(index) == 1 && self.case(index).is_capital() && !self.rows[index].is_item
    }

    /// Whether the line under this one has a bullet or a number, or is in another case.
    pub fn stands_out(&self, index: usize) -> bool {
        self.rows[index + 1].is_item || self.case(index + 1) != self.case(index)
    }

    pub fn case(&self, index: usize) -> Case {
        Case::of(self.lines[index].words().first().map_or("", String::as_str))
    }

    pub fn is_marked_name(&self, index: usize) -> bool {
        matches!(self.lines[index], Line::Name)
    }

    /// Returns a line's name in small letters, if the line is or has one.
    pub fn name(&self, index: usize, part: Part) -> Option<String> {
        let heading = self.rows[index].lone_cell().filter(|_| part == Part::Heading);
        let name = self.lines[index].inline_name().or(heading)?;
        Some(name.trim_end_matches(':').to_lowercase())
    }

    /// Returns the names that stand in one line with their words.
    pub fn inline_names(&self) -> Vec<&str> {
        self.lines.iter().filter_map(Line::inline_name).collect()
    }
}
