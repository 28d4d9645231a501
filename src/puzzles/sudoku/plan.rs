//! A section's sudoku, with their levels, but not yet made.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draw::digit_size;
use super::generator::SudokuGenerator;
use super::puzzle::Sudoku;
use super::spec::{NOUN, SudokuSpec};
use super::tiles::max_cell;
use super::v1::{Schedule, Symbols, Variant};
use super::{lessons, page};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::{MM, Size};
use crate::puzzles::drawing::{CellGrid, MAX_CAGE_LABEL, MIN_CAGED_CELL, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::{
    Dealt, GeneratedPuzzle, Generator, Level, PlanContext, PuzzleId, RulesPage, SectionPlan,
    SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::style::{Canvas, Pair, Strips, Style};

/// A smaller cell has no room for pencil marks.
const PENCIL_CELL: f64 = 6.5 * MM;

#[derive(Debug)]
struct SudokuPlan {
    spec: Arc<SudokuSpec>,
    schedule: Schedule,
    context: PlanContext,
}

impl SectionSpec for SudokuSpec {
    fn count(&self) -> usize {
        self.settings.count
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn size_location(&self) -> &Location {
        &self.size_location
    }

    fn strips(&self, style: &Style, _: &[Pair]) -> Strips {
        let prompt = |&variant| {
            page::prompt(&style.words, variant, self.settings.symbols).map(str::to_owned)
        };
        Strips {
            prompts: self.settings.variants.iter().filter_map(prompt).collect(),
            ..Strips::default()
        }
    }

    fn has_answer_line(&self) -> bool {
        self.has_hint
    }

    fn has_cut_outs(&self) -> bool {
        self.settings.symbols == Symbols::Pictures
    }

    fn variant(&self, place: usize) -> Option<&'static str> {
        let variant = self.settings.variant(place);
        (variant != Variant::Classic).then(|| variant.name())
    }

    fn motif(&self, _: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(Sudoku::example(
            self.settings.size(0).min(9),
            Variant::Classic,
            self.settings.symbols,
        )?))
    }

    fn rules_pages(&self, style: &Style, first: RulesPage<'_>) -> usize {
        lessons::sheets(style, first).len()
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, page: RulesPage<'_>) {
        if let Some(draw) = lessons::sheets(canvas.style, page).get(page.index) {
            draw(canvas, page.room);
        }
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        Ok(Box::new(SudokuPlan { schedule: Schedule::new(&self.settings), spec: self, context }))
    }
}

impl SudokuPlan {
    fn size(&self, id: PuzzleId) -> usize {
        self.spec.settings.size(id.place)
    }

    /// Returns the size of a puzzle's digits, in cells.
    fn digit_size(&self, id: PuzzleId) -> f64 {
        let settings = &self.spec.settings;
        digit_size(self.size(id), settings.variant(id.place), settings.symbols)
    }
}

impl SectionPlan for SudokuPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.size(id).pow(2)
    }

    fn are_given(&self) -> bool {
        !self.spec.givens.is_empty()
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        if self.spec.settings.symbols == Symbols::Pictures {
            return None;
        }
        // Numbers of two digits are written with spaces between them.
        let per_cell = if self.size(id) > 9 { 3 } else { 1 };
        let characters = self.cells(id) * per_cell + 4 * self.size(id);
        Some(WrittenAnswer { text: self.are_given().then(String::new), characters })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        let settings = &self.spec.settings;
        // The user's own puzzles are graded later, and may need anything.
        let hardest = if self.are_given() { Level::Expert } else { settings.levels.to };
        let mut features = BTreeSet::from([hardest.name()]);
        for &(size, variant) in self.schedule.layouts.keys() {
            features.insert(variant.name());
            features.insert(match size {
                4 => "four",
                6 => "six",
                _ => "large",
            });
        }
        features.insert(if settings.symbols == Symbols::Pictures { "pictures" } else { "digits" });
        features
    }

    fn generator<'a>(&'a self, _: Digest, _: &'a Dealt) -> Box<dyn Generator + 'a> {
        let Self { spec, schedule, context } = self;
        Box::new(SudokuGenerator { spec, schedule, context })
    }
}

impl TypeSizes for SudokuPlan {
    fn noun(&self) -> Noun {
        NOUN
    }

    fn context(&self) -> &PlanContext {
        &self.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        Digest::of_all([self.size(id), self.spec.settings.variant(id.place) as usize])
    }

    fn puzzle_size(&self, id: PuzzleId, stage: Size, style: &Style) -> PrintedSize {
        let size = self.size(id);
        let cell = match self.spec.settings.symbols {
            // A puzzle has givens in a quarter of its cells, or more.
            Symbols::Pictures => max_cell(size, size * size * 3 / 4, stage),
            _ => cell_in(CellGrid::square(size).extent(), stage),
        };
        let is_killer = self.spec.settings.variant(id.place) == Variant::Killer;
        let has_promised_sums = is_killer && style.promised_type.is_some();
        PrintedSize {
            type_size: cell * if has_promised_sums { MAX_CAGE_LABEL } else { self.digit_size(id) },
            cell,
            min_cell: if is_killer { MIN_CAGED_CELL } else { 0.0 },
            roomy_cell: PENCIL_CELL,
        }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, _: &Style) -> f64 {
        // A killer's solution has cages only while their sums, which are smaller still, can be read.
        let size = self.size(id);
        cell_in(CellGrid::square(size).extent(), stage)
            * digit_size(size, Variant::Classic, self.spec.settings.symbols)
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        fault.advise(self.context.roomier("puzzles")).at(&self.spec.size_location)
    }
}
