//! Finds what a mistyped word was meant to be.

/// Returns how alike two words are, from 0 to 1.
fn similarity(word: &str, choice: &str) -> f64 {
    // Jaro-Winkler notices a shared beginning, but scores higher than edit distance does.
    const JARO_WINKLER_DISCOUNT: f64 = 0.3;
    let by_edits = strsim::normalized_damerau_levenshtein(word, choice);
    by_edits.max(strsim::jaro_winkler(word, choice) - JARO_WINKLER_DISCOUNT)
}

/// Returns the choice that is nearest to an unknown word, if one is near.
pub fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    const MAX_COMPARED_CHARACTERS: usize = 60;
    const MIN_SIMILARITY: f64 = 0.5;
    let word: String = word.to_lowercase().chars().take(MAX_COMPARED_CHARACTERS).collect();
    // Unlike `max_by`, a reversed `min_by` picks the first of equally near choices.
    choices
        .iter()
        .map(|&choice| (similarity(&word, choice), choice))
        .filter(|(similarity, _)| *similarity >= MIN_SIMILARITY)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, choice)| choice)
}

/// Returns the help for an unknown word, which names the nearest choice, if one is near, and lists
/// all of them.
pub fn suggest(word: &str, choices: &[&str]) -> String {
    let all = choices.join(", ");
    match nearest(word, choices) {
        Some(choice) => format!("did you mean `{choice}`? The choices are: {all}"),
        None => format!("the choices are: {all}"),
    }
}
