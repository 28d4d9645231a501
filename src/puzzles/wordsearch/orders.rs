//! A section's word searches, sized but not yet made.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::NOUN;
use super::draw::{letter, list, spread};
use super::generator::SearchGenerator;
use super::spec::SearchSpec;
use super::v1::{Direction, Params, Schedule};
use crate::diagnostic::{Diagnostic, numbered};
use crate::geometry::Size;
use crate::puzzles::figure::cell_in;
use crate::puzzles::{Generator, PlanContext, PuzzleId, SectionPlan, WrittenAnswer};
use crate::random::Digest;
use crate::style::{Canvas, MIN_TYPE, Style, Tile};

/// Solutions share a page while their letters stay this large, in points.
const SOLUTION_TYPE: f64 = 8.0;
/// A smaller cell cannot hold the least type.
const MIN_CELL: f64 = 10.7;

#[derive(Debug)]
pub struct SearchPlan {
    pub recipe: Arc<SearchSpec>,
    pub schedule: Schedule,
    pub context: PlanContext,
}

fn size(order: &Params) -> Size {
    Size::new(order.frame.width as f64, order.frame.height as f64)
}

impl SearchPlan {
    pub fn new(recipe: Arc<SearchSpec>, context: PlanContext) -> Result<Self, Diagnostic> {
        let schedule = Schedule::new(&recipe.settings, &context)
            .map_err(|fault| fault.at(&recipe.size_location))?;
        Ok(Self { recipe, schedule, context })
    }

    /// Each with its printed number.
    fn printed(&self) -> impl Iterator<Item = (PuzzleId, usize)> {
        let ids = PuzzleId::all(self.context.pupils.len(), self.recipe.settings.count);
        ids.filter_map(|id| Some((id, self.context.numbers[id.place]?)))
    }

    /// The least type on its page, if it got the longest of its words.
    fn least_type(&self, id: PuzzleId, canvas: &Canvas<'_>, tile: &Tile) -> f64 {
        let order = self.schedule.order(id);
        let mut words = self.recipe.settings.source.list(order.ability, id.place).words.clone();
        words.retain(|word| word.cells.len() <= order.longest);
        words.sort_by_key(|word| std::cmp::Reverse(word.entry.text.len()));
        let rows = list(words.iter().take(order.words));
        spread(canvas, &rows, size(order), tile)
            .map_or(0.0, |spread| spread.type_size().min(letter(canvas.style) * spread.cell))
    }

    fn smaller(&self) -> String {
        let own = match &self.recipe.settings.size {
            Some(_) => "a smaller `size`",
            None if self.recipe.settings.source.all().all(|list| list.topic.is_some()) => {
                "an easier `level`"
            }
            None => "fewer words, with `words_per_puzzle`",
        };
        format!("{}; or use {own}", self.context.roomier("puzzles"))
    }
}

impl SectionPlan for SearchPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.schedule.order(id).frame.all_cells()
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        let text = self.recipe.message.clone();
        let characters = text.as_ref().map_or(16 * self.schedule.order(id).words + 14, String::len);
        Some(WrittenAnswer { text, characters })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        let directions =
            self.printed().flat_map(|(id, _)| self.schedule.order(id).directions.iter());
        let message = self.recipe.message.as_ref().map(|_| "message");
        directions.copied().map(Direction::name).chain(message).collect()
    }

    fn check_puzzles(&self, canvas: &Canvas<'_>, tile: &Tile) -> Option<Diagnostic> {
        let mut tried = HashSet::new();
        let mut least = f64::MAX;
        let mut worst = 0;
        for (id, number) in self.printed() {
            let order = self.schedule.order(id);
            let list = id.place % self.recipe.settings.source.lists(order.ability).len();
            if tried.insert((
                order.ability,
                list,
                order.frame.width,
                order.frame.height,
                order.words,
            )) {
                let own = self.least_type(id, canvas, tile);
                if own < least {
                    least = own;
                    worst = number;
                }
            }
        }
        let wanted = canvas.style.theme.least_type();
        let fault = if least < MIN_TYPE {
            Diagnostic::error(
                "too-fine",
                format!("{NOUN} {worst} and its words do not fit in {MIN_TYPE} pt type"),
            )
        } else if least < wanted - 1e-6 {
            let cause = format!(
                "{NOUN} {worst} gets {} pt type, and the theme asks for {wanted} pt",
                least.floor()
            );
            Diagnostic::warning("small-type", cause)
        } else {
            return None;
        };
        Some(fault.advise(self.smaller()).at(&self.recipe.size_location))
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, is_key: bool) -> bool {
        let least = if is_key { MIN_TYPE } else { SOLUTION_TYPE };
        letter(style) * cell_in(size(self.schedule.order(id)), tile.stage.size())
            >= style.theme.least_type().max(least)
    }

    fn check_solutions(&self, tiles: &[(PuzzleId, &Tile)], _: bool) -> Option<Diagnostic> {
        let is_too_fine = |&&(id, tile): &&(PuzzleId, &Tile)| {
            cell_in(size(self.schedule.order(id)), tile.stage.size()) < MIN_CELL
        };
        let numbers: Vec<_> = tiles
            .iter()
            .filter(is_too_fine)
            .filter_map(|(id, _)| self.context.numbers[id.place])
            .collect();
        let cause = || {
            format!(
                "the solution of {} would have type under {MIN_TYPE} pt",
                numbered(NOUN, numbers.clone())
            )
        };
        (!numbers.is_empty()).then(|| Diagnostic::error("too-fine", cause()))
    }

    fn generator<'a>(
        &'a self,
        _: &'a Canvas<'a>,
        _: &'a Tile,
        seed: Digest,
    ) -> Box<dyn Generator + 'a> {
        Box::new(SearchGenerator {
            orders: self,
            hands: self.schedule.deal(&self.recipe.settings, seed),
            seed,
        })
    }
}
