//! The layouts of a sheet with one column, whose lines may hold more than a word each.

use std::rc::Rc;

use super::body::Body;
use crate::puzzles::words::file::layout::{Layout, Shape};
use crate::read::list::{Case, Role, count_words, is_sentence};
use crate::read::sheet::{Separator, joint, most, unnumbered};

/// A file of one line with this many words in small letters is a list, and not a phrase.
const MIN_ONE_LINE_LIST: usize = 5;
/// Lines are doubtful as phrases if all have the first number of words, or most the second.
const MANY_WORDS: [usize; 2] = [3, 4];

/// If the spec states a `separator`, nothing else parts the words.
pub fn layouts(base: &Layout, body: &Body<'_>, separator: Option<&Separator>) -> Vec<Layout> {
    let column = body.first;
    let whole = base.with(Shape::Table, body.after_numbers(&[Role::Word]));
    let in_shape = |shape| Layout { shape, ..whole.clone() };
    let has_commas = body.cells(column).iter().any(|cell| cell.contains(','));
    let mut found = match separator {
        Some(Separator::Text(mark)) if mark == "," && has_commas => vec![in_shape(Shape::Cells)],
        Some(_) => vec![whole],
        None if body.holds_lists(column) => return vec![in_shape(Shape::InCell)],
        None if has_commas => return with_commas(whole, body.cells(column)),
        None => with_spaces(whole, body),
    };
    if column > 0 && body.holds_labels(column - 1) && !body.holds_row_numbers(column - 1) {
        let mut numbered = found[0].clone();
        numbered.roles[column - 1] = Role::List;
        found.push(numbered);
    }
    found
}

/// One comma in a line may belong to a phrase.
fn with_commas(whole: Layout, cells: &[&str]) -> Vec<Layout> {
    let count_parts = |cell: &&str| cell.split(',').filter(|part| !part.trim().is_empty()).count();
    let split = Layout { shape: Shape::Cells, ..whole.clone() };
    if cells.iter().map(count_parts).max() != Some(2) {
        return vec![split];
    }
    let stating = |key: &str, layout| Layout { separator: Some(key.to_owned()), ..layout };
    vec![stating(",", split), stating("none", whole)]
}

fn split(whole: &Layout, column: usize, separator: &Separator, key: &str) -> Layout {
    let sheet = Rc::new(whole.sheet.split_again(column, separator));
    Layout { sheet, separator: Some(key.to_owned()), ..whole.clone() }
}

fn with_spaces(whole: Layout, body: &Body<'_>) -> Vec<Layout> {
    let column = body.first;
    let cells = body.cells(column);
    let with_clues = |separator: &Separator, key: &str| Layout {
        roles: body.after_numbers(&[Role::Word, Role::Clue]),
        ..split(&whole, column, separator, key)
    };
    let word_by_word = || {
        let layout = split(&whole, column, &Separator::Text(" ".to_owned()), " ");
        layout.with(Shape::Cells, Body::new(layout.body()).all_words(&[]))
    };
    let phrases = Layout { separator: Some("none".to_owned()), ..whole.clone() };

    if most(cells, |cell| starts_sentence_at_second_word(cell)) {
        return vec![with_clues(&Separator::FirstSpace, "space")];
    }
    if let Some(mark) = cells.iter().find_map(|cell| joint_before_sentence(cell)) {
        return vec![phrases, with_clues(&Separator::Joint, mark)];
    }
    let has_many_words = cells.iter().all(|cell| count_words(cell) >= MANY_WORDS[0])
        || most(cells, |cell| count_words(cell) >= MANY_WORDS[1]);
    if !has_many_words || cells.is_empty() {
        return vec![whole];
    }
    let is_evenly_written = most(cells, |cell| {
        let words: Vec<_> = unnumbered(cell).split(' ').collect();
        words.iter().all(|word| Case::of(word) == Case::of(words[0])) && !cell.ends_with('.')
    });
    match cells {
        [line]
            if is_evenly_written
                && Case::of(line) == Case::Lower
                && count_words(line) >= MIN_ONE_LINE_LIST =>
        {
            vec![word_by_word()]
        }
        [_] => vec![phrases, word_by_word()],
        _ if is_evenly_written => {
            vec![phrases, word_by_word(), with_clues(&Separator::FirstSpace, "space")]
        }
        _ if most(cells, |cell| cell.ends_with('.')) => {
            vec![phrases, with_clues(&Separator::FirstSpace, "space")]
        }
        _ => vec![whole],
    }
}

/// Whether a line is like "otter A river hunter" or "OTTER a river hunter".
fn starts_sentence_at_second_word(line: &str) -> bool {
    let Some((word, rest)) = unnumbered(line).split_once(' ') else { return false };
    let ends_in_small_letters =
        rest.rsplit(' ').next().is_some_and(|last| Case::of(last) == Case::Lower);
    let is_marked = match Case::of(word) {
        Case::Lower => Case::of(rest) == Case::Title,
        Case::Upper => word.chars().count() > 1,
        _ => false,
    };
    is_marked && ends_in_small_letters && rest.contains(' ')
}

/// Returns the mark in a line such as "dog: it barks at night".
fn joint_before_sentence(line: &str) -> Option<&str> {
    let joint = joint(line)?;
    is_sentence(&line[joint.end..]).then(|| &line[joint])
}
