//! The lines within a list that say something about it.

use super::lines::line;
use super::part::{Part, runs};
use crate::puzzles::words::file::layouts::names_series;
use crate::read::list::{Case, Meaning, has_digits, is_sentence};
use crate::read::sheet::{Row, Sheet};

const MAIL_LABELS: &str = "from sent date to cc subject von gesendet datum an betreff";
const MIN_MAIL_LINES: usize = 3;
const POSTSCRIPTS: [&str; 3] = ["PS", "P.S.", "PPS"];
const MAX_SUBHEADINGS: usize = 3;
/// A row stands out if fewer than one in so many of the cells under it are like its own.
const MAX_SHARE_ALIKE: usize = 5;

/// Returns the text of a line such as "Fun fact: Cows sleep lying down." One that begins with "Note"
/// is for the teacher.
pub fn note_in(text: &str) -> Option<&str> {
    let (label, note) = text.split_once([':', '?'])?;
    let is_note = Meaning::Note.fits(label) && !label.eq_ignore_ascii_case("note");
    Some(note.trim()).filter(|note| is_note && note.contains(' '))
}

/// If several lines are notes, each belongs to a list that begins with its name.
pub fn mark_notes(rows: &[Row], parts: &mut [Part]) {
    let is_note = |row: &Row| line(row).is_some_and(|text| note_in(&text).is_some());
    if rows.iter().filter(|row| is_note(row)).count() < 2 {
        return;
    }
    // The words may stand in a paragraph of their own, after the name.
    let mut awaits_words = false;
    for run in runs(rows, |above, _| above.is_set_off) {
        let first = &rows[run.start];
        let may_be_name = line(first).is_some_and(|text| Case::of(&text).is_capital());
        let is_free = parts[run.start] == Part::Entry || rows[run.clone()].iter().any(is_note);
        if may_be_name && is_free && !first.is_item && !awaits_words {
            parts[run.start] = Part::Heading;
        }
        for index in run {
            if is_note(&rows[index]) {
                parts[index] = Part::Heading;
            } else if parts[index] != Part::Remark {
                awaits_words = parts[index] == Part::Heading;
            }
        }
    }
}

/// Finds the lines at the top of an email, which look like words with their clues.
pub fn mark_mail_header(rows: &[Row], parts: &mut [Part]) {
    let has_label = |row: &Row| {
        let label = row.cell(0).split_once(": ").map_or("", |(label, _)| label);
        let is_known = MAIL_LABELS.split(' ').any(|known| known.eq_ignore_ascii_case(label));
        is_known && Case::of(label) == Case::Title
    };
    for run in runs(rows, |above, below| !has_label(above) || !has_label(below)) {
        if run.len() >= MIN_MAIL_LINES {
            parts[run].fill(Part::Remark);
        }
    }
}

/// Finds a paragraph such as "PS: can I borrow your globe?".
pub fn mark_postscript(rows: &[Row], parts: &mut [Part]) {
    for (index, pair) in rows.windows(2).enumerate() {
        let text = line(&pair[1]).unwrap_or_default();
        let rest = POSTSCRIPTS.iter().find_map(|mark| text.strip_prefix(mark));
        if pair[0].is_set_off
            && rest.is_some_and(|rest| rest.starts_with([':', ' ']) && is_sentence(rest))
        {
            parts[index + 1] = Part::Remark;
        }
    }
}

/// Finds a last line such as "* a harder word", under words that are marked so.
pub fn mark_footnote(sheet: &Sheet, parts: &mut [Part]) {
    let begins_with_star = |row: &Row| sheet.source.text[row.location.start()..].starts_with('*');
    if let [entries @ .., last] = &sheet.rows[..]
        && begins_with_star(last)
        && !entries.iter().any(begins_with_star)
        && entries.iter().flat_map(Row::filled).any(|cell| cell.ends_with('*'))
    {
        parts[entries.len()] = Part::Remark;
    }
}

/// Finds rows such as "Test: 9 May, Test: 16 May" under the headings of columns.
pub fn mark_labelled_rows(rows: &[Row], parts: &mut [Part]) {
    for (row, part) in rows.iter().zip(parts).filter(|(row, _)| row.is_wide()) {
        let mut labels = row.filled().map(|cell| cell.split_once(": ").map(|(label, _)| label));
        let first = labels.next().flatten().filter(|label| !Meaning::Note.fits(label));
        if first.is_some() && labels.all(|label| label == first) {
            *part = Part::Remark;
        }
    }
}

/// Under a row such as "Week 1, Week 2", finds rows of dates or of patterns such as "long a".
pub fn mark_subheadings(rows: &[Row], parts: &mut [Part]) {
    let Some(header) = rows.iter().position(Row::is_wide) else { return };
    if !rows[header].filled().all(|cell| names_series(cell)) {
        return;
    }
    let is_pattern = |cell: &str| cell.contains(' ') && Case::of(cell) == Case::Lower;
    for index in (header + 1..rows.len()).take(MAX_SUBHEADINGS) {
        let below = Vec::from_iter(rows[index + 1..].iter().flat_map(Row::filled));
        let stands_out = |test: &dyn Fn(&str) -> bool| {
            let alike = below.iter().filter(|cell| test(cell)).count();
            rows[index].filled().all(|cell| test(cell)) && MAX_SHARE_ALIKE * alike < below.len()
        };
        let count = rows[index].filled().count();
        if !(count > 1 && stands_out(&has_digits) || count > 2 && stands_out(&is_pattern)) {
            return;
        }
        parts[index] = Part::Remark;
    }
}
