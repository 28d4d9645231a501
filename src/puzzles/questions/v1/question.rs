//! A question with its right answer and its wrong ones.

use std::collections::HashMap;

use super::Value;

/// A question without wrong answers borrows the answers of this many questions after it.
const BORROWED_ANSWERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub text: String,
    pub answer: String,
    /// The wrong answers. In a maze there is at least one.
    pub wrong: Vec<String>,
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
