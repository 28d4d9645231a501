//! Makes a simple kind's puzzles side by side, sorts them, and replaces them.

use std::collections::HashSet;
use std::sync::Arc;

use super::SimpleKind;
use super::puzzle::{NOT_FOUND, SimplePuzzle};
use super::v1::{Hands, REMAKES, Schedule};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::v1::selection::{Replacement, SortedSets};
use crate::puzzles::{
    CallList, GenerateError, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request,
};
use crate::random::Digest;

pub struct SimpleGenerator<'a, K> {
    pub settings: &'a Arc<K>,
    pub schedule: &'a Schedule,
    pub hands: Hands,
    pub location: &'a Location,
}

impl<K: SimpleKind> SimpleGenerator<'_, K> {
    fn make_one(&self, id: PuzzleId, seed: Digest) -> Outcome {
        let slot = self.schedule.slot(id, Some(&self.hands));
        Ok(Box::new(SimplePuzzle::new(self.settings, &slot, seed)?))
    }
}

impl<K: SimpleKind> Generator for SimpleGenerator<'_, K> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let sets = SortedSets {
            count: self.schedule.context.numbers.len(),
            make: &|id, seed| self.make_one(id, seed),
            group: &|id| self.schedule.group(id),
            score: |outcome| outcome.as_ref().map_or(0.0, |puzzle| puzzle.difficulty()),
        };
        sets.make(requests, done)
    }

    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let replacement = Replacement {
            attempts: REMAKES,
            make: &|seed| self.make_one(request.id, seed),
            is_taken: &|puzzle| taken.contains(&puzzle.fingerprint()),
            score: |puzzle| puzzle.difficulty(),
        };
        let wanted = like.map(GeneratedPuzzle::difficulty);
        replacement.find(request.seed, wanted)?.ok_or(GenerateError::new(GenerateError::TOO_FEW))
    }

    fn call(&self, cards: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Result<CallList, GenerateError> {
        let slot = self.schedule.slot(cards[0].0, Some(&self.hands));
        let own = cards.iter().filter_map(|(_, card)| card.downcast::<SimplePuzzle<K>>());
        let puzzles: Vec<_> = own.map(|card| &card.puzzle).collect();
        self.settings.call(&slot, &puzzles).map_err(|error| GenerateError::unproven(error.0))
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let name = self.schedule.context.name(K::INFO.noun, request.id.place);
        let more =
            if self.settings.vocabulary().is_some() { "more words" } else { "a larger size" };
        let fault = match error.code {
            GenerateError::TOO_FEW => {
                let cause =
                    format!("there are too few different puzzles: none was left for {name}");
                Diagnostic::error(error.code, cause).advise(format!("use fewer puzzles, or {more}"))
            }
            NOT_FOUND => Diagnostic::error(error.code, format!("{name} could not be made"))
                .advise(format!("use another level, or {more}")),
            _ => error.as_unproven(&name),
        };
        fault.at(self.location)
    }
}
