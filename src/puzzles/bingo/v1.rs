//! A game's cards and the order of its calls. No change here may alter a released puzzle.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::geometry::Size;
use crate::puzzles::questions::Pairs;
use crate::puzzles::simple::{Games, Slot};
use crate::puzzles::words::keys::MAX_WORDS;
use crate::puzzles::words::{Gallery, Stock, Word};
use crate::puzzles::{Call, CallList, Level};
use crate::random::Stream;
use crate::sorting::Sort;

pub const MIN_SIDE: usize = 3;
pub const MAX_SIDE: usize = 5;
const SIDE_BY_LEVEL: [usize; 5] = [3, 3, 4, 5, 5];
/// A game from a topic or from sums has this many calls for each square.
const CALLS_PER_SQUARE: usize = 2;
/// Of this many orders of the calls, the one with the longest game is taken.
const ORDERS: usize = 100;
/// A game must be expected to have this many lines that are on one card only.
const MIN_LONE_LINES: f64 = 10.0;
/// So many of a game's longest answers are left room for on every card.
const RIVALS: usize = 3;

#[derive(Debug)]
pub struct Settings {
    pub pairs: Pairs,
    pub side: Option<usize>,
    pub has_free_square: bool,
    pub calls_clues: bool,
    /// How many sums a game has, if the spec says.
    pub sums_per_game: Option<usize>,
    pub games: Games,
    /// The smallest type that its words should get, in points.
    pub min_type: f64,
    pub squares: Squares,
    /// The picture of each word that has one.
    pub gallery: Gallery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Squares {
    Words,
    Pictures,
    Both,
}

#[derive(Debug, Serialize)]
pub struct Card {
    /// A free square is empty.
    pub rows: Vec<Vec<String>>,
    /// Other answers that the layout leaves room for.
    #[serde(skip)]
    pub rivals: Vec<String>,
    #[serde(skip)]
    pub room: Size,
    #[serde(skip)]
    pub squares: Squares,
    #[serde(skip)]
    pub gallery: Gallery,
}

/// Lists the squares of each row, column and diagonal.
fn lines(side: usize) -> Vec<Vec<usize>> {
    let line =
        |first: usize, step: usize| Vec::from_iter((0..side).map(|index| first + step * index));
    let straight = (0..side).flat_map(|index| [line(index * side, 1), line(index, side)]);
    straight.chain([line(0, side + 1), line(side - 1, side - 1)]).collect()
}

impl Settings {
    /// Returns how many answers a card of this side has.
    pub fn squares(&self, side: usize) -> usize {
        side * side - usize::from(self.has_free_square)
    }

    /// Returns the side of a card at a level, if its game can have this many calls.
    pub fn side_for(&self, level: Level, calls: usize) -> usize {
        // Only an odd side has a middle.
        let suits =
            |&side: &usize| self.squares(side) <= calls && !(self.has_free_square && side % 2 == 0);
        let largest = if self.has_free_square { MAX_SIDE } else { SIDE_BY_LEVEL[level as usize] };
        self.side.or((MIN_SIDE..=largest).rfind(suits)).unwrap_or(MIN_SIDE)
    }

    /// Returns how many calls a game takes where there are plenty.
    pub fn usual_calls(&self, level: Level) -> usize {
        CALLS_PER_SQUARE * self.squares(self.side_for(level, usize::MAX))
    }

    pub fn call_count(&self, slot: &Slot<'_>) -> usize {
        match &self.pairs {
            Pairs::Listed(_) => slot.words.len(),
            Pairs::Sums { samples, .. } => {
                self.sums_per_game.unwrap_or(self.usual_calls(slot.grade.level)).min(samples.len())
            }
        }
    }

    pub fn side(&self, slot: &Slot<'_>) -> usize {
        self.side_for(slot.grade.level, self.call_count(slot))
    }

    pub fn call_of(&self, word: &Word) -> Call {
        let prompt = match self.pairs.vocabulary().map(|vocabulary| vocabulary.stock) {
            Some(Stock::Questions) => word.entry.clue.clone(),
            _ => self.calls_clues.then(|| word.meaning()),
        };
        Call { prompt, answer: word.entry.text.clone() }
    }

    /// Lists all that a card's game calls. This is the same for each of its cards.
    pub fn pool(&self, slot: &Slot<'_>) -> Vec<Call> {
        match &self.pairs {
            Pairs::Listed(_) => slot.words.iter().map(|word| self.call_of(word)).collect(),
            Pairs::Sums { sums, .. } => {
                let sums = sums
                    .with_different_answers(self.call_count(slot), &mut slot.game_seed.stream());
                sums.into_iter()
                    .map(|sum| Call { prompt: Some(sum.text), answer: sum.answer })
                    .collect()
            }
        }
    }

