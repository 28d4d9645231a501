//! A kind of puzzle, and a section of it as the spec gives it.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::Arc;

use super::plan::SectionPlan;
use super::puzzle::GeneratedPuzzle;
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::{Rect, Size};
use crate::puzzles::words::Vocabulary;
use crate::puzzles::{CommonKeys, PlanContext};
use crate::random::Digest;
use crate::read::Table;
use crate::read::keys::Key;
use crate::shape::Shapes;
use crate::style::{Canvas, Pair, Scale, Strips, Style, Theme};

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
