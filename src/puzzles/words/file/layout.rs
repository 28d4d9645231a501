//! What each part of a sheet of words means.

use std::rc::Rc;

use crate::read::list::{Role, Standing, column_keys, heads_source};
use crate::read::sheet::{Row, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Table,
    Columns,
    Rows,
    Headings,
    InCell,
    Cells,
}

impl Shape {
    pub const ALL: [(&str, Self); 6] = [
        ("table", Self::Table),
        ("columns", Self::Columns),
        ("rows", Self::Rows),
        ("headings", Self::Headings),
        ("in-cell", Self::InCell),
        ("cells", Self::Cells),
    ];

    fn in_words(self) -> &'static str {
        match self {
            Self::Table => "a row for each word",
            Self::Columns => "a column for each list",
            Self::Rows => "a row for each list",
            Self::Headings => "lists under headings",
            Self::InCell => "a list in one cell",
            Self::Cells => "words that run on",
        }
    }
}

/// The rows that head the lists of a sheet.
pub struct ListHeadings {
    pub rows: Vec<Row>,
    /// The sheet with those rows in it.
    pub whole_sheet: Rc<Sheet>,
}

#[derive(Clone)]
pub struct Layout {
    /// With headings, this is the shape of the rows under them.
    pub shape: Shape,
    pub sheet: Rc<Sheet>,
    /// The index of the first row that is neither a title nor the row of headings.
    pub start: usize,
    /// Whether the row before that holds the columns' headings.
    pub has_header: bool,
    /// A row with more cells than this has separators within its last one.
    pub roles: Vec<Role>,
    pub headings: Option<Rc<ListHeadings>>,
    /// The `separator` that a spec needs to choose this.
    pub separator: Option<String>,
    pub standing: Standing,
}

impl Layout {
    /// Returns the column that says where the notes come from, such as a verse's reference.
    pub fn source_column(&self) -> Option<usize> {
        Role::Note.column(&self.roles)?;
        let is_source = |&(column, heading): &(usize, &String)| {
            matches!(self.roles.get(column), None | Some(Role::Unknown | Role::Aside))
                && heads_source(heading)
        };
        Some(self.header()?.cells.iter().enumerate().find(is_source)?.0)
    }

    /// Returns the roles as their owner is shown them.
    pub fn shown_roles(&self) -> Vec<Role> {
        let mut roles = self.roles.clone();
        if let Some(role) = self.source_column().and_then(|column| roles.get_mut(column)) {
            *role = Role::Note;
        }
        roles
    }

    /// Makes a table whose columns have no roles yet.
    pub fn new(sheet: &Rc<Sheet>, start: usize) -> Self {
        Self {
            shape: Shape::Table,
            sheet: sheet.clone(),
            start,
            has_header: false,
            roles: Vec::new(),
            headings: None,
            separator: None,
            standing: Standing::Plausible,
        }
    }

    pub fn with(&self, shape: Shape, roles: Vec<Role>) -> Self {
        Self { shape, roles, ..self.clone() }
    }

    /// Returns the same with its first row taken for headings, unless it has some already.
    pub fn headed(self) -> Self {
        if self.has_header || self.body().is_empty() {
            return self;
        }
        Self { start: self.start + 1, has_header: true, ..self }
    }

    pub fn outdated(self) -> Self {
        Self { standing: Standing::Outdated, ..self }
    }

    pub fn body(&self) -> &[Row] {
        &self.sheet.rows[self.start..]
    }

    pub fn header_index(&self) -> Option<usize> {
        self.has_header.then(|| self.start - 1)
    }

    pub fn header(&self) -> Option<&Row> {
        self.header_index().map(|index| &self.sheet.rows[index])
    }

    pub fn has_groups_in_cells(&self) -> bool {
        self.shape == Shape::InCell
            && self.roles.iter().filter(|role| **role == Role::Word).count() > 1
    }

    pub fn has_list_in_each_column(&self) -> bool {
        self.shape == Shape::Columns && !self.roles.contains(&Role::List)
    }

    /// Returns the index of the row that names the lists, if it stands above a row of groups.
    pub fn names_row(&self) -> Option<usize> {
        let index = self.header_index()?.checked_sub(1)?;
        let has_groups = self.roles.iter().any(|role| matches!(role, Role::Ability(_)));
        let has_names = self.headings.is_some() || self.roles.contains(&Role::List);
        (has_groups && !has_names && self.sheet.rows[index].is_wide()).then_some(index)
    }

    /// Returns the name that stands above a column in that row, or the nearest to its left.
    pub fn name_above(&self, column: usize) -> Option<&str> {
        let names = self.sheet.rows[self.names_row()?].cells.iter().take(column + 1);
        names.map(String::as_str).rfind(|name| !name.is_empty())
    }

    fn outer_shape(&self) -> Shape {
        if self.headings.is_some() { Shape::Headings } else { self.shape }
    }

    pub fn in_words(&self) -> String {
        self.outer_shape().in_words().to_owned()
    }

    /// Writes the keys that choose it, whatever else is plausible.
    pub fn keys(&self) -> String {
        let mut keys = vec![format!("layout = \"{}\"", Shape::ALL[self.outer_shape() as usize].0)];
        let names_columns = match self.shape {
            Shape::Table | Shape::InCell => {
                self.roles.len() > 1 || self.body().iter().any(Row::is_wide)
            }
            Shape::Columns => self.roles.contains(&Role::List),
            Shape::Cells => self.headings.is_some() && self.roles.len() > 1,
            _ => false,
        };
        let columns = names_columns.then(|| column_keys(&self.roles, self.header()));
        // Columns that are named by their headings say that there are headings.
        let is_plain = self.has_header
            && (self.shape == Shape::Columns
                || columns.as_ref().is_some_and(|keys| keys.contains('"')));
        if !is_plain {
            keys.push(format!("header = {}", self.has_header));
        }
        keys.extend(self.separator.iter().map(|separator| format!("separator = \"{separator}\"")));
        keys.extend(columns);
        keys.join(", ")
    }
}
