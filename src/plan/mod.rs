//! Which page holds what, with margins and the page count, before any puzzle exists.

mod checks;
mod crowding;
mod frames;
mod jobs;
mod pages;
mod printer;
mod sheet;

use std::ops::Range;

use crate::diagnostic::Diagnostic;
use crate::puzzles::Orders;
use crate::spec::{RunningOrder, Spec};
use crowding::Crowding;
use jobs::Listing;

pub use frames::{Frames, field_rows};
pub use jobs::{Job, Set};
pub use pages::{Content, Spot, Spots};
pub use sheet::{CoverLayout, Sheet};

#[derive(Debug)]
pub struct Plan {
    /// For each section.
    pub orders: Vec<Box<dyn Orders>>,
    /// The pupils' sets; a book is one set.
    pub sets: Vec<Set>,
    /// The order within each set.
    pub order: RunningOrder,
    /// Every printed puzzle, in the order of the pages.
    pub jobs: Vec<Job>,
    pub sheet: Sheet,
    /// The book's pages, then those of the answers if they are a file of their own.
    pub volumes: Vec<Vec<Content>>,
    /// For each job.
    pub spots: Vec<Spots>,
    pub cover: Option<CoverLayout>,
}

impl Plan {
    /// Adds to `found` what is wrong. The page count is judged only if nothing else was.
    pub fn new(spec: &Spec, found: &mut Vec<Diagnostic>) -> Option<Self> {
        let Listing { orders, sets, order, jobs } = jobs::list(spec, found)?;

        // The gutter depends on the page count, which depends on how many solutions fit beside
        // the gutter. Both only grow, so this settles.
        let mut pages = 0;
        let (sheet, crowding, volumes) = loop {
            let sheet = Sheet::new(spec, pages);
            if let Some(fault) = checks::room(spec, &sheet) {
                found.push(fault);
                return None;
            }
            let crowding = Crowding::new(spec, &sheet, &orders, &jobs);
            let volumes = pages::lay_out(spec, &sheet, &order, sets.len(), &crowding);
            if volumes[0].len() <= pages {
                break (sheet, crowding, volumes);
            }
            pages = volumes[0].len();
        };

        let spots = pages::spots(&volumes, jobs.len());
        let cover =
            spec.cover.as_ref().map(|cover| CoverLayout::new(spec, cover, volumes[0].len()));
        let plan = Self { orders, sets, order, jobs, sheet, volumes, spots, cover };

        let is_whole = !found.iter().any(Diagnostic::is_error);
        found.extend(checks::legibility(spec, &plan));
        found.extend(printer::margins_and_trim(spec, &plan));
        if is_whole {
            found.extend(checks::cover_puzzle(spec, &plan));
            found.extend(printer::page_count(spec, &plan, &crowding));
        }
        Some(plan)
    }

    /// A worksheet's only puzzle needs no number.
    pub fn is_numbered(&self, spec: &Spec) -> bool {
        spec.worksheet.is_none() || self.order.slots.len() > 1
    }

    /// The jobs of one part in the first set.
    pub fn part_jobs(&self, part: usize) -> Range<usize> {
        self.order.parts[part].slots.clone()
    }
}
