//! Makes a section's word searches side by side, has each proven, and explains what fails.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::NOUN;
use super::made::{Labels, WordSearch};
use super::orders::SearchPlan;
use super::v1::{
    Direction, DraftError, Frame, Hand, MAX_SIDE, Params, Schedule, Settings, Size, Task,
};
use crate::diagnostic::{Diagnostic, numbered};
use crate::puzzles::words::sample_words;
use crate::puzzles::{
    Ability, Difficulty, GenerateError, GeneratedPuzzle, Generator, Grade, Level, Outcome,
    PuzzleId, Request,
};
use crate::random::Digest;

const TOO_SMALL: &str = "words-do-not-fit";
const TOO_LARGE: &str = "message-too-short";
const TOO_FEW: &str = "too-few-puzzles";
/// How many grids are tried for one that the book does not have yet.
const REMAKES: u64 = 20;
/// A size is advised once it holds this many of the section's longest lists.
const TRIED_HANDS: usize = 8;

pub struct SearchGenerator<'a> {
    pub orders: &'a SearchPlan,
    pub hands: BTreeMap<Ability, Vec<Hand>>,
    pub seed: Digest,
}

fn task<'a>(
    settings: &'a Settings,
    order: &'a Params,
    place: usize,
    hand: &'a Hand,
    language: &'static str,
) -> Task<'a> {
    let is_filling = settings.fills_from(settings.source.list(order.ability, place));
    let is_sized = settings.size.is_some();
    Task { order, hand, message: &settings.message, language, is_sized, is_filling }.trimmed()
}

impl SearchGenerator<'_> {
    fn make_one(&self, id: PuzzleId, seed: Digest) -> Outcome {
        let recipe = &self.orders.recipe;
        let speller = recipe.vocabulary.speller;
        let order = self.orders.schedule.order(id);
        let hand = &self.hands[&order.ability][id.place];
        let task = task(&recipe.settings, order, id.place, hand, speller.language);
        let draft = task.draft(seed).map_err(|error| {
            let code = if error == DraftError::TooSmall { TOO_SMALL } else { TOO_LARGE };
            GenerateError { code, subject: String::new() }
        })?;
        let list = recipe.settings.source.list(order.ability, id.place);
        let labels = Labels {
            title: list.name.clone(),
            topic: list.topic,
            message: recipe.message.clone(),
            speller,
        };
        Ok(Box::new(WordSearch::new(&task, draft, labels).map_err(GenerateError::unproven)?))
    }

    /// Whether the section builds at this size.
    fn builds(&self, size: Size) -> bool {
        let recipe = &self.orders.recipe;
        let settings = Settings { size: Some(size), ..recipe.settings.clone() };
        let Ok(schedule) = Schedule::new(&settings, &self.orders.context) else { return false };
        let hands = schedule.deal(&settings, self.seed);
        let orders = PuzzleId::all(self.orders.context.pupils.len(), settings.count)
            .map(|id| (schedule.order(id), id.place));
        let mut tasks: Vec<_> =
            orders.map(|(order, place)| (order, place, &hands[&order.ability][place])).collect();
        let letters = |hand: &Hand| hand.iter().map(|word| word.cells.len()).sum::<usize>();
        let is_short = |(order, _, hand): &(&Params, usize, &Hand)| {
            hand.iter().all(|word| word.cells.len() <= order.frame.width.max(order.frame.height))
        };
        tasks.sort_by_key(|(_, _, hand)| std::cmp::Reverse(letters(hand)));
        // A message must suit the shortest list as well.
        let tried = tasks.iter().take(TRIED_HANDS).chain(tasks.last());
        let language = recipe.vocabulary.speller.language;
        tasks.iter().all(is_short)
            && tried.into_iter().all(|&(order, place, hand)| {
                task(&settings, order, place, hand, language).draft(Digest(0)).is_ok()
            })
    }

    fn size_that_builds(&self, frame: &Frame, grows: bool) -> Option<String> {
        let mut sizes = Vec::new();
        for width in 3..=MAX_SIDE {
            let heights =
                if frame.shape.is_some() { vec![None] } else { vec![Some(width - 1), Some(width)] };
            let is_wanted = |height: &Option<usize>| {
                let is_square = height.is_none_or(|height| height == width);
                let area = width * height.unwrap_or(width * frame.height / frame.width);
                (is_square || !self.orders.recipe.settings.message.is_empty())
                    && (grows || area < frame.width * frame.height)
            };
            sizes
                .extend(heights.into_iter().filter(is_wanted).map(|height| Size { width, height }));
        }
        let Size { width, height } =
            sizes.into_iter().find(|&size| size.height != Some(2) && self.builds(size))?;
        Some(height.map_or(width.to_string(), |height| format!("{width}x{height}")))
    }
}

