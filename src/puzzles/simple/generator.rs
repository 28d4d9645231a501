//! Makes a simple kind's puzzles side by side, sorts them, and replaces them.

use std::collections::HashSet;
use std::sync::Arc;

use super::puzzle::{NOT_FOUND, SimplePuzzle};
use super::v1::{Hands, REMAKES, Schedule};
use super::{SimpleKind, Slot};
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
    pub location: &'a Location,
}

impl<K: SimpleKind> SimpleGenerator<'_, K> {
    /// Returns the pictures of a puzzle that was rerolled so many times.
    fn draw(&self, id: PuzzleId, rerolls: usize) -> Option<&Draw> {
        self.pictures.get(&(self.schedule.context.ability(id.set), id.place))?.get(rerolls)
    }

    fn make_one(&self, id: PuzzleId, rerolls: usize, seed: Digest) -> Outcome {
        let pictures = self.draw(id, rerolls).map_or(&[][..], |draw| &draw.subjects);
        let slot = Slot { pictures, ..self.schedule.slot(id, Some(&self.hands)) };
        Ok(Box::new(SimplePuzzle::new(self.settings, &slot, seed)?))
    }
}

impl<K: SimpleKind> Generator for SimpleGenerator<'_, K> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let sets = SortedSets {
            count: self.schedule.context.numbers.len(),
            make: &|id, seed| self.make_one(id, 0, seed),
            group: &|id| self.schedule.group(id, !self.pictures.is_empty()),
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
            make: &|seed| self.make_one(request.id, request.rerolls, seed),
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
        // The user's own list is repeated on purpose, and pages of many pictures soon use any set up.
        if self.settings.pool().is_none_or(|pool| pool.is_listed()) {
            return Vec::new();
        }
        let is_repeat = |id: &PuzzleId| {
            self.draw(*id, 0).is_some_and(|draw| draw.is_repeat && draw.subjects.len() == 1)
        };
        let places: HashSet<_> =
            puzzles.iter().map(|(id, _)| *id).filter(is_repeat).map(|id| id.place).collect();
        if places.is_empty() {
            return Vec::new();
        }
        let cause = format!(
            "the pictures that suit this section run out, so {} of them come again",
            places.len()
        );
        let help = "choose a larger set or several sets, or make fewer puzzles";
        vec![Diagnostic::warning("pictures-repeated", cause).advise(help).at(self.location)]
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let name = self.schedule.context.name(K::INFO.noun, request.id.place);
        let more = match (self.settings.vocabulary(), self.settings.pool()) {
            (Some(_), _) => "more words",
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
