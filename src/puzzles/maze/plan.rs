//! Plans a section of mazes, for the book around it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::generator::MazeGenerator;
use super::section::MazeSection;
use super::spec::MazeSpec;
use super::v1::{Grid, PinnedRoom, Schedule, Trail};
use super::{advice, draw};
use crate::diagnostic::{Diagnostic, Location};
use crate::puzzles::pinned::PinnedPage;
use crate::puzzles::{
    Ability, Dealt, GeneratedPuzzle, Generator, PlanContext, PuzzleId, RulesPage, SectionPlan,
    SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::style::{Canvas, Pair, Strips, Style};

const MAX_CELLS: usize = 2_000_000;

// These figures estimate the length of an answer before its maze is made.
const CELLS_PER_FORK: usize = 8;
const CHARACTERS_PER_NUMBER: usize = 5;
const CHARACTERS_PER_SUM: usize = 4;
const MAX_OPEN_COUNT_NUMBERS: usize = 10;
const LABEL_AND_COMMA: &str = "A: , ";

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

    fn strips(&self, style: &Style, pairs: &[Pair]) -> Strips {
        let trail = self.settings.trail(0, Ability::Normal);
        let mut prompts: Vec<_> =
            self.trails().map(|trail| draw::trail::prompt(&style.words, trail)).collect();
        if !self.settings.reveals.is_empty() {
            prompts.push(style.words.get("reveal").to_owned());
        }
        if prompts.is_empty() {
            prompts.extend(pairs.iter().filter_map(|pair| pair.prompt.clone()));
        }
        prompts.dedup();
        let aside = self.longest_aside(style);
        let aside_lines = aside.lines().count() + usize::from(self.has_bank(style));
        Strips {
            prompts,
            aside,
            aside_lines,
            may_aside_face: true,
            boxes: trail.is_some_and(Trail::has_boxes),
        }
    }

    fn has_answer_line(&self) -> bool {
        self.trails().any(|trail| !matches!(trail, Trail::Follow(..)))
    }

    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(draw::ornament::motif(&style.theme)?))
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, page: RulesPage<'_>) {
        draw::ornament::rules(
            canvas,
            page.room,
            page.scale,
            page.features.contains(Grid::Weave.name()),
        );
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        let section =
            plan_section(self.clone(), context).map_err(|error| error.at(&self.size_location))?;
        Ok(Box::new(section))
    }
}

impl MazeSpec {
    fn trails(&self) -> impl Iterator<Item = &Trail> {
        self.settings.trails.iter().flat_map(|trails| trails.iter())
    }

    fn has_bank(&self, style: &Style) -> bool {
        self.settings.has_bank
            || (style.needs.has_dyslexia
                && self
                    .settings
                    .trails
                    .iter()
                    .any(|trails| trails.len() > 1 && matches!(trails[0], Trail::Word(_))))
    }

    /// Returns the most that can stand under a maze: the user's questions, a clue and a word bank.
    fn longest_aside(&self, style: &Style) -> String {
        let mut lines = Vec::new();
        if let Some(Trail::Quiz(quiz)) = self.settings.trail(0, Ability::Normal) {
            lines.extend(quiz.own().iter().map(|question| format!("M.  {}", question.text)));
            lines.order_by_key(|line| Reverse(line.len()));
            lines.truncate(quiz.listed());
            if draw::quiz::has_two_columns(quiz) {
                // A row needs twice the width of the longest question.
                lines = vec![format!("{0}   {0}", lines[0]); lines.len().div_ceil(2)];
            }
        }
        lines.extend(self.clues.values().max_by_key(|clue| clue.len()).cloned());
        if self.has_bank(style) {
            let banks = self.settings.trails.iter().map(|trails| self.word_bank(trails));
            lines.extend(banks.max_by_key(String::len));
        }
        lines.join("\n")
    }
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
            Trail::Follow(..) => return None,
            Trail::Word(word) => (Some(word.clone()), word.len()),
            Trail::Count { length: Some(length), .. } => {
                (Some(String::new()), CHARACTERS_PER_NUMBER * length)
            }
            Trail::Count { .. } => (None, CHARACTERS_PER_NUMBER * MAX_OPEN_COUNT_NUMBERS),
            Trail::Quiz(quiz) if quiz.is_own() => {
                let longest = quiz.own().iter().map(|question| question.answer.len()).max()?;
                (None, quiz.listed() * (longest + LABEL_AND_COMMA.len()))
            }
            trail @ Trail::Quiz(_) => {
                let forks = self.spec.settings.exact_forks().unwrap_or(forks);
                (None, CHARACTERS_PER_SUM * forks * if trail.has_wide_sums() { 2 } else { 1 })
            }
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

    fn generator<'a>(&'a self, _: Digest, _: &'a Dealt) -> Box<dyn Generator + 'a> {
        Box::new(MazeGenerator::new(self))
    }
}