impl Generator for SearchGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let make = |request: &Request| {
            let outcome = self.make_one(request.id, request.seed);
            done();
            outcome
        };
        requests.par_iter().map(make).collect()
    }

    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        _: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        for attempt in 0..REMAKES {
            let made = self.make_one(request.id, request.seed.with(attempt))?;
            if !taken.contains(&made.fingerprint()) {
                return Ok(made);
            }
        }
        Err(GenerateError { code: TOO_FEW, subject: String::new() })
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let recipe = &self.orders.recipe;
        let name = self.orders.context.name(NOUN, request.id.place);
        let frame = &self.orders.schedule.order(request.id).frame;
        let has_message = recipe.message.is_some();
        let size_or = |grows: bool, otherwise: &str| {
            let found = recipe.settings.size.and_then(|_| self.size_that_builds(frame, grows));
            found.map_or(otherwise.to_owned(), |size| {
                format!("write size = \"{size}\"; or {otherwise}")
            })
        };
        let (cause, help) = match error.code {
            TOO_SMALL if recipe.settings.size.is_none() => (
                format!("the words of {name} fit no grid of up to {MAX_SIDE} cells across"),
                if has_message {
                    "use another message, or more words"
                } else {
                    "use fewer or shorter words, or a fatter shape"
                }
                .to_owned(),
            ),
            TOO_SMALL if has_message => (
                format!(
                    "the words and the message of {name} do not pack into size {}",
                    frame.size()
                ),
                size_or(true, "remove `size`"),
            ),
            TOO_SMALL => (
                format!(
                    "the words of {name} do not all fit in size {}, and none is ever dropped",
                    frame.size()
                ),
                size_or(true, "remove `size`"),
            ),
            TOO_LARGE => (
                format!(
                    "the words and the message of {name} are too few to fill size {}",
                    frame.size()
                ),
                size_or(false, "remove `size`"),
            ),
            TOO_FEW => (
                format!("these words make too few different grids: none was left for {name}"),
                "use fewer puzzles, more words or a larger size".to_owned(),
            ),
            _ => return error.as_unproven(&name).at(&recipe.size_location),
        };
        Diagnostic::error(error.code, cause).advise(help).at(&recipe.size_location)
    }

    fn review(&self, made: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Vec<Diagnostic> {
        let settings = &self.orders.recipe.settings;
        let falls = |pair: &&[(PuzzleId, &dyn GeneratedPuzzle)]| {
            pair[0].0.set == pair[1].0.set && pair[1].1.difficulty() < 0.97 * pair[0].1.difficulty()
        };
        let numbers: Vec<_> = made
            .windows(2)
            .filter(falls)
            .filter_map(|pair| self.orders.context.numbers[pair[1].0.place])
            .collect();
        if numbers.is_empty()
            || settings.difficulty != Difficulty::Rising
            || !settings.message.is_empty()
        {
            return Vec::new();
        }
        let cause = format!("{} could not be made as hard as planned", numbered(NOUN, numbers));
        let warning = Diagnostic::warning("difficulty-missed", cause)
            .advise("leave more room, or set difficulty = \"any\"");
        vec![warning.at(&self.orders.recipe.size_location)]
    }
}

/// A small one that is the same in every book of a language.
pub fn example(
    language: &'static str,
    side: usize,
    words: usize,
    directions: usize,
) -> Option<WordSearch> {
    let (speller, hand) = sample_words(language, words);
    let order = Params {
        ability: Ability::Normal,
        grade: Grade { level: Level::Easy, progress: 0.0 },
        frame: Arc::new(Frame::new(side, None, None)),
        directions: Direction::all()[..directions].into(),
        words,
        longest: side,
        area: side * side,
        false_starts: None,
        false_start_step: 1.0,
    };
    let task = Task {
        order: &order,
        hand: &hand,
        message: &[],
        language,
        is_sized: false,
        is_filling: false,
    };
    let labels = Labels { title: None, topic: None, message: None, speller };
    WordSearch::new(&task, task.draft(Digest(3)).ok()?, labels).ok()
}
