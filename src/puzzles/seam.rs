//! What every kind of puzzle provides. Each trait is one stage of a section's life:
//!
//! ```text
//! Kind ─read─▶ SectionSpec ─plan─▶ SectionPlan ─generator─▶ Generator ─make─▶ GeneratedPuzzle
//! ```
//!
//! Most kinds implement none of these, and take the short way in `simple` instead.

use std::any::Any;
use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::sync::Arc;

use super::artwork::Artwork;
use super::drawing::Demand;
use super::game::{CallList, CallsExtent};
use super::newspaper::{Course, Turn};
use super::pictures::{PictureHands, PictureOrder, Pool};
use super::pinned::PinnedPage;
use super::report::{Placement, Puzzle};
use super::words::{Hands, Vocabulary, Word, WordOrder};
use super::{CommonKeys, Game, Level, PlanContext, PuzzleId, Request};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::{Affine, Rect, Size};
use crate::random::Digest;
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Scale, Strips, Style, Theme, Tile, Words};

/// A page of a kind's rules.
#[derive(Clone, Copy)]
pub struct RulesPage<'a> {
    pub room: Rect,
    pub scale: Scale,
    /// These come from [`SectionPlan::features`], for all sections of the kind.
    pub features: &'a BTreeSet<&'static str>,
    /// Which of the kind's pages it is.
    pub index: usize,
}

pub trait Kind: Debug + Send + Sync {
    /// Its name in specs, reports, file names and phrases.
    fn name(&self) -> &'static str;

    /// What messages call its puzzles.
    fn noun(&self) -> Noun;

    /// The most solutions that share a page, unless the spec gives a number.
    fn max_solutions(&self) -> usize {
        9
    }

    /// Whether its puzzles have a place of their own for a pair of pictures.
    fn places_pictures(&self) -> bool {
        false
    }

    /// Whether its puzzles are made of pictures, so that it reads the key `pictures` itself.
    fn is_picture(&self) -> bool {
        false
    }

    /// Whether nobody could guess its rules, so that a worksheet gives them even on a page of mixed kinds.
    fn needs_rules(&self) -> bool {
        false
    }

    /// Whether its puzzles come from a fixed stock, so that another seed may well give the same ones.
    fn has_fixed_stock(&self) -> bool {
        false
    }

    /// Whether a book in any language but English needs words or texts of the user's own.
    fn is_english_only(&self) -> bool {
        false
    }

    /// Whether its puzzles are cards for a game, which has a caller's list in place of solutions.
    fn is_game(&self) -> bool {
        false
    }

    /// Whether each puzzle has a solution of its own, and with that a level worth printing.
    fn has_solutions(&self) -> bool {
        true
    }

    /// Its own keys, beside those that every section has.
    fn keys(&self) -> &'static [Key];

    /// Reads those keys. Faults are reported through the table.
    fn read(
        &self,
        table: &Table<'_>,
        common: &CommonKeys,
        shapes: &mut Shapes,
    ) -> Arc<dyn SectionSpec>;

    /// Checks the keys of a theme that only this kind understands.
    fn check_theme(&self, _theme: &Theme) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// Draws a tone-on-tone pattern on a cover, over a `panel` on each side of the spine.
    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64);
}

/// One section, as the spec gives it.
pub trait SectionSpec: Debug + Send + Sync {
    fn count(&self) -> usize;

    /// Hashes all of the section that changes its puzzles, and nothing else. An optional key enters
    /// only when it is set, so that adding one keeps the puzzles of older specs.
    fn digest(&self) -> Digest;

    /// Where the spec decides how large its puzzles are.
    fn size_location(&self) -> &Location;

    /// Says what its puzzles need above and below themselves.
    fn strips(&self, _style: &Style, _pairs: &[Pair]) -> Strips {
        Strips::default()
    }

    /// Whether a line of text stands under each solution.
    fn has_answer_line(&self) -> bool {
        false
    }

    /// Whether nothing may be printed on the backs of its pages, as when they are cut up.
    fn has_cut_outs(&self) -> bool {
        false
    }

