//! Deals the words of a whole book, so that none comes twice while its list has fresh ones.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use crate::puzzles::Ability;
use crate::puzzles::words::v1::{Word, can_cross, nest};
use crate::random::{Digest, Stream};

/// A puzzle may have this many spare words, to swap for those that find no place.
const MAX_SPARE_WORDS: usize = 12;
/// A puzzle that may be short takes this share of its words rather than repeat one.
const MIN_SHORT_SHARE: f64 = 0.75;

/// What one puzzle asks of its list.
#[derive(Clone, Copy)]
pub struct WordOrder<'a> {
    pub ability: Ability,
    pub place: usize,
    pub list: &'a [Arc<Word>],
    pub is_built_in: bool,
    /// It takes words until it has this many, and this many letters.
    pub words: usize,
    pub letters: usize,
    /// The length of the longest word that it takes.
    pub longest: usize,
    /// Whether the number of words is ours to choose. None then lies within another.
    pub is_flexible: bool,
    /// Whether each word must share a letter with another.
    pub must_cross: bool,
}

/// The words of one puzzle, as indices into its list.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    pub words: Vec<usize>,
    /// Words that no other puzzle has.
    pub spare: Vec<usize>,
}

/// A section's hands, by ability and place. All pupils of one ability get the same words.
pub type Hands = BTreeMap<(Ability, usize), Hand>;

/// One list, as one section draws on it.
struct Pile {
    /// Each word's number in the book.
    numbers: Vec<usize>,
    order: Vec<usize>,
    /// The words that are being dealt have been printed this often.
    round: usize,
    stream: Stream,
}

/// How often pupils of one ability have met each word.
struct Tally<'a> {
    avoided: &'a HashSet<String>,
    numbers: HashMap<String, usize>,
    uses: Vec<usize>,
}

/// Deals each section's orders with its seed. `avoided` has the words of other books.
pub fn deal(sections: &[(Digest, Vec<WordOrder<'_>>)], avoided: &HashSet<String>) -> Vec<Hands> {
    let mut hands = vec![Hands::new(); sections.len()];
    for ability in [Ability::Easier, Ability::Normal, Ability::Harder] {
        let mut turns = Vec::new();
        for (section, (_, orders)) in sections.iter().enumerate() {
            let own = orders.iter().filter(|order| order.ability == ability);
            turns.extend(own.map(|order| (section, order)));
        }
        // Those who have no choice go first, so that the others can avoid their words.
        turns.sort_by_key(|(_, order)| (order.is_built_in, order.words < order.list.len()));

        let mut tally = Tally { avoided, numbers: HashMap::new(), uses: Vec::new() };
        let mut piles = HashMap::new();
        for &(section, order) in &turns {
            let seed = sections[section].0.with(order.place as u64);
            let pile = piles.entry((section, order.list.as_ptr()));
            let words =
                pile.or_insert_with(|| tally.pile(order, seed)).deal(order, &mut tally.uses);
            hands[section].insert((ability, order.place), Hand { words, spare: Vec::new() });
        }
        for (section, order) in turns {
            let spare = piles[&(section, order.list.as_ptr())].spare(order, &mut tally.uses);
            hands[section].entry((ability, order.place)).or_default().spare = spare;
        }
    }
    hands
}

impl Tally<'_> {
    fn pile(&mut self, &WordOrder { list, is_built_in, .. }: &WordOrder<'_>, seed: Digest) -> Pile {
        let mut numbers = Vec::with_capacity(list.len());
        for word in list {
            let number = self.numbers.entry(word.key()).or_insert_with_key(|key| {
                self.uses.push(usize::from(self.avoided.contains(key)));
                self.uses.len() - 1
            });
            numbers.push(*number);
        }
        let mut stream = seed.with_text("pile").stream();
        let mut order = Vec::from_iter(0..list.len());
        stream.shuffle(&mut order);
        if is_built_in {
            // A topic begins with its most typical words, so those tend to be dealt first.
            let ranks: Vec<_> =
                (0..list.len()).map(|word| word + stream.below(list.len())).collect();
            order.sort_by_key(|&word| ranks[word]);
        }
        Pile { numbers, order, round: 0, stream }
    }
}

impl WordOrder<'_> {
    fn is_filled(&self, hand: &[usize]) -> bool {
        let letters = || hand.iter().map(|&word| self.list[word].cells.len()).sum::<usize>();
        hand.len() >= self.words && letters() >= self.letters
    }

    fn may_stop_at(&self, hand: &[usize]) -> bool {
        self.is_flexible
            && self.letters == 0
            && hand.len() as f64 >= MIN_SHORT_SHARE * self.words as f64
    }

    fn suits(&self, index: usize, hand: &[usize]) -> bool {
        let word = &self.list[index];
        let others = || hand.iter().map(|&other| &self.list[other]);
        let crosses = || hand.is_empty() || others().any(|other| can_cross(word, other));
        word.cells.len() <= self.longest
            && !hand.contains(&index)
            && !(self.is_flexible && others().any(|other| nest(word, other)))
            && (!self.must_cross || crosses())
    }
}

impl Pile {
    /// Takes the words that have been printed least often.
    fn deal(&mut self, order: &WordOrder<'_>, uses: &mut [usize]) -> Vec<usize> {
        let mut hand = Vec::new();
        let mut round = 0;
        loop {
            self.fill(&mut hand, order, |number| uses[number] <= round);
            if order.is_filled(&hand) || (round == 0 && order.may_stop_at(&hand)) {
                break;
            }
            let later =
                self.numbers.iter().map(|&number| uses[number]).filter(|&uses| uses > round);
            let Some(next) = later.min() else { break };
            round = next;
            // Otherwise every round would have the same hands.
            if round > self.round {
                self.round = round;
                self.stream.shuffle(&mut self.order);
            }
        }
        for &word in &hand {
            uses[self.numbers[word]] += 1;
        }
        hand.sort_unstable();
        hand
    }

    /// Goes through the pile until nothing is added, since one word may let another cross.
    fn fill(&self, hand: &mut Vec<usize>, order: &WordOrder<'_>, is_due: impl Fn(usize) -> bool) {
        loop {
            let before = hand.len();
            for &word in &self.order {
                if is_due(self.numbers[word]) && order.suits(word, hand) {
                    hand.push(word);
                    if order.is_filled(hand) {
                        return;
                    }
                }
            }
            if !order.must_cross || hand.len() == before {
                return;
            }
        }
    }

    fn spare(&self, order: &WordOrder<'_>, uses: &mut [usize]) -> Vec<usize> {
        let is_spare = |word: &usize| {
            uses[self.numbers[*word]] == 0 && order.list[*word].cells.len() <= order.longest
        };
        let spare: Vec<_> =
            self.order.iter().copied().filter(is_spare).take(MAX_SPARE_WORDS).collect();
        for &word in &spare {
            uses[self.numbers[word]] += 1;
        }
        spare
    }
}

impl Hand {
    pub fn of(&self, list: &[Arc<Word>]) -> Vec<Arc<Word>> {
        self.words.iter().map(|&word| list[word].clone()).collect()
    }

    /// Returns its words, and then its spare ones.
    pub fn with_spare(&self, list: &[Arc<Word>]) -> Vec<Arc<Word>> {
        self.words.iter().chain(&self.spare).map(|&word| list[word].clone()).collect()
    }
}
