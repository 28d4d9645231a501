//! Cryptograms: a text in which each letter is swapped for another, a number or a picture.

mod draw;
mod file;
mod layout;
mod proof;
mod texts;
mod v1;

use std::sync::Arc;

use super::simple::{Extent, Info, Portion, SimpleKind, Slot, VerifyError};
use super::words::{Accents, Entry, Speller, Vocabulary, Word, is_right_to_left, keys};
use super::{CommonKeys, Grade};
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::{MM, Size};
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::sheet::quoted;
use crate::style::Words;
use draw::Outline;
use texts::MAX_CHARACTERS;
use v1::{Puzzle, Quotation, Settings, Symbols, alphabet_of, is_letter, needed_letters};

/// Children up to these ages get a code of pictures, and one of numbers.
const MAX_PICTURE_AGE: u32 = 6;
const MAX_NUMBER_AGE: u32 = 10;
/// With a key, a built-in text has at most this many characters at each level.
const KEYED_LENGTHS: [usize; 5] = [28, 44, usize::MAX, usize::MAX, usize::MAX];
/// In large print, each character of a built-in text needs this many square ems, without a key and with one.
const EMS_PER_CHARACTER: [f64; 2] = [5.6, 16.0];
const MAX_ALPHABET: usize = 44;
const MAX_WORD_CELLS: usize = 30;
/// Each part of a written answer gets this much more room, since lines break between words.
const SPARE_CHARACTERS: usize = 10;

const KEYS: &[Key] = &[
    texts::KEY,
    Key::new("symbols", "Symbols of the code", Type::Word(|| names(&Symbols::ALL)))
        .default(Absent::Rule("letters; or pictures for children up to 6, and numbers up to 10"))
        .sample("\"numbers\"")
        .about("What stands for each letter: another letter, a number or a picture."),
    Key::new("key", "Print the key", Type::Flag)
        .default(Absent::Rule("on for numbers and pictures, unless you give a number of letters"))
        .sample("true")
        .about("Prints the whole code above the puzzle, so that children can look up each symbol."),
    Key::new("hints", "Letters given", Type::Whole(0, 25))
        .default(Absent::Rule("about 10 for beginners, and two or three fewer at each level"))
        .sample("3")
        .about("How many different letters are filled in. A puzzle gets more if it needs them to have only one reading."),
    keys::LETTERS,
    keys::WITHOUT,
];

#[derive(Debug)]
pub struct Cryptograms {
    promised_type: Option<f64>,
    vocabulary: Vocabulary,
    settings: Settings,
}

