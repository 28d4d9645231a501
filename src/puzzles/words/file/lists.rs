//! Reads a sheet of words in one layout. Every cell that it does not use is named.

use std::collections::{HashMap, HashSet};

use super::document::note_in;
use super::layout::{Layout, Shape};
use super::reasons::{LONG_NOTE, NO_LETTERS, NO_LIST, NO_WORD, SECOND_NOTE, TITLE, in_part};
use super::word_line::{last_word, list_parts};
use crate::puzzles::words::sifting::{LONGEST_CLUE, Rules, Sieve};
use crate::puzzles::words::v1::Entry;
use crate::read::list::{NOTE_JOINT, Role, count_words, has_letters, repeated};
use crate::read::sheet::{Ledger, Omission, Reason, Row, TITLES, has_label, tidy, unnumbered};
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

const MIN_NOTE_WORDS: usize = 5;

/// One list of a file.
#[derive(Clone, Default)]
pub struct FileList {
    pub name: Option<String>,
    pub group: Option<String>,
    /// The index of the ability that it is for.
    pub ability: Option<usize>,
    pub note: Option<String>,
    pub words: Vec<Entry>,
}

/// What tells one list from another: its name in lower case or its place, its group and its ability.
type Key = (String, String, Option<usize>);

struct Builder<'a> {
    layout: &'a Layout,
    rules: Rules,
    format: SpecFormat,
    ledger: Ledger<'a>,
    /// Each list has its key, and the sieve that its words go through.
    lists: Vec<(Key, FileList, Sieve)>,
    index_of: HashMap<Key, usize>,
    /// The name of the list that the rows belong to, its part of the key, and their group.
    name: String,
    name_key: String,
    group: String,
    notes: HashMap<String, String>,
    /// Each name and note, as it would be left out if its list had no words.
    labels: Vec<(String, Omission)>,
    is_numbered: bool,
    /// A heading that comes again names a group, within the list that the one above it names.
    repeated_headings: HashSet<String>,
}

pub fn read(layout: &Layout, rules: Rules, format: SpecFormat) -> (Vec<FileList>, Vec<Omission>) {
    let labelled = layout.body().iter().flat_map(Row::filled).filter(|cell| has_label(cell));
    let mut builder = Builder {
        layout,
        rules,
        format,
        ledger: Ledger::new(&layout.sheet),
        lists: Vec::new(),
        index_of: HashMap::new(),
        name: String::new(),
        name_key: String::new(),
        group: String::new(),
        notes: HashMap::new(),
        labels: Vec::new(),
        repeated_headings: repeated_headings(layout),
        // "3. Oktober" alone among its words is not the third of a numbered list.
        is_numbered: labelled
            .enumerate()
            .any(|(rank, cell)| rank > 0 || cell.starts_with(['1', 'a'])),
    };
    builder.read_top();
    builder.read_body();
    builder.finish()
}

fn repeated_headings(layout: &Layout) -> HashSet<String> {
    let rows = layout.headings.iter().flat_map(|headings| &headings.rows);
    repeated(rows.map(|row| name_in(&layout.sheet.text_of(row)).to_lowercase()))
}

/// Strips a heading of its marks, its number, and the emoji with which chatbots adorn it.
fn name_in(heading: &str) -> String {
    let is_emoji = |mark: char| matches!(mark, '\u{200d}' | '\u{2600}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}');
    tidy(unnumbered(heading.replace(is_emoji, "").trim_matches(['#', ':', '*', ' '])))
}

fn non_empty(text: &str) -> Option<String> {
    if text.is_empty() { None } else { Some(text.to_owned()) }
}

/// Pairs each column of words with that of its clues, which follows it or else is the only one.
fn word_columns(roles: &[Role]) -> Vec<(usize, Option<usize>)> {
    let mut columns: Vec<(usize, Option<usize>)> = Vec::new();
    let mut waiting_clue = None;
    for (column, role) in roles.iter().enumerate() {
        match (role, columns.last_mut()) {
            (Role::Word | Role::Ability(_), _) => columns.push((column, waiting_clue.take())),
            (Role::Clue, Some((_, clue @ None))) => *clue = Some(column),
            (Role::Clue, _) => waiting_clue = Some(column),
            _ => {}
        }
    }
    columns
}

