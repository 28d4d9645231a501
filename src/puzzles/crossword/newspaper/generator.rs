//! Turns a section's grids into proven crosswords.

use std::collections::HashSet;
use std::sync::Arc;

use super::advice::explain;
use super::spec::NewspaperSpec;
use super::v1::Params;
use crate::diagnostic::{Diagnostic, numbered};
use crate::parallel;
use crate::puzzles::crossword::puzzle::{Crossword, Labels, Newspaper};
use crate::puzzles::crossword::spec::NOUN;
use crate::puzzles::crossword::v1::Draft;
use crate::puzzles::newspaper::{
    Answer, Choice, Claimed, Freshness, Grid, GridStyle, Order, Purpose, Turn, verify,
};
use crate::puzzles::words::{Entry, Hands, Word};
use crate::puzzles::{
    GenerateError, GeneratedPuzzle, Generator, Level, Outcome, PlanContext, PuzzleId, Request,
};
use crate::random::Digest;
use crate::style::Tile;

const NOT_FOUND: &str = "no-puzzle-found";
/// How many grids are tried for one that the book does not have yet.
const REMAKES: u64 = 20;
/// A search that finds nothing is slow, so few of those are borne.
const MAX_FAILED_REMAKES: usize = 3;
/// The example among the rules is the plainest of this many grids.
const EXAMPLES: u64 = 12;

pub struct NewspaperGenerator<'a> {
    pub spec: &'a NewspaperSpec,
    pub context: &'a PlanContext,
    pub hands: &'a Hands,
    pub turn: &'a Turn,
}

/// This is 0 for a grid of everyday words.
fn obscurity(order: &Order, grid: &Grid) -> u8 {
    let mut sum = 0;
    for (_, choice) in &grid.filling.entries {
        if let Choice::Bank { answer, .. } = *choice {
            let Answer { rarity, marks, .. } = &order.bank.answers[answer];
            sum += rarity + u8::from(marks.is_name || marks.is_glue || marks.is_sour);
        }
    }
    sum
}

impl NewspaperSpec {
    /// Makes a small crossword of its style, without the user's words.
    pub fn example(&self) -> Option<Crossword> {
        let style = self.settings.style;
        let order = Order::new(
            &self.settings.bank,
            style,
            *style.sizes().start(),
            Level::Easy,
            Purpose::Clues,
        );
        let mut plainest = order.make_alone()?;
        for seed in 1..EXAMPLES {
            if obscurity(&order, &plainest) == 0 {
                break;
            }
            if let Some(grid) = order.make(&[], Digest(seed))
                && obscurity(&order, &grid) < obscurity(&order, &plainest)
            {
                plainest = grid;
            }
        }
        self.proven(&order, &plainest, &[], None).ok()
    }

    fn proven(
        &self,
        order: &Order,
        grid: &Grid,
        given: &[Arc<Word>],
        turn: Option<&Turn>,
    ) -> Result<Crossword, GenerateError> {
        let word = |choice: Choice| match choice {
            Choice::Given(index) => given[index].clone(),
            Choice::Bank { answer, clue } => {
                let from_bank = &order.bank.answers[answer];
                let (text, clue) =
                    (from_bank.text.to_string(), Some(from_bank.clues[clue].to_string()));
                let entry =
                    Entry { picture: None, text, clue, location: self.bank_location.clone() };
                Arc::new(Word { entry, cells: order.bank.cells(answer) })
            }
        };
        let words: Vec<_> = grid.filling.entries.iter().map(|&(_, choice)| word(choice)).collect();
        let cells = grid.filling.cells(words.iter().map(|word| &word.cells[..]));
        let is_given = |word: &Arc<Word>| given.iter().any(|other| Arc::ptr_eq(word, other));
        let claims = Vec::from_iter(words.iter().map(|word| Claimed {
            cells: &word.cells,
            text: &word.entry.text,
            clue: word.entry.clue.as_deref(),
            is_given: is_given(word),
        }));
        let is_american = order.style == GridStyle::American;
        verify(order.size, &cells, is_american, &claims, self.lexicon().blocklist())
            .map_err(GenerateError::unproven)?;

        let newspaper = Newspaper {
            is_american,
            given: words.iter().filter(|word| is_given(word)).cloned().collect(),
            are_given_built_in: order.is_given_optional,
            has_repeats: grid.freshness == Freshness::Any,
            turn: turn.cloned(),
        };
        let labels = Labels {
            topic: None,
            speller: self.speller,
            is_fill_in: false,
            has_bank: self.has_word_bank,
            level: order.level,
            score: Params { level: order.level, size: order.size, words: 0 }.score(),
            newspaper: Some(newspaper),
        };
        let mut stream = Digest(0).with_text(&cells.concat()).stream();
        let givens = self.settings.hinted_cells(&cells, &mut stream);
        Crossword::new(Draft { width: order.size, cells, words, givens }, labels)
            .map_err(GenerateError::unproven)
    }
}

