//! Which letters of a cryptogram are given.

use std::collections::BTreeSet;

use super::readings::{Reading, Search, blanks};
use super::texts::is_letter;
use crate::puzzles::words::{Blocklist, sound};

type Words<'a> = &'a [Vec<String>];

pub fn letters_of(words: Words<'_>) -> BTreeSet<String> {
    words.iter().flatten().filter(|cell| is_letter(cell)).cloned().collect()
}

/// Returns the letters without which the text could be read in another way. This needs no seed.
pub fn needed_letters(words: Words<'_>, is_english: bool) -> BTreeSet<String> {
    if is_english {
        return needed_in_english(words);
    }
    // There is no dictionary, so every hidden letter can at least be checked in a second word.
    let different = BTreeSet::from_iter(words);
    let mut needed = letters_of(words);
    needed.retain(|letter| different.iter().filter(|word| word.contains(letter)).count() < 2);
    needed
}

fn needed_in_english(words: Words<'_>) -> BTreeSet<String> {
    let text = Vec::from_iter(words.iter().map(|word| word.concat())).join(" ").replace('’', "'");
    let blanks = blanks(&text);
    let is_in_known_word = |letter: &String| matches!(letter.as_bytes(), [byte] if blanks.iter().any(|blank| blank.word.contains(byte)));
    let (open, mut needed): (BTreeSet<_>, BTreeSet<_>) =
        letters_of(words).into_iter().partition(is_in_known_word);
    let mut open: Vec<u8> = open.iter().map(|letter| letter.as_bytes()[0]).collect();
    loop {
        let mut given = Reading::default();
        for byte in needed.iter().flat_map(|letter| letter.bytes()).filter(u8::is_ascii_lowercase) {
            given[usize::from(byte - b'a')] = byte;
        }
        let search = Search::new(&blanks, given);
        // The letter that rules out the most other readings is given, or else the commonest.
        let worth = |&index: &usize| {
            let letter = open[index];
            let misread = search
                .readings
                .iter()
                .filter(|reading| reading[usize::from(letter - b'a')] != letter);
            (misread.count(), text.bytes().filter(|&byte| byte == letter).count())
        };
        match (0..open.len()).max_by_key(worth) {
            Some(index) if !search.has_only_one() => {
                needed.insert(char::from(open.remove(index)).into())
            }
            _ => return needed,
        };
    }
}

/// Gives more letters until no word, with those that it shows, is most of a rude one.
pub fn avoid_rude_gaps(words: Words<'_>, given: &mut BTreeSet<String>, blocklist: &Blocklist) {
    let telling_letter = |word: &Vec<String>, given: &BTreeSet<String>| {
        let letters: Vec<_> = word.iter().filter(|cell| is_letter(cell)).collect();
        let sounds: Vec<_> =
            letters.iter().map(|&cell| given.contains(cell).then(|| sound(cell))).collect();
        let pattern: Vec<_> = sounds.iter().map(Option::as_deref).collect();
        let gaps = pattern.iter().filter(|cell| cell.is_none()).count();
        let looks_rude = pattern.split(Option::is_none).any(|run| blocklist.has_match(run))
            || (4 * gaps <= pattern.len() && blocklist.has_match(&pattern));
        letters.into_iter().find(|&cell| looks_rude && !given.contains(cell)).cloned()
    };
    while let Some(letter) = words.iter().find_map(|word| telling_letter(word, given)) {
        given.insert(letter);
    }
}
