//! The level, the size and the given words of each newspaper crossword. No change here may alter a
//! released one.

use std::sync::Arc;

use crate::puzzles::newspaper::{Answer, Bank, GridStyle, Order, Purpose, encoded};
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::words::{Hands, Source, Word, WordList, WordOrder};
use crate::puzzles::{Ability, CommonKeys, Level, PlanContext};
use crate::random::Stream;

/// The size of each level's grids. No study backs these.
const BRITISH_SIZES: [usize; 5] = [9, 11, 13, 15, 15];
const AMERICAN_SIZES: [usize; 5] = [7, 11, 13, 15, 15];
/// A size that nobody gave keeps cells of this many points, and leaves each clue that many square points.
const MIN_CELL: f64 = 17.0;
const ROOM_PER_CLUE: f64 = 1900.0;
/// In large print, the size of a clue's number in cells, and the room for a clue in square ems.
const NUMBER_SHARE: f64 = 0.52;
const LARGE_ROOM_PER_BRITISH_CLUE: f64 = 32.0;
const LARGE_ROOM_PER_AMERICAN_CLUE: f64 = 26.0;
/// A topic gives a grid a word for every so many cells of its side, of at most this many letters.
const SIDE_PER_TOPIC_WORD: [usize; 2] = [3, 5];
const MAX_TOPIC_LETTERS: usize = 9;
/// A size that nobody gave has this many cells to a side for each of the user's words, from a start of 7.
const SIDE_PER_GIVEN_WORD: usize = 2;
const SIDE_BEFORE_GIVEN: usize = 7;

#[derive(Debug)]
pub struct Settings {
    pub common: CommonKeys,
    pub count: usize,
    pub style: GridStyle,
    pub size: Option<usize>,
    pub bank: Arc<Bank>,
    /// The words that are built into the grids, if there are any.
    pub source: Option<Source<Arc<Word>>>,
    pub per_puzzle: Option<usize>,
    pub hints: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub level: Level,
    pub size: usize,
    /// How many words it takes from its list.
    pub words: usize,
}

impl Params {
    /// Larger grids and rarer words are harder.
    pub fn score(self) -> f64 {
        (self.size * self.size * (4 + self.level as usize)) as f64 / 40.0
    }
}

impl Settings {
    pub fn list(&self, ability: Ability, place: usize) -> Option<&WordList<Arc<Word>>> {
        Some(self.source.as_ref()?.list(ability, place))
    }

    pub fn course(&self, context: &PlanContext, ability: Ability) -> Vec<Params> {
        let max_size = self.max_size(context);
        let grades =
            self.common.levels_or(Level::Medium).grades(self.count, self.common.difficulty);
        let mut course = Vec::new();
        for (place, grade) in grades.into_iter().enumerate() {
            let level = grade.for_ability(ability).level;
            course.push(self.params(level, self.list(ability, place), max_size));
        }
        course
    }

    fn params(&self, level: Level, list: Option<&WordList<Arc<Word>>>, max_size: usize) -> Params {
        let (sizes, side_per_word) = match self.style {
            GridStyle::British => (BRITISH_SIZES, SIDE_PER_TOPIC_WORD[0]),
            GridStyle::American => (AMERICAN_SIZES, SIDE_PER_TOPIC_WORD[1]),
        };
        let mut size = sizes[level as usize].min(max_size);
        let Some(list) = list else {
            return Params { level, size: self.size.unwrap_or(size), words: 0 };
        };
        if list.topic.is_some() {
            let size = self.size.unwrap_or(size);
            return Params {
                level,
                size,
                words: self.per_puzzle.unwrap_or(size / side_per_word).min(list.words.len()),
            };
        }
        let words = self.per_puzzle.unwrap_or(usize::MAX).min(list.words.len());
        let longest = list.words.iter().map(|word| word.cells.len()).max().unwrap_or(0);
        size = size
            .max((SIDE_BEFORE_GIVEN + SIDE_PER_GIVEN_WORD * words).min(max_size))
            .max(longest | 1);
        Params { level, size: self.size.unwrap_or(size), words }
    }

    /// Returns the largest odd size that suits the page.
    pub fn max_size(&self, context: &PlanContext) -> usize {
        let room = nominal_room(context.page, context.per_page, Furniture::USUAL);
        let large_clue = match self.style {
            GridStyle::British => LARGE_ROOM_PER_BRITISH_CLUE,
            GridStyle::American => LARGE_ROOM_PER_AMERICAN_CLUE,
        };
        let fits = |&size: &usize| {
            let (side, clues) = (size as f64, self.style.answers(size)[1] as f64);
            let (room, cell, clue) = match self.common.large_print {
                Some(print) => {
                    let em = print.type_size;
                    (print.room, em / NUMBER_SHARE, large_clue * em * em)
                }
                None => (room, MIN_CELL, ROOM_PER_CLUE),
            };
            // A lone puzzle's clues may have the facing page, and in large print go on under the grid.
            let for_clues = match (context.per_page, self.common.large_print) {
                (1, None) => room.area(),
                (1, Some(_)) => 2.0 * room.area() - side * cell * room.width,
                _ => room.area() - side * side * cell * cell,
            };
            (side + 1.0) * cell <= room.min_side() && clues * clue <= for_clues
        };
        self.style.sizes().step_by(2).filter(fits).last().unwrap_or(*self.style.sizes().start())
    }

    /// Lists what these places ask of the book's deck.
    pub fn word_orders(&self, course: &[Params], ability: Ability) -> Vec<WordOrder<'_>> {
        let order = |(place, params): (usize, &Params)| {
            let list = self.list(ability, place)?;
            let is_built_in = list.topic.is_some();
            Some(WordOrder {
                ability,
                place,
                list: &list.words,
                is_built_in,
                words: params.words,
                letters: 0,
                longest: if is_built_in { params.size.min(MAX_TOPIC_LETTERS) } else { usize::MAX },
                is_flexible: false,
                must_cross: false,
            })
        };
        course.iter().enumerate().filter_map(order).collect()
    }

    /// Returns the words that were dealt to a place.
    pub fn given(&self, hands: &Hands, ability: Ability, place: usize) -> Vec<Arc<Word>> {
        let list = self.list(ability, place);
        list.map_or(Vec::new(), |list| hands[&(ability, place)].of(&list.words))
    }

    pub fn orders(&self, course: &[Params], ability: Ability, hands: &Hands) -> Arc<[Order]> {
        let answer = |word: &Arc<Word>| {
            let clues = word.entry.clue.iter().map(|clue| clue.clone().into()).collect();
            Answer::new(
                word.entry.hidden().into(),
                encoded(&word.cells, &self.bank.alphabet),
                clues,
            )
        };
        let order = |(place, params): (usize, &Params)| Order {
            given: self.given(hands, ability, place).iter().map(answer).collect(),
            is_given_optional: self.list(ability, place).is_some_and(|list| list.topic.is_some()),
            ..Order::new(&self.bank, self.style, params.size, params.level, Purpose::Clues)
        };
        course.iter().enumerate().map(order).collect()
    }

    /// Picks the cells whose letters are printed.
    pub fn hinted_cells(&self, cells: &[String], stream: &mut Stream) -> Vec<usize> {
        let mut white: Vec<_> = (0..cells.len()).filter(|&cell| !cells[cell].is_empty()).collect();
        stream.shuffle(&mut white);
        white.truncate(self.hints);
        white.sort_unstable();
        white
    }
}
