//! Makes a simple kind's puzzles side by side, sorts them, and replaces them.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::puzzle::{NOT_FOUND, SimplePuzzle};
use super::v1::{Hands, REMAKES, Schedule};
use super::{Novelty, SimpleKind};
use crate::diagnostic::{Diagnostic, Location, numbered};
use crate::puzzles::pictures::{Draw, PictureHands};
use crate::puzzles::v1::selection::{Replacement, SortedSets};
use crate::puzzles::{
    Ability, CallList, GenerateError, GeneratedPuzzle, Generator, Level, Outcome, PuzzleId, Request,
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

    /// Warns if a set's pictures run out. The user's own list is repeated on purpose, and pages of many
    /// pictures soon use any set up.
    fn repeated_pictures(
        &self,
        puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)],
    ) -> Option<Diagnostic> {
        self.settings.pool().filter(|pool| !pool.is_listed())?;
        let is_repeat = |id: &PuzzleId| {
            self.draw(*id, 0).is_some_and(|draw| draw.is_repeat && draw.subjects.len() == 1)
        };
        let places: HashSet<_> =
            puzzles.iter().map(|(id, _)| *id).filter(is_repeat).map(|id| id.place).collect();
        let cause = format!(
            "the pictures that suit this section run out, so {} of them come again",
            places.len()
        );
        let help = "choose a larger set or several sets, or make fewer puzzles";
        (!places.is_empty()).then(|| Diagnostic::warning("pictures-repeated", cause).advise(help))
    }

    /// Warns if a picture cannot have the level that the spec asks for.
    fn other_levels(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Option<Diagnostic> {
        let context = &self.schedule.context;
        let differs = |(id, puzzle): &&(PuzzleId, &dyn GeneratedPuzzle)| {
            self.has_levels
                && context.ability(id.set) == Ability::Normal
                && puzzle.level() != Some(self.schedule.slot(*id, None).grade.level)
        };
        let others = || puzzles.iter().filter(differs);
        let numbers: BTreeSet<_> =
            others().filter_map(|(id, _)| context.numbers[id.place]).collect();
        let levels: BTreeSet<_> = others().filter_map(|(_, puzzle)| puzzle.level()).collect();
        let cause = format!(
            "the level of {} is {}, the nearest to yours that the pictures and the page allow",
            numbered(K::INFO.noun, numbers.iter().copied()),
            Vec::from_iter(levels.into_iter().map(Level::name)).join(" or ")
        );
        let help = "remove `level` to let each picture have its own, or use other pictures or a larger page";
        (!numbers.is_empty()).then(|| Diagnostic::warning("other-level", cause).advise(help))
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
        let warnings = [self.repeated_pictures(puzzles), self.other_levels(puzzles)];
        warnings.into_iter().flatten().map(|warning| warning.at(self.location)).collect()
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
