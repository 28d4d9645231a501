//! Missing letters: words with gaps to fill in.

mod draw;
mod proof;
mod v1;

use std::sync::Arc;

use super::drawing::{Row, word_bank};
use super::simple::{Extent, Info, SimpleKind, Slot, VerifyError};
use super::words::{Vocabulary, Word, WordList, Wording, keys};
use super::{CommonKeys, Level};
use crate::diagnostic::{Diagnostic, Noun, some_of};
use crate::puzzles::list_keys;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type, names};
use crate::style::Style;
use v1::{GAP, Missing, Puzzle, Settings};

const KEYS: &[Key] = &[
    keys::LIST,
    keys::PER_PUZZLE,
    keys::WITHOUT,
    Key::new("missing", "Letters to leave out", Type::Word(|| names(&Missing::ALL)))
        .default(Absent::Word("some"))
        .sample("\"vowels\"")
        .about(
            "Leave out the vowels, some of the letters, or all but the first letter. If you \
         choose some, harder levels leave out more.",
        ),
    Key::flag("clues", "Print the clues", true)
        .about("Prints each word's clue beside it, if it has one."),
    Key::new("word_bank", "Show a word bank", Type::Flag)
        .default(Absent::Rule("on at the beginner and easy levels, or if any word has no clue"))
        .sample("false")
        .about("Lists the complete words on the page, in alphabetical order."),
    list_keys::COLUMNS,
    list_keys::LETTERS,
    list_keys::FACING,
];
/// A warning names at most this many words.
const MAX_NAMED: usize = 30;

#[derive(Debug)]
pub struct MissingLetters {
    vocabulary: Vocabulary,
    settings: Settings,
}

impl SimpleKind for MissingLetters {
    const INFO: Info = Info {
        name: "missing-letters",
        noun: Noun::new("missing-letters puzzle", "missing-letters puzzles"),
        keys: KEYS,
        is_english_only: false,
    };
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let settings = Settings {
            missing: table.choice("missing", &Missing::ALL),
            has_clues: table.is_on("clues"),
            word_bank: table.flag("word_bank"),
        };
        let wording = if settings.has_clues { Wording::WordsAndClues } else { Wording::Words };
        let section =
            Self { vocabulary: Vocabulary::read_as_written(table, common, wording), settings };
        section.vocabulary.refuse_right_to_left(table);
        for list in section.vocabulary.source.distinct().filter(|list| list.topic.is_none()) {
            section.check(list, table);
        }
        section
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest.with(self.settings.missing as u64)
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        Some(&self.vocabulary)
    }

    fn usable(&self, list: &WordList<Arc<Word>>) -> Vec<bool> {
        let gaps = v1::fair_gaps(&list.words, self.vocabulary.lexicon.blocklist());
        gaps.iter().map(|positions| !positions.is_empty()).collect()
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let answer_length = Some(slot.words.iter().map(|word| word.entry.text.len() + 5).sum());
        Extent { figure: Box::new(self.settings.without_gaps(slot)), answer_length }
    }

    fn panel(&self, words: &[Arc<Word>], level: Level, style: &Style) -> Vec<Row> {
        let has_bank = self.settings.has_bank(words, level) || style.needs.has_dyslexia;
        if has_bank { word_bank(words, &style.words) } else { Vec::new() }
    }

    fn lists_words(&self, words: &[Arc<Word>], level: Level) -> bool {
        self.settings.has_bank(words, level)
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        self.settings.generate(slot, stream)
    }

    fn verify(&self, slot: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        let hidden: Vec<_> = slot.listed().iter().map(|word| word.entry.hidden()).collect();
        let list: Vec<_> = hidden.iter().map(String::as_str).collect();
        proof::verify(&puzzle.items, &list, slot.lexicon.blocklist())
    }
}

impl MissingLetters {
    /// Names the user's words that cannot get the gaps that were asked for.
    fn check(&self, list: &WordList<Arc<Word>>, table: &Table<'_>) {
        let report = |fault: Diagnostic| table.reader.report(fault.at(&self.vocabulary.location));
        let (mut left_out, mut with_other_gaps) = (Vec::new(), Vec::new());
        let gaps = v1::fair_gaps(&list.words, self.vocabulary.lexicon.blocklist());
        for (word, positions) in list.words.iter().zip(gaps) {
            let wanted = self.settings.missing.positions(word);
            if word.entry.text.contains(GAP) {
                let cause = format!("`{}` has a gap in it already", word.entry.text);
                let help = "write the whole word; `missing` says which letters are left out";
                report(Diagnostic::error("typed-gap", cause).advise(help));
            } else if positions.is_empty() {
                left_out.push(word.entry.text.clone());
            } else if !positions.iter().any(|position| wanted.contains(position)) {
                with_other_gaps.push(word.entry.text.clone());
            }
        }
        let reason = "could be read as another word on the list, or as a rude one";
        let help =
            "put words that differ in only one letter on separate lists, or use a word search";
        if left_out.len() == list.words.len() {
            let cause = format!("with any letter missing, every word here {reason}");
            report(Diagnostic::error("ambiguous-words", cause).advise(help));
        } else if !left_out.is_empty() {
            let words = some_of(&left_out, MAX_NAMED);
            let cause =
                format!("these words are left out, since any gap in them {reason}: {words}");
            report(Diagnostic::warning("ambiguous-words", cause).advise(help));
        }
        if !with_other_gaps.is_empty() {
            let words = some_of(&with_other_gaps, MAX_NAMED);
            let cause = format!(
                "these words lose another letter than `missing` asks for, since they have no such \
                 letter or the gap {reason}: {words}"
            );
            report(Diagnostic::warning("other-gap", cause).advise("write missing = \"some\""));
        }
    }
}
