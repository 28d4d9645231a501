//! What each column of a roster holds.

use super::heading::Sheet;
use super::vocabulary::{ability, bare, has_digits, means};
use super::{Column, fault};
use crate::diagnostic::Diagnostic;
use crate::read::rows::Row;

const MAX_COLUMNS: usize = 1000;

#[derive(Default)]
pub struct Columns {
    pub whole: Option<usize>,
    pub first: Option<usize>,
    pub last: Option<usize>,
    /// Each row is one name, so a comma in it is part of that.
    pub is_only_one: bool,
    pub level: Option<usize>,
    pub print: Option<usize>,
    pub role: Option<usize>,
    pub status: Option<usize>,
}

impl Columns {
    pub fn find(
        sheet: &Sheet<'_>,
        given: &[Column],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let mut columns = Self {
            level: sheet.level_column(warnings),
            print: sheet.titled("print").first().copied(),
            role: sheet.role_column(),
            status: sheet.titled("status").first().copied(),
            ..Self::default()
        };
        match given {
            [whole] => columns.whole = Some(sheet.number_of(whole)?),
            [first, last, ..] => {
                columns.first = Some(sheet.number_of(first)?);
                columns.last = Some(sheet.number_of(last)?);
            }
            [] if sheet.is_known => columns.name_by_headings(sheet)?,
            [] if sheet.is_last_comma_first() && columns.level.or(columns.role).is_none() => {
                columns.is_only_one = true
            }
            [] => columns.name_by_contents(sheet)?,
        }
        columns.is_only_one |=
            columns.whole == Some(0) && sheet.heading.is_some_and(|row| row.cells.len() == 1);
        Ok(columns)
    }

    fn name_by_headings(&mut self, sheet: &Sheet<'_>) -> Result<(), Diagnostic> {
        self.first = sheet.only(sheet.titled("first"))?;
        self.last = sheet.only(sheet.titled("last"))?;
        let mut whole = sheet.titled("name");
        // "Student" may head a column of numbers, and "name" one of logins.
        if whole.len() > 1 || self.first.is_some() {
            whole.retain(|&column| {
                sheet.holds_names(column) && !sheet.holds_logins(column, self.first)
            });
        }
        if whole.is_empty() {
            self.first = self.first.or(sheet.best_titled("other_first"));
            self.last = self.last.or(sheet.best_titled("other_last"));
            whole.extend(sheet.best_titled("other_name"));
        }
        if self.first.is_none() || self.last.is_none() {
            self.whole = sheet.only(whole)?;
        }
        if self.whole.or(self.first).is_none() { Err(sheet.unclear()) } else { Ok(()) }
    }

    fn name_by_contents(&mut self, sheet: &Sheet<'_>) -> Result<(), Diagnostic> {
        let is_free = |&column: &usize| ![self.level, self.role].contains(&Some(column));
        let mut used: Vec<_> = sheet.columns().filter(is_free).collect();
        used.retain(|&column| sheet.cells(column).next().is_some());
        if used.len() > 1 {
            used.retain(|&column| sheet.holds_names(column));
        }
        self.whole = Some(sheet.only(used)?.ok_or_else(|| sheet.unclear())?);
        Ok(())
    }
}

