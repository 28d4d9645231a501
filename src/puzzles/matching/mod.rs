//! Matching: words to their meanings or pictures, and sums to their answers.

mod draw;

mod proof;
mod v1;

use std::sync::Arc;

use super::questions::pairs::{self, in_list, names};
use super::questions::{Pairs, answers_sum};
use super::simple::{Extent, Info, Portion, SimpleKind, Slot, VerifyError};
use super::words::{Gallery, Stock, Vocabulary, Word, WordList, Wording, keys};
use super::{CommonKeys, Grade, Level};
use crate::diagnostic::{Diagnostic, Noun, counted};
use crate::geometry::Size;
use crate::random::{Digest, Stream};
use crate::read::Table;
use crate::read::keys::{self as declared, Absent, Key, Type};
use draw::Puzzle;

use v1::{Limits, MAX_PAIRS, MIN_PAIRS, Settings};

const PARTNERS: [(&str, bool); 2] = [("clues", false), ("pictures", true)];
/// More pictures than this would be too small on one page.
const MAX_PICTURES: usize = 8;

const KEYS: &[Key] = &[
    keys::LIST, keys::PICTURE, pairs::KEY,
    Key::new("match_to", "Match the words to", Type::Word(|| declared::names(&PARTNERS)))
        .default(Absent::Rule("their clues; or pictures for children up to 5, if you give no words"))
        .sample("\"pictures\"")
        .about(
            "Match each word to its clue, which can be a meaning or a translation, or to a picture. \
             For a picture of your own, give the name of its file as the word's clue.",
        ),
    Key::new("words_per_puzzle", "Pairs in each puzzle", Type::Whole(MIN_PAIRS as i64, MAX_PAIRS as i64))
        .default(Absent::Rule("your whole list, or as many as suit the level"))
        .sample("8")
        .about("How many pairs each puzzle has. From a longer list, every pair is used once before any is repeated."),
    keys::WITHOUT,
];

#[derive(Debug)]
pub struct Matching {
    settings: Settings,
    gallery: Option<Gallery>,
}

impl SimpleKind for Matching {
    const INFO: Info = Info {
        name: "match",
        noun: Noun::new("matching puzzle", "matching puzzles"),
        keys: KEYS,
        is_english_only: false,
    };
    const ROOMY_CELL: f64 = 0.0;
    type Puzzle = Puzzle;

    fn has_prompt(&self) -> bool {
        self.gallery.is_some()
    }

    fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let errors = table.reader.errors();
        let questions = pairs::read(table, common);
        let is_young = keys::is_before_reading(common);
        let has_pictures = table
            .keyword("match_to", &PARTNERS)
            .unwrap_or(table.has("picture") || (is_young && !table.has("words")));
        keys::refuse_unused_picture(table, has_pictures && questions.is_none());
        if let Some(field) = table.get("match_to").filter(|_| questions.is_some()) {
            field.fail("conflict", "questions are matched to their answers", "remove `match_to`");
        }
        let (pairs, gallery) = match questions {
            Some(pairs) => (pairs, None),
            None if has_pictures => {
                let vocabulary = Vocabulary::read_as_written(table, common, Wording::Pictures);
                vocabulary.refuse_lacking_pictures(|entry| entry.picture.is_none(), table);
                let gallery = vocabulary.gallery(|entry| entry.clue.as_deref().unwrap_or(""));
                (Pairs::Listed(vocabulary), Some(gallery))
            }
            None => (
                Pairs::Listed(Vocabulary::read_as_written(table, common, Wording::WordsAndClues)),
                None,
            ),
        };
        let sums_per_puzzle = table.whole("words_per_puzzle").map(|count| count as usize);
        let section = Self {
            settings: Settings {
                limits: common.large_print.map(Limits::new),
                pairs,
                sums_per_puzzle,
                has_pictures: gallery.is_some(),
            },
            gallery,
        };
        if table.reader.errors() == errors {
            section.check(table);
        }
        section
    }

    fn salt(&self, digest: Digest) -> Digest {
        self.settings.pairs.salt(digest).with(self.settings.sums_per_puzzle.unwrap_or(0) as u64)
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        self.settings.pairs.vocabulary()
    }

    fn usable(&self, list: &WordList<Arc<Word>>) -> Vec<bool> {
        if list.topic.is_none() || self.gallery.is_some() {
            return vec![true; list.words.len()];
        }
        let are_distinct = pairs::have_own_clues(&list.words);
        let fits =
            |word: &Word| self.settings.limits.is_none_or(|limits| limits.hold(&word.meaning()));
        let both = list
            .words
            .iter()
            .zip(&are_distinct)
            .map(|(word, &is_distinct)| is_distinct && fits(word));
        let are_both: Vec<_> = both.collect();
        if are_both.iter().filter(|&&is_both| is_both).count() >= MIN_PAIRS {
            are_both
        } else {
            are_distinct
        }
    }

    fn portion(&self, usual: Portion, _: Grade, _: Size) -> Portion {
        let [mut words, mut max_length] = [usual.words, usual.max_length];
        if self.gallery.is_some() {
            words = words.min(MAX_PICTURES);
        }
        if let Some(limits) = self.settings.limits {
            (words, max_length) = (words.min(limits.pairs), max_length.min(limits.letters));
        }
        let words = words.max(MIN_PAIRS);
        let min_words = if self.settings.limits.is_some() { MIN_PAIRS } else { words };
        Portion { words, min_words, max_length }
    }

    fn less(&self) -> Option<&'static str> {
        Some("use fewer pairs, with `words_per_puzzle`")
    }

    fn lists_words(&self, _: &[Arc<Word>], _: Level) -> bool {
        true
    }

    fn size(&self, slot: &Slot<'_>) -> Extent {
        let columns = self.settings.outline(slot);
        let answer_length = Some(6 * columns.left.len());
        Extent {
            figure: Box::new(Puzzle { columns, gallery: self.gallery.clone() }),
            answer_length,
        }
    }

    fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Puzzle> {
        Some(Puzzle {
            columns: self.settings.generate(slot, stream)?,
            gallery: self.gallery.clone(),
        })
    }

    fn verify(&self, slot: &Slot<'_>, puzzle: &Puzzle) -> Result<(), VerifyError> {
        if self.vocabulary().is_none() {
            return proof::verify(&puzzle.columns, answers_sum);
        }
        let listed: Vec<_> = slot.words.iter().map(|word| self.settings.sides(word)).collect();
        proof::verify(&puzzle.columns, |left, right| {
            listed.iter().any(|pair| *pair == [left, right])
        })
    }
}

impl Matching {
    fn check(&self, table: &Table<'_>) {
        let vocabulary = match &self.settings.pairs {
            Pairs::Listed(vocabulary) => vocabulary,
            Pairs::Sums { samples, .. } => {
                let wanted = self.settings.sums_per_puzzle.unwrap_or(MIN_PAIRS);
                return pairs::check_answers(samples, wanted, "a puzzle", table);
            }
        };
        if vocabulary.stock == Stock::Words {
            pairs::check_clues(vocabulary, table, "use another kind of puzzle");
        }
        for list in vocabulary.source.distinct() {
            let count = counted(list.words.len(), vocabulary.stock.noun());
            let fault = if list.words.len() < MIN_PAIRS {
                let cause = format!(
                    "{}matching needs at least {MIN_PAIRS} pairs, and this list has {count}: {}",
                    in_list(list),
                    names(&list.words)
                );
                Diagnostic::error("too-few-words", cause).advise("add more")
            } else if list.words.len() > MAX_PAIRS
                && list.topic.is_none()
                && vocabulary.per_puzzle.is_none()
            {
                let cause = format!(
                    "{}there are {count}, and a puzzle can have at most {MAX_PAIRS} pairs",
                    in_list(list)
                );
                Diagnostic::error("limit", cause)
                    .advise("add words_per_puzzle = 10, to share them out")
            } else {
                continue;
            };
            table.reader.report(fault.at(&vocabulary.location));
        }
    }
}
