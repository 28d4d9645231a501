//! What every kind of puzzle provides. Each trait is one stage of a section's life:
//!
//! ```text
//! Kind ──read──▶ SectionSpec ──plan──▶ SectionPlan ──generator──▶ Generator ──make──▶ GeneratedPuzzle
//! ```

use std::any::Any;
use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::sync::Arc;

use super::report::{Placement, Puzzle};
use super::{Ability, Level, Levels, Pupil};
use crate::diagnostic::{Diagnostic, Location};
use crate::geometry::{Affine, Rect, Size};
use crate::random::Digest;
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Scale, Strips, Style, Theme, Tile, Words};

/// A feature of the whole book, beside those of its sections.
pub const LARGE_PRINT: &str = "large-print";

pub trait Kind: Debug + Send + Sync {
    /// Its name in specs, reports, file names and phrases.
    fn name(&self) -> &'static str;

    /// What messages call one puzzle.
    fn noun(&self) -> &'static str;

    /// The most solutions that share a page unless the spec says so.
    fn max_solutions(&self) -> usize {
        9
    }

    /// Whether its puzzles have a place of their own for a pair of pictures.
    fn places_pictures(&self) -> bool {
        false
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

    /// A puzzle for decoration, the same in every book of a theme.
    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>>;

    /// A tone-on-tone pattern on a cover, over a `panel` on each side of the spine.
    fn draw_pattern(&self, canvas: &mut Canvas<'_>, spine: Rect, panel: Size, unit: f64);

    /// How many pages the rules take. `features` are those of the book's [`SectionPlan`].
    fn rules_pages(&self, _features: &BTreeSet<&str>) -> usize {
        1
    }

    /// One page of the rules, with solved examples.
    fn draw_rules(
        &self,
        canvas: &mut Canvas<'_>,
        room: Rect,
        scale: Scale,
        features: &BTreeSet<&str>,
        page: usize,
    );
}

/// The numbers enter seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Rising = 0,
    Even = 1,
    Any = 2,
}

impl Difficulty {
    pub const ALL: [(&'static str, Self); 3] =
        [("rising", Self::Rising), ("even", Self::Even), ("any", Self::Any)];
}

/// What a section says in the keys that all kinds share.
#[derive(Clone, Copy, Debug)]
pub struct CommonKeys {
    pub count: Option<usize>,
    /// The count if neither the section nor its kind has another.
    pub usual_count: usize,
    pub difficulty: Difficulty,
    /// The youngest and the oldest solver.
    pub ages: Option<[u32; 2]>,
    pub levels: Option<Levels>,
    /// The book's.
    pub language: &'static str,
    pub has_roster: bool,
}

impl CommonKeys {
    /// For a kind whose sizes follow from a level alone.
    pub fn levels_or(&self, usual: Level) -> Levels {
        self.levels.or(self.ages.map(Levels::at_ages)).unwrap_or(Levels::only(usual))
    }

    /// What every kind but the first begins its digest with.
    pub fn digest(&self, kind: &str, count: usize) -> Digest {
        let mut digest = Digest(count as u64).with_text(kind).with(self.difficulty as u64);
        if let Some(levels) = self.levels {
            digest = levels.salt(digest);
        }
        if let Some([youngest, oldest]) = self.ages {
            digest = digest.with_text("age").with(youngest.into()).with(oldest.into());
        }
        digest
    }
}

/// One section, as the spec gives it.
pub trait SectionSpec: Debug + Send + Sync {
    fn count(&self) -> usize;

    /// All of the section that changes its puzzles, and nothing else. Every kind but the first
    /// mixes in its name, and a key enters only when it is set.
    fn digest(&self) -> Digest;

    /// Where the spec decides how large its puzzles are.
    fn size_location(&self) -> &Location;

    fn strips(&self, pairs: &[Pair]) -> Strips;

    /// Gives every puzzle its size. This needs no seed.
    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic>;
}

/// All that a section's puzzles may know of the book. Margins, theme and printer are not here,
/// so that changing those keeps the puzzles.
#[derive(Debug)]
pub struct PlanContext {
    pub page: Size,
    pub per_page: usize,
    /// For each set its pupil; `None` for a book, or for a sheet that all share.
    pub pupils: Arc<[Option<Pupil>]>,
    /// For messages: each place's printed number, or `None` if it is skipped.
    pub numbers: Vec<Option<usize>>,
}

impl PlanContext {
    pub fn pupils(&self) -> impl Iterator<Item = Option<&Pupil>> {
        self.pupils.iter().map(Option::as_ref)
    }

    pub fn ability(&self, set: usize) -> Ability {
        self.pupils[set].as_ref().map_or(Ability::Normal, |pupil| pupil.ability)
    }

    /// What a message calls the puzzle at a place.
    pub fn name(&self, noun: &str, place: usize) -> String {
        match self.numbers[place] {
            Some(number) => format!("{noun} {number}"),
            None => format!("the skipped {noun} in place {}", place + 1),
        }
    }

    /// Advice on how to give puzzles more room.
    pub fn roomier(&self, puzzles: &str) -> String {
        match self.per_page {
            1 => "use a larger page".to_owned(),
            _ => format!("put fewer {puzzles} on a page with `per_page`, or use a larger page"),
        }
    }
}

/// One puzzle of a section. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub set: usize,
    pub place: usize,
}

impl PuzzleId {
    /// By set and then by place.
    pub fn all(sets: usize, count: usize) -> impl Iterator<Item = Self> {
        (0..sets).flat_map(move |set| (0..count).map(move |place| Self { set, place }))
    }
}

/// What is known of an answer in words before its puzzle is made.
pub struct WrittenAnswer {
    /// The same for pupils who will have the same answer at one place.
    pub text: Option<String>,
    /// About how long it will be.
    pub characters: usize,
}

/// A section's puzzles for all sets, sized but not yet made.
pub trait SectionPlan: Debug + Send + Sync {
    /// About how many cells it takes to make one, which is what limits and memory go by.
    fn cells(&self, id: PuzzleId) -> usize;

