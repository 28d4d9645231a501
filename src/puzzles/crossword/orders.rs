//! A section's crosswords, with their words counted but not yet woven.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::NAME;
use super::draw::{LETTER, MIN_CELL, spread};
use super::generator::CrosswordGenerator;
use super::spec::CrosswordSpec;
use super::v1::Params;
use crate::diagnostic::{Diagnostic, numbered};
use crate::geometry::Size;
use crate::puzzles::figure::cell_in;
use crate::puzzles::words::panel::{Lead, Row};
use crate::puzzles::words::{Word, WordList};
use crate::puzzles::{Ability, Generator, PlanContext, PuzzleId, SectionPlan, WrittenAnswer};
use crate::random::Digest;
use crate::style::{Canvas, MIN_TYPE, Style, Tile};

/// Letters fill more than this share of nearly every grid's box.
const MIN_DENSITY: f64 = 0.34;

#[derive(Debug)]
pub struct CrosswordPlan {
    pub recipe: Arc<CrosswordSpec>,
    pub context: PlanContext,
    /// By ability and place.
    pub courses: BTreeMap<Ability, Vec<Params>>,
    /// The same: about the largest that each grid will be.
    sizes: BTreeMap<Ability, Vec<Size>>,
}

fn size(order: &Params, list: &WordList<Arc<Word>>) -> Size {
    let lengths =
        || list.words.iter().map(|word| word.cells.len()).filter(|&length| length <= order.longest);
    let letters = (lengths().sum::<usize>() * order.words) as f64 / lengths().count().max(1) as f64;
    let width = (letters / MIN_DENSITY / order.proportion).sqrt();
    let longest = lengths().max().unwrap_or(0) as f64;
    let [wide, high] = if order.proportion <= 1.0 { [longest, 0.0] } else { [0.0, longest] };
    Size::new(width.max(wide), (width * order.proportion).max(high)).ceil()
}

impl CrosswordPlan {
    pub fn new(recipe: Arc<CrosswordSpec>, context: PlanContext) -> Self {
        let settings = &recipe.settings;
        let mut courses = BTreeMap::new();
        let mut sizes = BTreeMap::new();
        for ability in
            BTreeSet::from_iter((0..context.pupils.len()).map(|set| context.ability(set)))
        {
            let orders = settings.orders(&context, ability);
            let own = orders
                .iter()
                .enumerate()
                .map(|(place, order)| size(order, settings.source.list(ability, place)));
            sizes.insert(ability, own.collect());
            courses.insert(ability, orders);
        }
        Self { recipe, context, courses, sizes }
    }

    fn size(&self, id: PuzzleId) -> Size {
        self.sizes[&self.context.ability(id.set)][id.place]
    }

    /// Whether it fits with clues of middling length.
    fn fits(&self, ability: Ability, place: usize, canvas: &Canvas<'_>, tile: &Tile) -> bool {
        let order = &self.courses[&ability][place];
        let list = self.recipe.settings.source.list(ability, place);
        let has_clues = self.recipe.has_clues(list);
        let row = |word: &Arc<Word>| match word.entry.clue.as_ref().filter(|_| has_clues) {
            Some(clue) => Row::new(Lead::Number(1), format!("{clue} (0)")),
            None => Row::new(Lead::Tick, &word.entry.text),
        };
        let rows: Vec<_> = list.words.iter().take(order.words).map(row).collect();
        spread(canvas, &rows, self.sizes[&ability][place], has_clues, tile)
            .is_some_and(|spread| spread.cell >= MIN_CELL)
    }
}

impl SectionPlan for CrosswordPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.size(id).area() as usize
    }

    fn may_run_out(&self) -> bool {
        true
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        // A grid has about a word for every ten cells.
        Some(WrittenAnswer { text: None, characters: self.cells(id) * 6 / 5 + 20 })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        let lists = self.recipe.settings.source.distinct();
        lists.map(|list| if self.recipe.has_clues(list) { "clues" } else { "fill-in" }).collect()
    }

    fn check_puzzles(&self, canvas: &Canvas<'_>, tile: &Tile) -> Option<Diagnostic> {
        let mut tried = HashSet::new();
        for (&ability, orders) in &self.courses {
            let lists = self.recipe.settings.source.lists(ability).len();
            for (place, order) in orders.iter().enumerate() {
                if tried.insert((ability, place % lists, order.words))
                    && !self.fits(ability, place, canvas, tile)
                {
                    let cause = format!(
                        "there is no room for {} with its {} words",
                        self.context.name(NAME, place),
                        order.words
                    );
                    let help = format!(
                        "{}; or use fewer words, with `words_per_puzzle`",
                        self.context.roomier("puzzles")
                    );
                    return Some(
                        Diagnostic::error("too-fine", cause)
                            .advise(help)
                            .at(&self.recipe.vocabulary.at),
                    );
                }
            }
        }
        None
    }

    fn is_solution_legible(&self, id: PuzzleId, tile: &Tile, style: &Style, _: bool) -> bool {
        LETTER * cell_in(self.size(id), tile.stage.size()) >= style.theme.least_type()
    }

    fn check_solutions(&self, tiles: &[(PuzzleId, &Tile)], _: bool) -> Option<Diagnostic> {
        let too_fine = tiles
            .iter()
            .filter(|&&(id, tile)| LETTER * cell_in(self.size(id), tile.stage.size()) < MIN_TYPE);
        let numbers: Vec<_> =
            too_fine.filter_map(|(id, _)| self.context.numbers[id.place]).collect();
        let cause = || {
            format!(
                "the solution of {} would have type under {MIN_TYPE} pt",
                numbered(NAME, numbers.clone())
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
        let deal = |(&ability, orders): (&Ability, &Vec<Params>)| {
            (ability, self.recipe.settings.deal(orders, ability, seed))
        };
        Box::new(CrosswordGenerator {
            orders: self,
            hands: self.courses.iter().map(deal).collect(),
        })
    }
}
