//! Scrambles: words whose letters are out of order.

mod draw;
mod proof;
mod v1;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::drawing::{Row, word_bank};
use super::questions::pairs::{in_list, names};
use super::simple::{Extent, Info, Portion, SimpleKind, Slot, VerifyError};
use super::words::{Speller, Vocabulary, Word, WordList, Wording, is_right_to_left, keys};
use super::{Ability, CommonKeys, Grade, Level, list_keys};
use crate::diagnostic::{Diagnostic, Noun};
use crate::geometry::Size;
use crate::random::{Digest, Stream};
use crate::read::keys::{Absent, Key, Type};
use crate::read::{Field, Table, blanks, name_blanks};
use crate::style::Style;
use v1::{Puzzle, Settings, is_letter};

const KEYS: &[Key] = &[
    keys::LIST,
    keys::PER_PUZZLE,
    keys::WITHOUT,
    Key::new("message", "Hidden message", Type::Many(&Type::Printed(60)))
        .sample("\"Well done\"")
        .about(
            "Numbered letters of the words spell this message. Any letter that the words lack is \
         filled in. Give several messages to use them in turn.",
        ),
    Key::new("clues", "Print the clues", Type::Flag)
        .default(Absent::Rule(
            "on up to the medium level, and above it only where a word needs one",
        ))
        .sample("true")
        .about("Prints each word's clue beside it, if it has one."),
    Key::new("word_bank", "Show a word bank", Type::Flag)
        .default(Absent::Rule(
            "on at the beginner and easy levels, or if a first letter cannot settle a word",
        ))
        .sample("false")
        .about("Lists the complete words on the page, in alphabetical order."),
    keys::LETTERS,
    list_keys::COLUMNS,
    list_keys::LETTERS,
    list_keys::FACING,
];
/// A topic gives words that fit cells of this many points, or of this many ems of large print.
const MIN_CELL: f64 = 16.0;
const CELL_PER_EM: f64 = 1.45;
/// A row has each letter twice, and its number and its clue beside them.
const CELLS_PER_LETTER: f64 = 1.7;
const CELLS_BESIDE_WORD: f64 = 2.2;
const CELLS_FOR_CLUE: f64 = 6.0;
/// However narrow the room, a topic gives this many words.
const MIN_WORDS: usize = 3;
/// Where words of this many letters fit, it gives at least six, even if some are long for the level.
const ROOMY_LETTERS: usize = 7;
const ROOMY_MIN_WORDS: usize = 6;

#[derive(Debug)]
pub struct Scrambles {
    promised_type: Option<f64>,
    vocabulary: Vocabulary,
    settings: Settings,
}

impl SimpleKind for Scrambles {
    const INFO: Info = Info {
        name: "scramble",
        noun: Noun::new("scramble", "scrambles"),
        keys: KEYS,
        is_english_only: false,
    };
    type Puzzle = Puzzle;

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let clues = table.flag("clues");
        let wording = if clues == Some(false) { Wording::Words } else { Wording::WordsAndClues };
        let vocabulary = Vocabulary::read_as_written(table, common, wording);
        vocabulary.refuse_right_to_left(table);
        let messages =
            table.get("message").and_then(|list| list.each(|item| read_message(item, common)));
        // A topic's clues seldom fit beside their words in large print.
        let is_built_in = vocabulary.source.all().all(|list| list.topic.is_some());
        let lacks_room = common.large_print.is_some() && is_built_in;
        let clues = if lacks_room { clues.or(Some(false)) } else { clues };
        let settings = Settings {
            lexicon: vocabulary.lexicon,
            speller: Speller {
                is_lower: keys::has_small_letters(table, common),
                ..vocabulary.speller
            },
            clues,
            word_bank: table.flag("word_bank"),
            messages: messages.unwrap_or_default(),
        };
        let mut section = Self {
            promised_type: common.large_print.map(|print| print.type_size),
            vocabulary,
            settings,
        };
        for list in section.own_lists() {
            section.check(list, table);
        }
        section.check_messages(table);
        if !common.is_worksheet {
            section.warn_of_one_message(table);
        }
        // If only some puzzles needed a bank, the pages could not be planned without the seed.
        let needs_bank = |list: &WordList<Arc<Word>>| {
            list.words.iter().any(|word| section.settings.needs_bank(word))
        };
        if section.vocabulary.per_puzzle.is_some() && section.own_lists().any(needs_bank) {
            section.settings.word_bank.get_or_insert(true);
        }
        section
    }

    fn salt(&self, digest: Digest) -> Digest {
        digest
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        Some(&self.vocabulary)
    }

    fn usable(&self, list: &WordList<Arc<Word>>) -> Vec<bool> {
        let is_own = list.topic.is_none();
        let settings = &self.settings;
        // A topic has words to spare, so it gives none that needs special help.
        let is_usable = |word: &Arc<Word>| {
            settings.fixed_order(word).is_some()
                && (is_own || !(settings.has_rude_rival(word) || settings.needs_bank(word)))
        };
        list.words.iter().map(is_usable).collect()
    }

    fn portion(&self, usual: Portion, _: Grade, room: Size) -> Portion {
        let has_clues = self.settings.clues != Some(false);
        let fitting = fitting_letters(room, self.promised_type, has_clues);
        // Large print leaves each word room for a clue, and a row without one is lower.
        let words = if self.promised_type.is_some() && !has_clues {
            3 * usual.words / 2
        } else {
            usual.words
        };
        let is_roomy = self.promised_type.is_none() && fitting >= ROOMY_LETTERS;
        Portion {
            min_words: usual.words.min(if is_roomy { ROOMY_MIN_WORDS } else { MIN_WORDS }),
            max_length: usual.max_length.min(fitting),
            words,
        }
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let outline = self.settings.outline(slot);
        let words: usize = slot.words.iter().map(|word| word.entry.text.len() + 5).sum();
        let answer_length = Some(words + outline.message.as_ref().map_or(0, String::len));
        Extent { figure: Box::new(outline), answer_length }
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
        let list: Vec<_> = slot.listed().iter().map(|word| word.entry.hidden()).collect();
        proof::verify(puzzle, &list, slot.lexicon)
    }
}

