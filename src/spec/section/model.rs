//! A section as it was read.

use std::sync::Arc;

use crate::diagnostic::Location;
use crate::puzzles::{Ability, Kind, PuzzleId, SectionSpec};
use crate::random::Digest;
use crate::spec::order::Hand;
use crate::spec::places::Reroll;
use crate::spec::term::Schedule;
use crate::style::{ListLook, Pair, Style, Words};

#[derive(Debug)]
pub struct Section {
    pub kind: &'static dyn Kind,
    pub settings: Arc<dyn SectionSpec>,
    pub title: Option<String>,
    pub per_page: usize,
    pub headings: Vec<String>,
    pub(super) notes: Vec<String>,
    pub list: ListLook,
    /// Its own pictures, if it does not take the book's.
    pub(super) pairs: Option<Arc<[Pair]>>,
    pub is_mixed: bool,
    pub(super) is_spread: bool,
    pub(super) seed: Option<u64>,
    /// A place is here once for every time that it is rerolled.
    pub rerolls: Vec<Reroll>,
    /// Whether each place is left out.
    pub(super) is_skipped: Vec<bool>,
    /// The week of each place, if the puzzles go by weeks.
    pub weeks: Vec<usize>,
    pub count_location: Location,
    pub note_location: Location,
    pub reroll_location: Location,
}

impl Section {
    /// Returns the number of places, including those that are skipped.
    pub fn count(&self) -> usize {
        self.settings.count()
    }

    /// Digests everything in the section that enters its puzzles' seeds.
    pub fn digest(&self) -> Digest {
        let digest = self.settings.digest();
        self.seed.map_or(digest, |seed| digest.with_text("seed").with(seed))
    }

    pub fn rerolls_of(&self, id: PuzzleId) -> usize {
        let applies = |reroll: &&Reroll| {
            reroll.place == id.place && reroll.set.is_none_or(|set| set == id.set)
        };
        self.rerolls.iter().filter(applies).count()
    }

    pub fn is_skipped(&self, place: usize) -> bool {
        self.is_skipped[place]
    }

    pub fn has_pictures_key(&self) -> bool {
        self.pairs.is_some()
    }

    /// Returns the places that are printed, for dealing into the running order.
    pub fn hand(&self) -> Hand {
        let places = (0..self.count()).filter(|&place| !self.is_skipped[place]).collect();
        Hand {
            places,
            weeks: self.weeks.clone(),
            per_page: self.per_page,
            has_own_pages: self.kind.is_game(),
            is_mixed: self.is_mixed,
            is_spread: self.is_spread,
        }
    }

    pub(super) fn follow(&mut self, Schedule { weeks, rests }: Schedule) {
        self.weeks = weeks;
        for (is_skipped, rests) in self.is_skipped.iter_mut().zip(rests) {
            *is_skipped |= rests;
        }
    }

    /// Whether its pages are cut into cards, one for each player.
    pub fn is_cut_apart(&self) -> bool {
        self.kind.is_game() && self.per_page > 1
    }

    /// Returns a phrase as it is said of its puzzles.
    pub fn phrase<'a>(&self, words: &'a Words, name: &str) -> &'a str {
        words.of_variant(self.kind.name(), self.settings.variant(0), name)
    }

    pub fn pairs<'a>(&'a self, style: &'a Style) -> &'a [Pair] {
        self.pairs.as_ref().unwrap_or(&style.pairs)
    }

    /// Pictures go round with the places, so no other section and no skip moves them. A puzzle that
    /// shows a `subject` takes the pair that suits it, if there is one.
    pub fn pair<'a>(
        &'a self,
        style: &'a Style,
        place: usize,
        subject: Option<&str>,
    ) -> Option<&'a Pair> {
        let pairs = self.pairs(style);
        if let Some(subject) = subject
            && let Some(suited) = pairs.iter().find(|pair| pair.suits(subject))
        {
            return Some(suited);
        }
        // Where pictures only decorate, the book's are used only if they suit.
        if !self.has_pictures_key() && !self.kind.places_pictures() {
            return None;
        }
        // Sections that share the book's pictures start at different ones.
        let first_turn = if self.has_pictures_key() { 0 } else { self.settings.digest().0 as u8 };
        let taking_turns = &pairs[..pairs.partition_point(|pair| pair.takes_turns)];
        in_turn(taking_turns, usize::from(first_turn) + place)
    }

    /// Returns the pictures that the spec asks for, and not merely its theme.
    pub fn chosen_pairs<'a>(&'a self, style: &'a Style) -> &'a [Pair] {
        self.pairs.as_deref().unwrap_or(style.chosen_pairs())
    }

    /// Returns the text under a puzzle, which is the section's or comes with its list of words.
    pub fn note(&self, ability: Ability, place: usize) -> Option<&str> {
        match in_turn(&self.notes, place) {
            Some(note) => Some(note),
            None => self.settings.vocabulary()?.note(ability, place),
        }
    }

    pub fn heading(&self, place: usize) -> Option<&str> {
        in_turn(&self.headings, place).map(String::as_str)
    }
}

/// Returns the item whose turn it is in a list that repeats, or `None` if the list is empty.
fn in_turn<T>(items: &[T], turn: usize) -> Option<&T> {
    items.get(turn.checked_rem(items.len())?)
}
