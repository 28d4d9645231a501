//! The keys of a section of crosswords.

use std::sync::Arc;

use super::NAME;
use super::orders::CrosswordPlan;
use super::v1::{Settings, loners};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::words::keys::{self, MAX_WORDS, Vocabulary};
use crate::puzzles::words::{Word, WordList, Wording};
use crate::puzzles::{Ability, CommonKeys, Level, PlanContext, SectionPlan, SectionSpec};
use crate::random::Digest;
use crate::read::Table;
use crate::read::keys::{Absent, Key, Type};
use crate::style::{Pair, Strips};

pub const KEYS: &[Key] = &[
    keys::LIST,
    keys::PER_PUZZLE,
    Key::flag("clues", "Clues", true).about("False makes a fill-in, as a list without clues does."),
    Key::new("word_bank", "List the answers", Type::Flag)
        .default(Absent::Rule("true for beginners"))
        .sample("true")
        .about("Lists the answers after the clues, in alphabetical order."),
    Key::new("hints", "Letters given", Type::Whole(0, 200))
        .default(Absent::Whole(0))
        .sample("3")
        .about("How many letters are written in. A fill-in gets more if it needs them."),
    keys::LETTERS,
    keys::ACCENTS,
];

#[derive(Debug)]
pub struct CrosswordSpec {
    pub settings: Settings,
    pub vocabulary: Vocabulary,
    wants_clues: bool,
    digest: Digest,
}

impl CrosswordSpec {
    pub fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let wants_clues = table.is_on("clues");
        let wording = if wants_clues { Wording::WordsAndClues } else { Wording::Words };
        let vocabulary = Vocabulary::read(table, common, wording);
        let settings = Settings {
            count: vocabulary.count,
            difficulty: common.difficulty,
            levels: common.levels_or(Level::Medium),
            source: vocabulary.source.clone(),
            per_puzzle: vocabulary.per_puzzle,
            hints: table.whole("hints").unwrap_or(0) as usize,
            word_bank: table.flag("word_bank"),
        };
        let digest = vocabulary.salt(common.digest(NAME, settings.count));
        let recipe = Self { settings, vocabulary, wants_clues, digest };
        if let (Some(1), Some(field)) = (recipe.settings.per_puzzle, table.get("words_per_puzzle"))
        {
            field.fail("bad-value", "a crossword needs at least two words", "write 2 or more");
        }
        for list in recipe.settings.source.distinct().filter(|list| list.topic.is_none()) {
            for fault in recipe.faults(list) {
                table.reader.report(fault);
            }
        }
        recipe
    }

    pub fn has_clues(&self, list: &WordList<Arc<Word>>) -> bool {
        self.wants_clues && list.words.iter().any(|word| word.entry.clue.is_some())
    }

    fn faults(&self, list: &WordList<Arc<Word>>) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        let has_clues = self.has_clues(list);
        for word in list.words.iter().filter(|word| has_clues && word.entry.clue.is_none()) {
            let fault = Diagnostic::error(
                "no-clue",
                format!("\"{}\" has no clue, but others have", word.entry.text),
            );
            faults.push(
                fault.advise("give it one, or set clues = false for a fill-in").at(&word.entry.at),
            );
        }
        if list.words.len() < 2 {
            let fault = Diagnostic::error("bad-word", "a crossword needs at least two words");
            faults.push(fault.advise("add more").at(&self.vocabulary.at));
        }
        // A longer list is dealt out, and checked as it is used.
        if list.words.len() <= 5 * MAX_WORDS {
            faults.extend(
                loners(&list.words)
                    .into_iter()
                    .filter(|word| word.cells.len() > 1)
                    .map(|word| cannot_cross(word)),
            );
        }
        faults
    }
}

pub fn cannot_cross(word: &Word) -> Diagnostic {
    Diagnostic::error(
        "cannot-cross",
        format!("\"{}\" cannot cross the other words", word.entry.text),
    )
    .advise("remove it, or add a word that shares letters with it and with another")
    .at(&word.entry.at)
}

impl SectionSpec for CrosswordSpec {
    fn count(&self) -> usize {
        self.settings.count
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn size_location(&self) -> &Location {
        &self.vocabulary.at
    }

    fn strips(&self, _: &[Pair]) -> Strips {
        let has_fill_in =
            !self.settings.source.lists(Ability::Normal).iter().all(|list| self.has_clues(list));
        Strips { heading: self.vocabulary.has_titles(), prompt: has_fill_in, ..Strips::default() }
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        Ok(Box::new(CrosswordPlan::new(self, context)))
    }
}
