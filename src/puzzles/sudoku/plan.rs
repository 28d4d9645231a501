//! A section's sudoku, with their levels, but not yet made.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draw::digit_size;
use super::generator::SudokuGenerator;
use super::spec::{NOUN, SudokuSpec};
use super::tiles::max_cell;
use super::v1::{Schedule, Symbols, Variant};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::{MM, Size};
use crate::puzzles::drawing::{CellGrid, MIN_CAGED_CELL, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::{
    Generator, Level, PlanContext, PuzzleId, SectionPlan, SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::style::{Canvas, Pair, Strips, Style, Tile};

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

    fn strips(&self, _: &[Pair]) -> Strips {
        let settings = &self.settings;
        let prompt =
            settings.symbols == Symbols::Pictures || settings.variants != [Variant::Classic];
        Strips { prompt, answer: self.has_hint, ..Strips::default() }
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
            if size >= 9 {
                features.insert("large");
            }
        }
        if settings.symbols == Symbols::Pictures {
            features.insert("pictures");
        }
        features
    }

    fn generator(&self, _: Digest) -> Box<dyn Generator + '_> {
        let Self { spec, schedule, context } = self;
        Box::new(SudokuGenerator { spec, schedule, context })
    }
}

impl TypeSizes for SudokuPlan {
    const NOUN: Noun = NOUN;

    fn context(&self) -> &PlanContext {
        &self.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        Digest::of_all([self.size(id), self.spec.settings.variant(id.place) as usize])
    }

    fn puzzle_size(&self, id: PuzzleId, _: &Canvas<'_>, tile: &Tile) -> PrintedSize {
        let size = self.size(id);
        let cell = match self.spec.settings.symbols {
            // A puzzle has givens in a quarter of its cells, or more.
            Symbols::Pictures => max_cell(size, size * size * 3 / 4, tile.stage.size()),
            _ => cell_in(CellGrid::square(size).extent(), tile.stage.size()),
        };
        let is_killer = self.spec.settings.variant(id.place) == Variant::Killer;
        PrintedSize {
            type_size: cell * self.digit_size(id),
            cell,
            min_cell: if is_killer { MIN_CAGED_CELL } else { 0.0 },
            roomy_cell: PENCIL_CELL,
        }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, _: &Style) -> f64 {
        cell_in(CellGrid::square(self.size(id)).extent(), stage) * self.digit_size(id)
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        fault.advise(self.context.roomier("puzzles")).at(&self.spec.size_location)
    }
}
