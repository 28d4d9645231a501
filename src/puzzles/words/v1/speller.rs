//! A word as the cells of a grid hold it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::alphabet::{continues, letters};
use crate::random::Digest;

/// Dutch words in which i and j meet without making one letter.
const SEPARATE_I_AND_J: [&str; 6] = ["bijecti", "minijurk", "skijack", "skijas", "skijum", "fiji"];

/// What becomes of accents in cells. The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accents {
    /// They are treated as the language's own puzzles treat them.
    Custom = 0,
    Keep = 1,
    Fold = 2,
    /// Spaces and signs are kept too, each in a cell of its own.
    AsWritten = 3,
}

#[derive(Clone, Copy, Debug)]
pub struct Speller {
    pub language: &'static str,
    pub accents: Accents,
    pub is_lower: bool,
    /// Whether i and ı are two letters, whose capitals are İ and I.
    pub is_turkish: bool,
}

impl Speller {
    pub fn new(language: &'static str, accents: Accents, is_lower: bool) -> Self {
        Self { language, accents, is_lower, is_turkish: false }
    }

    /// Letter case is left out, so that changing it keeps the puzzles.
    pub fn salt(self, digest: Digest) -> Digest {
        digest.with_text(self.language).with(self.accents as u64)
    }

    /// Splits a text into cells, in lower case.
    pub fn cells(self, text: &str) -> Vec<String> {
        if self.accents == Accents::AsWritten {
            let lower = |character: &String| self.lower(character).replace('ς', "σ");
            return characters(text).iter().map(lower).collect();
        }
        let text = self.lower(text).replace('ς', "σ").replace('ĳ', "ij");
        let joins_ij =
            self.language == "nl" && !SEPARATE_I_AND_J.iter().any(|word| text.contains(word));
        let mut cells: Vec<String> = Vec::new();
        let is_separator = |letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter);
        for word in text.split(is_separator) {
            let mut is_after_i = false;
            for letter in letters(word) {
                match cells.last_mut() {
                    Some(last) if joins_ij && is_after_i && letter == "j" => last.push('j'),
                    _ => cells.extend(letters(&self.folded(&letter))),
                }
                is_after_i = letter == "i";
            }
        }
        cells
    }

    fn lower(self, text: &str) -> String {
        let text = text.replace('İ', "i");
        if self.is_turkish {
            return text.replace('I', "ı").to_lowercase();
        }
        // Elsewhere both have the capital I, so in a grid they must be one letter.
        let lower = text.to_lowercase();
        if self.accents == Accents::AsWritten { lower } else { lower.replace('ı', "i") }
    }

    /// Returns a letter as the grid spells it, which may take two cells.
    fn folded(self, letter: &str) -> String {
        // In other scripts a mark makes another letter.
        let has_accents = letter
            .starts_with(|first: char| matches!(first.script(), Script::Latin | Script::Greek));
        match (letter, self.language, self.accents) {
            (_, _, Accents::Keep) | ("ñ", "es", Accents::Custom) => letter.to_owned(),
            ("ä", "de", _) | ("æ", ..) => "ae".to_owned(),
            ("ö", "de", _) | ("œ", ..) => "oe".to_owned(),
            ("ü", "de", _) => "ue".to_owned(),
            ("ß", ..) => "ss".to_owned(),
            _ if has_accents => letter.nfd().filter(|&part| !is_combining_mark(part)).collect(),
            _ => letter.to_owned(),
        }
    }

    /// Returns a cell as it is printed.
    pub fn shown(self, cell: &str) -> String {
        match cell {
            _ if self.is_lower => cell.to_owned(),
            "ß" => "ẞ".to_owned(),
            "i" if self.is_turkish => "İ".to_owned(),
            _ => cell.to_uppercase(),
        }
    }

    /// Returns a letter of the height that cells are centred on.
    pub fn typical(self) -> &'static str {
        if self.is_lower { "x" } else { "H" }
    }
}

/// Splits a text into its letters, spaces and signs, each with its accents.
pub fn characters(text: &str) -> Vec<String> {
    let mut characters: Vec<String> = Vec::new();
    for character in text.chars() {
        match characters.last_mut() {
            Some(last) if continues(last, character) => last.push(character),
            _ => characters.push(character.into()),
        }
    }
    characters
}
