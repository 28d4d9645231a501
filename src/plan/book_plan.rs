//! The finished plan of a book.

use std::ops::Range;

use super::content::{Content, Spots};
use super::facing::Tiles;
use super::inserts::Flow;
use super::{CoverLayout, Job, Set, Sheet, Spot};
use crate::puzzles::SectionPlan;
use crate::spec::{RunningOrder, Spec};

#[derive(Debug)]
pub struct Plan {
    /// The plan of each of the spec's sections.
    pub sections: Vec<Box<dyn SectionPlan>>,
    /// The pupils' sets; a book is one set.
    pub sets: Vec<Set>,
    /// The order within each set.
    pub order: RunningOrder,
    /// Every printed puzzle, in the order of the pages.
    pub jobs: Vec<Job>,
    pub sheet: Sheet,
    pub tiles: Tiles,
    /// The book's pages, then those of the answers if they are a file of their own.
    pub volumes: Vec<Vec<Content>>,
    /// Where each job's puzzle and solution are printed.
    pub spots: Vec<Spots>,
    pub cover: Option<CoverLayout>,
    /// The rows and pages of each insert.
    pub flows: Vec<Flow>,
}

/// A worksheet's only puzzle needs no number.
pub fn is_numbered(spec: &Spec, order: &RunningOrder) -> bool {
    spec.worksheet.is_none() || order.slots.len() > 1
}

impl Plan {
    /// Returns where the solutions begin, if any are printed.
    pub fn first_solution(&self) -> Option<Spot> {
        self.spots.iter().filter_map(|spots| spots.solution).min_by_key(|spot| spot.page)
    }

    pub fn is_numbered(&self, spec: &Spec) -> bool {
        is_numbered(spec, &self.order)
    }

    /// Whether a picture of the user's fills this page of the book, margins and all.
    pub fn is_filled(&self, spec: &Spec, page: usize) -> bool {
        let Content::Insert { index, .. } = self.volumes[0][page] else { return false };
        spec.matter.inserts[index].whole_page.is_some()
    }

    /// Returns the jobs of one part in the first set.
    pub fn part_jobs(&self, part: usize) -> Range<usize> {
        self.order.parts[part].slots.clone()
    }
}
