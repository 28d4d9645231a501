//! A section's newspaper crosswords, sized but not yet filled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::generator::NewspaperGenerator;
use super::spec::NewspaperSpec;
use super::v1::Params;
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::Size;
use crate::puzzles::crossword::draw::{LETTER, type_size};
use crate::puzzles::crossword::page::{self, Clued, Listing};
use crate::puzzles::crossword::spec::NOUN;
use crate::puzzles::drawing::{CellGrid, Demand, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::newspaper::{Course, GridStyle};
use crate::puzzles::words::{Entry, Hands, Vocabulary, Word, WordOrder, keep_bulkiest};
use crate::puzzles::{
    Ability, Dealt, GeneratedPuzzle, Generator, PlanContext, PuzzleId, RulesPage, SectionPlan,
    SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::style::{Canvas, Style, Tile};

/// Pages are planned for clues from all but this share of the bank's shortest, and of its longest.
const SHORTEST_SHARE: f64 = 0.25;
const LONGEST_SHARE: f64 = 0.01;
/// About this many of a bank's answers are looked at for that.
const SAMPLED_ANSWERS: usize = 1000;

#[derive(Debug)]
struct NewspaperPlan {
    spec: Arc<NewspaperSpec>,
    context: PlanContext,
    /// Each ability has parameters for each place.
    courses: BTreeMap<Ability, Vec<Params>>,
    /// Some of the bank's answers by their indices, from the shortest clue to the longest.
    sample: Vec<usize>,
}

impl SectionSpec for NewspaperSpec {
    fn count(&self) -> usize {
        self.settings.count
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn size_location(&self) -> &Location {
        &self.location
    }

    fn motif(&self, _: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(self.example()?))
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, rules: RulesPage<'_>) {
        page::rules(canvas, rules, self.example(), true);
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        self.vocabulary.as_ref()
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        let course = |ability| (ability, self.settings.course(&context, ability));
        let courses = context.abilities().into_iter().map(course).collect();
        let answers = &self.settings.bank.answers;
        let mut sample =
            Vec::from_iter((0..answers.len()).step_by(answers.len() / SAMPLED_ANSWERS + 1));
        sample.order_by_key(|&index| answers[index].clues[0].len());
        Ok(Box::new(NewspaperPlan { spec: self, context, courses, sample }))
    }
}

impl NewspaperPlan {
    fn params(&self, id: PuzzleId) -> Params {
        self.courses[&self.context.ability(id.set)][id.place]
    }

    fn size(&self, id: PuzzleId) -> Size {
        CellGrid::square(self.params(id).size).extent()
    }

    /// Returns as many answers as a grid can have, with clues that are on the long side.
    fn bulky_answers(&self, id: PuzzleId, tile: &Tile) -> Vec<Arc<Word>> {
        let (settings, params) = (&self.spec.settings, self.params(id));
        let list = settings.list(self.context.ability(id.set), id.place);
        let mut words = list.map_or(Vec::new(), |list| list.words.clone());
        keep_bulkiest(&mut words, params.words, true, tile.list.columns.is_some());
        let count = settings.style.answers(params.size)[1].saturating_sub(words.len());
        for step in 0..count {
            let share = SHORTEST_SHARE
                + (1.0 - SHORTEST_SHARE - LONGEST_SHARE) * step as f64 / count as f64;
            let Some(&index) = self.sample.get((share * self.sample.len() as f64) as usize) else {
                break;
            };
            let answer = &settings.bank.answers[index];
            let clue = Some(answer.clues[0].to_string());
            let entry = Entry {
                picture: None,
                text: answer.text.to_string(),
                clue,
                location: self.spec.location.clone(),
            };
            words.push(Arc::new(Word { entry, cells: settings.bank.cells(index) }));
        }
        Digest(0).stream().shuffle(&mut words);
        words
    }
}

impl SectionPlan for NewspaperPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.size(id).area() as usize
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        /// An answer with its number and its comma, on the long side.
        const PER_ANSWER: usize = 11;
        let answers = self.spec.settings.style.answers(self.params(id).size)[1];
        Some(WrittenAnswer { text: None, characters: PER_ANSWER * answers + 20 })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        [if self.spec.settings.style == GridStyle::American { "american" } else { "clues" }].into()
    }

    fn word_orders(&self) -> Vec<WordOrder<'_>> {
        let orders =
            |(&ability, course): (_, &Vec<_>)| self.spec.settings.word_orders(course, ability);
        self.courses.iter().flat_map(orders).collect()
    }

    fn grid_orders(&self, seed: Digest, hands: &Hands) -> Option<Course> {
        let mut by_ability = BTreeMap::new();
        for (&ability, course) in &self.courses {
            by_ability.insert(ability, self.spec.settings.orders(course, ability, hands));
        }
        let sets = 0..self.context.pupils.len();
        Some(Course {
            seed,
            orders: sets.map(|set| by_ability[&self.context.ability(set)].clone()).collect(),
        })
    }

    fn generator<'a>(&'a self, _: Digest, dealt: &'a Dealt) -> Box<dyn Generator + 'a> {
        let turn = dealt.turn.as_ref().expect("a section that orders grids is given a turn");
        Box::new(NewspaperGenerator {
            spec: &self.spec,
            context: &self.context,
            hands: &dealt.hands,
            turn,
        })
    }
}

impl TypeSizes for NewspaperPlan {
    fn noun(&self) -> Noun {
        NOUN
    }

    fn context(&self) -> &PlanContext {
        &self.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        let ability = self.context.ability(id.set);
        let lists =
            self.spec.settings.source.as_ref().map_or(1, |source| source.lists(ability).len());
        let Params { size, words, .. } = self.params(id);
        Digest::of_all([ability as usize, id.place % lists, size, words])
    }

    fn largest_demand(&self, id: PuzzleId, style: &Style, tile: &Tile) -> Option<Demand> {
        let words = self.bulky_answers(id, tile);
        let half = words.len().div_ceil(2);
        let clued =
            |(index, word)| Clued { word, number: 2 * (index % half) + 1, is_down: index >= half };
        let answers: Vec<_> = words.iter().map(Arc::as_ref).enumerate().map(clued).collect();
        let listing = Listing {
            speller: self.spec.speller,
            is_fill_in: false,
            has_bank: self.spec.has_word_bank,
            has_lengths: self.spec.settings.style == GridStyle::British,
        };
        Some(page::demand(self.size(id), &answers, listing, style, tile))
    }

    fn puzzle_size(&self, id: PuzzleId, stage: Size, style: &Style) -> PrintedSize {
        let cell = cell_in(self.size(id), stage);
        PrintedSize { type_size: type_size(cell, true, style), cell, ..PrintedSize::default() }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, _: &Style) -> f64 {
        LETTER * cell_in(self.size(id), stage)
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        let (settings, roomier) = (&self.spec.settings, self.context.roomier("puzzles"));
        let suitable = settings.max_size(&self.context);
        let mut help = match settings.size {
            Some(size) if size > suitable => {
                format!("write size = {suitable}, which suits this page; or {roomier}")
            }
            _ => format!("{roomier}; or choose a smaller `size`, which has fewer clues"),
        };
        if settings.common.large_print.is_some() {
            help += "; or promise a smaller size in `large_print`";
        }
        fault.advise(help).at(&self.spec.location)
    }
}
