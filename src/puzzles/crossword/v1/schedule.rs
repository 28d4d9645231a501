//! The level and the words of every crossword of a section.

use std::sync::Arc;

use crate::geometry::Size;
use crate::puzzles::nominal::{Furniture, nominal_room, paper_per_puzzle};
use crate::puzzles::words::{Deck, Source, Vocabulary, Word, WordList, WordOrder, can_cross};
use crate::puzzles::{
    Ability, CommonKeys, Difficulty, Grade, LargePrint, Level, Levels, PlanContext,
};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

pub const NAME: &str = "crossword";

/// For each level: how many words a topic gives its easiest puzzle and its hardest, and how many
/// letters they may have.
const BY_LEVEL: [([usize; 2], usize); 5] =
    [([5, 7], 6), ([8, 11], 8), ([13, 17], 11), ([19, 23], 40), ([25, 30], 40)];
/// The room that one word of a topic needs with its clue, in square points.
const ROOM_PER_WORD: f64 = 5200.0;
const MIN_TOPIC_WORDS: usize = 4;
/// The share of the room's longer side that is left to the grid.
const GRID_SHARE: f64 = 0.66;
/// The clues go below the grid if the room's height is at least this share of its width.
const MIN_UPRIGHT_PROPORTION: f64 = 0.8;
/// Letters fill more than this share of nearly every grid's box.
const MIN_DENSITY: f64 = 0.34;
/// The second release refused a grid whose cells could be smaller than this, in points.
const RELEASED_MIN_CELL: f64 = 14.0;
/// A grid that is cut down to its room gets cells of about this size, in points.
const FITTED_CELL: f64 = 16.0;
/// The smallest type in a grid in large print, in cells: a clue's number, or a fill-in's letter.
const NUMBER_SHARE: f64 = 0.52;
const LETTER_SHARE: f64 = 0.66;
/// Cutting down leaves a puzzle at least this many words, and lets them have this many letters.
const MIN_FITTED_WORDS: usize = 3;
const MIN_FITTED_LENGTH: usize = 4;

#[derive(Debug)]
pub struct Settings {
    pub count: usize,
    pub difficulty: Difficulty,
    pub levels: Levels,
    pub source: Source<Arc<Word>>,
    pub per_puzzle: Option<usize>,
    pub wants_clues: bool,
    pub hints: usize,
    pub word_bank: Option<bool>,
    pub large_print: Option<LargePrint>,
    pub format: SpecFormat,
    /// Whether each pupil's grid is searched for only briefly, so that the class gets different ones.
    pub is_varied: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub grade: Grade,
    pub words: usize,
    /// The length of the longest word that may be dealt.
    pub longest: usize,
    /// The height of the grid's room on the page, divided by its width.
    pub proportion: f64,
    pub has_bank: bool,
}

/// Returns the words that share no letter with the largest group of the others.
pub fn loners(words: &[Arc<Word>]) -> Vec<&Arc<Word>> {
    let mut groups: Vec<Vec<&Arc<Word>>> = Vec::new();
    for word in words {
        let touched =
            groups.extract_if(.., |group| group.iter().any(|other| can_cross(word, other)));
        let joined = touched.flatten().chain([word]).collect();
        groups.push(joined);
    }
    groups.order_by_key(Vec::len);
    groups.pop();
    groups.concat()
}

/// Returns the height over the width of what the clues leave of the room.
fn proportion(room: Size) -> f64 {
    if room.height >= MIN_UPRIGHT_PROPORTION * room.width {
        GRID_SHARE * room.height / room.width
    } else {
        room.height / (GRID_SHARE * room.width)
    }
}

impl Settings {
    /// Returns the settings of a section that has words and none of this kind's own keys.
    pub fn new(common: &CommonKeys, vocabulary: &Vocabulary) -> Self {
        Self {
            count: vocabulary.count,
            difficulty: common.difficulty,
            levels: common.levels_or(Level::Medium),
            source: vocabulary.source.clone(),
            per_puzzle: vocabulary.per_puzzle,
            wants_clues: true,
            hints: 0,
            word_bank: None,
            large_print: common.large_print,
            format: common.format,
            is_varied: common.has_roster && common.format > SpecFormat::FIRST,
        }
    }

    pub fn digest(&self, common: &CommonKeys, vocabulary: &Vocabulary) -> Digest {
        vocabulary.salt(common.digest(NAME, self.count))
    }

    /// A list without clues makes a fill-in, which is given letters until it has one solution.
    pub fn has_clues(&self, list: &WordList<Arc<Word>>) -> bool {
        self.wants_clues && list.words.iter().any(|word| word.entry.clue.is_some())
    }

    /// Returns the parameters of each place.
    pub fn course(&self, context: &PlanContext, ability: Ability) -> Vec<Params> {
        let room = nominal_room(context.page, context.per_page, Furniture::USUAL);
        let grades = self.levels.grades(self.count, self.difficulty);
        let params = |(place, grade): (usize, Grade)| {
            let list = self.source.list(ability, place);
            self.fitted(self.params(grade.for_ability(ability), list, room), list, context)
        };
        grades.into_iter().enumerate().map(params).collect()
    }

    fn params(&self, grade: Grade, list: &WordList<Arc<Word>>, room: Size) -> Params {
        let (words, longest) = self.share(grade, list, room);
        let has_bank = self.word_bank.unwrap_or(grade.level == Level::Beginner);
        Params { grade, words, longest, proportion: proportion(room), has_bank }
    }

