//! A proven sudoku.

use std::sync::Arc;

use super::proof::{Claim, VerifyError, prove};
use super::v1::{Grading, Grid, Layout, Params, Symbols, Variant};
use crate::puzzles::drawing::CellGrid;
use crate::puzzles::words::Lexicon;
use crate::puzzles::{GenerateError, Level};
use crate::random::Digest;

/// How a sudoku is printed.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub symbols: Symbols,
    pub has_hint: bool,
}

#[derive(Debug)]
pub struct Sudoku {
    pub grid: Grid,
    pub grading: Grading,
    pub look: Look,
    pub fingerprint: u64,
    /// If it was generated in letters, this says which rude words it does not spell.
    pub lexicon: Option<Lexicon>,
}

/// Proves that a grid's givens and cages have exactly one solution, and returns it.
pub fn unique_solution(grid: &Grid) -> Result<Vec<u8>, VerifyError> {
    let cages: Vec<_> = grid.cages.list.iter().map(|cage| (cage.sum, &cage.cells[..])).collect();
    prove(Claim {
        size: grid.size(),
        regions: &grid.layout.regions,
        has_diagonals: grid.layout.has_diagonals,
        cages: &cages,
        givens: &grid.givens,
    })
}

impl Sudoku {
    pub fn generate(params: &Params, seed: Digest, look: Look) -> Result<Self, GenerateError> {
        let (grid, grading) =
            params.make(seed).ok_or(GenerateError::new(GenerateError::TOO_FEW))?;
        if unique_solution(&grid).map_err(GenerateError::unproven)? != grid.answer
            || !grading.is_solved
        {
            return Err(GenerateError::unproven("the two solvers disagree"));
        }
        Ok(Self { lexicon: params.lexicon, ..Self::proven(grid, grading, look) })
    }

    /// Wraps a grid whose answer came from the proof.
    pub fn proven(grid: Grid, grading: Grading, look: Look) -> Self {
        Self { fingerprint: grid.fingerprint(), grid, grading, look, lexicon: None }
    }

    /// Makes a sudoku that is the same in every book.
    pub fn example(size: usize, variant: Variant, symbols: Symbols) -> Option<Self> {
        let level = if variant == Variant::Killer { Level::Medium } else { Level::Beginner };
        let layout = Arc::new(Layout::regular(size, variant));
        let params = Params { variant, level, layout, lexicon: None };
        Self::generate(&params, Digest(1), Look { symbols, has_hint: false }).ok()
    }

    pub fn cells(&self) -> CellGrid {
        CellGrid::square(self.grid.size())
    }
}
