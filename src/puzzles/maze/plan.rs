//! Plans a section of mazes, for the book around it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::advice;
use super::generator::MazeGenerator;
use super::section::MazeSection;
use super::spec::MazeSpec;
use super::v1::{PinnedRoom, Quiz, Schedule, Trail};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::pinned::PinnedPage;
use crate::puzzles::{
    Ability, Generator, PlanContext, PuzzleId, SectionPlan, SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::style::{Pair, Strips};

const MAX_CELLS: usize = 2_000_000;

impl SectionSpec for MazeSpec {
    fn count(&self) -> usize {
        self.settings.count
    }

    fn digest(&self) -> Digest {
        self.settings.digest()
    }

    fn size_location(&self) -> &Location {
        &self.size_location
    }

    fn strips(&self, pairs: &[Pair]) -> Strips {
        let trail = self.settings.trail(0, Ability::Normal);
        let has_prompt = trail.is_some() || !self.settings.reveals.is_empty();
        let own_questions = match trail {
            Some(Trail::Quiz(Quiz::Own(all))) => all.len().min(Quiz::MAX_OWN),
            _ => 0,
        };
        Strips {
            heading: false,
            prompt: has_prompt || pairs.iter().any(|pair| pair.prompt.is_some()),
            aside_lines: own_questions
                + 2 * usize::from(self.settings.has_bank)
                + usize::from(self.settings.has_clues),
            boxes: trail.is_some_and(Trail::has_boxes),
            answer: trail.is_some_and(|trail| !matches!(trail, Trail::Follow(_))),
        }
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        let section =
            sized(self.clone(), context).map_err(|fault| fault.at(&self.size_location))?;
        Ok(Box::new(section))
    }
}

fn sized(spec: Arc<MazeSpec>, context: PlanContext) -> Result<MazeSection, Diagnostic> {
    let schedule = Schedule::new(&spec.settings, &context)?;
    let section = MazeSection { spec, schedule, context, room: None };
    if let Some(misfit) = section.schedule.misfit {
        return Err(advice::misfit(&section, misfit));
    }
    // Skipped mazes are made too, so the limit holds for them as well.
    for params in section.schedule.all() {
        let cells = params.layout.cells_needed() as usize;
        if cells > MAX_CELLS {
            let name = section.name(params.place);
            let cause = format!("{name} needs {cells} cells, and the limit is {MAX_CELLS}");
            return Err(Diagnostic::error("limit", cause).advise("use a smaller size"));
        }
    }
    Ok(section)
}

impl SectionPlan for MazeSection {
    fn cells(&self, id: PuzzleId) -> usize {
        self.schedule.params(id).layout.cells_needed() as usize
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        let params = self.schedule.params(id);
        let forks = params.layout.cells() as usize / 8;
        let (text, characters) = match params.trail.as_ref()? {
            Trail::Follow(_) => return None,
            Trail::Word(word) => (Some(word.clone()), word.len()),
            Trail::Count { length: Some(length), .. } => (Some(String::new()), 5 * length),
            Trail::Count { .. } => (None, 50),
            Trail::Quiz(Quiz::Own(all)) => {
                (None, forks * all.iter().map(|one| one.answer.len() + 2).max()?)
            }
            Trail::Quiz(_) => (None, 4 * forks),
        };
        Some(WrittenAnswer { text, characters })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        self.all_printed().map(|printed| printed.params.layout.grid.name()).collect()
    }

    fn fit(&mut self, page: &PinnedPage) {
        let room = PinnedRoom::new(page, &self.spec.settings);
        if let Some(capped) = room.capped(&self.spec.settings, &self.context, &self.schedule) {
            self.schedule = capped;
        }
        self.room = Some(room);
    }

    fn generator(&self, _: Digest) -> Box<dyn Generator + '_> {
        Box::new(MazeGenerator::new(self))
    }
}
