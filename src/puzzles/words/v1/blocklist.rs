//! The words that no puzzle may spell, from `templates/blocklists`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

use super::alphabet::sound;
use crate::assets::Shelf;
use crate::puzzles::CommonKeys;
use crate::spec_format::SpecFormat;

/// These lists count in every book: English is read everywhere, and a list of words may be in
/// another script.
const ALWAYS: [&str; 3] = ["en", "el", "ru"];
/// Older formats are not warned of a word that ends in this.
const SLIGHT: char = '?';

/// Says which built-in words a section draws on: those of one language, as one format has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lexicon {
    pub language: &'static str,
    pub format: SpecFormat,
}

/// A lexicon's two lists, each of which is loaded when it is first needed.
#[derive(Default)]
struct Lists {
    blocked: OnceLock<Blocklist>,
    newly_blocked: OnceLock<Blocklist>,
}

impl Lexicon {
    pub fn of(common: &CommonKeys) -> Self {
        Self { language: common.language, format: common.format }
    }

    pub fn newest(language: &'static str) -> Self {
        Self { language, format: SpecFormat::NEWEST }
    }

    pub fn blocklist(self) -> &'static Blocklist {
        self.lists().blocked.get_or_init(|| Blocklist::new(self.blocked_words(|_| true)))
    }

    /// Returns the words that only later formats block, or `None` if there is no later format.
    pub fn newly_blocked(self) -> Option<&'static Blocklist> {
        if self.format == SpecFormat::NEWEST {
            return None;
        }
        Some(self.lists().newly_blocked.get_or_init(|| {
            let old_lines: BTreeSet<_> = self.lines().collect();
            let newest = Self::newest(self.language);
            let words = newest.blocked_words(|line| !old_lines.contains(line));
            Blocklist::new(words.filter(|word| !word.ends_with(SLIGHT)))
        }))
    }

    fn lists(self) -> &'static Lists {
        static ALL: LazyLock<BTreeMap<Lexicon, Lists>> = LazyLock::new(|| {
            let mut all = BTreeMap::new();
            for language in Shelf::BLOCKLISTS.names() {
                for format in SpecFormat::all() {
                    all.insert(Lexicon { language, format }, Lists::default());
                }
            }
            all
        });
        &ALL[&self]
    }

    fn lines(self) -> impl Iterator<Item = &'static str> {
        let names = ALWAYS.into_iter().chain([self.language]);
        let files = names.filter_map(|name| Shelf::BLOCKLISTS.get(name));
        files.flat_map(move |file| self.format.lines(file)).filter(|line| !line.starts_with('#'))
    }

    fn blocked_words(self, has_line: impl Fn(&&str) -> bool) -> impl Iterator<Item = &'static str> {
        self.lines().filter(has_line).flat_map(str::split_whitespace)
    }
}

/// A tree of letters, which a search walks one letter at a time.
#[derive(Debug)]
pub struct Blocklist(Vec<Node>);

#[derive(Debug, Default)]
struct Node {
    /// The letters that can follow, in alphabetical order.
    next: Vec<(char, Prefix)>,
    /// The same for a to z, which need no search. `Prefix::EMPTY` marks those that cannot follow.
    latin: [Prefix; 26],
    is_word: bool,
}

/// The beginning of some blocked word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Prefix(u32);

impl Prefix {
    pub const EMPTY: Self = Self(0);
}

