//! A section's mazes, sized but not yet made.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::generator::MazeGenerator;
use super::legibility;
use super::spec::MazeRecipe;
use super::v1::{Order, Schedule};
use crate::diagnostic::Diagnostic;
use crate::puzzles::{Generator, Orders, PuzzleId, Setting};
use crate::style::{Style, Tile};

const MOST_CELLS: usize = 2_000_000;

#[derive(Debug)]
pub struct MazeOrders {
    pub recipe: Arc<MazeRecipe>,
    pub schedule: Schedule,
    /// Each place's printed number, or `None` if it is skipped.
    numbers: Vec<Option<usize>>,
}

/// An order that will be printed, with its number.
pub struct Printed<'a> {
    pub order: &'a Order,
    pub number: usize,
}

impl MazeOrders {
    pub fn new(recipe: Arc<MazeRecipe>, setting: &Setting<'_>) -> Result<Self, Diagnostic> {
        let schedule =
            Schedule::new(&recipe.settings, setting).map_err(|fault| fault.at(&recipe.size_at))?;
        let orders = Self { recipe, schedule, numbers: setting.numbers.to_vec() };
        // Skipped mazes are made too.
        for order in orders.schedule.orders() {
            let cells = order.layout.cells_needed() as usize;
            if cells > MOST_CELLS {
                let name = orders.name(order.place);
                let cause = format!("{name} needs {cells} cells, and the limit is {MOST_CELLS}");
                let fault = Diagnostic::error("limit", cause).advise("use a smaller size");
                return Err(fault.at(&orders.recipe.size_at));
            }
        }
        Ok(orders)
    }

    /// What a message calls the maze at a place.
    pub fn name(&self, place: usize) -> String {
        match self.numbers[place] {
            Some(number) => format!("maze {number}"),
            None => format!("the skipped maze in place {}", place + 1),
        }
    }

    pub fn printed(&self, id: PuzzleId) -> Option<Printed<'_>> {
        Some(Printed { order: self.schedule.order(id), number: self.numbers[id.place]? })
    }

    fn all_printed(&self) -> impl Iterator<Item = Printed<'_>> {
        let orders = self.schedule.orders().iter();
        orders.filter_map(|order| Some(Printed { order, number: self.numbers[order.place]? }))
    }
}

impl Orders for MazeOrders {
    fn cells(&self, id: PuzzleId) -> usize {
        self.schedule.order(id).layout.cells_needed() as usize
    }

    fn features(&self) -> BTreeSet<&'static str> {
        self.all_printed().map(|printed| printed.order.layout.grid.name()).collect()
    }

    fn check_puzzles(&self, tile: &Tile) -> Option<Diagnostic> {
        let fault =
            legibility::check_puzzles(self.all_printed(), tile, self.recipe.settings.sizing);
        Some(fault?.at(&self.recipe.size_at))
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        legibility::is_solution_legible(self.schedule.order(id), tile, &style.theme, is_key)
    }

    fn check_solutions(&self, tiles: &[(PuzzleId, &Tile)], is_crowded: bool) -> Option<Diagnostic> {
        let placed = tiles.iter().filter_map(|&(id, tile)| Some((self.printed(id)?, tile)));
        legibility::check_solutions(placed, is_crowded)
    }

    fn generator(&self) -> Box<dyn Generator + '_> {
        Box::new(MazeGenerator::new(self))
    }
}
