//! Makes a section's crosswords side by side, has each proven, and explains what fails.

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::NAME;
use super::made::{Crossword, Labels};
use super::orders::CrosswordPlan;
use super::spec::cannot_cross;
use super::v1::{DraftError, Task};
use crate::diagnostic::Diagnostic;
use crate::puzzles::words::sample_words;
use crate::puzzles::{
    Ability, GenerateError, GeneratedPuzzle, Generator, Level, Outcome, PuzzleId, Request,
};
use crate::random::Digest;

const LEFT_OUT: &str = "cannot-cross";
const TOO_FEW: &str = "too-few-puzzles";

pub struct CrosswordGenerator<'a> {
    pub orders: &'a CrosswordPlan,
    pub hands: BTreeMap<Ability, Vec<Vec<usize>>>,
}

impl Generator for CrosswordGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let make = |&request: &Request| {
            let outcome = self.remake(request, &HashSet::new(), None);
            done();
            outcome
        };
        requests.par_iter().map(make).collect()
    }

    fn remake(
        &self,
        Request { id, seed, .. }: Request,
        taken: &HashSet<u64>,
        _: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let recipe = &self.orders.recipe;
        let ability = self.orders.context.ability(id.set);
        let order = &self.orders.courses[&ability][id.place];
        let list = recipe.settings.source.list(ability, id.place);
        let is_fill_in = !recipe.has_clues(list);
        let hints = recipe.settings.hints;
        let hand = &self.hands[&ability][id.place];

        let task =
            Task { list: &list.words, hand, proportion: order.proportion, is_fill_in, hints };
        let draft = task.draft(seed, taken).map_err(|error| match error {
            DraftError::LeftOut(word) => {
                GenerateError { code: LEFT_OUT, subject: list.words[word].entry.text.clone() }
            }
            DraftError::TooFew => GenerateError { code: TOO_FEW, subject: String::new() },
        })?;
        let labels = Labels {
            title: list.name.clone(),
            topic: list.topic,
            speller: recipe.vocabulary.speller,
            is_fill_in,
            has_bank: order.has_bank && !is_fill_in,
            level: order.grade.level,
            score: order.score(hints),
        };
        Ok(Box::new(Crossword::new(draft, labels).map_err(GenerateError::unproven)?))
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let recipe = &self.orders.recipe;
        let name = self.orders.context.name(NAME, request.id.place);
        let list = recipe
            .settings
            .source
            .list(self.orders.context.ability(request.id.set), request.id.place);
        let word = list.words.iter().find(|word| word.entry.text == error.subject);
        let fault = match (error.code, word) {
            (LEFT_OUT, Some(word)) => cannot_cross(word),
            (TOO_FEW, _) => Diagnostic::error(
                TOO_FEW,
                format!("these words make too few different grids: none was left for {name}"),
            )
            .advise("use more words, or fewer puzzles"),
            _ => error.as_unproven(&name),
        };
        fault.at(&recipe.vocabulary.at)
    }

    fn review(&self, _: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Vec<Diagnostic> {
        Vec::new()
    }
}

/// A small one that is the same in every book of a language.
pub fn example(language: &'static str, words: usize) -> Option<Crossword> {
    let (speller, list) = sample_words(language, 2 * words);
    let task = Task {
        list: &list,
        hand: &Vec::from_iter(0..words),
        proportion: 1.0,
        is_fill_in: false,
        hints: 0,
    };
    let labels = Labels {
        title: None,
        topic: None,
        speller,
        is_fill_in: false,
        has_bank: false,
        level: Level::Easy,
        score: 0.0,
    };
    Crossword::new(task.draft(Digest(1), &HashSet::new()).ok()?, labels).ok()
}
