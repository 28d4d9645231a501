//! A section of a simple kind, as the spec gives it and as it is planned.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::example::{draw_rules, example};
use super::generator::SimpleGenerator;
use super::puzzle::demand;
use super::v1::{FIRST_FORMAT, Schedule};
use super::{Extent, SimpleKind};
use crate::diagnostic::{Diagnostic, Location, Noun};
use crate::geometry::Size;
use crate::puzzles::drawing::{Demand, View, cell_in};
use crate::puzzles::legibility::{PrintedSize, TypeSizes};
use crate::puzzles::pictures::{PictureOrder, Pool};
use crate::puzzles::words::{Stock, Vocabulary, WordOrder};
use crate::puzzles::{
    CallsExtent, CommonKeys, Dealt, Game, GeneratedPuzzle, Generator, Level, Levels, PlanContext,
    PuzzleId, RulesPage, SectionPlan, SectionSpec, WrittenAnswer,
};
use crate::random::Digest;
use crate::read::Table;
use crate::style::{Canvas, Pair, Strips, Style, Tile};

#[derive(Debug)]
pub struct SimpleSpec<K> {
    pub settings: Arc<K>,
    common: CommonKeys,
    count: usize,
    digest: Digest,
    location: Location,
}

impl<K: SimpleKind> SimpleSpec<K> {
    pub fn read(table: &Table<'_>, common: &CommonKeys) -> Self {
        let mut common = CommonKeys { format: common.format.max(FIRST_FORMAT), ..*common };
        if K::IS_PICTURE
            && let Some([from, to]) = common.ages.map(|ages| ages.map(Level::for_pictures_at))
        {
            common.levels.get_or_insert(Levels { from, to });
        }
        let settings = K::read(table, &common);
        let vocabulary = settings.vocabulary();
        let count = vocabulary.map_or(common.count_or_default(), |words| words.count);
        let count = settings.games().map(|games| games.count).or(settings.count()).unwrap_or(count);
        let mut digest = common.digest(K::INFO.name, count);
        if let Some(vocabulary) = vocabulary {
            digest = vocabulary.salt(digest);
        }
        let mut location =
            vocabulary.map_or_else(|| table.location(), |words| words.location.clone());
        if let Some(pool) = settings.pool() {
            (digest, location) = (digest.with(pool.digest.0), pool.location.clone());
        }
        Self { digest: settings.salt(digest), settings: settings.into(), common, count, location }
    }

    pub fn schedule(&self, context: PlanContext) -> Schedule {
        let mut schedule = Schedule::new(&self.common, context, self.settings.games());
        if let Some(vocabulary) = self.settings.vocabulary() {
            let portion = |usual, grade, room| self.settings.portion(usual, grade, room);
            schedule.share_out(vocabulary, &|list| self.settings.usable(list), &portion);
        }
        schedule
    }
}

impl<K: SimpleKind> SectionSpec for SimpleSpec<K> {
    fn count(&self) -> usize {
        self.count
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    fn size_location(&self) -> &Location {
        &self.location
    }

    fn has_cut_outs(&self) -> bool {
        (K::IS_GAME && self.common.is_worksheet) || self.settings.has_blank_backs()
    }

    fn strips(&self, style: &Style, _: &[Pair]) -> Strips {
        let has_prompt = self.settings.has_prompt() && !self.common.is_worksheet;
        let prompt = style.words.of_variant(K::INFO.name, self.settings.variant(), "instructions");
        let prompt = has_prompt.then(|| prompt.to_owned());
        Strips { prompts: Vec::from_iter(prompt), ..Strips::default() }
    }

    fn variant(&self, _: usize) -> Option<&'static str> {
        self.settings.variant()
    }

    fn motif(&self, style: &Style) -> Option<Box<dyn GeneratedPuzzle>> {
        Some(Box::new(example(&self.settings, &style.words)?))
    }

    fn rules_pages(&self, style: &Style, first: RulesPage<'_>) -> usize {
        1 + self.settings.more_rules(style, first).len()
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, page: RulesPage<'_>) {
        draw_rules(canvas, &self.settings, page);
    }

    fn vocabulary(&self) -> Option<&Vocabulary> {
        self.settings.vocabulary()
    }

    fn plan(self: Arc<Self>, context: PlanContext) -> Result<Box<dyn SectionPlan>, Diagnostic> {
        let plan = SimplePlan { schedule: self.schedule(context), spec: self };
        plan.check_games().map_err(|fault| fault.at(&plan.spec.location))?;
        Ok(Box::new(plan))
    }
}

#[derive(Debug)]
struct SimplePlan<K> {
    spec: Arc<SimpleSpec<K>>,
    schedule: Schedule,
}

impl<K: SimpleKind> SimplePlan<K> {
    fn extent(&self, id: PuzzleId) -> Extent {
        self.spec.settings.size(&self.schedule.slot(id, None))
    }

