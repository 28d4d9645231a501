//! Gives a section its bank: the user's own or the built-in one, without what is banned.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::v1::{
    Answer, Bank, MAX_CLUES, MAX_LENGTH, MAX_LETTERS, MIN_LENGTH, Order, Purpose, Stock, Style,
    built_in, encoded,
};
use crate::diagnostic::{Diagnostic, counted, some_of};
use crate::puzzles::CommonKeys;
use crate::puzzles::words::{Entry, Lexicon, Speller, bans_of, mentions, read_bank_file, sound};
use crate::read::{Bans, Field, Table};

/// A warning names at most this many answers.
const MAX_NAMED: usize = 8;
/// A codeword's alphabet has the letters that at least this many answers have, and this share of them.
const MIN_ANSWERS_PER_LETTER: usize = 3;
const MIN_LETTER_SHARE: f64 = 0.002;
/// About how many answers of three to seven letters a grid of each style needs at its largest.
const BRITISH_NEEDS: [usize; 5] = [50, 150, 200, 200, 200];
const AMERICAN_NEEDS: [usize; 5] = [500, 1800, 2500, 2000, 1500];

/// Returns the bank with the speller that it needs, or `None` after it has reported a fault.
pub fn read_bank(
    table: &Table<'_>,
    common: &CommonKeys,
    speller: Speller,
    purpose: Purpose,
) -> Option<(Arc<Bank>, Speller)> {
    let book_bans = table.reader.word_use.borrow().bans.clone();
    let bans = bans_of(table.get("without"), None, common, &book_bans);
    if let Some(field) = table.get("bank") {
        let (entries, speller) = read_bank_file(field, speller, purpose == Purpose::Clues)?;
        let answers = Sorter::new(speller, purpose).sort(entries, field)?;
        return Some((
            Arc::new(without(&bank_of(answers, purpose, common.language, field)?, &bans)),
            speller,
        ));
    }
    if common.language != "en" {
        let cause = "the built-in bank of words for these grids is only in English";
        let help = match purpose {
            Purpose::Clues => {
                "give one of your own, as in bank = { file = \"bank.csv\" }, with a few thousand words and their clues; or remove `style` and `size`, for a loose criss-cross of just a few words"
            }
            Purpose::Code => {
                "give one of your own, as in bank = { file = \"words.txt\" }, with a few thousand words"
            }
        };
        let location =
            table.location_of(&[if purpose == Purpose::Clues { "style" } else { "kind" }]);
        table.reader.report(Diagnostic::error("no-bank", cause).advise(help).at(&location));
        return None;
    }
    let stock = if purpose == Purpose::Clues { Stock::Everything } else { Stock::Words };
    let bank = built_in(common.is_british, stock);
    Some((if bans.words.is_empty() { bank } else { Arc::new(without(&bank, &bans)) }, speller))
}

fn without(bank: &Bank, bans: &Bans) -> Bank {
    let is_allowed = |text: &str| bans.words.is_empty() || !mentions(text, bans);
    let mut answers = Vec::new();
    for answer in bank.answers.iter().filter(|answer| is_allowed(&answer.text)) {
        let clues = Vec::from_iter(answer.clues.iter().filter(|clue| is_allowed(clue)).cloned());
        if !clues.is_empty() || answer.clues.is_empty() {
            answers.push(answer.with_clues(clues));
        }
    }
    Bank::new(bank.alphabet.clone(), answers)
}

/// Each answer's text and clues, by its cells.
type Answers = BTreeMap<Vec<String>, (String, Vec<String>)>;

/// Takes in the rows of a user's bank, and notes those that cannot be used.
struct Sorter {
    speller: Speller,
    purpose: Purpose,
    answers: Answers,
    /// The answers that were left out, by the reason.
    left_out: BTreeMap<&'static str, Vec<String>>,
}

impl Sorter {
    fn new(speller: Speller, purpose: Purpose) -> Self {
        Self { speller, purpose, answers: Answers::new(), left_out: BTreeMap::new() }
    }

    fn sort(mut self, entries: Vec<Entry>, field: Field<'_>) -> Option<Answers> {
        if self.purpose == Purpose::Clues && entries.iter().all(|entry| entry.clue.is_none()) {
            let help = "put a clue beside each word, or say where they are with `columns`";
            field.fail("no-clue", "this bank has no clues, and a crossword needs them", help);
            return None;
        }
        for entry in entries {
            let text = entry.hidden();
            if let Some(reason) = self.add(&text, entry.clue) {
                self.left_out.entry(reason).or_default().push(text);
            }
        }
        for (reason, texts) in self.left_out {
            let cause = format!(
                "the bank has {} left out, {reason}: {}",
                counted(texts.len(), "row"),
                some_of(&texts, MAX_NAMED)
            );
            field.warn(
                "row-skipped",
                cause,
                "correct or remove them; the rest of the bank is used",
            );
        }
        Some(self.answers)
    }