/// Returns how many letters a topic's word may have.
fn fitting_letters(room: Size, promised_type: Option<f64>, has_clues: bool) -> usize {
    let cell = promised_type.map_or(MIN_CELL, |size| size * CELL_PER_EM);
    let beside = CELLS_BESIDE_WORD + if has_clues { CELLS_FOR_CLUE } else { 0.0 };
    ((room.width / cell - beside) / CELLS_PER_LETTER) as usize
}

fn read_message(field: Field<'_>, common: &CommonKeys) -> Option<String> {
    let text =
        field.printed().filter(|text| field.allows_blanks(text, name_blanks(common.has_roster)))?;
    if !text.contains(char::is_alphanumeric) {
        return field.refuse("bad-value", "this message has no letters");
    }
    if is_right_to_left(&text) {
        field.fail("script", "this message is read from right to left", "remove `message`");
        return None;
    }
    Some(Vec::from_iter(text.split_whitespace()).join(" "))
}

impl Scrambles {
    fn own_lists(&self) -> impl Iterator<Item = &WordList<Arc<Word>>> {
        self.vocabulary.source.distinct().filter(|list| list.topic.is_none())
    }

    /// Names the user's words that cannot be scrambled.
    fn check(&self, list: &WordList<Arc<Word>>, table: &Table<'_>) {
        let mut stuck = list.words.clone();
        stuck.retain(|word| self.settings.fixed_order(word).is_none());
        let Some(first) = stuck.first() else { return };
        let reason = if stuck.iter().all(|word| v1::has_one_order(word)) {
            "their letters have no other order while spaces and signs stay in place"
        } else {
            "their letters have no other order, or only rude ones"
        };
        let fault = if stuck.len() == list.words.len() {
            let cause = format!(
                "{}no word can be scrambled, since {reason}: {}",
                in_list(list),
                names(&stuck)
            );
            Diagnostic::error("ambiguous-words", cause)
        } else {
            let cause = format!(
                "{}these words are left out of the scrambles, since {reason}: {}",
                in_list(list),
                names(&stuck)
            );
            Diagnostic::warning("ambiguous-words", cause)
        };
        table.reader.report(
            fault
                .advise("put these in another kind of puzzle, or use longer words in their place")
                .at(&first.entry.location),
        );
    }

    fn warn_of_one_message(&self, table: &Table<'_>) {
        let count = self.vocabulary.count;
        if let Some(field) = table.get("message")
            && self.settings.messages.len() == 1
            && count > 1
        {
            let cause = format!("all {count} scrambles hide the same message");
            let help = "give several, as in message = [\"Well done\", \"Good work\"]";
            field.warn("lists-repeated", cause, help);
        }
    }

    /// Warns if a list of the user's lacks letters of its message.
    fn check_messages(&self, table: &Table<'_>) {
        let Some(field) = table.get("message").filter(|_| !self.settings.messages.is_empty())
        else {
            return;
        };
        let Vocabulary { count, speller, .. } = self.vocabulary;
        let turns =
            self.vocabulary.source.lists(Ability::Normal).len() * self.settings.messages.len();
        for place in 0..count.min(turns) {
            let list = self.vocabulary.list(Ability::Normal, place);
            let message = &self.settings.messages[place % self.settings.messages.len()];
            if list.topic.is_some() || blanks(message).next().is_some() {
                continue;
            }
            let is_lacking = |letter: &String| {
                is_letter(letter) && !list.words.iter().any(|word| word.cells.contains(letter))
            };
            let lacking =
                BTreeSet::from_iter(speller.cells(message).into_iter().filter(is_lacking));
            if !lacking.is_empty() {
                let letters = Vec::from_iter(lacking).join(", ").to_uppercase();
                let cause = format!(
                    "{}no word has these letters of the message, so they are filled in: {letters}",
                    in_list(list)
                );
                return field.warn(
                    "message-letters",
                    cause,
                    "add words with those letters, or change the message",
                );
            }
        }
    }
}
