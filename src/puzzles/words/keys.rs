//! The keys that word searches and crosswords share.

use std::sync::Arc;

use super::source::{WORDS, Wording, read_source};
use super::v1::{Accents, Source, Speller, Word, WordList};
use crate::diagnostic::{Diagnostic, Location, counted};
use crate::puzzles::{Ability, CommonKeys};
use crate::random::Digest;
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};

pub const MAX_WORDS: usize = 100;
pub const MAX_LETTERS: usize = 40;
const CASES: [(&str, bool); 2] = [("upper", false), ("lower", true)];
const ACCENT_RULES: [(&str, Accents); 2] = [("keep", Accents::Keep), ("fold", Accents::Fold)];

pub const LIST: Key = Key::new("words", "Words", WORDS)
    .default(Absent::Rule("every built-in topic in turn"))
    .sample("[\"crab\", \"ice cream\", \"whale\"]")
    .about("A list of words, a file or a topic. With several topics or columns, each puzzle takes the next.");
pub const PER_PUZZLE: Key =
    Key::new("words_per_puzzle", "Words in each puzzle", Type::Whole(1, MAX_WORDS as i64))
        .default(Absent::Rule("all of your list; of a topic, as the level asks"))
        .sample("12")
        .about("Deals this many from a longer list. Each word is used before any is used again.");
pub const LETTERS: Key = Key::new("letters", "Letters", Type::Word(|| names(&CASES)))
    .default(Absent::Word("upper"))
    .sample("\"lower\"")
    .about("Capitals or small letters in the grid.");
pub const ACCENTS: Key = Key::new("accents", "Accents", Type::Word(|| names(&ACCENT_RULES)))
    .default(Absent::Rule("the language's custom"))
    .sample("\"keep\"")
    .about("Whether letters in the grid keep their accents. The list always does.");

/// A section's words, and how they go into cells.
#[derive(Debug)]
pub struct Vocabulary {
    pub source: Source<Arc<Word>>,
    pub speller: Speller,
    pub per_puzzle: Option<usize>,
    pub count: usize,
    pub at: Location,
}

impl Vocabulary {
    /// If the words are at fault, the topics stand in.
    pub fn read(table: &Table<'_>, common: &CommonKeys, wording: Wording) -> Self {
        let speller = Speller {
            language: common.language,
            accents: table.keyword("accents", &ACCENT_RULES).unwrap_or(Accents::Custom),
            is_lower: table.choice("letters", &CASES),
        };
        let at = table.location_of(&["words"]);
        let given = table.get("words").and_then(|field| read_source(field, common, wording));
        let is_given = given.is_some();
        let source =
            given.unwrap_or_else(|| super::topics::all(common.language, &at)).spelled(speller);
        let per_puzzle = table.whole("words_per_puzzle").map(|count| count as usize);

        let count = common.count.unwrap_or(match source.lists(Ability::Normal) {
            [only] if per_puzzle.is_none() && only.topic.is_none() => 1,
            lists @ [_, _, ..] if is_given => lists.len(),
            _ => common.usual_count,
        });
        let vocabulary = Self { source, speller, per_puzzle, count, at };
        vocabulary.check(table, is_given);
        vocabulary
    }

    fn check(&self, table: &Table<'_>, is_given: bool) {
        let report = |fault: Diagnostic| table.reader.report(fault.at(&self.at));
        let normal = self.source.lists(Ability::Normal);
        for list in self.source.distinct() {
            for fault in
                list.words.iter().filter_map(|word| check_length(word)).chain(self.check_size(list))
            {
                report(fault);
            }
        }
        if is_given && self.count < normal.len() && normal[0].topic.is_none() {
            let cause =
                format!("{} cannot use all {} lists", counted(self.count, "puzzle"), normal.len());
            report(
                Diagnostic::warning("unused-key", cause)
                    .advise("remove `count`, to get a puzzle for each"),
            );
        }
    }

    fn check_size(&self, list: &WordList<Arc<Word>>) -> Option<Diagnostic> {
        let name = list.name.as_ref().map_or("this list".to_owned(), |name| format!("\"{name}\""));
        let has = counted(list.words.len(), "word");
        match self.per_puzzle {
            None if list.words.len() > MAX_WORDS => Some(
                Diagnostic::error(
                    "limit",
                    format!("{name} has {has}, and a puzzle can have at most {MAX_WORDS}"),
                )
                .advise("add words_per_puzzle = 20, to share them out"),
            ),
            Some(wanted) if wanted > list.words.len() => Some(
                Diagnostic::warning(
                    "too-few-words",
                    format!("{name} has only {has}, so its puzzles do not get {wanted}"),
                )
                .advise("lower `words_per_puzzle`, or add words"),
            ),
            _ => None,
        }
    }

    pub fn has_titles(&self) -> bool {
        self.source.all().any(|list| list.name.is_some())
    }

    pub fn salt(&self, digest: Digest) -> Digest {
        self.source.salt(self.speller.salt(digest)).with(self.per_puzzle.unwrap_or(0) as u64)
    }
}

fn check_length(word: &Word) -> Option<Diagnostic> {
    let text = &word.entry.text;
    let fault = match word.cells.len() {
        0 | 1 => Diagnostic::error("bad-word", format!("\"{text}\" has fewer than two letters"))
            .advise("remove it"),
        2..=MAX_LETTERS => return None,
        _ => Diagnostic::error("limit", format!("\"{text}\" has more than {MAX_LETTERS} letters"))
            .advise("write each word on a line, or in quotes, of its own"),
    };
    Some(fault.at(&word.entry.at))
}
