//! Class lists as teachers have them. What cannot be told for sure is an error, never a guess.
//!
//! A list is read in four steps, each in its own file: which row is the heading, what each column
//! holds, each row's name, and whether that row is a pupil's. A list may hold passwords, so no
//! message shows a cell other than a name or a heading.

mod columns;
mod error;
mod given_column;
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
use error::bad_roster;
use heading::Sheet;
use names::Name;
use vocabulary::{ability, means};

pub use given_column::Column;
pub use names::is_called;

const MAX_NAME_LENGTH: usize = 100;
/// A warning names at most this many of the rows that are left out.
const MAX_NAMED: usize = 20;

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
        format!("{} (line {}: {})", self.name, self.location.line().unwrap_or(1), self.reason)
    }
}

pub fn is_name_heading(text: &str) -> bool {
    means(text, "name") || means(text, "first")
}

/// Reads a class list. `given` holds the columns of names that the spec gives, if any.
pub fn read(
    source: &Arc<Source>,
    given: &[Column],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Roster, Diagnostic> {
    let rows = rows::read(source, |cell| ability(cell).is_some());
    let sheet = Sheet::new(&rows, given, warnings);
    let no_names = || {
        bad_roster(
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
        if row.is_unclosed || name.whole.chars().count() > MAX_NAME_LENGTH {
            let cause = "this name runs over several lines or is far too long";
            return Err(bad_roster(
                cause,
                "look for a quote (\") that is never closed",
                &row.location,
            ));
        }
        match reason {
            Some(reason) => roster.left_out.push(LeftOut {
                name: name.shown(),
                reason,
                location: row.location.clone(),
            }),
            None => roster.pupils.push((pupil(row, name, &columns)?, row.location.clone())),
        }
    }
    warnings.extend(left_out_warning(&roster.left_out));
    if roster.pupils.is_empty() { Err(no_names()) } else { Ok(roster) }
}

fn pupil(row: &Row, name: Name, columns: &Columns) -> Result<Pupil, Diagnostic> {
    let ability = ability(row.cell(columns.level)).ok_or_else(|| {
        let help = "write easier or harder, or nothing; or give the column another heading";
        bad_roster(format!("{} has an unknown level", name.whole), help, &row.location)
    })?;
    let has_large_print = vocabulary::mentions(row.cell(columns.print), "large");
    Ok(Pupil { name: name.whole, first_name: name.first, ability, has_large_print })
}

fn left_out_warning(rows: &[LeftOut]) -> Option<Diagnostic> {
    let first = rows.first()?;
    let mut described = Vec::from_iter(rows.iter().take(MAX_NAMED).map(LeftOut::describe));
    // The other rows are only counted, so they need no description.
    described.resize(rows.len(), String::new());
    let cause = format!("these rows get no sheet: {}", some_of(&described, MAX_NAMED));
    let help = "if one is a pupil, correct its row; if not, you can delete it";
    Some(Diagnostic::warning("row-skipped", cause).advise(help).at(&first.location))
}
