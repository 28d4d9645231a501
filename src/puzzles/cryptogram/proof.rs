//! Proves a cryptogram's code, and that the dictionary allows one reading of what is printed.

use std::collections::{BTreeMap, BTreeSet};

use super::v1::{Puzzle, Symbols};
use crate::puzzles::simple::VerifyError;
use crate::puzzles::words::{Lexicon, characters, dictionary, sound};

const AFTER_APOSTROPHE: [&str; 7] = ["d", "ll", "m", "re", "s", "t", "ve"];
#[rustfmt::skip]
const BEFORE_APOSTROPHE: [&str; 15] = [
    "ain", "aren", "couldn", "didn", "doesn", "hadn", "hasn", "isn", "mustn", "needn", "shan", "shouldn", "wasn", "weren",
    "wouldn",
];
const ALL_LETTERS: u32 = (1 << 26) - 1;

/// For each symbol, which is known here by its true letter, the letters that it may still be, as bits.
type Options = [u32; 26];

/// A word, with all that it could be.
#[derive(Clone)]
struct Entry<'a> {
    word: &'a str,
    fillings: Vec<&'static str>,
}

fn index(byte: u8) -> usize {
    usize::from(byte - b'a')
}

/// Drops the fillings and the options that rule each other out. Returns false at a contradiction.
fn narrow(entries: &mut [Entry<'_>], options: &mut Options) -> bool {
    loop {
        let before = *options;
        for symbol in (0..26).filter(|&symbol| before[symbol].is_power_of_two()) {
            (0..26)
                .filter(|&other| other != symbol)
                .for_each(|other| options[other] &= !before[symbol]);
        }
        for Entry { word, fillings } in entries.iter_mut() {
            fillings.retain(|filling| {
                word.bytes()
                    .zip(filling.bytes())
                    .all(|(symbol, letter)| options[index(symbol)] >> index(letter) & 1 == 1)
            });
            for (position, symbol) in word.bytes().enumerate() {
                options[index(symbol)] &= fillings
                    .iter()
                    .fold(0, |seen, filling| seen | 1 << index(filling.as_bytes()[position]));
            }
            if fillings.is_empty() {
                return false;
            }
        }
        if *options == before {
            return true;
        }
    }
}

/// Counts the readings of these symbols, up to two.
fn count_readings(mut entries: Vec<Entry<'_>>, mut options: Options, symbols: &[usize]) -> usize {
    if !narrow(&mut entries, &mut options) || symbols.iter().any(|&symbol| options[symbol] == 0) {
        return 0;
    }
    let undecided = symbols.iter().filter(|&&symbol| options[symbol].count_ones() > 1);
    let Some(&symbol) = undecided.min_by_key(|&&symbol| options[symbol].count_ones()) else {
        return 1;
    };
    let mut count = 0;
    for letter in (0..26).filter(|letter| options[symbol] >> letter & 1 == 1) {
        let mut chosen = options;
        chosen[symbol] = 1 << letter;
        count += count_readings(entries.clone(), chosen, symbols);
        if count > 1 {
            break;
        }
    }
    count
}

/// Returns `None` for a word that no dictionary has, which then rules nothing out.
fn entry(word: &str, is_ending: bool, is_stem: bool) -> Option<Entry<'_>> {
    let mut fillings =
        if is_ending { AFTER_APOSTROPHE.to_vec() } else { dictionary(word.len()).to_vec() };
    if is_stem && !is_ending {
        fillings.extend(BEFORE_APOSTROPHE);
    }
    let first_places = |word: &'_ str| {
        Vec::from_iter(word.bytes().map(|byte| word.bytes().position(|other| other == byte)))
    };
    let own = first_places(word);
    fillings.retain(|filling| {
        let bytes = filling.as_bytes();
        bytes.len() == own.len()
            && bytes
                .iter()
                .zip(&own)
                .all(|(byte, first)| bytes.iter().position(|other| other == byte) == *first)
    });
    fillings.contains(&word).then_some(Entry { word, fillings })
}