    fn check_games(&self) -> Result<(), Diagnostic> {
        let mut games = BTreeMap::new();
        for id in self.schedule.context.printed() {
            if let Some(game) = self.game(id) {
                games.entry(game).or_insert((id, 0)).1 += 1;
            }
        }
        for (id, cards) in games.into_values() {
            self.spec.settings.check_game(&self.schedule.slot(id, None), cards)?;
        }
        Ok(())
    }
}

impl<K: SimpleKind> SectionPlan for SimplePlan<K> {
    fn cells(&self, id: PuzzleId) -> usize {
        self.extent(id).figure.size(View::Solution).area() as usize
    }

    /// Its puzzles share nothing, and a set that spanned several batches would be made for each.
    fn batched_cells(&self, _: PuzzleId) -> usize {
        0
    }

    fn sharing_warning(&self) -> Option<Diagnostic> {
        if self.spec.settings.pool().is_some() {
            let cause =
                "these pictures make too few different puzzles, so some pupils get the same";
            return Some(
                Diagnostic::warning("puzzle-shared", cause)
                    .advise("use a harder level, or more pictures"),
            );
        }
        self.spec.settings.vocabulary().filter(|_| !K::IS_GAME)?;
        let cause = "these words make too few different puzzles, so some pupils get the same";
        Some(Diagnostic::warning("puzzle-shared", cause).advise("use more words"))
    }

    fn written_answer(&self, id: PuzzleId) -> Option<WrittenAnswer> {
        Some(WrittenAnswer { text: None, characters: self.extent(id).answer_length? })
    }

    fn game(&self, id: PuzzleId) -> Option<Game> {
        K::IS_GAME.then(|| self.schedule.game(id))
    }

    fn calls(&self, id: PuzzleId) -> CallsExtent {
        self.spec.settings.calls(&self.schedule.slot(id, None))
    }

    fn features(&self) -> BTreeSet<&'static str> {
        let mut levels = BTreeSet::new();
        for id in self.schedule.context.printed() {
            levels.insert(self.spec.settings.top_level(&self.schedule.slot(id, None)).name());
        }
        levels
    }

    fn word_orders(&self) -> Vec<WordOrder<'_>> {
        self.schedule.word_orders()
    }

    fn picture_orders(&self) -> Option<(&Pool, Vec<PictureOrder>)> {
        let pool = self.spec.settings.pool()?;
        Some((pool, self.schedule.picture_orders(&|slot| self.spec.settings.wanted(slot))))
    }

    fn generator<'a>(&'a self, seed: Digest, dealt: &'a Dealt) -> Box<dyn Generator + 'a> {
        Box::new(SimpleGenerator {
            settings: &self.spec.settings,
            schedule: &self.schedule,
            hands: self.schedule.hands(&dealt.hands, seed),
            pictures: &dealt.pictures,
            has_levels: self.spec.common.levels.is_some(),
            location: &self.spec.location,
        })
    }
}

impl<K: SimpleKind> TypeSizes for SimplePlan<K> {
    fn noun(&self) -> Noun {
        K::INFO.noun
    }

    fn context(&self) -> &PlanContext {
        &self.schedule.context
    }

    fn layout_key(&self, id: PuzzleId) -> Digest {
        let size = self.extent(id).figure.size(View::Puzzle);
        let slot = self.schedule.slot(id, None);
        let mut key = Digest(size.width.to_bits()).with(size.height.to_bits());
        key = key.with(slot.grade.level as u64);
        for word in slot.words {
            key = key.with_text(&word.entry.text);
        }
        key
    }

    fn largest_demand(&self, id: PuzzleId, style: &Style, tile: &Tile) -> Option<Demand> {
        let slot = self.schedule.slot(id, None);
        let panel = self.spec.settings.panel(slot.words, slot.grade.level, style);
        Some(demand::<K>(&*self.extent(id).figure, panel, tile))
    }

    fn puzzle_size(&self, id: PuzzleId, stage: Size, style: &Style) -> PrintedSize {
        let figure = self.extent(id).figure;
        let cell = cell_in(figure.size(View::Puzzle), stage);
        let type_size = figure.type_size(cell, View::Puzzle, style);
        PrintedSize { type_size, cell, min_cell: 0.0, roomy_cell: K::ROOMY_CELL }
    }

    fn solution_type(&self, id: PuzzleId, stage: Size, style: &Style) -> f64 {
        let figure = self.extent(id).figure;
        figure.type_size(cell_in(figure.size(View::Solution), stage), View::Solution, style)
    }

    fn with_advice(&self, fault: Diagnostic) -> Diagnostic {
        let mut help = self.schedule.context.roomier("puzzles");
        if let Some(less) = self.spec.settings.less() {
            help += &format!("; or {less}");
        }
        fault.advise(help).at(&self.spec.location)
    }

    fn source_of(&self, id: PuzzleId) -> Option<Location> {
        self.spec.settings.vocabulary().filter(|texts| texts.stock == Stock::Texts)?;
        Some(self.schedule.slot(id, None).words.first()?.entry.location.clone())
    }
}
