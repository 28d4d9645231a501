//! The rows of a roster that are not pupils.

use super::columns::Columns;
use super::names::Name;
use super::vocabulary::{has_digits, means};
use crate::read::rows::Row;

/// Returns the reason why each row gets no sheet, or `None` for a pupil's row.
pub fn find(rows: &[&Row], names: &[Name], columns: &Columns) -> Vec<Option<&'static str>> {
    // In a class of adults, everyone may have a title or a role.
    let are_few = |count: usize| 2 * count <= rows.len();
    let titles_mark_adults = are_few(names.iter().filter(|name| has_title(name)).count());
    let is_adult = |row: &Row| means(row.cell(columns.role), "adult");
    let roles_mark_adults = !rows.iter().all(|row| is_adult(row));

    let reason = |(row, name): (&&Row, &Name)| {
        if name.whole.is_empty() {
            Some("it has no name")
        } else if is_summary(&name.whole) {
            Some("a total, a date or the like")
        } else if means(&name.whole, "test") {
            Some("a test student")
        } else if means(row.cell(columns.status), "gone") {
            Some("no longer in the class")
        } else if (roles_mark_adults && is_adult(row)) || (titles_mark_adults && has_title(name)) {
            Some("a teacher or another adult")
        } else {
            None
        }
    };
    rows.iter().zip(names).map(reason).collect()
}

/// Whether a name is like "Mrs Hill", "Teacher: Tess Hill" or "Tess Hill (teacher)".
fn has_title(name: &Name) -> bool {
    let words: Vec<_> = name.whole.split(' ').collect();
    let is_label = |word: &&str| word.ends_with([':', ')']) && means(word, "adult");
    words.len() > 1 && (means(words[0], "honorific") || words.iter().any(is_label))
}

/// Whether a name is like "Total", "Class average" or "Total: 28".
fn is_summary(name: &str) -> bool {
    let mut words = name.split([' ', ':']).filter(|word| !word.is_empty() && !has_digits(word));
    words.clone().any(|word| means(word, "summary"))
        && words.all(|word| means(word, "summary") || means(word, "beside_summary"))
}
