//! What each column of a sheet of questions holds.

use super::key::Form;
use crate::read::list::{Role, Standing, column_keys, simplified, without_number, without_remark};
use crate::read::sheet::{Row, Sheet, most};
use crate::sorting::Sort;

/// A row is read up to this many options, which is as many as there are letters.
const MAX_OPTIONS: usize = 26;

#[derive(Clone)]
pub struct Layout<'a> {
    pub sheet: &'a Sheet,
    /// The index of the first row that is neither a title nor the row of headings.
    pub start: usize,
    /// Whether the row before that holds the columns' headings.
    pub has_header: bool,
    pub roles: Vec<Role>,
    pub form: Form,
    pub standing: Standing,
    /// Whether the sheet was made from a document, in which no key chooses anything.
    pub is_from_paragraphs: bool,
}

/// The columns of the options, or of the wrong answers.
pub struct Choices {
    pub columns: Vec<usize>,
    /// What parts them, if they all stand in one cell.
    mark: Option<char>,
}

impl Choices {
    pub fn of(&self, row: &Row) -> Vec<String> {
        match (self.mark, &self.columns[..]) {
            (Some(mark), &[column]) => {
                let parts = row.with_lines(column).split([mark, '\n']).take(MAX_OPTIONS);
                parts.map(|part| part.trim().to_owned()).collect()
            }
            _ => self.columns.iter().map(|&column| row.cell(column).to_owned()).collect(),
        }
    }
}

/// Returns the "b" of "Option B", or the "2" of "Answer 2 (optional)".
fn option_label(heading: &str) -> Option<char> {
    let heading = without_remark(heading);
    let label = heading.strip_prefix(without_number(heading)).filter(|rest| !rest.is_empty());
    simplified(label.unwrap_or(heading)).parse().ok()
}

impl<'a> Layout<'a> {
    pub fn new(sheet: &'a Sheet, start: usize, has_header: bool) -> Self {
        Self {
            sheet,
            start,
            has_header,
            roles: Vec::new(),
            form: Form::Text,
            standing: Standing::Plausible,
            is_from_paragraphs: false,
        }
    }

    pub fn of_paragraphs(sheet: &'a Sheet, roles: Vec<Role>) -> Self {
        Self { roles, form: Form::Letter, is_from_paragraphs: true, ..Self::new(sheet, 0, false) }
    }

    pub fn with(&self, roles: Vec<Role>) -> Self {
        Self { roles, ..self.clone() }
    }

    pub fn body(&self) -> &'a [Row] {
        &self.sheet.rows[self.start..]
    }

    pub fn header_index(&self) -> Option<usize> {
        self.has_header.then(|| self.start - 1)
    }

    pub fn header(&self) -> Option<&'a Row> {
        self.header_index().map(|index| &self.sheet.rows[index])
    }

    pub fn choices(&self, role: Role) -> Choices {
        let mut columns = role.columns(&self.roles);
        columns.truncate(MAX_OPTIONS);
        // A key follows the letters or numbers in the headings, in whatever order those stand.
        let label = |column: &usize| option_label(self.header()?.cell(*column));
        if columns.iter().all(|column| label(column).is_some()) {
            columns.order_by_key(label);
        }
        let heading = self.header().map_or("", |header| header.cell(columns.first().copied()));
        let is_mark = |&mark: &char| {
            let may_be_text = mark == ',' && !heading.ends_with(['s', 'S']);
            let has_mark = |row: &Row| row.with_lines(columns[0]).contains(mark);
            columns.len() == 1 && !may_be_text && most(self.body(), has_mark)
        };
        let mark = ['\n', ';', '|', ','].into_iter().find(is_mark);
        Choices { columns, mark }
    }

    pub fn in_words(&self) -> String {
        if self.is_from_paragraphs {
            return "questions with their options and answers on lines of their own".to_owned();
        }
        format!("a row for each question, with {}", self.form.in_words())
    }

    /// Writes the keys that choose it, whatever else is plausible.
    pub fn keys(&self) -> String {
        if self.is_from_paragraphs {
            return String::new();
        }
        let columns = column_keys(&self.roles, self.header());
        let mut keys = Vec::new();
        if !columns.contains('"') {
            keys.push(format!("header = {}", self.has_header));
        }
        if self.roles.contains(&Role::Option) {
            keys.push(format!("answer_is = \"{}\"", self.form.name()));
        }
        keys.push(columns);
        keys.join(", ")
    }
}
