//! How lists of words, files of questions and counts become trails.

use std::collections::HashSet;

use super::{Question, Trail};
use crate::puzzles::CommonKeys;
use crate::puzzles::words::{Entry, WordList};
use crate::random::Digest;

/// No number in a sum is larger than this, unless the spec gives another limit.
pub const DEFAULT_SUM_LIMIT: i64 = 20;
/// A question without wrong answers borrows the answers of this many questions after it.
const BORROWED_ANSWERS: usize = 6;

/// Returns the user's words in their order, each once. Topics give as many as there are mazes.
pub fn chosen_words<'a>(lists: &'a [WordList], common: &CommonKeys) -> Vec<&'a Entry> {
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for entry in lists.iter().flat_map(|list| &list.words) {
        if seen.insert(entry.text.to_lowercase()) {
            entries.push(entry);
        }
    }
    if lists.iter().all(|list| list.topic.is_some()) {
        Digest(0).stream().shuffle(&mut entries);
        entries.truncate(common.count_or_default());
    }
    entries
}

/// Returns a section's number of mazes. Unless the spec says, each word of a list gets one.
pub fn maze_count(common: &CommonKeys, words: usize) -> usize {
    if common.count.is_none() && words > 1 { words } else { common.count_or_default() }
}

/// Gives the questions that have no wrong answers some of the other questions' answers.
pub fn borrow_wrong_answers(questions: &mut [Question]) {
    let answers: Vec<_> = questions.iter().map(|question| question.answer.clone()).collect();
    for (index, question) in questions.iter_mut().enumerate() {
        if question.wrong.is_empty() {
            let following = answers[index..].iter().chain(&answers[..index]);
            let right = question.answer.to_lowercase();
            let others = following.filter(|other| other.to_lowercase() != right);
            question.wrong = others.take(BORROWED_ANSWERS).cloned().collect();
        }
    }
}

/// Returns a count's first number and its step. With both ends given, it runs towards the last.
pub fn first_and_step(start: Option<i64>, end: Option<i64>, step: i64) -> (i64, i64) {
    match (start, end) {
        (Some(start), Some(end)) if start != end => (start, step.abs() * (end - start).signum()),
        _ => (start.unwrap_or(Trail::usual_first(step)), step),
    }
}
