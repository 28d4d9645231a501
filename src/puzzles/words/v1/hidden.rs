//! The part of a listed word that goes into a puzzle.

/// An article such as "el" or "une" has at most this many letters.
const MAX_ARTICLE: usize = 3;

/// Leaves out what stands in brackets, and any alternatives after a slash: "harvest (n.)" gives
/// "harvest", and "grey/gray" gives "grey".
pub fn hidden_part(text: &str) -> String {
    if !text.contains(['(', '[', '/']) {
        return text.to_owned();
    }
    let outside = without_brackets(text);
    let part = Vec::from_iter(first_alternative(&outside).split_whitespace()).join(" ");
    if part.contains(char::is_alphanumeric) { part } else { text.to_owned() }
}

fn without_brackets(text: &str) -> String {
    let mut outside = String::new();
    let mut depth = 0_usize;
    for letter in text.chars() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 => outside.push(letter),
            _ => {}
        }
    }
    outside
}

fn first_alternative(text: &str) -> String {
    let Some((first, rest)) = text.split_once('/') else { return text.to_owned() };
    let is_short = |word: &str| (1..=MAX_ARTICLE).contains(&word.chars().count());
    // "AC/DC" and "24/7" are each one word.
    let is_abbreviation = first.chars().count() < MAX_ARTICLE && !text.contains(char::is_lowercase);
    let is_number = first.ends_with(|last: char| last.is_ascii_digit());
    match rest.split_once(' ') {
        _ if is_abbreviation || is_number => text.to_owned(),
        // In "el/la estudiante", only the article has an alternative.
        Some((article, noun)) if is_short(first) && is_short(article) => format!("{first} {noun}"),
        _ => first.to_owned(),
    }
}
