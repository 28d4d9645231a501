//! The lines of a document, and what can be seen of each among its neighbours.

use std::collections::HashMap;

use super::line::Line;
use crate::puzzles::words::file::document::part::Part;
use crate::read::list::Case;
use crate::read::sheet::Row;

pub struct Text<'a> {
    pub rows: &'a [Row],
    pub lines: Vec<Line>,
    /// What is no word in a line such as "- Slinky: It walks" or "Bonus: reign", by the line's index.
    pub descriptions: HashMap<usize, String>,
}

impl Text<'_> {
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
