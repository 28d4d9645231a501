//! What headings and levels are called, in all built-in languages at once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::assets::Shelf;
use crate::puzzles::Ability;

/// By language and then by meaning.
type Lists = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// Each word with its meaning.
static WORDS: LazyLock<BTreeSet<(String, String)>> = LazyLock::new(|| {
    let text = Shelf::DATA.get("roster").unwrap_or_default();
    let lists: Lists = toml::from_str(text).expect("the roster's words are tested");
    let mut all = BTreeSet::new();
    for (meaning, words) in lists.into_values().flatten() {
        all.extend(words.iter().map(|word| (bare(word), meaning.clone())));
    }
    all
});

/// Only the letters and digits, in lower case and without accents.
pub fn bare(text: &str) -> String {
    text.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Whether any word of `text` is one for `meaning`.
pub fn mentions(text: &str, meaning: &str) -> bool {
    text.split(' ').any(|word| means(word, meaning))
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

pub fn ability(text: &str) -> Option<Ability> {
    let all =
        [("easier", Ability::Easier), ("normal", Ability::Normal), ("harder", Ability::Harder)];
    let found = all.into_iter().find(|(word, _)| means(text, word)).map(|(_, ability)| ability);
    found.or(text.trim_matches('-').is_empty().then_some(Ability::Normal))
}

/// Whether `text` is a word for `meaning`, a key in `templates/data/roster.toml`.
pub fn means(text: &str, meaning: &str) -> bool {
    text.len() <= 40 && WORDS.contains(&(bare(text), meaning.to_owned()))
}
