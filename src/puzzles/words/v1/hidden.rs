//! The part of a listed word that goes into a puzzle.

/// An article such as "el" or "une" has at most this many letters.
const MAX_ARTICLE: usize = 3;
/// Two forms of a word begin with at least this many of the same letters.
const STEM: usize = 2;

/// Leaves out what stands in brackets, and any alternatives after a slash: "harvest (n.)" gives
/// "harvest", and "grey/gray" gives "grey". So is another form after a comma, as in "beau, belle".
pub fn hidden_part(text: &str) -> String {
    if !text.contains(['(', '[', '/', ',']) {
        return text.to_owned();
    }
    let outside = without_brackets(text);
    let part = Vec::from_iter(first_alternative(first_form(&outside)).split_whitespace()).join(" ");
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

/// Another form is an ending such as "-a", a plural, or as many words that begin alike.
fn first_form(text: &str) -> &str {
    let Some((first, other)) = text.split_once(',').filter(|(_, other)| !other.contains(','))
    else {
        return text;
    };
    let [these, those] =
        [first, other].map(|part| Vec::from_iter(part.split_whitespace().map(str::to_lowercase)));
    let (Some(this), Some(that)) = (these.last(), those.last()) else { return text };
    let [this, that] =
        [this, that].map(|word| word.trim_matches(|mark: char| !mark.is_alphabetic()));
    // With a capital it may be a title or a saying, unless it is like "Lehrer, Lehrerin".
    let has_stem = if text.starts_with(char::is_lowercase) {
        this.chars().take(STEM).eq(that.chars().take(STEM))
    } else {
        that.starts_with(this)
    };
    let begin_alike = this != that && has_stem;
    let is_marked = those[0].starts_with(['-', '–', '¨']) || those[0] == "pl.";
    if is_marked || (begin_alike && these.len() == those.len()) { first } else { text }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_remarks_and_other_forms_stay_out() {
        for (text, hidden) in [
            ("(to) borrow", "borrow"),
            ("el/la estudiante", "el estudiante"),
            ("beau, belle", "beau"),
            ("Lehrer, Lehrerin", "Lehrer"),
            ("bonito, -a", "bonito"),
            ("das Buch, ¨-er", "das Buch"),
            ("shelf, pl. shelves", "shelf"),
            ("el primo, la prima", "el primo"),
        ] {
            assert_eq!(hidden_part(text), hidden);
        }
        for text in [
            "AC/DC",
            "24/7",
            "Mirror, mirror",
            "Paris, France",
            "Rain, rain go away",
            "Ob-La-Di, Ob-La-Da",
            "“Waste not, want not”",
            "waste not, want not!",
            "Porto, Poland",
        ] {
            assert_eq!(hidden_part(text), text);
        }
    }
}
