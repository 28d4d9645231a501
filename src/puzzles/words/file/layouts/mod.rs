//! Works out every layout that a sheet of words may have. What the spec states rules out the others.

mod blocks;
mod body;
mod by_group;
mod grid;
mod headed;
mod lines;
mod phrases;
mod series;
mod stated;
mod top;
mod unheaded;

use std::rc::Rc;

use super::layout::{Layout, Shape};
use super::word_line::has_gaps;
use crate::diagnostic::Diagnostic;
use crate::read::list::{Role, is_heading};
use crate::read::sheet::{Row, Separator, Sheet, joint, most};
use blocks::{Blocks, Evidence};
use body::Body;
use top::Certainty;

pub use series::{is_series, names_series, names_series_loosely};
pub use stated::Stated;
pub use top::names_a_list;

pub fn find(sheet: Sheet, stated: Stated<'_>) -> Result<Vec<Layout>, Diagnostic> {
    let is_sure = stated.shape == Some(Shape::Headings);
    let may_have_blocks = (is_sure || stated.shape.is_none()) && !sheet.has_cards;
    let Some(blocks) = may_have_blocks.then(|| Blocks::find(&sheet, is_sure)).flatten() else {
        return of_one_block(sheet, stated);
    };
    let evidence = blocks.evidence;
    let under_headings = under_headings(blocks, stated)?;
    if is_sure || evidence == Evidence::Certain {
        return Ok(under_headings);
    }
    let mut found = of_one_block(sheet, stated)?;
    if evidence == Evidence::Marked {
        found = found.into_iter().map(Layout::outdated).collect();
    }
    found.extend(under_headings);
    Ok(found)
}

fn under_headings(blocks: Blocks, stated: Stated<'_>) -> Result<Vec<Layout>, Diagnostic> {
    let mut body = blocks.body;
    if stated.columns.begin_at_first() {
        body.close_up();
    }
    let all = of_one_block(body, Stated { shape: None, ..stated })?;
    let fits = |layout: &&Layout| {
        let has_real_header =
            layout.header().is_none_or(|row| row.filled().any(|cell| is_heading(cell)));
        let is_stated = stated.header.is_some()
            || !stated.columns.is_empty()
            || layout.roles.iter().any(|role| matches!(role, Role::Ability(_)));
        !matches!(layout.shape, Shape::Columns | Shape::Rows) && (has_real_header || is_stated)
    };
    let mut found: Vec<_> = all.iter().filter(fits).cloned().collect();
    if let (true, Some(any)) = (found.is_empty(), all.first()) {
        found.push(stated::of_shape(&Layout::new(&any.sheet, 0), Shape::Cells, false));
    }
    let has_whole_lines = found.iter().any(keeps_lines_whole);
    for layout in &mut found {
        // Without this key, choosing to split at commas would bring the question back.
        if has_whole_lines && layout.shape == Shape::Cells {
            layout.separator.get_or_insert_with(|| ",".to_owned());
        }
        layout.headings = Some(blocks.headings.clone());
    }
    Ok(found)
}

fn keeps_lines_whole(layout: &Layout) -> bool {
    layout.separator.as_deref() == Some("none")
}

fn of_one_block(sheet: Sheet, stated: Stated<'_>) -> Result<Vec<Layout>, Diagnostic> {
    let (base, known) = top_of(sheet, stated);
    let may_be_by_group = stated.columns.is_empty()
        && stated.header != Some(false)
        && !matches!(stated.shape, Some(Shape::Rows | Shape::Cells));
    let by_group = by_group::layout(&base, stated.groups);
    let known = by_group
        .as_ref()
        .and_then(Layout::header_index)
        .filter(|_| !stated.columns.is_empty())
        .or(known);
    if let Some(layout) = by_group.filter(|_| may_be_by_group) {
        return Ok(vec![layout]);
    }
    let rows = &base.sheet.rows;
    let at = |index: usize| Layout::new(&base.sheet, index).headed();
    let named = stated.columns.header(rows).filter(|_| stated.header != Some(false));
    let bases = match (stated.header, named.or(known)) {
        (Some(false), _) => vec![base.clone()],
        (Some(true), None) => {
            vec![at(if rows.get(base.start).is_some_and(Row::is_wide) { base.start } else { 0 })]
        }
        (None, None) if !stated.columns.is_empty() && top::may_be_header(base.body()) => {
            vec![base.clone(), base.clone().headed()]
        }
        (None, None) => vec![base.clone()],
        (None, Some(index)) if named.is_none() => match top::certainty(rows, index) {
            Certainty::Certain if top::were_words(rows, index) => {
                vec![base.clone().outdated(), at(index)]
            }
            Certainty::Certain => vec![at(index)],
            Certainty::Likely if stated.shape == Some(Shape::Columns) => vec![at(index)],
            Certainty::Likely => vec![at(index), base.clone()],
            Certainty::Unlikely => vec![base.clone()],
        },
        (_, Some(index)) => vec![at(index)],
    };

    let mut found = Vec::new();
    for base in &bases {
        found.extend(with_top(base, stated, known.is_some())?);
    }
    Ok(found)
}

