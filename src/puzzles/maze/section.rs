//! A section's mazes, sized but not yet made.

use std::sync::Arc;

use super::spec::{MazeSpec, NOUN};
use super::v1::{Cells, Layout, Params, PinnedRoom, Schedule, Settings, Sizing};
use crate::puzzles::{PlanContext, PuzzleId};

/// No board with more cells than this is tried for the sake of advice.
const MAX_TRIAL_CELLS: f64 = 100_000.0;

#[derive(Debug)]
pub struct MazeSection {
    pub spec: Arc<MazeSpec>,
    pub schedule: Schedule,
    pub context: PlanContext,
    /// This is known once the section has been fitted to its page.
    pub room: Option<PinnedRoom>,
    /// Whether fitting made any maze smaller.
    pub is_capped: bool,
}

/// A maze that will be printed, with its number.
pub struct Printed<'a> {
    pub params: &'a Params,
    pub number: usize,
}

impl MazeSection {
    /// Returns what a message calls the maze at a place.
    pub fn name(&self, place: usize) -> String {
        self.context.name(NOUN, place)
    }

    pub fn printed(&self, id: PuzzleId) -> Option<Printed<'_>> {
        Some(Printed { params: self.schedule.params(id), number: self.context.numbers[id.place]? })
    }

    pub fn all_printed(&self) -> impl Iterator<Item = Printed<'_>> {
        self.context.printed().filter_map(|id| self.printed(id))
    }

    /// Returns advice on how to give each maze more room.
    pub fn roomier(&self) -> String {
        self.context.roomier("mazes")
    }

    /// Advises the first of these sizes that builds, if any does, and then `otherwise`.
    pub fn size_advice(&self, layouts: Vec<Layout>, otherwise: &str) -> String {
        match self.size_that_builds(layouts) {
            Some(size) => format!("write size = \"{size}\"; or {otherwise}"),
            None => otherwise.to_owned(),
        }
    }

    /// Returns the first of these sizes with which the whole section builds.
    fn size_that_builds(&self, layouts: Vec<Layout>) -> Option<String> {
        let room = self.room.as_ref()?;
        let builds = |layout: &Layout| {
            let down = layout.size().contains('x').then_some(layout.down);
            let sizing = Sizing::Cells([Cells { across: layout.across, down }; 2]);
            let settings = Settings { sizing, levels: None, ..self.spec.settings.clone() };
            room.builds(&settings, &self.context)
        };
        let mut affordable =
            layouts.into_iter().filter(|layout| layout.cells_needed() < MAX_TRIAL_CELLS);
        affordable.find(builds).map(|layout| layout.size())
    }
}
