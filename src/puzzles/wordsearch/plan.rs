//! A section's word searches, sized but not yet made.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draw::letter_size;
use super::generator::SearchGenerator;
use super::page;
use super::puzzle::{Listing, WordSearch};
use super::spec::{NOUN, SearchSpec};
use super::v1::{Params, Schedule, word_orders};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::Size;
use crate::puzzles::drawing::{Demand, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::words::{Vocabulary, WordOrder, keep_bulkiest};
use crate::puzzles::{
    Dealt, GeneratedPuzzle, Generator, PlanContext, PuzzleId, RulesPage, SectionPlan, SectionSpec,
    WrittenAnswer,
};
use crate::random::Digest;
use crate::style::{Canvas, Pair, Strips, Style, Tile};

/// A written answer takes about this many characters for each word, and for the note at its end.
const ANSWER_CHARACTERS_PER_WORD: usize = 16;
const ANSWER_NOTE_CHARACTERS: usize = 14;
/// A longer word is likely to be what makes its grid and its list large.
const MAX_USUAL_LETTERS: usize = 15;

#[derive(Debug)]
struct SearchPlan {
    spec: Arc<SearchSpec>,
    schedule: Schedule,
    context: PlanContext,
}

impl SectionSpec for SearchSpec {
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
        let prompts = vec![page::longest_prompt(self.listing, style)];
        let mut strips = Strips { prompts, ..Strips::default() };
        if self.message.is_some() {
            strips.aside = style.words.get("wordsearch_message").to_owned();
            strips.aside_lines = 1;
            strips.boxes = true;
        }
        strips
    }

    fn has_answer_line(&self) -> bool {
        self.message.is_some()
    }

    fn motif(&self, _: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(WordSearch::example(&self.vocabulary, 8, 6, 4)?))
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, rules: RulesPage<'_>) {
        page::rules(canvas, self, rules);
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        Some(&self.vocabulary)
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        let schedule = Schedule::new(&self.settings, &context);
        let schedule = schedule.map_err(|fault| fault.at(&self.size_location))?;
        Ok(Box::new(SearchPlan { spec: self, schedule, context }))
    }
}

impl SectionPlan for SearchPlan {
    fn cells(&self, id: PuzzleId) -> usize {
        self.schedule.params(id).frame.all_cells()
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        let text = self.spec.message.clone();
        let characters = match &text {
            Some(message) => message.len(),
            None => {
                ANSWER_CHARACTERS_PER_WORD * self.schedule.params(id).words + ANSWER_NOTE_CHARACTERS
            }
        };
        Some(WrittenAnswer { text, characters })
    }

    fn features(&self) -> BTreeSet<&'static str> {
        let mut features = BTreeSet::new();
        for id in self.context.printed() {
            let params = self.schedule.params(id);
            let is_mirrored = self.spec.settings.is_right_to_left(params.ability, id.place);
            for &direction in params.directions.iter() {
                features.insert(if is_mirrored { direction.mirrored() } else { direction }.name());
            }
        }
        if self.spec.message.is_some() {
            features.insert("message");
        }
        if self.spec.listing == Listing::Clues {
            features.insert("clues");
        }
        features
    }

    fn word_orders(&self) -> Vec<WordOrder<'_>> {
        word_orders(&self.spec.settings, &self.schedule)
    }

    fn generator<'a>(&'a self, seed: Digest, dealt: &'a Dealt) -> Box<dyn Generator + 'a> {
        Box::new(SearchGenerator::new(
            &self.spec,
            &self.schedule,
            &self.context,
            seed,
            &dealt.hands,
        ))
    }
}

fn grid_size(params: &Params) -> Size {
    let [width, height] = params.max_sides.unwrap_or([params.frame.width, params.frame.height]);
    Size::new(width as f64, height as f64)
}

impl TypeSizes for SearchPlan {
    fn noun(&self) -> Noun {
        NOUN
    }

    fn context(&self) -> &PlanContext {
        &self.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        let Params { ability, frame, words, .. } = self.schedule.params(id);
        let list = id.place % self.spec.settings.source.lists(*ability).len();
        Digest::of_all([*ability as usize, list, frame.width, frame.height, *words])
    }

    /// Assumes that the puzzle gets the longest of its list's words.
    fn largest_demand(&self, id: PuzzleId, style: &Style, tile: &Tile) -> Option<Demand> {
        let params = self.schedule.params(id);
        let listing = self.spec.listing;
        let mut words = self.spec.settings.source.list(params.ability, id.place).words.clone();
        words.retain(|word| word.cells.len() <= params.longest);
        if words.len() > params.words {
            let has_clues = listing == Listing::Clues;
            keep_bulkiest(&mut words, params.words, has_clues, tile.list.columns.is_some());
        }
        let speller = self.spec.vocabulary.speller;
        Some(page::demand(grid_size(params), words.iter(), listing, speller, style, tile))
    }

    fn puzzle_size(&self, id: PuzzleId, stage: Size, style: &Style) -> PrintedSize {
        let cell = cell_in(grid_size(self.schedule.params(id)), stage);
        PrintedSize { type_size: letter_size(style) * cell, cell, ..PrintedSize::default() }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, style: &Style) -> f64 {
        letter_size(style) * cell_in(grid_size(self.schedule.params(id)), stage)
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        let settings = &self.spec.settings;
        let smaller = match settings.size {
            Some(_) => "a smaller `size`",
            None if settings.source.all().all(|list| list.topic.is_some()) => "an easier `level`",
            None => "fewer words, with `words_per_puzzle`",
        };
        let mut help = format!("{}; or use {smaller}", self.context.roomier("puzzles"));
        let own_words =
            settings.source.all().filter(|list| list.topic.is_none()).flat_map(|list| &list.words);
        let longest = own_words.max_by_key(|word| word.cells.len());
        if let Some(word) = longest.filter(|word| word.cells.len() > MAX_USUAL_LETTERS) {
            help =
                format!("shorten the longest entries, such as \"{}\"; or {help}", word.entry.text);
        }
        fault.advise(help).at(&self.spec.size_location)
    }
}
