//! The layouts that follow from what a spec says.

use super::body::Body;
use super::headed;
use crate::diagnostic::Diagnostic;
use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::read::list::{Groups, Role, StatedColumns};
use crate::read::sheet::Separator;

#[derive(Clone, Copy)]
pub struct Stated<'a> {
    pub shape: Option<Shape>,
    pub header: Option<bool>,
    pub separator: Option<&'a Separator>,
    pub columns: &'a StatedColumns,
    pub groups: &'a Groups,
}

fn is_word(role: &Role) -> bool {
    matches!(role, Role::Word | Role::Ability(_))
}

/// Returns the usual layout of a shape.
pub fn of_shape(base: &Layout, shape: Shape, may_have_header: bool) -> Layout {
    let body = Body::new(base.body());
    let roles = match shape {
        Shape::Columns | Shape::Cells | Shape::Headings => body.all_words(&[]),
        Shape::Rows if body.first > 0 && !body.cells(body.first - 1).is_empty() => {
            let mut roles = body.all_words(&[]);
            roles[body.first - 1] = Role::List;
            roles
        }
        Shape::Rows => body.all_words(&[Role::List]),
        Shape::Table | Shape::InCell if body.width() <= 1 => body.table(&[Role::Word]),
        Shape::Table => body.table(&[Role::Word, Role::Clue]),
        Shape::InCell => body.table(&[Role::List, Role::Word]),
    };
    let layout = base.with(shape, roles);
    if shape == Shape::Columns && may_have_header { layout.headed() } else { layout }
}

/// Returns the layout with the stated columns.
pub fn with_columns(base: &Layout, stated: Stated<'_>) -> Result<Layout, Diagnostic> {
    let body = Body::new(base.body());
    let mut roles = stated.columns.roles(&base.sheet, base.header_index())?;
    if !roles.iter().any(is_word) {
        add_words(base, &body, stated.shape, &mut roles)?;
    }
    // Cells beyond the table are the end of a text that has the separator in it.
    let used = roles.iter().rposition(|role| *role != Role::Aside).map_or(0, |last| last + 1);
    match base.header() {
        Some(header) => roles.truncate(header.cells.len().max(used)),
        None if !body.is_real(used) => roles.truncate(used),
        None => {}
    }
    let holds_lists = roles.iter().position(is_word).is_some_and(|column| body.holds_lists(column));
    let usual = if holds_lists { Shape::InCell } else { Shape::Table };
    Ok(base.with(stated.shape.unwrap_or(usual), roles))
}

/// Finds the words, and any other columns with known headings, where the spec names only the rest.
fn add_words(
    base: &Layout,
    body: &Body<'_>,
    shape: Option<Shape>,
    roles: &mut [Role],
) -> Result<(), Diagnostic> {
    let known = base.header().map(|header| headed::roles(header, body)).unwrap_or_default();
    for (column, role) in known.into_iter().enumerate() {
        if roles[column] == Role::Aside && role != Role::Unknown && !roles.contains(&role) {
            roles[column] = role;
        }
    }
    let free: Vec<_> =
        (body.first..body.end()).filter(|&column| roles[column] == Role::Aside).collect();
    let takes_all = matches!(shape, Some(Shape::Columns | Shape::Rows | Shape::Cells));
    if takes_all || (free.len() == 1 && !roles.contains(&Role::Word)) {
        for column in free {
            roles[column] = Role::Word;
        }
    }
    if roles.contains(&Role::Word) {
        return Ok(());
    }
    let cause =
        format!("it is not clear which column of {} holds the words", base.sheet.source.name);
    Err(Diagnostic::error("no-column", cause).advise("add it to `columns`, as in word = 2"))
}