    /// Returns why a row is left out, if it is.
    fn add(&mut self, text: &str, clue: Option<String>) -> Option<&'static str> {
        let cells = self.speller.cells(text);
        let clue = clue.filter(|_| self.purpose == Purpose::Clues);
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&cells.len()) {
            return Some("since an answer has 3 to 15 letters");
        }
        if Lexicon::newest(self.speller.language).blocklist().contains(&sound(text)) {
            return Some("which could give offense");
        }
        if self.purpose == Purpose::Clues && clue.is_none() {
            return Some("for want of a clue");
        }
        let own_word = Bans { words: [sound(text)].into(), ..Bans::default() };
        if clue.as_ref().is_some_and(|clue| mentions(clue, &own_word)) {
            return Some("whose clue has the answer in it");
        }
        let (_, clues) = self.answers.entry(cells).or_insert_with(|| (text.to_owned(), Vec::new()));
        if clues.len() == MAX_CLUES {
            return Some("since an answer has at most 8 clues");
        }
        clues.extend(clue);
        None
    }
}

fn bank_of(answers: Answers, purpose: Purpose, language: &str, field: Field<'_>) -> Option<Bank> {
    let mut counts = BTreeMap::<&String, usize>::new();
    for cells in answers.keys() {
        for (index, cell) in cells.iter().enumerate() {
            *counts.entry(cell).or_default() += usize::from(!cells[..index].contains(cell));
        }
    }
    let least = match purpose {
        Purpose::Clues => 1,
        Purpose::Code => {
            MIN_ANSWERS_PER_LETTER.max((MIN_LETTER_SHARE * answers.len() as f64) as usize)
        }
    };
    let is_english_letter =
        |cell: &str| language == "en" && cell.len() == 1 && cell.as_bytes()[0].is_ascii_lowercase();
    let alphabet: Vec<_> = counts
        .iter()
        .filter(|(cell, count)| **count >= least || is_english_letter(cell))
        .map(|(cell, _)| (*cell).clone())
        .collect();
    if alphabet.len() > MAX_LETTERS {
        let cause = format!(
            "this bank has {} different letters, and the limit is {MAX_LETTERS}",
            alphabet.len()
        );
        field.fail("limit", cause, "keep to one alphabet, or write accents = \"fold\"");
        return None;
    }
    let (mut kept, mut left_out) = (Vec::new(), Vec::new());
    for (cells, (text, clues)) in answers {
        let letters = encoded(&cells, &alphabet);
        if letters.contains(&(MAX_LETTERS as u8)) {
            left_out.push(text);
        } else {
            kept.push(Answer::new(
                text.into(),
                letters,
                clues.into_iter().map(Into::into).collect(),
            ));
        }
    }
    if !left_out.is_empty() {
        let cause = format!(
            "these words have a letter that too few others have, and were left out: {}",
            some_of(&left_out, MAX_NAMED)
        );
        field.warn("row-skipped", cause, "remove them, or add more words with that letter");
    }
    Some(Bank::new(alphabet, kept))
}

/// Says what a bank lacks for a grid that it could not fill.
pub fn too_small(order: &Order) -> Diagnostic {
    let Order { bank, size, style, .. } = order;
    let (name, needs, easier) = match style {
        Style::British => ("British", BRITISH_NEEDS, "add words, or choose a smaller `size`"),
        Style::American => (
            "American",
            AMERICAN_NEEDS,
            "add words, or write style = \"british\", which needs far fewer",
        ),
    };
    let mut lacks = Vec::new();
    for (length, needed) in (MIN_LENGTH..=*size).zip(needs) {
        let count = bank.shelves[length].answers.len();
        if count < needed {
            lacks.push(format!("{count} of {length} letters, and needs about {needed}"));
        }
    }
    let lacks = if lacks.is_empty() {
        "too few that cross each other".to_owned()
    } else {
        lacks.join("; ")
    };
    let cause = format!(
        "a bank of {} is too small to fill {name} grids of {size}x{size}: it has {lacks}",
        counted(bank.answers.len(), "word")
    );
    Diagnostic::error("bank-too-small", cause).advise(easier)
}
