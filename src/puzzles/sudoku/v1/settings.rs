//! The keys of a section that change its sudoku, and the parameters that they give each puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Layout, Params, Variant, levels};
use crate::puzzles::words::Lexicon;
use crate::puzzles::{Ability, CommonKeys, Difficulty, Level, Levels};
use crate::random::Digest;

pub const NAME: &str = "sudoku";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Digits,
    Letters,
    Pictures,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub count: usize,
    size: usize,
    /// These are used in turn.
    pub variants: Vec<Variant>,
    pub levels: Levels,
    difficulty: Difficulty,
    pub symbols: Symbols,
    lexicon: Lexicon,
    /// The cells of the user's own puzzles. If there are any, no puzzle is generated.
    given: Vec<Vec<u8>>,
}

fn default_size(ages: Option<[u32; 2]>) -> usize {
    match ages {
        Some([_, 0..=6]) => 4,
        Some([_, 7..=8]) => 6,
        _ => 9,
    }
}

/// Returns the default size, or in large print the largest up to that which the page can hold.
fn suitable_size(common: &CommonKeys, variants: &[Variant]) -> usize {
    /// The smallest type in a cell, as a share of it: a killer's sum, or a digit.
    const SUM_SHARE: f64 = 0.33;
    const DIGIT_SHARE: f64 = 0.66;
    let usual = default_size(common.ages);
    let Some(print) = common.large_print else { return usual };
    let share = if variants.contains(&Variant::Killer) { SUM_SHARE } else { DIGIT_SHARE };
    let max_size = usual.min(print.cells(share).min_side() as usize);
    let has_level = |size: usize, variant: Variant| {
        let hardest = levels(size, variant).last().copied();
        hardest.is_some_and(|hardest| common.levels.is_none_or(|wanted| wanted.to <= hardest))
    };
    let suits = |&size: &usize| {
        size <= max_size && variants.iter().all(|&variant| has_level(size, variant))
    };
    [9, 6, 4].into_iter().find(suits).unwrap_or(usual)
}

impl Settings {
    pub fn new(
        common: &CommonKeys,
        size: Option<usize>,
        variants: Vec<Variant>,
        symbols: Symbols,
        given: Vec<Vec<u8>>,
    ) -> Self {
        let mut settings = Self {
            count: if given.is_empty() { common.count_or_default() } else { given.len() },
            size: size.unwrap_or_else(|| suitable_size(common, &variants)),
            variants,
            levels: common.levels_or(Level::Medium),
            difficulty: common.difficulty,
            symbols,
            lexicon: Lexicon::of(common),
            given,
        };
        if settings.given.is_empty() {
            settings.lower_levels();
        }
        settings
    }

    /// Brings the levels down to those that every variant has at this size.
    fn lower_levels(&mut self) {
        for &variant in &self.variants {
            if let Some(&hardest) = levels(self.size, variant).last() {
                let Levels { from, to } = self.levels;
                self.levels = Levels { from: from.min(hardest), to: to.min(hardest) };
            }
        }
    }

    pub fn digest(&self, common: &CommonKeys) -> Digest {
        let mut digest = common.digest(NAME, self.count).with(self.size as u64);
        for &variant in &self.variants {
            digest = digest.with(variant as u64);
        }
        for digits in &self.given {
            digest = digest.with_bytes(digits);
        }
        digest
    }

    pub fn variant(&self, place: usize) -> Variant {
        self.variants[place % self.variants.len()]
    }

    pub fn size(&self, place: usize) -> usize {
        self.given.get(place).map_or(self.size, |digits| digits.len().isqrt())
    }
}

/// The level and the layout of every place in a section.
#[derive(Debug)]
pub struct Schedule {
    settings: Settings,
    levels: Vec<Level>,
    /// Puzzles of one size and variant share their layout.
    pub layouts: BTreeMap<(usize, Variant), Arc<Layout>>,
}

impl Schedule {
    pub fn new(settings: &Settings) -> Self {
        let mut layouts = BTreeMap::new();
        for place in 0..settings.count {
            let (size, variant) = (settings.size(place), settings.variant(place));
            let layout = || Arc::new(Layout::regular(size, variant));
            layouts.entry((size, variant)).or_insert_with(layout);
        }
        let grades = settings.levels.grades(settings.count, settings.difficulty);
        let levels = grades.iter().map(|grade| grade.level).collect();
        Self { settings: settings.clone(), levels, layouts }
    }

    pub fn params(&self, place: usize, ability: Ability) -> Params {
        let settings = &self.settings;
        let (size, variant) = (settings.size(place), settings.variant(place));
        let level = self.levels[place].for_ability(ability);
        Params {
            variant,
            level: levels(size, variant).last().map_or(level, |&hardest| level.min(hardest)),
            layout: self.layouts[&(size, variant)].clone(),
            lexicon: (settings.symbols == Symbols::Letters).then_some(settings.lexicon),
        }
    }

    /// Puzzles of one group are sorted by their scores. Where the order must stay as it is, each
    /// place is a group of its own.
    pub fn group(&self, place: usize, ability: Ability) -> impl Ord + use<> {
        let Params { level, variant, .. } = self.params(place, ability);
        let settings = &self.settings;
        let is_sorted = settings.difficulty == Difficulty::Rising && settings.given.is_empty();
        (level, variant, if is_sorted { 0 } else { place })
    }
}