    /// Cuts what a puzzle takes from a topic down to the cells that its page can hold.
    fn fitted(
        &self,
        mut params: Params,
        list: &WordList<Arc<Word>>,
        context: &PlanContext,
    ) -> Params {
        let fits = |params: &Params, cells: Size| {
            let size = params.largest_size(list);
            size.width <= cells.width && size.height <= cells.height
        };
        let mut cells =
            nominal_room(context.page, context.per_page, Furniture::USUAL) / FITTED_CELL;
        if let Some(print) = self.large_print {
            cells = print.cells(if self.has_clues(list) { NUMBER_SHARE } else { LETTER_SHARE });
            params.proportion = cells.height / cells.width;
        } else if self.format == SpecFormat::FIRST {
            // Format 1 changes only what no earlier release could have printed.
            let paper = paper_per_puzzle(context.page, context.per_page);
            if fits(&params, paper / RELEASED_MIN_CELL) {
                return params;
            }
        }
        if list.topic.is_none() || fits(&params, cells) {
            return params;
        }
        params.proportion = cells.height / cells.width;
        params.longest = params.longest.min((cells.min_side() as usize).max(MIN_FITTED_LENGTH));
        while self.per_puzzle.is_none() && params.words > MIN_FITTED_WORDS && !fits(&params, cells)
        {
            params.words -= 1;
        }
        let usable =
            |longest: usize| list.words.iter().filter(|word| word.cells.len() <= longest).count();
        let min_words = if self.per_puzzle.is_some() { params.words } else { MIN_FITTED_WORDS + 1 };
        while usable(params.longest) < min_words.min(list.words.len()) {
            params.longest += 1;
        }
        params.words = params.words.min(usable(params.longest));
        params
    }

    /// Returns how many words a puzzle takes, and how long they may be. It takes all of the user's
    /// list, but of a topic only what its level and room suit.
    fn share(&self, grade: Grade, list: &WordList<Arc<Word>>, room: Size) -> (usize, usize) {
        let listed = list.words.len();
        if list.topic.is_none() {
            return (self.per_puzzle.unwrap_or(listed).min(listed), usize::MAX);
        }
        let (by_level, longest) = BY_LEVEL[grade.level as usize];
        let by_room = ((room.area() / ROOM_PER_WORD) as usize).max(MIN_TOPIC_WORDS);
        let words = self.per_puzzle.unwrap_or(grade.between(by_level).min(by_room)).min(listed);
        // A topic that has no short words to spare gives words of any length.
        let short_words = list.words.iter().filter(|word| word.cells.len() <= longest).count();
        (words, if short_words > words { longest } else { usize::MAX })
    }

    /// Lists what these places ask of the book's deck.
    pub fn word_orders(&self, course: &[Params], ability: Ability) -> Vec<WordOrder<'_>> {
        let order = |(place, params): (usize, &Params)| {
            let list = self.source.list(ability, place);
            WordOrder {
                ability,
                place,
                list: &list.words,
                is_built_in: list.topic.is_some(),
                words: params.words,
                letters: 0,
                longest: params.longest,
                is_flexible: list.topic.is_some() && self.per_puzzle.is_none(),
                must_cross: true,
            }
        };
        course.iter().enumerate().map(order).collect()
    }

    /// Deals as format 1 does, from a deck of the section's own. It returns a hand for each
    /// place, which holds the indices of words in its list.
    pub fn deal(&self, course: &[Params], ability: Ability, seed: Digest) -> Vec<Vec<usize>> {
        let lists = self.source.lists(ability);
        let deck =
            |(index, list): (u64, &WordList<_>)| Deck::new(list.words.len(), seed.with(index));
        let mut decks: Vec<_> = (0..).zip(lists).map(deck).collect();
        let mut hands = Vec::with_capacity(course.len());
        for (place, params) in course.iter().enumerate() {
            let words = &lists[place % lists.len()].words;
            let suits = |word: usize, hand: &[usize]| {
                let joins = hand.is_empty()
                    || hand.iter().any(|&other| can_cross(&words[word], &words[other]));
                joins && words[word].cells.len() <= params.longest
            };
            let mut hand =
                decks[place % lists.len()].deal(|hand| hand.len() >= params.words, suits);
            hand.sort_unstable();
            hands.push(hand);
        }
        hands
    }
}

impl Params {
    /// Estimates the largest grid that a puzzle's words will make, in cells.
    pub fn largest_size(&self, list: &WordList<Arc<Word>>) -> Size {
        let mut lengths: Vec<_> = list.words.iter().map(|word| word.cells.len()).collect();
        lengths.retain(|&length| length <= self.longest);
        let letters =
            (lengths.iter().sum::<usize>() * self.words) as f64 / lengths.len().max(1) as f64;
        let width = (letters / MIN_DENSITY / self.proportion).sqrt();
        let longest = lengths.into_iter().max().unwrap_or(0) as f64;
        // The longest word is assumed to run along the longer side.
        let [min_width, min_height] =
            if self.proportion <= 1.0 { [longest, 0.0] } else { [0.0, longest] };
        Size::new(width.max(min_width), (width * self.proportion).max(min_height)).ceil()
    }

    /// Counts the words to think of. A word in a bank counts half, and each letter that is given
    /// takes off a fifth of a word.
    pub fn score(&self, hints: usize) -> f64 {
        let tenths = self.words * if self.has_bank { 5 } else { 10 };
        tenths.saturating_sub(2 * hints).max(1) as f64 / 10.0
    }
}
