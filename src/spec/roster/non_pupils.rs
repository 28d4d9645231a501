//! The rows of a roster that are not pupils.

use super::columns::Columns;
use super::names::Name;
use super::vocabulary::means;
use crate::read::list::{Meaning, has_digits, has_letters};
use crate::read::sheet::Row;

const MAX_SHORT_NAME: usize = 3;

/// Returns the reason why each row gets no sheet, or `None` for a pupil's row.
pub fn find(
    rows: &[&Row],
    names: &[Name],
    columns: &Columns,
    uses_hidden: bool,
) -> Vec<Option<&'static str>> {
    // In a class of adults, everyone may have a title or a role.
    let are_few = |count: usize| 2 * count <= rows.len();
    let titles_mark_adults = are_few(names.iter().filter(|name| has_title(name)).count());
    let is_adult = |row: &Row| {
        means(row.shown(columns.role), "adult") || Meaning::Adult.fits(row.shown(columns.role))
    };
    // In a class that goes by numbers, no name has letters.
    let names_have_letters = !are_few(names.iter().filter(|name| has_letters(&name.whole)).count());
    let counts_are_few = are_few(names.iter().filter(|name| is_count(name)).count());
    let labels_are_few = are_few(rows.iter().filter(|row| has_label(row)).count());
    let headings = names.iter().filter(|name| heads_group(name)).count();
    let has_headings = headings > 1 && are_few(headings);
    let roles_mark_adults = !rows.iter().all(|row| is_adult(row));

    let is_marked = !are_few(rows.iter().filter(|row| row.is_item).count());
    // Among names with bullets, a line without one that begins a paragraph heads it.
    let heads_items = |index: usize| {
        let begins = index == 0 || rows[index - 1].is_set_off;
        is_marked
            && begins
            && !rows[index].is_item
            && rows.get(index + 1).is_some_and(|next| next.is_item)
    };
    let has_paragraphs = (0..rows.len()).filter(|&index| heads_items(index)).count() > 1;

    let reason = |(index, (row, name)): (usize, (&&Row, &Name))| {
        if name.whole.is_empty() && !is_tally(row) {
            Some("it has no name")
        } else if row.is_hidden && !uses_hidden {
            Some("its row is hidden")
        } else if is_summary(&name.whole)
            || is_tally(row)
            || (counts_are_few && is_count(name))
            || (names_have_letters && !has_letters(&name.whole))
        {
            Some("a total, a date or the like")
        } else if labels_are_few && has_label(row) {
            Some("a remark")
        } else if (has_headings && heads_group(name)) || (has_paragraphs && heads_items(index)) {
            Some("the heading of a group")
        } else if means(&name.whole, "test") {
            Some("a test student")
        } else if means(row.shown(columns.status), "gone") {
            Some("no longer in the class")
        } else if (roles_mark_adults && is_adult(row)) || (titles_mark_adults && has_title(name)) {
            Some("a teacher or another adult")
        } else {
            None
        }
    };
    rows.iter().zip(names).enumerate().map(reason).collect()
}

/// Whether a name is like "Mrs Hill", "Teacher: Tess Hill" or "Tess Hill (teacher)".
fn has_title(name: &Name) -> bool {
    let words: Vec<_> = name.whole.split(' ').collect();
    let is_label = |word: &&str| word.ends_with([':', ')']) && means(word, "adult");
    let name_start = usize::from(words[0].ends_with(':'));
    words.len() > 1 && (means(words[name_start], "honorific") || words.iter().any(is_label))
}

/// Whether a name is like "13 kids".
fn is_count(name: &Name) -> bool {
    let is_plural = |word: &str| !word.contains(char::is_uppercase);
    name.whole
        .split_once(' ')
        .is_some_and(|(count, word)| count.parse::<u16>().is_ok() && is_plural(word))
}

/// Whether a row begins with a label such as "Helpers:".
fn has_label(row: &Row) -> bool {
    row.filled().next().is_some_and(|cell| has_letters(cell) && cell.ends_with(':'))
}

/// Whether a name is like "Red Table" or "Group 2". One such as "Ana Mesa" is a pupil's.
fn heads_group(name: &Name) -> bool {
    let words: Vec<_> = name.whole.split(' ').collect();
    let has_capitals = name.whole.contains(char::is_uppercase);
    let is_surname = |word: &str| {
        let is_it =
            |known: &&str| *known == word || (!has_capitals && known.to_lowercase() == word);
        ["Mesa", "Tisch", "Tafel"].iter().any(is_it)
    };
    let is_group = |(index, word): (usize, &&str)| {
        Meaning::Seating.fits(word) && !(index > 0 && is_surname(word))
    };
    words.len() > 1 && !name.whole.contains('(') && words.iter().enumerate().any(is_group)
}

/// Whether a name is like "Total", "Class average", "25 pupils" or "Boys".
fn is_summary(name: &str) -> bool {
    let words: Vec<_> =
        name.split([' ', ':', '=']).filter(|word| has_letters(word) && !has_digits(word)).collect();
    let is_beside = |word: &&str| means(word, "beside_summary") || Meaning::Summary.fits(word);
    // Alone, a short word such as "Max" is a name.
    let is_telling = |word: &&str| {
        means(word, "summary") || (is_beside(word) && word.chars().count() > MAX_SHORT_NAME)
    };
    words.iter().any(is_telling)
        && words.iter().all(|word| means(word, "summary") || is_beside(word))
}

/// Whether a row has nothing but a label such as "Total" and figures, in whichever columns.
fn is_tally(row: &Row) -> bool {
    let mut labels = row.filled().filter(|cell| has_letters(cell)).peekable();
    labels.peek().is_some() && labels.all(|cell| is_summary(cell))
}
