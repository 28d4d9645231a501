//! Makes a section's sudoku side by side, has each proven, and puts them in order.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::NOUN;
use super::given::Given;
use super::made::{Look, Sudoku, claim};
use super::orders::SudokuPlan;
use super::proof::VerifyError;
use super::spec::Symbols;
use super::v1::{Grading, Grid, Layout, Params, Variant, ordered};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{
    Difficulty, GenerateError, GeneratedPuzzle, Generator, Level, Outcome, PuzzleId, Request,
};
use crate::random::Digest;

const TOO_FEW: &str = "too-few-puzzles";
const BAD_GIVEN: &str = "bad-puzzle";
/// How many are tried for one that the book does not have yet.
const REMAKES: u64 = 200;
/// A replacement is the nearest in score of this many, so that the section still rises.
const CHOICES: usize = 12;

pub struct SudokuGenerator<'a> {
    pub orders: &'a SudokuPlan,
}

impl SudokuGenerator<'_> {
    fn look(&self) -> Look {
        Look { symbols: self.orders.recipe.symbols, has_hint: self.orders.recipe.has_hint }
    }

    fn make_one(&self, id: PuzzleId, seed: Digest) -> Result<Sudoku, GenerateError> {
        let order = self.orders.order(id);
        if let Some(given) = self.orders.recipe.givens.get(id.place) {
            // Each is a setback of its own, so that all are named at once.
            let grid = solve(given, &order)
                .map_err(|_| GenerateError { code: BAD_GIVEN, subject: id.place.to_string() })?;
            let grading = Grading::of(&grid);
            return Ok(Sudoku::proven(grid, grading, self.look()));
        }
        let (grid, grading) =
            order.make(seed).ok_or(GenerateError { code: TOO_FEW, subject: String::new() })?;
        Sudoku::prove(grid, grading, self.look())
    }

    /// One set's puzzles, by place.
    fn make_set(&self, first: &Request, done: &(dyn Fn() + Sync)) -> Vec<Option<Outcome>> {
        let recipe = &self.orders.recipe;
        let ids: Vec<_> = (0..recipe.count).map(|place| PuzzleId { place, ..first.id }).collect();
        let make = |&id: &PuzzleId| {
            let made = self.make_one(id, first.set_seed.with(id.place as u64));
            done();
            Some(made.map(|sudoku| Box::new(sudoku) as Box<dyn GeneratedPuzzle>))
        };
        let mut made: Vec<_> = ids.par_iter().with_max_len(1).map(make).collect();
        if recipe.difficulty != Difficulty::Rising || !recipe.givens.is_empty() {
            return made;
        }
        let groups =
            ids.iter().map(|&id| self.orders.order(id)).map(|order| (order.level, order.variant));
        let scores =
            made.iter().flatten().map(|one| one.as_ref().map_or(0.0, |one| one.difficulty()));
        let sources = ordered(&Vec::from_iter(groups), &Vec::from_iter(scores));
        sources.into_iter().map(|source| made[source].take()).collect()
    }

    fn explain_given(&self, id: PuzzleId) -> Option<Diagnostic> {
        let given = self.orders.recipe.givens.get(id.place)?;
        let (cause, help) = match solve(given, &self.orders.order(id)).err()? {
            VerifyError::NoSolution => {
                ("has no solution".to_owned(), "look for a mistyped digit".to_owned())
            }
            VerifyError::SeveralSolutions(cell) => (
                "has more than one solution".to_owned(),
                format!(
                    "look for a missing digit; two solutions differ at row {}, column {}",
                    cell / given.size + 1,
                    cell % given.size + 1
                ),
            ),
            VerifyError::TooOpen => {
                ("is too open to be proven".to_owned(), "give it more digits".to_owned())
            }
        };
        Some(
            Diagnostic::error(BAD_GIVEN, format!("this sudoku {cause}")).advise(help).at(&given.at),
        )
    }
}

fn solve(given: &Given, order: &Params) -> Result<Grid, VerifyError> {
    let mut grid =
        Grid::plain(order.variant, order.layout.clone(), given.digits.clone(), Vec::new());
    grid.answer = claim(&grid)?;
    Ok(grid)
}

impl Generator for SudokuGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let make = |requests: &[Request]| {
            // A set that is asked for in two parts is made twice, and counted once.
            let mut made =
                self.make_set(&requests[0], if requests[0].id.place == 0 { done } else { &|| {} });
            Vec::from_iter(requests.iter().filter_map(|request| made[request.id.place].take()))
        };
        requests.par_chunk_by(|a, b| a.id.set == b.id.set).flat_map_iter(make).collect()
    }

    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome {
        let mut choices = Vec::new();
        for attempt in 0..REMAKES {
            let made = self.make_one(request.id, request.seed.with(attempt))?;
            choices.extend((!taken.contains(&made.fingerprint())).then_some(made));
            if choices.len() == if like.is_some() { CHOICES } else { 1 } {
                break;
            }
        }
        let miss =
            |one: &Sudoku| like.map_or(0.0, |like| (one.difficulty() - like.difficulty()).abs());
        let best = choices.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        Ok(Box::new(best.ok_or(GenerateError { code: TOO_FEW, subject: String::new() })?))
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        let name = self.orders.context.name(NOUN, request.id.place);
        let fault = match error.code {
            TOO_FEW => Diagnostic::error(TOO_FEW, format!("there are too few different puzzles of this size and level: none was left for {name}"))
                .advise("use fewer puzzles, or a larger size"),
            _ => error.as_unproven(&name),
        };
        self.explain_given(request.id).unwrap_or(fault.at(&self.orders.recipe.size_location))
    }

    fn review(&self, made: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Vec<Diagnostic> {
        let givens = &self.orders.recipe.givens;
        let mut seen = HashMap::new();
        let mut warnings = Vec::new();
        for (id, made) in made.iter().filter(|(id, _)| id.set == 0 && !givens.is_empty()) {
            let name = self.orders.context.name(NOUN, id.place);
            let at = &givens[id.place].at;
            if made.downcast::<Sudoku>().is_some_and(|sudoku| !sudoku.grading.is_solved) {
                let warning = Diagnostic::warning(
                    "beyond-expert",
                    format!("{name} needs more than the techniques of an expert puzzle"),
                );
                warnings.push(
                    warning.advise("it has one solution, but solvers may have to guess").at(at),
                );
            }
            if let Some(earlier) = seen.insert(made.fingerprint(), name.clone()) {
                let warning = Diagnostic::warning(
                    "repeated-puzzle",
                    format!("{name} is {earlier} again, perhaps turned or relabelled"),
                );
                warnings.push(warning.advise("remove one of them").at(at));
            }
        }
        warnings
    }
}

/// One that is the same in every book.
pub fn example(size: usize, variant: Variant, symbols: Symbols) -> Option<Sudoku> {
    let level = if variant == Variant::Killer { Level::Medium } else { Level::Beginner };
    let order =
        Params { variant, level, layout: Arc::new(Layout::regular(size, variant)), language: None };
    let (grid, grading) = order.make(Digest(1))?;
    Sudoku::prove(grid, grading, Look { symbols, has_hint: false }).ok()
}
