//! Deals the words of every word search in a section.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Draft, DraftError, Params, Schedule, Settings, Task};
use crate::puzzles::words::{Deck, Hands, Word, WordList, WordOrder, nest};
use crate::puzzles::{Ability, PuzzleId};
use crate::random::Digest;
use crate::sorting::Sort;
use crate::spec_format::SpecFormat;

/// The words of one puzzle.
type Hand = Vec<Arc<Word>>;

/// Words that do not fit are swapped for shorter ones, down to each of these shares of their letters.
const LIGHTER_SHARES: [f64; 2] = [0.85, 0.7];
/// Then they are dealt again this often.
const REDEALS: u64 = 12;
/// Such a deal fills this share of the grid, together with a message.
const MESSAGE_FILL: f64 = 0.91;

/// A section with its words dealt. All pupils of one ability get the same words.
pub struct Dealt<'a> {
    settings: &'a Settings,
    schedule: &'a Schedule,
    /// Each ability has a hand for each place.
    hands: BTreeMap<Ability, Vec<Hand>>,
    /// What the book's deck dealt. This is empty in format 1.
    from_book: &'a Hands,
}

/// Lists what a section asks of the book's deck. In format 1 it has a deck of its own instead.
pub fn word_orders<'a>(settings: &'a Settings, schedule: &Schedule) -> Vec<WordOrder<'a>> {
    let mut orders = Vec::new();
    if settings.lexicon.format == SpecFormat::FIRST {
        return orders;
    }
    let mut by_ability = BTreeMap::new();
    for set in schedule.sets() {
        by_ability.entry(set[0].ability).or_insert(set);
    }
    for (place, params) in by_ability.into_values().flat_map(|set| set.iter().enumerate()) {
        let list = settings.source.list(params.ability, place);
        let (words, letters) = if settings.fills_from(list) {
            (1, params.frame.cells.len().saturating_sub(settings.message.len()).max(1))
        } else {
            (params.words, 0)
        };
        orders.push(WordOrder {
            ability: params.ability,
            place,
            list: &list.words,
            is_built_in: list.topic.is_some(),
            words,
            letters,
            longest: params.longest,
            is_flexible: list.topic.is_some() && settings.per_puzzle.is_none(),
            must_cross: false,
        });
    }
    orders
}

impl<'a> Dealt<'a> {
    pub fn new(
        settings: &'a Settings,
        schedule: &'a Schedule,
        seed: Digest,
        from_book: &'a Hands,
    ) -> Self {
        let mut hands = BTreeMap::<_, Vec<_>>::new();
        for (&(ability, place), hand) in from_book {
            let list = settings.source.list(ability, place);
            hands.entry(ability).or_default().push(hand.of(&list.words));
        }
        for set in schedule.sets() {
            hands.entry(set[0].ability).or_insert_with(|| deal(settings, set, seed));
        }
        Self { settings, schedule, hands, from_book }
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

    /// Makes a puzzle's draft, and returns it with its words. If the words that were dealt do not suit
    /// the size that the user gave, others from their list are tried.
    pub fn draft(
        &self,
        id: PuzzleId,
        task: Task<'_>,
        seed: Digest,
    ) -> Result<(Hand, Draft), DraftError> {
        let error = match task.draft(seed) {
            Ok(draft) => return Ok((task.hand.to_vec(), draft)),
            Err(error) => error,
        };
        let list = self.settings.source.list(task.params.ability, id.place);
        if !task.is_sized {
            return Err(error);
        }
        let draft_of = |hand: Hand, seed| {
            let draft = Task { hand: &hand, ..task }.draft(seed).ok()?;
            Some((hand, draft))
        };
        let mut letters = 0.0;
        if !task.message.is_empty() {
            let cells = task.params.frame.cells.len();
            letters = MESSAGE_FILL * cells as f64 - task.message.len() as f64;
        } else if task.hand.len() < list.words.len() {
            let dealt = letter_count(task.hand) as f64;
            // Words that no other puzzle has are tried first.
            let own = self.from_book.get(&(task.params.ability, id.place));
            let own = own.map(|hand| hand.with_spare(&list.words));
            for words in own.iter().chain([&list.words]) {
                let lighter =
                    |share| balanced(task.hand.to_vec(), words, task.params, share * dealt);
                if let Some(found) =
                    LIGHTER_SHARES.iter().find_map(|share| draft_of(lighter(share), seed))
                {
                    return Ok(found);
                }
            }
        }
        // These tries do not depend on the seed, so neither does the verdict.
        let redeal = |number| {
            let fixed = Digest(number).with(id.place as u64);
            let mut deck = Deck::new(list.words.len(), fixed);
            (deal_hand(self.settings, task.params, list, &mut deck), fixed)
        };
        let mut redeals = (0..REDEALS).map(redeal);
        let whole =
            |(hand, fixed)| draft_of(balanced(hand, &list.words, task.params, letters), fixed);
        let found = redeals.clone().find_map(whole);
        if found.is_some() || !task.is_filling {
            return found.ok_or(error);
        }
        // A thin shape holds no whole deal, so these lose words as the first one did.
        let trimmed = |(hand, _): (Hand, _)| {
            draft_of(Task { hand: &hand, ..task }.trimmed().hand.to_vec(), seed)
        };
        redeals.find_map(trimmed).ok_or(error)
    }
}

fn letter_count(hand: &[Arc<Word>]) -> usize {
    hand.iter().map(|word| word.cells.len()).sum()
}

/// Swaps words for spare ones from their list, to bring the hand as near as it can to so many letters.
fn balanced(mut hand: Hand, list: &[Arc<Word>], params: &Params, letters: f64) -> Hand {
    for place in 0..hand.len() {
        let wanted = letters - (letter_count(&hand) - hand[place].cells.len()) as f64;
        let miss = |word: &Word| (word.cells.len() as f64 - wanted).abs();
        let is_spare = |word: &&Arc<Word>| {
            word.cells.len() <= params.longest && !hand.iter().any(|other| nest(word, other))
        };
        let spare = list.iter().filter(is_spare).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        if let Some(spare) = spare.filter(|spare| miss(spare) < miss(&hand[place])) {
            hand[place] = spare.clone();
        }
    }
    hand.order_by_key(|word| list.iter().position(|other| Arc::ptr_eq(word, other)));
    hand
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
        let nests = |&other: &usize| nest(&list.words[word], &list.words[other]);
        cells(word).len() <= params.longest && !(avoids_nesting && hand.iter().any(nests))
    };
    let mut hand = deck.deal(is_enough, suits);
    hand.sort_unstable();
    hand.into_iter().map(|word| list.words[word].clone()).collect()
}