impl Builder<'_> {
    fn read_top(&mut self) {
        let header = self.layout.header_index();
        for index in 0..header.unwrap_or(self.layout.start) {
            if self.layout.names_row() == Some(index) {
                self.ledger.take_row(index);
            } else {
                self.ledger.omit_row(index, if header.is_some() { TITLES } else { TITLE });
            }
        }
        let Some(index) = header else { return };
        self.ledger.take_row(index);
        if self.layout.has_list_in_each_column() {
            for (column, _) in word_columns(&self.layout.roles) {
                let row = self.ledger.row(index);
                if !row.cell(column).is_empty() {
                    self.note_label(format!("#{column}"), row, row.cell(column), NO_LIST);
                }
            }
        }
    }

    fn read_body(&mut self) {
        let layout = self.layout;
        let words = word_columns(&layout.roles);
        let [list, group, note] =
            [Role::List, Role::Group, Role::Note].map(|role| role.column(&layout.roles));
        let source = layout.source_column();
        // A group may be written only beside its first word, as a list's name may.
        let grouped = layout.body().iter().filter(|row| !row.shown(group).is_empty()).count();
        let carries_group = 2 * grouped <= layout.body().len()
            && layout.body().first().is_some_and(|row| !row.shown(group).is_empty());
        let mut headings = layout.headings.iter().flat_map(|headings| &headings.rows).peekable();

        for index in layout.start..layout.sheet.rows.len() {
            let row = self.ledger.row(index);
            if self.read_row_of_notes(index) {
                continue;
            }
            // A table of several pages repeats its headings.
            if row.is_wide() && layout.header().is_some_and(|header| header.cells == row.cells) {
                self.ledger.take_row(index);
                continue;
            }
            while let Some(heading) = headings.next_if(|heading| heading.place < row.place) {
                self.read_heading(heading);
            }
            self.read_name(index, list);
            if let Some(column) = group.filter(|_| !carries_group || !row.shown(group).is_empty()) {
                self.ledger.take(index, column);
                row.shown(column).clone_into(&mut self.group);
            }
            for &(column, clue) in words.iter().take_while(|(column, clue)| {
                clue.map_or(*column, |clue| clue.min(*column)) < row.cells.len()
            }) {
                self.read_words(index, column, clue, list.is_some());
            }
            if let Some(column) = note {
                let mut note = self.take(index, column);
                if let Some(source) =
                    source.filter(|&at| !note.is_empty() && !row.cell(at).is_empty())
                {
                    note = format!("{note}{NOTE_JOINT}{}", self.take(index, source));
                }
                self.add_note(row, Some(column), self.name_key.clone(), &note);
            }
        }
        headings.for_each(|heading| self.read_heading(heading));
    }

    fn note_label(&mut self, key: String, row: &Row, text: &str, reason: Reason) {
        self.labels.push((key, Omission::of_row(row, text, reason)));
    }

    fn read_heading(&mut self, row: &Row) {
        let text = self.layout.sheet.text_of(row);
        if let Some(note) = note_in(&text) {
            return self.add_note(row, None, self.name_key.clone(), note);
        }
        let name = &name_in(&text);
        if row.is_heading && self.repeated_headings.contains(&name.to_lowercase()) {
            name.clone_into(&mut self.group);
            return;
        }
        name.clone_into(&mut self.name);
        self.name_key = name.to_lowercase();
        self.note_label(self.name_key.clone(), row, &text, TITLES);
    }

    fn read_name(&mut self, index: usize, column: Option<usize>) {
        let row = self.ledger.row(index);
        let text = column.map_or("", |column| self.ledger.take(index, column));
        if self.layout.shape == Shape::Rows {
            self.name_key = format!("#{:?}", row.place);
            self.name.clear();
        } else if text.is_empty() {
            return;
        } else {
            self.name_key = text.to_lowercase();
        }
        // Under the heading "Week", 3 is "Week 3".
        let heading = self.layout.header().map_or("", |header| header.cell(column));
        self.name = match heading.split(' ').next().filter(|word| has_letters(word)) {
            Some(word) if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) => {
                format!("{word} {text}")
            }
            _ => text.trim_end_matches(':').to_owned(),
        };
        if !text.is_empty() {
            self.note_label(self.name_key.clone(), row, text, NO_LIST);
        }
    }

    /// Gives a note to the list whose name has this key.
    fn add_note(&mut self, row: &Row, column: Option<usize>, key: String, note: &str) {
        let reason = match self.notes.get(&key) {
            _ if note.is_empty() => return,
            _ if note.chars().count() > LONGEST_CLUE => LONG_NOTE,
            Some(first) if first == note => return,
            Some(_) => SECOND_NOTE,
            None => {
                self.notes.insert(key.clone(), note.to_owned());
                return self.note_label(key, row, note, NO_LIST);
            }
        };
        self.ledger.add(Omission { column, ..Omission::of_row(row, note, reason) });
    }

    /// Reads a row that has a sentence for each column's list, if the row is one.
    fn read_row_of_notes(&mut self, index: usize) -> bool {
        let (layout, row) = (self.layout, self.ledger.row(index));
        let is_note =
            |cell: &String| count_words(cell) >= MIN_NOTE_WORDS && cell.ends_with(['.', '!', '?']);
        let is_at_end = index == layout.start || index + 1 == layout.sheet.rows.len();
        if !(layout.has_list_in_each_column()
            && is_at_end
            && row.is_wide()
            && row.filled().all(is_note))
        {
            return false;
        }
        for column in 0..row.cells.len() {
            let text = self.ledger.take(index, column);
            self.add_note(row, Some(column), format!("#{column}"), note_in(text).unwrap_or(text));
        }
        true
    }

    /// Takes a cell. The last column also takes any text beyond it.
    fn take(&mut self, index: usize, column: usize) -> String {
        if column + 1 == self.layout.roles.len() {
            self.ledger.take_rest(index, column)
        } else {
            self.ledger.take(index, column).to_owned()
        }
    }

    fn unnumbered<'t>(&self, text: &'t str) -> &'t str {
        if self.is_numbered || self.layout.shape == Shape::InCell { unnumbered(text) } else { text }
    }

    /// Returns the line of words that ends in a cell, if one does. Format 1 leaves its last word as it
    /// was typed, since a word's text enters its puzzle's seed.
    fn line_ending_at(&self, row: &Row, column: usize) -> Option<String> {
        let has_lines = matches!(self.layout.shape, Shape::InCell | Shape::Cells | Shape::Rows);
        let is_last = column + 1 >= row.cells.len().min(self.layout.roles.len());
        (has_lines && is_last && self.format > SpecFormat::FIRST)
            .then(|| self.layout.sheet.text_of(row))
    }

    fn read_words(
        &mut self,
        index: usize,
        column: usize,
        clue_column: Option<usize>,
        has_names: bool,
    ) {
        let row = self.ledger.row(index);
        let text = self.take(index, column);
        let mut clue = clue_column.map(|column| self.take(index, column)).unwrap_or_default();
        if clue_column < Some(column) {
            clue = self.unnumbered(&clue).to_owned();
        }
        let mut parts = match self.layout.shape {
            Shape::InCell if text == row.cell(column) => list_parts(row.with_lines(column)),
            Shape::InCell => list_parts(&text),
            Shape::Cells => text.split([',', ';']).collect(),
            _ => vec![text.as_str()],
        };
        if let (Some(last), Some(line)) = (parts.last_mut(), self.line_ending_at(row, column)) {
            *last = last_word(&line, last);
        }
        // A numbered line that was left blank holds nothing, and nor does a line to write on.
        let words: Vec<_> = parts
            .iter()
            .map(|part| tidy(self.unnumbered(part.trim_end_matches(['_', ' ']).trim())))
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() && !clue.is_empty() {
            self.ledger.omit(index, clue_column.unwrap_or(column), &clue, NO_WORD);
        }
        for text in words {
            if self.layout.shape == Shape::Columns && !has_letters(&text) {
                self.ledger.omit(index, column, &text, NO_LETTERS);
                continue;
            }
            let entry = Entry {
                picture: None,
                text,
                clue: non_empty(&clue),
                location: row.location.clone(),
            };
            let list = self.list_for(column, has_names);
            if let Some((text, reason)) = in_part(&entry).filter(|_| self.rules.speller.is_some()) {
                self.ledger.omit(index, column, &text, reason);
            }
            if let Some((text, reason)) = self.lists[list].2.add(entry, row.number) {
                self.ledger.omit(index, column, &text, reason);
            }
        }
    }

    /// Returns the index of the list that a column's word belongs to, in the row that is being read.
    fn list_for(&mut self, column: usize, has_names: bool) -> usize {
        let heading = self.layout.header().map_or("", |header| header.cell(column));
        let (mut name_key, mut name, mut group) =
            (self.name_key.clone(), &self.name[..], &self.group[..]);
        let mut ability = None;
        match self.layout.roles[column] {
            Role::Ability(index) => {
                (ability, group) = (Some(index), heading);
                if let Some(above) = self.layout.name_above(column) {
                    (name_key, name) = (above.to_lowercase(), above);
                }
            }
            _ if has_names && self.layout.has_groups_in_cells() => group = heading,
            _ if self.layout.shape != Shape::Columns => {}
            _ if has_names => group = heading,
            _ => (name_key, name) = (format!("#{column}"), heading),
        }
        let key = (name_key, group.to_lowercase(), ability);
        let index = *self.index_of.entry(key.clone()).or_insert(self.lists.len());
        if index == self.lists.len() {
            let list = FileList {
                name: non_empty(name),
                group: non_empty(group),
                ability,
                ..FileList::default()
            };
            self.lists.push((key, list, Sieve::new(self.rules)));
        }
        index
    }

    fn finish(mut self) -> (Vec<FileList>, Vec<Omission>) {
        let layout = self.layout;
        let mut omissions = self
            .ledger
            .close(layout.header_index(), |column| Role::why_unused(&layout.roles, column));
        if layout.has_list_in_each_column() {
            // A column whose first cell is empty keeps its place.
            self.lists.order_by_key(|((name, ..), ..)| (name.len(), name.clone()));
        }
        let mut lists = Vec::new();
        let mut with_words = HashSet::new();
        for ((name_key, ..), list, sieve) in self.lists {
            let (words, unclued) = sieve.finish();
            omissions.extend(unclued);
            if !words.is_empty() {
                lists.push(FileList { words, note: self.notes.get(&name_key).cloned(), ..list });
                with_words.insert(name_key);
            }
        }
        let unused_labels = self.labels.into_iter().filter(|(key, _)| !with_words.contains(key));
        omissions.extend(unused_labels.map(|(_, omission)| omission));
        (lists, omissions)
    }
}