/// Returns the layouts of a sheet whose titles and headings are settled.
fn with_top(base: &Layout, stated: Stated<'_>, is_known: bool) -> Result<Vec<Layout>, Diagnostic> {
    if !stated.columns.is_empty() {
        return Ok(vec![stated::with_columns(base, stated)?]);
    }
    let mut found = if is_known { headed::layouts(base) } else { Vec::new() };
    if found.is_empty() {
        found = unheaded::layouts(base, stated.separator);
        let has_whole_lines = found.iter().any(keeps_lines_whole);
        if stated.separator.is_none() && !has_whole_lines && !base.sheet.has_cards {
            found.extend(phrases::layout(base));
        }
    }
    let first_shape = found.first().map_or(Shape::Table, |layout| layout.shape);
    found.retain(|layout| {
        stated.shape.is_none_or(|shape| shape == layout.shape)
            && stated.header.is_none_or(|header| header == layout.has_header)
    });
    if found.is_empty() {
        let shape = stated.shape.unwrap_or(first_shape);
        found.push(stated::of_shape(base, shape, stated.header != Some(false)));
    }
    Ok(found)
}

/// Passes over the titles, and splits lines such as "cat: a pet". Returns what is left as a table
/// without roles, and the index of any row of known headings.
fn top_of(sheet: Sheet, stated: Stated<'_>) -> (Layout, Option<usize>) {
    let known = top::known_header(&sheet.rows).filter(|_| !sheet.has_cards);
    let titles = if sheet.has_cards { 0 } else { top::count_titles(&sheet.rows) };
    let has_columns = known.is_some_and(|index| sheet.rows[index].is_wide());
    let start = known.map_or(titles, |index| index + 1);
    let body = Body::new(&sheet.rows[start..]);
    let inner = inner_separator(&body)
        .filter(|_| stated.separator.is_none() && !has_columns && !sheet.has_cards);
    let Some(separator) = inner else { return (Layout::new(&Rc::new(sheet), titles), known) };

    let mut sheet = sheet.split_again(body.first, &separator);
    // Each line says that it has a word and a clue, however short that is.
    sheet.has_cards = separator == Separator::Joint;
    let is_header = |row: &Row| row.is_wide() && row.filled().all(|cell| is_heading(cell));
    let known = sheet.rows.get(start).is_some_and(is_header).then_some(start);
    (Layout::new(&Rc::new(sheet), start), known)
}

/// Returns what parts most lines of the first column, if they hold more than a word.
fn inner_separator(body: &Body<'_>) -> Option<Separator> {
    // A word may have a comma before its joint, as in "die Tür, -en – door".
    let has_joint = |row: &Row| {
        joint(&row.rest(body.first).unwrap_or_else(|| row.cell(body.first).to_owned())).is_some()
    };
    let are_all_joined =
        body.rows.iter().all(has_joint) && body.rows.iter().any(|row| body.count(row) == 1);
    if are_all_joined || most(body.rows, |row| joint(row.cell(body.first)).is_some()) {
        return Some(Separator::Joint);
    }
    (body.width() == 1 && body.rows.len() > 1 && most(body.rows, |row| has_gaps(row, body.first)))
        .then_some(Separator::Gaps)
}