fn has_one_reading(text: &str, given: &str) -> bool {
    let mut entries = Vec::new();
    for whole in text.split(|letter: char| !(letter.is_alphabetic() || "'’".contains(letter))) {
        let parts: Vec<_> = whole.split(['\'', '’']).filter(|part| !part.is_empty()).collect();
        entries.extend(
            (0..parts.len()).filter_map(|part| entry(parts[part], part > 0, parts.len() > 1)),
        );
    }
    let mut options = [ALL_LETTERS; 26];
    for letter in given.bytes().filter(u8::is_ascii_lowercase) {
        options[index(letter)] = 1 << index(letter);
    }
    let hidden = BTreeSet::from_iter(
        text.chars().filter(|&letter| letter.is_alphabetic() && !given.contains(letter)),
    );
    let is_checked = |&letter: &char| entries.iter().any(|entry| entry.word.contains(letter));
    hidden.iter().all(is_checked) && {
        let symbols: Vec<_> = hidden.iter().map(|&letter| index(letter as u8)).collect();
        count_readings(entries, options, &symbols) == 1
    }
}

fn has_blocked_word(letters: &str, lexicon: Lexicon) -> bool {
    let sounds = characters(&sound(letters));
    let mut runs = (1..=sounds.len()).flat_map(|length| sounds.windows(length));
    runs.any(|run| lexicon.blocklist().contains(&run.concat()))
}

pub fn verify(puzzle: &Puzzle, lexicon: Lexicon) -> Result<(), VerifyError> {
    let letters = BTreeMap::from_iter(
        puzzle.code.iter().map(|(letter, symbol)| (symbol.as_str(), letter.as_str())),
    );
    if letters.len() < puzzle.code.len() || letters.iter().any(|(symbol, letter)| symbol == letter)
    {
        return Err(VerifyError("a symbol has two letters, or a letter stands for itself"));
    }
    let is_in_letters = puzzle.look.symbols == Symbols::Letters;
    let words = puzzle.words();
    let mut shown = puzzle.shown.split(' ');
    for word in &words {
        let shown = shown.next().unwrap_or("");
        let symbols: Vec<_> =
            word.iter().map(|cell| puzzle.code.get(cell).unwrap_or(cell).as_str()).collect();
        let is_left_plain = |cell: &String| {
            cell.starts_with(char::is_alphabetic) && !puzzle.code.contains_key(cell)
        };
        if shown != symbols.join(if is_in_letters { "" } else { "/" })
            || word.iter().any(is_left_plain)
        {
            return Err(VerifyError("a word is not in the code"));
        }
        if is_in_letters && has_blocked_word(shown, lexicon) {
            return Err(VerifyError("a blocked word shows"));
        }
    }
    let along_key: String = puzzle.key().into_iter().map(|(letter, _)| letter.as_str()).collect();
    if puzzle.look.has_key
        && puzzle.look.symbols != Symbols::Pictures
        && has_blocked_word(&along_key, lexicon)
    {
        return Err(VerifyError("the key spells a blocked word"));
    }
    let text = Vec::from_iter(words.iter().map(|word| word.concat())).join(" ").to_lowercase();
    if lexicon.language == "en"
        && !puzzle.look.has_key
        && !has_one_reading(&text, &puzzle.given.concat().to_lowercase())
    {
        return Err(VerifyError("the dictionary allows another reading"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_reading_is_caught() {
        assert!(has_one_reading("the cat isn’t here", "thcaisnr"));
        // This could be the bat, and nothing says how a name is spelled.
        assert!(!has_one_reading("the cat isn’t here", "theaisnr"));
        assert!(!has_one_reading("the cat zorp", "thecaorp"));
        assert!(has_one_reading("the cat zorp", "thecazorp"));
    }
}