impl SimpleKind for Cryptograms {
    const INFO: Info = Info {
        name: "cryptogram",
        noun: Noun::new("cryptogram", "cryptograms"),
        keys: KEYS,
        is_english_only: true,
    };
    const ROOMY_CELL: f64 = 4.0 * MM;
    const MAX_SOLUTIONS: usize = 20;
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let by_age = match common.ages {
            Some([_, ..=MAX_PICTURE_AGE]) => Symbols::Pictures,
            Some([_, ..=MAX_NUMBER_AGE]) => Symbols::Numbers,
            _ => Symbols::Letters,
        };
        let symbols = table.keyword("symbols", &Symbols::ALL).unwrap_or(by_age);
        let has_key =
            table.flag("key").unwrap_or(symbols != Symbols::Letters && !table.has("hints"));
        if let Some(field) = table.get("hints").filter(|_| has_key) {
            field.warn(
                "unused-key",
                "the key gives every letter, so `hints` is not used",
                "remove it, or write key = false",
            );
        }
        let (vocabulary, quotations) = texts::read(table, common, has_key);
        let speller =
            Speller::new(common.language, Accents::Custom, keys::has_small_letters(table, common));
        let hints = table.whole("hints").map(|hints| hints as usize);
        let promised_type = common.large_print.map(|print| print.type_size);
        let riddle_length =
            |text: &Quotation| Some(text.clue.as_ref()?.len() + 1 + text.text.len());
        let longest_riddle = quotations.values().filter_map(riddle_length).max().unwrap_or(0);
        let section = Self {
            promised_type,
            vocabulary,
            settings: Settings { quotations, speller, symbols, has_key, hints, longest_riddle },
        };
        for list in section.vocabulary.source.distinct().filter(|list| list.topic.is_none()) {
            let entry = &list.words[0].entry;
            if let Some(fault) = section.check(&section.settings.quotations[&entry.text]) {
                table.reader.report(fault.at(&entry.location));
            }
        }
        section
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(self.settings.symbols as u64)
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        Some(&self.vocabulary)
    }

    fn portion(&self, _: Portion, grade: Grade, room: Size) -> Portion {
        let has_key = self.settings.has_key;
        let by_level = if has_key { KEYED_LENGTHS[grade.level as usize] } else { usize::MAX };
        let ems_each = EMS_PER_CHARACTER[usize::from(has_key)];
        let by_room = self
            .promised_type
            .map_or(usize::MAX, |size| (room.area() / (ems_each * size * size)) as usize);
        Portion { words: 1, min_words: 1, max_length: by_level.min(by_room) }
    }

    fn variant(&self) -> Option<&'static str> {
        self.settings.has_key.then_some("secret")
    }

    fn example_words(&self, phrases: &Words) -> Option<Vec<Arc<Word>>> {
        let text = phrases.of_kind(Self::INFO.name, "example").to_owned();
        let entry =
            Entry { picture: None, text, clue: None, location: self.vocabulary.location.clone() };
        Some(vec![Arc::new(Word { entry, cells: Vec::new() })])
    }

    fn less(&self) -> Option<&'static str> {
        Some("use shorter texts")
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let outline = self.settings.outline(slot);
        let parts = [Some(&outline.text), outline.author.as_ref(), outline.clue.as_ref()];
        let length: usize =
            parts.into_iter().flatten().map(|part| part.len() + SPARE_CHARACTERS).sum();
        let answer_length = Some(length.max(outline.look.longest_answer + SPARE_CHARACTERS));
        Extent { figure: Box::new(Outline(outline)), answer_length }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.settings.generate(slot, stream)
    }

    fn verify(&self, slot: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        proof::verify(puzzle, slot.lexicon)
    }
}

impl Cryptograms {
    /// Says why one of the user's texts cannot be a puzzle, or would be a poor one.
    fn check(&self, quotation: &Quotation) -> Option<Diagnostic> {
        let Settings { speller, symbols, has_key, .. } = self.settings;
        let refuse =
            |code, cause: String, help: &str| Some(Diagnostic::error(code, cause).advise(help));
        if quotation.text.chars().count() > MAX_CHARACTERS {
            return refuse(
                "limit",
                format!("a text can have at most {MAX_CHARACTERS} characters"),
                "shorten it",
            );
        }
        if is_right_to_left(&quotation.text) {
            return refuse(
                "script",
                "this text is read from right to left".to_owned(),
                "use a word search",
            );
        }
        let words = quotation.words(speller);
        let alphabet = alphabet_of(&words).len();
        let max_alphabet =
            if symbols == Symbols::Pictures { v1::PICTURES.len() } else { MAX_ALPHABET };
        if alphabet < 2 {
            return refuse(
                "bad-value",
                "this text has too few letters for a code".to_owned(),
                "delete it, or write it in words",
            );
        }
        if alphabet > max_alphabet || words.iter().any(|word| word.len() > MAX_WORD_CELLS) {
            let cause = format!(
                "a code can have at most {max_alphabet} different letters, and a word {MAX_WORD_CELLS} characters"
            );
            return refuse("limit", cause, "use another text");
        }
        if has_key {
            return None;
        }
        let needed = needed_letters(&words, speller.language == "en");
        let letters: Vec<_> = words.iter().flatten().filter(|cell| is_letter(cell)).collect();
        let hidden = letters.iter().filter(|letter| !needed.contains(**letter)).count();
        let text = quoted(&quotation.text);
        let help = "join it to another text, or use a longer one with ordinary words; or for children write symbols = \"pictures\", which prints the key";
        if hidden == 0 {
            return refuse(
                "text-too-short",
                format!("{text} has one reading only if every letter is given"),
                help,
            );
        }
        let cause = format!(
            "to have only one reading, {text} gets {} of its {} letters filled in",
            letters.len() - hidden,
            letters.len()
        );
        (2 * hidden < letters.len())
            .then(|| Diagnostic::warning("text-too-short", cause).advise(help))
    }
}