impl NewspaperGenerator<'_> {
    fn given(&self, id: PuzzleId) -> Vec<Arc<Word>> {
        self.spec.settings.given(self.hands, self.context.ability(id.set), id.place)
    }

    fn proven(&self, id: PuzzleId, grid: &Grid, turn: &Turn) -> Result<Crossword, GenerateError> {
        self.spec.proven(turn.order(id), grid, &self.given(id), Some(turn))
    }
}

impl Generator for NewspaperGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        // A set's grids come one after another, but sets and proofs go side by side.
        let grids_of_set = |requests: &&[Request]| {
            let first = |request: &Request| {
                let grid = self.turn.first(request.id);
                done();
                (request.id, grid)
            };
            Vec::from_iter(requests.iter().map(first))
        };
        let sets = Vec::from_iter(requests.chunk_by(|a, b| a.id.set == b.id.set));
        let grids = parallel::map(&sets, grids_of_set).concat();
        let outcome = |(id, grid): &(PuzzleId, Option<Arc<Grid>>)| -> Outcome {
            let grid = grid.as_ref().ok_or(GenerateError::new(NOT_FOUND))?;
            Ok(Box::new(self.proven(*id, grid, self.turn)?))
        };
        parallel::map(&grids, outcome)
    }

    fn remake(
        &self,
        Request { id, seed, .. }: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        // A puzzle that was kept from an earlier build has an equal series, whose grids are made already.
        let turn = like.and_then(|puzzle| puzzle.turn()).unwrap_or(self.turn);
        let mut failures = 0;
        for attempt in 0..REMAKES {
            match turn.another(id, seed.with(attempt)) {
                Some(grid) => {
                    let crossword = self.proven(id, &grid, turn)?;
                    if !taken.contains(&crossword.fingerprint) {
                        return Ok(Box::new(crossword));
                    }
                }
                None if failures == MAX_FAILED_REMAKES => break,
                None => failures += 1,
            }
        }
        Err(GenerateError::new(GenerateError::TOO_FEW))
    }

    fn explain(&self, Request { id, .. }: Request, error: &GenerateError) -> Diagnostic {
        let name = self.context.name(NOUN, id.place);
        match error.code {
            NOT_FOUND => explain(self.spec, self.turn.order(id), &self.given(id)),
            GenerateError::TOO_FEW => {
                let cause =
                    format!("these words make too few different grids: none was left for {name}");
                let help = "use fewer `words`, a larger bank, or fewer puzzles";
                Diagnostic::error(error.code, cause).advise(help).at(&self.spec.bank_location)
            }
            _ => error.as_unproven(&name).at(&self.spec.location),
        }
    }

    fn review(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)], _: &Tile) -> Vec<Diagnostic> {
        let mut numbers = Vec::new();
        for (id, puzzle) in puzzles {
            let newspaper = puzzle
                .downcast::<Crossword>()
                .and_then(|crossword| crossword.labels.newspaper.as_ref());
            if newspaper.is_some_and(|newspaper| newspaper.has_repeats) {
                numbers.extend(self.context.numbers[id.place]);
            }
        }
        if numbers.is_empty() {
            return Vec::new();
        }
        let cause = format!(
            "the bank runs short, so {} may repeat clues of the puzzles nearby",
            numbered(NOUN, numbers)
        );
        let help =
            "add words or further clues to the bank, build in fewer `words`, or use fewer puzzles";
        vec![Diagnostic::warning("words-repeated", cause).advise(help).at(&self.spec.bank_location)]
    }
}
