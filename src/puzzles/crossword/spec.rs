//! The keys of a section of crosswords.

use std::sync::Arc;

use super::v1::{Settings, loners};
use crate::diagnostic::{Diagnostic, Noun};
use crate::puzzles::newspaper::GridStyle;
use crate::puzzles::newspaper::keys::{BANK, SIZE};
use crate::puzzles::words::keys::{self, MAX_WORDS};
use crate::puzzles::words::{Vocabulary, Word, WordList, Wording};
use crate::puzzles::{CommonKeys, list_keys};
use crate::random::Digest;
use crate::read::keys::{Absent, Key, Type, names};
use crate::read::{Table, plain};

pub const NOUN: Noun = Noun::new("crossword", "crosswords");
/// A longer list is not checked for words that cannot cross, until its words are dealt.
const MAX_CHECKED_WORDS: usize = 5 * MAX_WORDS;
/// A named list this short may be a part of one glossary, such as a week's share of it.
const MAX_FRAGMENT_WORDS: usize = 4;
const JOIN_LISTS: &str = "each list makes its own crossword, so add words to this one; or, for one \
                          crossword of all, leave out the headings or the column that name the lists";

const PICTURE_CLUES: &str = "pictures";

pub const STYLES: [(&str, Option<GridStyle>); 3] = [
    ("criss-cross", None),
    ("british", Some(GridStyle::British)),
    ("american", Some(GridStyle::American)),
];

pub const KEYS: &[Key] = &[
    Key::new("style", "Style", Type::Word(|| names(&STYLES))).default(Absent::Word("criss-cross")).sample("\"british\"").about(
        "A criss-cross weaves a list of words loosely. British and American grids are dense, as in a \
         newspaper, and are filled from a bank of clues; your own words can be built into them.",
    ),
    Key::new("size", "Grid size", SIZE)
        .default(Absent::Rule("chosen to suit the level and the page"))
        .unit("cells")
        .sample("13")
        .about("The number of cells on each side of a British grid, from 7 to 15, or of an American one, from 5."),
    BANK,
    keys::LIST, keys::PICTURE, keys::PER_PUZZLE,
    keys::WITHOUT,
    Key::new("clues", "Print the clues", Type::Either(&[Type::Flag, Type::Word(|| vec![PICTURE_CLUES])])).default(Absent::Flag(true)).sample("false").about(
        "Turn this off to make a fill-in puzzle, which lists the words by length instead of \
         giving clues. A word list without clues always makes a fill-in. With pictures, \
         each clue of a criss-cross is a picture of its answer.",
    ),
    Key::new("word_bank", "Show a word bank", Type::Flag)
        .default(Absent::Rule("on at the beginner level"))
        .sample("true")
        .about("Lists the answers after the clues, in alphabetical order."),
    Key::new("hints", "Letters already filled in", Type::Whole(0, 200))
        .default(Absent::Whole(0))
        .sample("3")
        .about(
            "How many letters are already written in the grid. A fill-in puzzle gets more if it \
         needs them to have only one answer.",
        ),
    keys::LETTERS,
    keys::ACCENTS,
    list_keys::COLUMNS,
    list_keys::LETTERS,
    list_keys::FACING,
];

#[derive(Debug)]
pub struct CrosswordSpec {
    pub settings: Settings,
    pub vocabulary: Vocabulary,
    pub digest: Digest,
}

impl CrosswordSpec {
    pub fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        for field in ["size", "bank"].into_iter().filter_map(|key| table.get(key)) {
            let cause = format!(
                "a criss-cross has no `{}`, since it is made from its words alone",
                field.name()
            );
            field.fail(
                "conflict",
                cause,
                "add style = \"british\" or style = \"american\", or remove this",
            );
        }
        let wording = read_wording(table);
        let wants_clues = wording.has_clues();
        keys::refuse_unused_picture(table, wording == Wording::Pictures);
        let errors = table.reader.errors();
        let vocabulary = Vocabulary::read(table, common, wording);
        if wording == Wording::Pictures {
            // A word without a picture keeps its written clue.
            vocabulary.refuse_lacking_pictures(|entry| entry.clue.is_none(), table);
        }
        let lacks_pictures = wording == Wording::Pictures && table.reader.errors() > errors;
        vocabulary.refuse_right_to_left(table);
        let settings = Settings {
            wants_clues,
            hints: table.whole("hints").unwrap_or(0) as usize,
            word_bank: table.flag("word_bank"),
            ..Settings::new(common, &vocabulary)
        };
        let digest = settings.digest(common, &vocabulary);
        let spec = Self { settings, vocabulary, digest };
        if spec.settings.per_puzzle == Some(1)
            && let Some(field) = table.get("words_per_puzzle")
        {
            field.fail("bad-value", "a crossword needs at least two words", "write 2 or more");
        }
        for list in
            spec.settings.source.distinct().filter(|list| list.topic.is_none() && !lacks_pictures)
        {
            for fault in spec.faults(list) {
                table.reader.report(fault);
            }
        }
        spec
    }

    fn faults(&self, list: &WordList<Arc<Word>>) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        if self.settings.has_clues(list) {
            for word in list.words.iter().filter(|word| word.entry.clue.is_none()) {
                faults.push(missing_clue(word, true));
            }
        }
        if list.words.len() < 2 {
            let mut cause = "a crossword needs at least two words".to_owned();
            cause.extend(
                list.words
                    .first()
                    .map(|word| format!(", and \"{}\" is alone in its list", word.entry.text)),
            );
            let fault = Diagnostic::error("bad-word", cause);
            let help = if list.name.is_some() { JOIN_LISTS } else { "add more" };
            faults.push(fault.advise(help).at(&self.vocabulary.location));
        }
        if list.words.len() <= MAX_CHECKED_WORDS {
            let is_fragment = list.name.is_some() && list.words.len() <= MAX_FRAGMENT_WORDS;
            for fault in loners(&list.words).into_iter().map(|word| cannot_cross(word)) {
                faults.push(if is_fragment { fault.advise(JOIN_LISTS) } else { fault });
            }
        }
        faults
    }
}

/// Reads `clues`.
pub fn read_wording(table: &Table<'_>) -> Wording {
    match table.get("clues") {
        Some(field) if field.raw().as_str().is_some_and(|word| plain(word) == PICTURE_CLUES) => {
            Wording::Pictures
        }
        Some(field) if field.flag() == Some(false) => Wording::Words,
        _ if table.has("picture") => Wording::Pictures,
        _ => Wording::ClueForEach,
    }
}

pub fn missing_clue(word: &Word, is_criss_cross: bool) -> Diagnostic {
    let (cause, help) = if is_criss_cross {
        (
            "has no clue, but others have",
            "give it one, or set clues = false for a fill-in".to_owned(),
        )
    } else {
        (
            "has no clue",
            format!("give it one, as in {{ word = \"{}\", clue = \"…\" }}", word.entry.text),
        )
    };
    Diagnostic::error("no-clue", format!("\"{}\" {cause}", word.entry.text))
        .advise(help)
        .at(&word.entry.location)
}

pub fn cannot_cross(word: &Word) -> Diagnostic {
    let cause = format!("\"{}\" cannot cross the other words", word.entry.text);
    let help = if word.entry.text.contains(char::is_alphabetic) {
        "remove it, or add a word that shares letters with it and with another"
    } else {
        "write the number in words, or remove it"
    };
    Diagnostic::error("cannot-cross", cause).advise(help).at(&word.entry.location)
}
