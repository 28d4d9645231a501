//! How many solutions can share a page.

use super::checks::MIN_ROOM;
use super::{Frames, Job, Sheet};
use crate::puzzles::SectionPlan;
use crate::spec::{Slot, SolutionPlace, Spec};

/// The ways to share a page, from the fullest.
pub const SHARES: [usize; 6] = [12, 9, 6, 4, 2, 1];

pub enum Crowding {
    /// The spec says how many.
    Given(usize),
    /// Each page of solutions mirrors the page of puzzles before it.
    Mirrored,
    /// By section and place: the most on a page at which that solution is legible, in every set.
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
        let frames = Frames::new(spec, sheet.live(0), true);
        let mut tiles =
            Vec::from(SHARES.map(|share| (share, frames.solution_tile(spec, share, 0))));
        tiles.retain(|(_, tile)| tile.stage.width() >= MIN_ROOM);

        let is_key = spec.worksheet.is_some();
        let mut most: Vec<_> =
            spec.sections.iter().map(|section| vec![SHARES[0]; section.count()]).collect();
        for job in jobs {
            let section = &sections[job.section];
            let most_of_kind = spec.sections[job.section].kind.max_solutions();
            let legible = tiles
                .iter()
                .filter(|(share, _)| *share <= most_of_kind)
                .find(|(_, tile)| section.is_solution_legible(job.id, tile, &spec.style, is_key));
            let own = &mut most[job.section][job.id.place];
            *own = legible.map_or(1, |(share, _)| *share).min(*own);
        }
        Self::Legible(most)
    }

    /// The most that a page with this solution may hold. A place past a section's end is taken to
    /// be like its last.
    pub fn most_with(&self, slot: Slot) -> usize {
        match self {
            Self::Given(per_page) => *per_page,
            Self::Mirrored => SHARES[0],
            Self::Legible(most) => {
                let own = &most[slot.section];
                own[slot.place.min(own.len() - 1)]
            }
        }
    }
}
