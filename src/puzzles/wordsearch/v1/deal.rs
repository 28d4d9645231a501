//! Deals the words of every word search in a section.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Params, Schedule, Settings, Task};
use crate::puzzles::words::{Deck, Word, WordList};
use crate::puzzles::{Ability, PuzzleId};
use crate::random::Digest;

/// The words of one puzzle.
type Hand = Vec<Arc<Word>>;

/// A section with its words dealt. All pupils of one ability get the same words.
pub struct Dealt<'a> {
    settings: &'a Settings,
    schedule: &'a Schedule,
    /// Each ability has a hand for each place.
    hands: BTreeMap<Ability, Vec<Hand>>,
}

impl<'a> Dealt<'a> {
    pub fn new(settings: &'a Settings, schedule: &'a Schedule, seed: Digest) -> Self {
        let mut hands = BTreeMap::new();
        for set in schedule.sets() {
            hands.entry(set[0].ability).or_insert_with(|| deal(settings, set, seed));
        }
        Self { settings, schedule, hands }
    }

    pub fn hand(&self, id: PuzzleId) -> &[Arc<Word>] {
        &self.hands[&self.schedule.params(id).ability][id.place]
    }

    pub fn task(&self, id: PuzzleId) -> Task<'_> {
        let settings = self.settings;
        let params = self.schedule.params(id);
        let task = Task {
            params,
            hand: self.hand(id),
            message: &settings.message,
            lexicon: settings.lexicon,
            is_sized: settings.size.is_some(),
            is_filling: settings.fills_from(settings.source.list(params.ability, id.place)),
        };
        task.trimmed()
    }
}

/// Deals a hand for each place. Each list has one deck, which its puzzles share.
fn deal(settings: &Settings, set: &[Params], seed: Digest) -> Vec<Hand> {
    let lists = settings.source.lists(set[0].ability);
    let deck = |(index, list): (u64, &WordList<_>)| Deck::new(list.words.len(), seed.with(index));
    let mut decks: Vec<_> = (0..).zip(lists).map(deck).collect();
    let mut hands = Vec::with_capacity(set.len());
    for (place, params) in set.iter().enumerate() {
        let list = place % lists.len();
        hands.push(deal_hand(settings, params, &lists[list], &mut decks[list]));
    }
    hands
}

fn deal_hand(
    settings: &Settings,
    params: &Params,
    list: &WordList<Arc<Word>>,
    deck: &mut Deck,
) -> Hand {
    let cells = |word: usize| &list.words[word].cells;
    let is_enough = |hand: &[usize]| {
        if settings.fills_from(list) {
            let letters: usize = hand.iter().map(|&word| cells(word).len()).sum();
            letters + settings.message.len() >= params.frame.cells.len()
        } else {
            hand.len() >= params.words
        }
    };
    // A topic has words to spare, so it gives none that lies within another.
    let avoids_nesting = list.topic.is_some() && settings.per_puzzle.is_none();
    let suits = |word: usize, hand: &[usize]| {
        let nests = |&other: &usize| {
            contains_word(cells(word), cells(other)) || contains_word(cells(other), cells(word))
        };
        cells(word).len() <= params.longest && !(avoids_nesting && hand.iter().any(nests))
    };
    let mut hand = deck.deal(is_enough, suits);
    hand.sort_unstable();
    hand.into_iter().map(|word| list.words[word].clone()).collect()
}

/// Returns whether `short` lies within `long`, forwards or backwards.
fn contains_word(long: &[String], short: &[String]) -> bool {
    long.windows(short.len()).any(|part| part == short || part.iter().rev().eq(short))
}
