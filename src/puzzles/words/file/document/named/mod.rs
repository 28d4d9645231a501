//! A document of lists that each have a name. Each list may be typed in its own way: after its name
//! or under it, and in one line or in several.

mod context;
mod evidence;
mod line;
mod sorting;
mod text;

use super::part::Part;
use crate::puzzles::words::file::layout::Shape;
use crate::puzzles::words::file::layouts::Stated;
use crate::puzzles::words::file::word_line::joined;
use crate::read::sheet::Row;
use crate::spec_format::SpecFormat;
use text::Text;

/// Sorts such a document. Each name gets a row of its own, and each line of words gets one kind of mark.
pub fn among_named_lists(
    rows: &mut Vec<Row>,
    stated: Stated<'_>,
    format: SpecFormat,
) -> Option<Vec<Part>> {
    let may_have_names = stated.shape.is_none_or(|shape| shape == Shape::Headings);
    // One list among its remarks is shown in one of these layouts, so they must give the same reading.
    let is_one_list =
        matches!(stated.shape, Some(Shape::InCell | Shape::Cells)) && stated.columns.is_empty();
    if !may_have_names && !is_one_list {
        return None;
    }
    let text = context::read(rows)?;
    let parts = sorting::sort(&text);
    if !evidence::is_enough(&text, &parts, format) {
        return None;
    }
    let (sorted_rows, mut parts): (_, Vec<_>) = rewritten(&text, &parts).into_iter().unzip();
    drop_lone_title(&mut parts);
    if is_one_list && parts.contains(&Part::Heading) {
        return None;
    }
    *rows = sorted_rows;
    Some(parts)
}

fn rewritten(text: &Text<'_>, parts: &[Part]) -> Vec<(Row, Part)> {
    // A phrase's comma can be told from those of the lists only if each word has a row.
    let has_phrases =
        text.lines.iter().any(|line| matches!(line.words(), [phrase] if phrase.contains(',')));
    let mut sorted = Vec::new();
    for (index, (row, line)) in text.rows.iter().zip(&text.lines).enumerate() {
        if parts[index] != Part::Entry {
            sorted.push((row.clone(), parts[index]));
            continue;
        }
        sorted.extend(line.inline_name().map(|name| (row.with_text(name), Part::Heading)));
        let lines = if has_phrases { line.words().to_vec() } else { vec![joined(line.words())] };
        for (place, line) in (1..).zip(&lines) {
            let mut words = row.with_text(line);
            words.place.1 += place;
            sorted.push((words, Part::Entry));
        }
        let description = text.descriptions.get(&index);
        sorted.extend(description.map(|description| (row.with_text(description), Part::Remark)));
    }
    sorted
}

/// The name of the only list may be any sentence, such as "This week's words are:".
fn drop_lone_title(parts: &mut [Part]) {
    let mut used = parts.iter_mut().filter(|part| **part != Part::Remark);
    if let Some(first @ Part::Heading) = used.next()
        && used.all(|part| *part == Part::Entry)
    {
        *first = Part::Remark;
    }
}