    /// Whether they are the user's own, which every pupil shares and nothing replaces.
    fn are_given(&self) -> bool {
        false
    }

    /// Whether pupils may get the same puzzle once there are no more that differ.
    fn may_run_out(&self) -> bool {
        false
    }

    /// `None` unless [`GeneratedPuzzle::answer`] will have one.
    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer>;

    /// What the rules must explain beyond the plainest puzzle.
    fn features(&self) -> BTreeSet<&'static str>;

    /// Makes sizes that nobody gave smaller, if they could not be printed in this tile at all.
    fn fit(&mut self, _canvas: &Canvas<'_>, _tile: &Tile) {}

    /// Says if any puzzle would be too fine for a tile of this size.
    fn check_puzzles(&self, canvas: &Canvas<'_>, tile: &Tile) -> Option<Diagnostic>;

    /// Whether a solution reads well in a tile. An answer key may be finer than a book.
    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool;

    /// Says if any solution would be too fine. With `is_crowded`, the user chose to share pages.
    fn check_solutions(&self, tiles: &[(PuzzleId, &Tile)], is_crowded: bool) -> Option<Diagnostic>;

    /// Does the work that all its puzzles share. The page may decide only what could not be printed.
    /// `seed` is the section's own, and the same for every pupil.
    fn generator<'a>(
        &'a self,
        canvas: &'a Canvas<'a>,
        tile: &'a Tile,
        seed: Digest,
    ) -> Box<dyn Generator + 'a>;
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub id: PuzzleId,
    pub seed: Digest,
    /// The same for all of a set's places, for a kind that makes them together and sorts them.
    pub set_seed: Digest,
    /// Whether it is one of so many repeats that a long search for each would take minutes.
    pub is_hurried: bool,
}

/// Why a puzzle could not be made. Of equal setbacks in a section, only the first is explained.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GenerateError {
    pub code: &'static str,
    pub subject: String,
}

impl GenerateError {
    pub fn unproven(error: impl Debug) -> Self {
        Self { code: "unproven", subject: format!("{error:?}") }
    }

