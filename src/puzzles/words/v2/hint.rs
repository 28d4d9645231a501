//! A clue as it is printed beside its own word.

use crate::puzzles::words::v1::Word;

/// This stands in a clue where it names its own word.
const HIDDEN_ANSWER: &str = "_____";
const MIN_SENTENCE_WORDS: usize = 4;

/// Hides a word in its clue, since teachers often give a sentence that uses it.
fn without_answer(clue: &str, answer: &str) -> String {
    let is_letter = |character: char| character.is_alphanumeric();
    let plain = |text: &str| text.to_lowercase().replace('’', "'");
    let (clue, length) = (Vec::from_iter(clue.chars()), answer.chars().count());
    let mut hint = String::new();
    let mut start = 0;
    while start < clue.len() {
        let end = clue.len().min(start + length);
        let stands_alone =
            !hint.ends_with(is_letter) && !clue.get(end).copied().is_some_and(is_letter);
        if stands_alone && plain(&String::from_iter(&clue[start..end])) == plain(answer) {
            hint += HIDDEN_ANSWER;
            start = end;
        } else {
            hint.push(clue[start]);
            start += 1;
        }
    }
    hint
}

impl Word {
    /// Returns its clue with the word itself hidden, unless that leaves nothing.
    pub fn hint(&self) -> Option<String> {
        let hint = without_answer(self.entry.clue.as_ref()?, &self.entry.hidden());
        (hint != HIDDEN_ANSWER).then_some(hint)
    }

    /// Returns its clue for pairing. A short one stays whole, since a translation may be the word itself.
    pub fn meaning(&self) -> String {
        let clue = self.entry.clue.clone().unwrap_or_default();
        let is_sentence = clue.split(' ').count() >= MIN_SENTENCE_WORDS;
        if is_sentence { self.hint().unwrap_or(clue) } else { clue }
    }
}
