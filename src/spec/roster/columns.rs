//! What each column of a roster holds.

use std::cmp::Reverse;

use super::Column;
use super::error::bad_roster;
use super::heading::Parts;
use super::vocabulary::{ability, bare, means};
use crate::diagnostic::Diagnostic;
use crate::read::list::{Groups, Meaning, Role, has_digits};
use crate::read::sheet::Row;

const MAX_COLUMNS: usize = 1000;

/// The index of each column that the roster has.
#[derive(Default)]
pub struct Columns {
    /// The column of whole names.
    pub whole: Option<usize>,
    /// The column of first names.
    pub first: Option<usize>,
    /// The column of last names.
    pub last: Option<usize>,
    /// Whether each row is one name, so that a comma in it is part of that name.
    pub is_single_column: bool,
    pub level: Option<usize>,
    /// The column of a school's own groups.
    pub group: Option<usize>,
    /// The column that asks for large print.
    pub print: Option<usize>,
    pub role: Option<usize>,
    pub status: Option<usize>,
}

impl Columns {
    pub fn find(
        parts: &Parts<'_>,
        given: &[Column],
        groups: &Groups,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let mut columns = Self {
            level: parts.level_column(groups, warnings),
            group: parts.group_column(groups),
            print: parts.titled("print").first().copied(),
            role: parts.role_column(),
            status: parts.titled("status").first().copied(),
            ..Self::default()
        };
        match given {
            [whole] => columns.whole = Some(parts.index_of(whole)?),
            [first, last, ..] => {
                columns.first = Some(parts.index_of(first)?);
                columns.last = Some(parts.index_of(last)?);
            }
            [] if parts.has_known_heading => columns.name_by_headings(parts)?,
            [] if parts.is_last_comma_first()
                && columns.level.or(columns.group).or(columns.role).is_none() =>
            {
                columns.is_single_column = true
            }
            [] => columns.name_by_contents(parts)?,
        }
        columns.is_single_column |=
            columns.whole == Some(0) && parts.heading.is_some_and(|row| row.cells.len() == 1);
        Ok(columns)
    }

    /// Returns what each column holds. Those of roles and of status only tell who is a pupil.
    pub fn roles(&self, width: usize) -> Vec<Role> {
        let mut roles = vec![Role::Aside; width];
        let used = [
            (self.level, Role::Group),
            (self.group, Role::Group),
            (self.print, Role::Print),
            (self.whole, Role::Name),
            (self.first, Role::Name),
            (self.last, Role::Name),
        ];
        for (column, role) in used {
            if let Some(known) = column.and_then(|column| roles.get_mut(column)) {
                *known = role;
            }
        }
        if self.is_single_column {
            roles.fill(Role::Name);
        }
        roles
    }

    fn name_by_headings(&mut self, parts: &Parts<'_>) -> Result<(), Diagnostic> {
        self.first = parts.at_most_one(parts.titled("first"))?;
        self.last = parts.at_most_one(parts.titled("last"))?;
        let mut whole = parts.titled("name");
        // "Student" may head a column of numbers, and "name" one of logins.
        if whole.len() > 1 || self.first.is_some() {
            whole.retain(|&column| {
                parts.holds_names(column) && !parts.holds_logins(column, self.first)
            });
        }
        if whole.is_empty() {
            self.first = self.first.or(parts.best_titled("other_first"));
            self.last = self.last.or(parts.best_titled("other_last"));
            whole.extend(parts.best_titled("other_name"));
        }
        if self.first.is_none() || self.last.is_none() {
            self.whole = parts.at_most_one(whole)?;
        }
        if self.whole.or(self.first).is_none() { Err(parts.unclear()) } else { Ok(()) }
    }

    fn name_by_contents(&mut self, parts: &Parts<'_>) -> Result<(), Diagnostic> {
        let is_free =
            |&column: &usize| ![self.level, self.group, self.role].contains(&Some(column));
        let mut used: Vec<_> = parts.columns().filter(is_free).collect();
        used.retain(|&column| parts.cells(column).next().is_some());
        if used.len() > 1 {
            used.retain(|&column| parts.holds_names(column));
        }
        self.whole = Some(parts.at_most_one(used)?.ok_or_else(|| parts.unclear())?);
        Ok(())
    }
}

