//! The level and the words of every crossword of a section.

use std::sync::Arc;

use crate::geometry::Size;
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::words::{Deck, Source, Vocabulary, Word, WordList};
use crate::puzzles::{Ability, CommonKeys, Difficulty, Grade, Level, Levels, PlanContext};
use crate::random::Digest;

pub const NAME: &str = "crossword";

/// For each level: the words of its easiest puzzle and of its hardest, and the longest that a
/// topic gives.
const BY_LEVEL: [([usize; 2], usize); 5] =
    [([5, 7], 6), ([8, 11], 8), ([13, 17], 11), ([19, 23], 40), ([25, 30], 40)];
/// In square points: what one word and its clue need of the room, if nobody chose their number.
const ROOM_PER_WORD: f64 = 5200.0;
/// The share of the room's longer side that is left to the grid.
const GRID_SHARE: f64 = 0.66;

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
}

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub grade: Grade,
    pub words: usize,
    pub longest: usize,
    /// The grid's height over its width that suits the page.
    pub proportion: f64,
    pub has_bank: bool,
}

fn can_cross(one: &Word, other: &Word) -> bool {
    one.cells.iter().any(|cell| other.cells.contains(cell))
}

/// The words that share no letter with the largest group of the others.
pub fn loners(words: &[Arc<Word>]) -> Vec<&Arc<Word>> {
    let mut groups: Vec<Vec<&Arc<Word>>> = Vec::new();
    for word in words {
        let touched =
            groups.extract_if(.., |group| group.iter().any(|other| can_cross(word, other)));
        let joined = touched.flatten().chain([word]).collect();
        groups.push(joined);
    }
    groups.sort_by_key(Vec::len);
    groups.pop();
    groups.concat()
}

fn proportion(room: Size) -> f64 {
    if room.height >= 0.8 * room.width {
        GRID_SHARE * room.height / room.width
    } else {
        room.height / (GRID_SHARE * room.width)
    }
}

impl Settings {
    /// Returns the settings of a section that has words and none of this kind's own keys.
    pub fn new(common: &CommonKeys, vocabulary: &Vocabulary) -> Self {
        Self {
            count: vocabulary.count(common),
            difficulty: common.difficulty,
            levels: common.levels_or(Level::Medium),
            source: vocabulary.source.clone(),
            per_puzzle: vocabulary.per_puzzle,
            wants_clues: true,
            hints: 0,
            word_bank: None,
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
        let most = ((room.area() / ROOM_PER_WORD) as usize).max(4);
        let params = |(place, grade): (usize, Grade)| {
            let grade = grade.for_ability(ability);
            let list = self.source.list(ability, place);
            let (by_level, longest) = BY_LEVEL[grade.level as usize];
            let usual =
                if list.topic.is_some() { grade.between(by_level).min(most) } else { usize::MAX };
            let words = self.per_puzzle.unwrap_or(usual).min(list.words.len());
            let short = list.words.iter().filter(|word| word.cells.len() <= longest).count();
            let longest = if list.topic.is_some() && short > words { longest } else { usize::MAX };
            let has_bank = self.word_bank.unwrap_or(grade.level == Level::Beginner);
            Params { grade, words, longest, proportion: proportion(room), has_bank }
        };
        self.levels
            .grades(self.count, self.difficulty)
            .into_iter()
            .enumerate()
            .map(params)
            .collect()
    }

    /// For each place, by their numbers in its list.
    pub fn deal(&self, course: &[Params], ability: Ability, seed: Digest) -> Vec<Vec<usize>> {
        let lists = self.source.lists(ability);
        let deck = |(at, list): (u64, &WordList<_>)| Deck::new(list.words.len(), seed.with(at));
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
    /// The words to think of. One that is in a bank counts half, and a letter given a fifth less.
    pub fn score(&self, hints: usize) -> f64 {
        let tenths = self.words * if self.has_bank { 5 } else { 10 };
        tenths.saturating_sub(2 * hints).max(1) as f64 / 10.0
    }
}