    pub fn as_unproven(&self, puzzle: &str) -> Diagnostic {
        Diagnostic::error(self.code, format!("{puzzle} failed its proof ({})", self.subject))
            .advise(
                "this is a fault in puzzlebook: please report it with the spec and the seed, \
             and use another seed meanwhile",
            )
    }
}

pub type Outcome = Result<Box<dyn GeneratedPuzzle>, GenerateError>;

/// Makes and proves puzzles. Each is a pure function of its request and of what is taken.
pub trait Generator: Send + Sync {
    /// Each as it would be alone in the book, in the order asked. Calls `done` after each.
    fn make(&self, requests: &[Request], done: &(dyn Fn() + Sync)) -> Vec<Outcome>;

    /// One whose fingerprint is not `taken`, and about as hard as `like` if that is given.
    fn remake(
        &self,
        request: Request,
        taken: &HashSet<u64>,
        like: Option<&dyn GeneratedPuzzle>,
    ) -> Outcome;

    /// The cause of a setback, and what to do about it. This may be slow.
    fn explain(&self, request: Request, error: &GenerateError) -> Diagnostic;

    /// Warnings about the finished section, whose puzzles come by set and then by place.
    fn review(&self, made: &[(PuzzleId, &dyn GeneratedPuzzle)]) -> Vec<Diagnostic>;
}

/// A drawn solution.
pub struct Solved {
    /// From the puzzle's own units to the page.
    pub at: Affine,
    /// All that it covers.
    pub ink: Rect,
}

/// One figure in a line about a section, with the words around it.
pub struct Measure {
    pub before: &'static str,
    pub value: String,
    pub after: &'static str,
}

/// A proven puzzle.
pub trait GeneratedPuzzle: Any + Debug + Send + Sync {
    /// The same for two puzzles exactly when a solver would call them the same.
    fn fingerprint(&self) -> u64;

    fn difficulty(&self) -> f64;

    /// From 1 to 5.
    fn stars(&self) -> usize;

    fn level(&self) -> Option<Level>;

    /// What stands above it if its section has no heading, such as its topic.
    fn title(&self) -> Option<&str> {
        None
    }

    /// Its answer in a line of text, if it has one.
    fn answer(&self, _words: &Words) -> Option<String> {
        None
    }

    /// The built-in shape that it shows, which picks the pictures that suit it.
    fn subject(&self) -> Option<&str> {
        None
    }

    /// The report's box, in the puzzle's own units.
    fn bounds(&self) -> Rect;

    /// Fills a tile's prompt, stage and boxes. Returns what put it there.
    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, tile: &Tile, pair: Option<&Pair>) -> Affine;

    fn draw_solution(&self, canvas: &mut Canvas<'_>, stage: Rect) -> Solved;

    /// Fills the boxes under a solution, if it has a written answer.
    fn draw_answer(&self, _canvas: &mut Canvas<'_>, _boxes: Rect) {}

    /// The puzzle or its solution alone, at `scale`. Returns the size of its page.
    fn draw_bare(&self, canvas: &mut Canvas<'_>, scale: f64, is_solved: bool) -> Size;

    /// As an ornament, with nothing around it.
    fn draw_vignette(&self, canvas: &mut Canvas<'_>, frame: Rect, is_solved: bool);

    /// The lower, the better it would look on a cover.
    fn cover_score(&self) -> f64;

    /// On a card in `art`. False, with nothing drawn, if it would be too fine.
    fn draw_on_cover(&self, canvas: &mut Canvas<'_>, art: Rect, unit: f64) -> bool;

    /// Whether it can be printed as small as `room`, as a sample on a cover's back.
    fn fits_sample(&self, canvas: &Canvas<'_>, room: Rect) -> bool;

    fn draw_sample(&self, canvas: &mut Canvas<'_>, room: Rect);

    /// Its size and the like, when it is printed at `scale`.
    fn measures(&self, scale: f64) -> Vec<Measure>;

    /// Adds this kind's fields to the report.
    fn describe(&self, puzzle: &mut Puzzle);

    fn describe_placement(&self, _at: Affine, _placement: &mut Placement) {}
}

impl dyn GeneratedPuzzle {
    /// The puzzle as its own generator knows it.
    pub fn downcast<T: GeneratedPuzzle>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}
