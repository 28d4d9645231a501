//! The words that no puzzle may spell, from `templates/blocklists`.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use super::alphabet::sound;
use crate::assets::Shelf;

/// These count in every book: English is read everywhere, and a list may be in another script.
const ALWAYS: [&str; 3] = ["en", "el", "ru"];

/// A tree of letters, which a search walks one letter at a time.
#[derive(Debug)]
pub struct Blocklist(Vec<Node>);

#[derive(Debug, Default)]
struct Node {
    /// In the order of their letters.
    next: Vec<(char, Prefix)>,
    is_word: bool,
}

/// The beginning of some blocked word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prefix(u32);

impl Prefix {
    pub const EMPTY: Self = Self(0);
}

impl Blocklist {
    pub fn of(language: &str) -> &'static Self {
        static ALL: LazyLock<BTreeMap<&str, OnceLock<Blocklist>>> = LazyLock::new(|| {
            Shelf::BLOCKLISTS.names().into_iter().map(|name| (name, OnceLock::new())).collect()
        });
        ALL.get(language).unwrap_or(&ALL["en"]).get_or_init(|| Self::load(language))
    }

    fn load(language: &str) -> Self {
        let mut list = Self(vec![Node::default()]);
        let files =
            ALWAYS.into_iter().chain([language]).filter_map(|name| Shelf::BLOCKLISTS.get(name));
        let lines = files.flat_map(str::lines).filter(|line| !line.starts_with('#'));
        for word in lines.flat_map(str::split_whitespace) {
            list.add(&sound(word));
            if word.contains(['ä', 'ö', 'ü']) {
                list.add(&sound(&word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")));
            }
        }
        list
    }

    fn add(&mut self, word: &str) {
        let mut at = 0;
        for letter in word.chars() {
            let new = Prefix(self.0.len() as u32);
            let next = &mut self.0[at].next;
            match next.binary_search_by_key(&letter, |step| step.0) {
                Ok(known) => at = next[known].1.0 as usize,
                Err(place) => {
                    next.insert(place, (letter, new));
                    self.0.push(Node::default());
                    at = new.0 as usize;
                }
            }
        }
        self.0[at].is_word = true;
    }

    /// Takes a cell's `sound`. `None` if no blocked word goes on so.
    /// One that ends within a cell's letters counts as met.
    pub fn after(&self, mut prefix: Prefix, sound: &str) -> Option<Prefix> {
        for (at, letter) in sound.chars().enumerate() {
            if at > 0 && self.is_word(prefix) {
                break;
            }
            let next = &self.0[prefix.0 as usize].next;
            prefix = next[next.binary_search_by_key(&letter, |step| step.0).ok()?].1;
        }
        Some(prefix)
    }

    pub fn is_word(&self, prefix: Prefix) -> bool {
        self.0[prefix.0 as usize].is_word
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_blocked(word: &str, language: &str) -> bool {
        let list = Blocklist::of(language);
        let mut letters = word.chars().map(|letter| sound(&letter.to_string()));
        let end = letters.try_fold(Prefix::EMPTY, |prefix, letter| list.after(prefix, &letter));
        end.is_some_and(|end| list.is_word(end))
    }

    #[test]
    fn english_counts_everywhere_and_other_languages_at_home() {
        for language in Shelf::LANGUAGES.names() {
            assert!(Shelf::BLOCKLISTS.get(language).is_some(), "{language}");
            for word in ["ARSE", "crap", "Damn", "fuk", "shyt", "kkk", "СУКА"] {
                assert!(is_blocked(word, language), "{word} in {language}");
            }
            assert!(!is_blocked("sheep", language) && !is_blocked("shirt", language));
        }
        assert!(["SCHEIß", "MOESE", "möse"].iter().all(|word| is_blocked(word, "de")));
        assert!(is_blocked("COÑO", "es") && !is_blocked("COÑO", "nl"));
    }
}
