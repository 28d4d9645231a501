//! Takes the words that `without` bans out of a list.

use std::collections::{BTreeMap, BTreeSet};

use crate::assets::Shelf;
use crate::puzzles::words::v1::{Origin, WordList, sound};
use crate::read::Bans;

/// A banned phrase is found if it has up to this many words.
const MAX_PHRASE_WORDS: usize = 5;
const SUBJECTS: [&str; 3] = ["alcohol", "gambling", "magic"];
const PLURAL_ENDINGS: [&str; 2] = ["s", "es"];

fn is_banned(sound: &str, bans: &Bans) -> bool {
    let singulars = PLURAL_ENDINGS.into_iter().filter_map(|ending| sound.strip_suffix(ending));
    let mut forms = singulars.filter(|singular| singular.len() > 2).chain([sound]);
    forms.any(|form| bans.has(form))
        || PLURAL_ENDINGS.iter().any(|ending| bans.has(&format!("{sound}{ending}")))
}

/// Bans all that belongs to each subject that is banned by its name, such as alcohol.
pub fn ban_subjects(bans: &mut Bans, language: &str) {
    if bans.words.contains("religion") {
        bans.topics.insert("faith".to_owned());
    }
    bans.of_subjects.extend(subject_words(language, &bans.words));
}

fn subject_words(language: &str, banned: &BTreeSet<String>) -> Vec<String> {
    if !SUBJECTS.iter().any(|subject| banned.contains(*subject)) {
        return Vec::new();
    }
    let mut by_language: BTreeMap<String, BTreeMap<String, Vec<String>>> =
        toml::from_str(Shelf::DATA.get("subjects").unwrap_or_default()).expect("it is tested");
    let subjects = by_language.remove(language).unwrap_or_default().into_iter();
    let words = subjects.filter(|(name, _)| banned.contains(name)).flat_map(|(_, words)| words);
    words.map(|word| sound(&word)).collect()
}

/// Whether a text holds a banned word or phrase, or its plural in -s.
pub fn mentions(text: &str, bans: &Bans) -> bool {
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
