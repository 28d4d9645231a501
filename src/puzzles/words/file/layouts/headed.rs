//! The layouts of a sheet that has known headings.

use super::body::Body;
use super::top::{heads, is_numbered};
use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::read::list::{Headings, Meaning, Role, has_letters, without_remark};
use crate::read::sheet::{Row, most};

/// The headings of which a table has one each, in the order in which they claim a column.
const SINGLE: [(Meaning, Role); 7] = [
    (Meaning::Word, Role::Word),
    (Meaning::Clue, Role::Clue),
    (Meaning::List, Role::List),
    (Meaning::Group, Role::Group),
    (Meaning::Level, Role::Group),
    (Meaning::Note, Role::Note),
    (Meaning::Level, Role::Aside),
];
/// With this many columns of words, each row is a list.
const MIN_ROW_OF_WORDS: usize = 3;

/// `base` has its row of headings, and no roles yet.
pub fn layouts(base: &Layout) -> Vec<Layout> {
    let Some(header) = base.header() else { return Vec::new() };
    let body = Body::new(base.body());
    let mut roles = roles(header, &body);
    let Some(word) = Role::Word.column(&roles) else {
        return without_word_heading(base, &body, roles);
    };

    // In a numbered list from a word processor, a tab puts the words beside their heading's column.
    if !header.is_wide()
        && body.end() > word + 1
        && !most(body.cells(word), |cell| has_letters(cell))
    {
        return Vec::new();
    }
    if let Some(layout) = with_several_words(base, &body, &roles) {
        return vec![layout];
    }
    if body.holds_lists(word) {
        return vec![base.with(Shape::InCell, roles)];
    }
    let mut found = Vec::from_iter(as_released(base, &body, &roles));
    let is_spare = |&column: &usize| {
        roles.get(column).is_none_or(|role| *role == Role::Unknown)
            && body.holds_texts(column)
            && (column < roles.len() || body.holds_sentences(column))
    };
    let mut spares = body.examined().filter(is_spare);
    let with_sentences = spares.clone().find(|&column| body.holds_sentences(column));
    let spare = with_sentences.or_else(|| spares.next()).filter(|_| !roles.contains(&Role::Clue));
    let Some(spare) = spare.filter(|&column| body.is_mostly_filled(column)) else {
        found.push(base.with(Shape::Table, roles));
        return found;
    };
    // A column under an unknown heading, or none, may be anything.
    let is_unheaded_words = header.cell(spare).is_empty() && !body.holds_sentences(spare);
    if spare < roles.len() {
        found.push(base.with(Shape::Table, roles.clone()));
    }
    let is_list_name =
        !Meaning::PlainWord.fits(header.cell(word)) || header.cell(word).contains(' ');
    let may_be_lists = is_list_name && !body.holds_sentences(spare) && !roles.contains(&Role::List);
    if !is_unheaded_words {
        roles.resize(roles.len().max(spare + 1), Role::Unknown);
        roles[spare] = Role::Clue;
        found.push(base.with(Shape::Table, roles));
        if may_be_lists {
            found.push(base.with(Shape::Columns, body.all_words(&[])));
        }
    }
    found
}

/// Gives each column the role that its heading names.
pub fn roles(header: &Row, body: &Body<'_>) -> Vec<Role> {
    let mut roles = vec![Role::Unknown; header.cells.len()];
    for (meaning, role) in SINGLE {
        let free = || (0..roles.len()).filter(|&column| roles[column] == Role::Unknown);
        let released =
            free().find(|&column| Headings::RELEASED.means(header.cell(column), meaning));
        let found = released.or_else(|| free().find(|&column| heads(header.cell(column), meaning)));
        if let Some(column) = found.filter(|_| !roles.contains(&role) || role == Role::Aside) {
            roles[column] = role;
        }
    }
    for (column, role) in roles.iter_mut().enumerate().filter(|(_, role)| **role == Role::Unknown) {
        let heading = without_remark(header.cell(column));
        if Meaning::Aside.fits(heading)
            || Meaning::Number.fits(heading)
            || body.holds_row_numbers(column)
        {
            *role = Role::Aside;
        }
    }
    // A note belongs to a list. One in nearly every row is about its word.
    if let (Some(note), Some(word)) = (Role::Note.column(&roles), Role::Word.column(&roles))
        && body.is_mostly_filled(note)
        && !body.holds_labels(note)
        && !body.holds_lists(word)
        && !is_numbered(header.cell(word), Meaning::Word)
    {
        roles[note] = Role::Unknown;
    }
    roles
}

