//! What makes a section's puzzles, and how it can fail.

use std::collections::HashSet;
use std::fmt::Debug;

use super::puzzle::GeneratedPuzzle;
use crate::diagnostic::Diagnostic;
use crate::puzzles::game::CallList;
use crate::puzzles::newspaper::Turn;
use crate::puzzles::pictures::PictureHands;
use crate::puzzles::words::Hands;
use crate::puzzles::{PuzzleId, Request};
use crate::style::Tile;

/// What a section is given of all that the book's sections share.
#[derive(Debug)]
pub struct Dealt {
    /// The words that it ordered.
    pub hands: Hands,
    pub pictures: PictureHands,
    /// Its part in the series of grids, if it ordered any.
    pub turn: Option<Turn>,
}

/// Why a puzzle could not be made. Of equal errors in a section, only the first is explained.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GenerateError {
    pub code: &'static str,
    pub subject: String,
}

impl GenerateError {
    /// The code for when every puzzle that was found is in the book already.
    pub const TOO_FEW: &str = "too-few-puzzles";

    pub fn new(code: &'static str) -> Self {
        Self { code, subject: String::new() }
    }

    pub fn unproven(error: impl Debug) -> Self {
        Self { code: "unproven", subject: format!("{error:?}") }
    }

    pub fn as_unproven(&self, puzzle: &str) -> Diagnostic {
        let cause = format!("{puzzle} failed its proof ({})", self.subject);
        Diagnostic::error(self.code, cause).advise(
            "this is a fault in puzzlebook: please report it with the spec and the seed, \
             and use another seed meanwhile",
        )
    }
}

pub type Outcome = Result<Box<dyn GeneratedPuzzle>, GenerateError>;

/// Makes and proves puzzles. Each is a pure function of its request and of what is taken.
pub trait Generator: Send + Sync {
    /// Makes each puzzle as if it were alone in the book, and calls `done` after each.
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome>;

    /// Makes a puzzle whose fingerprint is not `taken`, about as hard as `like` if that is given.
    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome;

    /// Gives the cause of an error, and says what to do about it. This may be slow.
    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic;

    /// Puts a game's calls in an order in which one of its cards wins before any other.
    fn call(&self, _cards: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Result<CallList, GenerateError> {
        Err(GenerateError::unproven("it is no card of a game"))
    }

    /// Returns warnings about the finished section, whose puzzles are drawn in tiles like `tile`.
    fn review(
        &self,
        _puzzles: &[(PuzzleId, &dyn GeneratedPuzzle)],
        _tile: &Tile,
    ) -> Vec<Diagnostic> {
        Vec::new()
    }
}
