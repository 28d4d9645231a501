//! What was read from a list, as data for programs and as text for people.

use std::fmt;

use serde::Serialize;

/// A file of words, questions, puzzles or pupils, and how it was read.
///
/// Printing it gives a few lines for a person, whose wording may change.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ListFile {
    /// The file's name, as the spec gives it.
    pub name: String,
    /// The names of a workbook's visible sheets. A text file has none.
    pub sheets: Vec<String>,
    /// The sheet that was read.
    pub sheet: Option<String>,
    /// The reading that is used, and then any others that are plausible.
    pub readings: Vec<Reading>,
    #[serde(skip)]
    pub(super) lines: Vec<String>,
}

/// One way to read a [`ListFile`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// Its layout in words, such as "a list in each column". The wording may change.
    pub layout: String,
    /// The keys that choose it, as they would stand beside `file` in a spec.
    pub keys: String,
    /// The rows that hold anything. In a class list, their cells may be secret.
    pub rows: Vec<ReadRow>,
    /// The number of the row of headings.
    pub header: Option<usize>,
    /// What each column holds, as its key in `columns`. This is empty for one that is not used.
    pub columns: Vec<&'static str>,
    /// The lists that it gives.
    pub lists: Vec<ReadList>,
    /// Everything else that the file holds.
    pub left_out: Vec<LeftOut>,
}

/// A row of a [`Reading`], as its owner saw it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReadRow {
    /// Its line in a text file, or its row in a workbook, counted from 1.
    pub number: usize,
    /// The text of each cell.
    pub cells: Vec<String>,
    /// Whether its workbook hides it.
    pub is_hidden: bool,
}

/// One list of a [`Reading`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReadList {
    /// Its title.
    pub name: Option<String>,
    /// The group of pupils that it is for.
    pub group: Option<String>,
    /// The text that is printed under its puzzles.
    pub note: Option<String>,
    /// Each entry is a word and perhaps its clue; or a question, its answer and its wrong answers;
    /// or a puzzle's cells; or a pupil's name.
    pub entries: Vec<Vec<String>>,
}

/// A cell, a row or a column that a [`Reading`] does not use.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// The row's number. A column has none.
    pub row: Option<usize>,
    /// The column, counted from 1. A row has none.
    pub column: Option<usize>,
    /// What it holds, or a column's heading. This is empty where that may be secret.
    pub text: String,
    /// Why it is left out. The wording may change.
    pub reason: &'static str,
}

impl ListFile {
    /// Whether it has a reading. If not, it holds only the sheet's cells.
    pub(crate) fn is_read(&self) -> bool {
        !self.lines.is_empty()
    }
}

impl fmt::Display for ListFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The lines quote users' text, which must not steer the terminal.
        let lines = self.lines.iter().map(|line| line.replace(char::is_control, " "));
        out.write_str(&Vec::from_iter(lines).join("\n  "))
    }
}
