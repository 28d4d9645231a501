//! Class lists as teachers have them. What cannot be told for sure is an error, never a guess.
//!
//! A list is read in five steps, each in its own file: which row is the heading, what each column
//! holds, each row's name, whether that row is a pupil's, and what that pupil needs. A list may hold
//! passwords, so no message shows a cell other than a name or a heading.

mod columns;
mod error;
mod given_column;
mod heading;
mod names;
mod needs;
mod non_pupils;
mod vocabulary;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::diagnostic::{Diagnostic, Location, Noun, some_of};
use crate::puzzles::Pupil;
use crate::read::list::{Candidate, Content, Groups, ReadList, Role, Standing};
use crate::read::sheet::{Hints, Ledger, MAX_NAMED, Reason, Row, Sheet, mend_marks};
use crate::spec_format::SpecFormat;
use columns::Columns;
use error::bad_roster;
use heading::Parts;
use needs::Needs;
use vocabulary::{ability, means};

pub use given_column::Column;
pub use names::is_called;

const MAX_NAME_LENGTH: usize = 100;

pub const PUPILS: Content = Content {
    noun: Noun::new("pupil", "pupils"),
    labels: ["", ""],
    is_private: true,
    hints: Hints { is_tag: |cell| ability(cell).is_some(), is_heading: |_| false },
};
/// A class list gives its own warnings, with a reason for each name, so these are only remarks.
const NO_PUPIL: Reason = Reason::remark("rows that are not pupils were left out");

/// What the spec says of a class list.
#[derive(Clone, Copy)]
pub struct Stated<'a> {
    /// The columns of names, if it gives any.
    pub columns: &'a [Column],
    pub header: Option<bool>,
    pub hidden_rows: Option<bool>,
    pub groups: &'a Groups,
    pub format: SpecFormat,
}

#[derive(Default)]
pub struct Roster {
    /// The pupils in the list's order, each with the location of their row.
    pub pupils: Vec<(Pupil, Location)>,
    pub left_out: Vec<LeftOut>,
}

/// A row that gets no sheet.
#[derive(Debug)]
pub struct LeftOut {
    pub name: String,
    pub reason: &'static str,
    pub location: Location,
}

impl LeftOut {
    pub fn describe(&self) -> String {
        let number = self.location.line().unwrap_or(1);
        format!("{} ({} {number}: {})", self.name, self.location.row_noun(), self.reason)
    }
}

pub fn is_name_heading(text: &str) -> bool {
    means(text, "name") || means(text, "first")
}

pub fn read(
    mut sheet: Sheet,
    stated: Stated<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Candidate<Roster>, Diagnostic> {
    if stated.columns.is_empty() {
        sheet.stack_tables(0);
    }
    sheet.close_up();
    if stated.format > SpecFormat::FIRST {
        mend_marks(&mut sheet.rows);
    }
    let sheet = Rc::new(sheet);
    let source = &sheet.source;
    let no_names = || {
        bad_roster(
            format!("{} has no names", source.name),
            "write one name on each line",
            &source.whole(),
        )
    };
    let parts = Parts::new(&sheet.rows, stated.columns, stated.header, warnings);
    if parts.body.is_empty() {
        return Err(no_names());
    }
    let columns = Columns::find(&parts, stated.columns, stated.groups, warnings)?;
    let (mut pupils, left_out) = sort_out(&parts.body, &columns, stated)?;
    warnings.extend(left_out_warning(&left_out));
    if pupils.is_empty() {
        return Err(no_names());
    }
    warnings.extend(remarks_warning(&pupils));
    warnings.extend(several_warning(&pupils, &columns));
    let needs = Needs {
        columns: &columns,
        groups: stated.groups,
        reads_group_words: stated.format > SpecFormat::FIRST,
    };
    needs.apply(&mut pupils, warnings)?;
    Ok(candidate(&sheet, &parts, &columns, pupils, left_out))
}

type Pupils<'a> = Vec<(Pupil, &'a Row)>;

