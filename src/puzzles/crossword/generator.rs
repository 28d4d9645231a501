//! Makes a section's crosswords in parallel, has each proven, and explains what fails.

use std::collections::{BTreeMap, HashSet};

use super::puzzle::{Crossword, Labels};
use super::spec::{CrosswordSpec, NOUN, cannot_cross};
use super::v1::{DraftError, Params, Task};
use crate::diagnostic::Diagnostic;
use crate::parallel;
use crate::puzzles::words::Hands;
use crate::puzzles::{
    Ability, GenerateError, GeneratedPuzzle, Generator, Outcome, PlanContext, Request,
};
use crate::spec_format::SpecFormat;

const LEFT_OUT: &str = "cannot-cross";
const TOO_FEW: &str = GenerateError::TOO_FEW;

pub struct CrosswordGenerator<'a> {
    pub spec: &'a CrosswordSpec,
    pub context: &'a PlanContext,
    /// Each ability has parameters for each place.
    pub courses: &'a BTreeMap<Ability, Vec<Params>>,
    pub hands: Hands,
}

impl Generator for CrosswordGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let make = |&request: &Request| {
            let outcome = self.remake(request, &HashSet::new(), None);
            done();
            outcome
        };
        parallel::map(requests, make)
    }

    fn remake(
        &self,
        Request { id, seed, .. }: Request,
        taken: &HashSet<u64>,
        _: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let spec = self.spec;
        let ability = self.context.ability(id.set);
        let params = &self.courses[&ability][id.place];
        let list = spec.settings.source.list(ability, id.place);
        let is_fill_in = !spec.settings.has_clues(list);
        let hints = spec.settings.hints;
        let hand = &self.hands[&(ability, id.place)];

        let max_size = spec.settings.large_print.map(|_| params.largest_size(list));
        let task = Task {
            list: &list.words,
            hand: &hand.words,
            proportion: params.proportion,
            is_varied: spec.settings.is_varied,
            is_fill_in,
            may_drop_words: list.topic.is_some()
                && list.words.iter().all(|word| word.entry.picture.is_some()),
            hints,
            max_size,
        };
        let draft = if spec.settings.format == SpecFormat::FIRST {
            task.draft(seed, taken)
        } else {
            task.draft_fresh(&hand.with_spare(&list.words), seed, taken)
        };
        let draft = draft.map_err(|error| match error {
            DraftError::LeftOut(word) => {
                GenerateError { code: LEFT_OUT, subject: list.words[word].entry.text.clone() }
            }
            DraftError::TooFew => GenerateError::new(TOO_FEW),
        })?;
        let labels = Labels {
            topic: list.topic,
            speller: spec.vocabulary.speller,
            is_fill_in,
            has_bank: params.has_bank && !is_fill_in,
            level: params.grade.level,
            score: params.score(hints),
            newspaper: None,
        };
        Ok(Box::new(Crossword::new(draft, labels).map_err(GenerateError::unproven)?))
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let spec = self.spec;
        let name = self.context.name(NOUN, request.id.place);
        let list =
            spec.settings.source.list(self.context.ability(request.id.set), request.id.place);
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
        fault.at(&spec.vocabulary.location)
    }
}
