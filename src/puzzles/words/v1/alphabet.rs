//! Letters, and the languages that have them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// What a language has beyond a to z.
fn own_letters(language: &str) -> &'static str {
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

/// Whether a reader of this language knows the letter. One of another script is not judged.
pub fn is_native(letter: &str, language: &str) -> bool {
    let is_known = |one: char| {
        one.is_ascii() || one.script() != Script::Latin || own_letters(language).contains(one)
    };
    letter.to_lowercase().chars().all(is_known)
}

/// The letters to fill a grid with, each about as often as it comes in words, in the script that
/// `sample` has. Other scripts get none, and are filled from their own words.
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

/// A text's letters, each with its accents, and without its spaces.
pub fn letters(text: &str) -> Vec<String> {
    let mut letters: Vec<String> = Vec::new();
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        match letters.last_mut() {
            Some(last) if is_combining_mark(letter) => last.push(letter),
            _ => letters.push(letter.into()),
        }
    }
    letters
}

/// How a text reads: in lower case, without accents, ligatures or signs.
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