/// Returns the table without the columns that the second release passed over, if it had any.
fn as_released(base: &Layout, body: &Body<'_>, roles: &[Role]) -> Option<Layout> {
    let header = base.header()?;
    let is_released = |column, meaning| Headings::RELEASED.means(header.cell(column), meaning);
    let mut released = roles.to_vec();
    for (column, role) in released.iter_mut().enumerate() {
        let is_kept = match *role {
            Role::Word if !is_released(column, Meaning::Word) => return None,
            Role::Clue => is_released(column, Meaning::Clue),
            Role::List => is_released(column, Meaning::List),
            // To merge the groups within each week cannot have been meant.
            Role::Group => roles.contains(&Role::List) && Meaning::Group.fits(header.cell(column)),
            _ => true,
        };
        if !is_kept || (*role == Role::Group && body.cells(column).is_empty()) {
            *role = Role::Unknown;
        }
    }
    (released != roles).then(|| base.with(Shape::Table, released).outdated())
}

/// Reads headings such as "Word 1, Word 2", or "Word, Clue, Word, Clue", or one "Words" above
/// several columns.
fn with_several_words(base: &Layout, body: &Body<'_>, roles: &[Role]) -> Option<Layout> {
    let header = base.header()?;
    let word = Role::Word.column(roles)?;
    let mut roles = roles.to_vec();
    for (column, cell) in header.cells.iter().enumerate() {
        for (meaning, role) in [(Meaning::Word, Role::Word), (Meaning::Clue, Role::Clue)] {
            let is_repeat = role
                .column(&roles[..column.min(word + 2)])
                .is_some_and(|first| header.cell(first) == cell);
            if is_repeat || is_numbered(cell, meaning) {
                roles[column] = role;
            }
        }
    }
    let is_last_heading = header.cells[word + 1..].iter().all(String::is_empty);
    let is_words = |column| body.is_mostly_filled(column) && !body.holds_sentences(column);
    if is_last_heading && (word..word + MIN_ROW_OF_WORDS).all(is_words) {
        roles.truncate(word);
        roles.resize(body.end(), Role::Word);
        // Beside a row of words, the first text is its name.
        if let Some(name) = Role::Unknown.column(&roles).filter(|_| !roles.contains(&Role::List)) {
            roles[name] = Role::List;
        }
    }
    let has_row_for_each_list =
        Role::List.column(&roles).is_some_and(|list| !body.holds_labels(list));
    let shape = if has_row_for_each_list { Shape::Rows } else { Shape::Table };
    (Role::Word.columns(&roles).len() > 1).then(|| base.with(shape, roles))
}

/// Reads headings such as "Animal, Description" and "Week, Red, Blue, Green".
fn without_word_heading(base: &Layout, body: &Body<'_>, mut roles: Vec<Role>) -> Vec<Layout> {
    let is_free = |&column: &usize| {
        roles[column] == Role::Unknown && body.cells(column).iter().any(|cell| has_letters(cell))
    };
    let free: Vec<_> = (0..roles.len()).filter(is_free).collect();
    let Some(&first) = free.first() else { return Vec::new() };
    let is_language = |column: &&usize| {
        base.header().is_some_and(|header| Meaning::Language.fits(header.cell(**column)))
    };
    if let [&one, &other, ..] = Vec::from_iter(free.iter().filter(is_language))[..]
        && !roles.contains(&Role::Clue)
    {
        let table = |[word, clue]: [usize; 2]| {
            let mut roles = roles.clone();
            (roles[word], roles[clue]) = (Role::Word, Role::Clue);
            base.with(Shape::Table, roles)
        };
        return vec![table([one, other]), table([other, one])];
    }
    // Beside a column of weeks, each column of lists is a group's.
    let with_lists = Vec::from_iter(free.iter().filter(|&&column| body.holds_lists(column)));
    if roles.contains(&Role::List) && with_lists.len() > 1 {
        for &column in with_lists {
            roles[column] = Role::Word;
        }
        return vec![base.with(Shape::InCell, roles)];
    }
    roles[first] = Role::Word;
    if body.holds_lists(first) {
        return vec![base.with(Shape::InCell, roles)];
    }
    if !roles.contains(&Role::Clue)
        && let [_, second, ..] = free[..]
        && body.holds_sentences(second)
    {
        roles[second] = Role::Clue;
    }
    let list = Role::List.column(&roles);
    if roles.contains(&Role::Clue) || list.is_none() || free.len() == 1 {
        return vec![base.with(Shape::Table, roles)];
    }

    let mut all_words = roles.clone();
    for &column in free.iter().filter(|&&column| body.role_among_lists(column) == Role::Word) {
        all_words[column] = Role::Word;
    }
    if list.is_some_and(|list| !body.holds_labels(list)) && free.len() >= MIN_ROW_OF_WORDS {
        return vec![base.with(Shape::Rows, all_words)];
    }
    let mut found = vec![base.with(Shape::Columns, all_words)];
    if let [_, second] = free[..] {
        roles[second] = Role::Clue;
        found.push(base.with(Shape::Table, roles));
    }
    found
}
