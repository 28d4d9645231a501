//! Letters, and the languages that have them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_script::{Script, UnicodeScript};

/// Returns the letters that a language has beyond a to z.
fn extra_letters(language: &str) -> &'static str {
    match language {
        "de" => "äöüß",
        "es" => "áéíñóúü",
        "fr" => "àâæçèéêëîïôœùûüÿ",
        "it" => "àèéìòù",
        "nl" => "èéëïö",
        "pt" => "àáâãçéêíóôõú",
        _ => "",
    }
}

/// Returns whether a reader of this language knows the letter. Any that is not Latin passes.
pub fn is_native(letter: &str, language: &str) -> bool {
    let is_known = |character: char| {
        character.is_ascii()
            || character.script() != Script::Latin
            || extra_letters(language).contains(character)
    };
    letter.to_lowercase().chars().all(is_known)
}

/// Returns the letters to fill a grid with, in the script of `sample`, each about as often as it
/// comes in words. A script that is not listed here gets none, and is filled from its own words.
pub fn filler(sample: &str, language: &str) -> &'static str {
    let script =
        sample.chars().map(|letter| letter.script()).find(|&script| script != Script::Common);
    match (script, language) {
        (Some(Script::Latin), "de") => "eeeeeeeennnnniiiisssrrrraaaattttddhhuullccggmmoobwfkzpv",
        (Some(Script::Latin), "es") => "eeeeeeaaaaaaooooosssrrrnnniiidddlllcccttuummppbgvyqhfzj",
        (Some(Script::Latin), "fr") => "eeeeeeeessssaaaaiiiittttnnnnrrruuulllooodddccppmmvqfbghj",
        (Some(Script::Latin), "it") => "eeeeeeaaaaaaiiiiiooooonnnlllrrrtttsssccddppuummvghfbqz",
        (Some(Script::Latin), "nl") => "eeeeeeeennnnnaaaatttiiirrrooodddssllggvhkkmubpwjzcf",
        (Some(Script::Latin), "pt") => "aaaaaaaeeeeeeooooosssrrriiinnnddmmuuttccllppvghqbfzj",
        (Some(Script::Latin), _) => {
            "eeeeeeeaaaaatttttooooiiiinnnnssssrrrrlllhhddccuummppggbbffwykv"
        }
        (Some(Script::Greek), _) => "αααααοοοοιιιεεεετττσσσννηηυυρρππκκμμλλωδγχθφβξζψ",
        (Some(Script::Cyrillic), _) => "оооооеееааааиииннннттссррввллккммддппуузбгчхжшцф",
        (Some(_), _) => "",
        (None, _) => "0123456789",
    }
}

/// In other scripts, such as Tamil, a virama stays visible and the next letter stands apart.
const WITH_CONJUNCTS: [Script; 10] = [
    Script::Bengali,
    Script::Devanagari,
    Script::Gujarati,
    Script::Gurmukhi,
    Script::Kannada,
    Script::Khmer,
    Script::Malayalam,
    Script::Myanmar,
    Script::Oriya,
    Script::Telugu,
];

/// Whether a character belongs to the letter before it: an accent does, and so does a consonant that
/// a virama joins into a conjunct.
pub fn continues(letter: &str, next: char) -> bool {
    /// Unicode's combining class of viramas.
    const VIRAMA: u8 = 9;
    /// Burmese writes this one, and joins nothing with it.
    const ASAT: char = '\u{103a}';
    let is_joining = |last: char| {
        canonical_combining_class(last) == VIRAMA
            && last != ASAT
            && last.script() == next.script()
            && WITH_CONJUNCTS.contains(&last.script())
    };
    is_combining_mark(next)
        || (!next.is_ascii() && next.is_alphabetic() && letter.ends_with(is_joining))
}

/// Splits a text into its letters, each with its accents, and drops its spaces.
pub fn letters(text: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        match letters.last_mut() {
            Some(last) if continues(last, letter) => last.push(letter),
            _ => letters.push(letter.into()),
        }
    }
    letters
}

/// Returns how a text reads: in lower case, without accents, ligatures or signs.
pub fn sound(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.to_lowercase().nfkd() {
        match letter {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'ς' => plain.push('σ'),
            _ if letter.is_alphanumeric() && !is_combining_mark(letter) => plain.push(letter),
            _ => {}
        }
    }
    plain
}
