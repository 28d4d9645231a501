//! The level, the room and the words of each puzzle of a simple kind. No change here may alter a
//! released puzzle.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::geometry::Size;
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::pictures::{PictureOrder, Wanted};
use crate::puzzles::words::{self, Lexicon, Stock, Vocabulary, Word, WordList, WordOrder};
use crate::puzzles::{
    Ability, CommonKeys, Difficulty, Game, Grade, Level, PlanContext, Pupil, PuzzleId,
};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

/// These kinds came with this format, and use its built-in words even in an older spec.
pub const FIRST_FORMAT: SpecFormat = SpecFormat(2);
/// How many streams a kind gets for one puzzle.
pub const ATTEMPTS: u64 = 100;
/// How many puzzles are tried for one that the book does not have yet.
pub const REMAKES: u64 = 100;

/// For each level: how many words a topic gives its easiest puzzle and its hardest, and how many
/// letters they may have. No study backs these figures.
const FROM_TOPIC: [([usize; 2], usize); 5] =
    [([5, 6], 5), ([7, 8], 7), ([9, 10], 9), ([11, 12], 11), ([13, 14], 14)];
/// The room that one word of a topic needs, in square points.
const ROOM_PER_WORD: f64 = 12_000.0;
const MIN_TOPIC_WORDS: usize = 3;
/// In large print: the room for one word in square ems, and its letters for each em of the width.
const LARGE_PRINT_ROOM_PER_WORD: f64 = 170.0;
const LARGE_PRINT_LETTERS_PER_EM: f64 = 0.25;
const MIN_LARGE_PRINT_WORDS: usize = 2;
/// So many of a list's longest clues are left room for in large print.
const RIVAL_CLUES: usize = 12;

/// All that one puzzle may be made from. It has no canvas or tile, so no look can change a puzzle.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each kind reads only the fields that it needs")]
pub struct Slot<'a> {
    /// Its place in the section, counted from 0.
    pub place: usize,
    /// Its level, which has been moved to suit the pupil.
    pub grade: Grade,
    pub pupil: Option<&'a Pupil>,
    /// The language, with its blocklist.
    pub lexicon: Lexicon,
    /// The nominal room, in points, which follows from the page's size alone.
    pub room: Size,
    /// The size of type that `large_print` promises.
    pub promised_type: Option<f64>,
    /// The words that were dealt to it. This is empty if the kind has no vocabulary.
    pub words: &'a [Arc<Word>],
    /// In large print, the longest words and clues that could have been dealt instead. A layout that
    /// leaves room for them keeps the promise on every seed.
    pub rivals: &'a [Arc<Word>],
    /// The words that would take the most room, of all that could have been dealt.
    pub largest: &'a [Arc<Word>],
    /// The list that they came from.
    pub list: Option<&'a WordList<Arc<Word>>>,
    /// The pictures that were dealt to it, as indices into the kind's pool.
    pub pictures: &'a [usize],
    pub novelty: Novelty,
    /// How many words, or sums, suit its level and its room.
    pub capacity: usize,
    /// A seed that all the cards of its game share.
    pub game_seed: Digest,
    /// Whether it is shown solved among the rules, and so must give nothing away.
    pub is_example: bool,
}

/// Whether a puzzle's pictures are new to its book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    New,
    /// They were dealt before, since no fresh ones were left.
    Repeat,
    /// The first puzzle that was made of them is in the book already.
    Replacement,
}

/// How many words a puzzle takes from a built-in list, and how many letters each may have.
#[derive(Clone, Copy, Debug)]
pub struct Portion {
    pub words: usize,
    /// It takes longer words only to reach this many.
    pub min_words: usize,
    pub max_length: usize,
}

/// How a section's cards are shared among games.
#[derive(Clone, Copy, Debug)]
pub struct Games {
    /// The number of places in the section.
    pub count: usize,
    /// This many places in a row are one game. In a class, all pupils' cards at a place are one.
    pub places: usize,
}

