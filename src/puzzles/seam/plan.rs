//! A section whose puzzles have their sizes.

use std::collections::BTreeSet;
use std::fmt::Debug;

use super::generator::{Dealt, Generator};
use crate::diagnostic::{Diagnostic, Noun};
use crate::puzzles::drawing::Demand;
use crate::puzzles::game::CallsExtent;
use crate::puzzles::newspaper::Course;
use crate::puzzles::pictures::{PictureOrder, Pool};
use crate::puzzles::pinned::PinnedPage;
use crate::puzzles::words::{Hands, WordOrder};
use crate::puzzles::{Game, PlanContext, PuzzleId};
use crate::random::Digest;
use crate::style::{Style, Tile};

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
