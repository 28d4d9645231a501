//! Makes a section's word searches in parallel, has each proven, and explains what fails.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::puzzle::{Labels, WordSearch, spelled_by_chance};
use super::spec::{MIN_SIDE, NOUN, SearchSpec};
use super::v1::{
    Dealt, DraftError, Frame, MAX_SIDE, REMAKES, Schedule, Settings, Size, Task, word_orders,
};
use crate::diagnostic::{Diagnostic, numbered};
use crate::parallel;
use crate::puzzles::v1::selection::Replacement;
use crate::puzzles::words::{Hands, deal};
use crate::puzzles::{
    Difficulty, GenerateError, GeneratedPuzzle, Generator, Outcome, PlanContext, PuzzleId, Request,
};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::style::Tile;

const TOO_SMALL: &str = "words-do-not-fit";
const TOO_LARGE: &str = "message-too-short";
/// A size is advised once it holds this many of the section's longest lists.
const TRIED_HANDS: usize = 8;
/// How many more grids are tried for one that spells no banned word.
const BAN_ATTEMPTS: u64 = 60;
/// A score that falls below this share of the one before it earns a warning.
const MIN_RISE: f64 = 0.97;
/// Words stand out among stars, so a grid with more than this share of them earns a warning.
const MAX_STAR_SHARE: f64 = 0.4;

pub struct SearchGenerator<'a> {
    spec: &'a SearchSpec,
    schedule: &'a Schedule,
    context: &'a PlanContext,
    dealt: Dealt<'a>,
    seed: Digest,
}

impl<'a> SearchGenerator<'a> {
    pub fn new(
        spec: &'a SearchSpec,
        schedule: &'a Schedule,
        context: &'a PlanContext,
        seed: Digest,
        hands: &'a Hands,
    ) -> Self {
        let dealt = Dealt::new(&spec.settings, schedule, seed, hands);
        Self { spec, schedule, context, dealt, seed }
    }

    /// Makes a puzzle whose filler spells nothing that `without` bans, if one can be found.
    fn make_one(&self, id: PuzzleId, seed: Digest) -> Outcome {
        let mut search = self.make_any(id, seed)?;
        for attempt in 0..BAN_ATTEMPTS {
            if self.banned_word_in(&search).is_none() {
                break;
            }
            search = self.make_any(id, seed.with_text("without").with(attempt)).unwrap_or(search);
        }
        Ok(Box::new(search))
    }

    fn banned_word_in(&self, search: &WordSearch) -> Option<String> {
        spelled_by_chance(&search.draft, self.spec.vocabulary.banned.as_ref()?)
    }

    fn make_any(&self, id: PuzzleId, seed: Digest) -> Result<WordSearch, GenerateError> {
        let task = self.dealt.task(id);
        let (hand, draft) = self.dealt.draft(id, task, seed).map_err(|error| match error {
            DraftError::TooSmall => GenerateError::new(TOO_SMALL),
            DraftError::TooLarge => GenerateError::new(TOO_LARGE),
        })?;
        let list = self.spec.settings.source.list(task.params.ability, id.place);
        let labels = Labels {
            listing: self.spec.listing,
            topic: list.topic,
            message: self.spec.message.clone(),
            speller: self.spec.vocabulary.speller,
        };
        let task = Task { hand: &hand, ..task };
        WordSearch::new(&task, draft, labels).map_err(GenerateError::unproven)
    }

    /// Returns whether the section builds at this size.
    fn builds(&self, size: Size) -> bool {
        let settings = Settings { size: Some(size), ..self.spec.settings.clone() };
        let Ok(schedule) = Schedule::new(&settings, self.context) else { return false };
        let hands = deal(&[(self.seed, word_orders(&settings, &schedule))], &HashSet::new());
        let dealt = Dealt::new(&settings, &schedule, self.seed, &hands[0]);
        let lengths = |id| dealt.hand(id).iter().map(|word| word.cells.len());
        let has_lines_for_words = |&id: &PuzzleId| {
            let frame = &schedule.params(id).frame;
            lengths(id).all(|length| length <= frame.width.max(frame.height))
        };

        let mut ids: Vec<_> = PuzzleId::all(self.context.pupils.len(), settings.count).collect();
        ids.order_by_key(|&id| Reverse(lengths(id).sum::<usize>()));
        // A message must suit the shortest list as well.
        let mut tried = ids.iter().take(TRIED_HANDS).chain(ids.last());
        ids.iter().all(has_lines_for_words)
            && tried.all(|&id| dealt.task(id).draft(Digest(0)).is_ok())
    }

    /// Finds the smallest size that builds, as a spec would write it. Unless `may_grow` is set, it
    /// must be smaller than `frame`.
    fn size_that_builds(&self, frame: &Frame, may_grow: bool) -> Option<String> {
        let mut sizes = candidate_sizes(frame, !self.spec.settings.message.is_empty());
        if !may_grow {
            let area = |Size { width, height }| {
                width * height.unwrap_or(width * frame.height / frame.width)
            };
            sizes.retain(|&size| area(size) < frame.width * frame.height);
        }
        let Size { width, height } = sizes.into_iter().find(|&size| self.builds(size))?;
        Some(height.map_or(width.to_string(), |height| format!("{width}x{height}")))
    }

