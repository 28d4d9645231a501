//! A document of lists that each have a name. Each list may be typed in its own way: after its name
//! or under it, and in one line or in several.

mod evidence;
mod line;
mod sorting;
mod text;

use super::lines::with_text;
use super::part::Part;
use crate::puzzles::words::file::word_line::joined;
use crate::read::sheet::Row;
use crate::spec_format::SpecFormat;
use line::Line;
use text::Text;

/// Sorts such a document. Each name gets a row of its own, and each line of words gets one kind of mark.
pub fn among_named_lists(rows: &mut Vec<Row>, format: SpecFormat) -> Option<Vec<Part>> {
    let text = Text::new(rows)?;
    let parts = sorting::sort(&text);
    if !evidence::is_enough(&text, &parts, format) {
        return None;
    }
    // A phrase's comma can be told from those of the lists only if each word has a row.
    let has_phrases =
        text.lines.iter().any(|line| matches!(line.words(), [phrase] if phrase.contains(',')));
    let mut sorted = Vec::new();
    for ((row, line), part) in text.rows.iter().zip(&text.lines).zip(parts) {
        if part != Part::Entry {
            sorted.push((row.clone(), part));
            continue;
        }
        if let Line::NamedList(name, _) = line {
            sorted.push((with_text(row, name), Part::Heading));
        }
        let lines = if has_phrases { line.words().to_vec() } else { vec![joined(line.words())] };
        for (index, line) in lines.iter().enumerate() {
            let mut words = with_text(row, line);
            words.place.1 += 1 + index;
            sorted.push((words, Part::Entry));
        }
    }
    let mut parts: Vec<_>;
    (*rows, parts) = sorted.into_iter().unzip();
    drop_lone_title(&mut parts);
    Some(parts)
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
