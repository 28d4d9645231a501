//! Makes a simple kind's puzzles side by side, sorts them, and replaces them.

use std::collections::HashSet;
use std::sync::Arc;

use super::puzzle::{NOT_FOUND, SimplePuzzle};
use super::v1::{Hands, REMAKES, Schedule};
use super::warnings::{other_levels, repeated_pictures};
use super::{Novelty, SimpleKind};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::pictures::{Draw, PictureHands};
use crate::puzzles::v1::selection::{Replacement, SortedSets};
use crate::puzzles::{
    CallList, GenerateError, GeneratedPuzzle, Generator, Outcome, PuzzleId, Request,
};
use crate::random::Digest;
use crate::style::Tile;

pub struct SimpleGenerator<'a, K> {
    pub settings: &'a Arc<K>,
    pub schedule: &'a Schedule,
    pub hands: Hands,
    pub pictures: &'a PictureHands,
    /// Whether the spec gives the levels.
    pub has_levels: bool,
    pub location: &'a Location,
}

impl<K: SimpleKind> SimpleGenerator<'_, K> {
    /// Returns the pictures of a puzzle that was rerolled so many times.
    fn draw(&self, id: PuzzleId, rerolls: usize) -> Option<&Draw> {
        self.pictures.get(&(self.schedule.context.ability(id.set), id.place))?.get(rerolls)
    }

    fn make_one(&self, id: PuzzleId, rerolls: usize, is_remade: bool, seed: Digest) -> Outcome {
        let mut slot = self.schedule.slot(id, Some(&self.hands));
        if let Some(draw) = self.draw(id, rerolls) {
            slot.pictures = &draw.subjects;
            slot.novelty = match (is_remade, draw.is_repeat) {
                (true, _) if rerolls == 0 || draw.is_repeat => Novelty::Replacement,
                (_, true) => Novelty::Repeat,
                (_, false) => Novelty::New,
            };
        }
        Ok(Box::new(SimplePuzzle::new(self.settings, &slot, seed)?))
    }
}

impl<K: SimpleKind> Generator for SimpleGenerator<'_, K> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        // Pictures for small children keep their turn, and so do those that the spec lists.
        let keeps_place =
            self.settings.pool().is_some_and(|pool| K::IS_PICTURE || pool.is_listed());
        let sets = SortedSets {
            count: self.schedule.context.numbers.len(),
            make: &|id, seed| self.make_one(id, 0, false, seed),
            group: &|id| self.schedule.group(id, keeps_place),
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
            make: &|seed| self.make_one(request.id, request.rerolls, true, seed),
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

    fn review(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)], _: &Tile) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        // The user's own list is repeated on purpose.
        if self.settings.pool().is_some_and(|pool| !pool.is_listed()) {
            warnings.extend(repeated_pictures(self.schedule, self.pictures, puzzles));
        }
        if self.has_levels {
            warnings.extend(other_levels(self.schedule, K::INFO.noun, puzzles));
        }
        warnings.into_iter().map(|warning| warning.at(self.location)).collect()
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let name = self.schedule.context.name(K::INFO.noun, request.id.place);
        let more = match (self.settings.vocabulary(), self.settings.pool()) {
            (Some(_), _) => "more words",
            (_, Some(_)) if !K::IS_PICTURE => "other pictures or a larger size",
            (_, Some(_)) => "other pictures",
            _ => "a larger size",
        };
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
