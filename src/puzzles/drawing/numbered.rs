//! Answers in a line of text, for a key in words.

/// Returns "1 cat, 2 dog". No line breaks after a number.
pub fn numbered_answers(answers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let numbered = (1..).zip(answers).map(|(number, answer)| format!("{number}\u{a0}{answer}"));
    Vec::from_iter(numbered).join(", ")
}
