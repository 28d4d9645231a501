//! What headings and levels are called, in all built-in languages at once.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::assets::Shelf;
use crate::spec::words::Language;

/// Each word with its meaning.
static WORDS: LazyLock<BTreeSet<(String, String)>> = LazyLock::new(|| {
    let lists = Shelf::LANGUAGES.names().into_iter().flat_map(|code| Language::named(code).roster);
    lists
        .flat_map(|(meaning, words)| {
            words.into_iter().map(move |word| (bare(&word), meaning.clone()))
        })
        .collect()
});

/// Only the letters and digits, in lower case and without accents.
pub fn bare(text: &str) -> String {
    text.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Whether `text` is a word for `meaning`, a key of a language file's `[roster]`.
pub fn means(text: &str, meaning: &str) -> bool {
    text.len() <= 40 && WORDS.contains(&(bare(text), meaning.to_owned()))
}