    /// Returns an empty card, which leaves room for the longest answers that its game could have.
    pub fn outline(&self, slot: &Slot<'_>) -> Card {
        let mut longest: Vec<_> = match &self.pairs {
            Pairs::Listed(_) => slot.largest.iter().map(|word| &word.entry.text).collect(),
            Pairs::Sums { samples, .. } => samples.iter().map(|sum| &sum.answer).collect(),
        };
        longest.order_by_key(|text| std::cmp::Reverse(text.split(' ').map(str::len).max()));
        let side = self.side(slot);
        let rivals = longest.into_iter().take(RIVALS).cloned().collect();
        Card {
            rows: vec![vec![String::new(); side]; side],
            rivals,
            room: slot.room,
            squares: self.squares,
            gallery: self.gallery.clone(),
        }
    }

    pub fn generate(&self, slot: &Slot<'_>, stream: &mut Stream) -> Option<Card> {
        let side = self.side(slot);
        let mut answers: Vec<_> = self.pool(slot).into_iter().map(|call| call.answer).collect();
        stream.shuffle(&mut answers);
        if self.has_free_square {
            answers.insert((side * side / 2).min(answers.len()), String::new());
        }
        let rows = answers.get(..side * side)?.chunks(side).map(<[_]>::to_vec).collect();
        Some(Card { rows, ..self.outline(slot) })
    }

    /// Whether so many cards are all but certain to have a short line that only one of them has.
    pub fn can_have_winner(&self, side: usize, calls: usize, cards: usize) -> bool {
        let (length, per_card) =
            if self.has_free_square { (side - 1, 4) } else { (side, 2 * side + 2) };
        let different: f64 =
            (0..length).map(|index| (calls - index) as f64 / (index + 1) as f64).product();
        let all = (cards * per_card) as f64;
        let cards_per_line = all / different;
        cards_per_line <= 1.0 || all * libm::exp(-cards_per_line) >= MIN_LONE_LINES
    }

    /// Returns the fewest calls with which one of so many cards can win alone.
    pub fn fewest_calls(&self, side: usize, cards: usize) -> usize {
        let is_enough = |&calls: &usize| self.can_have_winner(side, calls, cards);
        (self.squares(side)..MAX_WORDS).find(is_enough).unwrap_or(MAX_WORDS)
    }

    /// Returns `None` if no order was found in which one card wins first.
    pub fn call(&self, slot: &Slot<'_>, cards: &[&Card]) -> Option<CallList> {
        let pool = self.pool(slot);
        let game = Table::new(&pool, cards);
        let stream = &mut slot.game_seed.with_text("calls").stream();
        let mut order = Vec::from_iter(0..pool.len());
        let mut best: Option<(Win, Vec<usize>)> = None;
        for _ in 0..ORDERS {
            stream.shuffle(&mut order);
            if let Some(win) = game.lone_winner(&order)
                && best.as_ref().is_none_or(|(best, _)| win.call > best.call)
            {
                best = Some((win, order.clone()));
            }
        }
        let (win, order) = best.or_else(|| game.with_lone_line_first(order))?;
        let calls = order.into_iter().map(|index| pool[index].clone()).collect();
        Some(CallList { calls, winner: win.card, winning_call: win.call })
    }
}

#[derive(Clone, Copy)]
struct Win {
    card: usize,
    call: usize,
}

/// Every line of every card, as the indices of its calls.
struct Table(Vec<Vec<Vec<usize>>>);

impl Table {
    fn new(pool: &[Call], cards: &[&Card]) -> Self {
        let index: BTreeMap<_, _> = pool.iter().map(|call| &call.answer).zip(0..).collect();
        let lines_of = |card: &&Card| {
            let squares: Vec<_> =
                card.rows.iter().flatten().map(|answer| index.get(answer).copied()).collect();
            let calls =
                |line: Vec<usize>| line.into_iter().filter_map(|square| squares[square]).collect();
            lines(card.rows.len()).into_iter().map(calls).collect()
        };
        Self(cards.iter().map(lines_of).collect())
    }

    fn lone_winner(&self, order: &[usize]) -> Option<Win> {
        let mut numbers = vec![0; order.len()];
        for (number, &call) in (1..).zip(order) {
            numbers[call] = number;
        }
        let done_at = |line: &Vec<usize>| line.iter().map(|&call| numbers[call]).max();
        let wins: Vec<_> =
            self.0.iter().map(|lines| lines.iter().filter_map(done_at).min()).collect();
        let first = wins.iter().min()?;
        let mut winners = (0..wins.len()).filter(|&card| wins[card] == *first);
        let win = Win { card: winners.next()?, call: (*first)? };
        winners.next().is_none().then_some(win)
    }

    /// The last resort in a crowded game is to begin with a line that only one card has.
    fn with_lone_line_first(&self, mut order: Vec<usize>) -> Option<(Win, Vec<usize>)> {
        let mut counts = BTreeMap::<_, usize>::new();
        for line in self.0.iter().flatten() {
            let mut line = line.clone();
            line.sort_unstable();
            *counts.entry((line.len(), line)).or_default() += 1;
        }
        let ((_, line), _) = counts.into_iter().find(|(_, count)| *count == 1)?;
        order.order_by_key(|call| !line.contains(call));
        Some((self.lone_winner(&order)?, order))
    }
}
