//! A section's crosswords, with their words counted but not yet woven.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::draw::{LETTER, MIN_CELL, spread};
use super::generator::CrosswordGenerator;
use super::spec::{CrosswordSpec, NOUN};
use super::v1::Params;
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::Size;
use crate::puzzles::drawing::{Lead, Row, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::words::Vocabulary;
use crate::puzzles::words::{Word, WordList};
use crate::puzzles::{
    Ability, Generator, PlanContext, PuzzleId, SectionPlan, SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::style::{Canvas, MIN_TYPE, Pair, Strips, Style, Tile};

/// Letters fill more than this share of nearly every grid's box.
const MIN_DENSITY: f64 = 0.34;

#[derive(Debug)]
struct CrosswordPlan {
    spec: Arc<CrosswordSpec>,
    context: PlanContext,
    /// Each ability has parameters for each place.
    courses: BTreeMap<Ability, Vec<Params>>,
    /// Each of those grids is expected to be at most this large.
    sizes: BTreeMap<Ability, Vec<Size>>,
}

/// Estimates the largest grid that a puzzle's words will make, in cells.
fn largest_size(params: &Params, list: &WordList<Arc<Word>>) -> Size {
    let mut lengths: Vec<_> = list.words.iter().map(|word| word.cells.len()).collect();
    lengths.retain(|&length| length <= params.longest);
    let letters =
        (lengths.iter().sum::<usize>() * params.words) as f64 / lengths.len().max(1) as f64;
    let width = (letters / MIN_DENSITY / params.proportion).sqrt();
    let longest = lengths.into_iter().max().unwrap_or(0) as f64;
    // The longest word is assumed to run along the longer side.
    let [min_width, min_height] =
        if params.proportion <= 1.0 { [longest, 0.0] } else { [0.0, longest] };
    Size::new(width.max(min_width), (width * params.proportion).max(min_height)).ceil()
}

impl CrosswordPlan {
    fn new(spec: Arc<CrosswordSpec>, context: PlanContext) -> Self {
        let settings = &spec.settings;
        let mut courses = BTreeMap::new();
        let mut sizes = BTreeMap::new();
        for ability in context.abilities() {
            let course = settings.course(&context, ability);
            let size = |(place, params)| largest_size(params, settings.source.list(ability, place));
            sizes.insert(ability, course.iter().enumerate().map(size).collect());
            courses.insert(ability, course);
        }
        Self { spec, context, courses, sizes }
    }

    fn params(&self, id: PuzzleId) -> &Params {
        &self.courses[&self.context.ability(id.set)][id.place]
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

    fn strips(&self, _: &[Pair]) -> Strips {
        let lists = self.settings.source.lists(Ability::Normal);
        let has_fill_in = lists.iter().any(|list| !self.settings.has_clues(list));
        Strips { heading: self.vocabulary.has_titles(), prompt: has_fill_in, ..Strips::default() }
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

    fn generator(&self, seed: Digest) -> Box<dyn Generator + '_> {
        let mut hands = BTreeMap::new();
        for (&ability, course) in &self.courses {
            hands.insert(ability, self.spec.settings.deal(course, ability, seed));
        }
        let Self { spec, context, courses, .. } = self;
        Box::new(CrosswordGenerator { spec, context, courses, hands })
    }
}

impl TypeSizes for CrosswordPlan {
    const NOUN: Noun = NOUN;
    /// A grid nearly always comes out smaller than planned, and so gets larger type than this.
    const MIN_SHARED_TYPE: f64 = MIN_TYPE;

    fn context(&self) -> &PlanContext {
        &self.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        let ability = self.context.ability(id.set);
        let list = id.place % self.spec.settings.source.lists(ability).len();
        Digest::of_all([ability as usize, list, self.params(id).words])
    }

    /// Assumes that the puzzle gets clues of middling length.
    fn puzzle_size(&self, id: PuzzleId, canvas: &Canvas<'_>, tile: &Tile) -> PrintedSize {
        let list = self.spec.settings.source.list(self.context.ability(id.set), id.place);
        let has_clues = self.spec.settings.has_clues(list);
        let row = |word: &Arc<Word>| match &word.entry.clue {
            Some(clue) if has_clues => Row::new(Lead::Number(1), format!("{clue} (0)")),
            _ => Row::new(Lead::Tick, &word.entry.text),
        };
        let rows: Vec<_> = list.words.iter().take(self.params(id).words).map(row).collect();
        let Some(spread) = spread(canvas, &rows, self.size(id), has_clues, tile) else {
            return PrintedSize::default();
        };
        let type_size = spread.type_size().min(LETTER * spread.cell);
        PrintedSize { type_size, cell: spread.cell, min_cell: MIN_CELL, roomy_cell: 0.0 }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, _: &Style) -> f64 {
        LETTER * cell_in(self.size(id), stage)
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        let roomier = self.context.roomier("puzzles");
        let help = format!("{roomier}; or use fewer words, with `words_per_puzzle`");
        fault.advise(help).at(&self.spec.vocabulary.location)
    }
}
