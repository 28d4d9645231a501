//! One way to read a sheet, and how to tell people about it.

use std::rc::Rc;

use super::{LeftOut, ReadList, ReadRow, Reading, Role};
use crate::diagnostic::{Noun, counted};
use crate::read::sheet::{Hints, Omission, Row, Sheet, quoted, sentences};
use crate::sorting::Sort;

/// A message shows this many entries of a list.
const SHOWN_ENTRIES: usize = 3;
const SHOWN_BARE_ENTRIES: usize = 6;
/// `check` shows this many lists of a file.
const SHOWN_LISTS: usize = 400;

/// What a kind of list holds.
pub struct Content {
    pub noun: Noun,
    /// What messages call the second part of an entry, and the parts after that.
    pub labels: [&'static str; 2],
    /// Whether its cells may be secret, so that no message may quote them.
    pub is_private: bool,
    pub hints: Hints,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Plausible,
    /// The second release read the file so, and its owner might have meant it. Format 1 keeps it.
    Outdated,
    /// The second release refused the file, so no format needs to choose without asking.
    New,
}

/// A sheet as one layout reads it.
pub struct Candidate<T> {
    pub content: T,
    pub standing: Standing,
    pub sheet: Rc<Sheet>,
    /// The number of the row of headings.
    pub header: Option<usize>,
    pub roles: Vec<Role>,
    /// The layout in words.
    pub layout: String,
    /// The keys that choose it.
    pub keys: String,
    pub lists: Vec<ReadList>,
    pub omissions: Vec<Omission>,
}

impl Content {
    fn entry(&self, parts: &[String]) -> String {
        let [second, later] = self.labels;
        let quoted: Vec<_> = parts.iter().map(|part| quoted(part)).collect();
        match &quoted[..] {
            [] => String::new(),
            [only] => only.clone(),
            [first, other] => format!("{first} ({second} {other})"),
            [first, other, rest @ ..] => {
                let rest = rest[..rest.len().min(SHOWN_ENTRIES)].join(", ");
                format!("{first} ({second} {other}; {later} {rest})")
            }
        }
    }

    /// Writes a list's name, its count and its first entries.
    fn list(&self, list: &ReadList, max_entries: usize) -> String {
        let mut text = counted(list.entries.len(), self.noun);
        if let Some(name) = &list.name {
            text = format!("{} has {text}", quoted(name));
        }
        if let Some(group) = &list.group {
            text += &format!(" for {}", quoted(group));
        }
        if list.note.is_some() {
            text += " and a note";
        }
        let is_bare = list.entries.iter().all(|entry| entry.len() == 1);
        let count = if is_bare { SHOWN_BARE_ENTRIES } else { max_entries };
        let mut shown: Vec<_> =
            list.entries.iter().take(count).map(|one| self.entry(one)).collect();
        if list.entries.len() > count {
            shown.push("...".to_owned());
        }
        format!("{text}: {}", shown.join(", "))
    }
}

impl<T> Candidate<T> {
    /// Writes its layout with the first list that tells it from the other readings.
    pub(super) fn example(&self, content: &Content, readings: &[Self]) -> String {
        let differs = |(index, list): &(usize, &ReadList)| {
            readings.iter().any(|other| other.lists.get(*index) != Some(list))
        };
        let telling = self.lists.iter().enumerate().find(differs).map(|(_, list)| list);
        let shown = telling.or(self.lists.first());
        let shown = shown.map_or(String::new(), |list| content.list(list, 1));
        match self.lists.len() {
            0 | 1 => format!("{}, which gives {shown}", self.in_words()),
            count => format!("{}, which gives {count} lists; {shown}", self.in_words()),
        }
    }

    fn in_words(&self) -> String {
        match self.header {
            Some(number) => {
                format!("{}, with headings in {} {number}", self.layout, self.sheet.row_noun())
            }
            None => self.layout.clone(),
        }
    }

    /// Writes all that `check` says of it.
    pub(super) fn lines(&self, content: &Content) -> Vec<String> {
        let sheet = &self.sheet;
        let mut title = format!("Read {}", sheet.source.name);
        if let Some(name) = &sheet.name {
            title += &format!(", sheet {},", quoted(name));
        }
        let mut lines = vec![format!("{title} as {}:", self.in_words())];
        lines.extend(
            self.lists.iter().take(SHOWN_LISTS).map(|list| content.list(list, SHOWN_ENTRIES)),
        );
        if self.lists.len() > SHOWN_LISTS {
            lines.push(format!("and {} more lists", self.lists.len() - SHOWN_LISTS));
        }
        lines
            .extend(sentences(&self.omissions, sheet.row_noun()).into_iter().map(|(_, text)| text));
        lines
    }

    pub(super) fn summary(&self) -> Reading {
        let left_out = |omission: &Omission| LeftOut {
            row: omission.row,
            column: omission.column.map(|column| column + 1),
            text: omission.text.clone(),
            reason: omission.reason.cause,
        };
        Reading {
            layout: self.layout.clone(),
            keys: self.keys.clone(),
            rows: read_rows(&self.sheet),
            header: self.header,
            columns: self.roles.iter().map(|role| role.name()).collect(),
            lists: self.lists.clone(),
            left_out: self.omissions.iter().map(left_out).collect(),
        }
    }
}

fn read_rows(sheet: &Sheet) -> Vec<ReadRow> {
    let read_row = |row: &Row| {
        let mut cells = row.cells.clone();
        for (column, text) in &row.merged {
            if let Some(cell) = cells.get_mut(*column) {
                cell.clone_from(text);
            }
        }
        ReadRow { number: row.number, cells, is_hidden: row.is_hidden }
    };
    let mut rows = Vec::from_iter(sheet.rows.iter().chain(&sheet.skipped));
    rows.order_by_key(|row| row.place);
    rows.into_iter().map(read_row).collect()
}

/// Returns a sheet's cells as a reading that gives nothing.
pub(super) fn bare_reading(sheet: &Sheet) -> Reading {
    Reading {
        layout: String::new(),
        keys: String::new(),
        rows: read_rows(sheet),
        header: None,
        columns: Vec::new(),
        lists: Vec::new(),
        left_out: Vec::new(),
    }
}
