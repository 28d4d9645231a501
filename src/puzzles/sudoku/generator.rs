//! Makes a section's sudoku in parallel, has each proven, and puts them in order.

use std::collections::{HashMap, HashSet};

use super::given::Given;
use super::proof::VerifyError;
use super::puzzle::{Look, Sudoku, unique_solution};
use super::spec::{NOUN, SudokuSpec};
use super::v1::{Grading, Grid, Params, REMAKES, Schedule};
use crate::diagnostic::Diagnostic;
use crate::puzzles::v1::selection::{Replacement, SortedSets};
use crate::puzzles::{
    GenerateError, GeneratedPuzzle, Generator, Outcome, PlanContext, PuzzleId, Request,
};
use crate::random::Digest;
use crate::style::Tile;

const TOO_FEW: &str = GenerateError::TOO_FEW;
const BAD_GIVEN: &str = "bad-puzzle";

pub struct SudokuGenerator<'a> {
    pub spec: &'a SudokuSpec,
    pub schedule: &'a Schedule,
    pub context: &'a PlanContext,
}

impl SudokuGenerator<'_> {
    fn params(&self, id: PuzzleId) -> Params {
        self.schedule.params(id.place, self.context.ability(id.set))
    }

    fn make_one(&self, id: PuzzleId, seed: Digest) -> Outcome {
        let params = self.params(id);
        let look = Look { symbols: self.spec.settings.symbols, has_hint: self.spec.has_hint };
        if let Some(given) = self.spec.givens.get(id.place) {
            // The subject keeps the errors distinct, so that every bad puzzle is reported.
            let grid = solve(given, &params)
                .map_err(|_| GenerateError { code: BAD_GIVEN, subject: id.place.to_string() })?;
            let grading = Grading::of(&grid);
            return Ok(Box::new(Sudoku::proven(grid, grading, look)));
        }
        Ok(Box::new(Sudoku::generate(&params, seed, look)?))
    }

    /// Says what is wrong with the user's puzzle at this place, if there is one and it is bad.
    fn explain_given(&self, id: PuzzleId) -> Option<Diagnostic> {
        let given = self.spec.givens.get(id.place)?;
        let (cause, help) = match solve(given, &self.params(id)).err()? {
            VerifyError::NoSolution => ("has no solution", "look for a mistyped digit".to_owned()),
            VerifyError::SeveralSolutions(cell) => {
                let row = cell / given.size + 1;
                let column = cell % given.size + 1;
                let help = format!(
                    "look for a missing digit; two solutions differ at row {row}, column {column}"
                );
                ("has more than one solution", help)
            }
            VerifyError::TooOpen => ("is too open to be proven", "give it more digits".to_owned()),
        };
        let fault = Diagnostic::error(BAD_GIVEN, format!("this sudoku {cause}"));
        Some(fault.advise(help).at(&given.location))
    }
}

fn solve(given: &Given, params: &Params) -> Result<Grid, VerifyError> {
    let mut grid =
        Grid::plain(params.variant, params.layout.clone(), given.digits.clone(), Vec::new());
    grid.answer = unique_solution(&grid)?;
    Ok(grid)
}

impl Generator for SudokuGenerator<'_> {
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome> {
        let sets = SortedSets {
            count: self.spec.settings.count,
            make: &|id, seed| self.make_one(id, seed),
            group: &|id| self.schedule.group(id.place, self.context.ability(id.set)),
            score: |outcome| outcome.as_ref().map_or(0.0, |sudoku| sudoku.difficulty()),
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
            is_taken: &|sudoku| taken.contains(&sudoku.fingerprint()),
            score: |sudoku| sudoku.difficulty(),
        };
        let wanted = like.map(GeneratedPuzzle::difficulty);
        replacement.find(request.seed, wanted)?.ok_or(GenerateError::new(TOO_FEW))
    }

    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic {
        if let Some(fault) = self.explain_given(request.id) {
            return fault;
        }
        let name = self.context.name(NOUN, request.id.place);
        let fault = if error.code == TOO_FEW {
            let cause = format!(
                "there are too few different puzzles of this size and level: \
                 none was left for {name}"
            );
            Diagnostic::error(TOO_FEW, cause).advise("use fewer puzzles, or a larger size")
        } else {
            error.as_unproven(&name)
        };
        fault.at(&self.spec.size_location)
    }

    /// Warns of the user's own puzzles that are too hard or are repeated.
    fn review(&self, puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)], _: &Tile) -> Vec<Diagnostic> {
        let givens = &self.spec.givens;
        if givens.is_empty() {
            return Vec::new();
        }
        let mut seen = HashMap::new();
        let mut warnings = Vec::new();
        // Every set has the same puzzles, so the first is enough.
        for (id, puzzle) in puzzles.iter().filter(|(id, _)| id.set == 0) {
            let name = self.context.name(NOUN, id.place);
            let location = &givens[id.place].location;
            if puzzle.downcast::<Sudoku>().is_some_and(|sudoku| !sudoku.grading.is_solved) {
                let cause = format!("{name} needs more than the techniques of an expert puzzle");
                let help = "it has one solution, but solvers may have to guess";
                warnings
                    .push(Diagnostic::warning("beyond-expert", cause).advise(help).at(location));
            }
            if let Some(earlier) = seen.insert(puzzle.fingerprint(), name.clone()) {
                let cause = format!("{name} is {earlier} again, perhaps turned or relabelled");
                let warning = Diagnostic::warning("repeated-puzzle", cause);
                warnings.push(warning.advise("remove one of them").at(location));
            }
        }
        warnings
    }
}
