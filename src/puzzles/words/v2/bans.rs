//! Takes the words that `without` bans out of a list.

use crate::puzzles::words::v1::{Origin, WordList, sound};
use crate::read::Bans;

/// A banned phrase is found if it has up to this many words.
const MAX_PHRASE_WORDS: usize = 5;
const PLURAL_ENDINGS: [&str; 2] = ["s", "es"];

fn is_banned(sound: &str, bans: &Bans) -> bool {
    let singulars = PLURAL_ENDINGS.into_iter().filter_map(|ending| sound.strip_suffix(ending));
    let mut forms = singulars.filter(|singular| singular.len() > 2).chain([sound]);
    forms.any(|form| bans.words.contains(form))
        || PLURAL_ENDINGS.iter().any(|ending| bans.words.contains(&format!("{sound}{ending}")))
}

/// Whether a text holds a banned word or phrase, or its plural in -s.
fn mentions(text: &str, bans: &Bans) -> bool {
    let is_gap = |letter: char| !letter.is_alphanumeric();
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).map(sound).collect();
    for first in 0..words.len() {
        let mut phrase = String::new();
        for word in words[first..].iter().take(MAX_PHRASE_WORDS) {
            phrase += word;
            if is_banned(&phrase, bans) {
                return true;
            }
        }
    }
    false
}

/// Returns what is left of a list. A built-in word also goes if its clue is printed and mentions a
/// banned word, and a topic from a set if its title does.
pub fn without(mut list: WordList, bans: &Bans, prints_clues: bool) -> Option<WordList> {
    if bans.words.is_empty() {
        return Some(list);
    }
    if list.origin == Origin::Drawn && mentions(list.name.as_deref().unwrap_or(""), bans) {
        return None;
    }
    let checks_clues = prints_clues && list.topic.is_some();
    list.words.retain(|entry| {
        let clue = entry.clue.as_deref().filter(|_| checks_clues).unwrap_or("");
        !mentions(&entry.text, bans) && !mentions(clue, bans)
    });
    Some(list)
}
