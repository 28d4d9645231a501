//! What headings and levels are called, in all built-in languages at once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::assets::Shelf;
use crate::puzzles::Ability;

/// A longer text is not looked up.
const MAX_WORD_BYTES: usize = 40;

/// Lists of words, by language and then by meaning.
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

/// Returns only the letters and digits, in lower case and without accents.
pub fn bare(text: &str) -> String {
    text.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Whether any word of `text` has this meaning.
pub fn mentions(text: &str, meaning: &str) -> bool {
    text.split(' ').any(|word| means(word, meaning))
}

/// Reads a pupil's level. A cell that is empty, or holds only dashes, means the normal level.
pub fn ability(text: &str) -> Option<Ability> {
    if means(text, "easier") {
        Some(Ability::Easier)
    } else if means(text, "normal") {
        Some(Ability::Normal)
    } else if means(text, "harder") {
        Some(Ability::Harder)
    } else if text.trim_matches('-').is_empty() {
        Some(Ability::Normal)
    } else {
        None
    }
}

/// Whether `text` is a word for `meaning`, a key in `templates/data/roster.toml`.
pub fn means(text: &str, meaning: &str) -> bool {
    text.len() <= MAX_WORD_BYTES && WORDS.contains(&(bare(text), meaning.to_owned()))
}
