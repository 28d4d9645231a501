//! Tells a list from the document around it, such as a letter home or a chatbot's reply.
//!
//! The document's own marks decide: which lines have bullets or numbers, and where it has blank lines.

mod gaps;
mod items;
mod lines;
mod notes;
mod paragraphs;
mod part;

use crate::read::list::is_heading;
use crate::read::sheet::{Omission, Reason, Row, Sheet, TITLES};
use items::among_items;
use lines::{ListLine, join_broken_clues, split_off_answers, unfold_lone_lists};
use notes::{mark_footnote, mark_labelled_rows, mark_notes, mark_subheadings};
use paragraphs::around_paragraphs;
use part::Part;

pub use gaps::mark_gaps;
pub use notes::note_in;
pub use part::reads_like_remark;

const REMARK: Reason = Reason::warning(
    "these lines were taken for titles or remarks, and left out",
    "if one belongs to a list, write it like the others there; if not, you can delete it",
);

/// Leaves out the remarks, and marks the rows that head lists.
pub fn set_aside(sheet: &mut Sheet) {
    join_broken_clues(&mut sheet.rows);
    split_off_answers(&mut sheet.rows);
    unfold_lone_lists(&mut sheet.rows);
    let mut parts = if let Some(parts) = among_lines_of_lists(&mut sheet.rows) {
        parts
    } else if let Some(parts) = among_items(&sheet.rows) {
        parts
    } else {
        around_paragraphs(&sheet.rows)
    };
    mark_footnote(sheet, &mut parts);
    mark_notes(&sheet.rows, &mut parts);
    mark_labelled_rows(&sheet.rows, &mut parts);
    mark_subheadings(&sheet.rows, &mut parts);
    let first = parts.iter().position(|part| *part == Part::Entry).map(|index| &sheet.rows[index]);
    let has_header =
        first.is_some_and(|row| row.is_wide() && row.filled().any(|cell| is_heading(cell)));
    for (mut row, part) in std::mem::take(&mut sheet.rows).into_iter().zip(parts) {
        if part == Part::Remark {
            let reason = if has_header && sheet.rows.is_empty() { TITLES } else { REMARK };
            sheet.omissions.push(Omission::of_row(&row, sheet.text_of(&row), reason));
        } else {
            row.is_heading = part == Part::Heading;
            sheet.rows.push(row);
        }
    }
}

/// Sorts a document whose lists each take one line, with their names before them or above them. Each
/// name gets a row of its own.
fn among_lines_of_lists(rows: &mut Vec<Row>) -> Option<Vec<Part>> {
    let lists = ListLine::in_each(rows)?;
    // Names that come round again are groups, and a line above the first of them names a week.
    let names: Vec<_> = lists.iter().flatten().filter_map(ListLine::name).collect();
    let first_group = names.first().copied().filter(|first| names[1..].contains(first));
    let is_headed = |list: &ListLine| list.name().is_none() || list.name() == first_group;
    let mut parts = Vec::new();
    for (index, row) in std::mem::take(rows).into_iter().enumerate() {
        if let Some(list) = &lists[index] {
            let (name, list) = list.rows(&row);
            parts.extend(name.iter().map(|_| Part::Heading).chain([Part::Entry]));
            rows.extend(name.into_iter().chain([list]));
        } else {
            let heads_list = matches!(lists.get(index + 1), Some(Some(list)) if is_headed(list));
            parts.push(if heads_list { Part::Heading } else { Part::Remark });
            rows.push(row);
        }
    }
    Some(parts)
}
