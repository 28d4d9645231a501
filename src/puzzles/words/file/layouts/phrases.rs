//! The layout of a list of titles or sayings, whose commas may part nothing.

use std::rc::Rc;

use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::puzzles::words::file::word_line::{MIN_LONG_LIST_PARTS, list_parts, repeats_itself};
use crate::read::list::{Role, count_words};
use crate::read::sheet::{Row, Separator, joint, most};

/// Fewer lines say nothing of how a list is written.
const MIN_LINES: usize = 4;
/// Commas are rare if at most one in so many lines has any.
const MAX_COMMA_SHARE: usize = 3;

/// Returns the layout that keeps each line whole, if some look like "Row, row, row your boat".
pub fn layout(base: &Layout) -> Option<Layout> {
    let rows = base.body();
    let lines = rows.iter().map(Row::as_typed).collect::<Option<Vec<_>>>()?;
    let (with_commas, without): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line.contains(','));
    let parts: Vec<_> = with_commas.iter().map(|line| list_parts(line)).collect();
    let are_short = parts.iter().all(|parts| (2..MIN_LONG_LIST_PARTS).contains(&parts.len()));
    let are_items = rows.iter().zip(&lines).all(|(row, line)| row.is_item || !line.contains(','));
    let are_rare = MAX_COMMA_SHARE * parts.len() <= lines.len()
        && (are_items || most(&without, |line| count_words(line) > 1));
    let has_other_separator =
        rows.iter().zip(&lines).any(|(row, line)| row.is_wide() && !line.contains(','));
    let may_be_phrases = lines.len() >= MIN_LINES
        && !has_other_separator
        && !parts.is_empty()
        && are_short
        && (are_rare || parts.iter().any(|parts| repeats_itself(parts)))
        && !most(&lines, |line| joint(line).is_some());
    may_be_phrases.then(|| Layout {
        sheet: Rc::new(base.sheet.split_again(0, &Separator::None)),
        separator: Some("none".to_owned()),
        ..base.with(Shape::Table, vec![Role::Word])
    })
}