impl Sheet<'_> {
    fn columns(&self) -> std::ops::Range<usize> {
        0..self.body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS)
    }

    /// Those of a column that are not empty.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(Some(column))).filter(|cell| !cell.is_empty())
    }

    fn most_rows(&self, holds: impl Fn(&Row) -> bool) -> bool {
        2 * self.body.iter().filter(|row| holds(row)).count() > self.body.len()
    }

    /// The columns whose heading has this meaning.
    fn titled(&self, meaning: &str) -> Vec<usize> {
        let cells = self.heading.iter().flat_map(|row| row.cells.iter().enumerate());
        cells.filter(|(_, cell)| means(cell, meaning)).map(|(at, _)| at).collect()
    }

    /// Of several such, the name that pupils go by, if every row has one.
    fn best_titled(&self, meaning: &str) -> Option<usize> {
        let rank = |&column: &usize| {
            let is_legal =
                self.heading.is_some_and(|row| bare(&row.cells[column]).starts_with("legal"));
            (self.cells(column).count() < self.body.len(), is_legal)
        };
        self.titled(meaning).into_iter().min_by_key(rank)
    }

    fn holds_names(&self, column: usize) -> bool {
        self.most_rows(|row| {
            let cell = row.cell(Some(column));
            cell.contains(char::is_alphabetic) && !has_digits(cell) && !cell.contains('@')
        })
    }

    /// Such as "ReedAda" or "ada.reed", beside the first name Ada.
    fn holds_logins(&self, column: usize, first_names: Option<usize>) -> bool {
        self.most_rows(|row| {
            let cell = row.cell(Some(column));
            let start: String = bare(row.cell(first_names)).chars().take(3).collect();
            let is_joined = cell.contains(['.', '_']) || bare(cell).contains(&start);
            !start.is_empty()
                && !cell.contains([' ', ','])
                && is_joined
                && cell != row.cell(first_names)
        })
    }

    /// Lines like "Reed, Ada", with no heading.
    fn is_last_comma_first(&self) -> bool {
        let is_pair = |row: &&Row| row.has_spaced_comma && row.cells.len() == 2;
        self.heading.is_none()
            && self.body.iter().all(is_pair)
            && self.holds_names(0)
            && self.holds_names(1)
            && !self.most_rows(|row| row.cells.iter().all(|cell| cell.contains(' ')))
    }

    fn level_column(&self, warnings: &mut Vec<Diagnostic>) -> Option<usize> {
        let Some(&column) = self.titled("level").first() else {
            let holds_levels = |&column: &usize| {
                self.cells(column).next().is_some()
                    && self.cells(column).all(|cell| ability(cell).is_some())
            };
            return self.columns().filter(|_| !self.is_known).find(holds_levels);
        };
        let is_year = |cell: &str| has_digits(cell) || means(cell, "year");
        if self.cells(column).next().is_none() || !self.cells(column).all(is_year) {
            return Some(column);
        }
        // Bare numbers that differ may be a teacher's own levels, whose meaning is unknown.
        let first = self.cells(column).next();
        if self.cells(column).any(|cell| cell.parse::<u8>().is_ok() && Some(cell) != first) {
            let cause = "the numbers in the column of levels were taken for school years, and change no sheet";
            let help = "to give pupils other puzzles, write easier or harder there";
            warnings.push(
                Diagnostic::warning("level-ignored", cause).advise(help).at(&self.body[0].at),
            );
        }
        None
    }

    fn role_column(&self) -> Option<usize> {
        let holds_roles =
            |&column: &usize| self.most_rows(|row| means(row.cell(Some(column)), "pupil"));
        let titled = self.titled("role").first().copied();
        titled.or(self.columns().filter(|_| self.columns().len() > 1).find(holds_roles))
    }

    fn number_of(&self, column: &Column) -> Result<usize, Diagnostic> {
        let (found, name) = match column {
            Column::Number(at) => {
                (self.columns().contains(at).then_some(*at), (at + 1).to_string())
            }
            Column::Heading(name) => {
                let is_it = |cell: &String| bare(cell) == bare(name);
                (
                    self.heading.and_then(|row| row.cells.iter().position(is_it)),
                    format!("\"{name}\""),
                )
            }
        };
        let help = "correct `column` under [worksheet]";
        found.ok_or_else(|| self.fault(&format!("the roster has no column {name}"), help))
    }

    fn only(&self, found: Vec<usize>) -> Result<Option<usize>, Diagnostic> {
        if found.len() > 1 { Err(self.unclear()) } else { Ok(found.first().copied()) }
    }

    fn unclear(&self) -> Diagnostic {
        let help = "say which under [worksheet]: column = \"Its heading\" or column = 2 for whole names, \
                    column = [1, 2] for first then last names, column = [2, 1] for last then first";
        self.fault("it is not clear which column holds the pupils' names", help)
    }

    fn fault(&self, cause: &str, help: &str) -> Diagnostic {
        let known = self.heading.filter(|_| self.is_known);
        let listed = known
            .map(|row| format!(" (it has {})", Vec::from_iter(row.filled().cloned()).join(", ")));
        fault(
            cause.to_owned() + &listed.unwrap_or_default(),
            help,
            &self.heading.unwrap_or(self.body[0]).at,
        )
    }
}
