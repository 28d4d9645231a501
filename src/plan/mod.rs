//! Which page holds what, with margins and the page count, before any puzzle exists.

mod checks;
mod crowding;
mod frames;
mod handouts;
mod inserts;
mod jobs;
mod key;
mod pages;
mod printer;
mod sheet;

use std::ops::Range;

use crate::diagnostic::Diagnostic;
use crate::puzzles::SectionPlan;
use crate::spec::{RunningOrder, Spec};
use crate::style::Tile;
use crowding::Crowding;
use jobs::Listing;

pub use frames::{Frames, field_rows};
pub use inserts::column;
use inserts::{Flow, flow};
pub use jobs::{Job, Set};
pub use key::{Entry, LABEL_SHARE};
pub use pages::{Content, Spot, Spots, features};
pub use sheet::{CoverLayout, Sheet};

#[derive(Debug)]
pub struct Plan {
    /// For each section.
    pub sections: Vec<Box<dyn SectionPlan>>,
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
    /// For each insert.
    pub flows: Vec<Flow>,
}

/// A worksheet's only puzzle needs no number.
fn is_numbered(spec: &Spec, order: &RunningOrder) -> bool {
    spec.worksheet.is_none() || order.slots.len() > 1
}

fn tiles(spec: &Spec, sheet: &Sheet, order: &RunningOrder) -> Vec<Tile> {
    let frames = Frames::new(spec, sheet.live(0), false);
    let tile = |section| frames.puzzle_tile(spec, section, is_numbered(spec, order), 0);
    spec.sections.iter().map(tile).collect()
}

impl Plan {
    /// Adds to `found` what is wrong. The page count is judged only if nothing else was.
    pub fn new(spec: &Spec, found: &mut Vec<Diagnostic>) -> Option<Self> {
        let Listing { mut sections, sets, order, jobs } = jobs::list(spec, found)?;

        // The gutter depends on the page count, which depends on how many solutions fit beside
        // the gutter. Both only grow, so this settles.
        let mut pages = 0;
        let (sheet, crowding, volumes) = loop {
            let sheet = Sheet::new(spec, pages);
            if let Some(fault) = checks::room(spec, &sheet) {
                found.push(fault);
                return None;
            }
            for (section, tile) in sections.iter_mut().zip(tiles(spec, &sheet, &order)) {
                section.fit(&spec.canvas(), &tile);
            }
            let crowding = Crowding::new(spec, &sheet, &sections, &jobs);
            let volumes = pages::lay_out(spec, &sections, &sheet, &order, &crowding);
            if volumes[0].len() <= pages {
                break (sheet, crowding, volumes);
            }
            pages = volumes[0].len();
        };

        let spots = pages::spots(&volumes, jobs.len());
        let cover =
            spec.cover.as_ref().map(|cover| CoverLayout::new(spec, cover, volumes[0].len()));
        let frames = Frames::new(spec, sheet.live(0), false);
        let flows = spec.matter.inserts.iter().map(|one| flow(spec, &frames, one)).collect();
        let plan = Self { sections, sets, order, jobs, sheet, volumes, spots, cover, flows };

        let is_whole = !found.iter().any(Diagnostic::is_error);
        found.extend(checks::legibility(spec, &plan));
        found.extend(printer::margins_and_trim(spec, &plan));
        found.extend(checks::sheet_sizes(spec, &plan));
        if is_whole {
            found.extend(printer::cautions(spec, &plan));
            found.extend(checks::cover_puzzle(spec, &plan));
            found.extend(inserts::check(spec, &plan));
            found.extend(printer::page_count(spec, &plan, &crowding));
        }
        Some(plan)
    }

    pub fn is_numbered(&self, spec: &Spec) -> bool {
        is_numbered(spec, &self.order)
    }

    /// For each section, a tile of the size that its puzzles get.
    pub fn tiles(&self, spec: &Spec) -> Vec<Tile> {
        tiles(spec, &self.sheet, &self.order)
    }

    /// Whether a picture of the user's fills this page of the book, margins and all.
    pub fn is_filled(&self, spec: &Spec, page: usize) -> bool {
        matches!(self.volumes[0][page], Content::Insert { at, .. } if spec.matter.inserts[at].whole_page.is_some())
    }

    /// The jobs of one part in the first set.
    pub fn part_jobs(&self, part: usize) -> Range<usize> {
        self.order.parts[part].slots.clone()
    }
}
