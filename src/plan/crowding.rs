//! Decides how many solutions can share a page.

use super::frames::MIN_ROOM;
use super::{Frames, Job, Sheet};
use crate::puzzles::SectionPlan;
use crate::spec::{Slot, SolutionPlace, Spec};

/// The numbers of solutions that a page can be divided for, largest first.
pub const PER_PAGE_CHOICES: [usize; 8] = [20, 16, 12, 9, 6, 4, 2, 1];
pub const MAX_PER_PAGE: usize = PER_PAGE_CHOICES[0];

pub enum Crowding {
    /// The spec says how many.
    Given(usize),
    /// Each page of solutions mirrors the page of puzzles before it.
    Mirrored,
    /// Holds, by section and place, the most solutions on a page at which that one is legible in
    /// every set.
    Legible(Vec<Vec<usize>>),
}

impl Crowding {
    pub fn new(
        spec: &Spec,
        sheet: &Sheet,
        sections: &[Box<dyn SectionPlan>],
        jobs: &[Job],
    ) -> Self {
        if let Some(per_page) = spec.solutions.per_page {
            return Self::Given(per_page);
        }
        if spec.solutions.place == SolutionPlace::Next {
            return Self::Mirrored;
        }
        let frames = Frames::for_key(spec, sheet.live(0));
        let mut tiles = Vec::from(
            PER_PAGE_CHOICES.map(|per_page| (per_page, frames.solution_tile(spec, per_page, 0))),
        );
        tiles.retain(|(_, tile)| tile.stage.width() >= MIN_ROOM);

        let is_key = spec.worksheet.is_some();
        let mut limits: Vec<_> =
            spec.sections.iter().map(|section| vec![MAX_PER_PAGE; section.count()]).collect();
        for job in jobs {
            let section = &sections[job.section];
            let max_for_kind = spec.sections[job.section].kind.max_solutions();
            let legible =
                tiles.iter().filter(|(per_page, _)| *per_page <= max_for_kind).find(|(_, tile)| {
                    section.is_solution_legible(job.id, tile, spec.key_style(), is_key)
                });
            let limit = &mut limits[job.section][job.id.place];
            *limit = legible.map_or(1, |(per_page, _)| *per_page).min(*limit);
        }
        Self::Legible(limits)
    }

    /// Returns how many solutions a page with this one may hold. A place past a section's end is
    /// treated like its last.
    pub fn max_per_page(&self, slot: Slot) -> usize {
        match self {
            Self::Given(per_page) => *per_page,
            Self::Mirrored => MAX_PER_PAGE,
            Self::Legible(limits) => {
                let by_place = &limits[slot.section];
                by_place[slot.place.min(by_place.len() - 1)]
            }
        }
    }
}
