//! Mends the numbers and bullets that were typed loosely, as in "4 cow" or "-cow".

use super::{Row, most};

/// "1 John, 2 John, 3 John" are three words, so bare numbers must count further than that.
const MIN_BARE_NUMBERS: usize = 4;
const MIN_BULLETS: usize = 3;
/// A number may be skipped or repeated.
const MAX_STEP: usize = 2;
/// A dash before one of these is no bullet.
const SUFFIXES: &str = "ing ed er est ly ful ness ment tion sion ible ous ung keit";
const AFTER_NUMBER: [char; 6] = [' ', '.', ')', '-', '–', ':'];

/// Returns the number with which a line begins, and the text after it.
fn numbered(row: &Row) -> Option<(usize, &str)> {
    let line = row.lone_cell()?;
    let (digits, rest) = line.split_at(line.find(|mark: char| !mark.is_ascii_digit())?);
    let text = rest.strip_prefix(AFTER_NUMBER)?.trim_start_matches(AFTER_NUMBER);
    Some((digits.parse().ok()?, text)).filter(|_| text.starts_with(char::is_alphabetic))
}

/// Returns the text after a bullet that has no space, or after the small o that Word pastes as one.
fn after_bullet(row: &Row) -> Option<&str> {
    let text = match &row.cells[..] {
        [bullet, text] if bullet == "o" && !row.is_typed() => text,
        _ => row.lone_cell()?.strip_prefix(['-', '*'])?,
    };
    text.starts_with(char::is_alphabetic).then_some(text)
}

pub fn mend_marks(rows: &mut [Row]) {
    mend_numbers(rows);
    mend_bullets(rows);
}

fn mend_numbers(rows: &mut [Row]) {
    let number = |row: &Row| numbered(row).map(|(number, _)| number);
    let is_numbered = most(rows, |row| row.is_item && number(row).is_some());
    let step = |above: &Row, below: &Row| number(below)?.checked_sub(number(above)?);
    for run in
        rows.chunk_by_mut(|above, below| step(above, below).is_some_and(|step| step <= MAX_STEP))
    {
        let counts_from_one = number(&run[0]) == Some(1)
            && run.len() >= MIN_BARE_NUMBERS
            && run.windows(2).all(|pair| step(&pair[0], &pair[1]) == Some(1));
        if !is_numbered && !counts_from_one && !run.iter().any(|row| row.is_item) {
            continue;
        }
        for row in run.iter_mut().filter(|row| !row.is_item) {
            if let Some((number, text)) = numbered(row) {
                *row = as_item(row, &format!("{number}. {text}"));
            }
        }
    }
}

fn mend_bullets(rows: &mut [Row]) {
    let has_mark = |row: &Row| row.is_item || after_bullet(row).is_some();
    for run in rows.chunk_by_mut(|above, below| has_mark(above) && has_mark(below)) {
        let is_suffix = |text: &&str| SUFFIXES.split(' ').any(|suffix| suffix == *text);
        let suffixes = run.iter().filter_map(after_bullet).filter(is_suffix).count();
        if run.len() < MIN_BULLETS || suffixes > 0 {
            continue;
        }
        for row in run.iter_mut().filter(|row| !row.is_item) {
            if let Some(text) = after_bullet(row) {
                *row = as_item(row, text);
            }
        }
    }
}

fn as_item(row: &Row, text: &str) -> Row {
    let mut item = row.with_text(text);
    item.is_item = true;
    item
}