impl Blocklist {
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut list = Self(vec![Node::default()]);
        for word in words {
            list.add(&sound(word));
            if word.contains(['ä', 'ö', 'ü']) {
                list.add(&sound(&word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue")));
            }
        }
        list
    }

    fn add(&mut self, word: &str) {
        let mut node = 0;
        for letter in word.chars() {
            let new = Prefix(self.0.len() as u32);
            let next = &mut self.0[node].next;
            match next.binary_search_by_key(&letter, |step| step.0) {
                Ok(known) => node = next[known].1.0 as usize,
                Err(place) => {
                    next.insert(place, (letter, new));
                    if letter.is_ascii_lowercase() {
                        self.0[node].latin[usize::from(letter as u8 - b'a')] = new;
                    }
                    self.0.push(Node::default());
                    node = new.0 as usize;
                }
            }
        }
        self.0[node].is_word = true;
    }

    /// Goes on by one cell, which is given as its `sound`. Returns `None` if no blocked word goes
    /// on so. A word that ends within the cell's letters counts as met.
    #[inline]
    pub fn after(&self, prefix: Prefix, sound: &str) -> Option<Prefix> {
        let &[letter @ b'a'..=b'z'] = sound.as_bytes() else {
            return self.after_any(prefix, sound);
        };
        let longer = self.0[prefix.0 as usize].latin[usize::from(letter - b'a')];
        (longer != Prefix::EMPTY).then_some(longer)
    }

    fn after_any(&self, mut prefix: Prefix, sound: &str) -> Option<Prefix> {
        for (index, letter) in sound.chars().enumerate() {
            if index > 0 && self.is_word(prefix) {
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

    /// Whether this `sound` is a blocked word, from its first letter to its last.
    pub fn contains(&self, sound: &str) -> bool {
        let mut letters = sound.split_inclusive(|_| true);
        let end = letters.try_fold(Prefix::EMPTY, |prefix, letter| self.after(prefix, letter));
        end.is_some_and(|end| self.is_word(end))
    }

    /// Whether a blocked word stands anywhere within this `sound`.
    pub fn occurs_in(&self, sound: &str) -> bool {
        let begins_word = |start: usize| {
            let mut prefix = Prefix::EMPTY;
            for letter in sound[start..].split_inclusive(|_| true) {
                let Some(longer) = self.after(prefix, letter) else { return false };
                if self.is_word(longer) {
                    return true;
                }
                prefix = longer;
            }
            false
        };
        sound.char_indices().any(|(start, _)| begins_word(start))
    }

    /// Lists the blocked words that have exactly the letters of this `sound`.
    pub fn anagrams(&self, sound: &str) -> Vec<String> {
        let mut found = Vec::new();
        let mut waiting = vec![(Prefix::EMPTY, String::new(), sound.to_owned())];
        while let Some((prefix, spelled, left)) = waiting.pop() {
            for &(letter, longer) in &self.0[prefix.0 as usize].next {
                if left.contains(letter) {
                    waiting.push((
                        longer,
                        format!("{spelled}{letter}"),
                        left.replacen(letter, "", 1),
                    ));
                }
            }
            if left.is_empty() && self.is_word(prefix) {
                found.push(spelled);
            }
        }
        found
    }

    /// Whether a blocked word fits a pattern of sounds, in which `None` stands for any letter.
    pub fn has_match(&self, pattern: &[Option<&str>]) -> bool {
        let mut prefixes = vec![Prefix::EMPTY];
        for cell in pattern {
            let before = std::mem::take(&mut prefixes);
            for prefix in before {
                match cell {
                    Some(sound) => prefixes.extend(self.after(prefix, sound)),
                    None => {
                        prefixes.extend(self.0[prefix.0 as usize].next.iter().map(|step| step.1))
                    }
                }
            }
        }
        prefixes.into_iter().any(|prefix| self.is_word(prefix))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_blocked(word: &str, language: &'static str) -> bool {
        Lexicon::newest(language).blocklist().contains(&sound(word))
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

    #[test]
    fn a_word_that_came_with_a_later_format_is_not_blocked_in_an_earlier_one() {
        let old = Lexicon { language: "de", format: SpecFormat::FIRST };
        let new = Lexicon::newest("de");
        for word in ["klan", "heil"] {
            assert!(!old.blocklist().contains(word) && new.blocklist().contains(word));
            assert!(old.newly_blocked().unwrap().contains(word));
        }
        assert!(!old.newly_blocked().unwrap().contains("crap"));
        assert!(new.newly_blocked().is_none());
    }
}
