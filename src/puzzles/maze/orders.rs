//! A section's mazes, sized but not yet made.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::fitting::Page;
use super::generator::MazeGenerator;
use super::spec::MazeSpec;
use super::v1::{Cells, Layout, Params, Quiz, Schedule, Settings, Sizing, Trail};
use super::{advice, legibility};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{Generator, PlanContext, PuzzleId, SectionPlan, WrittenAnswer};
use crate::random::Digest;
use crate::style::{Canvas, Style, Tile};

const MAX_CELLS: usize = 2_000_000;
/// No larger board is tried for the sake of advice.
const LARGEST_TRIAL: f64 = 100_000.0;

#[derive(Debug)]
pub struct MazePlan {
    pub recipe: Arc<MazeSpec>,
    pub schedule: Schedule,
    context: PlanContext,
}

/// An order that will be printed, with its number.
pub struct Printed<'a> {
    pub order: &'a Params,
    pub number: usize,
}

impl MazePlan {
    pub fn new(recipe: Arc<MazeSpec>, context: PlanContext) -> Result<Self, Diagnostic> {
        let schedule = Schedule::new(&recipe.settings, &context)
            .map_err(|fault| fault.at(&recipe.size_location))?;
        let orders = Self { recipe, schedule, context };
        if let Some(misfit) = orders.schedule.misfit {
            return Err(advice::misfit(&orders, misfit).at(&orders.recipe.size_location));
        }
        // Skipped mazes are made too.
        for order in orders.schedule.orders() {
            let cells = order.layout.cells_needed() as usize;
            if cells > MAX_CELLS {
                let name = orders.name(order.place);
                let cause = format!("{name} needs {cells} cells, and the limit is {MAX_CELLS}");
                let fault = Diagnostic::error("limit", cause).advise("use a smaller size");
                return Err(fault.at(&orders.recipe.size_location));
            }
        }
        Ok(orders)
    }

    /// What a message calls the maze at a place.
    pub fn name(&self, place: usize) -> String {
        self.context.name(super::NAME, place)
    }

    pub fn printed(&self, id: PuzzleId) -> Option<Printed<'_>> {
        Some(Printed { order: self.schedule.order(id), number: self.context.numbers[id.place]? })
    }

    pub fn roomier(&self) -> String {
        self.context.roomier("mazes")
    }

    /// The first of these sizes with which the whole section builds.
    pub fn size_that_builds(&self, page: Page<'_>, layouts: Vec<Layout>) -> Option<String> {
        let builds = |layout: &Layout| {
            let down = layout.size().contains('x').then_some(layout.down);
            let sizing = Sizing::Cells([Cells { across: layout.across, down }; 2]);
            page.builds(
                &Settings { sizing, levels: None, ..self.recipe.settings.clone() },
                &self.context,
            )
        };
        let mut affordable =
            layouts.into_iter().filter(|layout| layout.cells_needed() < LARGEST_TRIAL);
        affordable.find(builds).map(|layout| layout.size())
    }

    pub fn all_printed(&self) -> impl Iterator<Item = Printed<'_>> {
        let orders = self.schedule.orders().iter();
        orders
            .filter_map(|order| Some(Printed { order, number: self.context.numbers[order.place]? }))
    }
}

impl SectionPlan for MazePlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.schedule.order(id).layout.cells_needed() as usize
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        let order = self.schedule.order(id);
        let forks = order.layout.cells() as usize / 8;
        let (text, characters) = match order.trail.as_ref()? {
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
        self.all_printed().map(|printed| printed.order.layout.grid.name()).collect()
    }

    fn fit(&mut self, canvas: &Canvas<'_>, tile: &Tile) {
        if let Some(capped) =
            (Page { canvas, tile }).capped(&self.recipe.settings, &self.context, &self.schedule)
        {
            self.schedule = capped;
        }
    }

    fn check_puzzles(&self, canvas: &Canvas<'_>, tile: &Tile) -> Option<Diagnostic> {
        Some(legibility::check_puzzles(self, Page { canvas, tile })?.at(&self.recipe.size_location))
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        legibility::is_solution_legible(self.schedule.order(id), tile, &style.theme, is_key)
    }

    fn check_solutions(&self, tiles: &[(PuzzleId, &Tile)], is_crowded: bool) -> Option<Diagnostic> {
        let placed = tiles.iter().filter_map(|&(id, tile)| Some((self.printed(id)?, tile)));
        legibility::check_solutions(placed, is_crowded)
    }

    fn generator<'a>(
        &'a self,
        canvas: &'a Canvas<'a>,
        tile: &'a Tile,
        _: Digest,
    ) -> Box<dyn Generator + 'a> {
        Box::new(MazeGenerator::new(self, Page { canvas, tile }))
    }
}