impl Slot<'_> {
    /// Returns all the words of its list, whether or not they were dealt to it.
    pub fn listed(&self) -> &[Arc<Word>] {
        self.list.map_or(&[], |list| &list.words)
    }
}

/// What a puzzle takes from its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Share {
    list: usize,
    words: usize,
    max_length: usize,
}

type Hand = Vec<Arc<Word>>;

/// The words of a section, for the pupils of one ability.
#[derive(Debug, Default)]
struct Course {
    lists: Arc<[WordList<Arc<Word>>]>,
    /// The words of each list that may be dealt.
    usable: Vec<Hand>,
    /// Whether a puzzle may go short of words rather than repeat some.
    is_flexible: bool,
    has_words: bool,
    /// Each place has a share.
    shares: Vec<Share>,
    /// Each share has the hand that would take the most room.
    largest_hands: BTreeMap<Share, Hand>,
    /// This is empty but in large print.
    rivals: BTreeMap<Share, Hand>,
}

/// Each ability has a hand for each place. All pupils of one ability get the same words.
pub struct Hands {
    hands: BTreeMap<(Ability, usize), Hand>,
    seed: Digest,
}

#[derive(Debug)]
pub struct Schedule {
    pub context: PlanContext,
    difficulty: Difficulty,
    lexicon: Lexicon,
    room: Size,
    /// The size of type that `large_print` promises.
    promised_type: Option<f64>,
    grades: Vec<Grade>,
    /// This is empty if the kind has no vocabulary.
    courses: BTreeMap<Ability, Course>,
    games: Option<Games>,
    /// Whether each ability has lists of its own.
    has_own_lists: [bool; 3],
}

impl Schedule {
    pub fn new(common: &CommonKeys, context: PlanContext, games: Option<Games>) -> Self {
        Self {
            difficulty: common.difficulty,
            lexicon: Lexicon::of(common),
            room: match common.large_print {
                Some(print) => print.room,
                None => nominal_room(context.page, context.per_page, Furniture::USUAL),
            },
            promised_type: common.large_print.map(|print| print.type_size),
            grades: common
                .levels_or(Level::Medium)
                .grades(context.numbers.len(), common.difficulty),
            courses: BTreeMap::new(),
            games,
            has_own_lists: [false; 3],
            context,
        }
    }

    /// Settles how many words each puzzle takes. `usable` says which words of a list may be dealt.
    pub fn share_out(
        &mut self,
        vocabulary: &Vocabulary,
        usable: &dyn Fn(&WordList<Arc<Word>>) -> Vec<bool>,
        portion: &dyn Fn(Portion, Grade, Size) -> Portion,
    ) {
        self.has_own_lists = [Ability::Easier, Ability::Normal, Ability::Harder]
            .map(|ability| vocabulary.source.has_own(ability));
        let abilities = self.context.abilities().into_iter().map(|ability| self.dealt_as(ability));
        for ability in BTreeSet::from_iter(abilities) {
            let lists = vocabulary.source.0[ability as usize].clone();
            let mut course = Course {
                lists: lists.clone(),
                is_flexible: vocabulary.per_puzzle.is_none() && self.games.is_none(),
                has_words: vocabulary.stock == Stock::Words,
                ..Course::default()
            };
            for list in lists.iter() {
                let judged = list.words.iter().zip(usable(list));
                let words =
                    judged.filter(|&(_, is_usable)| is_usable).map(|(word, _)| word.clone());
                course.usable.push(words.collect());
            }
            for (place, grade) in self.grades.iter().enumerate() {
                let grade = grade.for_ability(ability);
                let portion = portion(self.usual_portion(grade), grade, self.room);
                let list = vocabulary.list_index(ability, place);
                let share = match course.shares.last() {
                    Some(&last) if !self.takes_hand(place) => last,
                    _ => course.share(list, vocabulary.per_puzzle, portion),
                };
                let words = &course.usable[share.list];
                course.largest_hands.entry(share).or_insert_with(|| largest_hand(words, share));
                if self.promised_type.is_some() && share.words < words.len() {
                    course.rivals.entry(share).or_insert_with(|| rivals(words, share));
                }
                course.shares.push(share);
            }
            self.courses.insert(ability, course);
        }
    }

