//! A section's sudoku, with their levels, but not yet made.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::NOUN;
use super::draw::{digit_size, least_cell};
use super::generator::SudokuGenerator;
use super::spec::{SudokuSpec, Symbols};
use super::tiles::most_cell;
use super::v1::{Layout, Params, Variant, levels};
use crate::diagnostic::{Diagnostic, numbered};
use crate::geometry::{MM, Size, decimal};
use crate::puzzles::figure::cell_in;
use crate::puzzles::{Generator, Level, PlanContext, PuzzleId, SectionPlan, WrittenAnswer};
use crate::random::Digest;
use crate::style::{Canvas, MIN_TYPE, Style, Tile};

/// A smaller cell has no room for pencil marks.
const PENCIL_CELL: f64 = 6.5 * MM;
/// Solutions share a page while their digits stay this large, in points.
const SOLUTION_TYPE: f64 = 8.0;

#[derive(Debug)]
pub struct SudokuPlan {
    pub recipe: Arc<SudokuSpec>,
    pub context: PlanContext,
    /// For each place.
    levels: Vec<Level>,
    layouts: BTreeMap<(usize, Variant), Arc<Layout>>,
}

impl SudokuPlan {
    pub fn new(recipe: Arc<SudokuSpec>, context: PlanContext) -> Self {
        let grades = recipe.levels.grades(recipe.count, recipe.difficulty);
        let mut layouts = BTreeMap::new();
        for (size, variant) in
            (0..recipe.count).map(|place| (recipe.size_of(place), recipe.variant(place)))
        {
            layouts
                .entry((size, variant))
                .or_insert_with(|| Arc::new(Layout::regular(size, variant)));
        }
        Self { levels: grades.iter().map(|grade| grade.level).collect(), recipe, context, layouts }
    }

    pub fn order(&self, id: PuzzleId) -> Params {
        let recipe = &self.recipe;
        let size = recipe.size_of(id.place);
        let variant = recipe.variant(id.place);
        let level = self.levels[id.place].for_ability(self.context.ability(id.set));
        Params {
            variant,
            level: levels(size, variant).last().map_or(level, |&hardest| level.min(hardest)),
            layout: self.layouts[&(size, variant)].clone(),
            language: (recipe.symbols == Symbols::Letters).then_some(recipe.language),
        }
    }

    /// Of a grid that fills a stage, in points.
    fn cell(&self, place: usize, tile: &Tile) -> f64 {
        let side = self.recipe.size_of(place) as f64;
        cell_in(Size::new(side, side), tile.stage.size())
    }

    fn type_size(&self, place: usize, cell: f64) -> f64 {
        cell * digit_size(
            self.recipe.size_of(place),
            self.recipe.variant(place),
            self.recipe.symbols,
        )
    }

    fn check_place(&self, place: usize, style: &Style, tile: &Tile) -> Option<Diagnostic> {
        let size = self.recipe.size_of(place);
        let cell = match self.recipe.symbols {
            // A puzzle has givens in a quarter of its cells, or more.
            Symbols::Pictures => most_cell(size, size * size * 3 / 4, tile.stage.size()),
            _ => self.cell(place, tile),
        };
        let name = self.context.name(NOUN, place);
        let width = format!("{name} gets cells of {} mm", decimal(cell / MM, 1));
        let type_size = self.type_size(place, cell);
        let wanted = style.theme.least_type();
        if type_size < MIN_TYPE || cell < least_cell(self.recipe.variant(place)) {
            Some(Diagnostic::error(
                "too-fine",
                format!("{width}, too small for {MIN_TYPE} pt type"),
            ))
        } else if type_size < wanted - 1e-6 {
            let cause = format!(
                "{name} gets {} pt type, and the theme asks for {wanted} pt",
                type_size.floor()
            );
            Some(Diagnostic::warning("small-type", cause))
        } else {
            (cell < PENCIL_CELL).then(|| {
                Diagnostic::warning("small-cells", format!("{width}, with little room to write"))
            })
        }
    }
}

impl SectionPlan for SudokuPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.recipe.size_of(id.place).pow(2)
    }

    fn are_given(&self) -> bool {
        !self.recipe.givens.is_empty()
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        let digits = if self.recipe.size_of(id.place) > 9 { 3 } else { 1 };
        let characters = self.cells(id) * digits + 4 * self.recipe.size_of(id.place);
        let text = self.are_given().then(String::new);
        (self.recipe.symbols != Symbols::Pictures).then_some(WrittenAnswer { text, characters })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        // The user's own puzzles are graded later, and may need anything.
        let hardest = if self.are_given() { Level::Expert } else { self.recipe.levels.to };
        let mut features = BTreeSet::from([hardest.name()]);
        features.extend(self.layouts.keys().map(|(_, variant)| variant.name()));
        features.extend((self.recipe.symbols == Symbols::Pictures).then_some("pictures"));
        features.extend(self.layouts.keys().any(|(size, _)| *size >= 9).then_some("large"));
        features
    }

    fn check_puzzles(&self, canvas: &Canvas<'_>, tile: &Tile) -> Option<Diagnostic> {
        let printed = (0..self.recipe.count).filter(|&place| self.context.numbers[place].is_some());
        let faults = printed.filter_map(|place| self.check_place(place, canvas.style, tile));
        let fault = faults.min_by_key(|fault| fault.code() != "too-fine")?;
        Some(fault.advise(self.context.roomier("puzzles")).at(&self.recipe.size_location))
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        let least = if is_key { MIN_TYPE } else { SOLUTION_TYPE };
        self.type_size(id.place, self.cell(id.place, tile)) >= style.theme.least_type().max(least)
    }

    fn check_solutions(&self, tiles: &[(PuzzleId, &Tile)], _: bool) -> Option<Diagnostic> {
        let too_fine = tiles
            .iter()
            .filter(|(id, tile)| self.type_size(id.place, self.cell(id.place, tile)) < MIN_TYPE);
        let numbers: Vec<_> =
            too_fine.filter_map(|(id, _)| self.context.numbers[id.place]).collect();
        (!numbers.is_empty()).then(|| {
            let cause = format!(
                "the solution of {} would have type under {MIN_TYPE} pt",
                numbered("puzzle", numbers)
            );
            Diagnostic::error("too-fine", cause)
        })
    }

    fn generator<'a>(
        &'a self,
        _: &'a Canvas<'a>,
        _: &'a Tile,
        _: Digest,
    ) -> Box<dyn Generator + 'a> {
        Box::new(SudokuGenerator { orders: self })
    }
}
