//! Which page holds what, with margins and the page count, before any maze exists.

mod checks;
mod frames;
mod jobs;
mod pages;
mod sheet;
mod sizes;

use crate::diagnostic::Diagnostic;
use crate::spec::{SolutionPlace, Spec};

pub use frames::{Frames, LEAST_TYPE, Tile, field_rows, tracker_grid};
pub use jobs::{Course, Job, Set};
pub use pages::{Content, Spot};
pub use sheet::{Sheet, Wrap};

/// Below this many points a corridor is mostly ink.
pub const FINEST_CORRIDOR: f64 = 2.0;

#[derive(Debug)]
pub struct Plan {
    pub courses: Vec<Course>,
    /// The pupils' sets; a book is one set.
    pub sets: Vec<Set>,
    /// Every maze, in the order of the pages.
    pub jobs: Vec<Job>,
    pub sheet: Sheet,
    /// The book's pages, then those of the answers if they are a file of their own.
    pub volumes: Vec<Vec<Content>>,
    /// For each job, where its puzzle and its solution are.
    pub spots: Vec<(Spot, Option<Spot>)>,
    pub wrap: Option<Wrap>,
}

impl Plan {
    /// Adds to `found` what is wrong. The page count is judged only if nothing else was.
    pub fn new(spec: &Spec, found: &mut Vec<Diagnostic>) -> Option<Self> {
        let (courses, sets, jobs) = jobs::list(spec).map_err(|fault| found.push(fault)).ok()?;
        // The gutter depends on the page count, which depends on how many solutions fit beside
        // the gutter. Both only grow, so this settles.
        let mut pages = 0;
        let counts: Vec<_> = spec.sections.iter().map(|section| section.count).collect();
        let (sheet, volumes, per_page) = loop {
            let sheet = Sheet::new(spec, pages);
            checks::room(spec, &sheet).map_err(|fault| found.push(fault)).ok()?;
            let per_page = spec.solutions.per_page.or_else(|| {
                (spec.solutions.place != SolutionPlace::Next)
                    .then(|| checks::most_legible(spec, &sheet, &jobs))
            });
            let volumes = pages::lay_out(spec, &sheet, &counts, sets.len(), per_page);
            if volumes[0].len() <= pages {
                break (sheet, volumes, per_page);
            }
            pages = volumes[0].len();
        };
        let spots = pages::spots(&volumes, jobs.len());
        let wrap = spec.cover.as_ref().map(|cover| Wrap::new(spec, cover, volumes[0].len()));
        let plan = Self { courses, sets, jobs, sheet, volumes, spots, wrap };
        checks::printability(spec, &plan, per_page, found);
        Some(plan)
    }

    /// A worksheet's only maze needs no number.
    pub fn is_numbered(&self, spec: &Spec) -> bool {
        spec.worksheet.is_none() || self.sets[0].jobs.len() > 1
    }

    /// The jobs of one section in the first set.
    pub fn section_jobs(&self, section: usize) -> std::ops::Range<usize> {
        let own = &self.jobs[self.sets[0].jobs.clone()];
        own.partition_point(|job| job.section < section)
            ..own.partition_point(|job| job.section <= section)
    }
}
