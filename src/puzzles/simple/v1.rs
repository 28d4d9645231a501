//! The level, the room and the words of each puzzle of a simple kind. No change here may alter a
//! released puzzle.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::geometry::Size;
use crate::puzzles::nominal::{Furniture, nominal_room};
use crate::puzzles::words::{self, Lexicon, Vocabulary, Word, WordList, WordOrder};
use crate::puzzles::{Ability, CommonKeys, Difficulty, Grade, Level, PlanContext, Pupil, PuzzleId};
use crate::random::Digest;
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
    /// The words that were dealt to it. This is empty if the kind has no vocabulary.
    pub words: &'a [Arc<Word>],
    /// In large print, the longest words and clues that could have been dealt instead. A layout that
    /// leaves room for them keeps the promise on every seed.
    pub rivals: &'a [Arc<Word>],
    /// The list that they came from.
    pub list: Option<&'a WordList<Arc<Word>>>,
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
    /// Whether the spec says how many words a puzzle has.
    has_given_count: bool,
    /// Each place has a share.
    shares: Vec<Share>,
    /// Each share has the hand that would take the most room.
    largest_hands: BTreeMap<Share, Hand>,
    /// This is empty but in large print.
    rivals: BTreeMap<Share, Hand>,
}

/// Each ability has a hand for each place. All pupils of one ability get the same words.
pub struct Hands(BTreeMap<Ability, Vec<Hand>>);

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
}

impl Schedule {
    pub fn new(common: &CommonKeys, context: PlanContext) -> Self {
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
            context,
        }
    }

    /// Settles how many words each puzzle takes. `usable` says which words of a list may be dealt.
    pub fn share_out(
        &mut self,
        vocabulary: &Vocabulary,
        usable: impl Fn(&[Arc<Word>]) -> Vec<bool>,
    ) {
        for ability in self.context.abilities() {
            let lists = vocabulary.source.0[ability as usize].clone();
            let mut course = Course {
                lists: lists.clone(),
                has_given_count: vocabulary.per_puzzle.is_some(),
                ..Course::default()
            };
            for list in lists.iter() {
                let judged = list.words.iter().zip(usable(&list.words));
                let words =
                    judged.filter(|&(_, is_usable)| is_usable).map(|(word, _)| word.clone());
                course.usable.push(words.collect());
            }
            for (place, grade) in self.grades.iter().enumerate() {
                let grade = grade.for_ability(ability);
                let share = course.share(place, grade, vocabulary.per_puzzle, self.limits());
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
                let is_built_in = course.lists[share.list].topic.is_some();
                orders.push(WordOrder {
                    ability,
                    place,
                    list: &course.usable[share.list],
                    is_built_in,
                    words: share.words,
                    letters: 0,
                    longest: share.max_length,
                    is_flexible: is_built_in && !course.has_given_count,
                    must_cross: false,
                });
            }
        }
        orders
    }

    /// Looks up the words that were dealt. Their order is left to chance.
    pub fn hands(&self, dealt: &words::Hands, seed: Digest) -> Hands {
        let mut hands = BTreeMap::<_, Vec<_>>::new();
        for (&(ability, place), hand) in dealt {
            let course = &self.courses[&ability];
            let mut words = hand.of(&course.usable[course.shares[place].list]);
            seed.with(place as u64).stream().shuffle(&mut words);
            hands.entry(ability).or_default().push(words);
        }
        Hands(hands)
    }

    /// Returns a puzzle's slot. Until the words are dealt, it has those that take the most room.
    pub fn slot<'a>(&'a self, id: PuzzleId, hands: Option<&'a Hands>) -> Slot<'a> {
        let ability = self.context.ability(id.set);
        let mut slot = Slot {
            place: id.place,
            grade: self.grades[id.place].for_ability(ability),
            pupil: self.context.pupils[id.set].as_ref(),
            lexicon: self.lexicon,
            room: self.room,
            words: &[],
            rivals: &[],
            list: None,
        };
        if let Some(course) = self.courses.get(&ability) {
            let share = course.shares[id.place];
            slot.list = Some(&course.lists[share.list]);
            slot.rivals = course.rivals.get(&share).map_or(&[], Vec::as_slice);
            slot.words = match hands {
                Some(Hands(hands)) => &hands[&ability][id.place],
                None => &course.largest_hands[&share],
            };
        }
        slot
    }

    /// Puzzles of one level are sorted by their scores. One that was dealt words keeps its place,
    /// since its list has that turn.
    pub fn group(&self, id: PuzzleId) -> impl Ord + use<> {
        let is_sorted = self.difficulty == Difficulty::Rising && self.courses.is_empty();
        (self.slot(id, None).grade.level, if is_sorted { 0 } else { id.place })
    }
}

impl Course {
    /// A puzzle takes all of the user's list, but of a topic only what its level and room suit.
    fn share(
        &self,
        place: usize,
        grade: Grade,
        per_puzzle: Option<usize>,
        [by_room, max_letters]: [usize; 2],
    ) -> Share {
        let list = place % self.lists.len();
        let usable = &self.usable[list];
        if self.lists[list].topic.is_none() {
            let words = per_puzzle.unwrap_or(usable.len()).min(usable.len());
            return Share { list, words, max_length: usize::MAX };
        }
        let (by_level, max_length) = FROM_TOPIC[grade.level as usize];
        let words = per_puzzle.unwrap_or(grade.between(by_level).min(by_room)).min(usable.len());
        // A topic with too few short words gives the shortest that it has.
        let mut lengths: Vec<_> = usable.iter().map(|word| word.cells.len()).collect();
        lengths.sort_unstable();
        Share {
            list,
            words,
            max_length: lengths[..words]
                .iter()
                .copied()
                .fold(max_length.min(max_letters), usize::max),
        }
    }
}

/// Returns the longest words that a share allows, with the one that has the longest clue.
fn largest_hand(words: &[Arc<Word>], share: Share) -> Hand {
    let mut hand = words.to_vec();
    hand.retain(|word| word.cells.len() <= share.max_length);
    hand.sort_by_key(|word| Reverse(word.cells.len()));
    if let Some(last) = share.words.checked_sub(1).filter(|last| (1..hand.len()).contains(last)) {
        hand[last..].sort_by_key(|word| Reverse(word.entry.clue.as_ref().map(String::len)));
    }
    hand.truncate(share.words);
    hand
}

/// Returns the longest word that a share allows, and those with the longest clues.
fn rivals(words: &[Arc<Word>], share: Share) -> Hand {
    let mut hand = largest_hand(words, Share { words: words.len(), ..share });
    if let Some(others) = hand.get_mut(1..) {
        others.sort_by_key(|word| Reverse(word.entry.clue.as_ref().map(String::len)));
    }
    hand.truncate(1 + RIVAL_CLUES);
    hand
}
