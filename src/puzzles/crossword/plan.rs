//! A section's crosswords, with their words counted but not yet woven.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::draw::{LETTER, MIN_NUMBERED_CELL, type_size};
use super::generator::CrosswordGenerator;
use super::page::{self, Clued, Listing};
use super::puzzle::Crossword;
use super::spec::{CrosswordSpec, NOUN};
use super::v1::Params;
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::Size;
use crate::puzzles::drawing::{Demand, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::words::{Hand, Vocabulary, Word, WordList, WordOrder, keep_bulkiest};
use crate::puzzles::{
    Ability, Dealt, GeneratedPuzzle, Generator, PlanContext, PuzzleId, RulesPage, SectionPlan,
    SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;
use crate::style::{Canvas, Pair, Strips, Style, Tile};

#[derive(Debug)]
struct CrosswordPlan {
    spec: Arc<CrosswordSpec>,
    context: PlanContext,
    /// Each ability has parameters for each place.
    courses: BTreeMap<Ability, Vec<Params>>,
    /// Each of those grids is expected to be at most this large.
    sizes: BTreeMap<Ability, Vec<Size>>,
}

impl CrosswordPlan {
    fn new(spec: Arc<CrosswordSpec>, context: PlanContext) -> Self {
        let settings = &spec.settings;
        let mut courses = BTreeMap::new();
        let mut sizes = BTreeMap::new();
        for ability in context.abilities() {
            let course = settings.course(&context, ability);
            let size = |(place, params): (usize, &Params)| {
                params.largest_size(settings.source.list(ability, place))
            };
            sizes.insert(ability, course.iter().enumerate().map(size).collect());
            courses.insert(ability, course);
        }
        Self { spec, context, courses, sizes }
    }

    fn params(&self, id: PuzzleId) -> &Params {
        &self.courses[&self.context.ability(id.set)][id.place]
    }

    fn list(&self, id: PuzzleId) -> &WordList<Arc<Word>> {
        self.spec.settings.source.list(self.context.ability(id.set), id.place)
    }

    fn has_clues(&self, id: PuzzleId) -> bool {
        self.spec.settings.has_clues(self.list(id))
    }

    fn size(&self, id: PuzzleId) -> Size {
        self.sizes[&self.context.ability(id.set)][id.place]
    }
}

impl SectionSpec for CrosswordSpec {
    fn count(&self) -> usize {
        self.settings.count
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn size_location(&self) -> &Location {
        &self.vocabulary.location
    }

    fn strips(&self, style: &Style, _: &[Pair]) -> Strips {
        let mut strips = Strips::default();
        if self.settings.source.distinct().any(|list| !self.settings.has_clues(list)) {
            strips.prompts.push(style.words.get("fill_in").to_owned());
        }
        strips
    }

    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(Crossword::example(self, &style.words, 7)?))
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, rules: RulesPage<'_>) {
        let example = Crossword::example(self, canvas.words, 4);
        page::rules(canvas, rules, example, self.vocabulary.respells());
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        Some(&self.vocabulary)
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        Ok(Box::new(CrosswordPlan::new(self, context)))
    }
}

impl SectionPlan for CrosswordPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.size(id).area() as usize
    }

    fn sharing_warning(&self) -> Option<Diagnostic> {
        let cause = "these words make too few different grids, so some pupils get the same";
        Some(Diagnostic::warning("puzzle-shared", cause).advise("use more words"))
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        // A grid has about a word for every ten cells.
        Some(WrittenAnswer { text: None, characters: self.cells(id) * 6 / 5 + 20 })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        let settings = &self.spec.settings;
        let feature = |list| if settings.has_clues(list) { "clues" } else { "fill-in" };
        settings.source.distinct().map(feature).collect()
    }

    fn word_orders(&self) -> Vec<WordOrder<'_>> {
        let settings = &self.spec.settings;
        if settings.format == SpecFormat::FIRST {
            return Vec::new();
        }
        self.courses
            .iter()
            .flat_map(|(&ability, course)| settings.word_orders(course, ability))
            .collect()
    }

    fn generator<'a>(&'a self, seed: Digest, dealt: &'a Dealt) -> Box<dyn Generator + 'a> {
        let Self { spec, context, courses, .. } = self;
        let mut hands = dealt.hands.clone();
        if spec.settings.format == SpecFormat::FIRST {
            for (&ability, course) in courses {
                for (place, words) in
                    spec.settings.deal(course, ability, seed).into_iter().enumerate()
                {
                    hands.insert((ability, place), Hand { words, spare: Vec::new() });
                }
            }
        }
        Box::new(CrosswordGenerator { spec, context, courses, hands })
    }
}

impl TypeSizes for CrosswordPlan {
    fn noun(&self) -> Noun {
        NOUN
    }

    /// A solution's cells must hold their numbers.
    fn min_shared_types(&self) -> [f64; 2] {
        [LETTER * MIN_NUMBERED_CELL; 2]
    }

    fn context(&self) -> &PlanContext {
        &self.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        let ability = self.context.ability(id.set);
        let list = id.place % self.spec.settings.source.lists(ability).len();
        let Params { words, longest, has_bank, .. } = *self.params(id);
        Digest::of_all([
            ability as usize,
            list,
            words,
            longest.min(u16::MAX.into()),
            has_bank.into(),
        ])
    }

    /// Assumes that the puzzle gets the longest of its list's clues.
    fn largest_demand(&self, id: PuzzleId, style: &Style, tile: &Tile) -> Option<Demand> {
        let params = self.params(id);
        let is_fill_in = !self.has_clues(id);
        let mut words = self.list(id).words.clone();
        words.retain(|word| word.cells.len() <= params.longest);
        keep_bulkiest(&mut words, params.words, !is_fill_in, tile.list.columns.is_some());
        let mut answers = Vec::new();
        for (index, word) in words.iter().enumerate() {
            answers.push(Clued { word, number: index + 1, is_down: index % 2 == 1 });
        }
        answers.order_by_key(|answer| answer.is_down);
        let listing = Listing {
            speller: self.spec.vocabulary.speller,
            is_fill_in,
            has_bank: params.has_bank,
            has_lengths: true,
        };
        Some(page::demand(self.size(id), &answers, listing, style, tile))
    }

    fn puzzle_size(&self, id: PuzzleId, stage: Size, style: &Style) -> PrintedSize {
        let cell = cell_in(self.size(id), stage);
        PrintedSize {
            type_size: type_size(cell, self.has_clues(id), style),
            cell,
            ..PrintedSize::default()
        }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, style: &Style) -> f64 {
        self.puzzle_size(id, stage, style).type_size
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        let roomier = self.context.roomier("puzzles");
        let help = format!("{roomier}; or use fewer words, with `words_per_puzzle`");
        fault.advise(help).at(&self.spec.vocabulary.location)
    }
}
