//! Class lists as teachers have them. What cannot be told for sure is an error, never a guess.

mod columns;
mod vocabulary;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Location, Source};
use crate::puzzles::{Ability, Pupil};
use crate::read::rows::{self, Row};
use columns::Columns;
use vocabulary::means;

const LONGEST_NAME: usize = 100;
/// What may follow a comma in a name without being a first name.
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// A column that the spec names. Numbers count from 0.
pub enum Column {
    Number(usize),
    Heading(String),
}

pub fn is_name_heading(text: &str) -> bool {
    means(text, "name") || means(text, "first")
}

fn level(text: &str) -> Option<Ability> {
    let levels =
        [("easier", Ability::Easier), ("normal", Ability::Normal), ("harder", Ability::Harder)];
    let found = levels.into_iter().find(|(word, _)| means(text, word)).map(|(_, level)| level);
    found.or(text.trim_matches('-').is_empty().then_some(Ability::Normal))
}

fn fault(cause: String, help: &str, place: &Location) -> Diagnostic {
    Diagnostic::error("bad-roster", cause).advise(help).at(place)
}

/// The pupils in order, each with their line.
pub fn read(
    source: &Arc<Source>,
    given: &[Column],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(Pupil, Location)>, Diagnostic> {
    let rows = rows::read(source, |cell| level(cell).is_some());
    let (columns, body) = Columns::find(source, &rows, given, warnings)?;
    let mut pupils = Vec::new();
    for row in
        body.iter().filter(|row| columns.header.is_none_or(|header| header.cells != row.cells))
    {
        let (name, first_name) = name_in(row, &columns);
        if row.is_unclosed || name.chars().count() > LONGEST_NAME {
            let cause = "this name runs over several lines or is far too long".to_owned();
            return Err(fault(cause, "look for a quote (\") that is never closed", &row.at));
        }
        if name.is_empty() {
            let warning =
                Diagnostic::warning("row-skipped", "this row has no name, so it gets no sheet");
            warnings.push(warning.advise("add the name, or delete the row").at(&row.at));
            continue;
        }
        let typed = row.cell(columns.level);
        let level = level(typed).ok_or_else(|| {
            let help = "write easier or harder, or nothing; or give the column another heading";
            fault(format!("unknown level \"{typed}\""), help, &row.at)
        })?;
        pupils.push((Pupil { name, first_name, ability: level }, row.at.clone()));
    }
    if pupils.is_empty() {
        return Err(fault(
            format!("{} has no names", source.name),
            "write one name on each line",
            &source.whole(),
        ));
    }
    Ok(pupils)
}

/// The whole name in speaking order, and the first name.
fn name_in(row: &Row, columns: &Columns<'_>) -> (String, String) {
    let rejoined = row.cells.join(", ");
    let whole = if columns.is_only_one {
        rejoined.trim_matches([',', ' '])
    } else {
        row.cell(columns.whole)
    };
    let mut first = row.cell(columns.first);
    let mut last = row.cell(columns.last);
    // Beside "Vorname", a column "Name" holds the last name; beside "Apellido", "Nombre" the first.
    let is_within = |part: &str| {
        whole != part && format!(" {} ", whole.replace(',', "")).contains(&format!(" {part} "))
    };
    match (first.is_empty(), last.is_empty()) {
        (false, true) if !is_within(first) => last = whole,
        (true, false) if !is_within(last) => first = whole,
        (false, false) => {}
        _ => {
            let name = in_speaking_order(whole);
            let given = whole.split_once(',').filter(|_| name != whole).map(|(_, rest)| rest);
            let given =
                given.and_then(|rest| rest.split(',').map(str::trim).find(|part| !is_suffix(part)));
            let first =
                Some(first).filter(|first| !first.is_empty()).or(given).or(name.split(' ').next());
            let first = first.unwrap_or("").to_owned();
            return (name, first);
        }
    }
    (
        format!("{first} {last}").trim().to_owned(),
        if first.is_empty() { last } else { first }.to_owned(),
    )
}

fn is_suffix(part: &str) -> bool {
    SUFFIXES.contains(&part.trim_matches([' ', '.']).to_lowercase().as_str())
}

/// "Last, First" as "First Last", and without the number of a numbered list.
fn in_speaking_order(name: &str) -> String {
    let unnumbered = name.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    let name = unnumbered
        .filter(|_| name.starts_with(|c: char| c.is_ascii_digit()))
        .unwrap_or(name)
        .trim();
    let parts = name.split(',').map(str::trim).filter(|part| !part.is_empty());
    let (suffixes, mut parts): (Vec<_>, Vec<_>) = parts.partition(|part| is_suffix(part));
    if parts.len() < 2 {
        return name.trim_matches([',', ' ']).to_owned();
    }
    parts.rotate_left(1);
    [parts, suffixes].concat().join(" ")
}
