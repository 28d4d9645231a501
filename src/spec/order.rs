//! The order in which the sections' puzzles are printed and numbered.

use crate::sorting::Sort;
use std::collections::BTreeMap;
use std::ops::Range;

/// The puzzles of one section that are dealt into the running order.
#[derive(Clone, Debug)]
pub struct Hand {
    /// The section's places that are printed, counted from 0.
    pub places: Vec<usize>,
    /// The week of every place. This is empty unless the puzzles go by weeks.
    pub weeks: Vec<usize>,
    pub per_page: usize,
    /// Whether no other section's puzzles may stand on its pages.
    pub has_own_pages: bool,
    /// Whether it is dealt out in turn with the section before.
    pub is_mixed: bool,
    /// Whether mixed sections are spread over their whole part, or simply take turns.
    pub is_spread: bool,
}

/// One printed puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub section: usize,
    pub place: usize,
}

/// A section with those that are mixed into it, or a week. It has one opener and one line in the contents.
#[derive(Clone, Debug)]
pub struct Part {
    pub sections: Range<usize>,
    pub slots: Range<usize>,
    /// The slots on each of its pages.
    pub pages: Vec<Range<usize>>,
}

#[derive(Debug, Default)]
pub struct RunningOrder {
    /// The puzzle printed as number n is at index n - 1.
    pub slots: Vec<Slot>,
    pub parts: Vec<Part>,
}

impl RunningOrder {
    pub fn new(hands: &[Hand]) -> Self {
        let mut order = Self::default();
        if hands.iter().any(|hand| !hand.weeks.is_empty()) {
            order.deal_weeks(hands);
            return order;
        }
        let mut first = 0;
        for mixed in hands.chunk_by(|_, next| next.is_mixed) {
            order.deal(first, mixed);
            first += mixed.len();
        }
        order
    }

    /// Adds a part for each week. Sections share a page only if they are mixed.
    fn deal_weeks(&mut self, hands: &[Hand]) {
        let mut weeks = BTreeMap::<usize, Vec<Slot>>::new();
        for (section, hand) in hands.iter().enumerate() {
            for &place in &hand.places {
                let week = hand.weeks.get(place).or(hand.weeks.last()).copied().unwrap_or(0);
                weeks.entry(week).or_default().push(Slot { section, place });
            }
        }
        let may_share = |before: &Slot, next: &Slot| {
            let (one, other) = (&hands[before.section], &hands[next.section]);
            before.section == next.section || (other.is_mixed && can_share_pages(one, other))
        };
        for slots in weeks.into_values() {
            let first = self.slots.len();
            let mut pages = Vec::new();
            for run in slots.chunk_by(may_share) {
                let start = self.slots.len();
                self.slots.extend(run);
                pages.extend(chunks(start..self.slots.len(), hands[run[0].section].per_page));
            }
            self.parts.push(Part {
                sections: 0..hands.len(),
                slots: first..self.slots.len(),
                pages,
            });
        }
    }

    /// Adds one part. Its sections take turns puzzle by puzzle if they can share pages, and
    /// otherwise page by page.
    fn deal(&mut self, first_section: usize, hands: &[Hand]) {
        let first_slot = self.slots.len();
        let share_pages = hands[1..].iter().all(|hand| can_share_pages(hand, &hands[0]));
        let turn_size = |hand: &Hand| if share_pages { 1 } else { hand.per_page };
        let mut turns = Vec::new();
        for (section, hand) in (first_section..).zip(hands) {
            let count = hand.places.len().div_ceil(turn_size(hand));
            for (turn, places) in hand.places.chunks(turn_size(hand)).enumerate() {
                let time =
                    if hand.is_spread { (turn as f64 + 0.5) / count as f64 } else { turn as f64 };
                turns.push((time, section, places));
            }
        }
        // The sort is stable, so sections whose turns come at one time keep their order.
        turns.order_by(|a, b| a.0.total_cmp(&b.0));

        let mut pages = Vec::new();
        for (_, section, places) in turns {
            let start = self.slots.len();
            self.slots.extend(places.iter().map(|&place| Slot { section, place }));
            pages.push(start..self.slots.len());
        }

        let slots = first_slot..self.slots.len();
        if share_pages {
            pages = chunks(slots.clone(), hands[0].per_page).collect();
        }
        let sections = first_section..first_section + hands.len();
        self.parts.push(Part { sections, slots, pages });
    }

    /// Returns the printed number of each place in each section, or `None` if it is not printed.
    /// `counts` says how many places each section has.
    pub fn numbers(&self, counts: impl IntoIterator<Item = usize>) -> Vec<Vec<Option<usize>>> {
        let mut numbers: Vec<_> = counts.into_iter().map(|count| vec![None; count]).collect();
        for (number, slot) in (1..).zip(&self.slots) {
            numbers[slot.section][slot.place] = Some(number);
        }
        numbers
    }

    /// Returns the part that holds the puzzle with this number.
    pub fn part_of(&self, number: usize) -> usize {
        self.parts.partition_point(|part| part.slots.end < number)
    }
}

fn can_share_pages(one: &Hand, other: &Hand) -> bool {
    one.per_page == other.per_page
        && (one.per_page == 1 || !(one.has_own_pages || other.has_own_pages))
}

/// Cuts a range into pieces of at most `size`.
pub fn chunks(range: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    let end = range.end;
    range.step_by(size).map(move |start| start..end.min(start + size))
}