    /// All who play one game have the same level, and so one ability stands for them.
    fn dealt_as(&self, ability: Ability) -> Ability {
        let plays_with_others = self.games.is_some() && !self.has_own_lists[ability as usize];
        if plays_with_others { Ability::Normal } else { ability }
    }

    /// Of a game's places, only the first is dealt words.
    fn takes_hand(&self, place: usize) -> bool {
        self.games.is_none_or(|games| place.is_multiple_of(games.places))
    }

    /// Returns a card's game. Any other puzzle is as if in a game of its own.
    pub fn game(&self, id: PuzzleId) -> Game {
        let places = self.games.map_or(1, |games| games.places);
        Game {
            place: id.place - id.place % places,
            ability: self.dealt_as(self.context.ability(id.set)),
        }
    }

    fn usual_portion(&self, grade: Grade) -> Portion {
        let (by_level, max_length) = FROM_TOPIC[grade.level as usize];
        let [by_room, max_letters] = self.limits();
        let words = grade.between(by_level).min(by_room);
        Portion { words, min_words: words, max_length: max_length.min(max_letters) }
    }

    /// Returns the most words that the room holds, and the most letters in each.
    fn limits(&self) -> [usize; 2] {
        let Some(size) = self.promised_type else {
            return [
                ((self.room.area() / ROOM_PER_WORD) as usize).max(MIN_TOPIC_WORDS),
                usize::MAX,
            ];
        };
        let words = self.room.area() / (LARGE_PRINT_ROOM_PER_WORD * size * size);
        let letters = LARGE_PRINT_LETTERS_PER_EM * self.room.width / size;
        [(words as usize).max(MIN_LARGE_PRINT_WORDS), letters as usize]
    }

