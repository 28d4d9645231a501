//! A finished puzzle, as the book sees it.

use std::any::Any;
use std::fmt::Debug;

use crate::geometry::{Affine, Rect};
use crate::puzzles::Level;
use crate::puzzles::artwork::Artwork;
use crate::puzzles::drawing::Demand;
use crate::puzzles::newspaper::Turn;
use crate::puzzles::report::{Placement, Puzzle};
use crate::puzzles::words::Word;
use crate::style::{Canvas, Pair, Scale, Style, Tile, Words};

/// One figure in a line about a section, with the words around it.
pub struct Measure {
    pub before: &'static str,
    pub value: String,
    pub after: &'static str,
}

pub struct PuzzleWords<'a> {
    pub words: Vec<&'a Word>,
    pub are_built_in: bool,
    /// Whether the solver must think of them. Otherwise they are printed.
    pub are_secret: bool,
}

/// What a file for a solving app says of its puzzle.
pub struct Credits {
    pub title: String,
    pub book: Option<String>,
    pub author: Option<String>,
}

/// A proven puzzle.
pub trait GeneratedPuzzle: Artwork + Any + Debug + Send + Sync {
    /// This is the same for two puzzles exactly when a solver would call them the same.
    fn fingerprint(&self) -> u64;

    fn difficulty(&self) -> f64;

    fn level(&self) -> Option<Level>;

    /// Rates it from 1 to 5.
    fn stars(&self) -> usize {
        self.level().map_or(1, Level::stars)
    }

    /// Its answer in a line of text, if it has one.
    fn answer(&self, words: &Words) -> Option<String>;

    /// The built-in shape or topic that it shows, which picks the pictures that suit it.
    fn subject(&self) -> Option<&str> {
        None
    }

    /// Finds a word that it spells by chance, and that only formats after its spec's own block.
    fn newly_blocked_word(&self) -> Option<String> {
        None
    }

    /// Returns the words that it took from a list.
    fn words(&self) -> Option<PuzzleWords<'_>> {
        None
    }

    /// Returns its grid and its list, if it has a list. The book then draws the list, and gives
    /// [`Self::draw_puzzle`] a stage that is just as large as the grid.
    fn demand(&self, _style: &Style, _tile: &Tile) -> Option<Demand> {
        None
    }

    /// Draws the text that would stand under it, in a frame on the facing page.
    fn draw_aside(&self, _canvas: &mut Canvas<'_>, _frame: Rect, _scale: Scale) {}

    /// Fills a tile's prompt, stage and boxes. Returns the transform from its units to the page.
    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, pair: Option<&Pair>) -> Affine;

    /// Fills the boxes under a solution, if it has a written answer.
    fn draw_answer(&self, _canvas: &mut Canvas<'_>, _boxes: Rect) {}

    /// The lower this is, the better the puzzle would look on a cover.
    fn cover_score(&self) -> f64;

    /// Its size and the like, when it is printed at `scale`.
    fn measures(&self, scale: f64) -> Vec<Measure>;

    /// Adds this kind's fields to the report.
    fn describe(&self, entry: &mut Puzzle);

    /// The series of grids that it was made in, if any.
    fn turn(&self) -> Option<&Turn> {
        None
    }

    /// Returns it as an ipuz document, if solving apps can show it.
    fn ipuz(&self, _credits: &Credits, _words: &Words) -> Option<serde_json::Value> {
        None
    }

    fn describe_placement(&self, _transform: Affine, _placement: &mut Placement) {}
}

impl dyn GeneratedPuzzle {
    /// Returns the puzzle as its own generator knows it.
    pub fn downcast<T: GeneratedPuzzle>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}