    /// Names the variant at a place, if its label has a phrase of its own.
    fn variant(&self, _place: usize) -> Option<&'static str> {
        None
    }

    /// Makes a small puzzle like its own, to stand in where those would be too fine to print.
    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>>;

    /// How many pages the rules of its kind take.
    fn rules_pages(&self, _style: &Style, _first: RulesPage<'_>) -> usize {
        1
    }

    /// Draws one page of the rules of its kind, with a solved example like its own puzzles.
    fn draw_rules(&self, canvas: &mut Canvas<'_>, page: RulesPage<'_>);

    /// Returns the lists that its puzzles take their words from, for their names and notes.
    fn vocabulary(&self) -> Option<&Vocabulary> {
        None
    }

    /// Gives every puzzle its size. This needs no seed.
    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic>;
}

impl PlanContext {
    /// Returns what a message calls the puzzle at a place.
    pub fn name(&self, noun: Noun, place: usize) -> String {
        match self.numbers[place] {
            Some(number) => format!("{noun} {number}"),
            None => format!("the skipped {noun} in place {}", place + 1),
        }
    }

    /// Advises how to give puzzles more room.
    pub fn roomier(&self, puzzles: &str) -> String {
        match self.per_page {
            1 => "use a larger page".to_owned(),
            _ => format!("put fewer {puzzles} on a page with `per_page`, or use a larger page"),
        }
    }
}

/// What is known of an answer in words before its puzzle is made.
pub struct WrittenAnswer {
    /// Pupils for whom this is the same at one place will have the same answer there.
    pub text: Option<String>,
    /// About how long the answer will be.
    pub characters: usize,
}

/// Whether a section can be read on its real pages. This never changes a puzzle.
pub trait Legibility {
    /// Complains if any of these puzzles would be too fine for a tile of this size.
    fn check_puzzles(&self, ids: &[PuzzleId], style: &Style, tile: &Tile) -> Option<Diagnostic>;

    /// Returns the largest grids and lists that these puzzles can have, if they have lists.
    fn largest_demands(&self, _ids: &[PuzzleId], _style: &Style, _tile: &Tile) -> Vec<Demand> {
        Vec::new()
    }

    /// Whether a solution reads well in a tile. A teacher's key may be finer than a book.
    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool;

    /// Complains if any solution would be too fine. `is_crowded` means that the user chose to have
    /// them share pages.
    fn check_solutions(
        &self,
        tiles: &[(PuzzleId, &Tile)],
        style: &Style,
        is_crowded: bool,
    ) -> Option<Diagnostic>;
}

/// A section's puzzles for all sets, sized but not yet made.
pub trait SectionPlan: Legibility + Debug + Send + Sync {
    /// About how many cells it takes to make one puzzle. Limits go by this.
    fn cells(&self, id: PuzzleId) -> usize;

    /// How many of those stay in memory until a whole batch of puzzles is made.
    fn batched_cells(&self, id: PuzzleId) -> usize {
        self.cells(id)
    }

    /// Whether the puzzles are the user's own, which every pupil shares and nothing replaces.
    fn are_given(&self) -> bool {
        false
    }

    /// If pupils may get the same puzzle once there are no more that differ, this is the warning.
    fn sharing_warning(&self) -> Option<Diagnostic> {
        None
    }

    /// Returns `None` unless [`GeneratedPuzzle::answer`] will have one.
    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer>;

    /// If the puzzle is a card, this is the game that it is in.
    fn game(&self, _id: PuzzleId) -> Option<Game> {
        None
    }

    /// Says how much a card's game may call.
    fn calls(&self, _id: PuzzleId) -> CallsExtent {
        CallsExtent::default()
    }

    /// Names what the rules must explain beyond the plainest puzzle.
    fn features(&self) -> BTreeSet<&'static str>;

    /// Shrinks automatic sizes that could not be printed on this page. Only mazes need this.
    fn fit(&mut self, _page: &PinnedPage) {}

    /// Describes whatever [`Self::fit`] learnt that can change a puzzle.
    fn fitting(&self) -> String {
        String::new()
    }

    /// Lists what its puzzles ask of the book's one deck of words.
    fn word_orders(&self) -> Vec<WordOrder<'_>> {
        Vec::new()
    }

    /// Lists what its puzzles ask of the book's deck of pictures, by ability and then by place.
    fn picture_orders(&self) -> Option<(&Pool, Vec<PictureOrder>)> {
        None
    }

    /// Lists the grids that it wants filled from a bank, with the words that it was dealt in them.
    fn grid_orders(&self, _seed: Digest, _hands: &Hands) -> Option<Course> {
        None
    }

    /// Does the work that all its puzzles share. `seed` is the same for every pupil.
    fn generator<'a>(&'a self, seed: Digest, dealt: &'a Dealt) -> Box<dyn Generator + 'a>;
}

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