/// Tells the pupils from the other rows.
fn sort_out<'a>(
    rows: &[&'a Row],
    columns: &Columns,
    stated: Stated<'_>,
) -> Result<(Pupils<'a>, Vec<LeftOut>), Diagnostic> {
    let names = names::read_all(rows, columns);
    let reasons = non_pupils::find(rows, &names, columns, stated.hidden_rows == Some(true));
    let mut pupils = Vec::new();
    let mut left_out = Vec::new();
    for ((&row, name), reason) in rows.iter().zip(names).zip(reasons) {
        if row.is_unclosed || name.whole.chars().count() > MAX_NAME_LENGTH {
            let cause = "this name runs over several lines or is far too long";
            return Err(bad_roster(
                cause,
                "look for a quote (\") that is never closed",
                &row.location,
            ));
        }
        match reason {
            Some(reason) => left_out.push(LeftOut {
                name: name.shown(),
                reason,
                location: row.location.clone(),
            }),
            None => pupils.push((
                Pupil { name: name.whole, first_name: name.first, ..Pupil::default() },
                row,
            )),
        }
    }
    Ok((pupils, left_out))
}

/// Accounts for the cells of the list.
fn candidate(
    sheet: &Rc<Sheet>,
    parts: &Parts<'_>,
    columns: &Columns,
    pupils: Pupils<'_>,
    left_out: Vec<LeftOut>,
) -> Candidate<Roster> {
    let roles = columns.roles(sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0));
    let mut ledger = Ledger::new(sheet);
    let mut header = None;
    let mut waiting = pupils.iter().map(|(_, row)| row.place).peekable();
    for (index, row) in sheet.rows.iter().enumerate() {
        if waiting.next_if_eq(&row.place).is_some() {
            for column in (0..row.cells.len()).filter(|&column| roles[column] != Role::Aside) {
                ledger.take(index, column);
            }
        } else if parts.heading.is_some_and(|heading| heading.cells == row.cells) {
            ledger.take_row(index);
            header = header.or(Some(index).filter(|_| parts.has_known_heading));
        } else {
            ledger.omit_row(index, NO_PUPIL);
        }
    }
    let entries = pupils.iter().map(|(pupil, _)| vec![pupil.name.clone()]).collect();
    let pupils = pupils.iter().map(|(pupil, row)| (pupil.clone(), row.location.clone())).collect();
    Candidate {
        content: Roster { pupils, left_out },
        standing: Standing::Plausible,
        sheet: sheet.clone(),
        header: parts.heading.map(|row| row.number),
        layout: "a row for each pupil".to_owned(),
        keys: format!("header = {}", parts.heading.is_some()),
        lists: vec![ReadList { entries, ..ReadList::default() }],
        omissions: ledger.close(header, |column| Role::why_unused(&roles, column)),
        roles,
    }
}

fn left_out_warning(rows: &[LeftOut]) -> Option<Diagnostic> {
    let first = rows.first()?;
    let mut described = Vec::from_iter(rows.iter().take(MAX_NAMED).map(LeftOut::describe));
    // The other rows are only counted, so they need no description.
    described.resize(rows.len(), String::new());
    let cause = format!("these rows get no sheet: {}", some_of(&described, MAX_NAMED));
    let help = "if one is a pupil, correct or show its row; if not, you can delete it";
    Some(Diagnostic::warning("row-skipped", cause).advise(help).at(&first.location))
}

/// A remark such as "(EAL)" should not be handed to a pupil, but "Jack (T)" may be meant.
fn remarks_warning(pupils: &Pupils<'_>) -> Option<Diagnostic> {
    let has_remark = |(pupil, _): &&(Pupil, &Row)| {
        ["(", " - ", " – ", ": "].iter().any(|mark| pupil.name.contains(mark))
    };
    let with_remarks: Vec<_> = pupils.iter().filter(has_remark).collect();
    let (_, row) = with_remarks.first()?;
    let names: Vec<_> = with_remarks.iter().map(|(pupil, _)| pupil.name.clone()).collect();
    let cause =
        format!("these are printed as names, with their remarks: {}", some_of(&names, MAX_NAMED));
    let help = "remove the remarks from the class list, or move them to a column of their own";
    Some(Diagnostic::warning("row-kept", cause).advise(help).at(&row.location))
}

fn several_warning(pupils: &Pupils<'_>, columns: &Columns) -> Option<Diagnostic> {
    let rows: Vec<_> = pupils.iter().map(|(_, row)| *row).collect();
    let doubtful = names::with_several(&rows, columns);
    let row = rows[*doubtful.first()?];
    let names: Vec<_> = doubtful.iter().map(|&index| pupils[index].0.name.clone()).collect();
    let cause = format!(
        "these look like several names, but each is printed as one: {}",
        some_of(&names, MAX_NAMED)
    );
    let help = "write one name on each line";
    Some(Diagnostic::warning("row-kept", cause).advise(help).at(&row.location))
}
