//! Works out every layout that a sheet of questions may have.

use super::forms::{self, has_key};
use super::headed::{
    DEFAULT_COLUMNS, by_headings, known_header, role_of, unclear, width, with_ticks,
};
use super::key::Form;
use super::layout::Layout;
use crate::diagnostic::Diagnostic;
use crate::read::list::{Role, StatedColumns, has_digits, has_letters, is_sentence};
use crate::read::sheet::{Row, Sheet, most};

#[derive(Clone, Copy)]
pub struct Stated<'a> {
    pub header: Option<bool>,
    pub form: Option<Form>,
    pub columns: &'a StatedColumns,
}

pub fn find<'a>(sheet: &'a Sheet, stated: Stated<'_>) -> Result<Vec<Layout<'a>>, Diagnostic> {
    let rows = &sheet.rows;
    let titles = rows.iter().take_while(|row| !row.is_wide()).count();
    let known = stated.columns.header(rows).or_else(|| known_header(rows));
    if let Some(layout) = with_ticks(sheet, titles).filter(|_| stated.columns.is_empty()) {
        return Ok(vec![layout]);
    }
    let [plain, headed] = [Layout::new(sheet, titles, false), Layout::new(sheet, titles + 1, true)];
    let bases = match (stated.header, known) {
        _ if titles == rows.len() => return Ok(Vec::new()),
        (Some(false), _) => vec![plain],
        (_, Some(index)) => vec![Layout::new(sheet, index + 1, true)],
        (Some(true), None) => vec![headed],
        (None, None) if may_be_header(&rows[titles..]) => vec![plain, headed],
        (None, None) => vec![plain],
    };

    let mut found = Vec::new();
    for base in bases {
        let layouts = if !stated.columns.is_empty() {
            vec![as_stated(&base, stated)?]
        } else if let Some(layout) = by_headings(&base)? {
            vec![layout]
        } else {
            by_position(&base)
        };
        for layout in layouts {
            match stated.form {
                Some(form) => found.push(Layout { form, ..layout }),
                None => found.extend(forms::plausible(&layout)),
            }
        }
    }
    Ok(found)
}

/// A first row without a question mark, above rows that all have one, may be unknown headings.
fn may_be_header(rows: &[Row]) -> bool {
    let asks = |row: &Row| row.filled().any(|cell| cell.contains(['?', '=']) || has_digits(cell));
    let [first, others @ ..] = rows else { return false };
    others.len() > 1
        && first.filled().all(|cell| has_letters(cell) && !is_sentence(cell))
        && !asks(first)
        && others.iter().all(|row| asks(row) || row.filled().any(|cell| is_sentence(cell)))
}

/// Finds the column of questions, which is the first that is not empty and does not count the rows.
fn question_column(rows: &[Row]) -> usize {
    let is_before_questions = |column: usize| {
        let is_number =
            |row: &Row| row.cell(column).trim_matches(['Q', 'q', '.', ')']).parse::<u32>().is_ok();
        let is_question = |row: &Row| row.cell(column + 1).contains([' ', '?', '=', '+']);
        let has_answer = |row: &Row| !row.cell(column + 2).is_empty();
        rows.iter().all(|row| row.cell(column).is_empty())
            || (most(rows, is_number) && most(rows, is_question) && most(rows, has_answer))
    };
    (0..DEFAULT_COLUMNS).find(|&column| !is_before_questions(column)).unwrap_or(0)
}

/// Without headings, the answer follows the question, or else a key follows the options.
fn by_position<'a>(base: &Layout<'a>) -> Vec<Layout<'a>> {
    let question = question_column(base.body());
    let end = width(base.body()).clamp(question + 2, question + DEFAULT_COLUMNS);
    let with_answer_in = |answer: usize| {
        let mut roles = vec![Role::Aside; question];
        roles.push(Role::Question);
        roles.resize(end, Role::Option);
        roles[answer] = Role::Answer;
        base.with(roles)
    };
    let [answer_first, key_last] = [question + 1, end - 1].map(with_answer_in);
    if end < question + 4 || !has_key(&key_last) {
        return vec![answer_first];
    }
    if forms::may_be_chance(&key_last) { vec![answer_first, key_last] } else { vec![key_last] }
}

fn as_stated<'a>(base: &Layout<'a>, stated: Stated<'_>) -> Result<Layout<'a>, Diagnostic> {
    let mut roles = stated.columns.roles(base.sheet, base.header_index())?;
    if stated.form == Some(Form::Tick) && roles.contains(&Role::Question) {
        return Ok(base.with(roles));
    }
    if !roles.contains(&Role::Question) || !roles.contains(&Role::Answer) {
        // Known headings stand in for what the spec leaves out.
        let stated = roles.clone();
        for (column, cell) in base.header().iter().flat_map(|row| &row.cells).enumerate() {
            let role = role_of(cell);
            if stated[column] == Role::Aside && role != Role::Unknown && !stated.contains(&role) {
                roles[column] = role;
            }
        }
    }
    if !roles.contains(&Role::Question) || !roles.contains(&Role::Answer) {
        return Err(unclear(base, "the column of questions or that of answers is not named"));
    }
    Ok(base.with(roles))
}
