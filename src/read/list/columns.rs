//! What a column can hold, and the `columns` of a spec that say so.

use super::{ABILITIES, simplified, without_remark};
use crate::diagnostic::{Diagnostic, Location, some_of};
use crate::read::Table;
use crate::read::sheet::{MAX_NAMED, Reason, Row, Sheet, quoted};

/// A stated heading is looked for among this many first rows.
const HEADING_ROWS: usize = 30;
const MAX_STATED: usize = 200;

const UNUSED: Reason = Reason::warning(
    "these columns were not used",
    "say what each column holds, with `columns` beside `file`",
);
const NOT_NEEDED: Reason = Reason::remark("these columns are not needed");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Word,
    Clue,
    List,
    Group,
    Note,
    /// The words for the ability with this index.
    Ability(usize),
    Question,
    Answer,
    /// One of the answers to choose from, which may be the right one.
    Option,
    Wrong,
    Name,
    Print,
    /// It is known to hold nothing for a puzzle, as a column of time limits is.
    Aside,
    Unknown,
}

impl Role {
    /// Returns its key in `columns`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Clue => "clue",
            Self::List => "list",
            Self::Group => "group",
            Self::Note => "note",
            Self::Ability(index) => ABILITIES[index],
            Self::Question => "question",
            Self::Answer => "answer",
            Self::Option => "options",
            Self::Wrong => "wrong",
            Self::Name => "name",
            Self::Print => "print",
            Self::Aside | Self::Unknown => "",
        }
    }

    /// Returns the columns that have this role.
    pub fn columns(self, roles: &[Self]) -> Vec<usize> {
        (0..roles.len()).filter(|&column| roles[column] == self).collect()
    }

    pub fn column(self, roles: &[Self]) -> Option<usize> {
        roles.iter().position(|&role| role == self)
    }

    /// Says why a column's cells were not used.
    pub fn why_unused(roles: &[Self], column: usize) -> Reason {
        if roles.get(column) == Some(&Self::Aside) { NOT_NEEDED } else { UNUSED }
    }
}

enum Reference {
    /// A column's index, counted from 0.
    Number(usize),
    Heading(String),
}

/// The columns that a spec names.
#[derive(Default)]
pub struct StatedColumns(Vec<(Role, Reference, Location)>);

impl StatedColumns {
    /// Reads `columns`, whose keys are the names of `roles`. Returns `None` if it is at fault.
    pub fn read(file_table: &Table<'_>, roles: &[Role]) -> Option<Self> {
        let Some(field) = file_table.get("columns") else { return Some(Self::default()) };
        let table = field.table()?;
        let mut stated = Vec::new();
        for &role in roles {
            let Some(list) = table.get(role.name()) else { continue };
            if !list.has_at_most(MAX_STATED, "this", "columns", "use fewer") {
                return None;
            }
            stated.extend(list.each(|item| {
                let reference = if item.raw().is_integer() {
                    Reference::Number(item.whole()? as usize - 1)
                } else {
                    Reference::Heading(item.text()?)
                };
                Some((role, reference, item.location()))
            })?);
        }
        Some(Self(stated))
    }

