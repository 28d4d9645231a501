//! Class lists as teachers have them. What cannot be told for sure is an error, never a guess.
//!
//! A list is read in four steps, each in its own file: which row is the heading, what each column
//! holds, each row's name, and whether that row is a pupil's. A list may hold passwords, so no
//! message shows a cell other than a name or a heading.

mod columns;
mod heading;
mod names;
mod non_pupils;
mod vocabulary;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Location, Source, some_of};
use crate::puzzles::Pupil;
use crate::read::rows::{self, Row};
use columns::Columns;
use heading::Sheet;
use names::Name;
use vocabulary::{ability, means};

pub use names::is_called;

const LONGEST_NAME: usize = 100;
const MAX_NAMED: usize = 20;

/// A column that the spec names. Numbers count from 0.
pub enum Column {
    Number(usize),
    Heading(String),
}

#[derive(Default)]
pub struct Roster {
    /// In order, each with their line.
    pub pupils: Vec<(Pupil, Location)>,
    pub left_out: Vec<LeftOut>,
}

/// A row that gets no sheet.
#[derive(Debug)]
pub struct LeftOut {
    pub name: String,
    pub reason: &'static str,
    pub at: Location,
}

impl LeftOut {
    pub fn describe(&self) -> String {
        format!("{} (line {}: {})", self.name, self.at.line().unwrap_or(1), self.reason)
    }
}

pub fn is_name_heading(text: &str) -> bool {
    means(text, "name") || means(text, "first")
}

fn fault(cause: impl Into<String>, help: &str, place: &Location) -> Diagnostic {
    Diagnostic::error("bad-roster", cause).advise(help).at(place)
}

pub fn read(
    source: &Arc<Source>,
    given: &[Column],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Roster, Diagnostic> {
    let rows = rows::read(source, |cell| ability(cell).is_some());
    let sheet = Sheet::new(&rows, given, warnings);
    let no_names = || {
        fault(
            format!("{} has no names", source.name),
            "write one name on each line",
            &source.whole(),
        )
    };
    if sheet.body.is_empty() {
        return Err(no_names());
    }
    let columns = Columns::find(&sheet, given, warnings)?;
    let names = names::read_all(&sheet.body, &columns);
    let reasons = non_pupils::find(&sheet.body, &names, &columns);

    let mut roster = Roster::default();
    for ((row, name), reason) in sheet.body.iter().zip(names).zip(reasons) {
        if row.is_unclosed || name.whole.chars().count() > LONGEST_NAME {
            let cause = "this name runs over several lines or is far too long";
            return Err(fault(cause, "look for a quote (\") that is never closed", &row.at));
        }
        match reason {
            Some(reason) => {
                roster.left_out.push(LeftOut { name: name.shown(), reason, at: row.at.clone() })
            }
            None => roster.pupils.push((pupil(row, name, &columns)?, row.at.clone())),
        }
    }
    warnings.extend(left_out_warning(&roster.left_out));
    if roster.pupils.is_empty() { Err(no_names()) } else { Ok(roster) }
}

fn pupil(row: &Row, name: Name, columns: &Columns) -> Result<Pupil, Diagnostic> {
    let ability = ability(row.cell(columns.level)).ok_or_else(|| {
        let help = "write easier or harder, or nothing; or give the column another heading";
        fault(format!("{} has an unknown level", name.whole), help, &row.at)
    })?;
    let has_large_print = vocabulary::mentions(row.cell(columns.print), "large");
    Ok(Pupil { name: name.whole, first_name: name.first, ability, has_large_print })
}

fn left_out_warning(rows: &[LeftOut]) -> Option<Diagnostic> {
    let described = Vec::from_iter(rows.iter().take(MAX_NAMED).map(LeftOut::describe));
    let unnamed = vec![String::new(); rows.len() - described.len()];
    let cause =
        format!("these rows get no sheet: {}", some_of(&[described, unnamed].concat(), MAX_NAMED));
    let help = "if one is a pupil, correct its row; if not, you can delete it";
    Some(Diagnostic::warning("row-skipped", cause).advise(help).at(&rows.first()?.at))
}