impl Parts<'_> {
    fn columns(&self) -> std::ops::Range<usize> {
        0..self.body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MAX_COLUMNS)
    }

    /// Returns the cells of a column that are not empty.
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(Some(column))).filter(|cell| !cell.is_empty())
    }

    /// Whether more than half of the body's rows pass a test.
    fn most_rows(&self, test: impl Fn(&Row) -> bool) -> bool {
        2 * self.body.iter().filter(|row| test(row)).count() > self.body.len()
    }

    /// Returns the columns whose heading has this meaning.
    fn titled(&self, meaning: &str) -> Vec<usize> {
        let cells = self.heading.iter().flat_map(|row| row.cells.iter().enumerate());
        cells.filter(|(_, cell)| means(cell, meaning)).map(|(column, _)| column).collect()
    }

    /// Picks one of the columns whose heading has this meaning. It prefers the one that most rows
    /// fill, and then the name that pupils go by to their legal name.
    fn best_titled(&self, meaning: &str) -> Option<usize> {
        let rank = |&column: &usize| {
            let is_legal =
                self.heading.is_some_and(|row| bare(&row.cells[column]).starts_with("legal"));
            (Reverse(self.cells(column).count()), is_legal)
        };
        self.titled(meaning).into_iter().min_by_key(rank)
    }

    fn holds_names(&self, column: usize) -> bool {
        self.most_rows(|row| {
            let cell = row.cell(Some(column));
            cell.contains(char::is_alphabetic) && !has_digits(cell) && !cell.contains('@')
        })
    }

    /// Whether a column holds logins, such as "ReedAda" or "ada.reed" beside the first name Ada.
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

    /// Whether the list has no heading, and only lines like "Reed, Ada".
    fn is_last_comma_first(&self) -> bool {
        let is_pair = |row: &&Row| row.has_spaced_comma && row.cells.len() == 2;
        self.heading.is_none()
            && self.body.iter().all(is_pair)
            && self.holds_names(0)
            && self.holds_names(1)
            && !self.most_rows(|row| row.cells.iter().all(|cell| cell.contains(' ')))
    }

    /// Finds the column that says "easier" or "harder". One of school years does not count.
    fn level_column(&self, groups: &Groups, warnings: &mut Vec<Diagnostic>) -> Option<usize> {
        let Some(&column) = self.titled("level").first() else {
            if self.has_known_heading {
                return None;
            }
            let holds_levels = |&column: &usize| {
                self.cells(column).next().is_some()
                    && self.cells(column).all(|cell| ability(cell).is_some())
            };
            return self.columns().find(holds_levels);
        };
        let is_year = |cell: &str| has_digits(cell) || means(cell, "year");
        let has_groups = self.cells(column).any(|cell| groups.ability_of(cell).is_some());
        if has_groups || self.cells(column).next().is_none() || !self.cells(column).all(is_year) {
            return Some(column);
        }
        // Bare numbers that differ may be a teacher's own levels, whose meaning is unknown.
        let first = self.cells(column).next();
        if self.cells(column).any(|cell| cell.parse::<u8>().is_ok() && Some(cell) != first) {
            let cause = "the numbers in the column of levels were taken for school years, and change no sheet";
            let help = "to give pupils other puzzles, write easier or harder there, or say what the numbers mean with `groups` under [worksheet]";
            warnings.push(
                Diagnostic::warning("level-ignored", cause).advise(help).at(&self.body[0].location),
            );
        }
        None
    }

    /// Finds the column headed "Group", or else any that holds mostly the spec's groups.
    fn group_column(&self, groups: &Groups) -> Option<usize> {
        let is_headed = |&column: &usize| {
            self.heading.is_some_and(|row| {
                row.cell(column).split(' ').any(|word| Meaning::Group.fits(word))
            })
        };
        let holds_groups =
            |&column: &usize| self.most_rows(|row| groups.ability_of(row.shown(column)).is_some());
        let mut headed = self.columns().filter(is_headed);
        headed
            .clone()
            .find(holds_groups)
            .or(headed.next())
            .or_else(|| self.columns().find(holds_groups))
    }

    fn role_column(&self) -> Option<usize> {
        if let Some(&column) = self.titled("role").first() {
            return Some(column);
        }
        if self.columns().len() <= 1 {
            return None;
        }
        self.columns().find(|&column| self.most_rows(|row| means(row.cell(Some(column)), "pupil")))
    }

    /// Finds the index of a column that the spec gives.
    fn index_of(&self, column: &Column) -> Result<usize, Diagnostic> {
        let (index, name) = match column {
            Column::Number(index) => {
                (self.columns().contains(index).then_some(*index), (index + 1).to_string())
            }
            Column::Heading(name) => {
                let is_match = |cell: &String| bare(cell) == bare(name);
                let index = self.heading.and_then(|row| row.cells.iter().position(is_match));
                (index, format!("\"{name}\""))
            }
        };
        let help = "correct `column` under [worksheet]";
        index.ok_or_else(|| self.fault(&format!("the roster has no column {name}"), help))
    }

    fn at_most_one(&self, columns: Vec<usize>) -> Result<Option<usize>, Diagnostic> {
        if columns.len() > 1 { Err(self.unclear()) } else { Ok(columns.first().copied()) }
    }

    fn unclear(&self) -> Diagnostic {
        let help = "say which under [worksheet]: column = \"Its heading\" or column = 2 for whole names, \
                    column = [1, 2] for first then last names, column = [2, 1] for last then first";
        self.fault("it is not clear which column holds the pupils' names", help)
    }

    /// Makes an error about the columns. It lists the headings only if they are known to be
    /// headings, since a pupil's row may hold a password.
    fn fault(&self, cause: &str, help: &str) -> Diagnostic {
        let mut cause = cause.to_owned();
        if self.has_known_heading
            && let Some(heading) = self.heading
        {
            cause += &format!(" (it has {})", Vec::from_iter(heading.filled().cloned()).join(", "));
        }
        bad_roster(cause, help, &self.heading.unwrap_or(self.body[0]).location)
    }
}
