//! The English bank. `templates/clues/README.md` describes its files.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::bank::{Answer, Bank};
use crate::assets::Shelf;
use crate::locale::Locale;
use crate::puzzles::words::sound;
use crate::spec_format::SpecFormat;

/// The bank came with this format, whose lines even an older spec gets.
const FORMAT: SpecFormat = SpecFormat(2);
/// This follows the familiarity of a sour word.
const SOUR: char = '-';

/// Which of the bank's files a puzzle draws on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stock {
    /// Only words from the dictionary, without their clues.
    Words,
    Everything,
}

/// Each bank is read when it is first needed, and then kept.
pub fn built_in(is_british: bool, stock: Stock) -> Arc<Bank> {
    static BANKS: [[OnceLock<Arc<Bank>>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
    let kept = &BANKS[usize::from(is_british)][stock as usize];
    kept.get_or_init(|| Arc::new(read(Locale { language: "en", is_british }, stock))).clone()
}

fn read(locale: Locale, stock: Stock) -> Bank {
    let files: &[&str] =
        if stock == Stock::Words { &["words"] } else { &["words", "names", "glue"] };
    let mut answers = Vec::new();
    for &file in files {
        let lines = FORMAT.lines(Shelf::CLUES.get(file).unwrap_or_default());
        for line in lines.filter_map(|line| locale.line(line)) {
            let Some(mut answer) = read_line(line, stock) else { continue };
            answer.marks.is_glue = file == "glue";
            answer.marks.is_name = file == "names" && answer.text.starts_with(char::is_uppercase);
            answers.push(answer);
        }
    }
    Bank::new(('a'..='z').map(String::from).collect(), answers)
}

/// Returns `None` for a comment or an empty line.
fn read_line(line: &'static str, stock: Stock) -> Option<Answer> {
    let mut parts = line.split('|');
    let (text, label) = (parts.next()?, parts.next()?);
    let familiarity = label.trim_end_matches(SOUR).parse::<u8>().ok()?;
    let is_plain = text.bytes().all(|letter| letter.is_ascii_lowercase());
    let plain = if is_plain { Cow::Borrowed(text) } else { sound(text).into() };
    let letters = plain.bytes().map(|letter| letter - b'a').collect();
    let clues = if stock == Stock::Words { Vec::new() } else { parts.map(Cow::Borrowed).collect() };
    let mut answer = Answer::new(text.into(), letters, clues);
    answer.rarity = familiarity - 1;
    answer.marks.is_sour = label.ends_with(SOUR);
    Some(answer)
}
