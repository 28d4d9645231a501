//! A word as the cells of a grid hold it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::letters;
use crate::random::Digest;

/// Dutch words in which i and j meet without making one letter.
const SEPARATE_I_AND_J: [&str; 6] = ["bijecti", "minijurk", "skijack", "skijas", "skijum", "fiji"];

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accents {
    /// As the language's own puzzles do.
    Custom = 0,
    Keep = 1,
    Fold = 2,
}

#[derive(Clone, Copy, Debug)]
pub struct Speller {
    pub language: &'static str,
    pub accents: Accents,
    pub is_lower: bool,
}

impl Speller {
    /// Letter case is left out, so that changing it keeps the puzzles.
    pub fn salt(self, digest: Digest) -> Digest {
        digest.with_text(self.language).with(self.accents as u64)
    }

    /// In lower case, and without spaces or signs.
    pub fn cells(self, text: &str) -> Vec<String> {
        let text = text.to_lowercase().replace('ς', "σ").replace('ĳ', "ij");
        let joins_ij =
            self.language == "nl" && !SEPARATE_I_AND_J.iter().any(|word| text.contains(word));
        let mut cells: Vec<String> = Vec::new();
        for word in
            text.split(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter))
        {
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

    /// A cell as it is printed.
    pub fn shown(self, cell: &str) -> String {
        match cell {
            _ if self.is_lower => cell.to_owned(),
            "ß" => "ẞ".to_owned(),
            _ => cell.to_uppercase(),
        }
    }

    /// A letter of the height that cells are centred on.
    pub fn typical(self) -> &'static str {
        if self.is_lower { "x" } else { "H" }
    }
}