    /// Lists what its puzzles ask of the book's deck.
    pub fn word_orders(&self) -> Vec<WordOrder<'_>> {
        let mut orders = Vec::new();
        for (&ability, course) in &self.courses {
            for (place, share) in course.shares.iter().enumerate() {
                if !self.takes_hand(place) {
                    continue;
                }
                let is_built_in = course.has_words && course.lists[share.list].topic.is_some();
                orders.push(WordOrder {
                    ability,
                    place,
                    list: &course.usable[share.list],
                    is_built_in,
                    words: share.words,
                    letters: 0,
                    longest: share.max_length,
                    is_flexible: is_built_in && course.is_flexible,
                    must_cross: false,
                });
            }
        }
        orders
    }

    /// Lists what its puzzles ask of the book's deck of pictures.
    pub fn picture_orders(&self, wanted: &dyn Fn(&Slot<'_>) -> Wanted) -> Vec<PictureOrder> {
        let sets = 0..self.context.pupils.len();
        let one_of_each = BTreeMap::from_iter(sets.map(|set| (self.context.ability(set), set)));
        let mut orders = Vec::new();
        for (ability, set) in one_of_each {
            for place in 0..self.grades.len() {
                let wanted = wanted(&self.slot(PuzzleId { set, place }, None));
                orders.push(PictureOrder { ability, place, wanted });
            }
        }
        orders
    }

    /// Looks up the words that were dealt. Their order is left to chance.
    pub fn hands(&self, dealt: &words::Hands, seed: Digest) -> Hands {
        let mut hands = BTreeMap::new();
        for (&(ability, place), hand) in dealt {
            let course = &self.courses[&ability];
            let mut words = hand.of(&course.usable[course.shares[place].list]);
            seed.with(place as u64).stream().shuffle(&mut words);
            hands.insert((ability, place), words);
        }
        Hands { hands, seed }
    }

    /// Returns a puzzle's slot. Until the words are dealt, it has those that take the most room.
    pub fn slot<'a>(&'a self, id: PuzzleId, hands: Option<&'a Hands>) -> Slot<'a> {
        let Game { place, ability } = self.game(id);
        let grade = self.grades[place].for_ability(ability);
        let seed = hands.map_or(Digest(0), |hands| hands.seed);
        let mut slot = Slot {
            place: id.place,
            grade,
            pupil: self.context.pupils[id.set].as_ref(),
            lexicon: self.lexicon,
            room: self.room,
            promised_type: self.promised_type,
            words: &[],
            rivals: &[],
            largest: &[],
            list: None,
            pictures: &[],
            novelty: Novelty::New,
            is_example: false,
            capacity: self.usual_portion(grade).words,
            game_seed: seed.with_text("game").with(place as u64).with(ability as u64),
        };
        if let Some(course) = self.courses.get(&ability) {
            let share = course.shares[place];
            slot.list = Some(&course.lists[share.list]);
            slot.rivals = course.rivals.get(&share).map_or(&[], Vec::as_slice);
            slot.largest = &course.largest_hands[&share];
            slot.words = hands.map_or(slot.largest, |hands| &hands.hands[&(ability, place)]);
        }
        slot
    }

    /// Puzzles of one level are sorted by their scores. One that was dealt words keeps its place, since
    /// they have that turn.
    pub fn group(&self, id: PuzzleId, keeps_place: bool) -> impl Ord + use<> {
        let is_sorted = self.difficulty == Difficulty::Rising
            && !keeps_place
            && self.courses.is_empty()
            && self.games.is_none();
        (self.slot(id, None).grade.level, if is_sorted { 0 } else { id.place })
    }
}

impl Course {
    /// A puzzle takes all of the user's list, but of a topic only what its level and room suit.
    fn share(&self, list: usize, per_puzzle: Option<usize>, portion: Portion) -> Share {
        let usable = &self.usable[list];
        if self.lists[list].topic.is_none() {
            let words = per_puzzle.unwrap_or(usable.len()).min(usable.len());
            return Share { list, words, max_length: usize::MAX };
        }
        let short = usable.iter().filter(|word| word.cells.len() <= portion.max_length).count();
        let words =
            per_puzzle.unwrap_or(portion.words.min(short).max(portion.min_words)).min(usable.len());
        // A topic with too few short words gives the shortest that it has.
        let mut lengths: Vec<_> = usable.iter().map(|word| word.cells.len()).collect();
        lengths.sort_unstable();
        Share {
            list,
            words,
            max_length: lengths[..words].iter().copied().fold(portion.max_length, usize::max),
        }
    }
}

/// Returns the longest words that a share allows, with the one that has the longest clue.
fn largest_hand(words: &[Arc<Word>], share: Share) -> Hand {
    let mut hand = words.to_vec();
    hand.retain(|word| word.cells.len() <= share.max_length);
    hand.order_by_key(|word| Reverse(word.cells.len()));
    if let Some(last) = share.words.checked_sub(1).filter(|last| (1..hand.len()).contains(last)) {
        hand[last..].order_by_key(|word| Reverse(word.entry.clue.as_ref().map(String::len)));
    }
    hand.truncate(share.words);
    hand
}

/// Returns the longest word that a share allows, and those with the longest clues.
fn rivals(words: &[Arc<Word>], share: Share) -> Hand {
    let mut hand = largest_hand(words, Share { words: words.len(), ..share });
    if let Some(others) = hand.get_mut(1..) {
        others.order_by_key(|word| Reverse(word.entry.clue.as_ref().map(String::len)));
    }
    hand.truncate(1 + RIVAL_CLUES);
    hand
}