    /// Advises a size that builds, if the user gave a size and a better one exists.
    fn size_advice(&self, frame: &Frame, may_grow: bool) -> String {
        if self.spec.settings.size.is_some()
            && let Some(size) = self.size_that_builds(frame, may_grow)
        {
            return format!("write size = \"{size}\"; or remove `size`");
        }
        "remove `size`".to_owned()
    }

    /// Returns the cause and the advice for a puzzle whose words do not fit.
    fn explain_too_small(&self, name: &str, frame: &Frame) -> (String, String) {
        let has_message = self.spec.message.is_some();
        if self.spec.settings.size.is_none() {
            let cause = format!("the words of {name} fit no grid of up to {MAX_SIDE} cells across");
            let help = if has_message {
                "use another message, or more words"
            } else {
                "use fewer or shorter words, or a fatter shape"
            };
            return (cause, help.to_owned());
        }
        let size = frame.size();
        let cause = if has_message {
            format!("the words and the message of {name} do not pack into size {size}")
        } else {
            format!("the words of {name} do not all fit in size {size}, and none is ever dropped")
        };
        (cause, self.size_advice(frame, true))
    }
}

/// Lists the sizes that could replace that of `frame`, smallest first.
fn candidate_sizes(frame: &Frame, has_message: bool) -> Vec<Size> {
    let mut sizes = Vec::new();
    for width in MIN_SIDE..=MAX_SIDE {
        if frame.shape.is_some() {
            sizes.push(Size { width, height: None });
            continue;
        }
        // A message may need a size between two squares.
        if has_message && width > MIN_SIDE {
            sizes.push(Size { width, height: Some(width - 1) });
        }
        sizes.push(Size { width, height: Some(width) });
    }
    sizes
}

impl Generator for SearchGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let make = |request: &Request| {
            let outcome = self.make_one(request.id, request.seed);
            done();
            outcome
        };
        parallel::map(requests, make)
    }

    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        _: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let replacement = Replacement {
            attempts: REMAKES,
            make: &|seed| self.make_one(request.id, seed),
            is_taken: &|search| taken.contains(&search.fingerprint()),
            score: |search| search.difficulty(),
        };
        replacement.find(request.seed, None)?.ok_or(GenerateError::new(GenerateError::TOO_FEW))
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let spec = self.spec;
        let name = self.context.name(NOUN, request.id.place);
        let frame = &self.schedule.params(request.id).frame;
        let (cause, help) = match error.code {
            TOO_SMALL => self.explain_too_small(&name, frame),
            TOO_LARGE => (
                format!(
                    "the words and the message of {name} are too few to fill size {}",
                    frame.size()
                ),
                self.size_advice(frame, false),
            ),
            GenerateError::TOO_FEW => (
                format!("these words make too few different grids: none was left for {name}"),
                "use fewer puzzles, more words or a larger size".to_owned(),
            ),
            _ => return error.as_unproven(&name).at(&spec.size_location),
        };
        Diagnostic::error(error.code, cause).advise(help).at(&spec.size_location)
    }

    fn review(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)], _: &Tile) -> Vec<Diagnostic> {
        [
            self.warn_of_falls(puzzles),
            self.warn_of_stars(puzzles),
            self.warn_of_banned_words(puzzles),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl SearchGenerator<'_> {
    fn warn_of_falls(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Option<Diagnostic> {
        let settings = &self.spec.settings;
        if settings.difficulty != Difficulty::Rising || !settings.message.is_empty() {
            return None;
        }
        let mut numbers = Vec::new();
        for ((id_before, before), (id, puzzle)) in puzzles.iter().zip(puzzles.iter().skip(1)) {
            if id_before.set == id.set && puzzle.difficulty() < MIN_RISE * before.difficulty() {
                numbers.extend(self.context.numbers[id.place]);
            }
        }
        if numbers.is_empty() {
            return None;
        }
        let cause = format!("{} could not be made as hard as planned", numbered(NOUN, numbers));
        let warning = Diagnostic::warning("difficulty-missed", cause)
            .advise("leave more room, or set difficulty = \"any\"");
        Some(warning.at(&self.spec.size_location))
    }

    fn warn_of_stars(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Option<Diagnostic> {
        self.spec.message.as_ref()?;
        let mut numbers = BTreeSet::new();
        for (id, puzzle) in puzzles {
            if puzzle.downcast::<WordSearch>()?.star_share() > MAX_STAR_SHARE {
                numbers.extend(self.context.numbers[id.place]);
            }
        }
        if numbers.is_empty() {
            return None;
        }
        let cause = format!(
            "stars fill much of {}, so the words are easy to spot",
            numbered(NOUN, numbers)
        );
        let help = "use more words, shorten the longest word, or remove `message`";
        Some(Diagnostic::warning("many-stars", cause).advise(help).at(&self.spec.size_location))
    }

    fn warn_of_banned_words(
        &self,
        puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)],
    ) -> Option<Diagnostic> {
        let (mut numbers, mut example) = (Vec::new(), None);
        for (id, puzzle) in puzzles {
            if let Some(word) = puzzle.downcast().and_then(|search| self.banned_word_in(search)) {
                numbers.extend(self.context.numbers[id.place]);
                example.get_or_insert(word);
            }
        }
        let cause = format!(
            "a word that `without` bans, such as {}, still appears by chance in {}",
            example?,
            numbered(NOUN, numbers)
        );
        let help = "use smaller grids; short words are hard to keep out of large ones";
        Some(Diagnostic::warning("banned-word", cause).advise(help).at(&self.spec.size_location))
    }
}
