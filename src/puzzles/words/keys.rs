//! The keys that all kinds with lists of words share.

use std::sync::Arc;

use super::sifting::{Rules, Wording};
use super::source::{WORDS, read_source};
use super::v1::{Accents, Lexicon, Speller, Vocabulary, Word, WordList};
use super::{scripts, topics};
use crate::diagnostic::{Diagnostic, counted};
use crate::puzzles::{Ability, CommonKeys};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};

pub const MAX_WORDS: usize = 100;
const CASES: [(&str, bool); 2] = [("upper", false), ("lower", true)];
const ACCENT_RULES: [(&str, Accents); 2] = [("keep", Accents::Keep), ("fold", Accents::Fold)];

pub const LIST: Key = Key::new("words", "Words", WORDS)
    .default(Absent::Rule("all the built-in topics, one after another"))
    .sample("[\"crab\", \"ice cream\", \"whale\"]")
    .about(
        "Type your own words, or choose a file or a built-in topic. If there are several \
         topics or lists, each puzzle uses the next one.",
    );
pub const PER_PUZZLE: Key =
    Key::new("words_per_puzzle", "Words in each puzzle", Type::Whole(1, MAX_WORDS as i64))
        .default(Absent::Rule("your whole list, or as many words from a topic as suit the level"))
        .sample("12")
        .about(
            "How many words each puzzle takes from a longer list. Every word is used once before \
         any is repeated.",
        );
pub const LETTERS: Key =
    Key::new("letters", "Capital or small letters", Type::Word(|| names(&CASES)))
        .default(Absent::Word("upper"))
        .sample("\"lower\"")
        .about("Choose whether the grid uses capital letters or small letters.");
pub const ACCENTS: Key =
    Key::new("accents", "Accents in the grid", Type::Word(|| names(&ACCENT_RULES)))
        .default(Absent::Rule("whatever is usual in the book's language"))
        .sample("\"keep\"")
        .about(
            "Choose whether letters in the grid keep their accents or lose them. The word list \
         always keeps them.",
        );

impl Vocabulary {
    /// Reads the words of a grid, whose section has all four of the keys above.
    pub fn read(table: &Table<'_>, common: &CommonKeys, wording: Wording) -> Self {
        let accents = table.keyword("accents", &ACCENT_RULES).unwrap_or(Accents::Custom);
        let speller = Speller::new(common.language, accents, table.choice("letters", &CASES));
        Self::read_with(table, common, wording, speller)
    }

    /// Reads words that are printed as they were typed. Their section has only the first two keys.
    pub fn read_as_written(table: &Table<'_>, common: &CommonKeys, wording: Wording) -> Self {
        let speller = Speller::new(common.language, Accents::AsWritten, true);
        Self::read_with(table, common, wording, speller)
    }

    /// If the words are at fault, the topics stand in, so that other faults can still be found.
    fn read_with(
        table: &Table<'_>,
        common: &CommonKeys,
        wording: Wording,
        speller: Speller,
    ) -> Self {
        let lexicon = Lexicon::of(common);
        let location = table.location_of(&["words"]);
        let rules = Rules { speller: Some(speller), wording };
        let given = table.get("words").and_then(|field| read_source(field, common, rules));
        let is_turkish =
            given.as_ref().is_some_and(|words| scripts::is_turkish(words, speller.accents));
        let speller = Speller { is_turkish, ..speller };
        let vocabulary = Self {
            is_given: given.is_some(),
            source: given
                .unwrap_or_else(|| topics::all(lexicon, wording, &location))
                .spelled(speller),
            speller,
            lexicon,
            per_puzzle: table.whole("words_per_puzzle").map(|count| count as usize),
            location,
        };
        vocabulary.check(table, vocabulary.count(common));
        vocabulary
    }

    fn check(&self, table: &Table<'_>, count: usize) {
        let report = |fault: Diagnostic| table.reader.report(fault.at(&self.location));
        for list in self.source.distinct() {
            if let Some(fault) = self.check_size(list) {
                report(fault);
            }
        }
        self.check_script(table);
        let lists = self.source.lists(Ability::Normal);
        if self.is_given && count < lists.len() && lists[0].topic.is_none() {
            let cause =
                format!("{} cannot use all {} lists", counted(count, "puzzle"), lists.len());
            let help = "remove `count`, to get a puzzle for each; or choose some with `lists`";
            report(Diagnostic::warning("unused-key", cause).advise(help));
        }
        let deals_whole_lists = self.per_puzzle.is_none() && lists[0].topic.is_none();
        if self.is_given && deals_whole_lists && (2..count).contains(&lists.len()) {
            let cause = format!(
                "there are {} lists for {count} puzzles, so lists are used again",
                lists.len()
            );
            let help = "add more lists; or remove `count`, to get one puzzle for each";
            report(Diagnostic::warning("lists-repeated", cause).advise(help));
        }
    }

    fn check_size(&self, list: &WordList<Arc<Word>>) -> Option<Diagnostic> {
        let name = list.name.as_ref().map_or("this list".to_owned(), |name| format!("\"{name}\""));
        let words = counted(list.words.len(), "word");
        match self.per_puzzle {
            None if list.words.len() > MAX_WORDS => {
                let cause =
                    format!("{name} has {words}, and a puzzle can have at most {MAX_WORDS}");
                let help = "add words_per_puzzle = 20, to share them out";
                Some(Diagnostic::error("limit", cause).advise(help))
            }
            Some(wanted) if wanted > list.words.len() => {
                let cause = format!("{name} has only {words}, so its puzzles do not get {wanted}");
                let help = "lower `words_per_puzzle`, or add words";
                Some(Diagnostic::warning("too-few-words", cause).advise(help))
            }
            _ => None,
        }
    }
}
