//! Tells a list from the document around it, such as a letter home or a chatbot's reply.
//!
//! The document's own marks decide: which lines have bullets or numbers, and where it has blank lines.

mod gaps;
mod items;
mod lines;
mod named;
mod notes;
mod paragraphs;
mod part;
mod style;

use std::collections::HashSet;

use super::layouts::Stated;
use crate::read::list::is_heading;
use crate::read::sheet::{Omission, Reason, Separator, Sheet, TITLES, mend_marks};
use crate::spec_format::SpecFormat;
use gaps::mark_gaps;
use items::{among_items, indent_unnumbered};
use lines::{join_broken_clues, split_off_answers};
use named::among_named_lists;
use notes::{
    mark_footnote, mark_labelled_rows, mark_mail_header, mark_notes, mark_postscript,
    mark_subheadings,
};
use paragraphs::around_paragraphs;
use part::Part;

pub use notes::note_in;
pub use part::reads_like_remark;

const REMARK: Reason = Reason::warning(
    "these lines were taken for titles or remarks, and left out",
    "if one belongs to a list, write it like the others there; if not, you can delete it",
);
const PART_OF_LINE: Reason = Reason::warning(
    "these labels or descriptions were left out, and the words beside them were used",
    "if they are clues, give every word one; if not, you can delete them",
);

/// Leaves out the remarks, and marks the rows that head lists.
pub fn set_aside(sheet: &mut Sheet, stated: Stated<'_>, format: SpecFormat) {
    if stated.separator != Some(&Separator::None) {
        mark_gaps(&mut sheet.rows);
    }
    // Format 1 keeps such marks, since they may belong to the words.
    if format > SpecFormat::FIRST {
        sheet.mend_with_skipped(mend_marks);
    }
    join_broken_clues(sheet, format);
    split_off_answers(&mut sheet.rows);
    let mut parts = among_named_lists(&mut sheet.rows, stated, format)
        .or_else(|| among_items(sheet, format))
        .unwrap_or_else(|| around_paragraphs(&sheet.rows, format));
    mark_mail_header(&sheet.rows, &mut parts);
    // Format 1 keeps it, since PS may be on a list of abbreviations.
    if format > SpecFormat::FIRST {
        mark_postscript(&sheet.rows, &mut parts);
    }
    mark_footnote(sheet, &mut parts);
    mark_notes(&sheet.rows, &mut parts);
    mark_labelled_rows(&sheet.rows, &mut parts);
    mark_subheadings(&sheet.rows, &mut parts);
    indent_unnumbered(&mut sheet.rows, &parts);
    let first = parts.iter().position(|part| *part == Part::Entry).map(|index| &sheet.rows[index]);
    let has_header =
        first.is_some_and(|row| row.is_wide() && row.filled().any(|cell| is_heading(cell)));
    let used = sheet.rows.iter().zip(&parts).filter(|(_, part)| **part == Part::Entry);
    let used: HashSet<_> = used.map(|(row, _)| row.number).collect();
    for (mut row, part) in std::mem::take(&mut sheet.rows).into_iter().zip(parts) {
        if part == Part::Remark {
            let column = used.contains(&row.number).then_some(0);
            let reason = match column {
                Some(_) => PART_OF_LINE,
                None if has_header && sheet.rows.is_empty() => TITLES,
                None => REMARK,
            };
            let omission = Omission::of_row(&row, sheet.text_of(&row), reason);
            sheet.omissions.push(Omission { column, ..omission });
        } else {
            row.is_heading = part == Part::Heading;
            sheet.rows.push(row);
        }
    }
}
