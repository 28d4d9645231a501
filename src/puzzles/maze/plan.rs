//! Plans a section of mazes, for the book around it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::advice;
use super::generator::MazeGenerator;
use super::section::MazeSection;
use super::spec::MazeSpec;
use super::v1::{PinnedRoom, Quiz, Schedule, Settings, Trail};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::pinned::PinnedPage;
use crate::puzzles::{
    Ability, Generator, PlanContext, PuzzleId, SectionPlan, SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::style::{Pair, Strips};

const MAX_CELLS: usize = 2_000_000;

// These figures estimate the length of an answer before its maze is made.
const CELLS_PER_FORK: usize = 8;
const CHARACTERS_PER_NUMBER: usize = 5;
const CHARACTERS_PER_SUM: usize = 4;
const MAX_OPEN_COUNT_NUMBERS: usize = 10;
const SEPARATOR: &str = ", ";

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
        Strips {
            heading: false,
            prompt: has_prompt || pairs.iter().any(|pair| pair.prompt.is_some()),
            aside_lines: aside_lines(&self.settings),
            boxes: trail.is_some_and(Trail::has_boxes),
            answer: trail.is_some_and(|trail| !matches!(trail, Trail::Follow(_))),
        }
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        let section =
            plan_section(self.clone(), context).map_err(|error| error.at(&self.size_location))?;
        Ok(Box::new(section))
    }
}

/// Counts the lines under each maze, for the user's questions, the word bank and the clue.
fn aside_lines(settings: &Settings) -> usize {
    let questions = match settings.trail(0, Ability::Normal) {
        Some(Trail::Quiz(Quiz::Own(questions))) => questions.len().min(Quiz::MAX_OWN),
        _ => 0,
    };
    let bank = if settings.has_bank { 2 } else { 0 };
    let clue = if settings.has_clues { 1 } else { 0 };
    questions + bank + clue
}

fn plan_section(spec: Arc<MazeSpec>, context: PlanContext) -> Result<MazeSection, Diagnostic> {
    let schedule = Schedule::new(&spec.settings, &context)?;
    let section = MazeSection { spec, schedule, context, room: None, is_capped: false };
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
        let forks = params.layout.cells() as usize / CELLS_PER_FORK;
        let (text, characters) = match params.trail.as_ref()? {
            Trail::Follow(_) => return None,
            Trail::Word(word) => (Some(word.clone()), word.len()),
            Trail::Count { length: Some(length), .. } => {
                (Some(String::new()), CHARACTERS_PER_NUMBER * length)
            }
            Trail::Count { .. } => (None, CHARACTERS_PER_NUMBER * MAX_OPEN_COUNT_NUMBERS),
            Trail::Quiz(Quiz::Own(questions)) => {
                let longest = questions.iter().map(|question| question.answer.len()).max()?;
                (None, forks * (longest + SEPARATOR.len()))
            }
            Trail::Quiz(_) => (None, CHARACTERS_PER_SUM * forks),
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
            self.is_capped = true;
        }
        self.room = Some(room);
    }

    fn fitting(&self) -> String {
        let sizes: Vec<_> = self.schedule.all().iter().map(|params| params.layout.size()).collect();
        let has_trail = self.schedule.all().iter().any(|params| params.trail.is_some());
        if has_trail || self.is_capped {
            format!("{sizes:?} {:?}", self.room)
        } else {
            String::new()
        }
    }

    fn generator(&self, _: Digest) -> Box<dyn Generator + '_> {
        Box::new(MazeGenerator::new(self))
    }
}
