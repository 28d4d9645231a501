//! Proves missing letters from the printed text alone, by trying every listed word in each row.

use super::v1::{GAP, Item};
use crate::puzzles::simple::VerifyError;
use crate::puzzles::words::{Blocklist, characters, sound};

fn fits(shown: &str, text: &str) -> bool {
    let [shown, text] = [shown, text].map(|text| characters(&text.to_lowercase()));
    shown.len() == text.len()
        && shown.iter().zip(&text).all(|(seen, real)| seen == GAP || seen == real)
}

pub fn verify(items: &[Item], list: &[&str], blocklist: &Blocklist) -> Result<(), VerifyError> {
    for item in items {
        if !item.shown.contains(GAP) {
            return Err(VerifyError("a word has no gap"));
        }
        if !list.iter().filter(|text| fits(&item.shown, text)).eq([&item.text]) {
            return Err(VerifyError("a row does not fit exactly its own word"));
        }
        if item.shown.split(GAP).any(|part| blocklist.contains(&sound(part))) {
            return Err(VerifyError("a blocked word shows"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::words::Lexicon;

    #[test]
    fn planted_faults_are_caught() {
        let is_proven = |text: &str, shown: &str| {
            let item = Item { text: text.to_owned(), shown: shown.to_owned(), hint: None };
            verify(&[item], &["cat", "Cot", "grass"], Lexicon::newest("en").blocklist()).is_ok()
        };
        assert!(is_proven("cat", "_at") && is_proven("grass", "gr_ss"));
        for (text, shown) in [("cat", "c_t"), ("cat", "cat"), ("cat", "_ot"), ("grass", "__ass")] {
            assert!(!is_proven(text, shown), "{shown}");
        }
    }
}