    /// Whether they count from the first column that holds anything, as they do if there are none.
    pub fn begin_at_first(&self) -> bool {
        self.is_empty()
            || self.0.iter().any(|(_, column, _)| matches!(column, Reference::Number(0)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Counts the columns up to the last that is named by its number.
    pub fn reach(&self) -> usize {
        let end = |(_, reference, _): &(_, Reference, _)| match reference {
            Reference::Number(column) => column + 1,
            Reference::Heading(_) => 0,
        };
        self.0.iter().map(end).max().unwrap_or(0)
    }

    fn headings(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|(_, reference, _)| match reference {
            Reference::Heading(name) => Some(name.as_str()),
            Reference::Number(_) => None,
        })
    }

    /// Finds the first row with the most of the stated headings. Returns `None` if none is stated.
    pub fn header(&self, rows: &[Row]) -> Option<usize> {
        self.headings().next()?;
        let rank = |&index: &usize| {
            let row = &rows[index];
            (self.headings().filter(|name| find(row, name).is_some()).count(), row.is_wide())
        };
        (0..rows.len().min(HEADING_ROWS)).rev().max_by_key(rank)
    }

    /// Returns the role of each column. Those that the spec does not name are passed over.
    pub fn roles(&self, sheet: &Sheet, header: Option<usize>) -> Result<Vec<Role>, Diagnostic> {
        let header = header.map(|index| &sheet.rows[index]);
        let width = sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut roles = vec![Role::Aside; width];
        for (role, reference, location) in &self.0 {
            let column = match reference {
                Reference::Number(column) => Some(*column).filter(|&column| column < width),
                Reference::Heading(name) => header.and_then(|row| find(row, name)),
            };
            let column = column.ok_or_else(|| missing(sheet, header, reference).at(location))?;
            if roles[column] != Role::Aside {
                let cause = format!("column {} is named twice", column + 1);
                let fault =
                    Diagnostic::error("conflict", cause).advise("give each column one meaning");
                return Err(fault.at(location));
            }
            roles[column] = *role;
        }
        Ok(roles)
    }
}

fn find(row: &Row, name: &str) -> Option<usize> {
    let wanted = simplified(name);
    let position = |is_it: &dyn Fn(&str) -> bool| row.cells.iter().position(|cell| is_it(cell));
    position(&|cell| cell == name)
        .or_else(|| position(&|cell| !cell.is_empty() && simplified(cell) == wanted))
        .or_else(|| {
            position(&|cell| !cell.is_empty() && simplified(without_remark(cell)) == wanted)
        })
}

fn missing(sheet: &Sheet, header: Option<&Row>, reference: &Reference) -> Diagnostic {
    let name = match reference {
        Reference::Number(column) => (column + 1).to_string(),
        Reference::Heading(name) => quoted(name),
    };
    let help = match header {
        Some(row) => {
            let headings: Vec<_> = row.filled().map(|cell| quoted(cell)).collect();
            format!("its headings are {}", some_of(&headings, MAX_NAMED))
        }
        None => "give a column by its number, from 1; if lines are split wrongly, add `separator`"
            .to_owned(),
    };
    let cause = format!("{} has no column {name}", sheet.source.name);
    Diagnostic::error("no-column", cause).advise(help)
}

/// Writes the `columns` that a spec would need for these roles.
pub fn column_keys(roles: &[Role], header: Option<&Row>) -> String {
    let reference = |column: usize| match header {
        Some(row) if roles.len() <= MAX_STATED && is_good_name(row, column) => {
            format!("\"{}\"", row.cell(column))
        }
        _ => (column + 1).to_string(),
    };
    let mut keys: Vec<(Role, Vec<String>)> = Vec::new();
    for (column, role) in roles.iter().enumerate().filter(|(_, role)| !role.name().is_empty()) {
        match keys.iter_mut().find(|(known, _)| known == role) {
            Some((_, references)) => references.push(reference(column)),
            None => keys.push((*role, vec![reference(column)])),
        }
    }
    let key = |(role, references): &(Role, Vec<String>)| match &references[..] {
        [only] => format!("{} = {only}", role.name()),
        _ => format!("{} = [{}]", role.name(), references.join(", ")),
    };
    format!("columns = {{ {} }}", Vec::from_iter(keys.iter().map(key)).join(", "))
}

/// Whether a column's heading is short, its own, and needs no escapes.
fn is_good_name(header: &Row, column: usize) -> bool {
    const MAX_BYTES: usize = 24;
    let name = header.cell(column);
    let needs_escapes =
        name.contains(|mark: char| mark.is_control() || mark == '"' || mark == '\\');
    (1..=MAX_BYTES).contains(&name.len()) && !needs_escapes && find(header, name) == Some(column)
}
