//! What headings and levels are called, in all built-in languages at once.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::assets::Shelf;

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

/// Whether `text` is a word for `meaning`, a key in `templates/data/roster.toml`.
pub fn means(text: &str, meaning: &str) -> bool {
    text.len() <= 40 && WORDS.contains(&(bare(text), meaning.to_owned()))
}
