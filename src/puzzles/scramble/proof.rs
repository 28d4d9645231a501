//! Proves a scramble from what is printed, by trying every word that its letters could make.

use super::v1::{GAP, Item, Puzzle};
use crate::puzzles::simple::VerifyError;
use crate::puzzles::words::{Lexicon, characters, dictionary, sound};

/// Small letters, with the two forms of i and of sigma made one.
fn plain(text: &str) -> String {
    text.replace('İ', "i").to_lowercase().replace('ı', "i").replace('ς', "σ")
}

fn is_sign(cell: &str) -> bool {
    !cell.starts_with(char::is_alphanumeric)
}

/// Whether `word` can be made by moving the letters of `shown`, none of them past a sign.
fn can_make(shown: &[String], word: &[String]) -> bool {
    let count =
        |run: &[String], letter: &String| run.iter().filter(|other| *other == letter).count();
    let mut runs =
        shown.split_inclusive(|cell| is_sign(cell)).zip(word.split_inclusive(|cell| is_sign(cell)));
    shown.len() == word.len()
        && runs.all(|(a, b)| {
            a.len() == b.len() && a.iter().all(|letter| count(a, letter) == count(b, letter))
        })
}

fn agrees(given: &[String], word: &[String]) -> bool {
    given.iter().zip(word).all(|(given, letter)| given == GAP || given == letter)
}

/// Whether any other word of the dictionary has these letters, and agrees with those that are given.
fn has_rival(word: &[String], given: &[String]) -> bool {
    let own = word.concat();
    let product = |text: &str| {
        text.bytes().fold(1_u64, |product, byte| product.wrapping_mul(2 * u64::from(byte) + 1))
    };
    let own_product = product(&own);
    let alike = dictionary(own.len())
        .iter()
        .filter(|other| product(other) == own_product && **other != own);
    alike
        .map(|other| characters(other))
        .any(|other| can_make(word, &other) && agrees(given, &other))
}

fn verify_item(
    item: &Item,
    list: &[String],
    has_bank: bool,
    lexicon: Lexicon,
) -> Result<(), &'static str> {
    let [text, shown] = [&item.text, &item.shown].map(|text| characters(&plain(text)));
    let given = item
        .given
        .as_ref()
        .map_or(vec![GAP.to_owned(); text.len()], |given| characters(&plain(given)));
    if text == shown || !can_make(&shown, &text) || !agrees(&given, &text) {
        return Err("a row is not a scramble of its word");
    }
    let letters = characters(&sound(&item.shown));
    let mut runs = (1..=letters.len()).flat_map(|length| letters.windows(length));
    if runs.any(|run| lexicon.blocklist().contains(&run.concat())) {
        return Err("a blocked word shows");
    }
    if item.has_clue {
        return Ok(());
    }
    let listed = list
        .iter()
        .filter(|other| other.len() == item.text.len())
        .map(|other| characters(&plain(other)));
    if listed
        .into_iter()
        .any(|other| other != text && can_make(&shown, &other) && agrees(&given, &other))
    {
        return Err("a row fits another word of the list");
    }
    let is_settled = if has_bank {
        true
    } else if lexicon.language == "en" {
        let mut start = 0;
        text.split(|cell| is_sign(cell)).all(|part| {
            let given = &given[start..start + part.len()];
            start += part.len() + 1;
            !has_rival(part, given)
        })
    } else {
        item.given.is_some()
    };
    if is_settled { Ok(()) } else { Err("a row could be another word") }
}

pub fn verify(puzzle: &Puzzle, list: &[String], lexicon: Lexicon) -> Result<(), VerifyError> {
    for item in &puzzle.items {
        verify_item(item, list, puzzle.word_bank, lexicon).map_err(VerifyError)?;
    }
    let message = characters(&plain(puzzle.message.as_deref().unwrap_or("")));
    for (letter, mark) in message.iter().zip(&puzzle.marks) {
        let marked = mark.map(|[item, position]| {
            characters(&plain(&puzzle.items[item].text)).swap_remove(position)
        });
        if marked.is_some_and(|marked| marked != *letter) {
            return Err(VerifyError("the marked letters do not spell the message"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_proven(
        text: &str,
        shown: &str,
        given: Option<&str>,
        has_bank: bool,
        language: &'static str,
    ) -> bool {
        let item = Item {
            text: text.to_owned(),
            shown: shown.to_owned(),
            hint: None,
            given: given.map(str::to_owned),
            has_clue: false,
        };
        let list = ["dear", "read"].map(str::to_owned);
        verify_item(&item, &list, has_bank, Lexicon::newest(language)).is_ok()
    }

    #[test]
    fn planted_faults_are_caught() {
        assert!(is_proven("frog", "GORF", None, false, "en"));
        assert!(is_proven("lemon", "NOMLE", Some("L____"), false, "en"));
        assert!(is_proven("lemon", "NOMLE", None, true, "en"));
        assert!(!is_proven("frog", "FROG", None, true, "en"));
        assert!(!is_proven("frog", "GORT", None, true, "en"));
        assert!(!is_proven("lemon", "NOMLE", None, false, "en"));
        assert!(!is_proven("dear", "RDAE", None, true, "en"));
        assert!(!is_proven("grass", "RASSG", None, true, "en"));
        assert!(!is_proven("Frosch", "CHORFS", None, false, "de"));
    }
}
