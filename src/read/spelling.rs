//! The one spelling in which keys and keywords are compared.

/// Normalises a key or keyword: lower case, hyphens between words, and "colour" for "color".
pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour")
}
