//! How lists of words, files of questions and counts become trails.

use std::collections::{HashMap, HashSet};

use super::{Question, Trail, Value};
use crate::puzzles::CommonKeys;
use crate::puzzles::words::{Entry, WordList, sound};
use crate::random::Digest;
use crate::read::WordUse;
use crate::spec_format::SpecFormat;

/// No number in a sum is larger than this, unless the spec gives another limit.
pub const DEFAULT_SUM_LIMIT: i64 = 20;
/// A question without wrong answers borrows the answers of this many questions after it.
const BORROWED_ANSWERS: usize = 6;

/// Returns the user's words in their order, each once. Topics give as many as there are mazes.
pub fn chosen_words<'a>(
    lists: &'a [WordList],
    common: &CommonKeys,
    word_use: &WordUse,
) -> Vec<&'a Entry> {
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for entry in lists.iter().flat_map(|list| &list.words) {
        if seen.insert(entry.text.to_lowercase()) {
            entries.push(entry);
        }
    }
    if lists.iter().all(|list| list.topic.is_some()) {
        Digest(0).stream().shuffle(&mut entries);
        if common.format > SpecFormat::FIRST {
            let taken = [&word_use.earlier, &word_use.own];
            entries.sort_by_cached_key(|entry| {
                taken.iter().any(|taken| taken.words.contains(&sound(&entry.text)))
            });
        }
        entries.truncate(common.count_or_default());
    }
    entries
}

/// Returns a section's number of mazes. Unless the spec says, each word of a list gets one.
pub fn maze_count(common: &CommonKeys, words: usize) -> usize {
    if common.count.is_none() && words > 1 { words } else { common.count_or_default() }
}

/// Gives the questions that have no wrong answers some of the other questions' answers. None is
/// worth the same as an answer that is right, whether by `also_right` or by a repeat of the question.
pub fn borrow_wrong_answers(questions: &mut [Question], also_right: &[Vec<String>]) {
    let answers: Vec<_> = questions
        .iter()
        .map(|question| (question.answer.clone(), Value::of(&question.answer)))
        .collect();
    let mut right: HashMap<String, Vec<Value>> = HashMap::new();
    for (question, others) in questions.iter().zip(also_right) {
        let values = others.iter().chain([&question.answer]).map(|answer| Value::of(answer));
        right.entry(question.text.to_lowercase()).or_default().extend(values);
    }
    for (index, question) in questions.iter_mut().enumerate() {
        if question.wrong.is_empty() {
            let right = &right[&question.text.to_lowercase()];
            let following = answers[index..].iter().chain(&answers[..index]);
            let others =
                following.filter(|(_, value)| !right.iter().any(|right| right.equals(value)));
            question.wrong = others.take(BORROWED_ANSWERS).map(|(text, _)| text.clone()).collect();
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
